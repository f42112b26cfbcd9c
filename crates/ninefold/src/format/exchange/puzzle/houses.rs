//! The plainest layout that says what a site's regions and extra houses say.

use super::draft::{Draft, clue, is};
use crate::board::{Cell, Constraint, House, Layout, LayoutError};

/// Gives `draft` the boxes that `regions` amount to. Where they are no proper boxes, the board has
/// none, and each region only forbids repeats.
pub(super) fn set_regions(
    draft: &mut Draft,
    mut regions: Vec<Vec<Cell>>,
) -> Result<(), LayoutError> {
    let size = draft.board.size();
    for cells in &mut regions {
        cells.sort_unstable();
        cells.dedup();
    }
    let is_in_one_line = |cells: &[Cell]| {
        cells.iter().all(|cell| cell.row() == cells[0].row())
            || cells.iter().all(|cell| cell.col() == cells[0].col())
    };
    let says_nothing = |cells: &Vec<Cell>| is_in_one_line(cells) || cells.len() == size * size;
    if !regions.iter().all(says_nothing)
        && let Some(board) = boxes(&regions, size)
    {
        draft.board = board;
        return Ok(());
    }
    draft.board = Layout::latin(size)?;
    for cells in regions.iter().filter(|cells| !says_nothing(cells)) {
        if cells.len() > size {
            draft.leave_out("region with more cells than digits", cells[0]);
        } else {
            draft.clues.push(clue("extra-region", cells));
        }
    }
    Ok(())
}

/// The board whose boxes or jigsaw regions are exactly `regions`, which are sorted.
fn boxes(regions: &[Vec<Cell>], size: usize) -> Option<Layout> {
    if regions.len() != size || regions.iter().any(|cells| cells.len() != size) {
        return None;
    }
    let mut labels = vec![' '; size * size];
    for (label, cells) in ('一'..).zip(regions) {
        cells.iter().for_each(|cell| labels[cell.row() * size + cell.col()] = label);
    }
    if labels.contains(&' ') {
        return None;
    }
    let width = labels[..size].iter().take_while(|&&label| label == labels[0]).count();
    if size.is_multiple_of(width) {
        let height = size / width;
        let corner =
            |index: usize| index / size / height * height * size + index % size / width * width;
        if (0..labels.len()).all(|index| labels[index] == labels[corner(index)]) {
            return Layout::with_boxes(height, width).ok();
        }
    }
    Layout::jigsaw(&labels.into_iter().collect::<String>()).ok()
}

/// The long diagonal from the top left, or from the top right.
pub(super) fn diagonal(size: usize, is_from_left: bool) -> Constraint {
    let cell = |row| Cell::new(row as u8, if is_from_left { row } else { size - 1 - row } as u8);
    clue("single-diagonal", &(0..size).map(cell).collect::<Vec<_>>())
}

/// The windows of a windoku, as extra regions.
pub(super) fn windows(layout: &Layout) -> Vec<Constraint> {
    let windows = layout.houses().filter(|house| matches!(house, House::Window(_)));
    windows.map(|window| clue("extra-region", &layout.cells_of(window))).collect()
}

/// `board` with `clues`, where those that together are one rule of ours have become that rule.
pub(super) fn joined(mut board: Layout, mut clues: Vec<Constraint>) -> Result<Layout, LayoutError> {
    let count = |clues: &[Constraint], kind| clues.iter().filter(|it| is(it, kind)).count();
    if count(&clues, "single-diagonal") > 1 && !board.is_overlapping() {
        let both = [true, false].map(|is_from_left| diagonal(board.size(), is_from_left));
        if take_all(&mut clues, &both) {
            board = board.with_diagonals();
        }
    }
    if count(&clues, "extra-region") > 0
        && let Ok(windoku) = board.clone().with_windows()
    {
        let regions = clues.iter_mut().filter(|it| is(it, "extra-region"));
        regions.for_each(|region| region.cells.sort_unstable());
        if take_all(&mut clues, &windows(&windoku)) {
            board = windoku;
        }
    }
    if count(&clues, "non-double") > 0 && take_all(&mut clues, &halves_of_negative_kropki()) {
        clues.push(clue("negative-kropki", &[]));
    }
    board.with_constraints(clues)
}

/// The constraints of `layout` as f-puzzles has them. [`joined`] undoes this.
pub(super) fn parted(layout: &Layout) -> Vec<Constraint> {
    let mut clues = windows(layout);
    if layout.has_diagonals() {
        clues.extend([true, false].map(|is_from_left| diagonal(layout.size(), is_from_left)));
    }
    for constraint in layout.constraints() {
        if is(constraint, "negative-kropki") {
            clues.extend(halves_of_negative_kropki());
        } else {
            clues.push(constraint.clone());
        }
    }
    clues
}

fn halves_of_negative_kropki() -> [Constraint; 2] {
    ["non-consecutive", "non-double"].map(|kind| clue(kind, &[]))
}

/// Removes `parts` from `clues`, if all of them are there.
fn take_all(clues: &mut Vec<Constraint>, parts: &[Constraint]) -> bool {
    let has_all = parts.iter().all(|part| clues.contains(part));
    if has_all {
        clues.retain(|clue| !parts.contains(clue));
    }
    has_all
}
