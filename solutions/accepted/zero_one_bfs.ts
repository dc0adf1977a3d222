// 0-1 BFS with two stacks for the deque: the cells at the current loss, and those at one more.
// O(mn).
type Cell = [row: number, column: number];

const MOVES: Cell[] = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function findSafeWalk(grid: number[][], health: number): boolean {
  const m = grid.length, n = grid[0].length;
  const seen = new Uint8Array(m * n);
  seen[0] = 1;
  let current: Cell[] = [[0, 0]];
  for (let loss = grid[0][0]; loss < health; loss++) {
    const next: Cell[] = [];
    while (current.length > 0) {
      const [row, column] = current.pop()!;
      if (row === m - 1 && column === n - 1) return true;
      for (const [dr, dc] of MOVES) {
        const r = row + dr, c = column + dc;
        if (r < 0 || r >= m || c < 0 || c >= n || seen[r * n + c]) continue;
        seen[r * n + c] = 1;
        (grid[r][c] === 0 ? current : next).push([r, c]);
      }
    }
    current = next;
  }
  return false;
}
