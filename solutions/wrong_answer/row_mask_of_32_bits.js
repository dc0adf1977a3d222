// Bug: each row's visited cells are the bits of one number, but shifts in JavaScript wrap at 32.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const seen = grid.map(() => 0);
  seen[0] = 1;
  let current = [[0, 0]];
  for (let loss = grid[0][0]; loss < health; loss++) {
    const next = [];
    for (const [r, c] of current) {
      if (r === m - 1 && c === n - 1) return true;
      for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
        if (nr < 0 || nr >= m || nc < 0 || nc >= n || seen[nr] & (1 << nc)) continue;
        seen[nr] |= 1 << nc;
        (grid[nr][nc] === 0 ? current : next).push([nr, nc]);
      }
    }
    current = next;
  }
  return false;
};
