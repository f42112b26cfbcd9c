//! The Sudoku Explainer rating: the hardest step of a solve that always takes the first technique,
//! in a fixed order, that finds one.
//!
//! The scale is Nicolas Juillerat's. Ratings are kept in tenths, so 7.2 is 72.

mod aligned;
mod candidates;
mod chains;
mod closing;
mod findings;
mod graves;
mod loops;
mod nets;
mod patterns;
#[cfg(test)]
mod tests;
mod trail;

use std::sync::LazyLock;

use candidates::Board;
use closing::Closing;
use findings::{Findings, RatedStep};
use nets::{InnerMethod, NetKind, Nets};
use patterns::PatternMethod;

use super::cell_set::Small;
use super::{BitGeometry, CellSet, Technique, Workspace, grade};
use crate::board::{Layout, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::search::Solver;

const TENTHS: f64 = 10.0;

static GEOMETRY: LazyLock<BitGeometry<Small>> =
    LazyLock::new(|| BitGeometry::new(&Layout::classic()));

/// The Sudoku Explainer 1.2.1 rating, from 1.0 to about 12; a full grid rates 0.
///
/// It is `None` unless the puzzle is a plain 9x9 with exactly one solution. Ratings above 9 can take
/// from seconds to many minutes.
///
/// ```
/// use ninefold::{Cancel, Puzzle, logic::se_rating};
///
/// let puzzle: Puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// assert_eq!(se_rating(&puzzle, &Cancel::never())?, Some(1.2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn se_rating(puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<f64>, Cancelled> {
    Ok(se_ratings(puzzle, cancel)?.map(|ratings| ratings.se))
}

/// The three figures that Sudoku Explainer gives a puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SeRatings {
    /// The rating of the hardest step.
    pub se: f64,
    /// The "pearl" rating: that of the hardest step up to the first placement.
    pub ep: f64,
    /// The "diamond" rating: that of the first step.
    pub ed: f64,
}

/// As [`se_rating`], with the two ratings of how the solve begins.
pub fn se_ratings(puzzle: &Puzzle, cancel: &Cancel) -> Result<Option<SeRatings>, Cancelled> {
    let layout = puzzle.layout();
    if !layout.is_classic() || Solver::new().with_cancel(cancel.clone()).count(puzzle, 2)? != 1 {
        return Ok(None);
    }
    let mut solve = Solve::new(puzzle.values(), cancel);
    let open = solve.board.open_cells();
    let is_one_short = |(_, cells): (_, Small)| (cells & open).only().is_some();
    let mut ed = GEOMETRY.each_house().any(is_one_short).then_some(patterns::LAST_CELL);
    let mut ep = ed;
    while !solve.board.is_solved() {
        if !solve.advance(u8::MAX)? {
            return Ok(None);
        }
        ed.get_or_insert(solve.hardest);
        if solve.board.open_cells() != open {
            ep.get_or_insert(solve.hardest);
        }
    }
    let [se, ep, ed] = [Some(solve.hardest), ep, ed].map(|it| f64::from(it.unwrap_or(0)) / TENTHS);
    Ok(Some(SeRatings { se, ep, ed }))
}

/// The rating of a classic puzzle that has one solution, or `None` if it is above `cap`.
pub(crate) fn se_up_to(values: &[u8], cap: f64, cancel: &Cancel) -> Result<Option<f64>, Cancelled> {
    crate::first_load::needs_full_engine();
    let mut solve = Solve::new(values, cancel);
    let cap = (cap * TENTHS).round() as u8;
    while !solve.board.is_solved() {
        if !solve.advance(cap)? || solve.hardest > cap {
            return Ok(None);
        }
    }
    Ok(Some(f64::from(solve.hardest) / TENTHS))
}

#[derive(Clone, Copy)]
enum Method {
    Pattern(PatternMethod),
    UniqueLoop,
    UniversalGrave,
    AlignedPair,
    Chain,
    AlignedTriple,
    Net(NetKind),
}

impl Method {
    /// A bound that matters only for the slow methods.
    fn least_rating(self) -> u8 {
        match self {
            Self::Net(NetKind::Nishio) => 75,
            Self::Net(NetKind::Multiple) => 80,
            Self::Net(NetKind::Dynamic(InnerMethod::None)) => 85,
            Self::Net(NetKind::Dynamic(InnerMethod::Patterns)) => 90,
            Self::Net(_) => 95,
            _ => 0,
        }
    }
}

