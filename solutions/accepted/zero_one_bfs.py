# 0-1 BFS: a move onto a safe cell goes to the front of the deque and any other to the back, so
# cells leave it in order of loss. O(mn).
class Solution:
    def findSafeWalk(self, grid: List[List[int]], health: int) -> bool:
        m, n = len(grid), len(grid[0])
        loss = [[inf] * n for _ in range(m)]
        loss[0][0] = grid[0][0]
        cells = deque([(0, 0)])
        while cells:
            r, c = cells.popleft()
            for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= nr < m and 0 <= nc < n and loss[r][c] + grid[nr][nc] < loss[nr][nc]:
                    loss[nr][nc] = loss[r][c] + grid[nr][nc]
                    if grid[nr][nc] == 0:
                        cells.appendleft((nr, nc))
                    else:
                        cells.append((nr, nc))
        return loss[m - 1][n - 1] < health
