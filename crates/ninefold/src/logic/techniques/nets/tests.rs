//! Nets are checked as a reader would check them: line by line, from the stated reasons alone.

use crate::board::{Cell, Digit, DigitSet, Layout, Position, Puzzle};
use crate::format::Alphabet;
use crate::logic::cell_set::Small;
use crate::logic::simplest::simplest_step;
use crate::logic::techniques::chains::tests::{assert_sound, values};
use crate::logic::{
    Argument, BitGeometry, Board, CellId, CellSet, Fact, Level, Technique, TechniqueSet, Workspace,
    build_step,
};
use crate::random::Random;
use crate::search::Solver;
use crate::testing::{corpus, layouts, layouts_with_extra_peers, random_grid, random_puzzle};

fn index(board: &Board<Small>, cell: Cell) -> CellId {
    CellId::new(board.geometry().layout().index(cell))
}

/// Whether `facts` leave some cell without a candidate, or some house without a place for a digit.
fn breaks_a_rule(board: &Board<Small>, facts: impl IntoIterator<Item = Fact>) -> bool {
    let mut after = *board;
    for Fact { candidate, holds } in facts {
        let (cell, digit) = (index(board, candidate.cell), candidate.digit);
        if holds {
            after.place(cell, digit);
        } else {
            after.eliminate(digit, Small::single(cell));
        }
    }
    let is_missing = |digit| {
        let cells = after.places(digit) | after.filled(digit);
        after.geometry().houses().iter().any(|house| house.misses(cells))
    };
    after.open_cells().iter().any(|cell| after.candidates(cell).is_empty())
        || after.digits().any(is_missing)
}

/// Checks that `argument` follows from `known` and has no idle line, and returns its depth.
fn check(board: &Board<Small>, argument: &Argument, mut known: Vec<Fact>) -> usize {
    let end = argument.contradiction.as_ref().unwrap();
    let mut depth = 1;
    known.push(argument.assumption);
    for (at, line) in argument.consequences.iter().enumerate() {
        assert!(line.because.iter().all(|fact| known.contains(fact)), "{}", line.text);
        let denial = Fact { holds: !line.fact.holds, ..line.fact };
        match &line.argument {
            Some(inner) => {
                assert_eq!(inner.assumption, denial);
                depth = depth.max(1 + check(board, inner, line.because.clone()));
            }
            None => assert!(breaks_a_rule(board, line.because.iter().copied().chain([denial]))),
        }
        let mut later = argument.consequences[at + 1..].iter().map(|line| &line.because);
        assert!(end.because.contains(&line.fact) || later.any(|facts| facts.contains(&line.fact)));
        known.push(line.fact);
    }
    assert!(end.because.iter().all(|fact| known.contains(fact)), "{}", end.text);
    assert!(breaks_a_rule(board, end.because.iter().copied()), "{}", end.text);
    depth
}

/// Finishes `board` by singles and nets, checks every net, and returns the greatest depth.
fn finish(mut board: Board<Small>, solution: &[u8]) -> usize {
    let techniques = TechniqueSet::up_to(Level::Easy) | Technique::ForcingNet.into();
    let (mut work, mut depth) = (Workspace::default(), 0);
    while !board.is_solved() {
        let found = simplest_step(&board, &mut work, techniques, |technique, effect, pattern| {
            build_step(technique, &board, effect, pattern, &Alphabet::default())
        });
        let (effect, step) = found.unwrap().expect("nets never stall");
        for argument in &step.arguments {
            assert_sound(&board, &step, solution);
            assert_eq!(step.eliminations, [argument.assumption.candidate]);
            depth = depth.max(check(&board, argument, Vec::new()));
        }
        board.apply(&effect);
    }
    depth
}

/// A Sukaku that would have a second solution with any one more candidate. These are very hard.
fn fullest_sukaku(layout: &Layout, solution: &[u8], random: &mut Random) -> Position {
    let blank = Puzzle::from_valid(layout.clone(), &vec![0; solution.len()]);
    let mut position = Position::from(blank);
    let mut extras = Vec::new();
    for (cell, &value) in layout.cells().zip(solution) {
        position.set_notes(cell, Digit::new(value).unwrap().into()).unwrap();
        extras.extend(layout.digits().iter().map(|digit| (cell, DigitSet::from(digit))));
    }
    random.shuffle(&mut extras);
    let mut solver = Solver::new();
    for (cell, extra) in extras {
        let before = position.notes(cell);
        position.set_notes(cell, before | extra).unwrap();
        if solver.count(&position, 2) != Ok(1) {
            position.set_notes(cell, before).unwrap();
        }
    }
    position
}

fn finish_sukaku(layout: &Layout, seed: u64) -> usize {
    let mut random = Random::new(seed);
    let solution = random_grid(layout, &mut random).values().to_vec();
    let position = fullest_sukaku(layout, &solution, &mut random);
    finish(Board::from_position(&BitGeometry::new(layout), &position), &solution)
}

#[test]
fn nets_finish_the_hardest_sukaku_of_small_layouts() {
    let small = layouts().into_iter().filter(|layout| layout.size() < 9);
    assert!(small.map(|layout| finish_sukaku(&layout, 1)).max() >= Some(2));
}

#[test]
fn singles_and_nets_finish_puzzles_with_constraints() {
    let mut deepest = 0;
    for layout in layouts_with_extra_peers() {
        let geometry = BitGeometry::new(&layout);
        for seed in 0..4 {
            let (puzzle, solution) = random_puzzle(&layout, &mut Random::new(seed));
            deepest =
                deepest.max(finish(Board::new(&geometry, puzzle.values()), solution.values()));
        }
    }
    assert!(deepest >= 1);
}

#[test]
#[ignore = "takes minutes"]
fn nets_finish_the_hardest_sukaku_of_every_layout() {
    let depths =
        layouts().into_iter().flat_map(|l| (0..3).map(move |seed| finish_sukaku(&l, seed)));
    assert!(depths.max() >= Some(3));
}

#[test]
fn nested_nets_finish_the_hardest_puzzles() {
    let Some(text) = corpus("solving/hardest-1106.txt") else { return };
    let geometry = BitGeometry::new(&Layout::classic());
    for line in text.lines().filter(|line| !line.starts_with('#')).take(2) {
        let puzzle = Puzzle::from_valid(Layout::classic(), &values(&line[..81]));
        let solution = Solver::new().first_solution(&puzzle).unwrap().unwrap();
        assert_eq!(finish(Board::new(&geometry, puzzle.values()), solution.values()), 2);
    }
}
