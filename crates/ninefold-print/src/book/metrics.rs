//! Margins, sizes of type, and the room that boards take on a page. All lengths are points.

use std::sync::Arc;

use ninefold::RuleKind;

use super::design::Design;
use super::paper::{POINTS_PER_MILLIMETRE, Paper};
use super::press;
use super::tiling::Tiling;
use crate::board::{BoardView, Symbols};
use crate::path::{Point, Rect, point};
use crate::text::{TEXT_LEADING, TextRun, Typesetter};
use crate::{Look, PrintError};

/// The usual and the widest gutter, in millimetres.
const GUTTER: f32 = 6.35;
const WIDEST_GUTTER: f32 = 25.0;
/// The gutter of the thinnest book for print.
const LEAST_BOUND_GUTTER: f32 = 9.0;
const LARGE_PRINT: f32 = 16.0;
const SMALLEST_TYPE: f32 = 7.0;
/// Nobody can write in a smaller cell: it is a little over 4 mm.
const SMALLEST_CELL: f32 = 12.0;
/// Narrower paper, such as A5, takes smaller margins and type, and pocket paper smaller margins still.
const NARROW_PAPER: f32 = 500.0;
const POCKET_PAPER: f32 = 370.0;
/// Of the spare height of a page, this share goes above the boards, which then look centred.
const SPARE_ABOVE: f32 = 0.42;
/// The side of a swatch's cell, and the height of a line of a key, as multiples of the small type.
pub(super) const SWATCH_CELL: f32 = 1.7;
const KEY_LEADING: f32 = 1.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BoardKind {
    Puzzle,
    Answer,
}

/// What decides how much room a board takes.
pub(super) struct BoardNeeds {
    /// The number of digits.
    pub size: usize,
    /// The number of rows, which only overlapping grids have more of.
    pub rows: usize,
    /// The longer side in cells, with any outside clues.
    pub span: f32,
    /// The size in cells of the smallest number among its clues, such as a cage's total.
    pub smallest_type: Option<f32>,
    pub look: Look,
    pub symbols: Symbols,
    /// Whether the symbols are listed under the puzzle, since a solver could not guess one that is
    /// missing from the givens.
    pub lists_symbols: bool,
    pub has_title: bool,
    /// The kinds of clue that are named under the puzzle: whether each has a swatch, and its title.
    pub key: Vec<(RuleKind, bool, Arc<TextRun>)>,
    /// The rules that are stated under the puzzle; often none.
    pub rules: String,
    /// The height of that list, that key and those rules, at each tiling.
    pub feet: Vec<(Tiling, f32)>,
}

