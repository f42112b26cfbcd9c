//! The rules of each variant in the book, in words and in diagrams.

use std::collections::HashSet;
use std::rc::Rc;

use ninefold::figure::Figure;
use ninefold::{Boxes, Digit, House, Layout, Puzzle, RuleKind, Solver};

use super::metrics::BoardNeeds;
use super::pagination::Numbered;
use super::text::TextPages;
use super::writer::BookWriter;
use crate::board::{BoardView, Emphasis, Symbols, cells_across, cells_down, constraint_kinds};
use crate::canvas::{Align, Canvas};
use crate::color::Color;
use crate::path::{Rect, point};
use crate::{Look, PrintError};

const DIAGRAMS_IN_A_ROW: usize = 3;
/// The space between two diagrams, as a share of the line.
const DIAGRAM_GAP: f32 = 0.05;
/// The lines of text, with a heading, that must fit on the same page as the first diagrams.
const LINES_WITH_DIAGRAMS: f32 = 11.0;
/// The side of a cell in an example, in ordinary and in large print.
const EXAMPLE_CELL: f32 = 30.0;
const LARGE_EXAMPLE_CELL: f32 = 44.0;
/// The tint of a house, and a darker one that shows among shaded windows.
const HOUSE_TINT: Color = Color::gray(0xd8);
const DARK_HOUSE_TINT: Color = Color::gray(0xbb);

