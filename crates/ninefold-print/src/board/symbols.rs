//! What stands in the cells.

use std::sync::Arc;

use ninefold::format::Alphabet;
use ninefold::{Digit, Layout, Puzzle};

use super::{BoardView, constraint_kinds, shapes};
use crate::canvas::{Align, Canvas, LineStyle};
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};
use crate::text::{TextRun, Typesetter, Weight};
use crate::{Look, Picture, PrintError};

const LETTERS: usize = 26;
/// The kinds of constraint that ask only which symbols are alike.
const SYMBOLIC_KINDS: [&str; 7] = [
    "anti-king",
    "anti-knight",
    "clone",
    "disjoint",
    "extra-region",
    "palindrome",
    "single-diagonal",
];
/// The share of its cell that a picture takes, if it is a given and if it was found.
const GIVEN_PICTURE: f32 = 0.84;
const FOUND_PICTURE: f32 = 0.58;

/// Sizes of type, and the width of a symbol, as shares of the side of its square.
struct TypeShares {
    usual: f32,
    tallest: f32,
    widest: f32,
}

const IN_A_SQUARE: TypeShares = TypeShares { usual: 0.62, tallest: 0.78, widest: 0.8 };
const ON_A_DISC: TypeShares = TypeShares { usual: 0.42, tallest: 0.6, widest: 0.6 };

/// How strongly a symbol is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Emphasis {
    /// A given with nothing to be set off from.
    Plain,
    Bold(Color),
    /// Thin type, or a hollow shape.
    Light(Color),
}

/// The look in which `layout` can be solved. A rule about values needs numbers, also past 9.
pub(crate) fn look_for(
    layout: &Layout,
    look: Look,
    alphabet: &Alphabet,
    pictures: &[Picture],
) -> Result<Look, PrintError> {
    let kinds = constraint_kinds(layout);
    match (kinds.into_iter().find(|kind| !SYMBOLIC_KINDS.contains(&kind.name())), look) {
        (None, _) => Ok(look),
        (Some(kind), _) if !pictures.is_empty() => Err(PrintError::NeedsDigits(kind)),
        (Some(kind), Look::Letters | Look::Shapes) => Err(PrintError::NeedsDigits(kind)),
        (Some(_), Look::Symbols) if alphabet.is_standard() => Ok(Look::Numbers),
        (Some(_), _) => Ok(look),
    }
}

/// The symbols of one board, ready to draw.
pub(crate) struct Symbols {
    look: Look,
    /// Each digit in regular and in bold type; none for shapes and pictures.
    runs: Vec<[Arc<TextRun>; 2]>,
    pictures: Vec<Picture>,
    /// The width of the widest, at a size of 1.
    widest: f32,
    /// How far the common baseline lies below the middle of a cell, at a size of 1.
    drop: f32,
}

impl Symbols {
    pub fn new(
        setter: &mut Typesetter,
        look: Look,
        alphabet: &Alphabet,
        pictures: &[Picture],
        size: usize,
    ) -> Result<Self, PrintError> {
        let limit = match look {
            _ if !pictures.is_empty() => Some(("pictures", pictures.len())),
            Look::Letters => Some(("letters", LETTERS)),
            Look::Shapes => Some(("shapes", shapes::COUNT)),
            _ => None,
        };
        if let Some((kind, most)) = limit
            && size > most
        {
            return Err(PrintError::TooFewSymbols { kind, most, size });
        }
        if !pictures.is_empty() {
            let pictures = pictures[..size].to_vec();
            return Ok(Self { pictures, ..Self::named(setter, std::iter::empty())? });
        }
        let name = |digit: Digit| match look {
            Look::Shapes => None,
            Look::Numbers => Some(digit.to_string()),
            Look::Letters => Some(char::from(b'A' + digit.get() - 1).to_string()),
            Look::Symbols | Look::Colors => Some(alphabet.symbol(digit, size)),
        };
        Ok(Self { look, ..Self::named(setter, Self::digits(size).filter_map(name))? })
    }

    /// Symbols that are plain text.
    pub fn named(
        setter: &mut Typesetter,
        names: impl Iterator<Item = String>,
    ) -> Result<Self, PrintError> {
        let both = |name: String| Ok([setter.regular(&name)?, setter.bold(&name)?]);
        let runs: Vec<_> = names.map(both).collect::<Result<_, PrintError>>()?;
        let inks = || runs.iter().flatten().filter_map(|run| run.ink);
        let widest = inks().map(|ink| ink.width()).fold(0.5, f32::max);
        // The median ignores the odd descender or accent.
        let mut middles: Vec<f32> = inks().map(|ink| ink.centre().y).collect();
        middles.sort_by(f32::total_cmp);
        let drop = -middles.get(middles.len() / 2).unwrap_or(&0.0);
        Ok(Self { look: Look::Symbols, runs, pictures: Vec::new(), widest, drop })
    }

