// Bug: the two loops visit all eight neighbours, so the walk slips between cells that touch only
// at a corner.
var findSafeWalk = function (grid, health) {
  const most = grid.map((row) => row.map(() => 0));
  most[0][0] = health - grid[0][0];
  const queue = [[0, 0]];
  for (const [r, c] of queue) {
    for (let nr = Math.max(r - 1, 0); nr <= r + 1 && nr < grid.length; nr++) {
      for (let nc = Math.max(c - 1, 0); nc <= c + 1 && nc < grid[0].length; nc++) {
        if (most[r][c] - grid[nr][nc] > most[nr][nc]) {
          most[nr][nc] = most[r][c] - grid[nr][nc];
          queue.push([nr, nc]);
        }
      }
    }
  }
  return most.at(-1).at(-1) > 0;
};
