// 0-1 BFS with two stacks for the deque: the cells at the current loss, and those at one more.
// O(mn).
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const seen = grid.map((row) => row.map(() => false));
  seen[0][0] = true;
  let current = [[0, 0]];
  for (let loss = grid[0][0]; loss < health; loss++) {
    const next = [];
    while (current.length > 0) {
      const [r, c] = current.pop();
      if (r === m - 1 && c === n - 1) return true;
      for (const [nr, nc] of [[r, c + 1], [r + 1, c], [r, c - 1], [r - 1, c]]) {
        if (nr < 0 || nr >= m || nc < 0 || nc >= n || seen[nr][nc]) continue;
        seen[nr][nc] = true;
        (grid[nr][nc] === 0 ? current : next).push([nr, nc]);
      }
    }
    current = next;
  }
  return false;
};
