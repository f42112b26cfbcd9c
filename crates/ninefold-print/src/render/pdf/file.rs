//! The frame of a PDF file: its header, its objects, and the table of where each begins.
//!
//! `pdf_writer::Pdf` would hold the whole file in memory. Here each object is written as it comes.

use std::io::Write;

use pdf_writer::{Chunk, Ref, Settings};

use crate::PrintError;

pub(super) const COMPACT: Settings = Settings { pretty: false };
/// The four high bytes tell a program that the file is not text.
const HEADER: &[u8] = b"%PDF-1.7\n%\x80\x80\x80\x80\n\n";

pub(super) struct PdfFile<'a> {
    output: &'a mut dyn Write,
    length: u64,
    /// Where each object begins, from number 1 on.
    offsets: Vec<u64>,
}

impl<'a> PdfFile<'a> {
    /// A file in which the caller has already numbered `reserved` objects.
    pub fn begin(output: &'a mut dyn Write, reserved: usize) -> Result<Self, PrintError> {
        let mut file = Self { output, length: 0, offsets: vec![0; reserved] };
        file.write(HEADER)?;
        Ok(file)
    }

    /// The number of an object that will be added.
    pub fn reserve(&mut self) -> Ref {
        self.offsets.push(0);
        Ref::new(self.offsets.len() as i32)
    }

    /// Adds the one object that `build` writes under the number `id`.
    pub fn add(&mut self, id: Ref, build: impl FnOnce(&mut Chunk)) -> Result<(), PrintError> {
        let mut object = Chunk::with_settings(COMPACT);
        build(&mut object);
        debug_assert!(object.refs().eq([id]));
        self.offsets[id.get() as usize - 1] = self.length;
        self.write(object.as_bytes())
    }

    pub fn finish(mut self, catalog: Ref, info: Ref, file_id: u128) -> Result<(), PrintError> {
        let (table, offsets) = (self.length, std::mem::take(&mut self.offsets));
        let size = offsets.len() + 1;
        self.write(format!("xref\n0 {size}\n0000000000 65535 f\r\n").as_bytes())?;
        for offset in offsets {
            self.write(format!("{offset:010} 00000 n\r\n").as_bytes())?;
        }
        let (catalog, info) = (catalog.get(), info.get());
        let trailer = format!(
            "trailer\n<</Size {size}/Root {catalog} 0 R/Info {info} 0 R\
             /ID[<{file_id:032x}><{file_id:032x}>]>>\nstartxref\n{table}\n%%EOF\n"
        );
        self.write(trailer.as_bytes())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), PrintError> {
        self.length += bytes.len() as u64;
        self.output.write_all(bytes).map_err(PrintError::of_output)
    }
}
