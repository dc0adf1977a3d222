# Bug: it relies on IndexError at the edges, but index -1 is the far side of the grid.
def findSafeWalk(grid, health):
    most = [[0] * len(row) for row in grid]
    most[0][0] = health - grid[0][0]
    heap = [(-most[0][0], 0, 0)]
    while heap:
        _, r, c = heappop(heap)
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            try:
                if most[r][c] - grid[nr][nc] > most[nr][nc]:
                    most[nr][nc] = most[r][c] - grid[nr][nc]
                    heappush(heap, (-most[nr][nc], nr, nc))
            except IndexError:
                pass
    return most[-1][-1] > 0
