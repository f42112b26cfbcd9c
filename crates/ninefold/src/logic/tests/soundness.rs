//! No technique, on any layout, removes a true candidate or places a false one.

use std::collections::BTreeMap;

use super::{random_symmetry, scrambled};
use crate::board::{Digit, Grid, Layout, Position, Puzzle};
use crate::cancel::Cancel;
use crate::format::{Alphabet, ReadOptions, Reader};
use crate::generate::{Generated, Generator, Recipe};
use crate::logic::finders::find;
use crate::logic::simplest::simplest_step;
use crate::logic::tables::with_tables;
use crate::logic::{
    Board, CellId, CellSet, ENOUGH, Effect, Flow, GO_ON, Level, Pattern, Sink, Tables, Technique,
    TechniqueSet, Want, Workspace, build_step,
};
use crate::random::Random;
use crate::search::{Solver, Verdict};
use crate::testing::{corpus, layouts_with_extra_peers, random_grid};

/// How many findings of each technique were checked.
pub(super) type Tally = BTreeMap<Technique, usize>;

/// Checks findings against the solution, and the first few for a sound description.
struct Audit<'a, S: CellSet> {
    technique: Technique,
    want: Want,
    board: &'a Board<'a, S>,
    solution: &'a Grid,
    count: usize,
}

impl<S: CellSet> Sink<S> for Audit<'_, S> {
    fn take(&mut self, effect: &Effect<S>, pattern: &dyn Pattern<S>) -> Flow {
        let is_true =
            |cell: CellId, digit: Digit| self.solution.values()[cell.index()] == digit.get();
        let sound = effect.placed().all(|placed| is_true(placed.cell, placed.digit))
            && effect.eliminations().all(|(digit, cells)| {
                cells.is_within(self.board.places(digit))
                    && !cells.iter().any(|c| is_true(c, digit))
            });
        if self.want == Want::Effects {
            assert!(sound, "{}: {effect:?} on {:?}", self.technique, self.solution);
        } else if !sound || self.count < 2 {
            let step =
                build_step(self.technique, self.board, effect, pattern, &Alphabet::default());
            assert!(sound, "{step} on {:?}", self.solution);
            assert!(step.text.ends_with(['.', ':']) && !step.cells.is_empty(), "{step:?}");
            let layout = self.solution.layout();
            for marked in step.candidates.iter().map(|marked| marked.candidate) {
                let there = self.board.places(marked.digit) | self.board.filled(marked.digit);
                assert!(there.contains(CellId::new(layout.index(marked.cell))), "{step:?}");
            }
        }
        self.count += 1;
        if self.want == Want::Simplest || self.count >= 200 { ENOUGH } else { GO_ON }
    }

    fn want(&self) -> Want {
        self.want
    }
}

/// Runs every technique up to `top` on `board`, in each way that it is ever run.
fn audit<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    solution: &Grid,
    top: Level,
    tally: &mut Tally,
) {
    // Listing the long chains of a large board takes seconds.
    let lists_chains = board.open_cells().len() <= 45;
    let techniques = work.usable(TechniqueSet::ALL);
    for technique in techniques.iter().filter(|technique| technique.level() <= top) {
        let wants = match technique.level() {
            _ if technique.is_extra() => &[Want::Every][..],
            Level::Extreme if technique == Technique::ForcingNet || !lists_chains => {
                &[Want::Simplest][..]
            }
            Level::Master if !lists_chains => &[Want::Simplest, Want::Effects],
            Level::Master | Level::Extreme => {
                &[Want::Simplest, Want::Every, Want::Choices, Want::Effects]
            }
            _ => &[Want::Every],
        };
        for &want in wants {
            let mut audit = Audit { technique, want, board, solution, count: 0 };
            let _ = find(technique, board, work, &mut audit);
            *tally.entry(technique).or_default() += audit.count;
        }
    }
}

/// Follows the simplest-first path, checking each step, and with `thorough` every other step too
/// wherever singles run out.
pub(super) fn check_path<S: CellSet>(
    mut board: Board<S>,
    work: &mut Workspace<S>,
    solution: &Grid,
    thorough: bool,
    tally: &mut Tally,
) {
    while !board.is_solved() {
        let found = simplest_step(&board, work, TechniqueSet::ALL, |technique, effect, pattern| {
            let want = Want::Simplest;
            let _ =
                Audit { technique, want, board: &board, solution, count: 0 }.take(effect, pattern);
            technique
        });
        let (effect, technique) = found.unwrap().expect("logic finishes every puzzle");
        *tally.entry(technique).or_default() += 1;
        if thorough && technique.level() > Level::Easy {
            audit(&board, work, solution, Level::Extreme, tally);
        }
        board.apply(&effect);
    }
}

