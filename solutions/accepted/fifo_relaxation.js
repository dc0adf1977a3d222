// A FIFO queue on a weighted grid looks wrong, but a cell goes back into it whenever it is reached
// with more health, which can happen at most `health` times. O(mn * health).
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const most = grid.map((row) => row.map(() => 0));
  most[0][0] = health - grid[0][0];
  const queue = [[0, 0]];
  for (const [r, c] of queue) {
    for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
      if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
      if (most[r][c] - grid[nr][nc] > most[nr][nc]) {
        most[nr][nc] = most[r][c] - grid[nr][nc];
        queue.push([nr, nc]);
      }
    }
  }
  return most[m - 1][n - 1] > 0;
};
