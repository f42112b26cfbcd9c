use std::ops::ControlFlow;

use super::clues::{Clue, clues_of, keeping, values_with};
use super::*;
use crate::board::sealed::Parts;
use crate::board::{Digit, DigitSet, Layout, Puzzle, RuleKind};
use crate::cancel::{Cancel, Cancelled};
use crate::canon::canonical;
use crate::generate::Symmetry;
use crate::logic::{Explainer, Level, Technique};
use crate::random::Random;
use crate::search::{Solver, reference};
use crate::testing::{layouts, random_grid, random_mix, random_puzzle};

/// The reference solver is too slow to try every change on larger boards.
const MOST_ROWS: usize = 7;

fn solution_count(layout: &Layout, values: &[u8]) -> usize {
    reference::solutions(layout, &Puzzle::from_valid(layout.clone(), values).allowed(), 2).len()
}

fn fixes_by_trial(layout: &Layout, values: &[u8]) -> Vec<Fix> {
    let (count, mut found) = (solution_count(layout, values), Vec::new());
    for (index, cell) in layout.cells().enumerate() {
        for value in (0..=layout.size() as u8).filter(|_| count != 1) {
            let mut changed = values.to_vec();
            changed[index] = value;
            if solution_count(layout, &changed) == 1 {
                found.push(Fix { cell, digit: Digit::new(value) });
            }
        }
    }
    found
}

#[test]
fn fixes_are_the_changes_that_the_reference_finds_unique() {
    let mut random = Random::for_item(17, 0);
    let mut with_fixes = [0; 3];
    for layout in layouts().into_iter().filter(|layout| layout.size() <= MOST_ROWS) {
        for slips in [0, 1, 1, 1, 1, 1, 2, 2] {
            let mut values = random_puzzle(&layout, &mut random).0.values().to_vec();
            let mut givens: Vec<usize> = (0..values.len()).filter(|&at| values[at] != 0).collect();
            random.shuffle(&mut givens);
            for &at in givens.iter().take(slips) {
                values[at] = (random.next() % (layout.size() as u64 + 1)) as u8;
            }
            let puzzle = Puzzle::from_valid(layout.clone(), &values);
            let found = fixes(&puzzle, &mut Solver::new()).unwrap();
            assert_eq!(found, fixes_by_trial(&layout, &values), "{puzzle:?}");
            with_fixes[solution_count(&layout, &values)] += usize::from(!found.is_empty());
        }
    }
    let [none, unique, several] = with_fixes;
    assert!(none >= 5 && unique == 0 && several >= 5, "{with_fixes:?}");
}

#[test]
fn a_missing_clue_and_a_wrong_one_are_found_on_a_classic_board() {
    let cases = [
        (
            "000001500040007090000090307800079100670102038001360005402000000050700060003900000",
            r#"{"row":7,"col":5,"digit":5}"#,
        ),
        (
            "109073080000900400043006000600000000972030645000000002000800250007005000010640903",
            r#"{"row":8,"col":6,"digit":1}"#,
        ),
    ];
    for (text, wanted) in cases {
        let puzzle: Puzzle = text.parse().unwrap();
        let found = fixes(&puzzle, &mut Solver::new()).unwrap();
        assert_eq!(found, fixes_by_trial(puzzle.layout(), puzzle.values()));
        assert!(serde_json::to_string(&found).unwrap().contains(wanted), "{found:?}");
    }
}

#[test]
fn the_search_for_fixes_can_be_cancelled() {
    let empty = Puzzle::empty(Layout::sudoku(16).unwrap());
    let mut solver = Solver::new().with_cancel(Cancel::when(|| true));
    assert_eq!(fixes(&empty, &mut solver), Err(Cancelled));
}

fn solutions_of(puzzle: &Puzzle, limit: u64) -> Vec<Vec<u8>> {
    reference::solutions(puzzle.layout(), &puzzle.allowed(), limit)
}

/// Small puzzles with no solution, one and several: plain ones, and some with each kind of rule.
fn samples() -> Vec<Puzzle> {
    let (random, mut puzzles) = (&mut Random::new(20), Vec::new());
    for layout in layouts().into_iter().filter(|layout| layout.size() <= 6) {
        for slip in [None, Some(0), Some(1), Some(2), Some(3)] {
            let (puzzle, grid) = random_puzzle(&layout, random);
            let cell = random.below(layout.cell_count());
            let values = values_with(&puzzle, cell, slip.unwrap_or(grid.values()[cell]));
            puzzles.push(Puzzle::from_valid(layout.clone(), &values));
        }
    }
    let kinds: Vec<RuleKind> = RuleKind::all().collect();
    for &kind in &kinds {
        for (size, givens) in [(4, 2), (4, 5), (6, 14)] {
            let mix = [kind, kinds[random.below(kinds.len())]];
            puzzles.push(random_mix(&Layout::sudoku(size).unwrap(), &mix, givens, random));
        }
    }
    puzzles
}

