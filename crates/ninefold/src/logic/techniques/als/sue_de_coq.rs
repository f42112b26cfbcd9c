//! Sue de Coq: cells of two crossing houses that have just enough candidates to fill them.

use crate::logic::links::{Subset, SubsetSearch, most_cells};
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::words::number;
use crate::logic::{
    Board, CellSet, Crossing, DigitMask, Effect, Flow, HouseId, Pattern, Role, Sink, StepBuilder,
    Workspace, poll_every,
};

const CROSSINGS_BETWEEN_POLLS: usize = 8;

pub(crate) fn sue_de_coq<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (geometry, masks, mut found) = (board.geometry(), work.masks.of(board), Shortlist::new());
    let most = most_cells(geometry.size());
    let most_digits = 2 * most + 1;
    let crossings = geometry.crossings_from_lines().iter().chain(geometry.crossings_from_boxes());
    let (mut cores, mut wings) = (Vec::new(), [Vec::new(), Vec::new()]);
    for (at, crossing) in crossings.filter(|crossing| crossing.base < crossing.cover).enumerate() {
        poll_every(CROSSINGS_BETWEEN_POLLS, at, &work.cancel)?;
        let shared =
            SubsetSearch::new(masks, crossing.shared & board.open_cells(), most, most_digits);
        shared.each_subset(&mut |core: Subset<S>| {
            if core.size > 1 && core.digits.len() >= core.size + 2 {
                cores.push(core);
            }
        });
        for core in cores.drain(..) {
            for (house, wings) in [crossing.base, crossing.cover].into_iter().zip(&mut wings) {
                let rest = (geometry.house(house) & board.open_cells()) - core.cells;
                wings.clear();
                let subsets = SubsetSearch::new(masks, rest, most, most_digits);
                subsets.each_subset(&mut |wing: Subset<S>| {
                    if !core.digits.is_within(wing.digits) && cells_needing_core(&wing, &core) > 0 {
                        wings.push(wing);
                    }
                });
                if wings.is_empty() {
                    break;
                }
            }
            for &one in &wings[0] {
                for &other in &wings[1] {
                    let pattern = SueDeCoq { crossing, core, wings: [one, other] };
                    if pattern.is_tight() {
                        let cost = core.size + one.size + other.size;
                        found.offer(cost, &pattern.effect(board), || pattern);
                    }
                }
            }
        }
    }
    found.report(sink)
}

/// How many cells of `wing` must take a digit of `core`.
fn cells_needing_core<S>(wing: &Subset<S>, core: &Subset<S>) -> usize {
    wing.size.saturating_sub((wing.digits - core.digits).len())
}

struct SueDeCoq<'a, S> {
    crossing: &'a Crossing<S>,
    /// Cells that lie in both houses.
    core: Subset<S>,
    /// More cells of the base house, and more of the cover house.
    wings: [Subset<S>; 2],
}

impl<S: CellSet> SueDeCoq<'_, S> {
    /// Whether the wings take, between them, all the digits that the core can spare.
    fn is_tight(&self) -> bool {
        let (core, [one, other]) = (&self.core, &self.wings);
        (one.digits & other.digits).misses(core.digits)
            && one.cells.misses(other.cells)
            && cells_needing_core(one, core) + cells_needing_core(other, core) + core.size
                == core.digits.len()
    }

    /// For each house, its wing, and the digits that the pattern must place in that house.
    fn sides(&self) -> [(HouseId, &Subset<S>, DigitMask); 2] {
        [(self.crossing.base, 0), (self.crossing.cover, 1)].map(|(house, side)| {
            let held = self.wings[side].digits | (self.core.digits - self.wings[1 - side].digits);
            (house, &self.wings[side], held)
        })
    }

    fn effect(&self, board: &Board<S>) -> Effect<S> {
        let mut effect = Effect::default();
        for (house, wing, held) in self.sides() {
            let rest = board.geometry().house(house) - self.core.cells - wing.cells;
            held.iter().for_each(|digit| effect.eliminate(digit, rest & board.places(digit)));
        }
        effect
    }
}

impl<S: CellSet> Pattern<S> for SueDeCoq<'_, S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        step.mark_digits(self.core.digits, self.core.cells, Role::Pivot);
        let (mut takes, mut holds) = (Vec::new(), Vec::new());
        for ((house, wing, held), group) in self.sides().into_iter().zip(0..) {
            step.mark_house(house, Role::Group(group));
            step.mark_digits(wing.digits, wing.cells, Role::Group(group));
            takes.push(format!(
                "In {}, {} must take at least {} of {}.",
                step.house(house),
                step.cells(wing.cells, "and"),
                number(cells_needing_core(wing, &self.core)),
                step.digits(wing.digits & self.core.digits, "and"),
            ));
            holds.push(format!("{} in {}", step.digits(held, "and"), step.house(house)));
        }
        format!(
            "{} lie in both {}, and need {} of the digits {}. {} That leaves just enough, so none \
             of these cells' digits is spare: between them they hold {}. So {}.",
            step.cells(self.core.cells, "and"),
            step.houses([self.crossing.base, self.crossing.cover], "and"),
            number(self.core.size),
            step.digits(self.core.digits, "and"),
            takes.join(" "),
            holds.join(", and "),
            step.conclusion(),
        )
    }
}
