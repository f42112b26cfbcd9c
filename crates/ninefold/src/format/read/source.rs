//! Bytes to lines: gzip, encodings and line ends.

use std::borrow::Cow;
use std::io::{self, Chain, Cursor, ErrorKind, Read};

use flate2::read::MultiGzDecoder;

use super::encoding::{Utf16, from_windows_1252};
use crate::format::error::Cause;
use crate::format::limits;

/// The buffer starts small, for a single puzzle, and grows while reads fill it.
const FIRST_BUFFER: usize = 2 << 10;
const FULL_BUFFER: usize = 64 << 10;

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
    utf16: Option<Utf16>,
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// How many unread bytes are known to hold no line end.
    searched: usize,
    /// The last line ended in a CR, so an LF that follows belongs to it.
    after_cr: bool,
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
            line: 0,
        }
    }

    /// Whether all input has been buffered.
    pub fn has_ended(&self) -> bool {
        matches!(self.stream, Stream::Ended)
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
        let bytes = &self.buffer[start..start + length];
        let text =
            str::from_utf8(bytes).map_or_else(|_| from_windows_1252(bytes).into(), Cow::Borrowed);
        Some((self.line, text))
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
        self.end += self.stream.read(&mut self.buffer[fresh..])?;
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
        self.utf16 = utf16_decoder(first);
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
            self.end += self.stream.read(&mut self.buffer[self.end..])?;
        }
        Ok(())
    }

    /// Turns the UTF-16 from `fresh` onwards into UTF-8.
    fn decode_from(&mut self, fresh: usize) {
        let last = self.has_ended();
        let Some(decoder) = &mut self.utf16 else { return };
        let text = decoder.decode(&self.buffer[fresh..self.end], last);
        self.end = fresh + text.len();
        self.buffer.resize(self.end.max(self.buffer.len()), 0);
        self.buffer[fresh..self.end].copy_from_slice(text.as_bytes());
        if last {
            self.utf16 = None;
        }
    }
}

/// Without a byte-order mark, UTF-16 shows in the zero half of each ASCII character.
fn utf16_decoder(first: &[u8]) -> Option<Utf16> {
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] = first {
        return Some(Utf16::new(first[0] == 0xff));
    }
    memchr::memchr(0, first)?;
    let zeros = |half| first.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let is_common = even.max(odd) * 32 > first.len() && even.min(odd) * 4 < even.max(odd);
    is_common.then(|| Utf16::new(odd > even))
}

fn binary_kind(first: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 8] = [
        (b"PK\x03\x04", "a zip archive or a workbook; unpack it, or export it as CSV"),
        (b"\xd0\xcf\x11\xe0", "a workbook; export it as CSV"),
        (b"%PDF-", "a PDF"),
        (b"\x89PNG", "a picture"),
        (b"\xff\xd8\xff", "a picture"),
        (b"\xfd7zXZ", "an xz archive; unpack it"),
        (b"\x28\xb5\x2f\xfd", "a zstd archive; unpack it"),
        (b"\xff\xfe\0\0", "UTF-32; save it as UTF-8"),
    ];
    SIGNATURES.iter().find(|(signature, _)| first.starts_with(signature)).map(|&(_, kind)| kind)
}