impl BookWriter<'_> {
    /// The pages that follow those so far.
    pub fn rules(&mut self) -> Result<Vec<Canvas>, PrintError> {
        let wording = self.wording;
        let mut pages = self.begin_text(wording.get("how-to-play"))?;

        // The first puzzle with each set of houses, and the first with each kind of constraint.
        let (mut shapes, mut texts) = (Vec::new(), HashSet::new());
        let mut kinds: Vec<(RuleKind, &Layout)> = Vec::new();
        let is_alike = |(one, needs): &Numbered, (next, next_needs): &Numbered| {
            one.puzzle.layout() == next.puzzle.layout() && std::ptr::eq(*needs, *next_needs)
        };
        for alike in self.pagination.entries.chunk_by(is_alike) {
            let (layout, needs) = (alike[0].0.puzzle.layout(), alike[0].1);
            let text = self.house_rules(layout, needs);
            if texts.insert(text.clone()) {
                shapes.push((layout, needs, text));
            }
            for kind in constraint_kinds(layout) {
                if kinds.iter().all(|&(known, _)| known != kind) {
                    kinds.push((kind, layout));
                }
            }
        }
        kinds.sort_by_key(|&(kind, _)| RuleKind::all().position(|other| other == kind));

        for &(layout, needs, ref text) in &shapes {
            if shapes.len() > 1 {
                let (_, diagram) = self.diagram_size(pages.room.width(), needs);
                self.make_room(&mut pages, LINES_WITH_DIAGRAMS * self.metrics.text + diagram);
                let (name, size) = (wording.variant(&shape_kinds(layout), layout), needs.size);
                self.subheading(&mut pages, &format!("{name} {size}{}{size}", self.times()))?;
            }
            self.prose(&mut pages, text)?;
            self.diagrams(&mut pages, layout, needs)?;
        }
        for &(kind, layout) in &kinds {
            self.constraint_rule(&mut pages, kind, layout)?;
        }
        let promise = if kinds.is_empty() { "no-arithmetic" } else { "one-solution" };
        self.prose(&mut pages, wording.get(promise))?;
        self.prose(&mut pages, wording.get("advice"))?;
        Ok(pages.finish())
    }

    pub fn times(&self) -> &'static str {
        self.setter.either("×", "x")
    }

    /// What the houses of `layout` must hold.
    fn house_rules(&self, layout: &Layout, needs: &BoardNeeds) -> String {
        let size = needs.size;
        let name =
            |nth: usize| Digit::new(nth as u8).and_then(|d| needs.symbols.name(d)).unwrap_or("");
        let key = match needs.look {
            _ if !self.design.pictures.is_empty() => "symbols.pictures",
            Look::Shapes => "symbols.shapes",
            Look::Colors => "symbols.colors",
            Look::Letters => "symbols.letters",
            _ if needs.lists_symbols => "symbols.listed",
            _ if size <= 9 => "symbols.digits",
            Look::Numbers => "symbols.numbers",
            _ if size == 10 => "symbols.ten",
            _ => "symbols.digits-and-letters",
        };
        let symbols =
            self.wording.fill(key, &[("n", &size), ("first", &name(1)), ("last", &name(size))]);
        let (key, height, width) = match *layout.boxes() {
            Boxes::Rectangles { height, width } => ("fill-boxes", height, width),
            Boxes::Grids(_) => ("fill-boxes", 3, 3),
            _ => ("fill-lines", 0, 0),
        };
        let shape = format!("{height}{}{width}", self.times());
        let mut sentences = vec![self.wording.fill(key, &[("symbols", &symbols), ("box", &shape)])];
        sentences.extend(shape_kinds(layout).iter().map(|&it| self.wording.rule_of(it).into()));
        // Rows make sense only once the grids have been introduced.
        if layout.is_overlapping() {
            sentences.reverse();
        }
        sentences.join(" ")
    }

    /// The title, the sentence and examples of `kind`, which `layout` has.
    fn constraint_rule(
        &mut self,
        pages: &mut TextPages,
        kind: RuleKind,
        layout: &Layout,
    ) -> Result<(), PrintError> {
        let (text, width) = (self.metrics.text, pages.room.width());
        let words = match kind.has_clues() {
            true => self.wording.rule_of(kind).into(),
            false => format!("{} {}", self.wording.rule_of(kind), self.wording.get("ruled-out")),
        };
        let mut solver = Solver::new().with_cancel(self.cancel.clone());
        let fill = |alone: &Layout| solver.first_solution(&Puzzle::empty(alone.clone())).ok()?;
        let examples = Figure::examples(layout, kind, self.inks, fill);
        let rows = self.example_rows(examples, width);
        let height_of = |row: &[BoardView]| {
            row.iter().map(|view| view.bounds().height()).fold(0.0, f32::max) + 1.3 * text
        };
        let lines = self.setter.paragraph(&words, text, width)?;
        let first_row = rows.first().map_or(0.0, |row| height_of(row));
        self.make_room(pages, 2.7 * text + lines.height() + first_row);
        self.subheading(pages, self.wording.title_of(kind))?;
        self.prose(pages, &words)?;
        for row in rows {
            let corner = self.advance(pages, height_of(&row));
            for view in row {
                let view = BoardView { corner: view.corner + corner, ..view };
                view.paint(&mut pages.canvas, &mut self.setter)?;
            }
        }
        Ok(())
    }

    /// The examples side by side, in rows of `width` whose top left corners are the origin.
    fn example_rows(&self, examples: Vec<Figure>, width: f32) -> Vec<Vec<BoardView>> {
        let (metrics, border) = (&self.metrics, BoardView::THICKEST_BORDER);
        let usual = if metrics.is_large { LARGE_EXAMPLE_CELL } else { EXAMPLE_CELL };
        let tallest = 0.8 * metrics.body(0).height();
        let (mut rows, mut left): (Vec<Vec<BoardView>>, f32) = (Vec::new(), f32::INFINITY);
        for example in examples {
            let (across, down) = (cells_across(&example), cells_down(&example));
            let legible = example.smallest_type().map_or(0.0, |size| 1.01 * metrics.least / size);
            let pitch = usual.max(legible).min((width - border) / across).min(tallest / down);
            let size = point(across * pitch + border, down * pitch + border);
            if left + size.x > width {
                rows.push(Vec::new());
                left = 0.0;
            }
            let mut view = self.view(Rc::new(example), Rect::new(point(left, 0.0), size.x, size.y));
            view.least_type = metrics.least_clue;
            rows.last_mut().into_iter().for_each(|row| row.push(view.clone()));
            left += size.x + 2.0 * metrics.text;
        }
        rows
    }

    /// How many diagrams stand in a row of `width` with their digits legible, and the side of each.
    fn diagram_size(&self, width: f32, needs: &BoardNeeds) -> (usize, f32) {
        let (least, gap) = (self.metrics.least, DIAGRAM_GAP * width);
        let is_legible = |side: f32| {
            needs.symbols.size_in((side - BoardView::THICKEST_BORDER) / needs.rows as f32, least)
                >= least
        };
        let widest = width.min(self.metrics.body(0).height() - 5.0 * self.metrics.text);
        let side_of = |count: usize| ((width + gap) / count as f32 - gap).min(widest);
        if let Some(count) = (2..=DIAGRAMS_IN_A_ROW).rfind(|&count| is_legible(side_of(count))) {
            return (count, side_of(count));
        }
        // One to a row, it takes no more of the page than it must.
        let mut sides = (50_u8..100).map(|percent| widest * f32::from(percent) / 100.0);
        (1, sides.find(|&side| is_legible(side)).unwrap_or(widest))
    }

    /// An empty board for each kind of house, with one such house picked out.
    fn diagrams(
        &mut self,
        pages: &mut TextPages,
        layout: &Layout,
        needs: &BoardNeeds,
    ) -> Result<(), PrintError> {
        let (small, width, samples) =
            (self.metrics.small, pages.room.width(), sample_houses(layout));
        let figure = Rc::new(Figure::of_houses(layout, self.inks));
        let ((count, side), gap) = (self.diagram_size(width, needs), DIAGRAM_GAP * width);
        // Four make two rows of two, not three and a stray.
        for row in samples.chunks(if samples.len() == 4 { count.min(2) } else { count }) {
            let top = self.advance(pages, side + 2.0 * small + self.metrics.text);
            let indent = (width + gap - row.len() as f32 * (side + gap)) / 2.0;
            for (nth, &house) in row.iter().enumerate() {
                let corner =
                    top + point(indent + nth as f32 * (side + gap), 0.5 * self.metrics.text);
                let view = self.view(Rc::clone(&figure), Rect::new(corner, side, side));
                self.diagram(&mut pages.canvas, &view, layout, house, needs)?;
                let caption = self.setter.regular(self.wording.get(caption_key(house)))?;
                let below = point(corner.x + side / 2.0, view.bounds().bottom + 1.5 * small);
                pages.canvas.text(&caption, below, Align::Centre, small, Color::QUIET);
            }
        }
        Ok(())
    }

    fn diagram(
        &mut self,
        canvas: &mut Canvas,
        view: &BoardView,
        layout: &Layout,
        house: House,
        needs: &BoardNeeds,
    ) -> Result<(), PrintError> {
        let (cells, least) = (layout.cells_of(house), self.metrics.least);
        let tint = if layout.has_windows() { DARK_HOUSE_TINT } else { HOUSE_TINT };
        view.paint_tinted(canvas, &mut self.setter, &cells, tint)?;
        let size = needs.symbols.size_in(view.pitch, least);
        if size >= least {
            for (&cell, digit) in cells.iter().zip(shuffled_digits(needs.size, house)) {
                let emphasis = Emphasis::Bold(Color::BLACK);
                needs.symbols.draw(canvas, digit, view.centre(cell), [view.pitch, size], emphasis);
            }
        }
        Ok(())
    }
}

