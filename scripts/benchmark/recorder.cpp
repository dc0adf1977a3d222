// A solution that also writes down its cases, so that alone.cpp gets the very ones of `stress`.
// The benchmark puts the real solution, as the class Real, and the path kRecord, before this.
struct Solution {
  bool findSafeWalk(vector<vector<int>>& grid, int health) {
    static ofstream record(kRecord, ios::app);
    record << grid.size() << ' ' << grid[0].size() << ' ' << health;
    for (const vector<int>& row : grid) {
      for (const int cell : row) record << ' ' << cell;
    }
    record << endl;
    return Real().findSafeWalk(grid, health);
  }
};
