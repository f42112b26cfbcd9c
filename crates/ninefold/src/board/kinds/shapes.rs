//! The rules that change the houses. [`Layout`] works out their cells.

use crate::board::kind::{Definition, Effect, ShapeRule};
use crate::board::{Boxes, Cell, Layout};

pub(super) static DIAGONAL: Definition = Definition {
    name: "diagonal",
    aliases: &["diagonals", "x"],
    title: "Diagonal",
    sentence: "Each of the two long diagonals holds every digit once.",
    effect: Effect::Shape(ShapeRule {
        is_in: Layout::has_diagonals,
        add: Some(|rules| rules.diagonal = true),
        lift: Some(|rules| rules.diagonal = false),
    }),
};

pub(super) static JIGSAW: Definition = Definition {
    name: "jigsaw",
    aliases: &["irregular"],
    title: "Jigsaw",
    sentence: "Each outlined region holds every digit once.",
    effect: Effect::Shape(ShapeRule {
        is_in: |layout| matches!(layout.boxes(), Boxes::Regions(_)),
        add: None,
        lift: Some(|rules| (rules.regions, rules.latin) = (None, true)),
    }),
};

pub(super) static WINDOKU: Definition = Definition {
    name: "windoku",
    aliases: &["hyper"],
    title: "Windoku",
    sentence: "Each shaded window holds every digit once.",
    effect: Effect::Shape(ShapeRule {
        is_in: Layout::has_windows,
        add: Some(|rules| rules.windoku = true),
        lift: Some(|rules| rules.windoku = false),
    }),
};

pub(super) static NO_BOXES: Definition = Definition {
    name: "no-boxes",
    aliases: &["latin", "latinsquare"],
    title: "Latin square",
    sentence: "There are no boxes: only the rows and columns hold every digit once.",
    effect: Effect::Shape(ShapeRule {
        is_in: |layout| *layout.boxes() == Boxes::None,
        add: Some(|rules| rules.latin = true),
        lift: None,
    }),
};

pub(super) static SAMURAI: Definition = Definition {
    name: "samurai",
    aliases: &["gattai5"],
    title: "Samurai",
    sentence: "Five grids overlap at their corners. Each is a Sudoku of its own.",
    effect: Effect::Shape(ShapeRule {
        is_in: is_samurai,
        add: Some(|rules| rules.grids = SAMURAI_CORNERS.iter().map(Cell::to_string).collect()),
        lift: None,
    }),
};

pub(super) static MULTI_GRID: Definition = Definition {
    name: "multi-grid",
    aliases: &["overlapping", "gattai"],
    title: "Multi-Grid",
    sentence: "The grids overlap. Each is a Sudoku of its own.",
    effect: Effect::Shape(ShapeRule {
        is_in: |layout| layout.is_overlapping() && !is_samurai(layout),
        add: None,
        lift: None,
    }),
};

const SAMURAI_CORNERS: [Cell; 5] =
    [Cell::new(0, 0), Cell::new(0, 12), Cell::new(6, 6), Cell::new(12, 0), Cell::new(12, 12)];

fn is_samurai(layout: &Layout) -> bool {
    matches!(layout.boxes(), Boxes::Grids(corners) if corners[..] == SAMURAI_CORNERS)
}
