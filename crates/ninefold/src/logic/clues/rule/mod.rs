//! A rule: one relation of a clue, with which of its cells see each other.

mod bounds;
mod cases;
mod narrow;
mod pair;
mod study;

use smallvec::{SmallVec, smallvec};

pub(crate) use self::bounds::End;
pub(crate) use self::narrow::Memo;
pub(crate) use self::pair::{Order, Pair};
pub(crate) use self::study::{Case, FEW, MANY, Study};
use super::digits::Masks;
use super::implied::Derivation;
use super::notes::{Losses, lose};
use super::{Cells, Rulebook, View};
use crate::bits::ones;
use crate::board::{Automaton, Digit};
use crate::logic::{CellId, CellSet, DigitMask};

/// A place is the number of a cell among the cells of its rule.
#[derive(Debug)]
pub(crate) struct Rule {
    pub cells: SmallVec<[CellId; 12]>,
    /// For each place, a bit for each of the first 64 places that it sees.
    sees: SmallVec<[u64; 6]>,
    /// Every place is in one group.
    pub groups: SmallVec<[Group; 2]>,
    pub test: Test,
    pub source: Source,
}

/// Places that all see each other, and that count alike in a sum.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    places: SmallVec<[u16; 8]>,
    pub factor: i32,
}

/// What a rule asks of its cells. See [`Relation`](crate::board::Relation).
#[derive(Debug)]
pub(crate) enum Test {
    Allowed(DigitMask),
    Distinct,
    /// Pairs of places.
    Pairs(Vec<([usize; 2], Pair)>),
    Sum(i32),
    Combinations(Vec<DigitMask>),
    Includes(DigitMask),
    Sequence {
        automaton: Automaton,
        /// False where the same digits pass in any order, as in a product.
        is_ordered: bool,
    },
    Cases {
        /// One mask for each place of each case, end to end.
        masks: Vec<DigitMask>,
        /// Cases that divide the cells alike have one shape, and a player takes them as one.
        shapes: Vec<usize>,
    },
}

/// Where a rule comes from.
#[derive(Debug)]
pub(crate) enum Source {
    /// A place in [`Layout::constraints`](crate::Layout::constraints).
    Clue(usize),
    Implied(Box<Derivation>),
}

impl Test {
    pub(crate) fn cases(cases: &[u16], cells: usize) -> Self {
        let mut known: Vec<SmallVec<[bool; 16]>> = Vec::new();
        let shape_of = |case: &[u16]| {
            let borders = case.windows(2).map(|two| two[0] != two[1]).collect();
            known.iter().position(|shape| *shape == borders).unwrap_or_else(|| {
                known.push(borders);
                known.len() - 1
            })
        };
        let shapes = cases.chunks(cells).map(shape_of).collect();
        Self::Cases {
            masks: cases.iter().map(|&it| DigitMask::from_bits(it.into())).collect(),
            shapes,
        }
    }
}

impl Group {
    #[inline]
    pub(crate) fn places(&self) -> impl Iterator<Item = usize> + Clone {
        self.places.iter().map(|&place| place.into())
    }

    /// Its places that have more than one candidate.
    #[inline]
    pub(crate) fn undecided(&self, masks: &[DigitMask]) -> impl Iterator<Item = usize> + Clone {
        self.places().filter(|&place| !masks[place].is_single())
    }
}

impl Rule {
    pub(crate) fn new(
        book: &Rulebook,
        cells: SmallVec<[CellId; 12]>,
        test: Test,
        source: Source,
    ) -> Self {
        let factors: SmallVec<[i32; 12]> = smallvec![1; cells.len()];
        Self::with_factors(book, cells, &factors, test, source)
    }

