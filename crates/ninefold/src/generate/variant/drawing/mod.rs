//! Scattering lines, dots, marks and outside numbers over a board, as a setter would.
//!
//! Clues that come before the grid are drawn on a blank board, each with its mirror images, and
//! stay if some grid keeps them all. The others are read off the grid.

mod lines;
mod room;
mod sketch;

pub(super) use self::room::Zones;
use self::room::{Footprint, Room};
use self::sketch::Sketcher;
use crate::board::{Constraint, Layout, Place, Proposal, Puzzle, RuleKind, Spread};
use crate::cancel::Cancelled;
use crate::generate::plan::Plan;
use crate::generate::verdicts::Verdicts;
use crate::random::Random;

/// A kind is done once so many tries in a row have found it no place.
const PATIENCE: usize = 150;
/// Each try at a line or an area on a full grid compares many sketches.
const PATIENCE_ON_A_GRID: usize = 6;
/// A clue that leaves the board with no grid uses up this much of the patience.
const PATIENCE_PER_REFUTATION: usize = 5;

/// A clue and its mirror images, which stay or go together.
pub(super) type ClueOrbit = Vec<Constraint>;

pub(super) struct Drawing<'a> {
    plan: &'a Plan,
    room: Room,
    pub orbits: Vec<ClueOrbit>,
}

/// A kind that is being drawn.
struct Quota {
    kind: RuleKind,
    place: Place,
    proposal: &'static Proposal,
    /// The cells that its clues are yet to cover.
    cells_left: usize,
}

impl<'a> Drawing<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        Self { plan, room: Room::new(&plan.board), orbits: Vec::new() }
    }

    pub(super) fn clues(&self) -> impl Iterator<Item = Constraint> {
        self.orbits.iter().flatten().cloned()
    }

    /// Adds clues of `kinds`, which take turns so that each gets its share of the room. `board` is
    /// the solution, or blank.
    pub(super) fn scatter(
        &mut self,
        kinds: &[RuleKind],
        board: &Puzzle,
        verdicts: &mut Verdicts,
        random: &mut Random,
    ) -> Result<(), Cancelled> {
        let mut quotas: Vec<Quota> = kinds.iter().filter_map(|&kind| self.quota(kind)).collect();
        while !quotas.is_empty() {
            for quota in &mut quotas {
                if !self.add_orbit(quota, board, verdicts, random)? {
                    quota.cells_left = 0;
                }
            }
            quotas.retain(|quota| quota.cells_left > 0);
        }
        Ok(())
    }

    fn quota(&self, kind: RuleKind) -> Option<Quota> {
        let (place, proposal) = kind.proposal()?;
        let coverage = proposal.coverage.unwrap_or(usual_coverage(place));
        // Each of several kinds gets more than its even share, or it would hardly be seen.
        let shares = self.plan.drawn.count() + 1;
        let cells_left = match proposal.spread {
            Spread::One => 1,
            _ => (2 * coverage * self.plan.cell_count).div_ceil(100 * shares),
        };
        Some(Quota { kind, place, proposal, cells_left })
    }

    /// Tells whether it found room for one more orbit.
    fn add_orbit(
        &mut self,
        quota: &mut Quota,
        board: &Puzzle,
        verdicts: &mut Verdicts,
        random: &mut Random,
    ) -> Result<bool, Cancelled> {
        let &mut Quota { kind, place, proposal, .. } = quota;
        let is_blank = board.clue_count() == 0;
        let mut patience =
            if has_free_shape(place) && !is_blank { PATIENCE_ON_A_GRID } else { PATIENCE };
        while patience > 0 {
            patience -= 1;
            let room = &self.room;
            let mut sketcher = Sketcher { kind, place, proposal, board, is_blank, room, random };
            let Some((orbit, room)) = self.sketch_orbit(&mut sketcher) else { continue };
            if is_blank && !self.leaves_a_grid(&orbit, board.layout(), verdicts)? {
                patience = patience.saturating_sub(PATIENCE_PER_REFUTATION);
                continue;
            }
            let cells = orbit.iter().map(|clue| clue.cells.len() + clue.partners.len()).sum();
            quota.cells_left = quota.cells_left.saturating_sub(cells);
            self.room = room;
            self.orbits.push(orbit);
            return Ok(true);
        }
        Ok(false)
    }

    /// A clue and its mirror images, with the room that they leave.
    fn sketch_orbit(&self, sketcher: &mut Sketcher) -> Option<(ClueOrbit, Room)> {
        let (first, place) = (sketcher.sketch()?, sketcher.place);
        if !self.room.fits(place, &first) {
            return None;
        }
        let (mut orbit, mut room) = (vec![sketcher.clue_at(&first)?], self.room.clone());
        room.take(place, &first);
        // A grid seldom has a line or a dot just opposite another.
        let follows_digits =
            has_free_shape(place) || matches!(place, Place::Edge | Place::DirectedEdge);
        if sketcher.proposal.spread == Spread::One || (follows_digits && !sketcher.is_blank) {
            return Some((orbit, room));
        }
        let mut covered = vec![first.sorted()];
        for turn in self.plan.symmetry.turns() {
            let image = first.turned(turn, &self.plan.board);
            if covered.contains(&image.sorted()) {
                continue;
            }
            covered.push(image.sorted());
            match sketcher.clue_at(&image) {
                Some(clue) if room.fits(place, &image) => {
                    orbit.push(clue);
                    room.take(place, &image);
                }
                // A kind may refuse a place for its own reasons, as sandwiches do two sides.
                None if !has_free_shape(place) => {}
                _ => return None,
            }
        }
        Some((orbit, room))
    }

    fn leaves_a_grid(
        &self,
        orbit: &ClueOrbit,
        layout: &Layout,
        verdicts: &mut Verdicts,
    ) -> Result<bool, Cancelled> {
        match layout.clone().with_constraints(self.clues().chain(orbit.iter().cloned())) {
            Ok(layout) => verdicts.has_a_grid(&layout),
            Err(_) => Ok(false),
        }
    }
}

/// Every clue of `kind` between two cells that is true of `grid`.
pub(super) fn every_edge_clue(
    kind: RuleKind,
    grid: &Puzzle,
    random: &mut Random,
) -> Vec<Constraint> {
    let edges = grid.layout().pairs_apart(&[(0, 1), (1, 0)]).into_iter().map(Footprint::of);
    edges.filter_map(|edge| Constraint::proposed(kind, &edge.cells, &[], grid, random)).collect()
}

/// Whether such a clue is a line or an area.
pub(super) fn has_free_shape(place: Place) -> bool {
    matches!(place, Place::Line | Place::DirectedLine | Place::Arrow | Place::Group | Place::Copy)
}

/// See [`Proposal::coverage`].
fn usual_coverage(place: Place) -> usize {
    match place {
        Place::Board => 0,
        Place::Cell | Place::Group | Place::Copy => 40,
        Place::Line | Place::DirectedLine | Place::Arrow => 55,
        Place::Edge | Place::Corner => 75,
        Place::Diagonal => 90,
        Place::DirectedEdge => 130,
        Place::Outside => 200,
    }
}
