// Bug: the loop stops after three of the four directions, so the walk never moves up.
class Solution {
 public:
  bool findSafeWalk(vector<vector<int>>& grid, int health) {
    const int m = grid.size(), n = grid[0].size();
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    vector<vector<int>> loss(m, vector<int>(n, INT_MAX));
    deque<pair<int, int>> cells{{0, 0}};
    loss[0][0] = grid[0][0];
    while (!cells.empty()) {
      const auto [r, c] = cells.front();
      cells.pop_front();
      for (int d = 0; d < 3; ++d) {
        const int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
        if (loss[r][c] + grid[nr][nc] >= loss[nr][nc]) continue;
        loss[nr][nc] = loss[r][c] + grid[nr][nc];
        cells.insert(grid[nr][nc] == 0 ? cells.begin() : cells.end(), {nr, nc});
      }
    }
    return loss[m - 1][n - 1] < health;
  }
};
