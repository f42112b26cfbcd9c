//! All that the app, Python and JavaScript can be told.

use ninefold::logic::{Level, Mistake, Rating, Step};
use serde::Serialize;

use crate::app::{
    Arrays, CellFix, Composition, Geometry, KindListing, StepOnBoard, TechniqueListing,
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
    Composition(Composition),
    Geometry(Geometry),
    Levels(Vec<Level>),
    Board(Arrays),
    Reading {
        board: Arrays,
        title: Option<String>,
        warnings: Vec<String>,
    },
    Solution(Vec<u8>),
    Rating(Rating),
    Inspection {
        clashes: Vec<usize>,
        candidates: Vec<Mask>,
    },
    Fixes(Vec<CellFix>),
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
    Count(u64),
    #[cfg(feature = "packages")]
    Analysis(Box<ninefold::setting::Analysis>),
    #[cfg(feature = "packages")]
    FullRating {
        #[serde(flatten)]
        rating: Rating,
        se: Option<f64>,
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
