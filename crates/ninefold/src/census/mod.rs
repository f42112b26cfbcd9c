//! Exact counts of completed grids and Latin squares, computed afresh each time.
//!
//! ```
//! use ninefold::Layout;
//! use ninefold::census::Census;
//!
//! let count = Census::new().grids(&Layout::classic())?;
//! assert_eq!(count.to_string(), "6670903752021072936960");
//! # Ok::<(), ninefold::census::CensusError>(())
//! ```

mod burnside;
mod canonical;
mod classes;
mod count;
mod factorisations;
mod fingerprint;
mod matchings;
mod matrix;
mod perfect_map;
mod squares;
mod stage;
#[cfg(test)]
mod tests;
mod three_bands;
mod two_bands;

use std::fmt;
use std::sync::Arc;

pub use count::Count;
pub use stage::Stage;

use crate::board::{Boxes, Layout, RuleKind};
use crate::cancel::{Cancel, Cancelled};
use matrix::MAX_ORDER;

/// Counts grids and Latin squares: on the calling thread, unless it is given a runner.
#[derive(Clone, Default)]
pub struct Census {
    cancel: Cancel,
    runner: Option<Arc<Runner>>,
}

type Runner = dyn Fn(&Stage<'_>) + Send + Sync;

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message is the variant's documentation")]
pub enum CensusError {
    #[error("Latin squares of order {0} are out of reach: orders 1 to {MAX_ORDER} can be counted")]
    Order(usize),
    #[error(
        "grids with {height}x{width} boxes are out of reach: \
         2x2, 2x3, 2x4, 2x5 and 3x3 can be counted"
    )]
    BoxShape { height: usize, width: usize },
    #[error(
        "essentially different grids with {height}x{width} boxes are out of reach: \
         2x2, 2x3, 2x4 and 3x3 can be counted"
    )]
    DistinctBoxShape { height: usize, width: usize },
    #[error("grids with diagonals, windows or jigsaw regions cannot be counted")]
    Variant,
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
    #[error("grids with the {0} rule cannot be counted")]
    UnsupportedRule(RuleKind),
}

impl Census {
    /// A census that runs to its end on the calling thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes every count give up when `cancel` says so.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Hands each [`Stage`] of a count to `runner`, to share between threads or to watch.
    ///
    /// Whatever the runner leaves undone is done when it returns, so it never changes a result.
    ///
    /// ```
    /// use ninefold::census::Census;
    ///
    /// let census = Census::new().with_runner(|stage| {
    ///     std::thread::scope(|scope| {
    ///         for _ in 0..2 {
    ///             scope.spawn(|| while stage.step().is_some() {});
    ///         }
    ///     });
    /// });
    /// assert_eq!(census.latin_squares(7)?.to_string(), "61479419904000");
    /// # Ok::<(), ninefold::census::CensusError>(())
    /// ```
    #[must_use]
    pub fn with_runner(self, runner: impl Fn(&Stage<'_>) + Send + Sync + 'static) -> Self {
        Self { runner: Some(Arc::new(runner)), ..self }
    }

    /// The number of completed grids, for boxes of 2x2 to 2x5 (either way up), of 3x3, or none.
    pub fn grids(&self, layout: &Layout) -> Result<Count, CensusError> {
        let (height, width) = box_shape(layout)?;
        match (height.min(width), height.max(width)) {
            (1, order) => self.latin_squares(order),
            (2, long) if 2 * long <= MAX_ORDER => Ok(Count::new(two_bands::grids(long, self)?)),
            (3, 3) => Ok(Count::new(three_bands::grids(self)?)),
            _ => Err(CensusError::BoxShape { height, width }),
        }
    }

    /// The number of essentially different grids, for boxes of 2x2 to 2x4 or of 3x3.
    ///
    /// Two grids are the same if one becomes the other by relabelling digits, by reordering bands,
    /// stacks or the lines within them, and, where boxes are square, by transposing.
    ///
    /// ```
    /// use ninefold::{Layout, census::Census};
    ///
    /// assert_eq!(Census::new().distinct_grids(&Layout::sudoku(6)?)?.to_u128(), Some(49));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distinct_grids(&self, layout: &Layout) -> Result<Count, CensusError> {
        let (height, width) = box_shape(layout)?;
        if !matches!((height.min(width), height.max(width)), (2, 2..=4) | (3, 3)) {
            return Err(CensusError::DistinctBoxShape { height, width });
        }
        let unlabelled = self.grids(layout)?.get() / factorial(layout.size());
        Ok(Count::new(burnside::orbits(height, width, unlabelled, self)?))
    }

    /// The number of Latin squares, for orders 1 to 10.
    ///
    /// ```
    /// let count = ninefold::census::Census::new().latin_squares(5)?;
    /// assert_eq!(count.to_u128(), Some(161_280));
    /// # Ok::<(), ninefold::census::CensusError>(())
    /// ```
    pub fn latin_squares(&self, order: usize) -> Result<Count, CensusError> {
        if !(1..=MAX_ORDER).contains(&order) {
            return Err(CensusError::Order(order));
        }
        Ok(Count::new(squares::count(order, self)?))
    }

    /// The number of Latin squares whose first row and first column are both in rising order.
    ///
    /// ```
    /// let count = ninefold::census::Census::new().reduced_latin_squares(5)?;
    /// assert_eq!(count.to_u128(), Some(56));
    /// # Ok::<(), ninefold::census::CensusError>(())
    /// ```
    pub fn reduced_latin_squares(&self, order: usize) -> Result<Count, CensusError> {
        let all = self.latin_squares(order)?.get();
        Ok(Count::new(all / (factorial(order) * factorial(order - 1))))
    }
}

impl fmt::Debug for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Census").field("cancel", &self.cancel).finish_non_exhaustive()
    }
}

/// The height and width of a box; a Latin square's boxes are its rows.
fn box_shape(layout: &Layout) -> Result<(usize, usize), CensusError> {
    if let Some(constraint) = layout.constraints().first() {
        return Err(CensusError::UnsupportedRule(constraint.kind()));
    }
    match *layout.boxes() {
        _ if layout.has_diagonals() || layout.has_windows() => Err(CensusError::Variant),
        Boxes::None => Ok((1, layout.size())),
        Boxes::Rectangles { height, width } => Ok((height.into(), width.into())),
        Boxes::Regions(_) | Boxes::Grids(_) => Err(CensusError::Variant),
    }
}

fn factorial(n: usize) -> u128 {
    (1..=n as u128).product()
}
