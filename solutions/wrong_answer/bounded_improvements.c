// Bug: to be sure of ending, it queues no cell more than 30 times. The last improvement can come
// later than that.
bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  enum { kMostVisits = 30 };
  static int queue[2500 * kMostVisits];
  const int m = gridSize, n = gridColSize[0];
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  int most[2500] = {health - grid[0][0]}, visits[2500] = {1};
  queue[0] = 0;
  for (int head = 0, tail = 1; head < tail; ++head) {
    const int cell = queue[head];
    for (int d = 0; d < 4; ++d) {
      const int r = cell / n + dr[d], c = cell % n + dc[d], next = r * n + c;
      if (r < 0 || r >= m || c < 0 || c >= n) continue;
      if (most[cell] - grid[r][c] <= most[next] || visits[next] == kMostVisits) continue;
      most[next] = most[cell] - grid[r][c];
      ++visits[next];
      queue[tail++] = next;
    }
  }
  return most[m * n - 1] > 0;
}