    pub fn digits(size: usize) -> impl Iterator<Item = Digit> {
        (1..=size as u8).filter_map(Digit::new)
    }

    pub fn name(&self, digit: Digit) -> Option<&str> {
        self.runs.get(usize::from(digit.get()) - 1).map(|[run, _]| run.text.as_str())
    }

    /// The size of type for a square of side `pitch`. It grows towards `wanted` as far as the
    /// square allows.
    pub fn size_in(&self, pitch: f32, wanted: f32) -> f32 {
        let TypeShares { usual, tallest, widest } =
            if self.look == Look::Colors { ON_A_DISC } else { IN_A_SQUARE };
        // Wide symbols, such as 16, are set a little smaller than would just fit.
        let usual = pitch * f32::min(usual, 0.88 * widest / self.widest);
        usual.max(wanted).min(pitch * f32::min(tallest, widest / self.widest))
    }

    /// Draws `digit` in the square of side `pitch` round `centre`, with type of `size`.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        digit: Digit,
        centre: Point,
        [pitch, size]: [f32; 2],
        emphasis: Emphasis,
    ) {
        let index = usize::from(digit.get()) - 1;
        if let Some(picture) = self.pictures.get(index) {
            let share =
                if let Emphasis::Light(_) = emphasis { FOUND_PICTURE } else { GIVEN_PICTURE };
            let (width, height) = picture.size();
            let size =
                point(width as f32, height as f32) * (share * pitch / width.max(height) as f32);
            return canvas.picture(picture, Rect::new(centre - size * 0.5, size.x, size.y));
        }
        let (weight, mut ink) = match emphasis {
            Emphasis::Plain => (Weight::Regular, Color::BLACK),
            Emphasis::Bold(ink) => (Weight::Bold, ink),
            Emphasis::Light(ink) => (Weight::Regular, ink),
        };
        let outline = match self.look {
            Look::Shapes => Some(shapes::shape(index).placed(centre, 0.35 * pitch)),
            Look::Colors => Some(Path::circle(centre, 0.39 * pitch)),
            _ => None,
        };
        if let Some(outline) = outline {
            let color = Color::of_digit(index);
            let fill = color
                .mixed(Color::WHITE, if let Emphasis::Light(_) = emphasis { 0.88 } else { 0.0 });
            let edge = color.mixed(Color::BLACK, 0.4);
            canvas.fill_and_stroke(outline, fill, LineStyle::Round((0.028 * pitch).max(0.4)), edge);
            ink = fill.ink();
        }
        if let Some(run) = self.runs.get(index).map(|runs| &runs[weight as usize]) {
            let middle = run.ink.map_or(0.0, |ink| ink.centre().x);
            canvas.text(run, centre + point(-middle, self.drop) * size, Align::Left, size, ink);
        }
    }

    /// Draws the digits of `board` in reading order, with type of `size`. `emphasis` is told each cell's index.
    pub fn fill(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        board: &Puzzle,
        size: f32,
        emphasis: impl Fn(usize) -> Emphasis,
    ) {
        let scale = [view.pitch, size];
        // In a font with no bold, underlines set the givens off from the other digits.
        let lacks_bold = self.runs.first().is_some_and(|[_, bold]| bold.weight != Weight::Bold);
        let is_light = |(index, &value): (usize, &u8)| {
            value != 0 && matches!(emphasis(index), Emphasis::Light(_))
        };
        let is_underlined = lacks_bold
            && self.look != Look::Colors
            && board.values().iter().enumerate().any(is_light);
        let mut underlines = Path::default();
        for (index, (cell, &value)) in board.layout().cells().zip(board.values()).enumerate() {
            let Some(digit) = Digit::new(value) else { continue };
            self.draw(canvas, digit, view.centre(cell), scale, emphasis(index));
            if is_underlined && matches!(emphasis(index), Emphasis::Bold(_)) {
                let middle = view.centre(cell) + point(0.0, (self.drop + 0.12) * size);
                let reach = point(0.3 * size, 0.0);
                underlines.append(Path::line(middle - reach, middle + reach));
            }
        }
        canvas.stroke(underlines, LineStyle::Square(0.06 * size), Color::BLACK);
    }
}
