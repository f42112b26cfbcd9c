//! The region maps of jigsaws, from the walls between cells or from a label in each.

use std::collections::BTreeMap;

use super::characters::is_square;
use super::error::Cause;
use crate::board::{Layout, Rules};

/// The region map of a board on which each cell is, or is not, open to the left and above.
pub(super) fn map(open_left: &[bool], open_above: &[bool]) -> Result<String, Cause> {
    let layout = Layout::latin(open_left.len().isqrt())?;
    let is_open = |a: usize, b: usize| {
        if a.abs_diff(b) == 1 { open_left[a.max(b)] } else { open_above[a.max(b)] }
    };
    let mut labels = vec![None; layout.cell_count()];
    let mut unused = letters();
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

fn letters() -> impl Iterator<Item = char> {
    ('A'..='Z').chain('a'..='z').chain('一'..)
}

/// The region map in which cells with the same label are one region.
pub(super) fn from_labels<T: Ord + ToString>(labels: &[T]) -> String {
    let texts: Vec<String> = labels.iter().map(T::to_string).collect();
    // Messages about a region then use the label that the user wrote.
    if texts.iter().all(|text| text.chars().count() == 1) {
        return texts.concat();
    }
    let (mut known, mut unused) = (BTreeMap::new(), letters());
    labels.iter().filter_map(|label| *known.entry(label).or_insert_with(|| unused.next())).collect()
}

/// The region map that `labels` are, if they can be nothing else. As digits they would clash.
pub(super) fn recognise<T: Ord + ToString>(labels: &[T]) -> Option<String> {
    let size = labels.len().isqrt();
    let has_joined_corner = || labels[0] == labels[1] || labels[0] == labels[size];
    if size < 4 || !is_square(labels.len()) || !has_joined_corner() {
        return None;
    }
    let layout = Layout::jigsaw(&from_labels(labels)).ok()?;
    // Whole rows or columns are more likely a wrong grid than regions.
    let is_in_rows = labels.chunks(size).all(|row| row.iter().all(|label| *label == row[0]));
    let is_in_columns = labels.chunks(size).all(|row| *row == labels[..size]);
    if is_in_rows || is_in_columns { None } else { Rules::from(layout).regions }
}
