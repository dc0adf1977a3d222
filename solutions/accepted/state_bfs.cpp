// Plain BFS over states (cell, health left), which needs no weights. O(mn * health).
class Solution {
 public:
  bool findSafeWalk(vector<vector<int>>& grid, int health) {
    const int m = grid.size(), n = grid[0].size();
    vector<bool> seen(m * n * (health + 1));
    queue<tuple<int, int, int>> states;
    const auto enter = [&](int r, int c, int before) {
      if (r < 0 || r >= m || c < 0 || c >= n) return;
      const int left = before - grid[r][c];
      if (left < 1 || seen[(left * m + r) * n + c]) return;
      seen[(left * m + r) * n + c] = true;
      states.emplace(r, c, left);
    };
    enter(0, 0, health);
    for (; !states.empty(); states.pop()) {
      const auto [r, c, left] = states.front();
      if (r == m - 1 && c == n - 1) return true;
      enter(r, c + 1, left);
      enter(r + 1, c, left);
      enter(r, c - 1, left);
      enter(r - 1, c, left);
    }
    return false;
  }
};
