//! The rules of each variant in the book, in words and in diagrams.

use std::collections::HashSet;
use std::rc::Rc;

use ninefold::figure::{Figure, Inks};
use ninefold::{Boxes, Digit, House, Layout, RuleKind};

use super::metrics::BoardNeeds;
use super::wording;
use super::writer::BookWriter;
use crate::board::{BoardView, Emphasis, Symbols, cells_across, cells_down, constraint_kinds};
use crate::canvas::{Align, Canvas};
use crate::color::Color;
use crate::path::{Point, Rect, point};
use crate::{Look, PrintError};

const DIAGRAMS_IN_A_ROW: usize = 3;
/// The lines of text, with a heading, that must fit on the same page as the first diagrams.
const LINES_WITH_DIAGRAMS: f32 = 11.0;
/// The side of a cell in an example, as a multiple of the smallest size of type.
const EXAMPLE_CELL: f32 = 4.0;
/// Darker than a shaded window, yet light enough for any symbol.
const HOUSE_TINT: Color = Color::gray(0xbb);

/// Pages that fill from the top, one block after another.
struct RulePages {
    done: Vec<Canvas>,
    canvas: Canvas,
    /// What is left of the current page.
    room: Rect,
}

impl BookWriter<'_> {
    /// The pages that follow those already in the plan.
    pub fn rules(&mut self) -> Result<Vec<Canvas>, PrintError> {
        let first = self.plan.pages.len();
        let (canvas, room) = (self.blank_page(first).canvas, self.column(first));
        let mut pages = RulePages { done: Vec::new(), canvas, room };
        pages.room.top = self.page_heading(&mut pages.canvas, first, wording::RULES)?;

        // The first puzzle with each set of houses, and the first with each kind of constraint.
        let (mut shapes, mut texts) = (Vec::new(), HashSet::new());
        let mut kinds: Vec<(RuleKind, &Layout)> = Vec::new();
        for &(entry, needs) in &self.plan.entries {
            let layout = entry.puzzle.layout();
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
                let diagram = pages.room.width() / DIAGRAMS_IN_A_ROW as f32;
                self.make_room(&mut pages, LINES_WITH_DIAGRAMS * self.metrics.text + diagram);
                let (name, size) = (wording::variant(&shape_kinds(layout), layout), layout.size());
                self.subheading(&mut pages, &format!("{name} {size}{}{size}", self.times()))?;
            }
            self.prose(&mut pages, text)?;
            self.diagrams(&mut pages, layout, needs)?;
        }
        for &(kind, layout) in &kinds {
            self.constraint_rule(&mut pages, kind, layout)?;
        }
        let promise = if kinds.is_empty() { wording::NO_ARITHMETIC } else { wording::ONE_SOLUTION };
        self.prose(&mut pages, promise)?;
        self.prose(&mut pages, wording::ADVICE)?;
        pages.done.push(pages.canvas);
        Ok(pages.done)
    }

    fn times(&self) -> &'static str {
        self.setter.either("×", "x")
    }

    /// What the houses of `layout` must hold.
    fn house_rules(&self, layout: &Layout, needs: &BoardNeeds) -> String {
        let size = layout.digit_count();
        let name =
            |nth: usize| Digit::new(nth as u8).and_then(|d| needs.symbols.name(d)).unwrap_or("");
        let (first, last) = (name(1), name(size));
        let symbols = match self.design.look {
            Look::Shapes => format!("the {size} shapes under the puzzle"),
            Look::Colors => format!("the {size} colours under the puzzle"),
            Look::Letters => format!("the letters A to {last}"),
            _ if needs.has_key => format!("the {size} symbols under the puzzle"),
            _ if size <= 9 => format!("the digits {first} to {last}"),
            Look::Numbers => format!("the numbers 1 to {last}"),
            _ if size == 10 => "the symbols 1 to 9 and A".into(),
            _ => format!("the symbols 1 to 9 and A to {last}"),
        };
        let groups = match layout.boxes() {
            Boxes::Rectangles { height, width } => {
                format!("every row, every column and every {height}{}{width} box", self.times())
            }
            _ => "every row and every column".into(),
        };
        let mut text =
            format!("Fill the empty cells so that {groups} holds each of {symbols} exactly once.");
        for kind in shape_kinds(layout) {
            text = text + " " + kind.sentence();
        }
        text
    }

    /// The title, the sentence and an example of `kind`, which `layout` has, all on one page.
    fn constraint_rule(
        &mut self,
        pages: &mut RulePages,
        kind: RuleKind,
        layout: &Layout,
    ) -> Result<(), PrintError> {
        let (text, width) = (self.metrics.text, pages.room.width());
        let words = match kind.has_clues() {
            true => kind.sentence().into(),
            false => format!("{} {}", kind.sentence(), wording::RULED_OUT),
        };
        let example = Figure::example(layout, kind).map(Rc::new);
        let height = example.as_ref().map_or(0.0, |example| {
            let pitch = (EXAMPLE_CELL * self.metrics.least).min(width / cells_across(example));
            (pitch * cells_down(example) + BoardView::THICKEST_BORDER).min(width)
        });
        let lines = self.setter.paragraph(&words, text, width)?;
        self.make_room(pages, 4.0 * text + lines.height() + height);
        self.subheading(pages, kind.title())?;
        self.prose(pages, &words)?;
        if let Some(example) = example {
            let room = Rect::new(self.advance(pages, height + 1.3 * text), width, height);
            BoardView::within(example, room).paint(&mut pages.canvas, &mut self.setter)?;
        }
        Ok(())
    }

    fn subheading(&mut self, pages: &mut RulePages, words: &str) -> Result<(), PrintError> {
        let text = self.metrics.text;
        let at = self.advance(pages, 1.7 * text) + point(0.0, 1.1 * text);
        let words = self.setter.bold(words)?;
        let size = (1.15 * text).min(pages.room.width() / words.width);
        pages.canvas.text(&words, at, Align::Left, size, Color::BLACK);
        Ok(())
    }

    fn prose(&mut self, pages: &mut RulePages, words: &str) -> Result<(), PrintError> {
        let lines = self.setter.paragraph(words, self.metrics.text, pages.room.width())?;
        let top = self.advance(pages, lines.height());
        pages.room.top =
            pages.canvas.paragraph(&lines, top, Align::Left, Color::BLACK) + 0.7 * lines.size;
        Ok(())
    }

    /// An empty board for each kind of house, with one such house picked out.
    fn diagrams(
        &mut self,
        pages: &mut RulePages,
        layout: &Layout,
        needs: &BoardNeeds,
    ) -> Result<(), PrintError> {
        let (small, samples) = (self.metrics.small, sample_houses(layout));
        let figure = Rc::new(Figure::of_houses(layout, Inks::Color));
        let gap = 0.05 * pages.room.width();
        let side = (pages.room.width() + gap) / DIAGRAMS_IN_A_ROW as f32 - gap;
        // Four make two rows of two, not three and a stray.
        for row in samples.chunks(if samples.len() == 4 { 2 } else { DIAGRAMS_IN_A_ROW }) {
            let top = self.advance(pages, side + 2.4 * small + self.metrics.text);
            let indent = (DIAGRAMS_IN_A_ROW - row.len()) as f32 * (side + gap) / 2.0;
            for (nth, &house) in row.iter().enumerate() {
                let corner =
                    top + point(indent + nth as f32 * (side + gap), 0.5 * self.metrics.text);
                let view = BoardView::within(Rc::clone(&figure), Rect::new(corner, side, side));
                self.diagram(&mut pages.canvas, &view, layout, house, needs)?;
                let caption = self.setter.regular(&format!("A {}", noun(house)))?;
                let below = corner + point(side / 2.0, side + 1.4 * small);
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
        view.paint_tinted(canvas, &mut self.setter, &cells, HOUSE_TINT)?;
        let size = needs.symbols.size_in(view.pitch, least);
        if size >= least {
            for (&cell, digit) in cells.iter().zip(shuffled_digits(needs.size, house)) {
                let emphasis = Emphasis::Bold(Color::BLACK);
                needs.symbols.draw(canvas, digit, view.centre(cell), [view.pitch, size], emphasis);
            }
        }
        Ok(())
    }

    fn make_room(&self, pages: &mut RulePages, height: f32) {
        if height > pages.room.height() {
            let next = self.plan.pages.len() + pages.done.len() + 1;
            pages.done.push(std::mem::replace(&mut pages.canvas, self.blank_page(next).canvas));
            pages.room = self.column(next);
        }
    }

    /// Takes `height` from this page or the next, and returns its top left corner.
    fn advance(&self, pages: &mut RulePages, height: f32) -> Point {
        self.make_room(pages, height);
        pages.room.top += height;
        point(pages.room.left, pages.room.top - height)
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

/// The last word of a house's name, such as `row` or `diagonal`.
fn noun(house: House) -> String {
    let name = house.to_string();
    let mut words = name.split(|c: char| !c.is_alphabetic());
    words.rfind(|word| !word.is_empty()).unwrap_or_default().into()
}

/// One house of each kind that the layout has, away from the edge where there is a choice.
fn sample_houses(layout: &Layout) -> Vec<House> {
    let houses: Vec<House> = layout.houses().collect();
    let kinds = houses.chunk_by(|&one, &next| noun(one) == noun(next));
    kinds.map(|alike| alike[(alike.len() - 1) / 2]).collect()
}
