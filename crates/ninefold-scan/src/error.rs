//! Why a picture gives no puzzle.

use crate::Picture;

/// Why a picture gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum ScanError {
    #[error("this is not a JPEG, PNG or WebP picture")]
    NotAPicture,
    #[error("the picture is damaged: {0}")]
    Damaged(String),
    #[error(
        "the picture has {width}x{height} pixels, and at most {most} million are read",
        most = Picture::MAX_PIXELS / 1_000_000
    )]
    TooLarge { width: u32, height: u32 },
    #[error("the picture's file is over the limit of {} MiB", most >> 20)]
    FileTooLarge { most: usize },
    #[error("no grid was found in the picture: it must show all of one, and be sharp")]
    NoGrid,
    #[error("the picture shows a grid of {rows}x{columns} cells, and only a whole 9x9 can be read")]
    OtherGrid { rows: usize, columns: usize },
    #[error(
        "the grid in the picture has {0} digits, too few for a classic Sudoku; \
         cages, lines and other variants cannot be read"
    )]
    TooFewDigits(usize),
    #[error("the four corners must go round the grid")]
    Corners,
}
