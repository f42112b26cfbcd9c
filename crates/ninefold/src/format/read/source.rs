//! Bytes to lines: gzip, encodings and line ends.

use std::borrow::Cow;
use std::io::{self, Chain, Cursor, ErrorKind, Read};

use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::read::MultiGzDecoder;

use crate::format::error::Cause;
use crate::format::limits;

/// The buffer starts small, for a single puzzle, and grows while reads fill it.
const FIRST_BUFFER: usize = 2 << 10;
const FULL_BUFFER: usize = 64 << 10;
/// A line is read in pieces, where it can be, once this much of it is buffered.
const PIECE: usize = 1 << 20;

enum Stream<R> {
    Plain(R),
    Gzip(Box<MultiGzDecoder<Chain<Cursor<Vec<u8>>, R>>>),
    Ended,
}

impl<R: Read> Stream<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let result = match self {
                Self::Plain(input) => input.read(buffer),
                Self::Gzip(input) => input.read(buffer).map_err(|error| {
                    io::Error::new(error.kind(), format!("the gzip data is damaged: {error}"))
                }),
                Self::Ended => Ok(0),
            };
            match result {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) => {
                    *self = Self::Ended;
                    return Ok(0);
                }
                result => return result,
            }
        }
    }
}

/// Only [`Source::fill`] waits for input.
pub(super) struct Source<R> {
    stream: Stream<R>,
    utf16: Option<Decoder>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many unread bytes are known to hold no line end.
    searched: usize,
    /// The last line ended in a CR, so an LF that follows belongs to it.
    after_cr: bool,
    /// Whether the last read gave less than there was room for.
    has_run_dry: bool,
    /// The number of the last line taken.
    pub line: u64,
}

impl<R: Read> Source<R> {
    pub fn new(input: R) -> Self {
        let (stream, buffer) = (Stream::Plain(input), Vec::new());
        Self {
            stream,
            utf16: None,
            buffer,
            start: 0,
            end: 0,
            searched: 0,
            after_cr: false,
            has_run_dry: false,
            line: 0,
        }
    }

    /// Whether all input has been buffered.
    pub fn has_ended(&self) -> bool {
        matches!(self.stream, Stream::Ended)
    }

    /// Whether the writer seems to have stopped after a whole line, perhaps to wait for an answer.
    pub fn is_at_a_pause(&mut self) -> bool {
        self.has_run_dry && self.unread().is_empty()
    }

    /// The buffered bytes from the start of the next line.
    pub fn unread(&mut self) -> &[u8] {
        if self.after_cr && self.start < self.end {
            self.start += usize::from(self.buffer[self.start] == b'\n');
            self.after_cr = false;
        }
        &self.buffer[self.start..self.end]
    }

