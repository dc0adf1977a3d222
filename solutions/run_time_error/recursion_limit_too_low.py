# Bug: it sets the recursion limit to 1500, but a flood fill can go as deep as there are cells.
import sys

sys.setrecursionlimit(1500)


def findSafeWalk(grid, health):
    m, n = len(grid), len(grid[0])
    seen = {(0, 0)}

    def flood(r, c, wall):
        for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= nr < m and 0 <= nc < n and (nr, nc) not in seen:
                seen.add((nr, nc))
                if grid[nr][nc] == 1:
                    wall.append((nr, nc))
                else:
                    flood(nr, nc, wall)

    wall = [(0, 0)]
    for loss in range(grid[0][0], health):
        sources, wall = wall, []
        for r, c in sources:
            flood(r, c, wall)
        if (m - 1, n - 1) in seen and (m - 1, n - 1) not in wall:
            return True
    return False
