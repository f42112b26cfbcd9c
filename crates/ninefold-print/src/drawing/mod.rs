//! Single pictures.

mod graph;
mod legend;
mod marks;
mod pair;
mod sheet;
mod step;
#[cfg(test)]
mod tests;

use std::io::Write;

use ninefold::logic::{Explanation, Step};
use ninefold::{Cancel, Grid, Position, Puzzle};
use sheet::{Sheet, SheetNeeds};

use crate::board::Emphasis;
use crate::canvas::Canvas;
use crate::color::Color;
use crate::render::svg::Svg;
use crate::render::write_file;
use crate::{Font, PrintError, Style};

const NOTE_INK: Color = Color::gray(0x44);

/// A picture of a board, laid out once and drawn in any format. Any rules beyond the houses are
/// stated under the board.
///
/// The `write_` methods send a file out as it is made, and stop when they are cancelled.
///
/// ```
/// use ninefold::Puzzle;
/// use ninefold_print::{Drawing, Look, Style};
///
/// let puzzle: Puzzle = "1.3..4.22..3.3..".parse()?;
/// let mut style = Style::default();
/// style.look = Look::Shapes;
/// let svg = Drawing::position(&puzzle.into(), &style)?.svg();
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Drawing {
    canvas: Canvas,
    font: Font,
    title: String,
    /// Whether the canvas is measured in points on paper.
    is_printed: bool,
}

impl Drawing {
    /// A puzzle with any entries and pencil marks. For every candidate, pass it through
    /// [`with_candidates`](ninefold::logic::with_candidates) first.
    pub fn position(position: &Position, style: &Style) -> Result<Self, PrintError> {
        let needs = SheetNeeds { notes: position.has_notes(), coordinates: false };
        let mut sheet = Sheet::new(position.layout(), style, needs)?;
        let symbols = sheet.styled_symbols()?;
        sheet.view.paint(&mut sheet.canvas, &mut sheet.setter)?;
        sheet.digits(&symbols, position.puzzle(), position.filled());
        sheet.notes(&symbols, position, |_| Some(Emphasis::Light(NOTE_INK)));
        sheet.state_rules()?;
        Ok(Self::finish(sheet, "Sudoku"))
    }

    /// A solution, with the givens of `puzzle` set off in bold black.
    pub fn solution(puzzle: &Puzzle, solution: &Grid, style: &Style) -> Result<Self, PrintError> {
        let mut sheet = Sheet::new(solution.layout(), style, SheetNeeds::default())?;
        let symbols = sheet.styled_symbols()?;
        sheet.view.paint(&mut sheet.canvas, &mut sheet.setter)?;
        sheet.digits(&symbols, puzzle, solution.as_puzzle());
        sheet.state_rules()?;
        Ok(Self::finish(sheet, "Sudoku solution"))
    }

    /// `step` marked on the position before it, above a key to the marks and the step's text.
    /// The digits are the symbols of the style's alphabet, as in that text, whatever its look.
    pub fn step(position: &Position, step: &Step, style: &Style) -> Result<Self, PrintError> {
        Ok(Self::finish(step::draw(position, step, style)?, step.technique.title()))
    }

    /// Step `number`, from 1, of the `explanation` that starts from `position`.
    pub fn nth_step(
        position: &Position,
        explanation: &Explanation,
        number: usize,
        style: &Style,
    ) -> Result<Self, PrintError> {
        let no_step = |cause: String| PrintError::NoStep { number, cause };
        if let Some(mistake) = explanation.mistakes.first() {
            return Err(no_step(mistake.text.clone()));
        }
        let Some([earlier @ .., step]) = explanation.steps.get(..number) else {
            return Err(no_step(format!("the explanation has {}", explanation.steps.len())));
        };
        let before = earlier.iter().try_fold(position.clone(), |before, step| step.apply(&before));
        Self::step(&before.map_err(|cause| no_step(cause.to_string()))?, step, style)
    }

    /// Two orthogonal Latin squares as one. The first gives each cell its colour and a Latin letter,
    /// and the second gives it a disc with a Greek letter. Past order 24 both use numbers.
    pub fn pair(first: &Grid, second: &Grid, style: &Style) -> Result<Self, PrintError> {
        Ok(Self::finish(pair::draw(first, second, style)?, "Graeco-Latin square"))
    }

    /// The cells as vertices, joined where they must differ, and coloured where they are filled.
    pub fn graph(position: &Position, style: &Style) -> Result<Self, PrintError> {
        Ok(Self::finish(graph::draw(position, style)?, "Sudoku as a graph"))
    }

    /// The natural width and height: pixels in an SVG, and points in a PDF. With a printed width
    /// they are points in both.
    pub fn size(&self) -> (f32, f32) {
        (self.canvas.width, self.canvas.height)
    }

    /// An SVG document that needs no font to be installed.
    pub fn svg(&self) -> String {
        self.as_svg().to_string()
    }

    /// Writes what [`Self::svg`] gives.
    pub fn write_svg(&self, mut output: impl Write, cancel: &Cancel) -> Result<(), PrintError> {
        write_file(&mut output, cancel, |output| {
            write!(output, "{}", self.as_svg()).map_err(PrintError::of_output)
        })
    }

    /// A PNG file that is `width` pixels wide.
    #[cfg(feature = "png")]
    pub fn png(&self, width: u32) -> Result<Vec<u8>, PrintError> {
        let mut file = Vec::new();
        self.write_png(width, &mut file, &Cancel::never())?;
        Ok(file)
    }

    /// Writes what [`Self::png`] gives.
    #[cfg(feature = "png")]
    pub fn write_png(
        &self,
        width: u32,
        mut output: impl Write,
        cancel: &Cancel,
    ) -> Result<(), PrintError> {
        write_file(&mut output, cancel, |output| {
            crate::render::png::write(
                &self.canvas,
                &self.font,
                width,
                self.is_printed,
                output,
                cancel,
            )
        })
    }

    /// A PDF file of one page, cropped to the picture.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self) -> Result<Vec<u8>, PrintError> {
        let mut file = Vec::new();
        self.write_pdf(&mut file, &Cancel::never())?;
        Ok(file)
    }

    /// Writes what [`Self::pdf`] gives.
    #[cfg(feature = "pdf")]
    pub fn write_pdf(&self, mut output: impl Write, cancel: &Cancel) -> Result<(), PrintError> {
        use crate::render::pdf::{About, Document};

        write_file(&mut output, cancel, |output| {
            let mut document = Document::begin(&self.font, 1, output, cancel)?;
            document.add_page(&self.canvas, &[])?;
            document.finish(&About { title: &self.title, ..About::default() })
        })
    }

    fn as_svg(&self) -> Svg<'_> {
        let unit = if self.is_printed { "pt" } else { "" };
        Svg { canvas: &self.canvas, font: &self.font, title: &self.title, unit }
    }

    /// `subject` names the picture if it has no title.
    fn finish(sheet: Sheet, subject: &str) -> Self {
        let (font, title) = (sheet.style.font.clone(), sheet.title.unwrap_or(subject).into());
        let is_printed = sheet.style.printed_width.is_some();
        Self { canvas: sheet.into_canvas(), font, title, is_printed }
    }
}
