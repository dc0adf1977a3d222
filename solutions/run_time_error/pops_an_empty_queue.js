// Bug: it prunes the walks that run out of health, but still expects to reach the goal.
var findSafeWalk = function (grid, health) {
  const m = grid.length, n = grid[0].length;
  const seen = grid.map((row) => row.map(() => false));
  const deque = [];
  const enter = (r, c, left) => {
    if (r < 0 || r >= m || c < 0 || c >= n || seen[r][c] || left <= grid[r][c]) return;
    seen[r][c] = true;
    deque[grid[r][c] === 0 ? "unshift" : "push"]([r, c, left - grid[r][c]]);
  };
  enter(0, 0, health);
  while (true) {
    const [r, c, left] = deque.shift();
    if (r === m - 1 && c === n - 1) return true;
    for (const [dr, dc] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) enter(r + dr, c + dc, left);
  }
};
