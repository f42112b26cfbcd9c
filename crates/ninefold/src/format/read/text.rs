//! Decides what a line of ordinary text is, and hands it to the reader of that format.

use super::aligned::{self, Aligned, Released};
use super::caption::{self, Caption};
use super::findings::Findings;
use super::grid::Rows;
use super::options::InputFormat;
use super::row::{self, Row};
use super::sheet::Sheet;
use super::{embedded, hodoku, line, link};
use crate::format::characters::{is_bar, is_blank_char, is_number, is_other_blank};
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Record, exchange};

#[derive(Debug, Default)]
pub(super) struct Text {
    format: Option<InputFormat>,
    aligned: Aligned,
    sheet: Sheet,
    rows: Rows,
    /// Whether a number after a puzzle and a colon counts its solutions.
    pub has_counts: bool,
    /// The line of the last game ID.
    last_id: Option<u64>,
    /// The line of the last link that stood for a puzzle.
    last_link: Option<u64>,
}

impl Text {
    pub fn new(format: Option<InputFormat>) -> Self {
        Self { format, rows: Rows::new(format), ..Self::default() }
    }

    /// Whether no grid is under way.
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.sheet.is_empty() && self.aligned.is_empty()
    }

    /// Whether a grid is surely under way.
    pub fn has_rows(&self) -> bool {
        self.rows.has_rows()
    }

    /// `tidied` is `raw` with its characters in their plain forms.
    pub fn read(&mut self, number: u64, raw: &str, tidied: &str, found: &mut Findings) {
        if self.may_be_aligned(tidied, found) {
            let released = self.aligned.push(number, tidied);
            return self.read_released(released, found);
        }
        self.release_aligned(found);
        match without_decimals(tidied) {
            Some(cells) => self.line(number, &cells, &cells, found),
            None => self.line(number, raw, tidied, found),
        }
    }

    pub fn row(&mut self, row: Row, found: &mut Findings) {
        self.release_aligned(found);
        self.sheet.finish(&mut self.rows, found);
        self.rows.push(row, found);
    }

    /// Ends any grid that is under way.
    pub fn finish(&mut self, found: &mut Findings) {
        self.release_aligned(found);
        self.sheet.finish(&mut self.rows, found);
        self.rows.finish(found);
    }

    fn may_be_aligned(&self, text: &str, found: &Findings) -> bool {
        let stated = found.stated();
        if !aligned::may_be_row(text) {
            return !self.aligned.is_empty()
                && (text.trim().is_empty() || row::is_frame(text, stated));
        }
        matches!(self.format, None | Some(InputFormat::Grid))
            && stated.size.is_none_or(|size| aligned::SIZES.contains(&size))
            && stated.alphabet.is_none()
            && !stated.rules.latin
            && !stated.awaits_regions()
            && !self.rows.is_under_way()
            && self.sheet.is_empty()
            && self.sheet.fields(text, found).is_none()
    }

    fn release_aligned(&mut self, found: &mut Findings) {
        if !self.aligned.is_empty() {
            let released = self.aligned.finish();
            self.read_released(released, found);
        }
    }

    fn read_released(&mut self, released: Released, found: &mut Findings) {
        match released {
            Ok(lines) => {
                lines.iter().for_each(|(number, text)| self.line(*number, text, text, found))
            }
            Err((line, cause)) => {
                self.finish(found);
                found.add_titled(line, Err(cause));
            }
        }
    }

    fn line(&mut self, number: u64, raw: &str, tidied: &str, found: &mut Findings) {
        let (text, stated) = (tidied.trim(), found.stated());
        if is_comment(text, stated) {
            return self.comment(raw, found);
        }
        // An Unequal ID with no signs looks like a row of a spreadsheet.
        if self.format != Some(InputFormat::Line)
            && exchange::game_id(text, stated).is_none()
            && let Some(fields) = self.sheet.fields(tidied, found)
        {
            return self.sheet.push(number, fields, &mut self.rows, found);
        }
        if text.is_empty() || text.starts_with("```") {
            return self.rows.gap(found);
        }
        if let Some(caption) = Caption::parse(raw) {
            self.finish(found);
            return found.caption(number, caption);
        }
        if found.is_in_list() {
            found.clue(number, text);
            return;
        }
        // A line of 81 dashes is an empty puzzle.
        if row::is_frame(text, stated)
            && (text.len() != 81 || text.contains('+') || self.has_rows())
        {
            let row = Row::parse(number, text, stated);
            found.wall(number, text);
            return row.into_iter().for_each(|row| self.rows.rule(row, found));
        }
        let is_drawn = found.has_captions() && text.starts_with(is_bar);
        if !is_drawn && let Some(result) = self.whole_puzzle(number, text, stated) {
            self.finish(found);
            return found.add_word(number, tidied, result);
        }
        let row = match is_drawn {
            true => Row::parse(number, text, stated),
            false => embedded::row(number, text, self.rows.width(), stated),
        };
        match row {
            Some(row) if !row.is_embedded || caption::clue_line(text).is_none() => {
                self.row(row, found)
            }
            // What shows no letter or digit is more likely part of a frame than a title.
            None if !text.contains(char::is_alphanumeric) || text.starts_with("\\hline") => {
                found.wall(number, text);
            }
            _ => {
                self.finish(found);
                let title = raw.trim_matches(|c: char| c.is_whitespace() || ",;\"".contains(c));
                if !found.clue(number, title) {
                    found.set_title(title);
                }
            }
        }
    }

    fn whole_puzzle(
        &mut self,
        number: u64,
        text: &str,
        stated: &Stated,
    ) -> Option<Result<Record, Cause>> {
        if self.format == Some(InputFormat::Grid) {
            return None;
        }
        // These keep the place of a puzzle in the output of another run.
        if matches!(text, "invalid" | "none" | "unknown") {
            return Some(Err(Cause::Placeholder(text.into())));
        }
        if let Some(result) = exchange::game_id(text, stated) {
            self.last_id = Some(number);
            return Some(result);
        }
        if let Some(result) = link::read(text, stated) {
            self.last_link = Some(number);
            return Some(result);
        }
        // Elsewhere, a link with no puzzle is only a remark.
        if link::is_alone(text) && self.last_link == Some(number.saturating_sub(1)) {
            self.last_link = Some(number);
            return Some(Err(Cause::EmptyLink));
        }
        if lists_placements(text) {
            return Some(Err(Cause::CellList));
        }
        let is_after_id = self.last_id == Some(number.saturating_sub(1));
        hodoku::library_line(text, stated)
            .or_else(|| hodoku::short_line(text, stated, &mut self.has_counts))
            .or_else(|| line::read(text, stated))
            .or_else(|| {
                let why = format!("cannot read '{}'", excerpt(text));
                is_damaged_id(text, is_after_id).then(|| Err(Cause::malformed("game ID", why)))
            })
    }

    /// SudoCue's `#D` line describes the puzzle below it.
    fn comment(&mut self, text: &str, found: &mut Findings) {
        if let Some(title) = text.strip_prefix("#D")
            && !title.starts_with(char::is_lowercase)
        {
            self.finish(found);
            found.set_title(title);
        }
    }
}

