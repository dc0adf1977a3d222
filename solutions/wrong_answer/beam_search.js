// Bug: after each step it keeps only the 64 cells with the most health. The walk that wins in the
// end can be far down that list on the way.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const most = new Int32Array(m * n);
  most[0] = health - grid[0][0];
  for (let beam = [0]; beam.length > 0; ) {
    const next = new Set();
    for (const cell of beam) {
      const r = Math.floor(cell / n), c = cell % n;
      for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
        if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
        if (most[cell] - grid[nr][nc] <= most[nr * n + nc]) continue;
        most[nr * n + nc] = most[cell] - grid[nr][nc];
        next.add(nr * n + nc);
      }
    }
    beam = [...next].sort((a, b) => most[b] - most[a] || a - b).slice(0, 64);
  }
  return most[m * n - 1] > 0;
};
