//! The flags that `draw` and `book` share.

use std::io::Read;
use std::path::{Path, PathBuf};

use ninefold_print::{Font, Look, Picture, PrintError};

use crate::status::Failure;

/// Several times the largest real font collection or photograph.
const LARGEST_FILE: u64 = 512 << 20;

#[derive(clap::Args, Debug)]
pub struct LookArgs {
    /// What stands for the digits [default: symbols]
    #[arg(long, value_name = "KIND", ignore_case = true)]
    style: Option<LookName>,
    /// Your own PNG or JPEG for each digit in turn, with commas between
    #[arg(long, value_name = "FILE", value_delimiter = ',', conflicts_with = "style")]
    pictures: Vec<PathBuf>,
    /// Use no colour
    #[arg(long, alias = "greyscale")]
    pub grayscale: bool,
    /// A TrueType or OpenType file [default: Noto Sans, built in under the SIL Open Font License]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// The bold weight of --font [default: the same file]
    #[arg(long, value_name = "FILE", requires = "font")]
    bold_font: Option<PathBuf>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum LookName {
    /// The puzzle's own symbols
    Symbols,
    /// Numbers from 1, also past 9
    #[value(alias = "digits")]
    Numbers,
    /// Letters from A
    Letters,
    /// Coloured shapes, up to 9x9
    Shapes,
    /// Coloured discs that carry their symbols
    #[value(alias = "colours")]
    Colors,
}

impl LookArgs {
    pub fn look(&self) -> Option<Look> {
        self.style.map(|name| match name {
            LookName::Symbols => Look::Symbols,
            LookName::Numbers => Look::Numbers,
            LookName::Letters => Look::Letters,
            LookName::Shapes => Look::Shapes,
            LookName::Colors => Look::Colors,
        })
    }

    pub fn font(&self) -> Result<Option<Font>, Failure> {
        let Some(path) = &self.font else { return Ok(None) };
        let font = load(path, Font::new)?;
        match &self.bold_font {
            Some(path) => load(path, |data| font.with_bold(data)).map(Some),
            None => Ok(Some(font)),
        }
    }

    pub fn pictures(&self) -> Result<Option<Vec<Picture>>, Failure> {
        if self.pictures.is_empty() {
            return Ok(None);
        }
        let pictures = self.pictures.iter().map(|path| load(path, |file| Picture::new(&file)));
        pictures.collect::<Result<_, _>>().map(Some)
    }
}

/// Reads a font or a picture. An error names the file.
pub fn load<T>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<T, PrintError>,
) -> Result<T, Failure> {
    let (name, mut data) = (path.display(), Vec::new());
    std::fs::File::open(path)
        .and_then(|file| file.take(LARGEST_FILE).read_to_end(&mut data))
        .map_err(|cause| Failure::invalid(format_args!("cannot read {name}: {cause}")))?;
    parse(data).map_err(|cause| Failure::invalid(format_args!("{name}: {cause}")))
}
