// Bug: a queue entry packs the row, the column and the health into six bits each. That is enough
// for a side, but health goes up to 101.
bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  const int m = gridSize, n = gridColSize[0];
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  bool seen[50][50] = {{true}};
  int deque[5000], head = 2500, tail = 2500;
  deque[tail++] = (health - grid[0][0]) & 63;
  while (head < tail) {
    const int entry = deque[head++], left = entry & 63;
    if (entry >> 6 == ((m - 1) << 6 | (n - 1))) return left > 0;
    for (int d = 0; d < 4; ++d) {
      const int r = (entry >> 12) + dr[d], c = (entry >> 6 & 63) + dc[d];
      if (r < 0 || r >= m || c < 0 || c >= n || seen[r][c] || left <= grid[r][c]) continue;
      seen[r][c] = true;
      deque[grid[r][c] == 0 ? --head : tail++] = r << 12 | c << 6 | (left - grid[r][c]);
    }
  }
  return false;
}
