//! From the chances of each cell to one reading of the grid, with its doubts.
//!
//! A wrong reading can have one solution too, so the rules never invent a digit. They only choose
//! among what the network thought possible, and each cell where they overrule it is a doubt.

use ninefold::{Layout, Puzzle, Solver, Verdict};

use crate::ScanError;
use crate::network::Chances;

/// No classic puzzle has fewer givens.
const FEWEST_GIVENS: usize = 17;
/// A cell is in doubt if the chance that it shows something else is above this.
const DOUBT: f32 = 0.04;
/// How much commoner blanks are in real grids than in training.
const MORE_BLANKS: f32 = 2.5;
/// Even in a grid with no other handwriting, this share of the digits may be.
const LEAST_SHARE_WRITTEN: f32 = 0.002;
/// The share of a player's digits that are right.
const RIGHT_ENTRIES: f32 = 0.96;
/// How often another digit in the place of a given leaves the puzzle with one solution.
const HARMLESS_MISREADINGS: f32 = 0.035;
/// A reading is repaired with up to three of the likeliest changes, none with smaller odds than this.
const CHANGES_TRIED: usize = 14;
const LEAST_ODDS: f32 = 1e-5;
/// If that fails and nothing clashes, at least this many of the least sure cells are doubts.
const DOUBTS_OF_UNSOUND: usize = 3;

type Values = [u8; 81];

#[derive(Debug)]
pub(crate) struct Reading {
    pub givens: Values,
    pub entries: Values,
    /// In reading order.
    pub doubts: Vec<usize>,
    /// Whether the givens have exactly one solution.
    pub is_sound: bool,
}

/// Another given for a cell, or 0 for none.
#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    given: u8,
    /// Against what the cell was read as.
    odds: f32,
}

impl Reading {
    pub(crate) fn of(mut cells: Vec<Chances>) -> Result<Self, ScanError> {
        weigh_by_the_whole_grid(&mut cells);
        let digits = cells.iter().filter(|cell| likeliest(shown(cell)) != 0).count();
        if digits < FEWEST_GIVENS {
            return Err(ScanError::TooFewDigits(digits));
        }
        let as_seen: Values = std::array::from_fn(|cell| likeliest(as_given(&cells[cell])));
        let sound = likeliest_sound(&cells, &as_seen);
        let givens = sound.map_or(as_seen, |(givens, _)| givens);
        let (mut entries, mut unsureness) = ([0; 81], [0.0; 81]);
        for (cell, chances) in cells.iter().enumerate() {
            let options =
                sound.map_or(shown(chances), |(_, it)| shown_if(chances, it[cell], givens[cell]));
            let digit = if givens[cell] == 0 { likeliest(options) } else { givens[cell] };
            entries[cell] = digit - givens[cell];
            let is_overruled = givens[cell] != as_seen[cell] || digit != likeliest(shown(chances));
            let sureness = options[usize::from(digit)] / options.iter().sum::<f32>();
            unsureness[cell] = if is_overruled { 1.0 } else { 1.0 - sureness };
        }
        let mut doubts: Vec<usize> = (0..81).filter(|&cell| unsureness[cell] > DOUBT).collect();
        if sound.is_none() {
            doubts.extend(suspects(&givens, &unsureness));
            doubts.sort_unstable();
            doubts.dedup();
        }
        Ok(Self { givens, entries, doubts, is_sound: sound.is_some() })
    }
}

/// The network was trained on as much handwriting as print, but most grids have none. One with
/// hardly any print was copied out by hand, so its handwriting is the puzzle.
fn weigh_by_the_whole_grid(cells: &mut [Chances]) {
    const ROUNDS: usize = 6;
    let weighed = |cell: &Chances, written: f32| {
        let mut cell = Chances {
            blank: cell.blank * MORE_BLANKS,
            printed: cell.printed.map(|chance| chance * 2.0 * (1.0 - written)),
            written: cell.written.map(|chance| chance * 2.0 * written),
            turned: 0.0,
        };
        let total = shown(&cell).iter().sum::<f32>().max(f32::MIN_POSITIVE);
        let all = cell.printed.iter_mut().chain(&mut cell.written).chain([&mut cell.blank]);
        all.for_each(|chance| *chance = (*chance / total).max(f32::EPSILON.powi(2)));
        cell
    };
    let (mut share, mut printed) = (0.5, 0.0);
    for _ in 0..ROUNDS {
        let all = || cells.iter().map(|cell| weighed(cell, share));
        let written: f32 = all().flat_map(|cell| cell.written).sum();
        printed = all().flat_map(|cell| cell.printed).sum();
        share =
            (written / (written + printed)).clamp(LEAST_SHARE_WRITTEN, 1.0 - LEAST_SHARE_WRITTEN);
    }
    for cell in cells {
        *cell = weighed(cell, share);
        if printed < (FEWEST_GIVENS / 2) as f32 {
            cell.printed
                .iter_mut()
                .zip(&mut cell.written)
                .for_each(|(printed, written)| *printed += std::mem::take(written));
        }
    }
}

