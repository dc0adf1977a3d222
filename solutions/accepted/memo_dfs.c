// DFS that never enters a (cell, health) state twice. It looks like a path-dependent memo, but it
// is plain reachability: a state that is still open will try its own moves. O(mn * health).
static bool seen[102][50][50];

static bool walk(int** grid, int m, int n, int r, int c, int health) {
  if (r < 0 || r >= m || c < 0 || c >= n) return false;
  health -= grid[r][c];
  if (health < 1 || seen[health][r][c]) return false;
  seen[health][r][c] = true;
  return (r == m - 1 && c == n - 1) || walk(grid, m, n, r, c + 1, health) ||
         walk(grid, m, n, r + 1, c, health) || walk(grid, m, n, r, c - 1, health) ||
         walk(grid, m, n, r - 1, c, health);
}

bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  memset(seen, 0, (health + 1) * sizeof seen[0]);
  return walk(grid, gridSize, gridColSize[0], 0, 0, health);
}
