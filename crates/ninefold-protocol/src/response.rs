//! All that the app, Python and JavaScript can be told.

use ninefold::Rules;
use ninefold::generate::Recipe;
use ninefold::logic::{Level, Mistake, Rating, Step};
use serde::Serialize;

use crate::app::{
    Arrays, CellFix, Clues, Credits, Geometry, KindListing, ScannedGrid, StepOnBoard, Sums,
    TechniqueListing,
};
use crate::failure::Failure;
use crate::lists::Mask;
#[cfg(feature = "packages")]
use crate::packages::{DescribedSteps, FullRecord};

/// In JSON, an object with one key: `{"rating": ...}`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Response {
    Techniques(Vec<TechniqueListing>),
    Variants(Vec<KindListing>),
    Rules(Rules),
    Recipe(Recipe),
    Geometry(Geometry),
    Levels(Vec<Level>),
    Board(Arrays),
    Reading {
        board: Arrays,
        #[serde(flatten)]
        credits: Credits,
        warnings: Vec<String>,
        /// Why the puzzle may be unsound through no fault of its setter.
        doubt: Option<&'static str>,
    },
    Scans(Vec<ScannedGrid>),
    Solution(Vec<u8>),
    Count(u64),
    Rating(Rating),
    Inspection {
        clashes: Vec<usize>,
        candidates: Vec<Mask>,
    },
    Sums(Sums),
    Fixes(Vec<CellFix>),
    Candidates(Vec<Mask>),
    Clues(Clues),
    Link(String),
    Hint {
        mistakes: Vec<Mistake>,
        frames: Vec<StepOnBoard>,
        end: Arrays,
    },
    Steps(Vec<Step>),
    Error(Failure),

    #[cfg(feature = "packages")]
    Record(Box<FullRecord>),
    #[cfg(feature = "packages")]
    Records(Vec<FullRecord>),
    #[cfg(feature = "packages")]
    Verdict(&'static str),
    #[cfg(feature = "packages")]
    Text(String),
    #[cfg(feature = "packages")]
    Analysis(Box<ninefold::setting::Analysis>),
    #[cfg(feature = "packages")]
    FullRating {
        #[serde(flatten)]
        rating: Rating,
        se: Option<f64>,
        ep: Option<f64>,
        ed: Option<f64>,
    },
    #[cfg(feature = "packages")]
    NextSteps {
        steps: DescribedSteps,
        mistakes: Vec<Mistake>,
    },
    #[cfg(feature = "packages")]
    Path {
        steps: DescribedSteps,
        solved: bool,
        mistakes: Vec<Mistake>,
    },
}
