//! Decides what a line of ordinary text is, and hands it to the reader of that format.

use super::caption::names_unsupported_rule;
use super::findings::Findings;
use super::grid::Rows;
use super::options::InputFormat;
use super::row::{self, Row};
use super::sheet::{self, Sheet};
use super::{hodoku, line, link};
use crate::format::characters::{is_bar, is_number};
use crate::format::error::Cause;
use crate::format::stated::Stated;
use crate::format::{Record, exchange};

#[derive(Debug, Default)]
pub(super) struct Text {
    format: Option<InputFormat>,
    rows: Rows,
    sheet: Sheet,
}

impl Text {
    pub fn new(format: Option<InputFormat>) -> Self {
        Self { format, rows: Rows::new(format), sheet: Sheet::default() }
    }

    /// Whether no grid is under way.
    pub fn is_idle(&self) -> bool {
        self.rows.is_empty() && self.sheet.is_empty()
    }

    /// Whether a line of this kind could be a row of the grid that is under way.
    pub fn has_rows(&self) -> bool {
        self.rows.has_rows()
    }

    /// `tidied` is `raw` with its characters in their plain forms.
    pub fn read(&mut self, number: u64, raw: &str, tidied: &str, found: &mut Findings) {
        let text = tidied.trim();
        let stated = found.stated();
        if is_comment(text, stated) {
            return self.comment(raw.trim_start_matches('\u{feff}'), found);
        }
        let may_be_sheet = self.format != Some(InputFormat::Line) && !found.awaits_walls();
        if may_be_sheet && let Some(fields) = sheet::fields(tidied, stated) {
            return self.sheet.push(number, fields, &mut self.rows, found);
        }
        if text.is_empty() || text.starts_with("```") {
            return self.rows.gap(found);
        }
        if Findings::is_caption(text) {
            self.finish(found);
            return found.caption(raw.trim_start_matches('\u{feff}'));
        }
        if row::is_frame(text, stated)
            && (text.len() != 81 || text.contains('+') || self.has_rows())
        {
            let row = Row::parse(number, text, stated);
            found.wall(number, text);
            return row.into_iter().for_each(|row| self.rows.rule(row, found));
        }
        let is_drawn = found.has_captions() && text.starts_with(is_bar);
        if !is_drawn && let Some(result) = self.whole_puzzle(text, stated) {
            self.finish(found);
            return found.line(number, result);
        }
        match Row::parse(number, text, stated) {
            Some(row) => self.row(row, found),
            // What shows no letter or digit is more likely part of a frame than a title.
            None if !text.contains(char::is_alphanumeric) => found.wall(number, text),
            None => self.title(raw, found),
        }
    }

    pub fn row(&mut self, row: Row, found: &mut Findings) {
        self.sheet.finish(&mut self.rows, found);
        self.rows.push(row, found);
    }

    /// Ends any grid that is under way.
    pub fn finish(&mut self, found: &mut Findings) {
        self.sheet.finish(&mut self.rows, found);
        self.rows.finish(found);
    }

    fn whole_puzzle(&self, text: &str, stated: &Stated) -> Option<Result<Record, Cause>> {
        if self.format == Some(InputFormat::Grid) {
            return None;
        }
        // These keep the place of a puzzle in the output of another run.
        if matches!(text, "invalid" | "none" | "unknown") {
            return Some(Err(Cause::Placeholder(text.into())));
        }
        hodoku::read(text, stated)
            .or_else(|| exchange::game_id(text, stated))
            .or_else(|| text.split_whitespace().find_map(|word| exchange::link(word, stated)))
            .or_else(|| link::read(text, stated))
            .or_else(|| line::read(text, stated))
    }

    /// SudoCue's `#D` line describes the puzzle below it.
    fn comment(&mut self, text: &str, found: &mut Findings) {
        if let Some(title) =
            text.strip_prefix("#D").filter(|rest| !rest.starts_with(char::is_lowercase))
        {
            self.finish(found);
            found.set_title(title);
        }
    }

    fn title(&mut self, text: &str, found: &mut Findings) {
        self.finish(found);
        let text = text.trim_matches(|c: char| c.is_whitespace() || ",;\"\u{feff}".contains(c));
        let first = text.split([' ', ':', ',', '=']).next().unwrap_or_default();
        // Killer and Samurai are also names of levels, so they do not make a title a rule.
        let is_name = ["killer", "samurai"].iter().any(|name| first.eq_ignore_ascii_case(name));
        let has_details = text.ends_with([':', ']']) || text.matches(char::is_numeric).count() > 2;
        if names_unsupported_rule(first) && !is_name && has_details {
            found.refuse_next(Cause::unsupported(first));
        }
        found.set_title(text);
    }
}

pub(super) fn is_comment(text: &str, stated: &Stated) -> bool {
    let is_marked_row = || {
        let words = || text.split_whitespace().filter(|word| *word != "|");
        words().count() == 9 && words().all(|word| is_number(word.trim_matches(['#', '*', '-'])))
    };
    let is_board = || stated.is_symbol("#") && !text.starts_with("# ") || line::is_in_signs(text);
    (text.starts_with(['#', '%']) || text.starts_with("//")) && !is_marked_row() && !is_board()
}
