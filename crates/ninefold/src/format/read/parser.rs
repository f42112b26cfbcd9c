//! Follows the formats that span lines, and gives all other lines to the reader of ordinary text.

use serde_json::Value;

use super::brackets::{self, Brackets};
use super::contest::Contest;
use super::findings::Findings;
use super::opensudoku::{self, Xml};
use super::options::{InputFormat, ReadOptions};
use super::plain::Shape;
use super::row::Row;
use super::sections::{self, Sections};
use super::table::Table;
use super::text::{Text, is_comment};
use super::{json, line};
use crate::format::characters::{is_number, tidy};
use crate::format::error::{Cause, ReadError};
use crate::format::stated::Stated;
use crate::format::{Record, SourceFormat, exchange, limits};

/// A quoted field that runs on for more lines than this has lost its closing quote.
const QUOTED_LINES: u64 = 100;

/// What the last line has left open.
#[derive(Debug, Default)]
enum Open {
    #[default]
    Nothing,
    Json(Brackets),
    Xml(Xml),
    Sections(Sections),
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
}

/// Outside a contest, a lone number counts the grids only if they are laid out as a contest's.
#[derive(Clone, Copy, Debug, Default)]
enum Count {
    #[default]
    Awaited,
    Seen(u64),
    Stated(u64),
    Absent,
}

impl Parser {
    /// Options that contradict each other are its first and only record.
    pub fn new(options: ReadOptions) -> Self {
        Self::with_options(options).unwrap_or_else(|cause| {
            let mut parser = Self::default();
            parser.found.line(0, Err(cause));
            parser
        })
    }

    fn with_options(mut options: ReadOptions) -> Result<Self, Cause> {
        let format = options.format;
        let contest = (format == Some(InputFormat::Contest)).then(Contest::default);
        if contest.is_some() {
            options.rules.size = Some(9);
        }
        let alphabet = Some(options.alphabet).filter(|alphabet| alphabet.size().is_some());
        let stated = Stated::new(options.rules, alphabet)?;
        Ok(Self {
            format,
            allows_plain: stated.allows_classic()
                && matches!(format, None | Some(InputFormat::Line)),
            found: Findings::new(stated, options.skip_titles),
            text: Text::new(format),
            contest,
            ..Self::default()
        })
    }

    /// The lines that the fast path may take from here on, if any.
    pub fn plain_shape(&self) -> Option<Shape> {
        let is_idle =
            matches!(self.open, Open::Nothing) && self.found.is_idle() && self.text.is_idle();
        match &self.table {
            _ if !(self.allows_plain && is_idle) => None,
            Some(table) => table.plain_shape(self.found.skip_titles),
            None if self.found.skip_titles => Some(Shape::AmongText),
            None => Some(Shape::Alone),
        }
    }

    pub fn read(&mut self, number: u64, raw: &str) {
        let raw = raw.trim_start_matches('\u{feff}');
        match std::mem::take(&mut self.open) {
            Open::Nothing => self.begin(number, raw),
            Open::Json(json) if json.is_cut_off_by(raw) => {
                self.close_json(json);
                self.begin(number, raw);
            }
            Open::Json(json) => self.json(json, raw),
            Open::Xml(xml) => self.xml(xml, number, raw),
            Open::Sections(mut sections) => {
                let text = tidy(raw);
                let is_next = sections::heading(text.trim()).is_some_and(|name| name == "puzzle");
                if is_next || text.starts_with("#D") {
                    self.found.titled(sections.first_line, sections.record(self.found.stated()));
                    return self.begin(number, raw);
                }
                sections.read(text.trim());
                self.open = Open::Sections(sections);
            }
            Open::Quote(first, text) => {
                let text = text + " " + raw;
                if number > first + QUOTED_LINES || text.len() > limits::LINE_MB << 20 {
                    return self.found.line(first, Err(open_quote(number)));
                }
                self.table_row(first, &text);
            }
            Open::Abandoned => self.open = Open::Abandoned,
        }
    }

    /// Ends the input, whose last line is `last_line`.
    pub fn finish(&mut self, last_line: u64) {
        match std::mem::take(&mut self.open) {
            Open::Json(json) => self.close_json(json),
            Open::Xml(xml) => xml.finish(&mut self.found),
            Open::Sections(sections) => {
                self.found.titled(sections.first_line, sections.record(self.found.stated()));
            }
            Open::Quote(first, _) => self.found.line(first, Err(open_quote(last_line))),
            Open::Nothing | Open::Abandoned => {}
        }
        let lines = self.contest.as_mut().map(|contest| contest.finish(&mut self.found));
        self.contest_lines(lines.unwrap_or_default());
        self.text.finish(&mut self.found);
        self.found.finish();
    }

    /// Reports too many or too few puzzles, once all the input has been read.
    pub fn check_count(&mut self) {
        let found = self.found.count;
        let stated = match (&self.contest, self.count) {
            (Some(contest), _) => contest.count,
            // Above a single grid, the number may be its size.
            (None, Count::Stated(count)) => {
                Some(count).filter(|n| found > 1 || ![3, 9].contains(n))
            }
            _ => None,
        };
        let cause = match stated {
            Some(stated) if stated != found => Cause::GridCount { stated, found },
            None if found == 0 => Cause::NoPuzzle,
            None if self.contest.is_some() => Cause::NoCount,
            _ => return,
        };
        self.found.queue.push_back(Err(ReadError::new(0, cause)));
    }

