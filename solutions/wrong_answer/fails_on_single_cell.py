# Bug: the goal is looked for only among neighbours, so a start that is the goal is missed. This is
# right within LeetCode's limits, which have no 1x1 grid.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    seen = {(0, 0)}
    heap = [(grid[0][0], 0, 0)]
    while heap:
        loss, r, c = heappop(heap)
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if (nr, nc) == (m - 1, n - 1):
                return loss + grid[nr][nc] < health
            if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in seen:
                seen.add((nr, nc))
                heappush(heap, (loss + grid[nr][nc], nr, nc))
    return False
