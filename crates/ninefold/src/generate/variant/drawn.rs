//! Which clues each puzzle of a recipe gets of its own, and when.

use super::drawing::has_free_shape;
use crate::board::{Layout, Place, RuleKind, Spread};
use crate::generate::{Recipe, RecipeError};

/// Smaller boards have no room for clues.
const SMALLEST_SIZE: usize = 4;
/// On larger boards, finding a grid for lines takes too long.
const LARGEST_SIZE_FOR_LINES_FIRST: usize = 9;

/// The kinds whose clues are drawn for each puzzle.
#[derive(Clone, Debug, Default)]
pub(in crate::generate) struct DrawnKinds {
    /// Drawn on a blank board.
    pub before_grid: Vec<RuleKind>,
    /// Read off the solution.
    pub after_grid: Vec<RuleKind>,
    /// The kind whose cages fill the board.
    pub tiling: Option<RuleKind>,
    /// Each rule that says that all clues of another kind are given, and that kind.
    pub complete: Vec<(RuleKind, RuleKind)>,
}

impl DrawnKinds {
    pub(in crate::generate) fn new(recipe: &Recipe) -> Result<Self, RecipeError> {
        let (layout, mut drawn) = (&recipe.layout, Self::default());
        let stated = layout.kinds();
        for &rule in &stated {
            if let Some((_, proposal)) = rule.proposal()
                && let Spread::AllOf(kind) = proposal.spread
                && !stated.contains(&kind)
            {
                drawn.complete.push((rule, kind));
            }
        }
        let is_roomy = drawn.board_of(layout).constraints().is_empty()
            && layout.size() <= LARGEST_SIZE_FOR_LINES_FIRST
            && !recipe.jigsaw;
        for &kind in &recipe.variants {
            let Some((place, proposal)) = kind.proposal() else { continue };
            let is_complete = drawn.complete.iter().any(|&(_, complete)| complete == kind);
            if place == Place::Board || stated.contains(&kind) || is_complete {
                continue;
            }
            let comes_first = proposal.comes_before_grid || (is_roomy && has_free_shape(place));
            if let Spread::Tiling { .. } = proposal.spread {
                if let Some(other) = drawn.tiling.replace(kind) {
                    let cause =
                        format!("the cages of {other} and of {kind} would each fill the board");
                    return Err(RecipeError::Impossible(cause));
                }
            } else if comes_first && recipe.solution.is_none() {
                drawn.before_grid.push(kind);
            } else {
                drawn.after_grid.push(kind);
            }
        }
        drawn.check_board(recipe)?;
        Ok(drawn)
    }

    fn check_board(&self, recipe: &Recipe) -> Result<(), RecipeError> {
        let (layout, size) = (&recipe.layout, recipe.layout.size());
        if let Some(kind) = self.all().next()
            && size < SMALLEST_SIZE
        {
            let cause = format!("a new puzzle with the {kind} rule is at least 4x4");
            return Err(RecipeError::Malformed(cause));
        }
        let mut board = layout.clone();
        if recipe.jigsaw {
            // Any regions show what a rule makes of a jigsaw.
            let rows: Vec<u8> = layout.cells().map(|cell| cell.row() as u8).collect();
            board = layout.with_regions(&rows);
        }
        let stated = layout.constraints().iter().map(|constraint| constraint.kind());
        let checked = self.all().chain(stated).try_for_each(|kind| kind.check_board(&board));
        checked.map_err(|cause| RecipeError::Malformed(format!("this board cannot have {cause}")))
    }

    /// Every kind that is drawn.
    pub(in crate::generate) fn all(&self) -> impl Iterator<Item = RuleKind> {
        let scattered = self.before_grid.iter().chain(&self.after_grid).copied();
        scattered.chain(self.tiling).chain(self.complete.iter().map(|&(_, kind)| kind))
    }

    pub(in crate::generate) fn count(&self) -> usize {
        self.all().count()
    }

    /// What the grid must keep of `layout`. A rule that all clues are given holds once they are.
    pub(in crate::generate) fn board_of(&self, layout: &Layout) -> Layout {
        layout.retaining(|it| self.complete.iter().all(|&(rule, _)| rule != it.kind()))
    }
}
