//! Margins, sizes of type, and how boards tile a page. All lengths are points.

use super::design::{Design, POINTS_PER_MILLIMETRE, Paper};
use crate::PrintError;
use crate::board::{BoardView, Symbols};
use crate::path::{Point, Rect, point};
use crate::text::{TEXT_LEADING, Typesetter};

/// With the margin this makes at least 3/4 in, which print on demand asks of up to 700 pages.
const GUTTER: f32 = 6.35;
const WIDEST_GUTTER: f32 = 25.0;
const LARGE_PRINT: f32 = 16.0;
const SMALLEST_TYPE: f32 = 7.0;
/// Nobody can write in a smaller cell: it is a little over 4 mm.
const SMALLEST_CELL: f32 = 12.0;
/// Narrower paper, such as A5, takes smaller margins and type.
const NARROW_PAPER: f32 = 500.0;
/// Of the spare height of a page, this share goes above the boards, which then look centred.
const SPARE_ABOVE: f32 = 0.42;

/// How many boards stand across a page, and how many down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tiling {
    columns: usize,
    rows: usize,
}

/// From the roomiest to the densest.
const TILINGS: [Tiling; 6] = [
    Tiling { columns: 1, rows: 1 },
    Tiling { columns: 1, rows: 2 },
    Tiling { columns: 2, rows: 2 },
    Tiling { columns: 2, rows: 3 },
    Tiling { columns: 3, rows: 3 },
    Tiling { columns: 3, rows: 4 },
];
/// Those that a design may ask for its puzzles, and those that it gets without asking.
const PUZZLE_TILINGS: &[Tiling] = TILINGS.split_at(4).0;
const USUAL_PUZZLE_TILINGS: &[Tiling] = TILINGS.split_at(3).0;

