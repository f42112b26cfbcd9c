//! OpenSudoku XML: a `<game data="...">` for each puzzle.

use quick_xml::events::{BytesStart, Event};

use super::caption::names_unsupported_rule;
use super::findings::Findings;
use super::{board, line, progress};
use crate::format::characters::{one_line, tidy};
use crate::format::error::{Cause, excerpt};
use crate::format::limits;
use crate::format::stated::Stated;
use crate::format::{Record, SourceFormat};

pub(super) fn is_opening(text: &str) -> bool {
    ["<?xml", "<opensudoku", "<game ", "<!--"].iter().any(|start| text.starts_with(start))
}

/// The text that has not yet made a whole tag. Tags are read as they arrive.
#[derive(Debug, Default)]
pub(super) struct Xml {
    text: String,
    first_line: u64,
    /// Trying again only when the text has doubled keeps a long comment from taking quadratic time.
    retry_at: usize,
    depth: usize,
}

impl Xml {
    /// Adds a line. An error ends the document.
    pub fn read(&mut self, number: u64, line: &str, found: &mut Findings) -> Result<(), Cause> {
        if self.text.is_empty() {
            self.first_line = number;
        }
        self.text.extend([line, "\n"]);
        if self.text.len() >= self.retry_at {
            self.read_tags(found);
        }
        if self.text.len() > limits::DOCUMENT_MB << 20 {
            return Err(Cause::TooLong("an XML tag", limits::DOCUMENT_MB));
        }
        Ok(())
    }

    pub fn finish(mut self, found: &mut Findings) {
        self.read_tags(found);
        let why = match self.text.trim() {
            "" if self.depth == 0 => return,
            "" => "the file ends before its last element does".into(),
            rest => format!("cannot read '{}'", excerpt(rest)),
        };
        found.line(self.first_line, Err(Cause::malformed("XML", why)));
    }

    fn read_tags(&mut self, found: &mut Findings) {
        let mut reader = quick_xml::Reader::from_str(&self.text);
        let config = reader.config_mut();
        (config.check_end_names, config.allow_unmatched_ends) = (false, true);
        config.allow_dangling_amp = true;
        let mut done = 0;
        while let Some(event) = reader.read_event().ok().filter(|event| *event != Event::Eof) {
            match &event {
                Event::Start(_) => self.depth += 1,
                Event::End(_) => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            if let Event::Start(tag) | Event::Empty(tag) = &event
                && let Some(result) = element(tag, found.stated())
            {
                found.line(self.first_line, result);
            }
            let end = reader.buffer_position() as usize;
            let bytes = self.text.as_bytes().get(done..end).unwrap_or_default();
            self.first_line += memchr::memchr_iter(b'\n', bytes).count() as u64;
            done = end;
        }
        self.text = self.text.get(done..).unwrap_or_default().into();
        self.retry_at = self.text.len() * 2;
    }
}

fn element(tag: &BytesStart, stated: &Stated) -> Option<Result<Record, Cause>> {
    let name = String::from_utf8_lossy(tag.name().into_inner());
    if names_unsupported_rule(&name) {
        return Some(Err(Cause::unsupported(&name)));
    }
    name.eq_ignore_ascii_case("game").then(|| game(tag, stated))
}

fn game(tag: &BytesStart, stated: &Stated) -> Result<Record, Cause> {
    let (mut data, mut title) = (None, None);
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| Cause::malformed("XML", error))?;
        let value = || attribute.unescape_value().map_err(|error| Cause::malformed("XML", error));
        match &*String::from_utf8_lossy(attribute.key.into_inner()).to_lowercase() {
            "data" => data = Some(tidy(&value()?).into_owned()),
            "note" => title = one_line(&value()?),
            name if names_unsupported_rule(name) => return Err(Cause::unsupported(name)),
            _ => {}
        }
    }
    let data = data.ok_or_else(|| Cause::malformed("XML", "the game has no data"))?;
    let record = match data.trim().strip_prefix("version:") {
        Some(saved) => saved_game(saved, stated)?,
        None => line::word(data.trim(), stated)?,
    };
    Ok(Record { title, source: Some(SourceFormat::OpenSudoku), ..record })
}

/// A version, then `digit|notes|editable|` for each cell. Notes are a list in version 1, and bit
/// masks in later ones.
fn saved_game(data: &str, stated: &Stated) -> Result<Record, Cause> {
    let damaged = || Cause::malformed("saved game", "it does not have 81 cells");
    let (version, cells) = data.trim().split_once(char::is_whitespace).ok_or_else(damaged)?;
    let fields: Vec<&str> = cells.trim().split_terminator('|').collect();
    if fields.len() != 81 * 3 && fields.len() != 81 * 4 {
        return Err(damaged());
    }
    let (mut texts, mut notes) = (Vec::new(), Vec::new());
    for cell in fields.chunks(fields.len() / 81) {
        let is_entry = cell[cell.len() - 1] == "1" && cell[0] != "0";
        texts.push(format!("{}{}", if is_entry { "+" } else { "" }, cell[0]));
        notes.push(if version == "1" {
            cell[1].split([',', '-']).filter(|s| !s.is_empty()).map(|s| s.parse().ok()).collect()
        } else {
            let mut masks = cell[1..cell.len() - 1].iter().map(|mask| mask.parse::<u16>().ok());
            let mask = masks.try_fold(0, |all, mask| Some(all | mask?));
            mask.map(|mask| (1..=9).filter(|digit| mask >> (digit - 1) & 1 == 1).collect())
        });
    }
    let mut record = board::record(&texts.iter().map(String::as_str).collect::<Vec<_>>(), stated)?;
    progress::note(&mut record, &notes)?;
    Ok(record)
}
