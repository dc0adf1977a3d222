# Bug: a cell is paid for on leaving it, and the goal is never left.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    seen = set()
    heap = [(0, 0, 0)]
    while True:
        loss, r, c = heappop(heap)
        if (r, c) == (m - 1, n - 1):
            return loss < health
        if 0 <= r < m and 0 <= c < n and (r, c) not in seen:
            seen.add((r, c))
            for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                heappush(heap, (loss + grid[r][c], nr, nc))