impl Tiling {
    pub fn capacity(self) -> usize {
        self.columns * self.rows
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum BoardKind {
    Puzzle,
    Answer,
}

/// What decides how much room a board takes.
pub(super) struct BoardNeeds {
    /// The number of digits.
    pub size: usize,
    /// The longer side in cells, with any outside clues.
    pub span: f32,
    pub symbols: Symbols,
    /// Whether the symbols are listed under the puzzle.
    pub has_key: bool,
    /// The rules that are stated under the puzzle; often none.
    pub rules: String,
    /// The height of that list and those rules, at each tiling.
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
    /// No type is smaller.
    pub least: f32,
    pub is_large: bool,
    per_page: Option<Tiling>,
}

impl Metrics {
    pub fn new(design: &Design) -> Result<Self, PrintError> {
        let gutter = design.gutter.unwrap_or(if design.parts.title_page { GUTTER } else { 0.0 });
        if !(0.0..=WIDEST_GUTTER).contains(&gutter) {
            return Err(PrintError::Gutter(WIDEST_GUTTER));
        }
        let tiling = |count| {
            let tiling = PUZZLE_TILINGS.iter().find(|tiling| tiling.capacity() == count);
            tiling.copied().ok_or(PrintError::PerPage(count))
        };
        let (width, height) = design.paper.size();
        let is_small = width < NARROW_PAPER;
        let (text, small, least) = match design.large_print {
            true => (LARGE_PRINT, LARGE_PRINT, LARGE_PRINT),
            false if is_small => (10.0, 8.0, SMALLEST_TYPE),
            false => (11.5, 9.0, SMALLEST_TYPE),
        };
        Ok(Self {
            page: point(width, height),
            margin: if is_small { 36.0 } else { 42.0 },
            gutter: gutter * POINTS_PER_MILLIMETRE,
            text,
            small,
            least,
            is_large: design.large_print,
            per_page: design.per_page.map(tiling).transpose()?,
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

    /// The height that the list of symbols takes under a puzzle.
    pub fn key_height(&self) -> f32 {
        2.5 * self.text
    }

    /// The space between a puzzle, or its list of symbols, and its rules.
    pub fn above_rules(&self) -> f32 {
        0.4 * self.small
    }

    /// The height that a puzzle's list of symbols and its `rules` take, at each tiling.
    pub fn feet(
        &self,
        setter: &mut Typesetter,
        has_key: bool,
        rules: &str,
    ) -> Result<Vec<(Tiling, f32)>, PrintError> {
        let key = if has_key { self.key_height() } else { 0.0 };
        let foot = |lines: usize| match lines {
            0 => key,
            _ => key + self.above_rules() + lines as f32 * TEXT_LEADING * self.small,
        };
        let mut feet = Vec::new();
        for &tiling in PUZZLE_TILINGS {
            // More lines may leave a smaller board, under which the rules take still more.
            let mut lines = 0;
            loop {
                let width = self.side(BoardKind::Puzzle, tiling, foot(lines)).max(SMALLEST_CELL);
                let needed = setter.paragraph(rules, self.small, width)?.lines.len();
                if needed <= lines {
                    break;
                }
                lines = needed;
            }
            feet.push((tiling, foot(lines)));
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
        let (body, above, gap) = (self.body(page), self.label_height(kind), self.gap(kind));
        let side = |needs: &BoardNeeds| self.side(kind, tiling, needs.foot(kind, tiling));
        let height = |needs: &BoardNeeds| above + side(needs) + needs.foot(kind, tiling);
        let widest = boards.iter().map(|needs| side(needs)).fold(0.0, f32::max);
        let tallest = boards.iter().map(|needs| height(needs)).fold(0.0, f32::max);
        // Spare room goes between the boards until it would break them apart, and then round them.
        let spread = |room: f32, each: f32, count: usize| {
            let spare = room - each * count as f32;
            let between = (spare / (count as f32 + 0.4)).max(gap);
            (between + each, spare - between * (count - 1) as f32)
        };
        let (across, spare_across) = spread(body.width(), widest, tiling.columns);
        let (down, spare_down) = spread(body.height(), tallest, tiling.rows);
        let first =
            point(body.left + 0.5 * spare_across, body.top + SPARE_ABOVE * spare_down + above);
        let place = |(nth, needs): (usize, &&BoardNeeds)| {
            let (column, row) = ((nth % tiling.columns) as f32, (nth / tiling.columns) as f32);
            let corner = first + point(column * across + (widest - side(needs)) / 2.0, row * down);
            Rect::new(corner, side(needs), side(needs))
        };
        boards.iter().enumerate().map(place).collect()
    }

    /// The tilings that a page may take, from the densest to the roomiest.
    pub fn tilings(&self, kind: BoardKind, count: usize) -> Vec<Tiling> {
        let choices = match (kind, self.per_page) {
            (BoardKind::Puzzle, Some(tiling)) => return vec![tiling],
            (BoardKind::Puzzle, None) => USUAL_PUZZLE_TILINGS,
            (BoardKind::Answer, _) => &TILINGS[..],
        };
        // A few boards may as well be large.
        let enough = choices.iter().take_while(|tiling| tiling.capacity() < count).count();
        choices.iter().take(enough + 1).rev().copied().collect()
    }

    /// Whether the cells are as large as a reader would like, and not merely legible.
    pub fn is_comfortable(&self, kind: BoardKind, tiling: Tiling, needs: &BoardNeeds) -> bool {
        let wanted = match (kind, self.is_large) {
            (BoardKind::Puzzle, true) => 30.0,
            (BoardKind::Puzzle, false) => 20.0,
            (BoardKind::Answer, true) => 22.0,
            (BoardKind::Answer, false) => 13.0,
        };
        self.pitch(kind, tiling, needs) >= wanted && self.is_legible(kind, tiling, needs)
    }

    /// Refuses a board that this design cannot print legibly, and says what would do.
    pub fn check_fit(&self, design: &Design, needs: &BoardNeeds) -> Result<(), PrintError> {
        let tiling = match self.per_page {
            Some(tiling) if design.parts.puzzles => tiling,
            _ => TILINGS[0],
        };
        let fits = |metrics: &Self, tiling| metrics.is_legible(BoardKind::Puzzle, tiling, needs);
        if fits(self, tiling) {
            return Ok(());
        }
        let fits_on = |&paper: &Paper| {
            Self::new(&Design { paper, ..design.clone() }).is_ok_and(|other| fits(&other, tiling))
        };
        let fewer = PUZZLE_TILINGS.iter().rfind(|&&tiling| fits(self, tiling));
        let advice = match (fewer, Paper::ALL.into_iter().find(fits_on)) {
            (Some(fewer), _) => format!("it fits at {} to a page", fewer.capacity()),
            (None, Some(paper)) => format!("it fits on {paper}"),
            (None, None) if self.is_large => format!("its digits cannot reach {LARGE_PRINT} pt"),
            (None, None) => "its cells would be too small to write in".into(),
        };
        let large = if self.is_large { " in large print" } else { "" };
        let wanted = format!("for {} to a page on {}{large}", tiling.capacity(), design.paper);
        Err(PrintError::DoesNotFit { size: needs.size, wanted, advice })
    }

    fn is_legible(&self, kind: BoardKind, tiling: Tiling, needs: &BoardNeeds) -> bool {
        let pitch = self.pitch(kind, tiling, needs);
        pitch >= SMALLEST_CELL && needs.symbols.size_in(pitch, self.least) >= self.least
    }

    /// The side of a cell, allowing for the thickest border.
    fn pitch(&self, kind: BoardKind, tiling: Tiling, needs: &BoardNeeds) -> f32 {
        (self.side(kind, tiling, needs.foot(kind, tiling)) - BoardView::THICKEST_BORDER)
            / needs.span
    }

    /// The side of a board that has `foot` under it.
    fn side(&self, kind: BoardKind, tiling: Tiling, foot: f32) -> f32 {
        let (body, gap) = (self.body(0), self.gap(kind));
        let share = |room: f32, count: usize| (room + gap) / count as f32 - gap;
        let height = share(body.height(), tiling.rows) - self.label_height(kind) - foot;
        share(body.width(), tiling.columns).min(height)
    }

    fn label_height(&self, kind: BoardKind) -> f32 {
        1.3 * self.label(kind)
    }

    fn gap(&self, kind: BoardKind) -> f32 {
        self.margin * if kind == BoardKind::Puzzle { 0.5 } else { 0.38 }
    }
}
