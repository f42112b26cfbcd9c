//! Seeded boards and outside corpora for the tests.

use crate::board::{Constraint, Grid, Layout, Puzzle, RuleKind, Rules};
use crate::random::Random;
use crate::search::{Outcome, Solver};

/// A file of the outside corpora; `None`, with a notice, unless `NINEFOLD_CORPORA` names them.
pub(crate) fn corpus(path: &str) -> Option<String> {
    let Some(root) = std::env::var_os("NINEFOLD_CORPORA") else {
        eprintln!("skipped: set NINEFOLD_CORPORA to test against {path}");
        return None;
    };
    Some(std::fs::read_to_string(std::path::Path::new(&root).join(path)).expect(path))
}

/// One small layout of every kind.
pub(crate) fn layouts() -> Vec<Layout> {
    let sudoku = |size| Layout::sudoku(size).unwrap();
    let jigsaw = Layout::jigsaw("AAABBB AACBBB ACCCDD ECCDDD EEEFFD EEFFFF").unwrap();
    vec![
        sudoku(4),
        sudoku(6),
        sudoku(9),
        sudoku(6).with_diagonals(),
        sudoku(9).with_diagonals(),
        sudoku(9).with_windows().unwrap(),
        Layout::with_boxes(4, 2).unwrap(),
        Layout::latin(5).unwrap(),
        Layout::latin(7).unwrap(),
        jigsaw,
    ]
}

/// A 9x9 layout for each constraint that has no clues.
pub(crate) fn constrained_layouts() -> Vec<Layout> {
    let layout = |kind| {
        let mut rules = Rules::default();
        rules.add(kind).ok()?;
        rules.layout().ok().filter(|layout| !layout.constraints().is_empty())
    };
    RuleKind::all().filter_map(layout).collect()
}

/// Those of [`constrained_layouts`] whose constraint only makes cells differ.
pub(crate) fn layouts_with_extra_peers() -> Vec<Layout> {
    let mut layouts = constrained_layouts();
    layouts.retain(|layout| layout.rule_beyond_peers().is_none());
    layouts
}

/// One layout of every kind that the techniques work on.
pub(crate) fn explainable_layouts() -> Vec<Layout> {
    [layouts(), layouts_with_extra_peers()].concat()
}

/// Up to `count` random clues of `kind` that hold on `grid`, or if none does, one that does not. A
/// kind of shape gives nothing.
pub(crate) fn random_clues(
    kind: RuleKind,
    grid: &Grid,
    count: usize,
    random: &mut Random,
) -> Vec<Constraint> {
    const TRIES: usize = 300;
    let Ok(blank) = Constraint::new(kind) else { return Vec::new() };
    let (mut clues, mut broken) = (Vec::new(), None);
    for _ in 0..TRIES {
        let clue = blank.at_random(grid.layout(), random);
        let digits = clue.cells().iter().filter_map(|&cell| grid.digit(cell));
        let digits: Vec<u32> = digits.map(|digit| digit.get().into()).collect();
        let some = random.below(digits.len() + 1);
        let values =
            [None, Some(some as u32), Some(digits[..some].iter().sum()), Some(digits.iter().sum())];
        let product = digits.iter().try_fold(1_u32, |product, &digit| product.checked_mul(digit));
        let mut values: Vec<_> =
            values.into_iter().chain([product, Some(random.below(30) as u32)]).collect();
        random.shuffle(&mut values);
        clues.extend(values.into_iter().find_map(|value| {
            let mut clue = clue.clone();
            clue.value = value;
            let layout = grid.layout().clone().with_constraints([clue]).ok()?;
            let clue = layout.constraints().last()?.clone();
            if clue.holds(&Puzzle::from_valid(layout, grid.values())) {
                return Some(clue);
            }
            broken = Some(clue);
            None
        }));
        if clues.len() == count {
            break;
        }
    }
    if clues.is_empty() { broken.into_iter().collect() } else { clues }
}

/// A few givens, and clues of `kinds` of which nearly all hold on one grid.
pub(crate) fn random_mix(
    base: &Layout,
    kinds: &[RuleKind],
    givens: usize,
    random: &mut Random,
) -> Puzzle {
    let grid = random_grid(base, random);
    let mut layout = base.clone();
    for &kind in kinds {
        let other = random_grid(base, random);
        let shown = if random.below(8) == 0 { &other } else { &grid };
        let clues = random_clues(kind, shown, 1 + random.below(3), random);
        layout = layout.with_constraints(clues).unwrap();
    }
    let mut values = vec![0; base.cell_count()];
    for _ in 0..givens {
        let cell = random.below(values.len());
        values[cell] = grid.values()[cell];
    }
    Puzzle::new(layout, &values).unwrap()
}

/// A random full grid.
pub(crate) fn random_grid(layout: &Layout, random: &mut Random) -> Grid {
    match Solver::new().random_grid(layout, random, u64::MAX) {
        Ok(Outcome::Found(values)) => Grid::new(layout.clone(), &values).unwrap(),
        other => panic!("{layout:?} was not filled: {other:?}"),
    }
}

/// A minimal puzzle and its one solution.
pub(crate) fn random_puzzle(layout: &Layout, random: &mut Random) -> (Puzzle, Grid) {
    let grid = random_grid(layout, random);
    let mut values = grid.values().to_vec();
    let mut order: Vec<usize> = (0..values.len()).collect();
    random.shuffle(&mut order);
    let mut solver = Solver::new();
    for cell in order {
        let clue = std::mem::take(&mut values[cell]);
        if solver.count(&Puzzle::from_valid(layout.clone(), &values), 2) != Ok(1) {
            values[cell] = clue;
        }
    }
    (Puzzle::from_valid(layout.clone(), &values), grid)
}
