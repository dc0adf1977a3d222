// 0-1 BFS: a move onto a safe cell goes to the front of the deque and any other to the back, so
// cells leave it in order of loss. O(mn).
class Solution {
  private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  public boolean findSafeWalk(List<List<Integer>> grid, int health) {
    int m = grid.size(), n = grid.get(0).size();
    int[][] loss = new int[m][n];
    for (int[] row : loss) Arrays.fill(row, Integer.MAX_VALUE);
    loss[0][0] = grid.get(0).get(0);
    Deque<int[]> cells = new ArrayDeque<>();
    cells.add(new int[] {0, 0});
    while (!cells.isEmpty()) {
      int[] cell = cells.pollFirst();
      for (int[] move : MOVES) {
        int r = cell[0] + move[0], c = cell[1] + move[1];
        if (r < 0 || r >= m || c < 0 || c >= n)
          continue;
        int cost = grid.get(r).get(c);
        if (loss[cell[0]][cell[1]] + cost >= loss[r][c])
          continue;
        loss[r][c] = loss[cell[0]][cell[1]] + cost;
        if (cost == 0) {
          cells.addFirst(new int[] {r, c});
        } else {
          cells.addLast(new int[] {r, c});
        }
      }
    }
    return loss[m - 1][n - 1] < health;
  }
}
