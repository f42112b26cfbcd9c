//! Small pictures that show one rule at work. No kind has code of its own here.

use super::{Element, Figure, Form, Ink, Layer, Pen, Point, outline};
use crate::board::{Cell, Constraint, Layout, Puzzle, RuleKind};

const DIGIT: f32 = 0.62;
const RULED_OUT_DIGIT: f32 = 0.4;
const STRIKE: Pen = Pen::Solid(0.025);

impl Figure {
    /// A part of the board that shows one of the `kind` of constraint at work, if `layout` has any.
    ///
    /// It has a digit in the middle, and strikes through those that it rules out in other cells.
    pub fn example(layout: &Layout, kind: RuleKind) -> Option<Self> {
        let constraint =
            layout.constraints().iter().find(|it| it.kind() == kind && it.cells.is_empty())?;
        let layout = layout.retaining(|other| other == constraint);
        let mut figure = Self::of_grid(&layout);
        let cells = figure.show_ruled_out(&layout, constraint);
        figure.crop(&cells);
        Some(figure)
    }

    /// Returns the cells that it has written in.
    fn show_ruled_out(&mut self, layout: &Layout, constraint: &Constraint) -> Vec<Cell> {
        let size = layout.size() as u8;
        let middle = Cell::new(size / 2, size / 2);
        // The digit that rules out the most, and of those the nearest to the middle one.
        let mut digits: Vec<u8> = (1..=size).collect();
        digits.sort_by_key(|digit| std::cmp::Reverse(digit.abs_diff(size.div_ceil(2))));
        let (digit, ruled_out) = (digits.into_iter())
            .map(|digit| (digit, ruled_out_by(layout, constraint, middle, digit)))
            .max_by_key(|(_, cells)| cells.iter().map(|(_, digits)| digits.len()).sum::<usize>())
            .unwrap_or_default();

        let mut cells: Vec<Cell> = ruled_out.iter().map(|&(cell, _)| cell).collect();
        self.add(Element::filled(Layer::Ground, Form::Polygons(outline(&cells, 0.0)), Ink::Shade));
        self.add(Element::text(digit, Point::centre_of(middle), DIGIT));
        for (cell, digits) in ruled_out {
            let step = 1.0 / (digits.len() as f32 + 0.5);
            let size = RULED_OUT_DIGIT.min(1.2 * step);
            for (nth, digit) in digits.iter().enumerate() {
                let from_middle = nth as f32 - (digits.len() - 1) as f32 / 2.0;
                let at = Point::centre_of(cell) + Point::new(from_middle * step, 0.0);
                let reach = Point::new(0.4, 0.5) * size;
                let strike = Form::Lines(vec![vec![at - reach, at + reach]]);
                self.add(Element::text(digit, at, size));
                self.add(Element::stroked(Layer::Over, strike, STRIKE, Ink::Text));
            }
        }
        cells.push(middle);
        cells
    }

    /// Keeps the smallest rectangle that holds `cells`. Only the grid may reach beyond it.
    fn crop(&mut self, cells: &[Cell]) {
        let ends = |place: fn(Cell) -> usize| {
            let places = || cells.iter().map(|&cell| place(cell));
            (places().min().unwrap_or(0), places().max().unwrap_or(0) + 1)
        };
        let ((top, bottom), (left, right)) = (ends(Cell::row), ends(Cell::col));
        (self.rows, self.columns) = (bottom - top, right - left);
        let (width, height) = (self.columns as f32, self.rows as f32);
        for element in &mut self.elements {
            for point in element.form.points_mut() {
                *point = *point - Point::new(left as f32, top as f32);
            }
            if let (Layer::Grid, Form::Lines(borders)) = (element.layer, &mut element.form) {
                borders.retain_mut(|border| {
                    let is_near = |[from, to]: [f32; 2], end: f32| to >= 0.0 && from <= end;
                    let [from, to] = [border[0], border[1]];
                    let inside =
                        |at: Point| Point::new(at.x.clamp(0.0, width), at.y.clamp(0.0, height));
                    *border = vec![inside(from), inside(to)];
                    is_near([from.x, to.x], width)
                        && is_near([from.y, to.y], height)
                        && border[0] != border[1]
                });
            }
        }
        self.descriptions.clear();
        self.note_rooms.clear();
    }
}

/// The digits of each other cell that break `constraint` together with `digit` in `cell`.
fn ruled_out_by(
    layout: &Layout,
    constraint: &Constraint,
    cell: Cell,
    digit: u8,
) -> Vec<(Cell, Vec<u8>)> {
    let mut board = Puzzle::empty(layout.clone());
    board.values_mut()[layout.index(cell)] = digit;
    let mut ruled_out = Vec::new();
    for other in layout.cells().filter(|&other| other != cell) {
        let breaks = |&value: &u8| {
            board.values_mut()[layout.index(other)] = value;
            !constraint.holds(&board)
        };
        let digits: Vec<u8> = (1..=layout.size() as u8).filter(breaks).collect();
        board.values_mut()[layout.index(other)] = 0;
        if !digits.is_empty() {
            ruled_out.push((other, digits));
        }
    }
    ruled_out
}
