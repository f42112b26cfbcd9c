//! The files of other Sudoku programs.

use crate::board::{Boxes, Layout, Puzzle};
use crate::format::Record;
use crate::format::alphabet::STANDARD;
use crate::format::characters::one_line;

/// A file that other programs open. Each holds givens in the usual symbols, and most only under the
/// usual rules.
///
/// ```
/// use ninefold::{Puzzle, format::FileFormat};
///
/// let record = "1..4.4......4..1".parse::<Puzzle>()?.into();
/// assert_eq!(FileFormat::Sdk.record(&record)?, "1..4\n.4..\n....\n4..1\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileFormat {
    /// SudoCue and SadMan `.sdk`.
    Sdk,
    /// Simple Sudoku `.ss`, which has no titles.
    SimpleSudoku,
    /// OpenSudoku XML.
    OpenSudoku,
    /// f-puzzles JSON, one object a line. It holds every rule.
    FPuzzles,
    /// A SudokuPad address that holds the whole puzzle, with every rule.
    Link,
}

/// Why a format cannot hold a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum WriteError {
    #[error("this format cannot hold a {0}x{0} board; json can")]
    Size(usize),
    #[error("this format cannot hold the puzzle's rules; json can")]
    Rules,
    #[error("this format cannot hold the {0} rule; json can")]
    Rule(&'static str),
}

impl FileFormat {
    /// What a file holds before its records.
    pub fn header(self) -> &'static str {
        match self {
            Self::OpenSudoku => {
                // That app keeps titles only in version 2, whose games must be in a dated folder.
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n  \
                 <folder name=\"Ninefold\" created=\"0\">\n"
            }
            _ => "",
        }
    }

    /// What a file holds after its records.
    pub fn footer(self) -> &'static str {
        if self == Self::OpenSudoku { "  </folder>\n</opensudoku>\n" } else { "" }
    }

    /// The lines of one record.
    pub fn record(self, record: &Record) -> Result<String, WriteError> {
        match self {
            Self::FPuzzles => Ok(crate::format::exchange::write_fpuzzles(record)? + "\n"),
            Self::Link => Ok(crate::format::exchange::write_link(record)? + "\n"),
            _ => self.plain_record(record),
        }
    }

    /// The lines of one record, in a format that holds no rules.
    fn plain_record(self, record: &Record) -> Result<String, WriteError> {
        let puzzle = record.position.puzzle();
        let size = puzzle.layout().size();
        let sizes = if self == Self::OpenSudoku { 9..=9 } else { 4..=STANDARD.len() };
        if !sizes.contains(&size) {
            return Err(WriteError::Size(size));
        }
        if let Some(constraint) = puzzle.layout().constraints().first() {
            return Err(WriteError::Rule(constraint.kind().name()));
        }
        if Layout::sudoku(size).as_ref() != Ok(puzzle.layout()) {
            return Err(WriteError::Rules);
        }
        let title = record.title.as_deref().and_then(one_line);
        Ok(match self {
            Self::Sdk => {
                title.map(|title| format!("#D {title}\n")).unwrap_or_default()
                    + &rows(puzzle, size, size)
            }
            Self::SimpleSudoku => match *puzzle.layout().boxes() {
                Boxes::Rectangles { height, width } => rows(puzzle, height.into(), width.into()),
                _ => rows(puzzle, size, size),
            },
            _ => {
                let note = |title| format!(" note=\"{}\"", quick_xml::escape::escape(title));
                let note = title.map(note).unwrap_or_default();
                format!("    <game data=\"{}\"{note} />\n", puzzle.to_string().replace('.', "0"))
            }
        })
    }
}

/// One line a row, with a bar every `width` cells and a rule every `height` rows.
fn rows(puzzle: &Puzzle, height: usize, width: usize) -> String {
    let size = puzzle.layout().size();
    let mut text = String::new();
    for (cell, symbol) in puzzle.layout().cells().zip(puzzle.to_string().chars()) {
        if cell.col() == 0 && cell.row() > 0 && cell.row() % height == 0 {
            text += &"-".repeat(size + size / width - 1);
            text.push('\n');
        }
        if cell.col() > 0 && cell.col() % width == 0 {
            text.push('|');
        }
        text.push(symbol);
        if cell.col() + 1 == size {
            text.push('\n');
        }
    }
    text
}
