//! Sandwich sums.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "sandwich",
    aliases: &["sandwichsum"],
    title: "Sandwich",
    sentence: "A number outside the grid is the sum of the digits between the 1 and the highest \
               digit in that row or column.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |clue| {
            format!(
                "adds up to {} between its crusts, the lowest and the highest digit",
                clue.value.unwrap_or(0)
            )
        },
        case_is,
        settle,
        holds,
        lower,
        draw: |sketch, clue| sketch.outside_number(clue, Frame::None),
        place: Place::Outside,
        numbers: Numbers::Value,
        noun: "sandwich",
        is_arithmetic: true,
        proposal: Proposal {
            // Both ends of a line have the same sum, so it stands at the top or the left.
            suits: |clue, _| clue.cells.is_sorted(),
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

fn settle(_: &mut Constraint, layout: &Layout) -> Result<(), String> {
    require(layout.digit_count() > 1, "the board has only one digit")
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let place_of = |digit| clue.cells.iter().position(|&cell| board.digit(cell) == Some(digit));
    let (least, most) = match (place_of(1), place_of(board.top())) {
        (Some(one), Some(other)) if one != other => {
            board.sum_range(&clue.cells[one.min(other) + 1..one.max(other)])
        }
        _ => (0, (2..board.top()).sum()),
    };
    let far_end: Cells = clue.cells.iter().rev().copied().collect();
    let mut clues = board.layout().constraints().iter().filter(|it| it.kind() == clue.kind());
    clue.value.is_some_and(|total| (least..=most).contains(&total))
        && clues.all(|other| other.cells != far_end || other.value == clue.value)
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let (length, top) = (clue.cells.len(), lowering.top());
    let fillings = lowering.range(2, top - 1);
    let crusts = lowering.layout.digits() - fillings;
    let mut sandwiches = Vec::new();
    if !is_contradicted(clue, lowering.layout) {
        fillings.each_subset_with_total(clue.value.unwrap_or(0), &mut |filling| {
            sandwiches.extend((0..length - 1 - filling.len()).map(|start| (start, filling)));
        });
    }
    let case = |(start, filling): (usize, DigitSet)| {
        let end = start + filling.len() + 1;
        (0..length).map(move |place| match place {
            _ if place == start || place == end => crusts,
            _ if start < place && place < end => filling,
            _ => fillings - filling,
        })
    };
    lowering.cases(&clue.cells, sandwiches.into_iter().map(case));
}

/// Whether another clue gives the same line another sum, which a search would be slow to see.
fn is_contradicted(clue: &Constraint, layout: &Layout) -> bool {
    let ends = |it: &Constraint| (it.cells.iter().min().copied(), it.cells.iter().max().copied());
    let mut others = layout.constraints().iter().filter(|it| it.kind() == clue.kind());
    others.any(|other| other.value != clue.value && ends(other) == ends(clue))
}

fn case_is(clue: &Constraint, case: &[DigitSet]) -> Option<(String, DigitSet)> {
    let is_crust = |digits: &DigitSet| digits.contains(Digit::from_index(0));
    let (start, end) = (case.iter().position(is_crust)?, case.iter().rposition(is_crust)?);
    let filling = if end > start + 1 { case[start + 1] } else { DigitSet::EMPTY };
    Some((format!("crusts in {} and {}", clue.cells[start], clue.cells[end]), filling))
}
