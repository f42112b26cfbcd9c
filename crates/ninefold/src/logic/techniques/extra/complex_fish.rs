//! Fish whose houses are not just rows against columns.
//!
//! Some base houses each need the digit, and as many cover houses hold all their places but the
//! fins. A place in two base houses is a fin too. In a Franken fish, boxes stand among the rows or
//! the columns. Any other mix is a mutant.

use smallvec::SmallVec;

use super::overlay::ways_to_place;
use crate::board::Digit;
use crate::logic::techniques::twins::{Twin, report_with_twins};
use crate::logic::words::number;
use crate::logic::{
    Board, CellId, CellSet, Direction, Flow, GO_ON, HouseId, Pattern, Role, Sink, StepBuilder,
    Want, Workspace, poll,
};

/// Fish up to this size are all found. Larger ones are sought only for what those leave.
const USUAL_SIZE: usize = 4;
const LARGEST_SIZE: usize = 6;

/// The most sets of houses that are tried for one candidate and size.
const MOST_WORK: usize = 2_000_000;

pub(crate) fn franken_fish<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    find(board, work, Species::Franken, sink)
}

pub(crate) fn mutant_fish<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    find(board, work, Species::Mutant, sink)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Species {
    Basic,
    Franken,
    Mutant,
}

fn find<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    species: Species,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let largest = if sink.want() == Want::Choices { USUAL_SIZE } else { LARGEST_SIZE };
    report_with_twins(sink, |visit| {
        // No fish removes a place that some way of placing the digit uses, and few are left by that.
        let mut doomed: Vec<(Digit, S, S)> = Vec::new();
        for digit in board.open_digits() {
            let ways = ways_to_place(board, digit).unwrap_or_else(|| vec![board.places(digit)]);
            let unused = ways.into_iter().fold(board.places(digit), |left, way| left - way);
            doomed.push((digit, unused, S::EMPTY));
        }
        for size in 2..=largest {
            for (digit, unused, removed) in &mut doomed {
                let targets = if size <= USUAL_SIZE { *unused } else { *unused - *removed };
                let mut fishes = Vec::new();
                for target in targets.iter() {
                    poll(&work.cancel)?;
                    Search::new(board, *digit, target, size, species).run(&mut fishes);
                }
                fishes.sort_by_key(|fish| fish.fins.len());
                for fish in fishes {
                    *removed |= fish.targets;
                    visit(fish)?;
                }
            }
        }
        GO_ON
    })
}

/// The search for the fish of one size that remove one candidate.
struct Search<'a, S: CellSet> {
    board: &'a Board<'a, S>,
    digit: Digit,
    target: CellId,
    size: usize,
    species: Species,
    /// The places that see the target, and so may be fins.
    finnable: S,
    /// Each house that lacks the digit, with its places.
    houses: Vec<(HouseId, S)>,
    work: usize,
}

/// Some houses, as one bit for each.
type Houses = u64;

impl<'a, S: CellSet> Search<'a, S> {
    fn new(
        board: &'a Board<'a, S>,
        digit: Digit,
        target: CellId,
        size: usize,
        species: Species,
    ) -> Self {
        let (geometry, places) = (board.geometry(), board.places(digit));
        let houses = geometry.each_house().take(Houses::BITS as usize);
        let houses = houses.map(|(house, cells)| (house, cells & places));
        let houses = houses.filter(|(_, places)| !places.is_empty()).collect();
        let finnable = geometry.peers(target) & places;
        Self { board, digit, target, size, species, finnable, houses, work: 0 }
    }

    fn run(&mut self, found: &mut Vec<Fish<S>>) {
        let (digit, none) = (self.digit, S::EMPTY);
        let empty = Fish { digit, base: 0, cover: 0, places: none, fins: none, targets: none };
        self.add_bases(empty, 0, found);
    }

    /// Adds base houses from place `from` on. So far, the fins are the places in two of them.
    fn add_bases(&mut self, fish: Fish<S>, from: usize, found: &mut Vec<Fish<S>>) {
        if fish.base.count_ones() as usize == self.size {
            for house in self.board.geometry().houses_of(self.target) {
                self.add_cover(fish, house, 0, found);
            }
            return;
        }
        for at in from..self.houses.len() {
            let (house, places) = self.houses[at];
            let shared = places & fish.places;
            if places.has_several() && shared.is_within(self.finnable) && self.work < MOST_WORK {
                let (base, fins) = (fish.base | 1 << house.index(), fish.fins | shared);
                self.add_bases(
                    Fish { base, fins, places: fish.places | places, ..fish },
                    at + 1,
                    found,
                );
            }
        }
    }

