// Bug: it sweeps forwards and backwards m + n times and trusts that the table has settled. A walk
// that turns back at every other step needs hundreds of sweeps.
static void relax(int** grid, int m, int n, int loss[m][n], int r, int c) {
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  for (int d = 0; d < 4; ++d) {
    const int nr = r + dr[d], nc = c + dc[d];
    if (nr >= 0 && nr < m && nc >= 0 && nc < n && loss[nr][nc] + grid[r][c] < loss[r][c]) {
      loss[r][c] = loss[nr][nc] + grid[r][c];
    }
  }
}

bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  const int m = gridSize, n = gridColSize[0];
  int loss[m][n];
  memset(loss, 0x3f, sizeof loss);
  loss[0][0] = grid[0][0];
  for (int sweep = 0; sweep < m + n; ++sweep) {
    for (int cell = 0; cell < m * n; ++cell) relax(grid, m, n, loss, cell / n, cell % n);
    for (int cell = m * n - 1; cell >= 0; --cell) relax(grid, m, n, loss, cell / n, cell % n);
  }
  return loss[m - 1][n - 1] < health;
}
