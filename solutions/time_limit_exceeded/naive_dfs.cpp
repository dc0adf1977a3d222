// Too slow: backtracks over every simple path. It is right, but exponential where the answer is
// false and the field is open.
class Solution {
 public:
  bool findSafeWalk(vector<vector<int>>& grid, int health) { return walk(grid, 0, 0, health); }

 private:
  bool on_path[50][50] = {};

  bool walk(const vector<vector<int>>& grid, int r, int c, int health) {
    const int m = grid.size(), n = grid[0].size();
    if (r < 0 || r >= m || c < 0 || c >= n || on_path[r][c]) return false;
    health -= grid[r][c];
    if (health < 1) return false;
    if (r == m - 1 && c == n - 1) return true;
    on_path[r][c] = true;
    const bool arrives = walk(grid, r, c + 1, health) || walk(grid, r + 1, c, health) ||
                         walk(grid, r, c - 1, health) || walk(grid, r - 1, c, health);
    on_path[r][c] = false;
    return arrives;
  }
};
