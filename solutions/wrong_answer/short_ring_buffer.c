// Bug: the deque is a ring of 1024 slots, on the belief that a frontier is about as long as a side.
// A comb leaves far more cells waiting, and the ring overwrites them.
bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  enum { kSlots = 1024 };
  const int m = gridSize, n = gridColSize[0];
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  int ring[kSlots] = {0}, most[2500] = {health - grid[0][0]};
  for (unsigned head = 0, tail = 1; head != tail;) {
    const int cell = ring[head++ % kSlots];
    for (int d = 0; d < 4; ++d) {
      const int r = cell / n + dr[d], c = cell % n + dc[d];
      if (r < 0 || r >= m || c < 0 || c >= n) continue;
      if (most[cell] - grid[r][c] <= most[r * n + c]) continue;
      most[r * n + c] = most[cell] - grid[r][c];
      ring[(grid[r][c] == 0 ? --head : tail++) % kSlots] = r * n + c;
    }
  }
  return most[m * n - 1] > 0;
}
