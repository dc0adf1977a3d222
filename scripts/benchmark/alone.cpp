// The solution alone in one process: prints its cases per second on the cases of standard input.
// Only the calls are timed.
#include <bits/stdc++.h>
using namespace std;
#include "solutions/accepted/zero_one_bfs.cpp"

int main() {
  vector<pair<vector<vector<int>>, int>> cases;
  for (int rows = 0, columns = 0, health = 0; cin >> rows >> columns >> health;) {
    for (vector<int>& row : cases.emplace_back(vector(rows, vector<int>(columns)), health).first) {
      for (int& cell : row) cin >> cell;
    }
  }
  int survived = 0;
  const auto began = chrono::steady_clock::now();
  for (auto& [grid, health] : cases) survived += Solution().findSafeWalk(grid, health) ? 1 : 0;
  const chrono::duration<double> took = chrono::steady_clock::now() - began;
  cout << static_cast<double>(cases.size()) / took.count() << ' ' << survived << '\n';
}
