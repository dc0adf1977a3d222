// Too slow: the memo prunes only walks that are strictly worse, so every one of the exponentially
// many equally good walks is followed.
static int most[50][50];
static bool onPath[50][50];

static bool walk(int** grid, int m, int n, int r, int c, int health) {
  if (r < 0 || r >= m || c < 0 || c >= n || onPath[r][c]) return false;
  health -= grid[r][c];
  if (health < 1 || health < most[r][c]) return false;
  if (r == m - 1 && c == n - 1) return true;
  most[r][c] = health;
  onPath[r][c] = true;
  const bool arrives = walk(grid, m, n, r, c + 1, health) || walk(grid, m, n, r + 1, c, health) ||
                       walk(grid, m, n, r, c - 1, health) || walk(grid, m, n, r - 1, c, health);
  onPath[r][c] = false;
  return arrives;
}

bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  memset(most, 0, sizeof most);
  return walk(grid, gridSize, gridColSize[0], 0, 0, health);
}
