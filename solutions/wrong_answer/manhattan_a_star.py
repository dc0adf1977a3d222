# Bug: A* with the distance to the goal as its estimate. Safe cells are free, so that overestimates,
# and the first walk to arrive need not be the cheapest.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    best = {(0, 0): grid[0][0]}
    heap = [(0, 0, 0)]
    while True:
        _, r, c = heappop(heap)
        if (r, c) == (m - 1, n - 1):
            return best[r, c] < health
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n and best[r, c] + grid[nr][nc] < best.get((nr, nc), inf):
                best[nr, nc] = best[r, c] + grid[nr][nc]
                heappush(heap, (best[nr, nc] + (m - 1 - nr) + (n - 1 - nc), nr, nc))
