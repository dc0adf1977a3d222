// Bug: the shortcut is off by one. A straight walk has m + n - 1 cells, so it takes m + n health
// to be sure of surviving it.
static int most[50][50];

static bool walk(int** grid, int m, int n, int r, int c, int health) {
  if (r < 0 || r >= m || c < 0 || c >= n || health - grid[r][c] <= most[r][c]) return false;
  most[r][c] = health -= grid[r][c];
  return (r == m - 1 && c == n - 1) || walk(grid, m, n, r, c + 1, health) ||
         walk(grid, m, n, r + 1, c, health) || walk(grid, m, n, r, c - 1, health) ||
         walk(grid, m, n, r - 1, c, health);
}

bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  if (health >= gridSize + gridColSize[0] - 1) return true;
  memset(most, 0, sizeof most);
  return walk(grid, gridSize, gridColSize[0], 0, 0, health);
}