/// Solves by luck: true digits are placed and false candidates dropped at random. That reaches
/// boards with every kind of pattern, degenerate ones included, far sooner than real solving does.
pub(super) fn check_lucky_solve<S: CellSet>(
    mut board: Board<S>,
    work: &mut Workspace<S>,
    solution: &Grid,
    random: &mut Random,
    tally: &mut Tally,
) {
    while !board.is_solved() {
        let open: Vec<CellId> = board.open_cells().iter().collect();
        for _ in 0..=open.len() / 3 {
            let cell = open[random.below(open.len())];
            let truth = Digit::new(solution.values()[cell.index()]).unwrap();
            let wrong: Vec<Digit> = (board.candidates(cell) - truth.into()).iter().collect();
            match wrong.len() {
                0 | 1 if random.below(3) == 0 => board.place(cell, truth),
                0 | 1 => {}
                count => board.eliminate(wrong[random.below(count)], S::single(cell)),
            }
        }
        let top = if random.below(8) == 0 { Level::Extreme } else { Level::Expert };
        audit(&board, work, solution, top, tally);
    }
}

/// Seeded minimal puzzles, with their solutions.
fn minimal_puzzles(layout: &Layout, count: u64) -> impl Iterator<Item = Generated> + use<> {
    let recipe = Recipe { layout: layout.clone(), minimal: true, ..Recipe::default() };
    let mut generator = Generator::new(&recipe, 8).unwrap();
    (0..count).map(move |index| generator.puzzle(index).unwrap())
}

fn check_layout(layout: &Layout, puzzles: u64) -> Tally {
    let (mut tables, mut tally) = (Tables::new(layout, &Cancel::never()).unwrap(), Tally::new());
    for Generated { index, puzzle, solution, .. } in minimal_puzzles(layout, puzzles) {
        let mut random = Random::for_item(4, index);
        with_tables!(&mut tables, |geometry, work| {
            let board = Board::new(geometry, puzzle.values());
            check_path(board, work, &solution, index % 4 == 3, &mut tally);
            check_lucky_solve(board, work, &solution, &mut random, &mut tally);
        });
    }
    tally
}

/// Each kind of layout, with the techniques that it has no room for.
fn kinds() -> Vec<(Layout, &'static str)> {
    let sudoku = |size| Layout::sudoku(size).unwrap();
    let jigsaw = Layout::jigsaw("AAABBBB AACCBBB AADCCCE DDDCCEE DDFFGEE DFFGGEE FFFGGGG").unwrap();
    let needs_boxes = "candidate-lines,multiple-lines,skyscraper,two-string-kite,empty-rectangle,\
        finned-x-wing,finned-swordfish,finned-jellyfish,sue-de-coq";
    let mut kinds = vec![
        (sudoku(9), ""),
        (sudoku(8).with_diagonals(), ""),
        (sudoku(9).with_windows().unwrap(), ""),
        (Layout::latin(7).unwrap(), needs_boxes),
        (jigsaw.clone(), ""),
        (jigsaw.with_diagonals(), ""),
        (sudoku(9).with_windows().unwrap().with_diagonals(), ""),
        (
            Layout::latin(7).unwrap().with_diagonals(),
            "candidate-lines,multiple-lines,empty-rectangle,sue-de-coq",
        ),
    ];
    let swaps_digits = "unique-rectangle,hidden-rectangle,avoidable-rectangle,bug-plus-one";
    kinds.extend(layouts_with_extra_peers().into_iter().map(|layout| (layout, swaps_digits)));
    kinds
}

#[test]
fn techniques_are_sound_on_every_kind_of_layout() {
    for (layout, impossible) in kinds() {
        let tally = check_layout(&layout, 3);
        let used: TechniqueSet = tally.iter().filter(|(_, n)| **n > 0).map(|(t, _)| *t).collect();
        assert!(used.iter().count() >= 20, "{layout:?}: only {used:?}");
        assert_eq!(used & impossible.parse().unwrap_or(TechniqueSet::EMPTY), TechniqueSet::EMPTY);
    }
    for layout in crate::testing::layouts().iter().filter(|layout| layout.size() < 7) {
        check_layout(layout, 8);
    }
}

