//! XML, tag by tag: the games of OpenSudoku and KSudoku, and the text of any other document.
//!
//! Each tag is parsed apart from the others, so that a damaged one cannot swallow the next.

use quick_xml::events::{BytesStart, Event};

use super::fields::names_a_solution;
use super::findings::Findings;
use super::text::Text;
use super::{board, opensudoku, rules};
use crate::format::alphabet::STANDARD;
use crate::format::characters::tidy;
use crate::format::error::{Cause, excerpt};
use crate::format::stated::Stated;
use crate::format::{Record, SourceFormat, limits};

pub(super) fn is_opening(text: &str) -> bool {
    let starts = ["<?xml", "<!--", "<!DOCTYPE ksudoku", "<ksudoku"];
    starts.iter().any(|start| text.starts_with(start))
        || text.contains('<') && (text.contains("<opensudoku") || text.contains("<game "))
}

#[derive(Debug, Default)]
pub(super) struct Xml {
    /// The text that has not yet made a whole tag.
    unread: String,
    line: u64,
    /// Trying again only when the text has doubled keeps a long comment from taking quadratic time.
    retry_at: usize,
    /// The name of the outermost element, while it is open.
    root: Option<String>,
    program: Program,
    /// Whether the last tag was reported as damaged or refused, so that the rest of it is not.
    is_after_fault: bool,
    text: Text,
}

/// Who wrote the document.
#[derive(Debug, Default)]
enum Program {
    #[default]
    Unknown,
    OpenSudoku,
    /// With the name of the puzzle's rules.
    KSudoku(String),
}

impl Xml {
    /// Adds a line. An error ends the document.
    pub fn read(&mut self, number: u64, line: &str, found: &mut Findings) -> Result<(), Cause> {
        if self.unread.is_empty() {
            self.line = number;
        }
        self.unread.extend([line, "\n"]);
        if self.unread.len() >= self.retry_at {
            self.read_tags(false, found);
        }
        if self.unread.len() > limits::DOCUMENT_MB << 20 {
            return Err(Cause::TooLong("an XML tag", limits::DOCUMENT_MB));
        }
        Ok(())
    }

    pub fn finish(mut self, found: &mut Findings) {
        self.read_tags(true, found);
        self.text.finish(found);
        if self.root.is_some() && !self.is_after_fault {
            found.fault(
                self.line - 1,
                Cause::malformed("XML", "the file ends before its last element does"),
            );
        }
    }

    fn read_tags(&mut self, is_last: bool, found: &mut Findings) {
        let unread = std::mem::take(&mut self.unread);
        let mut rest = unread.as_str();
        while !rest.is_empty() {
            let length = match rest.strip_prefix("<!--") {
                Some(comment) => comment.find("-->").map(|end| end + "<!---->".len()),
                None => memchr::memchr(b'<', &rest.as_bytes()[1..]).map(|next| next + 1),
            };
            let is_whole = !rest.starts_with('<')
                || rest.trim_end().ends_with('>') && !rest.starts_with("<!--");
            let Some(length) = length.or((is_last || is_whole).then_some(rest.len())) else {
                break;
            };
            let (piece, after) = rest.split_at(length);
            self.piece(piece, found);
            self.line += memchr::memchr_iter(b'\n', piece.as_bytes()).count() as u64;
            rest = after;
        }
        self.unread = rest.into();
        self.retry_at = self.unread.len() * 2;
    }