/// The methods in the order that they are tried.
const METHODS: &[Method] = {
    use Technique as T;
    const fn plain(technique: Technique, rating: u8) -> Method {
        Method::Pattern(PatternMethod::Plain { technique, rating })
    }
    const fn direct(technique: Technique, rating: u8, plain_rating: u8) -> Method {
        Method::Pattern(PatternMethod::Direct { technique, rating, plain_rating })
    }
    &[
        Method::Pattern(PatternMethod::HiddenSingle),
        direct(T::CandidateLines, 17, 26),
        direct(T::MultipleLines, 19, patterns::CLAIMING),
        direct(T::HiddenPair, 20, 34),
        plain(T::NakedSingle, patterns::NAKED_SINGLE),
        direct(T::HiddenTriple, 25, 40),
        plain(T::CandidateLines, 26),
        plain(T::MultipleLines, patterns::CLAIMING),
        plain(T::NakedPair, 30),
        plain(T::XWing, 32),
        plain(T::HiddenPair, 34),
        plain(T::NakedTriple, 36),
        plain(T::Swordfish, 38),
        plain(T::HiddenTriple, 40),
        plain(T::YWing, 42),
        plain(T::XyzWing, 44),
        Method::UniqueLoop,
        plain(T::NakedQuad, 50),
        plain(T::Jellyfish, 52),
        plain(T::HiddenQuad, 54),
        Method::UniversalGrave,
        Method::AlignedPair,
        Method::Chain,
        Method::AlignedTriple,
        Method::Net(NetKind::Nishio),
        Method::Net(NetKind::Multiple),
        Method::Net(NetKind::Dynamic(InnerMethod::None)),
        Method::Net(NetKind::Dynamic(InnerMethod::Patterns)),
        Method::Net(NetKind::Dynamic(InnerMethod::Chains)),
        Method::Net(NetKind::Dynamic(InnerMethod::MultipleChains)),
        Method::Net(NetKind::Dynamic(InnerMethod::Nets(&InnerMethod::None))),
        Method::Net(NetKind::Dynamic(InnerMethod::Nets(&InnerMethod::Patterns))),
        Method::Net(NetKind::Dynamic(InnerMethod::Nets(&InnerMethod::Chains))),
        Method::Net(NetKind::Dynamic(InnerMethod::Nets(&InnerMethod::MultipleChains))),
    ]
};

/// A solve in progress.
struct Solve {
    board: Board<'static>,
    hardest: u8,
    work: Workspace<Small>,
    closing: Closing,
    nets: Nets,
}

impl Solve {
    fn new(values: &[u8], cancel: &Cancel) -> Self {
        let board = Board::new(&GEOMETRY, values);
        let work = Workspace { cancel: cancel.clone(), ..Workspace::default() };
        Self { board, hardest: 0, work, closing: Closing::default(), nets: Nets::default() }
    }

    /// Takes the next step, or returns false if the scale has none. No net that must be rated above
    /// `cap` is sought.
    fn advance(&mut self, cap: u8) -> Result<bool, Cancelled> {
        // The steps that cannot raise the rating any more go in bulk.
        let (free, open) = (patterns::no_harder_than(self.hardest), self.board.open_cells());
        grade::exhaust(&mut self.board, &mut self.work, free)?;
        if self.board.open_cells() != open {
            return Ok(true);
        }
        let is_spent =
            |method: &&Method| matches!(method, Method::Pattern(it) if it.is_among(free));
        let methods = METHODS.iter().filter(|method| !is_spent(method));
        for &method in methods.take_while(|method| method.least_rating() <= cap) {
            if let Some(rating) = self.apply(method)? {
                self.hardest = self.hardest.max(rating);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns the rating of the step that `method` took, if it found one.
    fn apply(&mut self, method: Method) -> Result<Option<u8>, Cancelled> {
        let board = &mut self.board;
        let step = match method {
            Method::Pattern(method) => {
                return Ok(method.apply(board, &mut self.work, self.hardest));
            }
            Method::UniqueLoop => {
                self.work.cancel.check()?;
                loops::easiest(board)
            }
            Method::UniversalGrave => graves::first(board),
            Method::AlignedPair => aligned::pair(board),
            Method::AlignedTriple => aligned::triple(board),
            Method::Chain => {
                let mut findings = Findings::easiest();
                chains::search(board, &mut self.work, &mut self.closing, &mut findings);
                findings.into_step()
            }
            Method::Net(kind) => {
                let mut findings = Findings::easiest();
                self.nets.search(board, kind, &mut self.work, &mut findings)?;
                findings.into_step()
            }
        };
        Ok(step.map(|RatedStep { rating, removed }| {
            removed.take_from(board);
            rating
        }))
    }
}
