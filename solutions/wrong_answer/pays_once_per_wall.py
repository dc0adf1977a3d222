# Bug: it pays on stepping from a safe cell onto an unsafe one, so a thick wall costs only 1.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    best = {(0, 0): grid[0][0]}
    heap = [(grid[0][0], 0, 0)]
    while heap:
        loss, r, c = heappop(heap)
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n:
                total = loss + (grid[nr][nc] > grid[r][c])
                if total < best.get((nr, nc), inf):
                    best[nr, nc] = total
                    heappush(heap, (total, nr, nc))
    return best[m - 1, n - 1] < health
