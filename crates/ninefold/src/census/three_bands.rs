//! The number of 9x9 grids.
//!
//! Bands affect each other only through the sets of digits in their columns. So the count is a sum,
//! over the ways to choose those sets, of the product of the ways to fill the three bands.

use super::matchings::factorisations;
use super::matrix::{MAX_ORDER, Matrix, for_each_subset, full_line};
use super::{Census, factorial};
use crate::bits::ones;
use crate::cancel::Cancelled;

const DIGITS: usize = 9;
const ALL: u16 = full_line(DIGITS);

/// The digits in each column of one box.
type Split = [u16; 3];
type Relabelling = [u8; DIGITS];

/// Relabelling gives the first box of any band this split.
const STANDARD: Split = [0o7, 0o70, 0o700];

/// Together these make every relabelling that keeps the standard split.
const KEEPING_STANDARD: [Relabelling; 4] = [
    [1, 0, 2, 3, 4, 5, 6, 7, 8],
    [1, 2, 0, 3, 4, 5, 6, 7, 8],
    [3, 4, 5, 0, 1, 2, 6, 7, 8],
    [3, 4, 5, 6, 7, 8, 0, 1, 2],
];

pub(super) fn grids(census: &Census) -> Result<u128, Cancelled> {
    let splits = Splits::new();
    census.cancel.check()?;
    let bands = Bands::new(&splits);
    let total = census.sum("bands completed", (&bands.classes, 1), |class| {
        let completions = bands.completions(class.boxes, &splits);
        Ok(u128::from(class.size) * u128::from(class.fillings) * u128::from(completions))
    })?;
    // Undo the choices made for free: the first split, and the order of each stack and each band.
    Ok(total * splits.all.len() as u128 * factorial(3).pow(6))
}

/// Every split, with its columns in no order. Elsewhere a split is its index here.
struct Splits {
    all: Vec<Split>,
    /// By the least and the greatest of a split's sets.
    indices: Vec<u16>,
    /// `seen_from[a][b]` is `b` after a relabelling that makes `a` standard.
    seen_from: Vec<Vec<usize>>,
}

impl Splits {
    fn new() -> Self {
        let mut all = Vec::new();
        for_each_split([ALL; 3], |split| {
            if split.is_sorted() {
                all.push(split);
            }
        });
        let mut indices = vec![0; 1 << (2 * DIGITS)];
        for (index, &split) in all.iter().enumerate() {
            indices[Self::key(split)] = index as u16;
        }
        let mut splits = Self { all, indices, seen_from: Vec::new() };
        let seen_from = splits.all.iter().map(|&split| splits.relabelled(&standardising(split)));
        splits.seen_from = seen_from.collect();
        splits
    }

    fn key([a, b, c]: Split) -> usize {
        usize::from(a.min(b).min(c)) << DIGITS | usize::from(a.max(b).max(c))
    }

    fn index(&self, split: Split) -> usize {
        self.indices[Self::key(split)].into()
    }

    /// What each split becomes.
    fn relabelled(&self, relabelling: &Relabelling) -> Vec<usize> {
        let mut images = [0; 1 << DIGITS];
        for set in 1..images.len() {
            images[set] = images[set & (set - 1)] | 1 << relabelling[set.trailing_zeros() as usize];
        }
        self.all.iter().map(|split| self.index(split.map(|set| images[usize::from(set)]))).collect()
    }

    /// The 56 pairs of splits for the two boxes below one with the split `top`.
    fn below(&self, top: usize) -> Vec<[usize; 2]> {
        let allowed = self.all[top].map(|set| ALL ^ set);
        let mut pairs = Vec::new();
        for_each_split(allowed, |middle| {
            let bottom = std::array::from_fn(|column| allowed[column] ^ middle[column]);
            pairs.push([self.index(middle), self.index(bottom)]);
        });
        pairs
    }
}

