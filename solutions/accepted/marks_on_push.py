# Dijkstra's algorithm that closes a cell when it is pushed. That is a bug on most graphs, but here
# a cell costs the same from every side, so the first neighbour to be popped is its best.
# O(mn log mn).
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    seen = {(0, 0)}
    heap = [(grid[0][0], 0, 0)]
    while True:
        loss, r, c = heappop(heap)
        if (r, c) == (m - 1, n - 1):
            return loss < health
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in seen:
                seen.add((nr, nc))
                heappush(heap, (loss + grid[nr][nc], nr, nc))