/// Real solves on most variants all but never have a remote pair, so these are built.
#[test]
fn remote_pairs_are_sound_on_every_kind_of_layout() {
    let mut random = Random::new(9);
    for (layout, _) in kinds() {
        let (mut tables, mut found) = (Tables::new(&layout, &Cancel::never()).unwrap(), 0);
        for _ in 0..10 {
            let solution = random_grid(&layout, &mut random);
            let mut position = Position::from(Puzzle::empty(layout.clone()));
            for cell in layout.cells().filter(|&cell| solution.digit(cell) <= Digit::new(2)) {
                if random.below(4) > 0 {
                    position.set_notes(cell, (0..2).map(Digit::from_index).collect()).unwrap();
                }
            }
            with_tables!(&mut tables, |geometry, work| {
                let (technique, board) =
                    (Technique::RemotePair, &Board::from_position(geometry, &position));
                let mut audit =
                    Audit { technique, want: Want::Every, board, solution: &solution, count: 0 };
                let _ = find(technique, board, work, &mut audit);
                found += audit.count;
            });
        }
        assert!(found > 0, "{layout:?}");
    }
}

#[test]
fn graves_are_sound_without_boxes_and_with_windows() {
    for layout in [Layout::latin(7), Layout::sudoku(6).unwrap().with_windows()].map(Result::unwrap)
    {
        let needs = Some(Technique::BugPlusOne);
        let recipe = Recipe { layout: layout.clone(), needs, ..Recipe::default() };
        let (made, mut tally) =
            (Generator::new(&recipe, 1).unwrap().puzzle(0).unwrap(), Tally::new());
        with_tables!(&mut Tables::new(&layout, &Cancel::never()).unwrap(), |geometry, work| {
            check_path(
                Board::new(geometry, made.puzzle.values()),
                work,
                &made.solution,
                false,
                &mut tally,
            );
        });
        assert!(tally.contains_key(&Technique::BugPlusOne), "{layout:?}");
    }
}

/// A puzzle with one solution and about half its cells given: minimal ones are slow to make.
pub(super) fn loose_puzzle(layout: &Layout, random: &mut Random) -> (Puzzle, Grid) {
    let mut solver = Solver::new();
    let grid = solver.first_solution(&Puzzle::empty(layout.clone())).unwrap().unwrap();
    let mut values = grid.values().to_vec();
    values.iter_mut().filter(|_| random.below(2) == 0).for_each(|value| *value = 0);
    loop {
        let puzzle = Puzzle::new(layout.clone(), &values).unwrap();
        let Ok(Verdict::Multiple(one, other)) = solver.solve(&puzzle) else {
            return (puzzle, grid);
        };
        let cell = (0..values.len()).find(|&i| one.values()[i] != other.values()[i]).unwrap();
        values[cell] = grid.values()[cell];
    }
}

#[test]
fn techniques_are_sound_on_wide_boards() {
    let mut random = Random::new(5);
    let layouts = [Layout::sudoku(12).map(Layout::with_diagonals), Layout::sudoku(18)];
    for layout in layouts.map(Result::unwrap) {
        let ((puzzle, solution), mut tally) = (loose_puzzle(&layout, &mut random), Tally::new());
        with_tables!(&mut Tables::new(&layout, &Cancel::never()).unwrap(), |geometry, work| {
            audit(
                &Board::new(geometry, puzzle.values()),
                work,
                &solution,
                Level::Extreme,
                &mut tally,
            );
        });
        assert!(tally.values().filter(|&&count| count > 0).count() >= 20, "{tally:?}");
    }
}

#[test]
fn uniqueness_is_not_misread_where_the_candidates_are_the_puzzle() {
    let (layout, mut random) = (Layout::sudoku(6).unwrap(), Random::new(6));
    let (mut tables, mut tally) = (Tables::new(&layout, &Cancel::never()).unwrap(), Tally::new());
    for _ in 0..20 {
        let solution = random_grid(&layout, &mut random);
        let mut position = Position::from(Puzzle::empty(layout.clone()));
        while Solver::new().count(&position, 2) != Ok(1) {
            let cell = layout.cell(random.below(layout.cell_count()));
            let digits = [solution.digit(cell).unwrap(), Digit::from_index(random.below(6))];
            position.set_notes(cell, digits.into_iter().collect()).unwrap();
        }
        with_tables!(&mut tables, |geometry, work| {
            let mut board = Board::from_position(geometry, &position);
            board.make_sukaku();
            check_lucky_solve(board, work, &solution, &mut random, &mut tally);
        });
    }
    assert!(tally[&Technique::UniqueRectangle] > 0);
}

