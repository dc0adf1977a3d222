// Bug: a key without a separator makes (1, 11) and (11, 1) the same cell.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const seen = new Set(["00"]);
  let current = [[0, 0]];
  for (let loss = grid[0][0]; loss < health; loss++) {
    const next = [];
    for (const [r, c] of current) {
      if (r === m - 1 && c === n - 1) return true;
      for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
        if (nr < 0 || nr >= m || nc < 0 || nc >= n || seen.has(`${nr}${nc}`)) continue;
        seen.add(`${nr}${nc}`);
        (grid[nr][nc] === 0 ? current : next).push([nr, nc]);
      }
    }
    current = next;
  }
  return false;
};
