//! Small random changes to a puzzle's clues.

use super::attempt::Attempt;
use super::plan::Plan;
use super::symmetry::Orbit;
use crate::board::{Digit, DigitSet, Geometry};
use crate::random::Random;

/// How many orbits are drawn in search of a filled one, or of a blank one.
const ORBIT_DRAWS: usize = 64;

/// A change to one or two orbits. Clues that it adds are those of the solution, unless they are new.
#[derive(Clone, Copy)]
enum Change {
    Remove,
    Add,
    Move,
    MoveToNewDigits,
    NewDigits,
    NewDigitsInTwo,
}

/// Each entry is equally likely.
const CHANGES: [Change; 8] = {
    use Change::*;
    [Remove, Add, Move, Move, Move, NewDigits, MoveToNewDigits, MoveToNewDigits]
};

/// These keep the solution.
const GRID_CHANGES: [Change; 4] = [Change::Remove, Change::Add, Change::Move, Change::Move];

/// A pattern settles where the clues stand.
const PATTERN_CHANGES: [Change; 2] = [Change::NewDigits, Change::NewDigitsInTwo];

/// The attempt's clues after a random change; `None` if it changed nothing, or clashed.
pub(super) fn neighbour(
    plan: &Plan,
    geometry: &Geometry,
    attempt: &mut Attempt,
) -> Option<Vec<u8>> {
    let Attempt { values: before, solution, random, .. } = attempt;
    let changes: &[Change] = if plan.recipe.solution.is_some() {
        &GRID_CHANGES
    } else if plan.pattern.is_some() {
        &PATTERN_CHANGES
    } else {
        &CHANGES
    };
    let change = changes[random.below(changes.len())];
    let filled = |random: &mut Random| random_orbit(plan, before, true, random);
    let blank = |random: &mut Random| random_orbit(plan, before, false, random);
    let (removed, added) = match change {
        Change::Remove => (filled(random), &[][..]),
        Change::Add => (&[][..], blank(random)),
        Change::Move | Change::MoveToNewDigits => (filled(random), blank(random)),
        Change::NewDigits => (&[][..], filled(random)),
        Change::NewDigitsInTwo => (filled(random), filled(random)),
    };
    let mut values = before.clone();
    for &cell in removed.iter().chain(added) {
        values[usize::from(cell)] = 0;
    }
    let added_again = if matches!(change, Change::NewDigitsInTwo) { removed } else { &[] };
    for cell in added.iter().chain(added_again).map(|&cell| usize::from(cell)) {
        values[cell] = match change {
            Change::Add | Change::Move => solution[cell],
            _ => new_digit(geometry, &values, cell, random)?,
        };
    }
    if values == *before { None } else { Some(values) }
}

/// The cells of an orbit that is filled, or of one that is blank; none if no such orbit turns up.
fn random_orbit<'a>(plan: &'a Plan, values: &[u8], filled: bool, random: &mut Random) -> &'a [u16] {
    for _ in 0..ORBIT_DRAWS {
        let orbit: &Orbit = &plan.orbits[random.below(plan.orbits.len())];
        if (values[usize::from(orbit[0])] != 0) == filled {
            return orbit;
        }
    }
    &[]
}

/// A digit that `cell` neither holds nor sees.
fn new_digit(geometry: &Geometry, values: &[u8], cell: usize, random: &mut Random) -> Option<u8> {
    let cells = geometry.each_peer(cell).map(usize::from).chain([cell]);
    let seen: DigitSet = cells.filter_map(|cell| Digit::new(values[cell])).collect();
    let fitting = geometry.layout().digits() - seen;
    fitting.iter().nth(random.below(fitting.len())).map(Digit::get)
}
