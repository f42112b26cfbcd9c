//! X-sums.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "x-sum",
    aliases: &[],
    title: "X-Sum",
    sentence: "A number outside the grid is the sum of the nearest digits in that row or column. \
               The very nearest says how many they are.",
    effect: Effect::Constraint(ConstraintRule {
        asks: |clue| {
            format!(
                "adds up to {}, over as many cells as its first digit says",
                clue.value.unwrap_or(0)
            )
        },
        case_is,
        holds,
        lower,
        draw: |sketch, clue| sketch.outside_number(clue, Frame::Circle),
        place: Place::Outside,
        numbers: Numbers::Value,
        noun: "X-sum",
        is_arithmetic: true,
        proposal: Proposal { coverage: Some(170), ..Proposal::PLAIN },
        ..ConstraintRule::PLAIN
    }),
};

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let Some(count) = board.digit(clue.cells[0]) else { return true };
    let (least, most) = board.sum_range(&clue.cells[..count as usize]);
    clue.value.is_some_and(|total| (least..=most).contains(&total))
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let all = lowering.layout.digits();
    let mut cases = Vec::new();
    all.each_subset_with_total(clue.value.unwrap_or(0), &mut |summed| {
        let count = summed.len();
        let first = summed & lowering.digits(|digit| digit as usize == count);
        if !first.is_empty() {
            cases.push((0..all.len()).map(move |place| match place {
                0 => first,
                _ if place < count => summed - first,
                _ => all - summed,
            }));
        }
    });
    lowering.cases(&clue.cells, cases);
}

fn case_is(clue: &Constraint, case: &[DigitSet]) -> Option<(String, DigitSet)> {
    let count = case[0].iter().next()?;
    let summed = case[..count.get().into()].iter().fold(DigitSet::EMPTY, |all, &it| all | it);
    Some((format!("{count} in {}", clue.cells[0]), summed))
}
