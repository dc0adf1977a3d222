// 0-1 BFS: a move onto a safe cell goes to the front of the deque and any other to the back, so
// cells leave it in order of loss. O(mn).
use std::collections::VecDeque;

impl Solution {
    pub fn find_safe_walk(grid: Vec<Vec<i32>>, health: i32) -> bool {
        let (m, n) = (grid.len(), grid[0].len());
        let mut loss = vec![vec![i32::MAX; n]; m];
        loss[0][0] = grid[0][0];
        let mut cells = VecDeque::from([(0usize, 0usize)]);
        while let Some((r, c)) = cells.pop_front() {
            // A step off the top or the left wraps to a huge index, which fails the same test.
            let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
            for (nr, nc) in [(r, c + 1), (r + 1, c), (r, left), (up, c)] {
                if nr >= m || nc >= n || loss[r][c] + grid[nr][nc] >= loss[nr][nc] {
                    continue;
                }
                loss[nr][nc] = loss[r][c] + grid[nr][nc];
                if grid[nr][nc] == 0 {
                    cells.push_front((nr, nc));
                } else {
                    cells.push_back((nr, nc));
                }
            }
        }
        loss[m - 1][n - 1] < health
    }
}
