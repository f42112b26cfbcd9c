//! One file a format. Each draws a [`Canvas`](crate::canvas::Canvas) and knows nothing of Sudoku.

#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(feature = "png")]
pub(crate) mod png;
pub(crate) mod svg;

use std::io::{self, BufWriter, Write};

use ninefold::Cancel;

use crate::PrintError;

/// Where a file goes. Writes are buffered, and fail once the work is cancelled.
pub(crate) type Output<'a> = BufWriter<Cancellable<'a>>;

pub(crate) struct Cancellable<'a> {
    writer: &'a mut dyn Write,
    cancel: &'a Cancel,
}

impl Write for Cancellable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.cancel.check().map_err(io::Error::other)?;
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Lets `write` send a whole file to `writer`.
pub(crate) fn write_file(
    writer: &mut dyn Write,
    cancel: &Cancel,
    write: impl FnOnce(&mut Output) -> Result<(), PrintError>,
) -> Result<(), PrintError> {
    const BUFFER: usize = 64 << 10;
    let mut output = BufWriter::with_capacity(BUFFER, Cancellable { writer, cancel });
    write(&mut output)?;
    output.flush().map_err(PrintError::of_output)
}

/// A hundredth of a point is finer than any printer's dot, and keeps the numbers short.
fn rounded(length: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (length * 100.0).round() / 100.0 + 0.0
}

/// The 64-bit FNV-1a hash, for names that must depend on the content alone.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)
}
