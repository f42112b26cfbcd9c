//! Follows the formats that span lines, and gives all other lines to the reader of ordinary text.

use super::brackets::{self, Brackets, Gathered};
use super::caption::Caption;
use super::contest::{Contest, Count};
use super::findings::Findings;
use super::options::{InputFormat, ReadOptions};
use super::plain::LineLayout;
use super::row::Row;
use super::savefile::{self, SaveFile};
use super::sections::{self, Sections};
use super::table::Table;
use super::text::{Text, is_comment};
use super::value::Json;
use super::xml::{self, Xml};
use super::{json, line, link};
use crate::format::characters::{is_number, tidy};
use crate::format::error::{Cause, ReadError, excerpt};
use crate::format::stated::Stated;
use crate::format::{SourceFormat, exchange, limits};

/// A quoted field that runs on for more lines than this has lost its closing quote.
const QUOTED_LINES: u64 = 100;
/// So many lines of three numbers are taken for cells by row, column and digit.
const FEWEST_PLACEMENTS: usize = 4;

/// What the last line has left open.
#[derive(Debug, Default)]
enum Open {
    #[default]
    Nothing,
    Json(Brackets),
    Xml(Box<Xml>),
    Sections(Sections),
    SaveFile(SaveFile),
    /// A row of a table, from this line.
    Quote(u64, String),
    /// Nothing after a fault can be trusted.
    Abandoned,
}

#[derive(Debug, Default)]
pub(super) struct Parser {
    pub found: Findings,
    format: Option<InputFormat>,
    allows_plain: bool,
    open: Open,
    table: Option<Table>,
    text: Text,
    contest: Option<Contest>,
    count: Count,
    /// How many lines have held three numbers and little else.
    placements: usize,
    /// The first line that was a link and nothing else.
    first_link: Option<u64>,
}

impl Parser {
    /// Options that contradict each other are its first and only record.
    pub fn new(options: ReadOptions) -> Self {
        Self::with_options(options).unwrap_or_else(|cause| {
            let mut parser = Self::default();
            parser.found.fault(0, cause);
            parser
        })
    }

    fn with_options(mut options: ReadOptions) -> Result<Self, Cause> {
        let format = options.format;
        let contest = (format == Some(InputFormat::Contest)).then(Contest::default);
        if contest.is_some() {
            options.rules.size = Some(9);
        }
        let alphabet = options.alphabet.size().map(|_| options.alphabet);
        let stated = Stated::new(options.rules, alphabet)?;
        let allows_plain =
            stated.allows_classic() && matches!(format, None | Some(InputFormat::Line));
        let mut found = Findings::new(stated, options.skip_titles);
        found.grids_stand_alone = contest.is_some();
        Ok(Self {
            format,
            allows_plain,
            found,
            text: Text::new(format),
            contest,
            ..Self::default()
        })
    }

    /// The lines that the fast path may take from here on, if any.
    pub fn plain_layout(&self) -> Option<LineLayout> {
        let is_idle =
            matches!(self.open, Open::Nothing) && self.found.is_idle() && self.text.is_idle();
        match (&self.table, self.found.skip_titles) {
            _ if !(self.allows_plain && is_idle) => None,
            (Some(table), true) if table.is_sure => table.plain_layout(),
            (Some(table), false) if table.is_sure => None,
            (None, true) => Some(LineLayout::AmongText { has_counts: self.text.has_counts }),
            _ => Some(LineLayout::Alone),
        }
    }

    /// Whether a line that starts with `start` is a list, and so can be read a piece at a time.
    pub fn takes_pieces(&self, start: &[u8]) -> bool {
        match self.open {
            Open::Json(_) => true,
            Open::Nothing => {
                let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
                start.trim_ascii_start().starts_with(b"[") && self.allows(InputFormat::Json)
            }
            _ => false,
        }
    }

    /// Reads a line, or a piece of one, which the next call with the same `number` continues.
    pub fn read(&mut self, number: u64, raw: &str) {
        let mut raw = raw.trim_start_matches('\u{feff}');
        if matches!(self.open, Open::Nothing | Open::Json(_) | Open::Sections(_))
            && self.table.is_none()
        {
            raw = without_quote_marks(raw, self.found.stated());
        }
        match std::mem::take(&mut self.open) {
            Open::Nothing => self.begin(number, raw),
            Open::Json(json) if json.is_cut_off_by(raw) => {
                self.gathered(json.finish());
                self.begin(number, raw);
            }
            Open::Json(json) => self.json(json, number, raw),
            Open::Xml(xml) => self.xml(xml, number, raw),
            Open::Sections(mut sections) => {
                let text = tidy(raw);
                if sections::is_opening(text.trim()) || text.starts_with("#D") {
                    self.close(Open::Sections(sections), number);
                    return self.begin(number, raw);
                }
                sections.read(text.trim());
                self.open = Open::Sections(sections);
            }
            Open::SaveFile(mut save) => {
                if save.read(raw) {
                    self.open = Open::SaveFile(save);
                } else {
                    self.close(Open::SaveFile(save), number);
                    self.begin(number, raw);
                }
            }
            Open::Quote(first, text) => {
                let text = text + "\n" + raw;
                if number > first + QUOTED_LINES || text.len() > limits::LINE_MB << 20 {
                    return self.close(Open::Quote(first, text), number);
                }
                self.table_row(first, &text);
            }
            Open::Abandoned => self.open = Open::Abandoned,
        }
    }

