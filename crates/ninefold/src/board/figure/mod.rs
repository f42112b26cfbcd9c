//! The picture of a layout, which paper and screen both paint.
//!
//! A [`Figure`] holds all that a board shows before any digit is written in it. Its elements are
//! plain lines, polygons, circles and text, so a painter need not know any rule.
//!
//! The unit of length is the side of a cell. The origin is the top left corner of the board, and
//! `y` grows downwards.
//!
//! ```
//! use ninefold::figure::{Figure, Layer};
//! use ninefold::{Cell, Layout};
//!
//! let figure = Figure::new(&Layout::classic().with_diagonals());
//! assert_eq!(figure.elements(Layer::Under).count(), 1);
//! assert_eq!(figure.description(Cell::new(0, 0)), "on the main diagonal");
//! ```

mod element;
mod example;
mod houses;
mod json;
mod outline;
mod point;
mod sketch;
mod swatch;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use element::{Anchor, Element, Form, Ink, Inks, Layer, Pen};
pub use outline::outline;
pub use point::Point;
pub(super) use sketch::{Frame, LineLook, Sketch};

use super::{Cell, Layout};

/// The picture of a layout.
///
/// In JSON it has a `version`, its `rows`, `columns` and `margin`, the `palette` of the inks that it
/// uses, its `elements` from back to front, and `cells`: by index in reading order, each
/// `description` and each room for `notes` that is less than the whole cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// The layout's size, by which cells are numbered.
    size: usize,
    rows: usize,
    columns: usize,
    margin: f32,
    elements: Vec<Element>,
    descriptions: BTreeMap<Cell, String>,
    note_rooms: BTreeMap<Cell, [Point; 2]>,
}

impl Figure {
    /// The picture of `layout`.
    pub fn new(layout: &Layout) -> Self {
        Self::with_inks(layout, Inks::Color)
    }

    /// The picture of `layout`, in colour or without.
    pub fn with_inks(layout: &Layout, inks: Inks) -> Self {
        let houses = Self::of_houses(layout, inks);
        if crate::first_load::IS_FIRST_LOAD {
            return houses;
        }
        Sketch::new(houses, layout, inks).finish()
    }

    /// The picture of the houses of `layout`, without its constraints.
    pub fn of_houses(layout: &Layout, inks: Inks) -> Self {
        let mut figure = Self::of_grid(layout);
        houses::draw_extra_houses(&mut figure, layout, inks);
        figure
    }

    /// The borders of the cells and boxes of `layout`.
    fn of_grid(layout: &Layout) -> Self {
        let cells = || layout.cells().filter(|&cell| layout.has_cell(cell));
        let rows = cells().map(|cell| cell.row() + 1).max().unwrap_or(0);
        let columns = cells().map(|cell| cell.col() + 1).max().unwrap_or(0);
        let mut figure = Self { size: layout.size(), ..Self::blank(rows, columns) };
        houses::draw_grid(&mut figure, layout);
        figure
    }

    fn blank(rows: usize, columns: usize) -> Self {
        Self {
            size: columns,
            rows,
            columns,
            margin: 0.0,
            elements: Vec::new(),
            descriptions: BTreeMap::new(),
            note_rooms: BTreeMap::new(),
        }
    }

    /// The height of the board. Overlapping grids may leave it less than the layout's size.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width of the board.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The room that outside clues take on every side of the board.
    pub fn margin(&self) -> f32 {
        self.margin
    }

    /// The elements of one layer, from back to front.
    pub fn elements(&self, layer: Layer) -> impl Iterator<Item = &Element> {
        self.elements.iter().filter(move |element| element.layer == layer)
    }

    /// Whether it has nothing to paint.
    pub fn is_blank(&self) -> bool {
        self.elements.is_empty()
    }

    /// The size of its smallest type, if it has any text.
    pub fn smallest_type(&self) -> Option<f32> {
        let sizes = self.elements.iter().filter_map(|element| match element.form {
            Form::Text { size, .. } => Some(size),
            _ => None,
        });
        sizes.reduce(f32::min)
    }

    /// What a screen reader says of `cell` besides its place and its digit. It may be empty.
    pub fn description(&self, cell: Cell) -> &str {
        self.descriptions.get(&cell).map_or("", String::as_str)
    }

    /// The part of `cell` in which notes stay clear of clues, such as a cage's total: its top left
    /// and bottom right corners, measured from the top left corner of the cell.
    pub fn note_room(&self, cell: Cell) -> [Point; 2] {
        let whole_cell = [Point::new(0.0, 0.0), Point::new(1.0, 1.0)];
        self.note_rooms.get(&cell).copied().unwrap_or(whole_cell)
    }

    /// Adds `element` in front of the others of its layer.
    fn add(&mut self, element: Element) {
        let place = self.elements.partition_point(|other| other.layer <= element.layer);
        self.elements.insert(place, element);
    }

    /// Adds `phrase` to what is said of each of `cells`.
    fn describe(&mut self, cells: &[Cell], phrase: &str) {
        for &cell in cells {
            let description = self.descriptions.entry(cell).or_default();
            if !description.is_empty() {
                description.push_str(", ");
            }
            description.push_str(phrase);
        }
    }
}
