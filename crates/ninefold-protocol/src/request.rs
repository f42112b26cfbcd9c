//! All that the app, Python and JavaScript can ask.

use ninefold::generate::Recipe;
use ninefold::{Layout, RuleKind, Rules};
use serde::Deserialize;

use crate::app::{Credits, GreyPicture};
use crate::board::Board;
#[cfg(feature = "packages")]
use crate::{
    packages::{Order, Whole},
    stated::{Named, Stated},
};

#[cfg(feature = "packages")]
type Techniques = Named<ninefold::logic::TechniqueSet>;

/// In JSON, an object with one key: `{"rate": {"board": ...}}`.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Request {
    /// Every technique, easiest first.
    Techniques {},
    /// Every kind of rule, the popular ones first.
    Variants {},
    /// `rules` with `kinds` added.
    Compose { rules: Rules, kinds: Vec<RuleKind> },
    /// The recipe for new puzzles with these kinds of rule.
    Recipe { size: usize, kinds: Vec<RuleKind> },
    /// All that the page must know of a layout.
    Geometry { rules: Layout },
    /// The levels at which puzzles of `recipe` can be made.
    Levels { recipe: Recipe },
    /// The first puzzle of a run.
    Generate { recipe: Recipe, seed: u64 },
    /// Each grid in a picture, or the one within `corners`.
    Scan { picture: GreyPicture, corners: Option<[[f32; 2]; 4]> },
    /// The first puzzle in `text`.
    Read {
        text: String,
        #[serde(default)]
        rules: Rules,
    },
    /// The only solution of the givens.
    Solve { board: Board },
    /// The number of solutions of the givens, up to `limit`.
    CountTo { board: Board, limit: u64 },
    /// How hard the givens are.
    Rate { board: Board },
    /// What the rules alone say of the digits on the board.
    Inspect { board: Board },
    /// What some cells can add up to, and what can fill their cage.
    Sums { board: Board, cells: Vec<usize> },
    /// The cells in which one change gives the puzzle one solution, likeliest first.
    Fixes { board: Board },
    /// For each cell, the digits that it has in some solution.
    TrueCandidates { board: Board },
    /// The clues of a sound puzzle of which any one can go.
    SpareClues { board: Board },
    /// The fewest clues that leave the puzzle with no solution.
    Conflict { board: Board },
    /// An address that opens the puzzle in SudokuPad.
    SudokupadLink { board: Board, credits: Credits },
    /// The next step, with the position to draw it on.
    Hint(Question),
    /// As `Hint`, for every step to the end.
    Explain(Question),
    /// Every step of one technique.
    Find { board: Board, technique: String },
    /// A new puzzle, solved up to the position that needs `technique`.
    Practise { technique: String, seed: u64 },

    /// The board itself, read and checked.
    #[cfg(feature = "packages")]
    Open { board: Board },
    /// Every puzzle in the file that comes with the request.
    #[cfg(feature = "packages")]
    ReadAll { stated: Stated },
    /// Any part of a run.
    #[cfg(feature = "packages")]
    GenerateMany { order: Order },
    /// The board with candidates in every open cell.
    #[cfg(feature = "packages")]
    Candidates { board: Board },
    /// A SudokuPad address that holds the puzzle.
    #[cfg(feature = "packages")]
    Link { board: Board },
    /// The puzzle as f-puzzles JSON.
    #[cfg(feature = "packages")]
    Fpuzzles { board: Board },
    /// The solution, or the first of several.
    #[cfg(feature = "packages")]
    FirstSolution { board: Board },
    /// Up to `limit` solutions.
    #[cfg(feature = "packages")]
    Solutions { board: Board, limit: Option<Whole> },
    /// Whether there is one solution, several or none.
    #[cfg(feature = "packages")]
    Check { board: Board },
    /// The number of solutions, up to `limit`.
    #[cfg(feature = "packages")]
    Count { board: Board, limit: Option<Whole> },
    /// The canonical form of the givens.
    #[cfg(feature = "packages")]
    Canonical { board: Board },
    /// What the givens need, with their solutions counted up to `limit`.
    #[cfg(feature = "packages")]
    Analyze { board: Board, limit: Option<Whole> },
    /// The puzzle less some clues, such that no other can go.
    #[cfg(feature = "packages")]
    Minimize {
        board: Board,
        seed: Whole,
        symmetry: Option<Named<ninefold::generate::Symmetry>>,
        difficulty: Option<Named<ninefold::logic::Level>>,
    },
    /// As `Rate`, but a Sukaku by its candidates, and with `se` on the Sudoku Explainer scale too.
    #[cfg(feature = "packages")]
    FullRating {
        board: Board,
        #[serde(default)]
        se: bool,
    },
    /// The easiest next step, or with `all` every one.
    #[cfg(feature = "packages")]
    NextSteps {
        board: Board,
        techniques: Option<Techniques>,
        #[serde(default)]
        all: bool,
    },
    /// Every step to the end, in order.
    #[cfg(feature = "packages")]
    Path {
        board: Board,
        techniques: Option<Techniques>,
        #[serde(default)]
        short: bool,
        #[serde(default)]
        notation: ninefold::logic::Notation,
    },
}

/// A position to teach from.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Question {
    pub board: Board,
    /// The symbols for sentences, if not the usual ones.
    pub symbols: Option<String>,
    /// A technique to show first, if it has a step, even where there is a simpler one.
    pub prefer: Option<String>,
    /// The technique that the game was made to practise, which the solve must be free to use.
    pub practice: Option<String>,
    /// Whether a solve takes the short path.
    #[serde(default)]
    pub short: bool,
}
