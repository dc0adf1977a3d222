// Dijkstra's algorithm, with a cell's value as the weight of every move onto it. O(mn log mn).
class Solution {
 public:
  bool findSafeWalk(vector<vector<int>>& grid, int health) {
    const int m = grid.size(), n = grid[0].size();
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    vector<vector<int>> best(m, vector<int>(n, INT_MAX));
    using Entry = tuple<int, int, int>;  // loss, row, column
    priority_queue<Entry, vector<Entry>, greater<>> heap;
    best[0][0] = grid[0][0];
    heap.emplace(grid[0][0], 0, 0);
    while (!heap.empty()) {
      const auto [loss, r, c] = heap.top();
      heap.pop();
      if (loss > best[r][c]) continue;
      for (int d = 0; d < 4; ++d) {
        const int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
        if (loss + grid[nr][nc] < best[nr][nc]) {
          best[nr][nc] = loss + grid[nr][nc];
          heap.emplace(best[nr][nc], nr, nc);
        }
      }
    }
    return best[m - 1][n - 1] < health;
  }
};
