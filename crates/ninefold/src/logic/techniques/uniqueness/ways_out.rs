//! Rectangles as links of a chain: where just two things can break one, one of them is true.

use super::rectangle::can_swap;
use crate::logic::links::Graph;
use crate::logic::{Board, CellSet, DigitMask};

/// Links the two ways out of each rectangle that has just two.
pub(crate) fn add_rectangles<S: CellSet>(board: &Board<S>, graph: &mut Graph<S>) {
    let geometry = board.geometry();
    let all: DigitMask = board.open_digits().collect();
    for (one, other) in all.iter().flat_map(|one| all.above(one).iter().map(move |it| (one, it))) {
        let (pair, both) =
            (DigitMask::from(one) | other.into(), board.places(one) & board.places(other));
        for start in both.iter() {
            let later = S::of(both.iter().filter(|&cell| cell > start));
            let [row, column] = geometry.lines_of(start).map(|line| later & geometry.house(line));
            for (beside, below) in row.iter().flat_map(|one| column.iter().map(move |it| (one, it)))
            {
                let opposite = geometry.corner(below, beside);
                if !both.contains(opposite)
                    || !can_swap(geometry, [start, opposite], [beside, below])
                {
                    continue;
                }
                let corners = S::of([start, beside, below, opposite]);
                let extras = board.candidates_in(corners) - pair;
                let places = |digit| (digit, corners & board.places(digit));
                let in_two_cells = extras.only().and_then(|digit| {
                    Some(places(digit).1.pair()?.map(|cell| (digit, S::single(cell))))
                });
                if let Some(ways_out) = extras.pair().map(|it| it.map(places)).or(in_two_cells) {
                    graph.add_rectangle(board, (corners, pair), ways_out);
                }
            }
        }
    }
}
