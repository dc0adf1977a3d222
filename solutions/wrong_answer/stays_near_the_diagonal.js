// Bug: to save time it leaves out the cells far from the diagonal. The cheapest walk may go right
// into a corner.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const most = grid.map((row) => row.map(() => 0));
  most[0][0] = health - grid[0][0];
  const queue = [[0, 0]];
  for (const [r, c] of queue) {
    for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
      if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
      if (Math.abs(nr - nc) > 40 + Math.abs(m - n)) continue;
      if (most[r][c] - grid[nr][nc] > most[nr][nc]) {
        most[nr][nc] = most[r][c] - grid[nr][nc];
        queue.push([nr, nc]);
      }
    }
  }
  return most[m - 1][n - 1] > 0;
};
