//! Small pictures that show one rule at work. No kind has code of its own here.

use super::{Element, Figure, Form, Ink, Inks, Layer, Pen, Point, Sketch, outline};
use crate::board::constraint::Place;
use crate::board::{Cell, Constraint, Grid, Layout, Puzzle, RuleKind};

const DIGIT: f32 = 0.62;
const RULED_OUT_DIGIT: f32 = 0.4;
const STRIKE: Pen = Pen::Solid(0.025);
/// A clue of this many cells shows its rule best.
const BEST_LENGTH: usize = 4;

impl Figure {
    /// Parts of the board that show the `kind` of constraint at work: none if `layout` lacks it.
    ///
    /// For a kind with clues, each holds one of the layout's clues, with digits that keep it. There
    /// is one for each sign, such as a white and a black dot. `fill` gives any full grid of a layout.
    ///
    /// A rule for the whole board has a digit in the middle, and strikes through those that it rules
    /// out in other cells.
    pub fn examples(
        layout: &Layout,
        kind: RuleKind,
        inks: Inks,
        mut fill: impl FnMut(&Layout) -> Option<Grid>,
    ) -> Vec<Self> {
        let mut clues: Vec<&Constraint> =
            layout.constraints().iter().filter(|it| it.kind() == kind).collect();
        clues.sort_by_key(|clue| (clue.sign, awkwardness(clue)));
        clues.dedup_by_key(|clue| clue.sign);
        let example = |clue: &Constraint| {
            let alone = layout.retaining(|other| other == clue);
            let sketch = Sketch::new(Self::of_grid(&alone), &alone, inks);
            let mut figure = sketch.with_frames_of(layout).finish();
            let cells = match clue.place() {
                Place::Board => figure.show_ruled_out(&alone, clue),
                _ => figure.show_digits(clue, &fill(&alone)?),
            };
            figure.crop(&cells);
            Some(figure)
        };
        clues.into_iter().filter_map(example).collect()
    }

    /// Writes the digits of `grid` in the cells that `clue` bears on, and returns those cells.
    fn show_digits(&mut self, clue: &Constraint, grid: &Grid) -> Vec<Cell> {
        let layout = grid.layout();
        let mut cells = [&clue.cells[..], &clue.partners[..]].concat();
        if let (Place::Cell, [cell]) = (clue.place(), &clue.cells[..]) {
            let board = Puzzle::empty(layout.clone());
            let digits = 1..=layout.digit_count() as u8;
            for digit in digits.filter(|&digit| clue.holds(&with_digit(&board, *cell, digit))) {
                cells.extend(ruled_out_by(layout, clue, *cell, digit).iter().map(|it| it.0));
            }
        }
        cells.sort_unstable();
        cells.dedup();
        for &cell in &cells {
            let digit = grid.values()[layout.index(cell)];
            let size = if digit > 9 { 0.8 * DIGIT } else { DIGIT };
            self.add(Element::text(digit, Point::centre_of(cell), size));
        }
        cells
    }

    /// Returns the cells that it has written in.
    fn show_ruled_out(&mut self, layout: &Layout, constraint: &Constraint) -> Vec<Cell> {
        let size = layout.digit_count() as u8;
        // Overlapping grids may have a hole in the middle, so the first grid stands for them.
        let first = layout.cells().find(|&cell| layout.has_cell(cell)).unwrap_or(Cell::new(0, 0));
        let middle = Cell::new(first.row() as u8 + size / 2, first.col() as u8 + size / 2);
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

/// How poorly a clue would show its rule: by its length, its spread, and the lack of a number.
fn awkwardness(clue: &Constraint) -> usize {
    let cells = || clue.cells.iter().chain(&clue.partners).copied();
    let span = |line: fn(Cell) -> usize| {
        cells().map(line).max().unwrap_or(0) - cells().map(line).min().unwrap_or(0)
    };
    let lacks_a_number = clue.place() != Place::Edge && clue.value.is_none_or(|value| value == 0);
    let is_unusual_dot = clue.place() == Place::Edge && clue.value.is_some();
    2 * cells().count().abs_diff(BEST_LENGTH)
        + 2 * span(Cell::row)
        + span(Cell::col) / 2
        + 20 * usize::from(lacks_a_number || is_unusual_dot)
}

fn with_digit(board: &Puzzle, cell: Cell, digit: u8) -> Puzzle {
    let (mut board, index) = (board.clone(), board.layout().index(cell));
    board.values_mut()[index] = digit;
    board
}

/// The digits of each other cell that break `constraint` together with `digit` in `cell`.
fn ruled_out_by(
    layout: &Layout,
    constraint: &Constraint,
    cell: Cell,
    digit: u8,
) -> Vec<(Cell, Vec<u8>)> {
    let mut board = with_digit(&Puzzle::empty(layout.clone()), cell, digit);
    let mut ruled_out = Vec::new();
    for other in layout.cells().filter(|&other| other != cell && layout.has_cell(other)) {
        let breaks = |&value: &u8| {
            board.values_mut()[layout.index(other)] = value;
            !constraint.holds(&board)
        };
        let digits: Vec<u8> = (1..=layout.digit_count() as u8).filter(breaks).collect();
        board.values_mut()[layout.index(other)] = 0;
        if !digits.is_empty() {
            ruled_out.push((other, digits));
        }
    }
    ruled_out
}
