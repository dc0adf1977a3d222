# Bug: a cell first reached with little health stays closed to a later walk that has more.
def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    seen = set()
    stack = [(0, 0, health)]
    while stack:
        r, c, left = stack.pop()
        if not (0 <= r < m and 0 <= c < n) or (r, c) in seen or left <= grid[r][c]:
            continue
        if (r, c) == (m - 1, n - 1):
            return True
        seen.add((r, c))
        left -= grid[r][c]
        stack += (r - 1, c, left), (r, c - 1, left), (r + 1, c, left), (r, c + 1, left)
    return False