    /// Reads one tag and the text after it, or text alone.
    fn piece(&mut self, piece: &str, found: &mut Findings) {
        let mut reader = quick_xml::Reader::from_str(piece);
        reader.config_mut().allow_unmatched_ends = true;
        let event = if piece.starts_with('<') { reader.read_event() } else { Ok(Event::Eof) };
        let content = piece.get(reader.buffer_position() as usize..).unwrap_or_default();
        let is_next = piece.starts_with("<game ") || piece.starts_with("</");
        let is_quiet = self.is_after_fault && !is_next;
        let has_game = |text: &str| text.contains("data=");
        let damaged =
            || Some(Err(Cause::malformed("XML", format!("cannot read '{}'", excerpt(piece)))));
        let (result, is_text) = match &event {
            Ok(Event::Comment(_)) => return,
            Ok(Event::Start(tag) | Event::Empty(tag)) => {
                let name = String::from_utf8_lossy(tag.name().into_inner());
                if self.root.is_none() && matches!(event, Ok(Event::Start(_))) {
                    self.root = Some(name.to_string());
                }
                (self.element(&name, tag, content, found.stated()), !names_a_solution(&name))
            }
            Ok(Event::End(tag)) => {
                self.root.take_if(|root| root.as_bytes() == tag.name().into_inner());
                (None, true)
            }
            Ok(_) => (None, true),
            Err(_) => (damaged(), false),
        };
        // A game that has lost its `<` reads as the text after another.
        let hides_game =
            result.is_some() && has_game(content) && piece.matches("data=").count() > 1;
        let result = result.or_else(|| if has_game(piece) { damaged() } else { None });
        if result.is_some() || is_next {
            self.is_after_fault = matches!(result, Some(Err(_)));
        }
        match result {
            Some(_) if is_quiet => {}
            Some(result) => {
                self.text.finish(found);
                let is_open_sudoku = matches!(self.program, Program::OpenSudoku);
                let source =
                    if is_open_sudoku { SourceFormat::OpenSudoku } else { SourceFormat::Other };
                found.add(self.line, source, result);
                if hides_game {
                    found.add(
                        self.line,
                        source,
                        Err(Cause::malformed("XML", "a tag has no start")),
                    );
                }
            }
            None if is_text && matches!(self.program, Program::Unknown) => {
                let content = quick_xml::escape::unescape(content).unwrap_or(content.into());
                for (number, line) in
                    (self.line..).zip(content.lines()).filter(|(_, line)| !line.trim().is_empty())
                {
                    self.text.read(number, line, &tidy(line), found);
                }
            }
            None => {}
        }
    }

    fn element(
        &mut self,
        name: &str,
        tag: &BytesStart,
        content: &str,
        stated: &Stated,
    ) -> Option<Result<Record, Cause>> {
        let attribute = |name: &str| {
            let value = tag.try_get_attribute(name).ok()??.value;
            Some(String::from_utf8_lossy(&value).into_owned())
        };
        match (name.to_lowercase().as_str(), &mut self.program) {
            ("ksudoku", _) => self.program = Program::KSudoku(String::new()),
            ("graph", Program::KSudoku(rules)) => {
                let specific = attribute("specific-type").filter(|name| name != "Plain");
                *rules = specific.or_else(|| attribute("type")).unwrap_or_default();
            }
            ("values", Program::KSudoku(rules)) => {
                return Some(ksudoku(content.trim(), rules, stated));
            }
            (_, Program::KSudoku(_)) => {}
            ("opensudoku", _) => self.program = Program::OpenSudoku,
            ("game", _) => {
                self.program = Program::OpenSudoku;
                return Some(opensudoku::game(tag, stated));
            }
            _ if rules::mentions_a_rule(name) => return Some(Err(Cause::unsupported(name))),
            _ => {}
        }
        None
    }
}

/// KSudoku writes `_` for a blank, `b` for 1, `c` for 2 and so on.
fn ksudoku(values: &str, rules: &str, stated: &Stated) -> Result<Record, Cause> {
    let cell = |(at, letter): (usize, char)| match letter {
        'b'..='z' => &STANDARD[letter as usize - 'b' as usize..][..1],
        _ => &values[at..at + letter.len_utf8()],
    };
    let stated = rules::with_names(stated, rules)?.with_alphabet(Default::default())?;
    let record = board::record(&values.char_indices().map(cell).collect::<Vec<_>>(), &stated)?;
    stated.check_clues(record.position.layout()).map(|()| record)
}