    /// A cell may come twice among `terms`.
    pub(crate) fn sum(
        book: &Rulebook,
        terms: impl Iterator<Item = (CellId, i32)>,
        total: i32,
        source: Source,
    ) -> Self {
        let mut merged = SmallVec::<[(CellId, i32); 12]>::new();
        for (cell, factor) in terms {
            match merged.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += factor,
                None => merged.push((cell, factor)),
            }
        }
        merged.retain(|term| term.1 != 0);
        let (cells, factors): (_, SmallVec<[i32; 12]>) = merged.into_iter().unzip();
        Self::with_factors(book, cells, &factors, Test::Sum(total), source)
    }

    pub(crate) fn pairs(book: &Rulebook, pairs: &[([CellId; 2], Pair)], source: Source) -> Self {
        let mut cells = SmallVec::<[CellId; 12]>::new();
        let mut place_of = |cell| {
            cells.iter().position(|&known| known == cell).unwrap_or_else(|| {
                cells.push(cell);
                cells.len() - 1
            })
        };
        let pairs = pairs.iter().map(|&(two, pair)| (two.map(&mut place_of), pair)).collect();
        Self::new(book, cells, Test::Pairs(pairs), source)
    }

    fn with_factors(
        book: &Rulebook,
        cells: SmallVec<[CellId; 12]>,
        factors: &[i32],
        test: Test,
        source: Source,
    ) -> Self {
        let seen_by = |&cell: &CellId| {
            let others = cells.iter().take(64).rev();
            others.fold(0, |seen, &other| seen << 1 | u64::from(book.sees(cell, other)))
        };
        let sees: SmallVec<[u64; 6]> = cells.iter().map(seen_by).collect();
        let is_ordered = matches!(test, Test::Sequence { is_ordered: true, .. });
        let groups = groups(if is_ordered { &[] } else { &sees[..] }, factors);
        Self { cells, sees, groups, test, source }
    }

    /// What its cells have in `digits`, which is by cell.
    #[inline]
    pub(crate) fn masks(&self, digits: &[DigitMask]) -> Masks {
        self.cells.iter().map(|cell| digits[cell.index()]).collect()
    }

    #[inline]
    pub(crate) fn seen_from(&self, place: usize) -> impl Iterator<Item = usize> + use<> {
        ones(self.sees[place])
    }

    /// Each cell of a sum, with its factor.
    #[inline]
    pub(crate) fn terms(&self) -> impl Iterator<Item = (CellId, i32)> {
        (self.groups.iter())
            .flat_map(|group| group.places().map(|place| (self.cells[place], group.factor)))
    }

    /// The total of a sum.
    pub(crate) fn total(&self) -> i32 {
        if let Test::Sum(total) = self.test { total } else { 0 }
    }

    /// Whether it is a sum in which each cell counts once.
    #[inline]
    pub(crate) fn is_plain_sum(&self) -> bool {
        matches!(self.test, Test::Sum(_)) && self.groups.iter().all(|group| group.factor == 1)
    }

    /// Whether it is a line, or some other clue, of several pairs.
    pub(crate) fn is_line(&self) -> bool {
        matches!(&self.test, Test::Pairs(pairs) if pairs.len() > 1)
    }

    /// Its cells that have `digit` in `masks`.
    pub(crate) fn places_of(
        &self,
        masks: &[DigitMask],
        digit: Digit,
    ) -> impl Iterator<Item = CellId> {
        self.cells.iter().zip(masks).filter(move |it| it.1.contains(digit)).map(|it| *it.0)
    }

    /// The cells that cannot hold `digit`, if the rule's cells do and have `masks`.
    #[inline]
    pub(crate) fn shadow(&self, book: &Rulebook, masks: &[DigitMask], digit: Digit) -> Cells {
        let (mut see_all, mut see_one) = (None, Cells::EMPTY);
        for (cell, &mask) in self.cells.iter().zip(masks) {
            let peers = &book.peers[cell.index()];
            if mask == digit.into() {
                see_one |= *peers;
            } else if mask.contains(digit) {
                see_all = Some(see_all.map_or(*peers, |all| all & *peers));
            }
        }
        if see_one.is_empty() { see_all.unwrap_or_default() } else { see_one }
    }

    /// Adds to `losses` what the cells of `notes` lose, if the rule's cells have `masks` and hold
    /// `held`.
    #[inline]
    pub(crate) fn add_losses(
        &self,
        View { book, notes }: View,
        (masks, held): (&[DigitMask], DigitMask),
        losses: &mut Losses,
    ) {
        let mut in_open_cells = DigitMask::EMPTY;
        for (&cell, &left) in self.cells.iter().zip(masks).filter(|it| notes.is_open(*it.0)) {
            lose(losses, cell, notes.of(cell) - left);
            in_open_cells |= left;
        }
        for digit in (held & in_open_cells).iter() {
            let shadow = self.shadow(book, masks, digit) & notes.open;
            shadow.cells().for_each(|cell| lose(losses, cell, notes.of(cell) & digit.into()));
        }
    }

    /// Whether `cell` cannot hold `digit`, if the rule's cells have `masks` and hold `held`.
    pub(crate) fn rules_out(
        &self,
        book: &Rulebook,
        (masks, held): (&[DigitMask], DigitMask),
        cell: CellId,
        digit: Digit,
    ) -> bool {
        let own = self.cells.iter().position(|&own| own == cell);
        own.is_some_and(|place| !masks[place].contains(digit))
            || (held.contains(digit) && self.shadow(book, masks, digit).contains(cell))
    }

    /// Takes from `masks` what plain subsets do, among cells that see each other. It gives the digits
    /// that are then sure to be held, or `None` if the cells cannot all be filled.
    fn settle(&self, masks: &mut [DigitMask]) -> Option<DigitMask> {
        loop {
            let (mut held, mut changed) = (DigitMask::EMPTY, false);
            for group in self.groups.iter().filter(|group| group.places.len() > 1) {
                held |= settle_group(group, masks, &mut changed)?;
            }
            for place in 0..masks.len() {
                let mask = masks[place];
                if mask.is_empty() {
                    return None;
                }
                if mask.is_single() {
                    held |= mask;
                    for other in self.seen_from(place) {
                        changed |= !masks[other].misses(mask);
                        masks[other] -= mask;
                    }
                }
            }
            if !changed {
                return Some(held);
            }
        }
    }
}

