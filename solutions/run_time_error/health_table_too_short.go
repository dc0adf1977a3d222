// Bug: the table has room for healths 0 to 99, but a 50x50 grid may come with 100 or 101.
func findSafeWalk(grid [][]int, health int) bool {
	m, n := len(grid), len(grid[0])
	var seen [50][50][100]bool
	var walk func(r, c, left int) bool
	walk = func(r, c, left int) bool {
		if r < 0 || r >= m || c < 0 || c >= n || left <= grid[r][c] || seen[r][c][left] {
			return false
		}
		seen[r][c][left] = true
		left -= grid[r][c]
		return r == m-1 && c == n-1 ||
			walk(r, c+1, left) || walk(r+1, c, left) || walk(r, c-1, left) || walk(r-1, c, left)
	}
	return walk(0, 0, health)
}
