// Bug: the table is built n x m instead of m x n, which goes unnoticed on square grids.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn find_safe_walk(grid: Vec<Vec<i32>>, health: i32) -> bool {
        let (m, n) = (grid.len(), grid[0].len());
        let mut loss = vec![vec![i32::MAX; m]; n];
        let mut heap = BinaryHeap::from([Reverse((0, 0usize, 0usize))]);
        while let Some(Reverse((before, r, c))) = heap.pop() {
            if r >= m || c >= n || before + grid[r][c] >= loss[r][c] {
                continue;
            }
            loss[r][c] = before + grid[r][c];
            let (up, left) = (r.wrapping_sub(1), c.wrapping_sub(1));
            for (nr, nc) in [(r, c + 1), (r + 1, c), (r, left), (up, c)] {
                heap.push(Reverse((loss[r][c], nr, nc)));
            }
        }
        loss[m - 1][n - 1] < health
    }
}
