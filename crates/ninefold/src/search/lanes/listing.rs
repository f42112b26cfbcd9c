//! Listing many solutions in depth-first order, with every lane at work.
//!
//! The search is cut into small parts, and each lane takes a whole part. Their solutions are held
//! back until a batch is done, and then shown part by part.

use std::ops::ControlFlow;

use super::alone::{Alone, Parts};
use super::node::Node;
use super::spread::Saved;
use super::{Feed, Goal, Lanes, Start, Tally};
use crate::board::DigitSet;
use crate::cancel::{Cancel, Cancelled};

/// The number of parts in a batch, and the most open cells in a part. They grow, so that a short
/// list costs little, and the last bounds the memory.
const BATCHES: [(usize, u32); 5] = [(4, 0), (16, 0), (64, 8), (128, 14), (192, 18)];

impl Lanes {
    /// Shows solutions until `show` breaks. If the search stalls, it returns the candidates of the
    /// parts that are left, for another solver to list.
    pub(crate) fn list(
        &mut self,
        allowed: &[DigitSet],
        show: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
        cancel: &Cancel,
    ) -> Result<Vec<Vec<DigitSet>>, Cancelled> {
        let mut untried = vec![Saved::of(&Node::from_allowed(allowed))];
        let mut batch = Batch::default();
        let sizes = BATCHES.into_iter().chain(std::iter::repeat(BATCHES[BATCHES.len() - 1]));
        for (wanted, most_open_cells) in sizes {
            cancel.check()?;
            self.backend.run(Alone {
                start: None,
                goal: Goal::new(u64::MAX, 0),
                tally: &mut Tally::EMPTY.clone(),
                untried: &mut untried,
                parts: Some(Parts { nodes: &mut batch.parts, wanted, most_open_cells }),
            });
            batch.solutions.resize_with(wanted, Vec::new);
            self.run(Goal::LISTING, &mut batch, cancel)?;
            let is_stalled = batch.solutions.iter().all(Vec::is_empty);
            for solution in batch.solutions.iter_mut().flat_map(|part| part.drain(..)) {
                if show(&solution).is_break() {
                    return Ok(Vec::new());
                }
            }
            if is_stalled {
                break;
            }
            batch.parts.clear();
            batch.taken = 0;
        }
        Ok(untried.iter().rev().map(|saved| saved.node().allowed()).collect())
    }
}

#[derive(Default)]
struct Batch {
    parts: Vec<Node>,
    taken: usize,
    /// Those of each part.
    solutions: Vec<Vec<[u8; 81]>>,
}

impl Feed for Batch {
    fn next(&mut self) -> Option<(usize, Start<'_>)> {
        let part = self.parts.get(self.taken)?;
        self.taken += 1;
        Some((self.taken - 1, Start::Node(part)))
    }

    fn list(&mut self, part: usize, solution: &[u8; 81]) {
        self.solutions[part].push(*solution);
    }

    fn answer(&mut self, _: usize, _: &Tally) {}
}
