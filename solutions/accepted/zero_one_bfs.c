// 0-1 BFS. A cell's first loss is final, so each is pushed once, and an array with room for every
// cell on both sides of its middle serves as the deque. O(mn).
bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  const int m = gridSize, n = gridColSize[0];
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  int loss[m * n], deque[2 * m * n];
  int head = m * n, tail = m * n;
  for (int cell = 0; cell < m * n; ++cell) loss[cell] = -1;
  loss[0] = grid[0][0];
  deque[tail++] = 0;
  while (head < tail) {
    const int cell = deque[head++];
    for (int d = 0; d < 4; ++d) {
      const int r = cell / n + dr[d], c = cell % n + dc[d];
      if (r < 0 || r >= m || c < 0 || c >= n || loss[r * n + c] >= 0) continue;
      loss[r * n + c] = loss[cell] + grid[r][c];
      deque[grid[r][c] == 0 ? --head : tail++] = r * n + c;
    }
  }
  return loss[m * n - 1] < health;
}
