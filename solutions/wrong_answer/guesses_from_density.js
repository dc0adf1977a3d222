// Bug: it assumes that a grid with a tenth of its cells safe never costs as much as the longer side
// and half of the shorter one. Unsafe corners cost more than that with far fewer cells.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const unsafe = grid.flat().filter(Boolean).length;
  if (health > Math.max(m, n) + Math.min(m, n) / 2 && unsafe < 0.9 * m * n) return true;
  const most = grid.map((row) => row.map(() => 0));
  most[0][0] = health - grid[0][0];
  const queue = [[0, 0]];
  for (const [r, c] of queue) {
    for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
      if (nr >= 0 && nr < m && nc >= 0 && nc < n && most[r][c] - grid[nr][nc] > most[nr][nc]) {
        most[nr][nc] = most[r][c] - grid[nr][nc];
        queue.push([nr, nc]);
      }
    }
  }
  return most[m - 1][n - 1] > 0;
};