/// The chances of a blank and of each digit, however it got there.
fn shown(cell: &Chances) -> [f32; 10] {
    options(cell.blank, |digit| cell.printed[digit] + cell.written[digit])
}

/// As [`shown`], but not to scale, where the solution has `solved` and the puzzle `given`.
fn shown_if(cell: &Chances, solved: u8, given: u8) -> [f32; 10] {
    let misread = if given == 0 { 0.0 } else { HARMLESS_MISREADINGS };
    options(cell.blank, |digit| {
        if digit + 1 == usize::from(solved) {
            cell.printed[digit] + cell.written[digit] * 9.0 * RIGHT_ENTRIES
        } else {
            cell.printed[digit] * misread + cell.written[digit] * 9.0 * (1.0 - RIGHT_ENTRIES) / 8.0
        }
    })
}

/// The chances of no given and of each.
fn as_given(cell: &Chances) -> [f32; 10] {
    options(cell.blank + cell.written.iter().sum::<f32>(), |digit| cell.printed[digit])
}

fn options(none: f32, of_digit: impl Fn(usize) -> f32) -> [f32; 10] {
    std::array::from_fn(|option| option.checked_sub(1).map_or(none, &of_digit))
}

fn likeliest(options: [f32; 10]) -> u8 {
    (0..).zip(options).max_by(|one, other| one.1.total_cmp(&other.1)).map_or(0, |it| it.0)
}

/// The likeliest givens that have one solution, and that solution.
fn likeliest_sound(cells: &[Chances], as_seen: &Values) -> Option<(Values, Values)> {
    let mut changes = Vec::new();
    for (cell, (chances, &seen)) in cells.iter().zip(as_seen).enumerate() {
        let options = as_given(chances);
        let change =
            |(given, chance)| Change { cell, given, odds: chance / options[usize::from(seen)] };
        changes.extend(
            (0..).zip(options).map(change).filter(|it| it.given != seen && it.odds > LEAST_ODDS),
        );
    }
    changes.sort_by(|one, other| other.odds.total_cmp(&one.odds));
    changes.truncate(CHANGES_TRIED);
    // Each choice of changes is a bit for each.
    let chosen = |choice: u32| {
        changes.iter().enumerate().filter(move |it| choice >> it.0 & 1 == 1).map(|it| it.1)
    };
    let odds = |choice: u32| chosen(choice).map(|change| change.odds).product::<f32>();
    let mut choices: Vec<u32> =
        (0..1 << changes.len()).filter(|it: &u32| it.count_ones() <= 3).collect();
    choices.sort_by(|&one, &other| odds(other).total_cmp(&odds(one)));
    let mut solver = Solver::new();
    choices.into_iter().find_map(|choice| {
        let mut givens = *as_seen;
        chosen(choice).for_each(|change| givens[change.cell] = change.given);
        let puzzle = Puzzle::new(Layout::classic(), &givens).ok()?;
        let Verdict::Unique(solution) = solver.solve(&puzzle).ok()? else { return None };
        Some((givens, *solution.values().first_chunk()?))
    })
}

/// The cells to look at first, where the givens have no solution or several.
fn suspects(givens: &Values, unsureness: &[f32; 81]) -> Vec<usize> {
    let puzzle = Puzzle::new(Layout::classic(), givens).ok();
    let clashing = puzzle.map(|puzzle| puzzle.conflicts()).unwrap_or_default();
    if !clashing.is_empty() {
        return clashing.iter().map(|cell| cell.row() * 9 + cell.col()).collect();
    }
    let mut cells: Vec<usize> = (0..81).collect();
    cells.sort_by(|&one, &other| unsureness[other].total_cmp(&unsureness[one]));
    cells.truncate(DOUBTS_OF_UNSOUND);
    cells
}
