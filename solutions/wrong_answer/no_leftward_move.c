// Bug: a slip in the table of moves lists right twice and leaves out left.
static const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, 1, 0};
static int most[50][50];

static bool walk(int** grid, int m, int n, int r, int c, int health) {
  if (r < 0 || r >= m || c < 0 || c >= n || health - grid[r][c] <= most[r][c]) return false;
  most[r][c] = health -= grid[r][c];
  if (r == m - 1 && c == n - 1) return true;
  for (int d = 0; d < 4; ++d) {
    if (walk(grid, m, n, r + dr[d], c + dc[d], health)) return true;
  }
  return false;
}

bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  memset(most, 0, sizeof most);
  return walk(grid, gridSize, gridColSize[0], 0, 0, health);
}
