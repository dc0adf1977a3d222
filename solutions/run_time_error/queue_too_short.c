// Bug: a FIFO search queues a cell again each time that it improves, so ten slots for each cell
// are not enough. The assertion stops it before it writes past the end.
bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  enum { kSlots = 25000 };
  static int queue[kSlots];
  const int m = gridSize, n = gridColSize[0];
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  int loss[2500];
  memset(loss, 0x3f, sizeof loss);
  loss[0] = grid[0][0];
  queue[0] = 0;
  for (int head = 0, tail = 1; head < tail; ++head) {
    const int cell = queue[head];
    for (int d = 0; d < 4; ++d) {
      const int r = cell / n + dr[d], c = cell % n + dc[d];
      if (r < 0 || r >= m || c < 0 || c >= n) continue;
      if (loss[cell] + grid[r][c] >= loss[r * n + c]) continue;
      loss[r * n + c] = loss[cell] + grid[r][c];
      assert(tail < kSlots);
      queue[tail++] = r * n + c;
    }
  }
  return loss[m * n - 1] < health;
}
