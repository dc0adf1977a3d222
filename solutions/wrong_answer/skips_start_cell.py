# Bug: the search starts at a loss of 0, so an unsafe start is free.
class Solution:
    def findSafeWalk(self, grid: List[List[int]], health: int) -> bool:
        m, n = len(grid), len(grid[0])
        seen = {(0, 0)}
        heap = [(0, 0, 0)]
        while True:
            loss, r, c = heappop(heap)
            if (r, c) == (m - 1, n - 1):
                return loss < health
            for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in seen:
                    seen.add((nr, nc))
                    heappush(heap, (loss + grid[nr][nc], nr, nc))
