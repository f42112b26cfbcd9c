//! The symmetries that a puzzle's clues can have.

use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use super::RecipeError;
use crate::board::{Puzzle, Turn};

/// Cells that a symmetry maps onto each other, so that they hold clues together or not at all.
pub(crate) type Orbit = SmallVec<[u16; 8]>;

/// A symmetry of the places of the clues.
///
/// ```
/// use ninefold::generate::Symmetry;
///
/// let puzzle = "1..4.4......4..1".parse()?;
/// assert!(!Symmetry::Rotate180.holds(&puzzle));
/// assert!("none".parse::<Symmetry>()?.holds(&puzzle));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues may stand anywhere.
    None,
    /// A half turn, as in most newspapers.
    Rotate180,
    /// A quarter turn.
    Rotate90,
    /// Left and right mirror each other.
    Mirror,
    /// Top and bottom mirror each other.
    Flip,
    /// Reflection in the diagonal that starts at the top left.
    Diagonal,
    /// Every turn and reflection of the square.
    Dihedral,
}

impl Symmetry {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotate180,
        Self::Rotate90,
        Self::Mirror,
        Self::Flip,
        Self::Diagonal,
        Self::Dihedral,
    ];

    /// The name in flags and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotate180 => "rotate180",
            Self::Rotate90 => "rotate90",
            Self::Mirror => "mirror",
            Self::Flip => "flip",
            Self::Diagonal => "diagonal",
            Self::Dihedral => "dihedral",
        }
    }

    /// Whether the clues of `puzzle` have this symmetry.
    pub fn holds(self, puzzle: &Puzzle) -> bool {
        self.holds_for(puzzle.values(), puzzle.layout().size())
    }

    pub(crate) fn holds_for(self, values: &[u8], size: usize) -> bool {
        (0..size).all(|row| {
            (0..size).filter(|col| values[row * size + col] != 0).all(|col| {
                self.images(row, col, size).iter().all(|&(row, col)| values[row * size + col] != 0)
            })
        })
    }

    /// Where the moves that generate the symmetry take a cell.
    fn images(self, row: usize, col: usize, size: usize) -> [(usize, usize); 2] {
        let (far_row, far_col) = (size - 1 - row, size - 1 - col);
        match self {
            Self::None => [(row, col); 2],
            Self::Rotate180 => [(far_row, far_col); 2],
            Self::Rotate90 => [(col, far_row); 2],
            Self::Mirror => [(row, far_col); 2],
            Self::Flip => [(far_row, col); 2],
            Self::Diagonal => [(col, row); 2],
            Self::Dihedral => [(col, far_row), (col, row)],
        }
    }

    /// Every turn and reflection that it has, and the one that changes nothing.
    pub(super) fn turns(self) -> impl Iterator<Item = Turn> {
        Turn::ALL.into_iter().filter(move |&Turn { transposes, flips_rows, flips_columns }| {
            match self {
                Self::None => !(transposes || flips_rows || flips_columns),
                Self::Rotate180 => !transposes && flips_rows == flips_columns,
                Self::Rotate90 => transposes == (flips_rows != flips_columns),
                Self::Mirror => !(transposes || flips_rows),
                Self::Flip => !(transposes || flips_columns),
                Self::Diagonal => !(flips_rows || flips_columns),
                Self::Dihedral => true,
            }
        })
    }

    pub(crate) fn orbits(self, size: usize) -> Vec<Orbit> {
        let mut taken = vec![false; size * size];
        let mut orbits = Vec::new();
        for first in 0..size * size {
            let (mut orbit, mut frontier) = (Orbit::new(), vec![first]);
            while let Some(cell) = frontier.pop() {
                if !std::mem::replace(&mut taken[cell], true) {
                    orbit.push(cell as u16);
                    let images = self.images(cell / size, cell % size, size);
                    frontier.extend(images.map(|(row, col)| row * size + col));
                }
            }
            if !orbit.is_empty() {
                orbits.push(orbit);
            }
        }
        orbits
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Symmetry {
    type Err = RecipeError;

    fn from_str(name: &str) -> Result<Self, RecipeError> {
        let named = Self::ALL.iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
        named.copied().ok_or_else(|| {
            let names: Vec<&str> = Self::ALL.iter().map(|kind| kind.name()).collect();
            RecipeError::Malformed(format!("'{name}' is not one of {}", names.join(", ")))
        })
    }
}