    /// Gives up what is held back in case more belongs to it, rather than wait for more input.
    pub fn let_go(&mut self) {
        if !self.text.has_rows() {
            self.found.let_go();
        }
    }

    /// Ends the input, whose last line is `last_line`.
    pub fn finish(&mut self, last_line: u64) {
        let open = std::mem::take(&mut self.open);
        self.close(open, last_line);
        let lines = self.contest.as_mut().map(|contest| contest.finish(&mut self.found));
        self.contest_lines(lines.unwrap_or_default());
        self.text.finish(&mut self.found);
        self.found.finish();
    }

    fn close(&mut self, open: Open, line: u64) {
        match open {
            Open::Json(json) => self.gathered(json.finish()),
            Open::Xml(xml) => xml.finish(&mut self.found),
            Open::Sections(sections) => {
                self.found.add_titled(sections.first_line, sections.record(self.found.stated()));
            }
            Open::SaveFile(save) => {
                self.found.add_titled(save.first_line, save.record(self.found.stated()))
            }
            Open::Quote(first, _) => {
                let why = format!("a quote is still open on line {line}");
                self.found.fault(first, Cause::malformed("CSV", why));
            }
            Open::Nothing | Open::Abandoned => {}
        }
    }

    /// Reports too many or too few puzzles, once all the input has been read.
    pub fn check_count(&mut self) {
        let found = self.found.count;
        let stated =
            self.contest.as_ref().map_or(self.count.stated(found), |contest| contest.count);
        if let (0, Some(line)) = (found, self.first_link) {
            return self.found.fault(line, Cause::EmptyLink);
        }
        let cause = match stated {
            Some(stated) if stated != found => Cause::GridCount { stated, found },
            None if found == 0 && self.placements >= FEWEST_PLACEMENTS => Cause::CellList,
            None if found == 0 => Cause::NoPuzzle,
            None if self.contest.is_some() => Cause::NoCount,
            _ => return,
        };
        self.found.queue.push_back(Err(ReadError::new(0, cause)));
    }

    fn allows(&self, format: InputFormat) -> bool {
        self.format.is_none_or(|asked| asked == format)
    }

    /// Reads a line that nothing before it has a claim on.
    fn begin(&mut self, number: u64, raw: &str) {
        if let Some(contest) = &mut self.contest {
            let lines = contest.read(number, tidy(raw).trim(), &mut self.found);
            return self.contest_lines(lines);
        }
        if self.allows(InputFormat::Json) && !self.table.as_ref().is_some_and(|table| table.is_sure)
        {
            // This comes first, so that another program's JSON is gone through only once.
            if raw.starts_with('{')
                && raw.ends_with('}')
                && let Some(result) = exchange::json_object(raw, self.found.stated())
            {
                self.text.finish(&mut self.found);
                return self.found.add(number, SourceFormat::Other, result);
            }
            let is_json = self.format.is_some() && !raw.trim().is_empty();
            let opening = match brackets::opening(raw) {
                Some(_) if Caption::parse(raw).is_some() => None,
                opening => opening,
            };
            if let Some(text) = opening.or(is_json.then_some(raw)) {
                return self.json(Brackets::new(number), number, text);
            }
        }
        let is_xml =
            self.format.is_none() && self.table.is_none() && xml::is_opening(raw.trim_start());
        if is_xml && Caption::parse(raw).is_none() || self.format == Some(InputFormat::OpenSudoku) {
            self.text.finish(&mut self.found);
            return self.xml(Box::default(), number, raw);
        }
        if raw.len() > limits::LINE_MB << 20 {
            self.text.finish(&mut self.found);
            return self.found.fault(number, Cause::TooLong("the line", limits::LINE_MB));
        }
        if self.table.is_some() { self.table_row(number, raw) } else { self.ordinary(number, raw) }
    }

    fn ordinary(&mut self, number: u64, raw: &str) {
        let tidied = tidy(raw);
        let tidied = without_code_tags(&tidied);
        let (text, stated) = (tidied.trim(), self.found.stated());
        if sections::is_opening(text) || text.starts_with(savefile::OPENING) {
            self.text.finish(&mut self.found);
            self.open = match text.starts_with(savefile::OPENING) {
                true => Open::SaveFile(SaveFile::new(number)),
                false => Open::Sections(Sections::new(number)),
            };
            return;
        }
        if !text.is_empty() && !is_comment(text, stated) {
            self.count = self.count.after(text, self.found.count);
            self.first_link = self.first_link.or(link::is_alone(text).then_some(number));
            self.placements += usize::from(is_placement(text));
            if self.format != Some(InputFormat::Grid)
                && let Some(table) = Table::of_header(tidied.trim_matches(' '), stated)
                && Caption::parse(text).is_none()
                && !text.contains("://")
                && line::find(text, stated).is_none()
            {
                let is_sure = table.is_sure;
                self.text.finish(&mut self.found);
                self.table = Some(table);
                return self.found.set_title(if is_sure { "" } else { raw });
            }
        }
        self.text.read(number, raw, tidied, &mut self.found);
        if self.text.has_rows() {
            self.table = None;
        }
    }

