//! The number of essentially different grids, by Burnside's lemma: it is the mean, over all the
//! symmetries of the cells, of the number of grids that a symmetry changes only by relabelling.
//!
//! Without its labels a grid is a partition of the cells into templates, the places of one digit.
//! A symmetry keeps the partition just when the partition is made of whole orbits of templates.

mod covers;
mod symmetry;

use rustc_hash::FxHashMap;

use super::Census;
use crate::cancel::{Cancel, Cancelled};
use covers::{Covers, Piece};
use symmetry::{CellMap, ConjugacyClass, conjugacy_classes};

const TEMPLATES_BETWEEN_POLLS: usize = 4096;

/// A set of cells, one bit each.
type Cells = u128;

/// `unlabelled` is the number of grids up to relabelling, all of which the identity keeps.
pub(super) fn orbits(
    height: usize,
    width: usize,
    unlabelled: u128,
    census: &Census,
) -> Result<u128, Cancelled> {
    let templates = templates(height, width);
    let classes = conjugacy_classes(height, width, &census.cancel)?;
    let kept = census.sum("classes of symmetry", (&classes, 1), |class| {
        let grids = if class.symmetry.is_identity() {
            unlabelled
        } else {
            kept_grids(class, &templates, &census.cancel)?.into()
        };
        Ok(class.size * grids)
    })?;
    let symmetries: u128 = classes.iter().map(|class| class.size).sum();
    debug_assert!(kept.is_multiple_of(symmetries));
    Ok(kept / symmetries)
}

/// Every set of cells that meets each row, column and box once.
fn templates(height: usize, width: usize) -> Vec<Cells> {
    let size = height * width;
    // Each is its cells, the columns that it has used, and the stacks used in the current band.
    let mut partial: Vec<(Cells, u16, u16)> = vec![(0, 0, 0)];
    for row in 0..size {
        let extend = |(cells, columns, stacks): (Cells, u16, u16)| {
            let stacks = if row % height == 0 { 0 } else { stacks };
            (0..size)
                .filter(move |col| columns & 1 << col == 0 && stacks & 1 << (col / width) == 0)
                .map(move |col| {
                    (
                        cells | 1 << (row * size + col),
                        columns | 1 << col,
                        stacks | 1 << (col / width),
                    )
                })
        };
        partial = partial.into_iter().flat_map(extend).collect();
    }
    partial.into_iter().map(|(cells, ..)| cells).collect()
}

/// The grids, up to relabelling, that the class's symmetry keeps.
fn kept_grids(
    class: &ConjugacyClass,
    templates: &[Cells],
    cancel: &Cancel,
) -> Result<u64, Cancelled> {
    let pieces = pieces(&class.symmetry, templates, cancel)?;
    let on_pivot = pieces.iter().filter(|piece| piece.cells >> class.pivot & 1 == 1);
    let mut unseen: FxHashMap<Cells, u64> =
        on_pivot.clone().map(|piece| (piece.cells, piece.ways)).collect();
    let mut covers = Covers::new(class.symmetry.all_cells(), cancel);
    let mut total = 0;
    for piece in on_pivot {
        // One piece covers the pivot. Those that are alike under symmetry have as many completions.
        let (mut alike, mut frontier) = (0, vec![piece.cells]);
        while let Some(cells) = frontier.pop() {
            if let Some(ways) = unseen.remove(&cells) {
                cancel.check()?;
                alike += ways;
                let images = class.commuting.iter().map(|symmetry| symmetry.image(cells));
                frontier.extend(images.filter(|image| unseen.contains_key(image)));
            }
        }
        if alike > 0 {
            total += alike * covers.completions(piece.cells, &pieces)?;
        }
    }
    Ok(total)
}

/// The cells of each orbit of templates that does not overlap itself, sorted by their first cell.
fn pieces(
    symmetry: &CellMap,
    templates: &[Cells],
    cancel: &Cancel,
) -> Result<Vec<Piece>, Cancelled> {
    let mut orbits = Vec::new();
    for templates in templates.chunks(TEMPLATES_BETWEEN_POLLS) {
        cancel.check()?;
        for &template in templates {
            let (mut cells, mut next) = (template, symmetry.image(template));
            while cells & next == 0 {
                cells |= next;
                next = symmetry.image(next);
            }
            // Of the templates in an orbit, the one with its first cell reports it.
            if next == template && cells.trailing_zeros() == template.trailing_zeros() {
                orbits.push(cells);
            }
        }
    }
    orbits.sort_unstable_by_key(|&cells| (cells.trailing_zeros(), cells));
    let piece = |same: &[Cells]| Piece { cells: same[0], ways: same.len() as u64 };
    Ok(orbits.chunk_by(PartialEq::eq).map(piece).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_has_46656_templates() {
        assert_eq!(templates(3, 3).len(), 46_656);
    }

    #[test]
    fn the_classes_hold_every_symmetry() {
        let classes = conjugacy_classes(3, 3, &Cancel::never()).unwrap();
        assert_eq!(classes.len(), 275);
        assert_eq!(classes.iter().map(|class| class.size).sum::<u128>(), 3_359_232);
    }

    #[test]
    #[ignore = "the whole count of essentially different 9x9 grids, a symmetry at a time"]
    fn only_26_classes_besides_the_identity_keep_a_9x9_grid() {
        let (templates, cancel) = (templates(3, 3), Cancel::never());
        let classes = conjugacy_classes(3, 3, &cancel).unwrap();
        let kept: Vec<u64> = (classes.iter().filter(|class| !class.symmetry.is_identity()))
            .map(|class| kept_grids(class, &templates, &cancel).unwrap())
            .filter(|&grids| grids > 0)
            .collect();
        assert_eq!(kept.len(), 26);
        assert_eq!(kept.iter().sum::<u64>(), 794_600_772);
    }
}
