# Bug: the key r * m + c should be r * n + c. Cells collide when the grid is wider than it is tall.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    seen = {0}
    heap = [(grid[0][0], 0, 0)]
    while heap:
        loss, r, c = heappop(heap)
        if (r, c) == (m - 1, n - 1):
            return loss < health
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n and nr * m + nc not in seen:
                seen.add(nr * m + nc)
                heappush(heap, (loss + grid[nr][nc], nr, nc))
    return False