    /// Reads a line that nothing before it has a claim on.
    fn begin(&mut self, number: u64, raw: &str) {
        if let Some(contest) = &mut self.contest {
            let lines = contest.read(number, tidy(raw).trim(), &mut self.found);
            return self.contest_lines(lines);
        }
        let is_allowed = |format| self.format.is_none_or(|asked| asked == format);
        if is_allowed(InputFormat::Json)
            && raw.starts_with('{')
            && raw.ends_with('}')
            && let Some(result) = exchange::json_object(raw, self.found.stated())
        {
            self.text.finish(&mut self.found);
            return self.found.line(number, result);
        }
        let opening = brackets::opening(raw).filter(|_| is_allowed(InputFormat::Json));
        let is_json = self.format == Some(InputFormat::Json) && !raw.trim().is_empty();
        if let Some(text) = opening.filter(|_| self.table.is_none()).or(is_json.then_some(raw)) {
            return self.json(Brackets::new(number), text);
        }
        let is_xml =
            is_allowed(InputFormat::OpenSudoku) && opensudoku::is_opening(raw.trim_start());
        if is_xml || self.format == Some(InputFormat::OpenSudoku) {
            self.text.finish(&mut self.found);
            return self.xml(Xml::default(), number, raw);
        }
        if raw.len() > limits::LINE_MB << 20 {
            self.text.finish(&mut self.found);
            return self.found.line(number, Err(Cause::TooLong("the line", limits::LINE_MB)));
        }
        if self.table.is_some() { self.table_row(number, raw) } else { self.ordinary(number, raw) }
    }

    fn ordinary(&mut self, number: u64, raw: &str) {
        let tidied = tidy(raw);
        let tidied = without_code_tags(&tidied);
        let (text, stated) = (tidied.trim(), self.found.stated());
        if sections::heading(text).is_some_and(|name| name == "puzzle") {
            self.text.finish(&mut self.found);
            self.open = Open::Sections(Sections::new(number));
            return;
        }
        if !text.is_empty() && !is_comment(text, stated) {
            self.count = self.count.after(text, self.found.count);
            if self.format != Some(InputFormat::Grid)
                && !Findings::is_caption(text)
                && let Some(table) = Table::of_header(text)
                && line::find(text, stated).is_none()
            {
                self.table = Some(table);
                self.text.finish(&mut self.found);
                return self.found.set_title("");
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
        match table.split(raw).map(|row| table.record(&row, stated)) {
            None => self.open = Open::Quote(number, raw.into()),
            Some(None) if raw.trim_matches([',', ';', '\t', ' ', '"']).is_empty() => {}
            Some(None) => self.ordinary(number, raw),
            Some(Some(result)) => {
                self.text.finish(&mut self.found);
                self.found.line(number, result);
            }
        }
    }

    fn contest_lines(&mut self, lines: Vec<(u64, String)>) {
        for (number, text) in lines {
            if text.len() > limits::LINE_MB << 20 {
                self.found.line(number, Err(Cause::TooLong("the line", limits::LINE_MB)));
            } else {
                self.text.read(number, &text, &text, &mut self.found);
            }
        }
    }

    fn json(&mut self, mut json: Brackets, line: &str) {
        if json.read(line) { self.close_json(json) } else { self.open = Open::Json(json) }
    }

    fn close_json(&mut self, json: Brackets) {
        let (line, is_one_line) = (json.first_line, json.lines == 1);
        let values = match json.parse() {
            Ok(values) => values,
            Err((line, cause)) => {
                self.text.finish(&mut self.found);
                return self.found.line(line, Err(cause));
            }
        };
        for value in values {
            let records = json::records(&value, self.found.stated());
            if let Some(row) = self.list_as_row(line, &value).filter(|_| records.is_empty()) {
                self.text.row(row, &mut self.found);
                continue;
            }
            self.text.finish(&mut self.found);
            if records.is_empty() {
                self.found.line(line, Err(Cause::NoPuzzle));
            }
            let source = if is_one_line && value.is_object() && records.len() == 1 {
                SourceFormat::JsonLines
            } else {
                SourceFormat::Json
            };
            for result in records {
                self.found
                    .line(line, result.map(|record| Record { source: Some(source), ..record }));
            }
        }
    }

    /// A program that prints a grid row by row writes one short list a line.
    fn list_as_row(&self, line: u64, value: &Value) -> Option<Row> {
        let cells = json::cells(value.as_array()?)?;
        let cells: Vec<&str> = cells.iter().map(String::as_str).collect();
        Row::new(line, &cells.join(" "), &cells, self.found.stated())
    }

    fn xml(&mut self, mut xml: Xml, number: u64, line: &str) {
        self.open = match xml.read(number, line, &mut self.found) {
            Ok(()) => Open::Xml(xml),
            Err(cause) => {
                self.found.line(number, Err(cause));
                Open::Abandoned
            }
        };
    }
}

impl Count {
    /// The state after a line of `text`, with `found` records before it.
    fn after(self, text: &str, found: u64) -> Self {
        let is_row = || text.split_whitespace().filter(|word| is_number(word)).count() == 9;
        match (self, text.parse()) {
            (Self::Awaited, Ok(count @ ..1000)) if found == 0 => Self::Seen(count),
            (Self::Seen(count), Err(_)) if is_row() => Self::Stated(count),
            (Self::Stated(_), Err(_)) => self,
            _ => Self::Absent,
        }
    }
}

fn open_quote(last_line: u64) -> Cause {
    Cause::malformed("CSV", format!("a quote is still open on line {last_line}"))
}

/// A forum's `[code]` tags may share a line with the grid.
fn without_code_tags(text: &str) -> &str {
    let text = text.strip_prefix("[code]").unwrap_or(text);
    text.strip_suffix("[/code]").unwrap_or(text)
}
