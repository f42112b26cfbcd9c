//! A Graeco-Latin square.

use std::collections::HashMap;

use ninefold::{Digit, Grid, Layout};

use super::sheet::{Sheet, SheetNeeds};
use crate::board::{Emphasis, Symbols};
use crate::canvas::LineStyle;
use crate::color::Color;
use crate::path::{Path, point};
use crate::{PrintError, Style};

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWX";
const GREEK: &str = "αβγδεζηθικλμνξοπρστυφχψω";

pub(super) fn draw<'a>(
    first: &Grid,
    second: &Grid,
    style: &'a Style,
) -> Result<Sheet<'a>, PrintError> {
    check(first, second)?;
    let size = first.layout().size();
    let plain = Layout::latin(size).unwrap_or_else(|_| first.layout().clone());
    let mut sheet = Sheet::new(&plain, style, SheetNeeds::default())?;
    let mut symbols = |letters: &str| {
        let letter = |digit: Digit| letters.chars().nth(usize::from(digit.get()) - 1);
        let name = |digit| match letter(digit) {
            Some(letter) if size <= LATIN.len() => letter.to_string(),
            _ => digit.to_string(),
        };
        Symbols::named(&mut sheet.setter, Symbols::digits(size).map(name))
    };
    let (latin, greek) = (symbols(LATIN)?, symbols(GREEK)?);
    let (view, canvas) = (&sheet.view, &mut sheet.canvas);
    let color = |digit: Digit| Color::of_digit(usize::from(digit.get()) - 1);
    for cell in plain.cells() {
        let Some((outer, inner)) = first.digit(cell).zip(second.digit(cell)) else { continue };
        let (centre, pitch) = (view.centre(cell), view.pitch);
        view.tint(canvas, &[cell], color(outer));
        let corner = centre - point(0.3, 0.3) * pitch;
        let scale = [pitch, latin.size_in(0.36 * pitch, 0.26 * pitch)];
        latin.draw(canvas, outer, corner, scale, Emphasis::Bold(color(outer).ink()));
        let centre = centre + point(0.09, 0.09) * pitch;
        let disc = Path::circle(centre, 0.28 * pitch);
        canvas.fill_and_stroke(disc, color(inner), LineStyle::Round(0.035 * pitch), Color::WHITE);
        let scale = [pitch, greek.size_in(0.5 * pitch, 0.0)];
        greek.draw(canvas, inner, centre, scale, Emphasis::Bold(color(inner).ink()));
    }
    view.paint(canvas, &mut sheet.setter)?;
    Ok(sheet)
}

fn check(first: &Grid, second: &Grid) -> Result<(), PrintError> {
    let sizes = (first.layout().size(), second.layout().size());
    if sizes.0 != sizes.1 {
        return Err(PrintError::PairSizes(sizes.0, sizes.1));
    }
    let mut seen = HashMap::new();
    for cell in first.layout().cells() {
        if let Some(earlier) = seen.insert((first.digit(cell), second.digit(cell)), cell) {
            return Err(PrintError::NotOrthogonal(earlier, cell));
        }
    }
    Ok(())
}
