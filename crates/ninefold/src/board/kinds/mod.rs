//! The table of kinds. A new rule is a file here and a row below.

mod anti_king;
mod anti_knight;
mod arrow;
mod between;
mod calcudoku;
mod clone;
mod disjoint;
mod double_arrow;
mod entropic;
mod extra_region;
mod indexer;
mod inequality;
mod killer;
mod kropki;
mod little_killer;
mod lockout;
mod min_max;
mod modular;
mod nabner;
mod negative_kropki;
mod negative_xv;
mod non_consecutive;
mod non_double;
mod odd_even;
mod palindrome;
mod pencilmark;
mod pill_arrow;
mod prelude;
mod quadruple;
mod region_sum;
mod renban;
mod sandwich;
mod shapes;
mod single_diagonal;
mod skyscraper;
mod slow_thermo;
mod thermo;
mod whispers;
mod x_sum;
mod xv;
mod zipper;

use super::kind::Definition;

/// In the order in which titles and menus name them.
pub(super) static KINDS: &[&Definition] = &[
    &killer::KIND,
    &arrow::KIND,
    &thermo::KIND,
    &whispers::KIND,
    &kropki::KIND,
    &renban::KIND,
    &odd_even::KIND,
    &xv::KIND,
    &little_killer::KIND,
    &region_sum::KIND,
    &sandwich::KIND,
    &palindrome::KIND,
    &quadruple::KIND,
    &anti_knight::KIND,
    &anti_king::KIND,
    &non_consecutive::KIND,
    &non_double::KIND,
    &negative_kropki::KIND,
    &negative_xv::KIND,
    &inequality::KIND,
    &slow_thermo::KIND,
    &pill_arrow::KIND,
    &double_arrow::KIND,
    &nabner::KIND,
    &between::KIND,
    &lockout::KIND,
    &entropic::KIND,
    &modular::KIND,
    &zipper::KIND,
    &min_max::KIND,
    &clone::KIND,
    &indexer::KIND,
    &x_sum::KIND,
    &skyscraper::KIND,
    &single_diagonal::KIND,
    &disjoint::KIND,
    &extra_region::KIND,
    &pencilmark::KIND,
    &calcudoku::KIND,
    &shapes::DIAGONAL,
    &shapes::JIGSAW,
    &shapes::WINDOKU,
    &shapes::NO_BOXES,
    &shapes::SAMURAI,
    &shapes::MULTI_GRID,
];

/// Puzzles whose name stands for several kinds.
pub(super) static COMBINATIONS: &[(&str, &[&Definition])] =
    &[("futoshiki", &[&inequality::KIND, &shapes::NO_BOXES])];

/// Keys under which files hold rules or clues that no row above answers to.
pub(super) const OTHER_RULE_WORDS: &[&str] =
    &["consecutive", "constraint", "kakuro", "lines", "negative", "subgrid"];
