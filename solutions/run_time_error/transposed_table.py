# Bug: the table is built n x m instead of m x n, which goes unnoticed on square grids.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    loss = [[inf] * m for _ in range(n)]
    loss[0][0] = grid[0][0]
    heap = [(grid[0][0], 0, 0)]
    while heap:
        here, r, c = heappop(heap)
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n and here + grid[nr][nc] < loss[nr][nc]:
                loss[nr][nc] = here + grid[nr][nc]
                heappush(heap, (loss[nr][nc], nr, nc))
    return loss[m - 1][n - 1] < health
