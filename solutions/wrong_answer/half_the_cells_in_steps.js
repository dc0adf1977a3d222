// Bug: it assumes that a best walk needs a wall beside each lane, and so has at most about mn / 2
// steps. Diagonal lanes cover two cells in three.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const most = grid.map((row) => row.map(() => 0));
  most[0][0] = health - grid[0][0];
  let frontier = [[0, 0, most[0][0]]];
  for (let step = 0; step < (m * n) / 2 + m + n; step++) {
    const next = [];
    for (const [r, c, left] of frontier) {
      for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
        if (nr >= 0 && nr < m && nc >= 0 && nc < n && left - grid[nr][nc] > most[nr][nc]) {
          most[nr][nc] = left - grid[nr][nc];
          next.push([nr, nc, most[nr][nc]]);
        }
      }
    }
    frontier = next;
  }
  return most[m - 1][n - 1] > 0;
};
