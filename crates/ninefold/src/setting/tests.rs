use super::{Fix, fixes};
use crate::board::sealed::Parts;
use crate::board::{Digit, Layout, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::random::Random;
use crate::search::{Solver, reference};
use crate::testing::{layouts, random_puzzle};

/// The reference solver is too slow to try every change on larger boards.
const MOST_ROWS: usize = 7;

fn solution_count(layout: &Layout, values: &[u8]) -> usize {
    reference::solutions(layout, &Puzzle::from_valid(layout.clone(), values).allowed(), 2).len()
}

fn fixes_by_trial(layout: &Layout, values: &[u8]) -> Vec<Fix> {
    let (count, mut found) = (solution_count(layout, values), Vec::new());
    for (index, cell) in layout.cells().enumerate() {
        let may_change = if values[index] == 0 { count > 1 } else { count == 0 };
        for value in (0..=layout.size() as u8).filter(|_| may_change) {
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