fn for_each_split(allowed: [u16; 3], mut visit: impl FnMut(Split)) {
    for_each_subset(allowed[0], 3, 0, &mut |first| {
        for_each_subset(allowed[1] & !first, 3, 0, &mut |second| {
            let third = ALL ^ first ^ second;
            if third & !allowed[2] == 0 {
                visit([first, second, third]);
            }
        });
    });
}

fn standardising(split: Split) -> Relabelling {
    let mut relabelling = [0; DIGITS];
    for (label, digit) in (0..).zip(split.into_iter().flat_map(ones)) {
        relabelling[digit] = label;
    }
    relabelling
}

/// The bands whose first split is standard.
struct Bands {
    /// The ways to fill a band, rows in no order, by its second and third splits.
    fillings: Vec<Vec<u16>>,
    classes: Vec<BandClass>,
}

/// Choices of splits that differ only by relabelling and by the order of the boxes.
struct BandClass {
    boxes: [usize; 3],
    size: u32,
    fillings: u16,
}

impl Bands {
    fn new(splits: &Splits) -> Self {
        let count = splits.all.len();
        let standard = splits.index(STANDARD);
        let relabellings = KEEPING_STANDARD.map(|relabelling| splits.relabelled(&relabelling));
        let mut bands = Self { fillings: vec![vec![0; count]; count], classes: Vec::new() };
        for start in (0..count).flat_map(|second| (0..count).map(move |third| (second, third))) {
            if bands.fillings[start.0][start.1] != 0 {
                continue;
            }
            let boxes = [standard, start.0, start.1];
            let mut class = BandClass { boxes, size: 0, fillings: fillings(boxes, splits) };
            bands.fillings[start.0][start.1] = class.fillings;
            let mut frontier = vec![start];
            while let Some((second, third)) = frontier.pop() {
                class.size += 1;
                let seen = &splits.seen_from[second];
                let reordered = [(third, second), (seen[standard], seen[third])];
                let relabelled = relabellings.iter().map(|image| (image[second], image[third]));
                for next in relabelled.chain(reordered) {
                    if std::mem::replace(&mut bands.fillings[next.0][next.1], class.fillings) == 0 {
                        frontier.push(next);
                    }
                }
            }
            bands.classes.push(class);
        }
        bands
    }

    /// The ways to fill the two bands below one with these splits, rows in no order.
    fn completions(&self, top: [usize; 3], splits: &Splits) -> u64 {
        let [firsts, seconds, thirds] = top.map(|split| splits.below(split));
        let mut total = 0;
        // The two bands could be swapped, so half the choices for the first stack will do.
        for first in firsts.iter().filter(|[middle, bottom]| middle <= bottom) {
            let copies = if first[0] == first[1] { 1 } else { 2 };
            let seen = |pair: &[usize; 2]| [0, 1].map(|i| splits.seen_from[first[i]][pair[i]]);
            let thirds: Vec<[usize; 2]> = thirds.iter().map(seen).collect();
            for second in &seconds {
                let [middle, bottom] = seen(second).map(|split| &self.fillings[split]);
                let product = |&[a, b]: &[usize; 2]| u64::from(middle[a]) * u64::from(bottom[b]);
                total += copies * thirds.iter().map(product).sum::<u64>();
            }
        }
        total
    }
}

/// Each row of a band is a perfect matching of its columns with the digits.
fn fillings(boxes: [usize; 3], splits: &Splits) -> u16 {
    let mut columns = [0; MAX_ORDER];
    columns[..DIGITS].copy_from_slice(boxes.map(|split| splits.all[split]).as_flattened());
    factorisations(Matrix::from_rows(&columns), DIGITS) as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bands_fall_into_44_classes() {
        let splits = Splits::new();
        let classes = Bands::new(&splits).classes;
        assert_eq!((splits.all.len(), splits.below(0).len(), classes.len()), (280, 56, 44));
        let bands: u32 = classes.iter().map(|class| class.size * u32::from(class.fillings)).sum();
        // The published number of bands whose first box is 1 to 9 in reading order.
        assert_eq!(bands, 2_612_736);
    }
}
