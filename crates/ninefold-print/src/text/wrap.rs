//! Breaking text into lines.

use std::sync::Arc;

use unicode_segmentation::UnicodeSegmentation;

use super::{TextRun, Typesetter, Weight};
use crate::PrintError;
use crate::path::Point;

/// No page has room for more characters in a title or an imprint.
const LONGEST: usize = 2000;
/// From one baseline of running text to the next, at a size of 1.
pub(crate) const TEXT_LEADING: f32 = 1.42;

/// The user's `text` for `part`, trimmed; `None` if that leaves nothing.
pub(crate) fn checked<'a>(
    text: Option<&'a str>,
    part: &'static str,
) -> Result<Option<&'a str>, PrintError> {
    let text = text.unwrap_or_default().trim();
    if let Some(character) = text.chars().find(|&c| c.is_control() && !"\t\r\n".contains(c)) {
        return Err(PrintError::ControlCharacter { part, character });
    }
    if text.chars().count() > LONGEST {
        return Err(PrintError::TooLong(part));
    }
    Ok(if text.is_empty() { None } else { Some(text) })
}

/// Lines of one size.
#[derive(Debug, Default)]
pub(crate) struct Paragraph {
    pub lines: Vec<Arc<TextRun>>,
    pub size: f32,
    /// From one baseline to the next.
    pub leading: f32,
}

impl Paragraph {
    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * self.leading
    }
}

impl Typesetter<'_> {
    /// Running text, with as many words on each line as fit in `width`.
    pub fn paragraph(
        &mut self,
        text: &str,
        size: f32,
        width: f32,
    ) -> Result<Paragraph, PrintError> {
        let lines = self.lines(text, Weight::Regular, width / size)?;
        self.set(&lines, Weight::Regular, size, TEXT_LEADING)
    }

    /// Display text in lines of like length, at the largest of `sizes` that fits in `room` without
    /// breaking a word. At the least size words may break. `None` if even that does not fit.
    pub fn heading(
        &mut self,
        text: &str,
        weight: Weight,
        [least, most]: [f32; 2],
        room: Point,
    ) -> Result<Option<Paragraph>, PrintError> {
        const LEADING: f32 = 1.22;
        let mut longest_word: f32 = 0.0;
        for word in words(text) {
            longest_word = longest_word.max(self.run(word, weight)?.width);
        }
        // A script without spaces makes one long word, which may break at any size.
        let is_breakable = longest_word * least > room.x;
        let longest_word = if is_breakable { 0.0 } else { longest_word };
        let mut size = most.min(0.999 * room.x / longest_word).max(least);
        let mut lines = self.lines(text, weight, room.x / size)?;
        while lines.len() as f32 * size * LEADING > room.y {
            if size <= least {
                return Ok(None);
            }
            size = (size * 0.94).max(least);
            lines = self.lines(text, weight, room.x / size)?;
        }
        let mut measure = 0.97 * room.x / size;
        while lines.len() > 1 && measure > longest_word.max(2.0) {
            match self.lines(text, weight, measure)? {
                narrower if narrower.len() == lines.len() => lines = narrower,
                _ => break,
            }
            measure *= 0.97;
        }
        self.set(&lines, weight, size, LEADING).map(Some)
    }

    /// `text` on one line no longer than `measure`, cut short with an ellipsis if it must be.
    pub fn one_line(
        &mut self,
        text: &str,
        weight: Weight,
        measure: f32,
    ) -> Result<Arc<TextRun>, PrintError> {
        let text = words(text).collect::<Vec<_>>().join(" ");
        let whole = self.run(&text, weight)?;
        if whole.width <= measure {
            return Ok(whole);
        }
        let ellipsis = self.either("…", "...");
        let measure = measure - self.run(ellipsis, weight)?.width;
        let start = self.lines(&text, weight, measure)?.into_iter().next().unwrap_or_default();
        self.run(&format!("{}{ellipsis}", start.trim_end_matches([',', ':', ';', '.'])), weight)
    }

    fn set(
        &mut self,
        lines: &[String],
        weight: Weight,
        size: f32,
        leading: f32,
    ) -> Result<Paragraph, PrintError> {
        let lines = lines.iter().map(|line| self.run(line, weight)).collect::<Result<_, _>>()?;
        Ok(Paragraph { lines, size, leading: leading * size })
    }

    /// Lines no longer than `measure` at a size of 1. A line break in `text` is kept.
    fn lines(
        &mut self,
        text: &str,
        weight: Weight,
        measure: f32,
    ) -> Result<Vec<String>, PrintError> {
        let space = self.run(" ", weight)?.width;
        let mut lines = Vec::new();
        for given_line in text.lines() {
            let (mut line, mut length) = (String::new(), 0.0);
            for word in words(given_line) {
                let is_too_long = self.run(word, weight)?.width > measure;
                let pieces = if is_too_long { word.graphemes(true).collect() } else { vec![word] };
                for (nth, piece) in pieces.into_iter().enumerate() {
                    let width = self.run(piece, weight)?.width;
                    let is_spaced = nth == 0 && !line.is_empty();
                    let gap = if is_spaced { space } else { 0.0 };
                    if !line.is_empty() && length + gap + width > measure {
                        lines.push(std::mem::take(&mut line));
                        length = 0.0;
                    } else if is_spaced {
                        line.push(' ');
                        length += gap;
                    }
                    line.push_str(piece);
                    length += width;
                }
            }
            lines.push(line);
        }
        Ok(lines)
    }
}

/// A no-break space stays inside its word.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = |c: char| c.is_whitespace() && !matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}');
    text.split(parts).filter(|word| !word.is_empty())
}
