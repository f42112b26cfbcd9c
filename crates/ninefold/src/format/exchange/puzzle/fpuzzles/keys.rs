//! The one table of f-puzzles' keys, for reading and for writing.
//!
//! A kind needs no row. Without one its clues are drawn by their place, and listed in the rule text.

use super::looks::{Ends, Look};

pub(super) struct Key {
    pub name: &'static str,
    pub kind: &'static str,
    /// The sign of its clues, where the key settles it.
    pub sign: Option<&'static str>,
    pub form: Form,
    pub look: Look,
}

/// What a key holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// `true`.
    Flag,
    /// A list that has this word.
    Word(&'static str),
    /// `true`, for the long diagonal from the top left or the other.
    Diagonal { is_from_left: bool },
    /// Clues with a `cell`.
    Cell,
    /// Clues with `cells`, each of which is a clue of ours.
    EachCell,
    /// Clues with `cells`.
    Cells,
    /// Clues with `lines`, each of which is a clue of ours.
    Lines,
    /// Clues with the `cells` of a circle, and `lines` that start in it.
    Arrow,
    /// Clues with `cells` and `cloneCells`.
    Copy,
    /// Clues with a `cell` beside the grid.
    Outside,
    /// Clues with a `cell` beside the grid, and a `direction`.
    Slant,
}

/// A key that SudokuPad draws itself, or that has nothing to draw.
const fn key(name: &'static str, kind: &'static str, form: Form) -> Key {
    Key { name, kind, sign: None, form, look: Look::Known }
}

/// A key that was added by a user script. SudokuPad passes over it, so its line is drawn as well.
const fn line(
    name: &'static str,
    kind: &'static str,
    colour: [&'static str; 2],
    ends: Ends,
) -> Key {
    key(name, kind, Form::Lines).drawn(Look::Line {
        colour_name: colour[0],
        colour: colour[1],
        ends,
    })
}

impl Key {
    const fn signed(self, sign: &'static str) -> Self {
        Self { sign: Some(sign), ..self }
    }

    const fn drawn(self, look: Look) -> Self {
        Self { look, ..self }
    }
}

/// Where a name has two rows, reading starts from the first. Where a kind has, writing uses the first.
pub(super) static KEYS: &[Key] = &[
    key("killercage", "killer", Form::Cells),
    key("thermometer", "thermo", Form::Lines),
    key("thermometer", "inequality", Form::Lines),
    key("arrow", "arrow", Form::Arrow),
    key("arrow", "pill-arrow", Form::Arrow),
    key("difference", "kropki", Form::Cells).signed("white"),
    key("ratio", "kropki", Form::Cells).signed("black"),
    key("xv", "xv", Form::Cells),
    key("odd", "odd-even", Form::Cell).signed("odd"),
    key("even", "odd-even", Form::Cell).signed("even"),
    key("minimum", "min-max", Form::Cell).signed("minimum"),
    key("maximum", "min-max", Form::Cell).signed("maximum"),
    key("palindrome", "palindrome", Form::Lines),
    key("betweenline", "between", Form::Lines),
    key("quadruple", "quadruple", Form::Cells),
    key("extraregion", "extra-region", Form::Cells),
    key("clone", "clone", Form::Copy),
    key("littlekillersum", "little-killer", Form::Slant),
    key("sandwichsum", "sandwich", Form::Outside),
    key("antiknight", "anti-knight", Form::Flag),
    key("antiking", "anti-king", Form::Flag),
    key("disjointgroups", "disjoint", Form::Flag),
    key("nonconsecutive", "non-consecutive", Form::Flag),
    key("negative", "non-consecutive", Form::Word("difference")),
    key("negative", "non-double", Form::Word("ratio")),
    key("negative", "negative-xv", Form::Word("xv")),
    key("diagonal-", "single-diagonal", Form::Diagonal { is_from_left: true }),
    key("diagonal+", "single-diagonal", Form::Diagonal { is_from_left: false }),
    line("whispers", "whispers", ["green", "#67F067"], Ends::Bare),
    line("renban", "renban", ["pink", "#F067F0"], Ends::Bare),
    line("regionsumline", "region-sum", ["blue", "#2ECBFF"], Ends::Bare),
    line("zipperline", "zipper", ["lavender", "#CDB1EC"], Ends::Bare),
    line("nabner", "nabner", ["gold", "#F7D038"], Ends::Bare),
    line("entropicline", "entropic", ["peach", "#FFCCAA"], Ends::Bare),
    line("modularline", "modular", ["teal", "#33BBBB"], Ends::Bare),
    line("lockout", "lockout", ["pale blue", "#AABEEF"], Ends::Diamonds),
    line("doublearrow", "double-arrow", ["red", "#E6746F"], Ends::Circles),
    line("slowthermometer", "slow-thermo", ["dark blue", "#6495ED"], Ends::Bulb),
    key("xsum", "x-sum", Form::Outside).drawn(Look::Ringed),
    key("skyscraper", "skyscraper", Form::Outside).drawn(Look::Framed),
    key("columnindexer", "indexer", Form::EachCell).signed("column").drawn(Look::Plain),
    key("rowindexer", "indexer", Form::EachCell).signed("row").drawn(Look::Plain),
    key("boxindexer", "indexer", Form::EachCell).signed("box").drawn(Look::Plain),
    key("calccage", "calcudoku", Form::Cells).drawn(Look::Plain),
];

/// Keys that hold no rule, and would be taken for one by their value.
pub(super) const NO_RULES: &[&str] = &[
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "foglight",
    "fogofwar",
    "triggereffect",
    "successMessage",
    "metadata",
];

/// The steps down and right that a little killer's `direction` stands for.
pub(super) const DIRECTIONS: [(&str, (i8, i8)); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];
