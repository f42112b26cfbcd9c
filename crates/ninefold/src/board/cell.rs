use std::fmt;

/// A square of the board. Rows and columns count from 0 here, and from 1 in text (`r1c1`) and JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    col: u8,
}

impl Cell {
    /// The cell in this row and column, counted from 0.
    #[inline]
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The row, counted from 0 at the top.
    #[inline]
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, counted from 0 at the left.
    #[inline]
    pub const fn col(self) -> usize {
        self.col as usize
    }
}

impl Cell {
    /// Reads `r1c1` or `R1C1`. `None` if `name` is not of that form, and an error if it is but no
    /// board has that cell.
    pub(crate) fn parse(name: &str) -> Option<Result<Self, String>> {
        let (row, col) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
        let from_zero = |line: i64| u8::try_from(line.checked_sub(1)?).ok();
        Some(match (from_zero(row.parse().ok()?), from_zero(col.parse().ok()?)) {
            (Some(row), Some(col)) => Ok(Self::new(row, col)),
            _ => Err(format!("{name} is off the board")),
        })
    }

    /// As [`Self::parse`], where nothing but a cell will do.
    pub(crate) fn named(name: &str) -> Result<Self, String> {
        Self::parse(name).unwrap_or_else(|| Err(format!("'{name}' is not a cell, such as r1c2")))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.col() + 1)
    }
}

impl serde::Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut fields = serializer.serialize_struct("Cell", 2)?;
        fields.serialize_field("row", &(self.row() + 1))?;
        fields.serialize_field("col", &(self.col() + 1))?;
        fields.end()
    }
}