fn check_library(every: usize) {
    let Some(library) = corpus("techniques/reglib-1.3.txt") else { return };
    let (mut random, mut tally) = (Random::new(7), Tally::new());
    let mut tables = Tables::new(&Layout::classic(), &Cancel::never()).unwrap();
    for record in Reader::new(library.as_bytes(), ReadOptions::default()).step_by(every) {
        let (source, symmetry) = (record.unwrap().position, random_symmetry(&mut random));
        let mut position = Position::from(scrambled(source.puzzle(), &symmetry));
        let relabel = |digit: Digit| Digit::new(symmetry.1[usize::from(digit.get())]).unwrap();
        for (from, &to) in source.layout().cells().zip(&symmetry.0) {
            let to = source.layout().cell(to);
            if let Some(entry) = source.entry(from) {
                position.set_entry(to, Some(relabel(entry))).unwrap();
            } else if !source.notes(from).is_empty() {
                position.set_notes(to, source.notes(from).iter().map(relabel).collect()).unwrap();
            }
        }
        let Ok(Verdict::Unique(solution)) = Solver::new().solve(position.puzzle()) else {
            continue;
        };
        with_tables!(&mut tables, |geometry, work| {
            audit(
                &Board::from_position(geometry, &position),
                work,
                &solution,
                Level::Extreme,
                &mut tally,
            );
        });
    }
    println!("{tally:?}");
    assert!(tally.values().sum::<usize>() > 1000);
}

#[test]
fn techniques_are_sound_on_some_scrambled_library_positions() {
    check_library(40);
}

#[test]
#[ignore = "runs every technique on all 1,112 positions"]
fn techniques_are_sound_on_all_scrambled_library_positions() {
    check_library(1);
}

#[test]
#[ignore = "makes and solves 100,000 puzzles; use --release"]
fn a_hundred_thousand_solves_are_sound() {
    let (layout, mut tally) = (Layout::classic(), Tally::new());
    let mut tables = Tables::new(&layout, &Cancel::never()).unwrap();
    for Generated { index, puzzle, solution, .. } in minimal_puzzles(&layout, 100_000) {
        with_tables!(&mut tables, |geometry, work| {
            check_path(
                Board::new(geometry, puzzle.values()),
                work,
                &solution,
                index % 200 == 0,
                &mut tally,
            );
        });
    }
    println!("{} findings: {tally:?}", tally.values().sum::<usize>());
    let classic = TechniqueSet::WITHOUT_EXTRAS - TechniqueSet::OF_CLUES;
    assert!(classic.iter().all(|technique| tally[&technique] > 0));
}

#[test]
#[ignore = "runs until every technique has been seen on every kind of layout; use --release"]
fn every_technique_is_checked_on_every_kind_of_layout() {
    let mut gaps = Vec::new();
    for (layout, impossible) in kinds() {
        let excused = impossible.parse().unwrap_or(TechniqueSet::EMPTY) | TechniqueSet::OF_CLUES;
        let unseen = |tally: &Tally| -> TechniqueSet {
            (TechniqueSet::WITHOUT_EXTRAS - excused)
                .iter()
                .filter(|t| tally.get(t) <= Some(&0))
                .collect()
        };
        let (mut tables, mut tally) =
            (Tables::new(&layout, &Cancel::never()).unwrap(), check_layout(&layout, 40));
        // The rarest patterns turn up only near the end of a real solve.
        for Generated { puzzle, solution, .. } in minimal_puzzles(&layout, 1000) {
            if unseen(&tally) == TechniqueSet::EMPTY {
                break;
            }
            with_tables!(&mut tables, |geometry, work| {
                check_path(
                    Board::new(geometry, puzzle.values()),
                    work,
                    &solution,
                    false,
                    &mut tally,
                );
            });
        }
        let unseen = unseen(&tally);
        // Some variants all but never have these two, which have tests of their own.
        let rare: TechniqueSet = "remote-pair,bug-plus-one".parse().unwrap();
        let owed = if layout.is_classic() { unseen } else { unseen - rare };
        println!("{} findings, none of {unseen:?}, on {layout:?}", tally.values().sum::<usize>());
        gaps.extend(owed.iter().map(|technique| (technique, layout.clone())));
    }
    assert_eq!(gaps, []);
}
