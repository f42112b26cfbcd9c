//! The table of kinds. A new rule is a file here and a row below.

mod anti_king;
mod anti_knight;
mod shapes;

use super::kind::Definition;

/// In the order in which titles and menus name them.
pub(super) static KINDS: &[&Definition] = &[
    &anti_knight::KIND,
    &anti_king::KIND,
    &shapes::DIAGONAL,
    &shapes::JIGSAW,
    &shapes::WINDOKU,
    &shapes::NO_BOXES,
];

/// Keys under which files hold rules or clues that no row above answers to.
pub(super) const OTHER_RULE_WORDS: &[&str] = &[
    "arrow",
    "betweenline",
    "cage",
    "clone",
    "consecutive",
    "constraint",
    "difference",
    "disjoint",
    "disjointgroup",
    "dot",
    "even",
    "evenodd",
    "extraregion",
    "futoshiki",
    "greaterthan",
    "inequality",
    "inequalities",
    "kakuro",
    "kenken",
    "killer",
    "killercage",
    "kropki",
    "lines",
    "littlekiller",
    "littlekillersum",
    "negative",
    "nonconsecutive",
    "odd",
    "oddeven",
    "palindrome",
    "quadruple",
    "ratio",
    "renban",
    "samurai",
    "sandwich",
    "sandwichsum",
    "skyscraper",
    "thermo",
    "thermometer",
    "whisper",
    "xv",
];
