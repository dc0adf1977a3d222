# Bug: `best` belongs to the class, not to the object, so each call starts with the losses of the
# calls before it. Every case passes when it is run alone.
class Solution:
    best = {}

    def findSafeWalk(self, grid: List[List[int]], health: int) -> bool:
        m, n = len(grid), len(grid[0])
        self.best[0, 0] = grid[0][0]
        heap = [(grid[0][0], 0, 0)]
        while heap:
            loss, r, c = heappop(heap)
            for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= nr < m and 0 <= nc < n:
                    if loss + grid[nr][nc] < self.best.get((nr, nc), inf):
                        self.best[nr, nc] = loss + grid[nr][nc]
                        heappush(heap, (loss + grid[nr][nc], nr, nc))
        return self.best.get((m - 1, n - 1), inf) < health
