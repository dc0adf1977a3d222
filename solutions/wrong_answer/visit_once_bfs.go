// Bug: a FIFO queue reaches each cell first by the shortest walk, which need not be the cheapest,
// and the cell is never entered again.
func findSafeWalk(grid [][]int, health int) bool {
	type state struct{ r, c, health int }
	m, n := len(grid), len(grid[0])
	var seen [50][50]bool
	seen[0][0] = true
	for queue := []state{{0, 0, health - grid[0][0]}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.r == m-1 && at.c == n-1 {
			return at.health > 0
		}
		for _, move := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			r, c := at.r+move[0], at.c+move[1]
			if r >= 0 && r < m && c >= 0 && c < n && !seen[r][c] && at.health > grid[r][c] {
				seen[r][c] = true
				queue = append(queue, state{r, c, at.health - grid[r][c]})
			}
		}
	}
	return false
}