impl BoardNeeds {
    fn foot(&self, kind: BoardKind, tiling: Tiling) -> f32 {
        match (kind, self.feet.iter().find(|(other, _)| *other == tiling)) {
            (BoardKind::Puzzle, Some(&(_, foot))) => foot,
            _ => 0.0,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Metrics {
    pub page: Point,
    /// The outer, top and bottom margin.
    margin: f32,
    gutter: f32,
    /// The size of running text.
    pub text: f32,
    /// The size of running heads, page numbers and references.
    pub small: f32,
    /// No type is smaller, but for the numbers of clues.
    pub least: f32,
    /// The size below which those numbers are not printed, and the size that they should have.
    pub least_clue: f32,
    wanted_clue: f32,
    pub is_large: bool,
}

impl Metrics {
    /// A book for print gets the widest inside margin, until [`Self::with_inside_margin`] settles it.
    pub fn new(design: &Design) -> Result<Self, PrintError> {
        let widest = press::inside_margins().last().map_or(0.0, |(_, margin)| margin);
        Self::with_inside_margin(design, widest)
    }

    /// `inside` is the least inside margin if the book is for print.
    pub fn with_inside_margin(design: &Design, inside: f32) -> Result<Self, PrintError> {
        let is_bound = design.parts.title_page && !design.for_print;
        let gutter = design.gutter.unwrap_or(if is_bound { GUTTER } else { 0.0 });
        if !(0.0..=WIDEST_GUTTER).contains(&gutter) {
            return Err(PrintError::Gutter(WIDEST_GUTTER));
        }
        design.per_page.map(|count| Tiling::holding(BoardKind::Puzzle, count)).transpose()?;
        design
            .answers_per_page
            .map(|count| Tiling::holding(BoardKind::Answer, count))
            .transpose()?;
        let (width, height) = design.page().size();
        let (margin, text, small) = match width.min(height) {
            ..POCKET_PAPER => (28.0, 9.5, 7.5),
            ..NARROW_PAPER => (36.0, 10.0, 8.0),
            _ => (42.0, 11.5, 9.0),
        };
        let mut gutter = gutter * POINTS_PER_MILLIMETRE;
        if design.for_print {
            gutter = gutter.max(inside - margin).max(LEAST_BOUND_GUTTER);
        }
        let (least_clue, wanted_clue) = match (design.large_print, design.for_print) {
            (true, _) => (8.0, 11.0),
            (false, true) => (press::SMALLEST_TYPE, press::SMALLEST_TYPE),
            (false, false) => (4.0, 5.8),
        };
        let sized = |size: f32| if design.large_print { LARGE_PRINT } else { size };
        Ok(Self {
            page: point(width, height),
            margin,
            gutter,
            text: sized(text),
            small: sized(small),
            least: sized(SMALLEST_TYPE),
            least_clue,
            wanted_clue,
            is_large: design.large_print,
        })
    }

    /// All that is inside the margins. Page 0 is a right-hand page.
    pub fn area(&self, page: usize) -> Rect {
        let left = self.margin + if page.is_multiple_of(2) { self.gutter } else { 0.0 };
        let size = self.page - point(2.0 * self.margin + self.gutter, 2.0 * self.margin);
        Rect::new(point(left, self.margin), size.x, size.y)
    }

    /// The area between the running head and the page number.
    pub fn body(&self, page: usize) -> Rect {
        let area = self.area(page);
        Rect { top: self.head_rule() + 12.0, bottom: area.bottom - self.small - 10.0, ..area }
    }

    pub fn head_rule(&self) -> f32 {
        self.margin + 1.35 * self.text
    }

    /// The size of a board's number.
    pub fn label(&self, kind: BoardKind) -> f32 {
        if kind == BoardKind::Puzzle { self.text } else { self.small }
    }

    /// The height of a puzzle's own title, between its number and its board.
    pub fn title_height(&self) -> f32 {
        1.3 * self.small
    }

    /// The height that the list of symbols takes under a puzzle.
    pub fn list_height(&self) -> f32 {
        2.5 * self.text
    }

    /// The space between a puzzle, or its list of symbols, and its key or rules.
    pub fn above_rules(&self) -> f32 {
        0.4 * self.small
    }

    /// Where the line of each item of the key begins in a room of `width`, and the key's height.
    pub fn key_places(&self, needs: &BoardNeeds, width: f32) -> (Vec<Point>, f32) {
        let (mut places, mut at) = (Vec::new(), Point::default());
        for (_, has_swatch, title) in &needs.key {
            let swatch = if *has_swatch { self.swatch_width() } else { 0.0 };
            let length = swatch + title.width * self.small;
            if at.x > 0.0 && at.x + length > width {
                at = point(0.0, at.y + KEY_LEADING * self.small);
            }
            places.push(at);
            at.x += length + 1.2 * self.small;
        }
        let height = places.last().map_or(0.0, |last| last.y + KEY_LEADING * self.small);
        (places, height)
    }

    /// The room that a swatch takes before its title. Its line ends in the middles of its cells.
    pub fn swatch_width(&self) -> f32 {
        2.6 * SWATCH_CELL * self.small
    }

    /// The height of all that stands under a puzzle, at each tiling.
    pub fn feet(
        &self,
        setter: &mut Typesetter,
        needs: &BoardNeeds,
    ) -> Result<Vec<(Tiling, f32)>, PrintError> {
        let list = if needs.lists_symbols { self.list_height() } else { 0.0 };
        let mut feet = Vec::new();
        for &tiling in Tiling::choices(BoardKind::Puzzle) {
            // More lines may leave a smaller board, under which the words take still more.
            let mut foot = list;
            loop {
                let width = self.side(BoardKind::Puzzle, tiling, foot + self.title_height());
                let width = width.max(SMALLEST_CELL);
                let lines = setter.paragraph(&needs.rules, self.small, width)?.lines.len();
                let words =
                    self.key_places(needs, width).1 + lines as f32 * TEXT_LEADING * self.small;
                let needed = list + if words > 0.0 { self.above_rules() + words } else { 0.0 };
                if needed <= foot {
                    break;
                }
                foot = needed;
            }
            feet.push((tiling, foot));
        }
        Ok(feet)
    }

    /// The square of each of the `boards` on a page, in reading order.
    pub fn places(
        &self,
        page: usize,
        kind: BoardKind,
        tiling: Tiling,
        boards: &[&BoardNeeds],
    ) -> Vec<Rect> {
        let title = boards.iter().map(|needs| self.title_of(kind, needs)).fold(0.0, f32::max);
        let (body, above, gap) = (self.body(page), self.label_height(kind) + title, self.gap(kind));
        let side = |needs: &BoardNeeds| self.side(kind, tiling, title + needs.foot(kind, tiling));
        let height = |needs: &BoardNeeds| above + side(needs) + needs.foot(kind, tiling);
        let widest = boards.iter().map(|needs| side(needs)).fold(0.0, f32::max);
        let tallest = boards.iter().map(|needs| height(needs)).fold(0.0, f32::max);
        // Spare room goes between the boards until it would break them apart, and then round them.
        let spread = |room: f32, each: f32, count: usize| {
            let spare = room - each * count as f32;
            let between = (spare / (count as f32 + 0.4)).max(gap);
            (between + each, spare - between * (count - 1) as f32)
        };
        let (columns, rows) = self.columns_and_rows(tiling);
        let (across, spare_across) = spread(body.width(), widest, columns);
        let (down, spare_down) = spread(body.height(), tallest, rows);
        let first =
            point(body.left + 0.5 * spare_across, body.top + SPARE_ABOVE * spare_down + above);
        let place = |(nth, needs): (usize, &&BoardNeeds)| {
            let (column, row) = ((nth % columns) as f32, (nth / columns) as f32);
            let corner = first + point(column * across + (widest - side(needs)) / 2.0, row * down);
            Rect::new(corner, side(needs), side(needs))
        };
        boards.iter().enumerate().map(place).collect()
    }

    /// Whether the cells are as large as a reader would like, and not merely legible.
    pub fn is_comfortable(&self, kind: BoardKind, tiling: Tiling, needs: &BoardNeeds) -> bool {
        let wanted = match (kind, self.is_large) {
            (BoardKind::Puzzle, true) => 30.0,
            (BoardKind::Puzzle, false) => 20.0,
            (BoardKind::Answer, true) => 22.0,
            (BoardKind::Answer, false) => 13.0,
        };
        self.pitch(kind, tiling, needs) >= wanted
            && self.is_legible(kind, tiling, needs)
            && self.clue_type(kind, tiling, needs) >= self.wanted_clue
    }

    /// Refuses a board that this design cannot print legibly at `per_page`, and says what would do.
    pub fn check_fit(
        &self,
        design: &Design,
        needs: &BoardNeeds,
        per_page: Option<usize>,
    ) -> Result<(), PrintError> {
        let per_page = if design.parts.puzzles { per_page } else { None };
        self.check_tiling(design, needs, BoardKind::Puzzle, per_page.unwrap_or(1))?;
        match design.answers_per_page {
            Some(count) if design.parts.answers => {
                self.check_tiling(design, needs, BoardKind::Answer, count)
            }
            _ => Ok(()),
        }
    }

    fn check_tiling(
        &self,
        design: &Design,
        needs: &BoardNeeds,
        kind: BoardKind,
        count: usize,
    ) -> Result<(), PrintError> {
        let tiling = Tiling::holding(kind, count)?;
        if self.is_legible(kind, tiling, needs) {
            return Ok(());
        }
        let fits_on = |&paper: &Paper| {
            let other = Self::new(&Design { paper, trim: None, ..design.clone() });
            other.is_ok_and(|other| other.is_legible(kind, tiling, needs))
        };
        let fewer = Tiling::choices(kind).iter().rfind(|&&it| self.is_legible(kind, it, needs));
        let mut advice = match (fewer, Paper::ALL.into_iter().find(fits_on)) {
            (Some(fewer), _) => format!("it fits at {} to a page", fewer.capacity()),
            (None, Some(paper)) => format!("it fits on {paper}"),
            (None, None) if self.is_large => format!("its digits cannot reach {LARGE_PRINT} pt"),
            (None, None) => "its cells would be too small to write in".into(),
        };
        if self.clue_type(kind, tiling, needs) < self.least_clue {
            let cause = format!("the numbers of its clues would be under {} pt", self.least_clue);
            advice =
                if advice.starts_with("it fits") { format!("{cause}; {advice}") } else { cause };
        }
        let large = if self.is_large { " in large print" } else { "" };
        let noun = if kind == BoardKind::Answer { " answers" } else { "" };
        let wanted = format!("for {count}{noun} to a page on {}{large}", design.page());
        Err(PrintError::DoesNotFit { size: needs.rows, wanted, advice })
    }

    fn is_legible(&self, kind: BoardKind, tiling: Tiling, needs: &BoardNeeds) -> bool {
        let pitch = self.pitch(kind, tiling, needs);
        // Nobody writes in an answer.
        (pitch >= SMALLEST_CELL || kind == BoardKind::Answer)
            && needs.symbols.size_in(pitch, self.least) >= self.least
            && self.clue_type(kind, tiling, needs) >= self.least_clue
    }

    /// The size of the smallest number among the clues. An answer can do without its clues.
    fn clue_type(&self, kind: BoardKind, tiling: Tiling, needs: &BoardNeeds) -> f32 {
        match (kind, needs.smallest_type) {
            (BoardKind::Puzzle, Some(size)) => size * self.pitch(kind, tiling, needs),
            _ => f32::INFINITY,
        }
    }

    /// The side of a cell, allowing for the thickest border.
    pub fn pitch(&self, kind: BoardKind, tiling: Tiling, needs: &BoardNeeds) -> f32 {
        let side = self.side(kind, tiling, self.title_of(kind, needs) + needs.foot(kind, tiling));
        let span = if kind == BoardKind::Puzzle { needs.span } else { needs.rows as f32 };
        (side - BoardView::THICKEST_BORDER) / span
    }

    /// The side of a board whose title and foot take so much height `besides`.
    fn side(&self, kind: BoardKind, tiling: Tiling, besides: f32) -> f32 {
        let (body, gap, (columns, rows)) =
            (self.body(0), self.gap(kind), self.columns_and_rows(tiling));
        let share = |room: f32, count: usize| (room + gap) / count as f32 - gap;
        let height = share(body.height(), rows) - self.label_height(kind) - besides;
        share(body.width(), columns).min(height)
    }

    fn columns_and_rows(&self, Tiling { short, long }: Tiling) -> (usize, usize) {
        if self.page.x > self.page.y { (long, short) } else { (short, long) }
    }

    fn title_of(&self, kind: BoardKind, needs: &BoardNeeds) -> f32 {
        if kind == BoardKind::Puzzle && needs.has_title { self.title_height() } else { 0.0 }
    }

    fn label_height(&self, kind: BoardKind) -> f32 {
        1.3 * self.label(kind)
    }

    fn gap(&self, kind: BoardKind) -> f32 {
        self.margin * if kind == BoardKind::Puzzle { 0.5 } else { 0.38 }
    }
}
