//! The files that a book is written to. None is replaced until all are complete.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use ninefold::Cancel;
use ninefold_print::{Book, Cover};

use super::series;
use crate::commands::draw::outcome::{refusal, send};
use crate::destination::Destination;
use crate::messages;
use crate::status::Failure;

#[derive(clap::Args, Debug)]
pub struct FileArgs {
    /// The PDF file, replaced only once it is complete [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write the wrap-around cover, as a PDF
    #[arg(long, value_name = "FILE")]
    pub cover: Option<PathBuf>,
    /// Also write the book's puzzles as JSON records, with their numbers
    #[arg(long, value_name = "FILE")]
    list: Option<PathBuf>,
}

pub struct Files {
    interior: Destination,
    cover: Option<Destination>,
    list: Option<Destination>,
}

impl FileArgs {
    /// `inputs` are the files that the run reads, which a cover or a list must not replace.
    pub fn open(&self, inputs: &[&Path]) -> Result<Files, Failure> {
        self.check()?;
        let open_extra = |path: &PathBuf| {
            let mut file = Destination::open(Some(path))?;
            inputs.iter().try_for_each(|input| file.note_input(input))?;
            if file.is_input() {
                let name = file.name();
                let message = format_args!("{name} is also an input: write to another file");
                return Err(Failure::invalid(message));
            }
            Ok(file)
        };
        Ok(Files {
            interior: Destination::open(self.output.as_deref())?,
            cover: self.cover.as_ref().map(open_extra).transpose()?,
            list: self.list.as_ref().map(open_extra).transpose()?,
        })
    }

    fn check(&self) -> Result<(), Failure> {
        let is_picture = |path: &Option<PathBuf>| {
            let ending = path.as_ref().and_then(|path| path.extension());
            ending
                .is_some_and(|it| ["svg", "png", "jpg"].iter().any(|e| it.eq_ignore_ascii_case(e)))
        };
        let interior = self.output.as_deref().unwrap_or(Path::new("-"));
        let paths = [Some(interior), self.cover.as_deref(), self.list.as_deref()];
        let paths: Vec<_> = paths.into_iter().flatten().flat_map(std::path::absolute).collect();
        let fault = if self.output.is_none() && std::io::stdout().is_terminal() {
            "a PDF cannot be shown here: pass -o FILE"
        } else if is_picture(&self.output) {
            "a book is a PDF: for a picture of a board, use `ninefold draw`"
        } else if is_picture(&self.cover) {
            "--cover names the PDF to write: for a picture to put on it, use --cover-picture"
        } else if (1..paths.len()).any(|nth| paths[..nth].contains(&paths[nth])) {
            "the book, its cover and its list each need a file of their own"
        } else {
            return Ok(());
        };
        Err(Failure::invalid(fault))
    }
}

impl Files {
    pub fn write(mut self, book: &Book, cover: &Cover, cancel: &Cancel) -> Result<(), Failure> {
        let mut warnings = book.warnings(cancel).map_err(refusal)?;
        if let Some(file) = &mut self.cover {
            warnings.extend(send(file, |file| book.write_cover(cover, file, cancel))?);
        }
        send(&mut self.interior, |file| book.write_pdf(file, cancel))?;
        if let Some(file) = &mut self.list {
            series::write_list(book, file, cancel)?;
        }
        for file in [Some(self.interior), self.cover, self.list].into_iter().flatten() {
            file.finish()?;
        }
        for warning in warnings {
            messages::tell(format_args!("warning: {warning}"));
        }
        Ok(())
    }
}
