// Bug: cells may be improved, but the answer is taken when the goal first leaves a FIFO queue. A
// longer and cheaper walk may still be on its way.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const loss = grid.map((row) => row.map(() => Infinity));
  loss[0][0] = grid[0][0];
  const queue = [[0, 0]];
  for (const [r, c] of queue) {
    if (r === m - 1 && c === n - 1) return loss[r][c] < health;
    for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
      if (nr >= 0 && nr < m && nc >= 0 && nc < n && loss[r][c] + grid[nr][nc] < loss[nr][nc]) {
        loss[nr][nc] = loss[r][c] + grid[nr][nc];
        queue.push([nr, nc]);
      }
    }
  }
};
