//! Puzzles in which cells see each other by a constraint, for every such kind in the table.

use std::collections::BTreeSet;

use crate::board::{Cell, Digit, Layout, Position, Puzzle};
use crate::logic::{Candidate, Explainer, Level, LogicError, Step, TechniqueSet, with_candidates};
use crate::random::Random;
use crate::testing::{layouts_with_extra_peers, random_puzzle};

fn anti_knight(givens: &str) -> Position {
    let plain: Puzzle = givens.parse().unwrap();
    let layout = plain.layout().clone().with_constraints(["anti-knight".parse().unwrap()]);
    Puzzle::new(layout.unwrap(), plain.values()).unwrap().into()
}

/// `position` with its candidates, on a board without its constraints.
fn without_constraints(position: &Position) -> Position {
    let layout = position.layout().retaining(|_| false);
    let mut plain = Position::from(Puzzle::new(layout, position.filled().values()).unwrap());
    let noted = with_candidates(position);
    for cell in position.layout().cells().filter(|&cell| !noted.notes(cell).is_empty()) {
        plain.set_notes(cell, noted.notes(cell)).unwrap();
    }
    plain
}

fn share_a_house(layout: &Layout, cells: [Cell; 2]) -> bool {
    layout.houses().any(|house| cells.iter().all(|cell| layout.cells_of(house).contains(cell)))
}

/// Whether `step` says that `one` and `other` see each other by the layout's constraint.
fn names_sight(step: &Step, layout: &Layout, [one, other]: [Cell; 2]) -> bool {
    let wording = layout.constraints()[0].peer_is();
    let (one, other) = (one.to_string(), other.to_string());
    step.to_string().split(['(', ';', ')', '.']).any(|clause| {
        clause.split_once(wording).is_some_and(|(cells, seen)| {
            (cells.contains(&one) && seen.contains(&other))
                || (cells.contains(&other) && seen.contains(&one))
        })
    })
}

#[test]
fn a_weak_link_without_a_house_names_its_constraint() {
    let (mut explainer, mut named) = (Explainer::new(), 0);
    for layout in layouts_with_extra_peers() {
        for seed in 0..4 {
            let puzzle = random_puzzle(&layout, &mut Random::new(seed)).0;
            let explanation = explainer.explain(&puzzle.into()).unwrap();
            assert!(explanation.solved);
            for step in &explanation.steps {
                for link in step.links.iter().filter(|link| !link.strong) {
                    for (&from, &to) in link.from.cells.iter().zip(&link.to.cells) {
                        if !share_a_house(&layout, [from, to]) {
                            assert!(names_sight(step, &layout, [from, to]), "{from} {to}: {step}");
                            named += 1;
                        }
                    }
                }
            }
        }
    }
    assert!(named > 0);
}

#[test]
fn a_step_that_names_no_constraint_holds_without_it() {
    let techniques = TechniqueSet::up_to(Level::Master) - TechniqueSet::up_to(Level::Easy);
    let (mut explainer, mut checked) = (Explainer::new(), BTreeSet::new());
    for layout in layouts_with_extra_peers() {
        let wording = layout.constraints()[0].peer_is();
        for seed in 0..3 {
            let mut position = Position::from(random_puzzle(&layout, &mut Random::new(seed)).0);
            let steps = explainer.explain(&position).unwrap().steps;
            let hardest = (0..steps.len()).max_by_key(|&at| steps[at].technique).unwrap();
            for step in &steps[..hardest] {
                position = step.apply(&position).unwrap();
            }
            let plain: BTreeSet<Candidate> =
                (super::steps_of(&without_constraints(&position), techniques))
                    .into_iter()
                    .flat_map(|step| step.eliminations)
                    .collect();
            for step in super::steps_of(&position, techniques) {
                if !step.text.contains(wording) {
                    assert!(step.eliminations.iter().all(|gone| plain.contains(gone)), "{step}");
                    checked.insert(step.technique);
                }
            }
        }
    }
    assert!(checked.len() >= 5, "{checked:?}");
}

#[test]
fn simple_steps_say_which_cells_are_a_knights_move_apart() {
    let givens =
        "68..4.....3.........9..2.8...........5.2.7.9...........1.9..8.........6.....2..35";
    let steps = Explainer::new().explain(&anti_knight(givens)).unwrap().steps;
    assert_eq!(
        steps[2].text,
        "In box 4, every other empty cell sees the 9 in r3c3, r5c8 or r6c5 (r4c1 is a knight's \
         move from r3c3), so r4c2 is 9."
    );
    assert_eq!(
        steps[11].to_string(),
        "Candidate Lines (Pointing): In box 2, 3 can only go in r1c6 or r3c5. A cell that sees both \
         is not 3, so r3c7 cannot be 3 (r3c7 is a knight's move from r1c6)."
    );
}

#[test]
fn a_repeat_by_a_constraint_is_named_in_givens_and_in_entries() {
    let refusal = Explainer::new().hint(&anti_knight("1.....1.........")).unwrap_err();
    assert!(matches!(refusal, LogicError::Violation(_)), "{refusal}");
    let mut position = anti_knight("123.............");
    position.set_entry(Cell::new(1, 2), Digit::new(1)).unwrap();
    let mistakes = Explainer::new().hint(&position).unwrap().mistakes;
    assert_eq!(
        mistakes[0].text,
        "The 1 in r2c3 is wrong: it is a knight's move from the one in r1c1."
    );
}
