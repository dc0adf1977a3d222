// Bug: the least loss from a cell is found while the cells on the current path are closed, and then
// remembered as if it held for every path.
enum { kUnknown = -1, kNoWay = 10000 };
static int memo[50][50];

static int lossFrom(int** grid, int m, int n, int r, int c) {
  if (r < 0 || r >= m || c < 0 || c >= n) return kNoWay;
  if (r == m - 1 && c == n - 1) return grid[r][c];
  if (memo[r][c] != kUnknown) return memo[r][c];
  memo[r][c] = kNoWay;
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  int least = kNoWay;
  for (int d = 0; d < 4; ++d) {
    const int loss = lossFrom(grid, m, n, r + dr[d], c + dc[d]);
    if (loss < least) least = loss;
  }
  return memo[r][c] = least + grid[r][c];
}

bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  memset(memo, kUnknown, sizeof memo);
  return lossFrom(grid, gridSize, gridColSize[0], 0, 0) < health;
}
