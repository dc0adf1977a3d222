// Bug: sifting down stops at a node that has only a left child, so the heap is now and then out of
// order, and a cell is closed at too great a loss.
static int heap[2500], size;  // loss << 12 | cell

static void swap(int a, int b) {
  const int kept = heap[a];
  heap[a] = heap[b];
  heap[b] = kept;
}

static void push(int entry) {
  heap[size] = entry;
  for (int at = size++; at > 0 && heap[at] < heap[(at - 1) / 2]; at = (at - 1) / 2) {
    swap(at, (at - 1) / 2);
  }
}

static int pop(void) {
  swap(0, --size);
  for (int at = 0, child; 2 * at + 2 < size; at = child) {
    child = heap[2 * at + 1] < heap[2 * at + 2] ? 2 * at + 1 : 2 * at + 2;
    if (heap[at] <= heap[child]) break;
    swap(at, child);
  }
  return heap[size];
}

bool findSafeWalk(int** grid, int gridSize, int* gridColSize, int health) {
  const int m = gridSize, n = gridColSize[0];
  const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
  bool seen[50][50] = {{true}};
  size = 0;
  push(grid[0][0] << 12);
  while (true) {
    const int entry = pop(), loss = entry >> 12, cell = entry & 4095;
    if (cell == m * n - 1) return loss < health;
    for (int d = 0; d < 4; ++d) {
      const int r = cell / n + dr[d], c = cell % n + dc[d];
      if (r < 0 || r >= m || c < 0 || c >= n || seen[r][c]) continue;
      seen[r][c] = true;
      push((loss + grid[r][c]) << 12 | (r * n + c));
    }
  }
}
