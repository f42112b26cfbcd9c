//! Supposing that some candidates are gone, and looking for what could then not be filled.

use smallvec::SmallVec;

use super::digits::union;
use super::network::Network;
use super::{Losses, View};
use crate::board::Digit;
use crate::logic::{CellId, CellSet, DigitMask};

/// Something that has to be filled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// A cell needs a digit.
    Cell(CellId),
    /// A house needs this digit.
    Digit(usize, Digit),
    /// These cells of a house need a digit each, but have only these, which are fewer.
    Crowd { house: usize, cells: SmallVec<[CellId; 8]>, digits: DigitMask },
    /// A rule of the network needs a case.
    Rule(usize),
}

impl Need {
    /// Those of `losses` that bear on it.
    pub(crate) fn concerns(
        &self,
        view: View,
        network: Option<&Network>,
        losses: &Losses,
    ) -> Losses {
        let concern = |&(cell, lost): &(CellId, DigitMask)| match self {
            Self::Cell(own) => (cell == *own).then_some((cell, lost)),
            Self::Digit(house, digit) => {
                let is_place =
                    view.book.houses[*house].cells.contains(cell) && lost.contains(*digit);
                is_place.then_some((cell, (*digit).into()))
            }
            Self::Crowd { cells, digits, .. } => {
                cells.contains(&cell).then_some((cell, lost - *digits))
            }
            Self::Rule(rule) => network?.rule(*rule).cells.contains(&cell).then_some((cell, lost)),
        };
        losses.iter().filter_map(concern).filter(|(_, lost)| !lost.is_empty()).collect()
    }
}

/// A position, less some losses.
pub(crate) struct Supposition<'a> {
    view: View<'a>,
    /// By cell.
    pub digits: Vec<DigitMask>,
    losses: Losses,
}

impl<'a> Supposition<'a> {
    pub(crate) fn new(view: View<'a>) -> Self {
        Self { view, digits: view.notes.digits.clone(), losses: Losses::new() }
    }

    /// Puts `losses` in the place of what was supposed before.
    pub(crate) fn suppose(&mut self, losses: &[(CellId, DigitMask)]) {
        for (cell, _) in self.losses.drain(..) {
            self.digits[cell.index()] = self.view.notes.of(cell);
        }
        self.losses.extend_from_slice(losses);
        losses.iter().for_each(|&(cell, lost)| self.digits[cell.index()] -= lost);
    }

    #[inline]
    pub(crate) fn of(&self, cell: CellId) -> DigitMask {
        self.digits[cell.index()]
    }

    /// Each house that has lost something, with the digits that it has lost.
    pub(crate) fn houses(&self) -> SmallVec<[(usize, DigitMask); 32]> {
        let mut houses = SmallVec::<[(usize, DigitMask); 32]>::new();
        for &(cell, lost) in &self.losses {
            for &house in &self.view.book.houses_of[cell.index()] {
                match houses.iter_mut().find(|known| known.0 == house) {
                    Some(known) => known.1 |= lost,
                    None => houses.push((house, lost)),
                }
            }
        }
        houses
    }

    /// The rules whose cells have lost something.
    pub(crate) fn rules(&self, network: &Network) -> SmallVec<[usize; 32]> {
        let mut rules: SmallVec<[usize; 32]> =
            self.losses.iter().flat_map(|&(cell, _)| network.rules_of(cell)).collect();
        rules.sort_unstable();
        rules.dedup();
        rules
    }

    /// A digit with no place in a house, or else a cell with no candidate.
    pub(crate) fn unmet_single(&self) -> Option<Need> {
        let book = self.view.book;
        let homeless = self.houses().into_iter().find_map(|(house, lost)| {
            let there = union(book.houses[house].members.iter().map(|&cell| self.of(cell)));
            Some(Need::Digit(house, (lost - there).first()?))
        });
        let empty = || self.losses.iter().find(|&&(cell, _)| self.of(cell).is_empty());
        homeless.or_else(|| empty().map(|&(cell, _)| Need::Cell(cell)))
    }

    /// The fewest cells of a house, and at most `most`, that have too few digits between them.
    pub(crate) fn crowd(&self, most: usize) -> Option<Need> {
        let crowds = self.houses().into_iter().filter_map(|(house, _)| {
            let members = self.view.book.houses[house].members.iter().copied();
            // A cell with as many candidates as the crowd has cells cannot be part of it.
            let fits = |&cell: &CellId| {
                self.view.notes.is_open(cell) && self.of(cell).has_at_most(most - 1)
            };
            let cells: SmallVec<[CellId; 16]> = members.filter(fits).collect();
            let masks: SmallVec<[DigitMask; 16]> =
                cells.iter().map(|&cell| self.of(cell)).collect();
            let digits = too_few_digits(&masks)?;
            let crowd = cells.into_iter().filter(|&cell| self.of(cell).is_within(digits));
            let cells: SmallVec<_> = crowd.take(digits.len() + 1).collect();
            (cells.len() <= most).then_some((digits.len(), Need::Crowd { house, cells, digits }))
        });
        crowds.min_by_key(|&(size, _)| size).map(|(_, crowd)| crowd)
    }

    /// A rule other than `except` that has no case left.
    pub(crate) fn broken_rule(&self, network: &mut Network, except: usize) -> Option<Need> {
        let mut rules = self.rules(network).into_iter().filter(|&rule| rule != except);
        let is_broken = |&rule: &usize| {
            let mut masks = network.rule(rule).masks(&self.digits);
            network.narrow(rule, &mut masks).is_none()
        };
        rules.find(is_broken).map(Need::Rule)
    }
}

/// Some digits that more of `masks` lie within than they are many. It gives each mask a digit of its
/// own, moving others aside, and a failure has tried just such digits.
fn too_few_digits(masks: &[DigitMask]) -> Option<DigitMask> {
    fn give(
        place: usize,
        masks: &[DigitMask],
        owners: &mut [Option<usize>],
        tried: &mut DigitMask,
    ) -> bool {
        while let Some(digit) = (masks[place] - *tried).first() {
            *tried |= digit.into();
            if owners[digit.index()].is_none_or(|owner| give(owner, masks, owners, tried)) {
                owners[digit.index()] = Some(place);
                return true;
            }
        }
        false
    }
    if masks.len() < 2 {
        return None;
    }
    let mut owners = [None; super::digits::HIGHEST as usize];
    (0..masks.len()).find_map(|place| {
        let mut tried = DigitMask::EMPTY;
        (!give(place, masks, &mut owners, &mut tried)).then_some(tried)
    })
}
