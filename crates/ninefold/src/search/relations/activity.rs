//! Choosing the learning search's next guess: a cell with few candidates, where dead ends have been.

use super::digits::Digits;
use super::network::Network;
use super::trail::Claim;
use crate::random::Random;

/// Before any dead end, what a cell scores for each pair that it is in, and what a narrower shares
/// among its cells.
const PAIR_SCORE: f32 = 0.5;
const NARROWER_SCORE: f32 = 3.0;
/// Each dead end counts this many times as much as the one before, so that old ones fade.
const GROWTH: f32 = 1.02;
/// Scores are scaled down by this before they can overflow.
const LARGE: f32 = 1e15;

#[derive(Debug)]
pub(super) struct Activity {
    scores: Vec<f32>,
    /// What the present dead end adds to each cell that is to blame.
    increment: f32,
    random: Option<Random>,
    /// For each cell, the digits to try first. Empty if there is no preference.
    preferred: Vec<Digits>,
}

impl Activity {
    /// With `random`, digits are tried in a random order.
    pub(super) fn new(network: &Network, random: Option<Random>) -> Self {
        let mut scores: Vec<f32> =
            network.links.iter().map(|links| 1.0 + PAIR_SCORE * links.len() as f32).collect();
        for cells in network.narrowers.iter().map(|narrower| &narrower.cells) {
            for &cell in cells {
                scores[usize::from(cell)] += NARROWER_SCORE / cells.len() as f32;
            }
        }
        Self { scores, increment: 1.0, random, preferred: Vec::new() }
    }

    pub(super) fn blame(&mut self, cell: usize) {
        self.scores[cell] += self.increment;
    }

    pub(super) fn fade(&mut self) {
        self.increment *= GROWTH;
        if self.increment > LARGE {
            self.increment /= LARGE;
            self.scores.iter_mut().for_each(|score| *score = (*score / LARGE).max(1.0 / LARGE));
        }
    }

    pub(super) fn prefer(&mut self, digits: &[Digits]) {
        digits.clone_into(&mut self.preferred);
    }

    /// The guess that it would make if it could guess only preferred digits.
    pub(super) fn next_preferred(&self, candidates: &[Digits]) -> Option<Claim> {
        let left = |cell: usize| candidates[cell] & self.preferred[cell];
        let rank = |cell: usize| self.scores[cell] / candidates[cell].len() as f32;
        let cells = (0..candidates.len()).filter(|&cell| !left(cell).is_empty());
        let cell = cells.max_by(|&one, &other| rank(one).total_cmp(&rank(other)))?;
        Some(Claim::new(cell, left(cell).first()))
    }

    /// `None` when every cell is filled.
    pub(super) fn next_guess(&mut self, candidates: &[Digits]) -> Option<Claim> {
        /// One over each number of candidates, and nothing for a filled cell.
        const SHARES: [f32; 32] = {
            let (mut shares, mut count) = ([0.0; 32], 2);
            while count < shares.len() {
                shares[count] = 1.0 / count as f32;
                count += 1;
            }
            shares
        };
        // The bits of a positive float sort as it does, so one integer holds the score and the cell.
        let ranks = candidates.iter().zip(&self.scores).zip(0..).map(|((digits, score), cell)| {
            u64::from((score * SHARES[digits.len() % SHARES.len()]).to_bits()) << 32
                | u64::from(u32::MAX - cell)
        });
        let cell = (u32::MAX - ranks.max()? as u32) as usize;
        let digits = candidates[cell];
        if !digits.has_several() {
            return None;
        }
        let digits = match self.preferred.get(cell) {
            Some(&preferred) if preferred.meets(digits) => preferred & digits,
            _ => digits,
        };
        let place = self.random.as_mut().map_or(0, |random| random.below(digits.len()));
        Some(Claim::new(cell, digits.each().nth(place)?))
    }
}