    /// Passes over `bytes` of [`Self::unread`], which are that many whole `lines`.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        if bytes > 0 {
            self.start += bytes;
            self.line += lines as u64;
            self.searched = 0;
            self.after_cr = self.buffer[self.start - 1] == b'\r';
        }
    }

    /// The next line and its number, if all of it is buffered.
    pub fn take_line(&mut self) -> Option<(u64, Cow<'_, str>)> {
        let (searched, has_ended) = (self.searched, self.has_ended());
        let unread = self.unread();
        let (length, ending) = match memchr::memchr2(b'\n', b'\r', &unread[searched..]) {
            Some(offset) => (searched + offset, 1),
            None if has_ended && !unread.is_empty() => (unread.len(), 0),
            None => {
                self.searched = unread.len();
                return None;
            }
        };
        let start = self.start;
        self.skip(length + ending, 1);
        Some((self.line, text(&self.buffer[start..start + length])))
    }

    /// What is buffered of a very long line, up to its last comma, and the line's number.
    pub fn take_piece(&mut self) -> Option<(u64, Cow<'_, str>)> {
        let unread = self.unread();
        if unread.len() < PIECE {
            return None;
        }
        let length = memchr::memrchr(b',', unread)? + 1;
        self.skip(length, 0);
        Some((self.line + 1, text(&self.buffer[self.start - length..self.start])))
    }

    /// Waits for more input.
    pub fn fill(&mut self) -> Result<(), Cause> {
        if self.buffer.is_empty() {
            return self.open();
        }
        if self.end - self.start > limits::DOCUMENT_MB << 20 {
            return Err(Cause::TooLong("the line", limits::DOCUMENT_MB));
        }
        let was_full = self.end == self.buffer.len();
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if was_full && self.buffer.len() < FULL_BUFFER {
            self.buffer.resize(FULL_BUFFER, 0);
        } else if self.end > self.buffer.len() / 2 {
            self.buffer.resize(self.buffer.len() * 2, 0);
        }
        let fresh = self.end;
        self.read_more()?;
        self.decode_from(fresh);
        Ok(())
    }

    /// Reads the first bytes, which tell how the rest is packed and encoded.
    fn open(&mut self) -> Result<(), Cause> {
        self.buffer = vec![0; FIRST_BUFFER];
        self.read_signature()?;
        if self.buffer[..self.end].starts_with(&[0x1f, 0x8b])
            && let Stream::Plain(rest) = std::mem::replace(&mut self.stream, Stream::Ended)
        {
            let first = Cursor::new(self.buffer[..self.end].to_vec());
            self.stream = Stream::Gzip(Box::new(MultiGzDecoder::new(first.chain(rest))));
            self.end = 0;
            self.read_signature()?;
        }
        let first = &self.buffer[..self.end];
        if let Some(kind) = binary_kind(first) {
            return Err(Cause::NotText(kind));
        }
        self.utf16 = utf16(first).map(Encoding::new_decoder_with_bom_removal);
        self.decode_from(0);
        match memchr::memchr(0, &self.buffer[..self.end]) {
            Some(at) if memchr::memchr2(b'\n', b'\r', &self.buffer[..at]).is_none() => {
                Err(Cause::NotText("binary data"))
            }
            _ => Ok(()),
        }
    }

    fn read_signature(&mut self) -> io::Result<()> {
        while self.end < 2 && !self.has_ended() {
            self.read_more()?;
        }
        Ok(())
    }

    fn read_more(&mut self) -> io::Result<()> {
        self.end += self.stream.read(&mut self.buffer[self.end..])?;
        self.has_run_dry = self.end < self.buffer.len();
        Ok(())
    }

    /// Turns the UTF-16 from `fresh` onwards into UTF-8.
    fn decode_from(&mut self, fresh: usize) {
        let last = self.has_ended();
        let Some(decoder) = &mut self.utf16 else { return };
        let bytes = &self.buffer[fresh..self.end];
        let mut text =
            String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let _ = decoder.decode_to_string(bytes, &mut text, last);
        self.end = fresh + text.len();
        self.buffer.resize(self.end.max(self.buffer.len()), 0);
        self.buffer[fresh..self.end].copy_from_slice(text.as_bytes());
        if last {
            self.utf16 = None;
        }
    }
}

/// A line as text. What is not UTF-8 comes from an older program for Windows.
fn text(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}

/// Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
fn utf16(first: &[u8]) -> Option<&'static Encoding> {
    if let Some((encoding, 2)) = Encoding::for_bom(first) {
        return Some(encoding);
    }
    memchr::memchr(0, first)?;
    let zeros = |half| first.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let is_common = even.max(odd) * 32 > first.len() && even.min(odd) * 4 < even.max(odd);
    is_common.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

fn binary_kind(first: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 12] = [
        (b"PK\x03\x04", "a zip archive or a workbook; unpack it, or export it as CSV"),
        (b"\xd0\xcf\x11\xe0", "a workbook; export it as CSV"),
        (b"PAR1", "a Parquet file; export it as CSV"),
        (b"ARROW1\0", "an Arrow file; export it as CSV"),
        (b"SQLite format 3\0", "an SQLite database; export it as CSV"),
        (b"\x93NUMPY", "a NumPy file; save it as text"),
        (b"%PDF-", "a PDF"),
        (b"\x89PNG", "a picture"),
        (b"\xff\xd8\xff", "a picture"),
        (b"\xfd7zXZ", "an xz archive; unpack it"),
        (b"\x28\xb5\x2f\xfd", "a zstd archive; unpack it"),
        (b"\xff\xfe\0\0", "UTF-32; save it as UTF-8"),
    ];
    SIGNATURES.iter().find(|(signature, _)| first.starts_with(signature)).map(|&(_, kind)| kind)
}