#[test]
fn an_analysis_agrees_with_the_reference_solver() {
    const LIMIT: u64 = 500;
    let mut verdicts = [0; 3];
    for puzzle in samples() {
        let (layout, solutions) = (puzzle.layout(), solutions_of(&puzzle, LIMIT));
        let analysis = analyze(&puzzle, LIMIT, &mut Solver::new()).unwrap();
        assert_eq!(analysis.count, solutions.len() as u64, "{puzzle:?}");
        if !analysis.exact {
            continue;
        }
        verdicts[solutions.len().min(2)] += 1;
        let digits_in =
            |cell: usize| solutions.iter().filter_map(|it| Digit::new(it[cell])).collect();
        let candidates: Vec<DigitSet> = (0..layout.cell_count()).map(digits_in).collect();
        assert_eq!(true_candidates(&puzzle, &mut Solver::new()).as_ref(), Ok(&candidates));
        assert_eq!(analysis.true_candidates, (!solutions.is_empty()).then_some(candidates));
        if solutions.len() == 1 {
            let mut spare = clues_of(&puzzle);
            spare.retain(|&clue| solutions_of(&keeping(&puzzle, |it| it != clue), 2) == solutions);
            let spare = Clues::of(&puzzle, &spare);
            assert_eq!(analysis.redundant, Some(spare.givens), "{puzzle:?}");
            assert_eq!(analysis.redundant_constraints.unwrap_or_default(), spare.constraints);
        } else {
            let mut fixes = fixes_by_trial(layout, puzzle.values());
            fixes.retain(|fix| solutions.is_empty() || puzzle.given(fix.cell).is_none());
            assert_eq!(analysis.fixes, Some(fixes), "{puzzle:?}");
        }
        assert_eq!(analysis.conflict.is_some(), solutions.is_empty());
    }
    assert!(verdicts.iter().all(|&count| count >= 15), "{verdicts:?}");
}

/// Whether some `size` of `clues`, together with `chosen`, have no solution.
fn some_conflict(puzzle: &Puzzle, clues: &[Clue], size: usize, chosen: &[Clue]) -> bool {
    if size == 0 {
        return Solver::new().count(&keeping(puzzle, |it| chosen.contains(&it)), 1) == Ok(0);
    }
    let with = |at: usize| [chosen, &[clues[at]]].concat();
    (0..clues.len()).any(|at| some_conflict(puzzle, &clues[at + 1..], size - 1, &with(at)))
}

#[test]
fn a_conflict_has_no_solution_and_no_fewer_clues_conflict() {
    let mut compared = 0;
    for puzzle in samples() {
        let Some(Conflict { clues, smallest }) = conflict(&puzzle, &mut Solver::new()).unwrap()
        else {
            continue;
        };
        // These say something else when other clues are left out.
        let kinds = puzzle.layout().kinds();
        if kinds.iter().any(|kind| kind.name().starts_with('n') || kind.name() == "min-max") {
            continue;
        }
        let size = clues.givens.len() + clues.constraints.len();
        let mut alone =
            Puzzle::empty(puzzle.layout().retaining(|it| clues.constraints.contains(it)));
        for given in &clues.givens {
            alone.values_mut()[puzzle.layout().index(given.cell)] = given.digit.get();
        }
        assert_eq!(Solver::new().count(&alone, 1), Ok(0), "{puzzle:?}");
        if smallest && (1..=4).contains(&size) {
            assert!(!some_conflict(&puzzle, &clues_of(&puzzle), size - 1, &[]), "{puzzle:?}");
            compared += 1;
        }
    }
    assert!(compared >= 10, "only {compared} conflicts were compared");
}

fn conflicting(lines: &[&str], givens: &str) -> Vec<String> {
    let layout =
        Layout::sudoku(4).unwrap().with_constraints(lines.iter().map(|it| it.parse().unwrap()));
    let puzzle = Puzzle::new(layout.unwrap(), givens.parse::<Puzzle>().unwrap().values()).unwrap();
    let Clues { givens, constraints } =
        conflict(&puzzle, &mut Solver::new()).unwrap().unwrap().clues;
    let givens = givens.iter().map(|given| given.cell.to_string());
    givens.chain(constraints.iter().map(ToString::to_string)).collect()
}

#[test]
fn a_clue_is_not_blamed_for_what_it_would_say_without_the_others() {
    // Without the dot, the first two givens would break the rule.
    let found = conflicting(&["kropki white r1c1 r1c2", "non-consecutive"], "12............34");
    assert!(found.contains(&"non-consecutive".into()), "{found:?}");
    assert_ne!(found, ["r1c1", "r1c2", "non-consecutive"]);
    let sandwiches = ["sandwich 2 r1c1 r1c2 r1c3 r1c4", "sandwich 3 r1c4 r1c3 r1c2 r1c1"];
    assert_eq!(conflicting(&sandwiches, "...............1"), sandwiches);
}

