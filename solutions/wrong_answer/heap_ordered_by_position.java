// Bug: the comparator looks at the row, not at the loss, so a cell is closed before its cheapest
// walk has been seen.
class Solution {
  public boolean findSafeWalk(List<List<Integer>> grid, int health) {
    int m = grid.size(), n = grid.get(0).size();
    boolean[][] closed = new boolean[m][n];
    PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
    heap.add(new int[] {0, 0, grid.get(0).get(0)});
    while (!heap.isEmpty()) {
      int[] at = heap.poll();
      if (closed[at[0]][at[1]] || at[2] >= health)
        continue;
      closed[at[0]][at[1]] = true;
      for (int[] move : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
        int r = at[0] + move[0], c = at[1] + move[1];
        if (r >= 0 && r < m && c >= 0 && c < n) {
          heap.add(new int[] {r, c, at[2] + grid.get(r).get(c)});
        }
      }
    }
    return closed[m - 1][n - 1];
  }
}