/// The kinds of rule that change the houses of `layout`.
fn shape_kinds(layout: &Layout) -> Vec<RuleKind> {
    let (mut kinds, constraints) = (layout.kinds(), constraint_kinds(layout));
    kinds.retain(|kind| !constraints.contains(kind));
    kinds
}

/// The digits in an order that differs from house to house, so that no order seems to matter.
fn shuffled_digits(size: usize, house: House) -> Vec<Digit> {
    /// Multiples of this scatter evenly: it is 2^32 over the golden ratio.
    const SCATTER: u32 = 0x9e37_79b9;
    let offset: u32 = house.to_string().bytes().map(u32::from).sum();
    let mut digits: Vec<Digit> = Symbols::digits(size).collect();
    digits.sort_by_key(|digit| (u32::from(digit.get()) + offset).wrapping_mul(SCATTER));
    digits
}

fn caption_key(house: House) -> &'static str {
    match house {
        House::Row(_) | House::GridRow(_) => "house.row",
        House::Column(_) | House::GridColumn(_) => "house.column",
        House::Box(_) | House::GridBox(_) => "house.box",
        House::Window(_) => "house.window",
        House::MainDiagonal | House::AntiDiagonal => "house.diagonal",
        _ => "house.region",
    }
}

/// One house of each kind that the layout has, away from the edge where there is a choice.
fn sample_houses(layout: &Layout) -> Vec<House> {
    let houses: Vec<House> = layout.houses().collect();
    let kinds = houses.chunk_by(|&one, &next| caption_key(one) == caption_key(next));
    kinds.map(|alike| alike[(alike.len() - 1) / 2]).collect()
}