#[test]
fn singles_finish_the_puzzle_after_just_the_backdoors() {
    let puzzle: Puzzle =
        "009080700012007030000009501080000050000715000030000090106800000090400680003070200"
            .parse()
            .unwrap();
    let analysis = analyze(&puzzle, 2, &mut Solver::new()).unwrap();
    let (mut explainer, backdoors) = (Explainer::new(), analysis.backdoors.unwrap());
    explainer
        .set_techniques([Technique::HiddenSingle, Technique::NakedSingle].into_iter().collect());
    for (index, digits) in analysis.true_candidates.unwrap().into_iter().enumerate() {
        let values = values_with(&puzzle, index, digits.iter().next().unwrap().get());
        let eased = Puzzle::from_valid(Layout::classic(), &values);
        let is_backdoor = backdoors.iter().any(|it| it.cell == puzzle.layout().cell(index));
        assert_eq!(explainer.explain(&eased.into()).unwrap().solved, is_backdoor);
    }
    assert!(!backdoors.is_empty());
}

#[test]
fn a_minimized_puzzle_keeps_its_solution_and_has_no_spare_clue() {
    let (solver, mut minimized) = (&mut Solver::new(), 0);
    for (seed, puzzle) in (0..).zip(samples()) {
        let how = Minimizing { seed, ..Minimizing::default() };
        let Ok(minimal) = minimize(&puzzle, &how, solver) else {
            assert_ne!(solutions_of(&puzzle, 2).len(), 1);
            continue;
        };
        assert_eq!(solutions_of(&minimal, 2), solutions_of(&puzzle, 2));
        let spare = redundant(&minimal, solver).unwrap();
        assert!(
            spare.givens.is_empty() && spare.constraints.iter().all(|it| it.cells().is_empty())
        );
        minimized += usize::from(minimal != puzzle);
    }
    assert!(minimized >= 10, "{minimized}");
}

#[test]
fn minimizing_keeps_a_symmetry_and_reaches_a_level() {
    let solver = &mut Solver::new();
    let grid = random_grid(&Layout::classic(), &mut Random::new(3)).as_puzzle().clone();
    let level_of = |puzzle: &Puzzle| Explainer::new().rate(&puzzle.clone().into()).unwrap().level;
    let mut puzzle = grid.clone();
    for level in [Level::Beginner, Level::Easy, Level::Expert] {
        let how = Minimizing { seed: 1, symmetry: Some(Symmetry::Mirror), level: Some(level) };
        puzzle = minimize(&grid, &how, solver).unwrap();
        assert!(Symmetry::Mirror.holds(&puzzle) && puzzle.clue_count() < 45);
        assert_eq!(level_of(&puzzle), level);
    }
    let easier = Minimizing { level: Some(Level::Easy), ..Minimizing::default() };
    assert_eq!(minimize(&puzzle, &easier, solver), Err(SettingError::TooHard(Level::Easy)));
    let turned = Minimizing { symmetry: Some(Symmetry::Rotate90), ..Minimizing::default() };
    assert_eq!(
        minimize(&puzzle, &turned, solver),
        Err(SettingError::NotSymmetric(Symmetry::Rotate90))
    );
}

#[test]
fn neighbours_are_every_class_that_one_swap_of_a_given_reaches() {
    let random = &mut Random::new(21);
    let form = |puzzle: &Puzzle| canonical(puzzle, &Cancel::never()).unwrap().values().to_vec();
    for layout in [Layout::sudoku(4).unwrap(), Layout::sudoku(6).unwrap()] {
        let (puzzle, mut wanted) = (random_puzzle(&layout, random).0, Vec::new());
        for gone in clues_of(&puzzle) {
            let fewer = keeping(&puzzle, |clue| clue != gone);
            for fix in fixes_by_trial(&layout, fewer.values()) {
                if let (None, Some(digit)) = (fewer.given(fix.cell), fix.digit) {
                    let values = values_with(&fewer, layout.index(fix.cell), digit.get());
                    wanted.push(form(&Puzzle::from_valid(layout.clone(), &values)));
                }
            }
        }
        wanted.retain(|it| *it != form(&puzzle));
        wanted.sort();
        wanted.dedup();
        let mut found = Vec::new();
        let keep = |near: Puzzle| {
            found.push(form(&near));
            ControlFlow::Continue(())
        };
        neighbours(&puzzle, 1, 1, &mut Solver::new(), keep).unwrap();
        found.sort();
        assert!(!found.is_empty());
        assert_eq!(found, wanted);
    }
}

#[test]
fn a_disguise_keeps_the_canonical_form_and_the_number_of_solutions() {
    let (mut changed, samples) = (0, samples());
    for (seed, puzzle) in (0..).zip(&samples) {
        let disguised = crate::canon::disguise(puzzle, seed, 0);
        assert_eq!(canonical(&disguised, &Cancel::never()), canonical(puzzle, &Cancel::never()));
        assert_eq!(Solver::new().count(&disguised, 50), Solver::new().count(puzzle, 50));
        changed += usize::from(disguised != *puzzle);
    }
    assert!(2 * changed > samples.len(), "{changed}");
}
