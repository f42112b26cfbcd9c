//! All that is said on standard error.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::Write;
use std::sync::Arc;

use ninefold::format::{ReadError, Record};

use crate::status::Status;
use crate::{advice, progress, terminal};

/// Says one line. It may quote any input or file name, since it is cleaned here.
pub fn tell(message: impl Display) {
    print(&line_of(&message.to_string()));
}

fn line_of(message: &str) -> String {
    format!("ninefold: {}\n", terminal::clean(message))
}

fn print(lines: &str) {
    // A lost message is no reason to lose the results.
    let _ = progress::aside(|| std::io::stderr().write_all(lines.as_bytes()));
}

/// What a worker has to say of some records, kept until their turn comes.
pub struct Messages {
    source: Arc<str>,
    status: Status,
    lines: Vec<Message>,
    warnings: HashSet<String>,
}

struct Message {
    text: String,
    /// What it is known by, if it is given only once a run.
    warning: Option<String>,
}

impl Messages {
    /// `source` names the file that the records are in.
    pub fn new(source: Arc<str>) -> Self {
        Self { source, status: Status::Done, lines: Vec::new(), warnings: HashSet::new() }
    }

    /// `message` after the source's name and `line`, which is 0 for the source as a whole.
    pub fn placed(&self, line: u64, message: impl Display) -> String {
        match line {
            0 => format!("{}: {message}", self.source),
            _ => format!("{}: line {line}: {message}", self.source),
        }
    }

    /// Adds a message, and raises the run's status to `status`.
    pub fn add(&mut self, line: u64, status: Status, message: impl Display) {
        self.status = self.status.max(status);
        self.lines.push(Message { text: self.placed(line, message), warning: None });
    }

    pub fn add_error(&mut self, error: &ReadError) {
        self.add(error.line().unwrap_or(0), Status::Invalid, advice::for_cause(error));
    }

    /// Adds a warning that is given only for the first record of the run that it applies to.
    pub fn warn(&mut self, line: u64, warning: &str) {
        self.warn_once(warning, line, warning);
    }

    /// Adds what the reader had to assume about `record`.
    pub fn add_warnings_of(&mut self, record: &Record) {
        for warning in record.warnings() {
            let warning = advice::for_warning(&warning);
            // What was made of one link says nothing of the next, so each gets its own warnings.
            if record.doubt().is_some() {
                self.warn_once(&self.placed(record.line, &warning), record.line, &warning);
            } else {
                self.warn(record.line, &warning);
            }
        }
    }

    fn warn_once(&mut self, key: &str, line: u64, warning: &str) {
        if !self.warnings.contains(key) {
            self.warnings.insert(key.into());
            let text = self.placed(line, format_args!("warning: {warning}"));
            self.lines.push(Message { text, warning: Some(key.into()) });
        }
    }
}

/// Gives the workers' messages, and keeps the status of the whole run.
#[derive(Default)]
pub struct Reporter {
    status: Status,
    warned: HashSet<String>,
}

impl Reporter {
    pub fn report(&mut self, messages: Messages) {
        self.status = self.status.max(messages.status);
        let mut lines = String::new();
        for Message { text, warning } in messages.lines {
            if warning.is_none_or(|warning| self.warned.insert(warning)) {
                lines += &line_of(&text);
            }
        }
        if !lines.is_empty() {
            print(&lines);
        }
    }

    pub fn status(&self) -> Status {
        self.status
    }
}
