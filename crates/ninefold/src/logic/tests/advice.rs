//! What the explainer tells a player.

use crate::board::{Cell, Digit, DigitSet, Layout, Position, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::logic::{
    Explainer, Level, LogicError, MistakeKind, Technique, TechniqueSet, with_candidates,
};
use crate::random::Random;
use crate::search::Solver;
use crate::testing::{explainable_layouts, random_puzzle};

/// Its solution is 1234 3412 2143 4321.
const SMALL: &str = "1.3..4.22..3.3..";

fn position(text: &str) -> Position {
    text.parse::<Puzzle>().unwrap().into()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().filter_map(|&value| Digit::new(value)).collect()
}

#[test]
fn a_set_is_not_named_where_it_only_adds_cells_to_the_first() {
    let mut generator = crate::generate::Generator::new(&Level::Extreme.into(), 77).unwrap();
    let (mut explainer, mut plainer) = (Explainer::new(), 0);
    for index in 0..40 {
        let steps =
            explainer.explain(&generator.puzzle(index).unwrap().puzzle.into()).unwrap().steps;
        for step in steps.iter().filter(|step| step.text.contains("takes its own digits")) {
            assert_eq!(step.sets.len(), step.links.len() / 2, "{step}");
            plainer += 1;
        }
    }
    assert!(plainer > 0);
}

#[test]
fn each_step_of_an_explanation_is_the_hint_for_the_position_before_it() {
    let (mut explainer, mut random) = (Explainer::new(), Random::new(1));
    for layout in explainable_layouts() {
        let (puzzle, solution) = random_puzzle(&layout, &mut random);
        let mut position = Position::from(puzzle);
        let explanation = explainer.explain(&position).unwrap();
        assert!(explanation.solved);
        for step in explanation.steps {
            assert_eq!(explainer.hint(&position).unwrap().steps, std::slice::from_ref(&step));
            position = step.apply(&position).unwrap();
        }
        assert_eq!(position.filled(), solution.as_puzzle());
        assert_eq!(explainer.hint(&position).unwrap().steps, []);
    }
}

#[test]
fn a_rating_counts_the_steps_of_the_explanation() {
    let (mut explainer, mut random) = (Explainer::new(), Random::new(2));
    for layout in
        explainable_layouts().into_iter().chain(std::iter::repeat_n(Layout::classic(), 30))
    {
        let position = random_puzzle(&layout, &mut random).0.into();
        let (rating, explanation) = (explainer.rate(&position), explainer.explain(&position));
        let (rating, steps) = (rating.unwrap(), explanation.unwrap().steps);
        for (&technique, &count) in &rating.techniques {
            assert_eq!(
                steps.iter().filter(|step| step.technique == technique).count(),
                count as usize
            );
        }
        assert_eq!(rating.hardest, steps.iter().map(|step| step.technique).max());
        assert_eq!(rating.minutes.is_some(), layout.is_classic());
        assert_eq!(rating.level.max(Level::Easy), rating.hardest.unwrap().level().max(Level::Easy));
    }
}

#[test]
fn mistakes_come_before_any_step() {
    let mut position = position(SMALL);
    position.set_notes(Cell::new(0, 1), digits(&[3, 4])).unwrap();
    position.set_entry(Cell::new(3, 0), Digit::new(1)).unwrap();
    position.set_notes(Cell::new(3, 3), digits(&[1, 2, 3])).unwrap();
    let hint = Explainer::new().hint(&position).unwrap();
    let found: Vec<_> = hint.mistakes.iter().map(|m| (m.kind, m.text.as_str())).collect();
    assert_eq!(
        found,
        [
            (MistakeKind::WrongEntry, "The 1 in r4c1 is wrong: column 1 already has one, in r1c1."),
            (MistakeKind::MissingCandidate, "The notes in r1c2 lack 2, which cannot be ruled out."),
        ]
    );
    assert_eq!(hint.steps, []);
}

#[test]
fn a_hint_uses_the_notes_that_the_player_has_pruned() {
    let (puzzle, solution) = random_puzzle(&Layout::classic(), &mut Random::new(3));
    let mut position = with_candidates(&puzzle.into());
    let cell = position.layout().cells().find(|&cell| position.notes(cell).len() > 3).unwrap();
    position.set_notes(cell, solution.digit(cell).unwrap().into()).unwrap();
    let mut explainer = Explainer::new();
    explainer.set_techniques(Technique::NakedSingle.into());
    let steps = explainer.all_hints(&position).unwrap().steps;
    assert!(steps.iter().any(|step| step.placements[0].cell == cell));
}

#[test]
fn unsound_puzzles_are_refused_with_their_cells() {
    let refusal = |text| Explainer::new().rate(&position(text)).unwrap_err().to_string();
    assert_eq!(
        refusal("11.............."),
        "the puzzle has no solution: r1c1 and r1c2 both hold 1 in row 1"
    );
    assert_eq!(
        refusal("12....3........1"),
        "the puzzle has no solution: the givens in r1c1, r2c3 and r4c4 cannot all be right"
    );
    assert_eq!(
        refusal("..343412..434321"),
        "the puzzle has several solutions: two of them differ in r1c1, r1c2, r3c1 and r3c2"
    );
}

#[test]
fn an_entry_does_not_hide_a_second_solution_but_a_sukaku_is_a_puzzle() {
    let mut entered = position("..343412..434321");
    let mut sukaku = entered.clone();
    entered.set_entry(Cell::new(0, 0), Digit::new(1)).unwrap();
    assert!(matches!(Explainer::new().hint(&entered), Err(LogicError::SeveralSolutions(_))));
    sukaku.set_notes(Cell::new(0, 0), digits(&[1, 3])).unwrap();
    assert_eq!(Solver::new().count(&sukaku, 2), Ok(1));
    assert!(Explainer::new().explain(&sukaku).unwrap().solved);
    assert_eq!(Explainer::new().rate(&sukaku).unwrap().score, Some(400));
}

#[test]
fn techniques_that_stall_leave_the_puzzle_unsolved() {
    let mut explainer = Explainer::new();
    explainer.set_techniques(TechniqueSet::EMPTY);
    let explanation = explainer.explain(&position(SMALL)).unwrap();
    assert_eq!((explanation.solved, explanation.steps.len()), (false, 0));
}

#[test]
fn large_boards_and_cancellation_are_errors() {
    let large = Puzzle::empty(Layout::latin(26).unwrap()).into();
    assert_eq!(Explainer::new().explain(&large), Err(LogicError::TooLarge(26)));
    let mut explainer = Explainer::new().with_cancel(Cancel::when(|| true));
    assert_eq!(explainer.explain(&position(SMALL)), Err(Cancelled.into()));
}
