// Bug: sort() without a comparator orders numbers as text, so a loss of 10 is taken before one of 9.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const seen = grid.map((row) => row.map(() => false));
  const buckets = new Map([[grid[0][0], [[0, 0]]]]);
  while (true) {
    const loss = [...buckets.keys()].sort()[0];
    const [r, c] = buckets.get(loss).shift();
    if (buckets.get(loss).length === 0) buckets.delete(loss);
    if (r === m - 1 && c === n - 1) return loss < health;
    for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
      if (nr < 0 || nr >= m || nc < 0 || nc >= n || seen[nr][nc]) continue;
      seen[nr][nc] = true;
      const total = loss + grid[nr][nc];
      if (!buckets.has(total)) buckets.set(total, []);
      buckets.get(total).push([nr, nc]);
    }
  }
};
