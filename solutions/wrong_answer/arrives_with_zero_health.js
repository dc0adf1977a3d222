// Bug: `<=` lets the walk arrive with no health left. It must arrive with at least 1.
var findSafeWalk = function (grid, health) {
  const loss = grid.map((row) => row.map(() => Infinity));
  loss[0][0] = grid[0][0];
  const queue = [[0, 0]];
  for (const [r, c] of queue) {
    for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
      if (loss[r][c] + grid[nr]?.[nc] < loss[nr]?.[nc]) {
        loss[nr][nc] = loss[r][c] + grid[nr][nc];
        queue.push([nr, nc]);
      }
    }
  }
  return loss.at(-1).at(-1) <= health;
};
