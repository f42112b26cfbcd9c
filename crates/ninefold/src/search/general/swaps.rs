//! Small sets of cells in which two digits of a solution can trade places.
//!
//! If those cells are the last to be guessed, backtracking lists every combination of the trades
//! before it meets anything hard.

use super::candidates::Candidates;
use crate::board::Digit;

/// Larger trades overlap too much to combine freely.
const MOST_CELLS: usize = 8;

/// For each cell, the size of the least trade that changes it in the solution `values`.
pub(super) fn least_trades(candidates: &Candidates, values: &[u8]) -> Vec<Option<usize>> {
    let (houses, size) = (candidates.houses, candidates.houses.size());
    let digit_in = |cell: u32| Digit::from_index(usize::from(values[cell as usize] - 1));
    let mut holder = vec![0; houses.cells.total()];
    for (house, cells) in houses.cells.iter().enumerate() {
        cells.iter().for_each(|&cell| holder[house * size + digit_in(cell).index()] = cell);
    }
    let mut trade = Vec::new();
    let mut trade_size = |start: u32, other: Digit| {
        trade.clear();
        trade.push(start);
        let mut next = 0;
        while let Some(&cell) = trade.get(next) {
            next += 1;
            let wanted = if digit_in(cell) == other { digit_in(start) } else { other };
            if trade.len() > MOST_CELLS || !candidates.digits[cell as usize].contains(wanted) {
                return None;
            }
            for &house in houses.of_cell.get(cell) {
                let displaced = holder[house as usize * size + wanted.index()];
                if !trade.contains(&displaced) {
                    trade.push(displaced);
                }
            }
        }
        Some(trade.len())
    };
    let least = |cell: u32| {
        let others = candidates.digits[cell as usize] - digit_in(cell).into();
        others.iter().filter_map(|other| trade_size(cell, other)).min()
    };
    (0..values.len() as u32).map(least).collect()
}
