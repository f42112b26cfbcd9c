//! Jigsaw regions from the walls between cells.

use super::error::Cause;
use crate::board::Layout;

/// The region map of a board on which each cell is, or is not, open to the left and above.
pub(super) fn map(open_left: &[bool], open_above: &[bool]) -> Result<String, Cause> {
    let layout = Layout::latin(open_left.len().isqrt())?;
    let is_open = |a: usize, b: usize| {
        if a.abs_diff(b) == 1 { open_left[a.max(b)] } else { open_above[a.max(b)] }
    };
    let mut labels = vec![None; layout.cell_count()];
    let mut unused = ('A'..='Z').chain('a'..='z').chain('一'..);
    for first in 0..labels.len() {
        let label = if labels[first].is_none() { unused.next() } else { continue };
        let mut frontier = vec![first];
        while let Some(index) = frontier.pop() {
            if labels[index].is_none() {
                labels[index] = label;
                frontier.extend(layout.neighbours(index).filter(|&next| is_open(index, next)));
            }
        }
    }
    Ok(labels.into_iter().flatten().collect())
}
