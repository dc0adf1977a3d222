// Too slow: BFS over whole paths, each with its own list of the cells that it has visited. There
// are exponentially many, so it runs out of time or of memory, whichever comes first.
class Solution {
 public:
  bool findSafeWalk(vector<vector<int>>& grid, int health) {
    const int m = grid.size(), n = grid[0].size();
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    struct Path {
      vector<short> cells;
      int health;
    };
    queue<Path> paths;
    if (health > grid[0][0]) paths.push({{0}, health - grid[0][0]});
    for (; !paths.empty(); paths.pop()) {
      const Path& path = paths.front();
      if (path.cells.back() == m * n - 1) return true;
      for (int d = 0; d < 4; ++d) {
        const int r = path.cells.back() / n + dr[d], c = path.cells.back() % n + dc[d];
        if (r < 0 || r >= m || c < 0 || c >= n || path.health <= grid[r][c]) continue;
        if (count(path.cells.begin(), path.cells.end(), r * n + c) > 0) continue;
        paths.push({path.cells, path.health - grid[r][c]});
        paths.back().cells.push_back(r * n + c);
      }
    }
    return false;
  }
};
