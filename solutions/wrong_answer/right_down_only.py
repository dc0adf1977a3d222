# Bug: the minimum-path-sum table moves only right and down. A best walk may go up or left.
class Solution:
    def findSafeWalk(self, grid: List[List[int]], health: int) -> bool:
        loss = [0] + [inf] * (len(grid[0]) - 1)
        for row in grid:
            for c, cost in enumerate(row):
                loss[c] = cost + min(loss[c], loss[c - 1] if c > 0 else inf)
        return loss[-1] < health
