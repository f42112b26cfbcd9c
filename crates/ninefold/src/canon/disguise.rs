//! Random disguises: the same puzzle with its cells moved and its digits renamed.

use super::colours::mix;
use super::constrained::treats_digits_alike;
use crate::board::{Boxes, Layout, Puzzle, Turn};
use crate::random::Random;

/// Disguise number `index` of `puzzle`, by `seed`. It has the same [canonical](super::canonical) form.
///
/// Lines and bands move on a board with plain boxes or none. Any other board is only turned or
/// mirrored. Digits are renamed if the rules treat them all alike.
///
/// ```
/// use ninefold::{Cancel, Puzzle, canon};
///
/// let puzzle: Puzzle = "1.3..4.22..3.3..".parse()?;
/// let disguised = canon::disguise(&puzzle, 7, 0);
/// assert_ne!(disguised, puzzle);
/// let form = |puzzle| canon::canonical(puzzle, &Cancel::never());
/// assert_eq!(form(&disguised), form(&puzzle));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn disguise(puzzle: &Puzzle, seed: u64, index: u64) -> Puzzle {
    // Each puzzle of a file gets moves of its own, so that seeing through one gives away no other.
    let seed = puzzle.values().iter().fold(seed, |seed, &value| mix(seed ^ u64::from(value)));
    scramble(puzzle, &mut Random::for_item(seed, index))
}

/// A random equivalent of `puzzle`.
pub(crate) fn scramble(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let layout = puzzle.layout();
    if let Some(disguise) = Disguise::of_lines(layout, random) {
        return disguise.apply(puzzle);
    }
    let labels = random_labels(layout, random);
    let mut turns: Vec<Puzzle> = Turn::ALL.iter().filter_map(|turn| turn.puzzle(puzzle)).collect();
    // Boxes on their sides make another board, and the first turn changes nothing.
    turns.retain(|turned| turned.layout().box_shape() == layout.box_shape());
    let mut turned = turns.swap_remove(random.below(turns.len()));
    if treats_digits_alike(layout) {
        turned.values_mut().iter_mut().for_each(|value| *value = labels[usize::from(*value)]);
    }
    turned
}

/// A symmetry of a board whose only houses are rows, columns and any rectangular boxes.
#[derive(Clone, Debug)]
pub(crate) struct Disguise {
    rows: Vec<usize>,
    columns: Vec<usize>,
    transposed: bool,
    labels: Vec<u8>,
}

impl Disguise {
    /// One of the 3,359,232 x 9! symmetries of the classic board.
    #[cfg(test)]
    pub(crate) fn random(random: &mut Random) -> Self {
        Self::of_lines(&Layout::classic(), random).unwrap()
    }

    /// `None` for a board with other houses or with constraints.
    fn of_lines(layout: &Layout, random: &mut Random) -> Option<Self> {
        let size = layout.size();
        let (height, width) = match *layout.boxes() {
            Boxes::Rectangles { height, width } => (height.into(), width.into()),
            Boxes::None => (size, size),
            _ => return None,
        };
        if layout.has_diagonals() || layout.has_windows() || !layout.constraints().is_empty() {
            return None;
        }
        let labels = random_labels(layout, random);
        let rows = random_lines(size, height, random);
        let columns = random_lines(size, width, random);
        Some(Self { rows, columns, transposed: height == width && random.below(2) == 1, labels })
    }

    /// Where the cell at `index` goes.
    pub(crate) fn cell(&self, index: usize) -> usize {
        let size = self.rows.len();
        let (row, column) = (self.rows[index / size], self.columns[index % size]);
        if self.transposed { column * size + row } else { row * size + column }
    }

    /// What a digit becomes. A blank stays 0.
    pub(crate) fn value(&self, value: u8) -> u8 {
        self.labels[usize::from(value)]
    }

    pub(crate) fn apply(&self, puzzle: &Puzzle) -> Puzzle {
        let mut disguised = puzzle.clone();
        for (index, &value) in puzzle.values().iter().enumerate() {
            disguised.values_mut()[self.cell(index)] = self.value(value);
        }
        disguised
    }
}

fn random_labels(layout: &Layout, random: &mut Random) -> Vec<u8> {
    let mut labels: Vec<u8> = (0..=layout.digit_count() as u8).collect();
    random.shuffle(&mut labels[1..]);
    labels
}

/// Shuffles the bands of `band` lines, and the lines within each.
fn random_lines(size: usize, band: usize, random: &mut Random) -> Vec<usize> {
    let lines: Vec<usize> = (0..size).collect();
    let mut bands: Vec<Vec<usize>> = lines.chunks(band).map(<[usize]>::to_vec).collect();
    random.shuffle(&mut bands);
    bands.iter_mut().for_each(|band| random.shuffle(band));
    bands.concat()
}
