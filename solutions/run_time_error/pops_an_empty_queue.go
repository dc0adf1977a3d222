// Bug: it prunes the walks that run out of health, but still expects to reach the goal.
func findSafeWalk(grid [][]int, health int) bool {
	type state struct{ r, c, health int }
	m, n := len(grid), len(grid[0])
	var most [50][50]int
	var queue []state
	enter := func(r, c, left int) {
		if r >= 0 && r < m && c >= 0 && c < n && left-grid[r][c] > most[r][c] {
			most[r][c] = left - grid[r][c]
			queue = append(queue, state{r, c, most[r][c]})
		}
	}
	for enter(0, 0, health); most[m-1][n-1] == 0; queue = queue[1:] {
		at := queue[0]
		enter(at.r, at.c+1, at.health)
		enter(at.r+1, at.c, at.health)
		enter(at.r, at.c-1, at.health)
		enter(at.r-1, at.c, at.health)
	}
	return true
}