#[inline]
fn settle_group(group: &Group, masks: &mut [DigitMask], changed: &mut bool) -> Option<DigitMask> {
    let (mut once, mut twice, mut held) = (DigitMask::EMPTY, DigitMask::EMPTY, DigitMask::EMPTY);
    for place in group.places() {
        twice |= once & masks[place];
        once |= masks[place];
    }
    let (count, digits) = (group.places.len(), once.len());
    if digits < count {
        return None;
    }
    if digits == count {
        held = once;
        for place in group.places() {
            let alone = masks[place] - twice;
            if !alone.is_empty() && alone != masks[place] {
                (masks[place], *changed) = (alone, true);
            }
            if !alone.has_at_most(1) {
                return None;
            }
        }
    }
    // Singles are left to the caller, and a pair needs a third cell to act on.
    for place in group.places().take_while(|_| count > 2) {
        let mask = masks[place];
        if mask.has_at_most(1) || mask == once {
            continue;
        }
        let inside = group.places().filter(|&other| masks[other].is_within(mask)).count();
        if inside > 1 && inside >= mask.len() {
            if inside > mask.len() {
                return None;
            }
            held |= mask;
            for other in group.places() {
                if !masks[other].is_within(mask) && !masks[other].misses(mask) {
                    (masks[other], *changed) = (masks[other] - mask, true);
                }
            }
        }
    }
    Some(held)
}

/// Divides the places into groups, the largest first. Those past the end of `sees` stand alone.
fn groups(sees: &[u64], factors: &[i32]) -> SmallVec<[Group; 2]> {
    let known = sees.len().min(64);
    let mut left = (0..known).fold(0_u64, |all, place| all | 1 << place);
    let mut groups = SmallVec::new();
    while left != 0 {
        let grown_from = |first: usize| {
            let (mut group, mut offered) = (1_u64 << first, left & sees[first]);
            while let Some(next) = ones(offered).find(|&next| factors[next] == factors[first]) {
                (group, offered) = (group | 1 << next, offered & sees[next]);
            }
            group
        };
        let mut best = 0_u64;
        for first in ones(left) {
            let group = grown_from(first);
            if group.count_ones() > best.count_ones() {
                best = group;
            }
            if best == left {
                break;
            }
        }
        let factor = factors[best.trailing_zeros() as usize];
        groups.push(Group { places: ones(best).map(|place| place as u16).collect(), factor });
        left &= !best;
    }
    let alone = |place: usize| Group { places: smallvec![place as u16], factor: factors[place] };
    groups.extend((known..factors.len()).map(alone));
    groups
}
