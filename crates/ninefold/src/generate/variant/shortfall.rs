//! Why an attempt at a variant did not meet its recipe.

use std::fmt;

use crate::board::RuleKind;
use crate::logic::{Level, Technique};

/// In the order of the checks, so a greater one is a nearer miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::generate) enum Shortfall {
    NoGrid,
    NoRoom(RuleKind),
    LoosePattern,
    LoneCells,
    Givens,
    TooHard(Level),
    TooEasy(Level),
    Idle(RuleKind),
    Spare,
    Unused(Technique),
    Score,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGrid => write!(f, "no grid turned up that keeps all the rules"),
            Self::NoRoom(kind) => write!(f, "there was no place for a clue of the {kind} rule"),
            Self::LoosePattern => write!(f, "the pattern's digits were too few to solve by"),
            Self::LoneCells => write!(f, "it took too many cages of one cell"),
            Self::Givens => write!(f, "it took another number of givens"),
            Self::TooHard(level) => write!(f, "the puzzles were harder than {level}"),
            Self::TooEasy(level) => write!(f, "the puzzles were easier than {level}"),
            Self::Idle(kind) => write!(f, "the puzzles could be solved without the {kind} rule"),
            Self::Spare => write!(f, "the puzzles had a clue to spare"),
            Self::Unused(technique) => write!(f, "the puzzles did not need {technique}"),
            Self::Score => write!(f, "the puzzles had other scores"),
        }
    }
}