    fn table_row(&mut self, number: u64, raw: &str) {
        let Some(table) = &mut self.table else { return };
        let stated = self.found.stated();
        if is_comment(raw, stated) && !table.has_text_first() {
            return;
        }
        let is_void = raw.trim_matches([',', ';', '\t', ' ', '"']).is_empty();
        match table.split(raw).map(|row| table.record(&row, stated)) {
            None if table.is_sure => self.open = Open::Quote(number, raw.into()),
            Some(None) if is_void && table.is_sure => {}
            None | Some(None) => self.ordinary(number, raw),
            Some(Some(result)) => {
                let format = table.format();
                self.text.finish(&mut self.found);
                self.found.add(number, format, result);
            }
        }
    }

    fn contest_lines(&mut self, lines: Vec<(u64, String)>) {
        for (number, text) in lines {
            if text.len() > limits::LINE_MB << 20 {
                self.found.fault(number, Cause::TooLong("the line", limits::LINE_MB));
            } else {
                self.text.read(number, &text, &text, &mut self.found);
            }
        }
    }

    fn json(&mut self, mut json: Brackets, number: u64, mut text: &str) {
        loop {
            let rest = json.read(number, text);
            json.take_items().into_iter().for_each(|item| self.gathered(Some(item)));
            let Some(rest) = rest else { return self.open = Open::Json(json) };
            text = rest.trim_start_matches(|c: char| c.is_whitespace() || ",;)".contains(c));
            let has_next = text.starts_with(['[', '{']);
            // Code goes on after a list, but more JSON may be the rules of a damaged object.
            let is_json =
                json.is_object() || text.starts_with(['"', ']', '}']) && text.contains(':');
            let has_puzzle = || line::find(text, self.found.stated()).is_some();
            if !has_next && !text.is_empty() && (is_json || has_puzzle()) {
                let why = format!("'{}' follows the value", excerpt(text));
                self.text.finish(&mut self.found);
                return self.found.fault(number, Cause::malformed("JSON", why));
            }
            self.gathered(json.finish());
            if !has_next {
                return;
            }
            json = Brackets::new(number);
        }
    }

    fn gathered(&mut self, value: Option<Gathered>) {
        let Some(Gathered { line, item, is_one_line, text }) = value else { return };
        let value = text.as_ref().ok().and_then(|text| Json::parse(text).ok());
        let stated = self.found.stated();
        let mut found = match (value, &text) {
            (_, Err(cause)) => vec![Err(cause.clone())],
            (value, _) => value.map_or(Vec::new(), |value| json::records(value, stated)),
        };
        if let Some(number) = item {
            found = json::as_item(number, found);
        } else if let Some(value) = value
            && found.is_empty()
        {
            // A program that prints a grid row by row writes one short list a line.
            let cells = value.items().and_then(|items| json::cells(&items));
            if let Some(row) = cells.and_then(|cells| Row::of_cells(line, &cells, stated)) {
                return self.text.row(row, &mut self.found);
            }
            found.push(Err(json::why_none(value)));
        }
        let is_object = text.is_ok_and(|text| text.starts_with('{'));
        let is_alone = is_object && is_one_line && found.len() == 1;
        let source = if is_alone { SourceFormat::JsonLines } else { SourceFormat::Json };
        self.text.finish(&mut self.found);
        found.into_iter().for_each(|result| self.found.add(line, source, result));
    }

    fn xml(&mut self, mut xml: Box<Xml>, number: u64, line: &str) {
        self.open = match xml.read(number, line, &mut self.found) {
            Ok(()) => Open::Xml(xml),
            Err(cause) => {
                self.found.fault(number, cause);
                Open::Abandoned
            }
        };
    }
}

/// Whether `text` could place one digit, as `1,3,5` and `r1c3=5` do.
fn is_placement(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|word| is_number(word));
    text.len() < 30
        && numbers.clone().count() == 3
        && numbers.clone().all(|number| number.len() <= 2)
}

/// `text` without the marks of a quotation in mail, or the dash of an item in a list.
fn without_quote_marks<'a>(text: &'a str, stated: &Stated) -> &'a str {
    let mut rest = text;
    if !stated.is_symbol_char('>') && !line::is_in_signs(text.trim_end()) {
        while let Some(after) = rest.strip_prefix('>') {
            rest = after.strip_prefix(' ').unwrap_or(after);
        }
    }
    match rest.trim_start().strip_prefix("- ").map(str::trim) {
        Some(item) if item.starts_with('[') || item.len() >= 4 && !item.contains([' ', '|']) => {
            item
        }
        _ => rest,
    }
}

/// A forum's `[code]` tags may share a line with the grid.
fn without_code_tags(text: &str) -> &str {
    let text = text.strip_prefix("[code]").unwrap_or(text);
    text.strip_suffix("[/code]").unwrap_or(text)
}
