# The 0-1 BFS of zero_one_bfs.py as a complete program, with its own input and output. O(mn).
from collections import deque


def main():
    m, n, health = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(m)]
    loss = [[m * n + 1] * n for _ in range(m)]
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
    print("true" if loss[m - 1][n - 1] < health else "false")


main()