    /// Adds `house` to the cover, and then others that are not `barred`.
    fn add_cover(
        &mut self,
        mut fish: Fish<S>,
        house: HouseId,
        mut barred: Houses,
        found: &mut Vec<Fish<S>>,
    ) {
        let geometry = self.board.geometry();
        let bit: Houses = 1_u64.checked_shl(house.index() as u32).unwrap_or(0);
        if bit & !(fish.base | fish.cover | barred) == 0
            || geometry.house(house).misses(fish.places)
        {
            return;
        }
        fish.cover |= bit;
        self.work += 1;
        let (once, twice) = self.covered(fish.cover);
        if fish.cover.count_ones() as usize == self.size {
            return self.conclude(fish, once, twice, found);
        }
        // A place that cannot be a fin must be covered. After those, covers make the fins fewer.
        let left = fish.places - once;
        let next = (left - self.finnable).first().map_or(left, S::single);
        let next = if next.is_empty() { S::single(self.target) & fish.places } else { next };
        for house in next.iter().flat_map(|cell| geometry.houses_of(cell)) {
            self.add_cover(fish, house, barred, found);
            barred |= 1_u64.checked_shl(house.index() as u32).unwrap_or(0);
        }
    }

    /// The cells in at least one of `houses`, and those in at least two.
    fn covered(&self, houses: Houses) -> (S, S) {
        let cells = members(houses).map(|house| self.board.geometry().house(house));
        cells.fold((S::EMPTY, S::EMPTY), |(once, twice), it| (once | it, twice | (once & it)))
    }

    fn conclude(&self, mut fish: Fish<S>, once: S, twice: S, found: &mut Vec<Fish<S>>) {
        fish.fins |= fish.places - once;
        if !fish.fins.is_within(self.finnable) || self.species_of(&fish) != self.species {
            return;
        }
        // A place of the base in two cover houses would leave too few for the other base houses.
        let cleared = ((once - fish.places) | twice) & self.board.places(self.digit);
        fish.targets = cleared & self.board.geometry().common_peers(fish.fins);
        let is_known = |other: &Fish<S>| (other.base, other.targets) == (fish.base, fish.targets);
        if fish.targets.contains(self.target) && !found.iter().any(is_known) {
            found.push(fish);
        }
    }

    fn species_of(&self, fish: &Fish<S>) -> Species {
        let directions = |houses| {
            let all = members(houses).map(|house| self.board.geometry().direction_of(house));
            all.collect::<SmallVec<[_; LARGEST_SIZE]>>()
        };
        let (base, cover) = (directions(fish.base), directions(fish.cover));
        let keeps_apart =
            |way: Direction| !base.contains(&Some(way.across())) && !cover.contains(&Some(way));
        if !Direction::BOTH.into_iter().any(keeps_apart) {
            Species::Mutant
        } else if base.contains(&None) || cover.contains(&None) {
            Species::Franken
        } else {
            Species::Basic
        }
    }
}

fn members(houses: Houses) -> impl Iterator<Item = HouseId> {
    crate::bits::ones(houses).map(HouseId::new)
}

#[derive(Clone, Copy)]
struct Fish<S> {
    digit: Digit,
    base: Houses,
    cover: Houses,
    /// The places of the digit in the base.
    places: S,
    fins: S,
    targets: S,
}

impl<S: CellSet> Pattern<S> for Fish<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        members(self.base).for_each(|house| step.mark_house(house, Role::Base));
        members(self.cover).for_each(|house| step.mark_house(house, Role::Cover));
        step.mark(self.digit, self.fins, Role::Fin);
        step.mark(self.digit, self.places, Role::Base);
        let (digit, count) = (step.digit(self.digit), number(self.base.count_ones() as usize));
        let [base, cover] = [self.base, self.cover].map(|it| step.houses(members(it), "and"));
        let fins = step.cells(self.fins, "or");
        let (unless, either_way) = if self.fins.is_empty() {
            (String::new(), "So".into())
        } else {
            let sight = step.sight(self.targets, self.fins);
            (
                format!("Unless it is in {fins}, "),
                format!("A cell that also sees every fin{sight} loses {digit} either way, so"),
            )
        };
        let doubled = if self.targets.meets(self.places) {
            ", nor in a cell that two of them share"
        } else {
            ""
        };
        let lead = format!(
            "{unless}{digit} takes {count} different cells in {base}, which all lie in {cover}. \
             That gives each of those {count} houses its {digit}, so it is nowhere else in them{doubled}."
        );
        format!("{lead} {either_way} {}.", step.denial(self.digit, self.targets))
    }
}

impl<S: CellSet> Twin<S> for Fish<S> {
    fn targets(&self) -> (Digit, S) {
        (self.digit, self.targets)
    }

    fn shares_body_with(&self, other: &Self) -> bool {
        self.digit == other.digit
            && self.base == other.base
            && (self.cover & !other.cover).count_ones() == 1
    }
}
