// The 0-1 BFS of zero_one_bfs.cpp as a complete program, with its own input and output. O(mn).
#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  int m, n, health;
  cin >> m >> n >> health;
  vector<vector<int>> grid(m, vector<int>(n));
  for (auto& row : grid) {
    for (int& cell : row) cin >> cell;
  }

  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  vector<vector<int>> loss(m, vector<int>(n, INT_MAX));
  deque<pair<int, int>> cells{{0, 0}};
  loss[0][0] = grid[0][0];
  while (!cells.empty()) {
    const auto [r, c] = cells.front();
    cells.pop_front();
    for (int d = 0; d < 4; ++d) {
      const int nr = r + dr[d], nc = c + dc[d];
      if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
      if (loss[r][c] + grid[nr][nc] >= loss[nr][nc]) continue;
      loss[nr][nc] = loss[r][c] + grid[nr][nc];
      if (grid[nr][nc] == 0) {
        cells.emplace_front(nr, nc);
      } else {
        cells.emplace_back(nr, nc);
      }
    }
  }
  cout << (loss[m - 1][n - 1] < health ? "true" : "false") << '\n';
}
