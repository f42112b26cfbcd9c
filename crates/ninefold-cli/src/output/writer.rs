//! Writes the workers' pages, in order.

use std::path::Path;
use std::sync::Arc;

use ninefold::format::FileFormat;

use super::format::Format;
use super::page::Page;
use super::style::Style;
use crate::destination::Destination;
use crate::messages::Reporter;
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status};
use crate::terminal;

pub struct Output {
    destination: Destination,
    style: Arc<Style>,
    progress: Progress,
    reporter: Reporter,
    has_begun: bool,
    /// Whether the text may quote the input to a terminal. A drawn board has our own colours in it,
    /// and the engine cleans its title.
    needs_cleaning: bool,
}

impl Output {
    /// `total` is the number of records, if that is known.
    pub(super) fn new(destination: Destination, style: Style, total: Option<u64>) -> Self {
        Self {
            needs_cleaning: destination.is_terminal() && !style.format.is_drawn(),
            destination,
            style: style.into(),
            progress: Progress::new("puzzles", total),
            reporter: Reporter::default(),
            has_begun: false,
        }
    }

    pub fn style(&self) -> Arc<Style> {
        Arc::clone(&self.style)
    }

    /// See [`Destination::note_input`].
    pub fn note_input(&mut self, input: &Path) -> Result<(), Failure> {
        self.destination.note_input(input)
    }

    /// For a record that is too large for a page, in a format with no header.
    pub fn destination(&mut self) -> &mut Destination {
        self.has_begun = true;
        &mut self.destination
    }

    pub fn write(&mut self, page: Page) -> Result<(), Failure> {
        let page = page.finish();
        if let Some(loss) = page.loss_in_place {
            let name = self.destination.name();
            return Err(Failure::invalid(format_args!("{loss}. {name} is left as it was")));
        }
        self.progress.advance(page.records);
        let mut text = &page.text[..];
        if !self.has_begun && !text.is_empty() {
            self.has_begun = true;
            self.send(&self.header())?;
            // The blank line that parts a board from the record before it.
            text = text.strip_prefix(b"\n").unwrap_or(text);
        }
        self.send(text)?;
        self.reporter.report(page.messages);
        Ok(())
    }

    pub fn finish(self) -> Outcome {
        self.finish_as(Status::Done)
    }

    /// Finishes a run whose status is at least `status`, whatever its pages said.
    pub fn finish_as(mut self, status: Status) -> Outcome {
        let status = status.max(self.reporter.status());
        if !self.has_begun {
            if status == Status::Invalid {
                // Input that gave nothing must not wipe the file that `-o` names.
                return Ok(status);
            }
            self.send(&self.header())?;
        }
        self.send(self.style.format.file().map_or("", FileFormat::footer).as_bytes())?;
        drop(self.progress);
        self.destination.finish_run(status)
    }

    fn send(&mut self, text: &[u8]) -> Result<(), Failure> {
        if self.needs_cleaning {
            let text = String::from_utf8_lossy(text);
            return self.destination.write(terminal::clean_lines(&text).as_bytes());
        }
        self.destination.write(text)
    }

    fn header(&self) -> Vec<u8> {
        match self.style.format {
            Format::Csv => self.style.table.header(),
            format => format.file().map_or("", FileFormat::header).into(),
        }
    }
}
