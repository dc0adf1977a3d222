# Bug: Dijkstra from both ends answers with the first cell that both have closed. The best walk
# need not pass through that cell.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    losses = [{(0, 0): grid[0][0]}, {(m - 1, n - 1): grid[-1][-1]}]
    heaps = [[(grid[0][0], 0, 0)], [(grid[-1][-1], m - 1, n - 1)]]
    closed = [set(), set()]
    while True:
        side = 0 if heaps[0] and heaps[0][0][0] <= heaps[1][0][0] else 1
        loss, r, c = heappop(heaps[side])
        if (r, c) in closed[1 - side]:
            return loss + losses[1 - side][r, c] - grid[r][c] < health
        closed[side].add((r, c))
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in losses[side]:
                losses[side][nr, nc] = loss + grid[nr][nc]
                heappush(heaps[side], (loss + grid[nr][nc], nr, nc))
