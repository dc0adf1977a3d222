// Sweeps the table until a sweep changes nothing: Bellman-Ford with no queue. Any fixed number of
// sweeps much below mn would be a bug. O((mn)^2).
bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  const int m = gridSize, n = gridColSize[0];
  int most[52][52] = {{0}};  // with a border, where no health is left
  most[1][1] = health - grid[0][0];
  for (bool changed = true; changed;) {
    changed = false;
    for (int r = 1; r <= m; ++r) {
      for (int c = 1; c <= n; ++c) {
        const int around[] = {most[r - 1][c], most[r][c - 1], most[r + 1][c], most[r][c + 1]};
        for (int d = 0; d < 4; ++d) {
          if (around[d] - grid[r - 1][c - 1] <= most[r][c]) continue;
          most[r][c] = around[d] - grid[r - 1][c - 1];
          changed = true;
        }
      }
    }
  }
  return most[m][n] > 0;
}
