//! Whether digits favour cells more than chance allows.
//!
//! If puzzles are independent and no digit is special, a digit's count in a cell is binomial. The
//! cells of a puzzle constrain each other, so a chi-squared test of the whole table would have the
//! wrong distribution. Instead each count gets its exact tail, and the smallest is multiplied by the
//! number of tails (Bonferroni), which holds under any dependence and for a sample of any size.

use serde::Serialize;

use crate::board::{Cell, Digit};

/// A fair collection is called biased at most this often.
const FALSE_ALARMS: f64 = 0.001;
/// A term this much smaller than the largest adds nothing to a sum.
const NEGLIGIBLE_WEIGHT: f64 = 1e-300;

/// How often each digit falls in each cell, and whether that looks like chance.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Spread {
    /// For each cell in reading order, the count of each digit from 1.
    pub counts: Vec<Vec<u64>>,
    /// At least the chance that fair digits would give so unlikely a count anywhere in the table.
    pub p_value: f64,
    /// Whether `p_value` is below 0.001.
    pub biased: bool,
    /// The least likely count; `None` if no digit was counted.
    pub outlier: Option<Outlier>,
}

/// The count that lies furthest from chance.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Outlier {
    /// Where it is.
    #[serde(flatten)]
    pub cell: Cell,
    /// The digit counted.
    pub digit: Digit,
    /// How often it fell there.
    pub count: u64,
    /// How often it would on average.
    pub expected: f64,
}

impl Spread {
    pub(super) fn test(counts: Vec<Vec<u64>>) -> Self {
        let size = counts.len().isqrt();
        let (mut tails, mut least) = (0, None::<(f64, Outlier)>);
        for (index, cell) in counts.iter().enumerate() {
            let trials: u64 = cell.iter().sum();
            if trials == 0 {
                continue;
            }
            let by_count = |&digit: &usize| cell[digit];
            let extremes = [(0..size).rev().max_by_key(by_count), (0..size).min_by_key(by_count)];
            for digit in extremes.into_iter().flatten() {
                // The two extremes stand for both tails of every digit.
                tails += size;
                let tail = binomial_tail(cell[digit], trials, size);
                if least.is_none_or(|(least, _)| tail < least) {
                    let outlier = Outlier {
                        cell: Cell::new((index / size) as u8, (index % size) as u8),
                        digit: Digit::from_index(digit),
                        count: cell[digit],
                        expected: trials as f64 / size as f64,
                    };
                    least = Some((tail, outlier));
                }
            }
        }
        let p_value = least.map_or(1.0, |(tail, _)| (tail * tails as f64).min(1.0));
        let outlier = least.map(|(_, outlier)| outlier);
        Self { counts, p_value, biased: p_value < FALSE_ALARMS, outlier }
    }
}

/// The chance of `count` or further from the mean, on its side, in `trials` draws of one of `size`.
///
/// Terms are built outwards from the likeliest by their ratios, which needs no logarithm and so
/// gives the same bits on every platform.
pub(super) fn binomial_tail(count: u64, trials: u64, size: usize) -> f64 {
    if size == 1 {
        return 1.0;
    }
    let (odds, middle) = ((size - 1) as f64, trials / size as u64);
    let step = |hits: u64| (trials - hits) as f64 / ((hits + 1) as f64 * odds);
    let rising = (middle..trials).map(|hits| (hits + 1, step(hits)));
    let falling = (0..middle).rev().map(|hits| (hits, 1.0 / step(hits)));
    let terms = weights(rising).chain([(middle, 1.0)]).chain(weights(falling));
    let in_tail = |hits| if count > middle { hits >= count } else { hits <= count };
    let (tail, total) = terms.fold((0.0, 0.0), |(tail, total), (hits, weight)| {
        (if in_tail(hits) { tail + weight } else { tail }, total + weight)
    });
    tail / total
}

/// The running product of the ratios, until it is too small to matter.
fn weights(ratios: impl Iterator<Item = (u64, f64)>) -> impl Iterator<Item = (u64, f64)> {
    ratios.scan(1.0, |weight, (hits, ratio)| {
        *weight *= ratio;
        (*weight > NEGLIGIBLE_WEIGHT).then_some((hits, *weight))
    })
}
