//! What every picture has: margins, a title, coordinates, a board and its rules.

use std::rc::Rc;

use ninefold::figure::{Figure, Inks};
use ninefold::logic::Candidate;
use ninefold::{Cell, Layout, Position, Puzzle};

use crate::board::{
    BoardView, Emphasis, Symbols, cells_across, constraint_kinds, look_for, note_grid,
};
use crate::canvas::{Align, Canvas};
use crate::color::Color;
use crate::path::{Point, point};
use crate::text::{HALF_DIGIT_HEIGHT, Typesetter, Weight, checked};
use crate::{Look, PrintError, Style};

// Lengths are pixels of the SVG.
const MARGIN: f32 = 16.0;
/// A bare picture has just the room for its outer line.
const BARE_MARGIN: f32 = 3.0;
/// A press may lose a line of fewer points.
const THINNEST_PRINTED: f32 = 0.75;
const NARROWEST_BOARD: f32 = 336.0;
const CELL: f32 = 48.0;
/// What a cell takes for each column of notes.
const NOTE: f32 = 22.0;
const SMALLEST_TEXT: f32 = 14.0;
const SMALLEST_COORDINATE: f32 = 12.0;
/// On a large board, text grows so that a line is this many times as long as it is high.
const LINE_LENGTH: f32 = 44.0;
/// Smaller digits leave the notes some attention.
const DIGIT_AMONG_NOTES: f32 = 0.86;
/// The size of a note, as a share of its square.
const NOTE_TYPE: f32 = 0.68;
/// The colour of digits that were not given.
const ENTRY_INK: Color = Color::hex(0x2457a6);

/// What a picture needs room for, whatever its style.
#[derive(Clone, Copy, Default)]
pub(super) struct SheetNeeds {
    pub notes: bool,
    pub coordinates: bool,
}

/// A picture in the making. Its canvas grows downwards.
pub(super) struct Sheet<'a> {
    pub canvas: Canvas,
    pub view: BoardView,
    pub setter: Typesetter<'a>,
    /// The size of running text, which keeps in proportion to the board.
    pub text_size: f32,
    pub style: &'a Style,
    pub title: Option<&'a str>,
    layout: Layout,
    has_notes: bool,
}

impl<'a> Sheet<'a> {
    pub fn new(layout: &Layout, style: &'a Style, needs: SheetNeeds) -> Result<Self, PrintError> {
        let figure = Rc::new(Figure::with_inks(layout, inks_of(style)));
        let [note_columns, _] = note_grid(layout.digit_count());
        let wanted = if needs.notes { NOTE * note_columns as f32 } else { CELL };
        let pitch = wanted.max((NARROWEST_BOARD / figure.columns() as f32).ceil());
        let thick = if needs.notes && note_columns > 3 { 5.0 } else { 3.0 };
        let (width, outside) = (cells_across(&figure) * pitch, (figure.margin() * pitch).ceil());
        let text_size = (width / LINE_LENGTH).round().max(SMALLEST_TEXT);
        let has_coordinates = needs.coordinates || style.coordinates;
        let label_size = (0.24 * pitch).clamp(SMALLEST_COORDINATE, text_size);
        let edge = if style.bare { BARE_MARGIN } else { MARGIN };
        let margin = edge + if has_coordinates { (1.2 * label_size).round() } else { 0.0 };
        let board = point(figure.columns() as f32, figure.rows() as f32) * pitch;
        let mut canvas = Canvas::new(board.x + 2.0 * (margin + outside) + 1.0, margin);

        let mut setter = Typesetter::new(&style.font);
        let title = checked(style.title.as_deref(), "title")?;
        if let Some(title) = title {
            let (sizes, room) = ([text_size, 1.7 * text_size], point(width, 6.5 * text_size));
            let heading = setter.heading(title, Weight::Bold, sizes, room)?;
            let heading = heading.ok_or(PrintError::TooLong("title"))?;
            let top = point(canvas.width / 2.0, edge);
            canvas.paragraph(&heading, top, Align::Centre, Color::BLACK);
            canvas.height += (heading.height() + 0.8 * text_size).round();
        }
        // Lines of odd width are sharp when they run through the middles of pixels.
        let corner = point(margin + outside + 0.5, canvas.height + outside + 0.5);
        canvas.height += board.y + 2.0 * outside + 1.0;
        let mut view = BoardView { figure, corner, pitch, thin: 1.0, thick, least_type: 0.0 };
        if let Some(inches) = style.printed_width {
            if !(0.5..=48.0).contains(&inches) {
                return Err(PrintError::PrintedWidth);
            }
            view = view.with_lines_of(THINNEST_PRINTED * canvas.width / (72.0 * inches));
        }
        let (layout, has_notes) = (layout.clone(), needs.notes);
        let mut sheet = Self { canvas, view, setter, text_size, style, title, layout, has_notes };
        if has_coordinates {
            sheet.coordinates(label_size)?;
        }
        Ok(sheet)
    }

