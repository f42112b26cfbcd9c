//! What one argument names, and the batches read from it.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold::Layout;
use ninefold::format::{ReadError, ReadOptions, Reader, Record};
use ninefold_scan::Picture;

use super::batch::{Batch, Items};
use super::picture;
use crate::status::Failure;
use crate::{progress, terminal};

/// Keeps a batch of large boards to a few megabytes.
const MAX_BATCH_CELLS: usize = 1 << 19;

pub enum Source {
    StandardInput,
    File { path: PathBuf, is_regular: bool },
    Typed { text: String, number: usize },
}

impl Source {
    /// `number` counts the arguments from 1.
    pub fn of_argument(
        argument: &OsStr,
        number: usize,
        options: &ReadOptions,
    ) -> Result<Self, Failure> {
        if argument == "-" {
            return Ok(Self::StandardInput);
        }
        let text = argument.to_string_lossy();
        let problem = match fs::metadata(argument) {
            Ok(found) if found.is_dir() => "it is a directory".into(),
            Ok(found) => {
                return Ok(Self::File { path: argument.into(), is_regular: found.is_file() });
            }
            Err(_) if is_typed_puzzle(&text, options) => {
                return Ok(Self::Typed { text: text.into(), number });
            }
            Err(error) if error.kind() == ErrorKind::NotFound => {
                "there is no such file, and it is not a puzzle".into()
            }
            Err(error) => error.to_string(),
        };
        Err(Failure::invalid(format_args!("cannot read '{text}': {problem}")))
    }

    /// Its file, or `-` for standard input.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::StandardInput => Some(Path::new("-")),
            Self::File { path, .. } => Some(path),
            Self::Typed { .. } => None,
        }
    }

    pub fn can_be_reread(&self) -> bool {
        matches!(self, Self::File { is_regular: true, .. } | Self::Typed { .. })
    }

    /// Whether it is a file that holds a picture.
    pub fn is_picture(&self) -> bool {
        self.can_be_reread() && begins_a_picture(&mut self.bytes().1)
    }

    pub fn open(&self, options: &ReadOptions) -> OpenSource {
        let (name, mut bytes) = self.bytes();
        let (scanned, text): (_, Box<dyn Read + Send>) = if begins_a_picture(&mut bytes) {
            (Some(picture::sure_records(bytes, &options.rules)), Box::new(io::empty()))
        } else {
            (None, Box::new(bytes))
        };
        let reader = Reader::new(text, options.clone());
        OpenSource { name, reader, scanned, may_block: !self.can_be_reread() }
    }

    /// The name that messages give it, and its contents.
    pub fn bytes(&self) -> (Arc<str>, BufReader<Box<dyn Read + Send>>) {
        let (name, bytes): (_, Box<dyn Read + Send>) = match self {
            Self::StandardInput => {
                if io::stdin().is_terminal() {
                    let keys = terminal::END_OF_INPUT;
                    let _ = writeln!(io::stderr(), "Type or paste puzzles; {keys} ends the input.");
                }
                ("standard input".into(), Box::new(io::stdin()))
            }
            Self::File { path, .. } => {
                (path.display().to_string(), Box::new(LazyFile { path: path.clone(), file: None }))
            }
            Self::Typed { text, number } => {
                (format!("argument {number}"), Box::new(Cursor::new(text.clone())))
            }
        };
        let awaited = |bytes| Box::new(AwaitedInput { bytes, has_ended: false });
        let bytes = if self.can_be_reread() { bytes } else { awaited(bytes) };
        (name.into(), BufReader::new(bytes))
    }
}

/// A source that cannot be read fails again, where its fault is reported.
fn begins_a_picture(bytes: &mut impl BufRead) -> bool {
    bytes.fill_buf().is_ok_and(Picture::is_picture)
}

/// Whether `text` is a puzzle, even a faulty one, rather than the name of a missing file.
fn is_typed_puzzle(text: &str, options: &ReadOptions) -> bool {
    let has_extension = text.rsplit_once('.').is_some_and(|(_, ending)| {
        ending.len() > 1 && ending.bytes().all(|b| b.is_ascii_lowercase()) && !ending.contains("xx")
    });
    match Reader::new(text.as_bytes(), options.clone()).next() {
        Some(Ok(record)) => record.title.is_none_or(|rest| !rest.ends_with('/')),
        Some(Err(error)) => error.line().is_some() && !has_extension,
        None => false,
    }
}

/// A file that cannot be opened fails as one that cannot be read, and the run goes on.
struct LazyFile {
    path: PathBuf,
    file: Option<File>,
}

impl Read for LazyFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.file {
            Some(file) => file.read(buffer),
            None => self.file.insert(File::open(&self.path)?).read(buffer),
        }
    }
}

/// Input that comes from a person or another program.
struct AwaitedInput<R> {
    bytes: R,
    /// A terminal would wait for more if it were asked again.
    has_ended: bool,
}

impl<R: Read> Read for AwaitedInput<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended || buffer.is_empty() {
            return Ok(0);
        }
        let read = progress::awaiting_input(|| self.bytes.read(buffer))?;
        self.has_ended = read == 0;
        Ok(read)
    }
}

pub struct OpenSource {
    name: Arc<str>,
    reader: Reader<Box<dyn Read + Send>>,
    /// The records of a picture, which leaves the reader nothing.
    scanned: Option<Vec<Result<Record, ReadError>>>,
    /// Whether a read may wait on another program or a person.
    may_block: bool,
}

impl OpenSource {
    pub fn into_records(self) -> Box<dyn Iterator<Item = Result<Record, ReadError>>> {
        match self.scanned {
            Some(records) => Box::new(records.into_iter()),
            None => Box::new(self.reader),
        }
    }

    pub fn next_batch(&mut self, items: usize) -> Option<Batch> {
        let items = match &mut self.scanned {
            Some(records) if records.is_empty() => return None,
            Some(records) => Items::Records(std::mem::take(records)),
            None => self.plain(items).or_else(|| self.records(items))?,
        };
        Some(Batch { source: self.name.clone(), items })
    }

    fn plain(&mut self, items: usize) -> Option<Items> {
        let room = items.min(MAX_BATCH_CELLS / Layout::classic().cell_count());
        let (mut boards, mut lines) = (Vec::with_capacity(room), Vec::with_capacity(room));
        loop {
            let read = self.reader.read_plain(room - boards.len(), &mut boards, &mut lines);
            if read == 0 || self.may_block {
                break;
            }
        }
        if boards.is_empty() { None } else { Some(Items::Plain { boards, lines }) }
    }

    fn records(&mut self, items: usize) -> Option<Items> {
        let (mut records, mut cells) = (Vec::new(), 0);
        for _ in 0..items {
            let would_wait = self.may_block && !records.is_empty() && !self.reader.is_ready();
            if would_wait || cells >= MAX_BATCH_CELLS {
                break;
            }
            let Some(item) = self.reader.next() else { break };
            cells += item.as_ref().map_or(0, |record| record.position.layout().cell_count());
            // A bad line should not keep the plain ones after it off the fast path.
            let is_last = item.is_err();
            records.push(item);
            if is_last {
                break;
            }
        }
        if records.is_empty() { None } else { Some(Items::Records(records)) }
    }
}
