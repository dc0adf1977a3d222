// 0-1 BFS: a move onto a safe cell goes to the front of the deque and any other to the back, so
// cells leave it in order of loss. O(mn).
func findSafeWalk(grid [][]int, health int) bool {
	type cell struct{ r, c int }
	m, n := len(grid), len(grid[0])
	loss := make([]int, m*n)
	for i := range loss {
		loss[i] = math.MaxInt
	}
	loss[0] = grid[0][0]
	cells := list.New()
	cells.PushBack(cell{0, 0})
	for cells.Len() > 0 {
		at := cells.Remove(cells.Front()).(cell)
		for _, move := range []cell{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			r, c := at.r+move.r, at.c+move.c
			if r < 0 || r >= m || c < 0 || c >= n || loss[at.r*n+at.c]+grid[r][c] >= loss[r*n+c] {
				continue
			}
			loss[r*n+c] = loss[at.r*n+at.c] + grid[r][c]
			if grid[r][c] == 0 {
				cells.PushFront(cell{r, c})
			} else {
				cells.PushBack(cell{r, c})
			}
		}
	}
	return loss[m*n-1] < health
}
