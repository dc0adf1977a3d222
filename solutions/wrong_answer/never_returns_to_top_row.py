# Bug: `r > 1` should be `r > 0`, so the walk can move up, but never into the top row.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    loss = {(0, 0): grid[0][0]}
    heap = [(grid[0][0], 0, 0)]
    while heap:
        here, r, c = heappop(heap)
        moves = (r > 1, r - 1, c), (c > 0, r, c - 1), (r < m - 1, r + 1, c), (c < n - 1, r, c + 1)
        for allowed, nr, nc in moves:
            if allowed and (nr, nc) not in loss:
                loss[nr, nc] = here + grid[nr][nc]
                heappush(heap, (loss[nr, nc], nr, nc))
    return loss[m - 1, n - 1] < health
