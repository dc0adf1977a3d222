# Bug: to break ties by length, an unsafe cell weighs 1000 and a step 1. But the detour that saves
# one health can be longer than 1000 steps.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    seen = {(0, 0)}
    heap = [(0, grid[0][0], 0, 0)]
    while True:
        weight, loss, r, c = heappop(heap)
        if (r, c) == (m - 1, n - 1):
            return loss < health
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in seen:
                seen.add((nr, nc))
                cost = grid[nr][nc]
                heappush(heap, (weight + 1000 * cost + 1, loss + cost, nr, nc))
