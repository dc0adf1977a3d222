// Too slow: BFS over whole paths, each with its own table of the cells that it has visited. There
// are exponentially many, so it runs out of memory, or on a slow machine out of time.
class Solution {
 public:
  bool findSafeWalk(vector<vector<int>>& grid, int health) {
    const int m = grid.size(), n = grid[0].size();
    const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
    struct Path {
      int row, column, health;
      int visited[50][50];
    };
    queue<Path> paths;
    if (health > grid[0][0]) paths.push({0, 0, health - grid[0][0], {{1}}});
    for (; !paths.empty(); paths.pop()) {
      const Path& path = paths.front();
      if (path.row == m - 1 && path.column == n - 1) return true;
      for (int d = 0; d < 4; ++d) {
        const int r = path.row + dr[d], c = path.column + dc[d];
        if (r < 0 || r >= m || c < 0 || c >= n) continue;
        if (path.visited[r][c] || path.health <= grid[r][c]) continue;
        Path& longer = paths.emplace(path);
        longer.row = r;
        longer.column = c;
        longer.health -= grid[r][c];
        longer.visited[r][c] = 1;
      }
    }
    return false;
  }
};
