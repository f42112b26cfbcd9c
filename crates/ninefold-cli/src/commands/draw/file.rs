//! The kind and size of a picture's file.

use std::io::Write;
use std::path::Path;

use clap::ValueEnum;
use ninefold::Cancel;
use ninefold_print::{Drawing, PrintError};

use crate::status::Failure;

/// By default a PNG has two pixels for each of the SVG's, up to this width.
const WIDEST_BY_DEFAULT: f32 = 6000.0;
/// What printers ask for.
const USUAL_DPI: u32 = 300;
const MILLIMETRES_PER_INCH: f32 = 25.4;

#[derive(clap::Args, Debug)]
pub struct FileArgs {
    /// The kind of file [default: by the ending of --output, or else svg]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    format: Option<Format>,
    /// The width of a PNG
    #[arg(long, value_name = "PIXELS")]
    width: Option<u32>,
    /// The width on paper, such as 4in or 100mm, which the file stores
    #[arg(long, value_name = "LENGTH", value_parser = parse_inches)]
    pub print_width: Option<f32>,
    /// The pixels to an inch of a PNG with a --print-width [default: 300]
    #[arg(long, value_name = "N", requires = "print_width", conflicts_with = "width")]
    dpi: Option<u32>,
}

#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Svg,
    Png,
    Pdf,
}

pub struct FileKind {
    format: Format,
    pixels: Option<u32>,
}

impl FileArgs {
    /// `is_bulk` lets a size in pixels stand for the format, since a folder has no ending.
    pub fn kind(&self, output: Option<&Path>, is_bulk: bool) -> Result<FileKind, Failure> {
        let ending = output.and_then(Path::extension).map(|ending| ending.to_string_lossy());
        let has_pixels = self.width.is_some() || self.dpi.is_some();
        let format = match (self.format, ending) {
            (Some(format), _) => format,
            (None, None) if has_pixels && is_bulk => Format::Png,
            (None, None) => Format::Svg,
            (None, Some(ending)) => Format::from_str(&ending, true).map_err(|_| {
                Failure::invalid(format_args!(
                    "cannot draw a .{ending} file: use .svg, .png or .pdf"
                ))
            })?,
        };
        if has_pixels && format != Format::Png {
            let flag = if self.width.is_some() { "--width" } else { "--dpi" };
            let message = format_args!("{flag} is for a PNG; SVG and PDF scale to any size");
            return Err(Failure::invalid(message));
        }
        let dpi = self.dpi.unwrap_or(USUAL_DPI) as f32;
        let printed = self.print_width.map(|inches| (inches * dpi).round() as u32);
        Ok(FileKind { format, pixels: self.width.or(printed) })
    }
}

impl FileKind {
    pub fn is_text(&self) -> bool {
        self.format == Format::Svg
    }

    pub fn ending(&self) -> &'static str {
        match self.format {
            Format::Svg => "svg",
            Format::Png => "png",
            Format::Pdf => "pdf",
        }
    }

    pub fn write(
        &self,
        drawing: &Drawing,
        file: impl Write,
        cancel: &Cancel,
    ) -> Result<(), PrintError> {
        let natural_width = (2.0 * drawing.size().0).min(WIDEST_BY_DEFAULT) as u32;
        match self.format {
            Format::Svg => drawing.write_svg(file, cancel),
            Format::Png => drawing.write_png(self.pixels.unwrap_or(natural_width), file, cancel),
            Format::Pdf => drawing.write_pdf(file, cancel),
        }
    }
}

fn parse_inches(text: &str) -> Result<f32, &'static str> {
    let text = text.to_lowercase().replace(',', ".");
    let units = [("in", 1.0), ("mm", MILLIMETRES_PER_INCH), ("cm", MILLIMETRES_PER_INCH / 10.0)];
    let length = units.into_iter().find_map(|(unit, to_an_inch)| {
        Some(text.strip_suffix(unit)?.trim().parse::<f32>().ok()? / to_an_inch)
    });
    length.ok_or("expected a length with its unit, such as 4in, 100mm or 9.5cm")
}
