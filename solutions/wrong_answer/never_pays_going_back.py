# Bug: it moves up and left only onto safe cells, as if paying to go backwards could never help.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    loss = {(0, 0): grid[0][0]}
    heap = [(grid[0][0], 0, 0)]
    while heap:
        here, r, c = heappop(heap)
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in loss:
                if grid[nr][nc] == 0 or nr + nc > r + c:
                    loss[nr, nc] = here + grid[nr][nc]
                    heappush(heap, (loss[nr, nc], nr, nc))
    return loss[m - 1, n - 1] < health