pub(super) fn is_comment(text: &str, stated: &Stated) -> bool {
    let is_marked_row = || {
        let words = || text.split_whitespace().filter(|word| *word != "|");
        words().count() == 9 && words().all(|word| is_number(word.trim_matches(['#', '*', '-'])))
    };
    let is_board = || stated.is_symbol("#") && !text.starts_with("# ") || line::is_in_signs(text);
    (text.starts_with(['#', '%']) || text.starts_with("//"))
        && !is_marked_row()
        && !is_board()
        && !text.starts_with(link::SHARE)
}

/// The cells of a line of floats, such as `5.0 0.0` or `5.000e+00 nan`, as whole numbers.
fn without_decimals(text: &str) -> Option<String> {
    let cell = |word: &str| {
        let whole = row::whole(word);
        (whole != word && word.contains('.') || is_other_blank(word)).then_some(whole)
    };
    let cells: Vec<String> = text.split_whitespace().map(cell).collect::<Option<_>>()?;
    (cells.len() >= 4).then(|| cells.join(" "))
}

/// Whether `text` is a list of cells as row, column and digit, such as `138 227 249`.
fn lists_placements(text: &str) -> bool {
    const FEWEST: usize = 12;
    let words = text.split([' ', ',', ';', '\t']).filter(|word| !word.is_empty());
    let is_placement = |word: &str| word.len() == 3 && is_number(word) && !word.ends_with('0');
    if !words.clone().all(is_placement) {
        return false;
    }
    let words: Vec<&[u8]> = words.map(str::as_bytes).collect();
    // A full grid may be written in groups of three, and pencil marks rise.
    let has_repeat = words.iter().any(|w| w[0] == w[1] || w[1] == w[2] || w[0] == w[2]);
    let places: std::collections::BTreeSet<&[u8]> = words.iter().map(|word| &word[..2]).collect();
    words.len() >= FEWEST
        && places.len() == words.len()
        && words.iter().any(|word| !word.is_sorted())
        && (words.len() != 27 || has_repeat || words.is_sorted())
}

/// Whether `text` is one word in which digits and letters take turns, as they do in a game ID.
fn is_damaged_id(text: &str, is_after_id: bool) -> bool {
    let bytes = text.as_bytes();
    let turns =
        bytes.windows(2).filter(|pair| pair[0].is_ascii_digit() && pair[1].is_ascii_lowercase());
    let has_sign = text.contains(|c: char| !c.is_alphanumeric() && !is_blank_char(c));
    let has_word = bytes.windows(4).any(|letters| letters.iter().all(u8::is_ascii_alphabetic));
    turns.count() >= 3
        && (is_after_id || has_sign && !has_word && !text.contains([' ', ',', '|', '"']))
}