    /// The symbols that the style asks for.
    pub fn styled_symbols(&mut self) -> Result<Symbols, PrintError> {
        let Style { look, alphabet, pictures, grayscale, .. } = self.style;
        let look = look_for(&self.layout, *look, alphabet, pictures)?;
        let pictures: Vec<_> = pictures.iter().map(|it| it.as_symbol(*grayscale)).collect();
        Symbols::new(&mut self.setter, look, alphabet, &pictures, self.layout.digit_count())
    }

    pub fn symbols(&mut self, look: Look) -> Result<Symbols, PrintError> {
        Symbols::new(&mut self.setter, look, &self.style.alphabet, &[], self.layout.digit_count())
    }

    /// The digits of `filled`. If they are more than `givens`, the givens are set off.
    pub fn digits(&mut self, symbols: &Symbols, givens: &Puzzle, filled: &Puzzle) {
        let has_entries = givens != filled;
        let emphasis = |index: usize| match givens.values().get(index) {
            _ if !has_entries => Emphasis::Plain,
            Some(1..) => Emphasis::Bold(Color::BLACK),
            _ => Emphasis::Light(ENTRY_INK),
        };
        let share = if self.has_notes { DIGIT_AMONG_NOTES } else { 1.0 };
        let size = share * symbols.size_in(self.view.pitch, 0.0);
        symbols.fill(&mut self.canvas, &self.view, filled, size, emphasis);
    }

    /// The notes to which `emphasis` gives one.
    pub fn notes(
        &mut self,
        symbols: &Symbols,
        position: &Position,
        emphasis: impl Fn(Candidate) -> Option<Emphasis>,
    ) {
        for cell in position.layout().cells() {
            for note in position.notes(cell).iter().map(|digit| Candidate { cell, digit }) {
                if let Some(emphasis) = emphasis(note) {
                    self.note(symbols, note, emphasis);
                }
            }
        }
    }

    pub fn note(&mut self, symbols: &Symbols, note: Candidate, emphasis: Emphasis) {
        let (centre, pitch) = (self.note_centre(note), self.note_pitch(note.cell));
        let scale = [pitch, symbols.size_in(pitch, NOTE_TYPE * pitch)];
        symbols.draw(&mut self.canvas, note.digit, centre, scale, emphasis);
    }

    pub fn note_centre(&self, note: Candidate) -> Point {
        self.view.note_centre(note.cell, note.digit, self.layout.digit_count())
    }

    pub fn note_pitch(&self, cell: Cell) -> f32 {
        self.view.note_pitch(cell, self.layout.digit_count())
    }

    /// Adds each rule beyond the houses, by its title and its sentence, below what is there.
    pub fn state_rules(&mut self) -> Result<(), PrintError> {
        if self.style.bare {
            return Ok(());
        }
        let (board, size) = (self.view.bounds(), self.text_size);
        for kind in constraint_kinds(&self.layout) {
            let baseline = self.canvas.height + 1.6 * size;
            let title = self.setter.bold(kind.title())?;
            self.canvas.text(&title, point(board.left, baseline), Align::Left, size, Color::BLACK);
            if let Some(swatch) = Figure::swatch(&self.layout, kind, inks_of(self.style)) {
                let start = point(board.left, baseline)
                    + point(title.width + 0.8, -HALF_DIGIT_HEIGHT) * size;
                BoardView::of_swatch(swatch, start, 1.8 * size)
                    .paint(&mut self.canvas, &mut self.setter)?;
            }
            let sentence = self.setter.paragraph(kind.sentence(), size, board.width())?;
            let top = point(board.left, baseline + 0.3 * size);
            self.canvas.height = self.canvas.paragraph(&sentence, top, Align::Left, Color::BLACK);
        }
        Ok(())
    }

    pub fn into_canvas(mut self) -> Canvas {
        self.canvas.height =
            (self.canvas.height + if self.style.bare { BARE_MARGIN } else { MARGIN }).ceil();
        if self.style.grayscale {
            self.canvas.remove_color();
        }
        if let Some(inches) = self.style.printed_width {
            self.canvas.scale(72.0 * inches / self.canvas.width);
            self.canvas.prepare_for_press(THINNEST_PRINTED);
        }
        self.canvas
    }

    fn coordinates(&mut self, size: f32) -> Result<(), PrintError> {
        let (board, figure) = (self.view.bounds(), &self.view.figure);
        for col in 0..figure.columns() as u8 {
            let label = self.setter.regular(&format!("c{}", col + 1))?;
            let above = point(self.view.centre(Cell::new(0, col)).x, board.top - 0.6 * size);
            self.canvas.text(&label, above, Align::Centre, size, Color::QUIET);
        }
        for row in 0..figure.rows() as u8 {
            let label = self.setter.regular(&format!("r{}", row + 1))?;
            let middle = self.view.centre(Cell::new(row, 0)).y;
            let beside = point(board.left - 0.5 * size, middle + HALF_DIGIT_HEIGHT * size);
            // The longest numbers shrink to stay on the canvas.
            let size = size.min((beside.x - 2.0) / label.width);
            self.canvas.text(&label, beside, Align::Right, size, Color::QUIET);
        }
        Ok(())
    }
}

fn inks_of(style: &Style) -> Inks {
    if style.grayscale { Inks::Gray } else { Inks::Color }
}
