//! The least and the most that the cells of a sum can make.

use smallvec::SmallVec;

use super::{Group, Rule};
use crate::logic::DigitMask;
use crate::logic::clues::digits::{HIGHEST, union};

/// One end of the range of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Least,
    Most,
}

impl End {
    pub(crate) const BOTH: [Self; 2] = [Self::Least, Self::Most];

    /// Whether the digits of `group` are as low as can be at this end.
    pub(crate) fn is_low_for(self, group: &Group) -> bool {
        (self == Self::Least) == (group.factor > 0)
    }
}

impl Group {
    /// The lowest different digits that its undecided cells, but for `skipped`, can hold; or the
    /// highest. They bound the total, though they may not fit the cells.
    #[inline]
    pub(crate) fn extreme(
        &self,
        masks: &[DigitMask],
        is_low: bool,
        skipped: Option<usize>,
    ) -> Option<DigitMask> {
        let turned = |mask: DigitMask| if is_low { mask } else { mask.mirrored() };
        let places = self.undecided(masks).filter(|&place| Some(place) != skipped);
        let own: SmallVec<[DigitMask; 16]> = places.map(|place| turned(masks[place])).collect();
        let (offered, mut taken) = (union(own.iter().copied()), DigitMask::EMPTY);
        // As in parking, the same digits end up taken in whatever order the cells come.
        for mask in own {
            taken |= (offered - taken - DigitMask::up_to(mask.least() - 1)).first()?.into();
        }
        Some(turned(taken))
    }
}

impl Rule {
    /// What is left of `total` once the cells with one candidate are taken out.
    #[inline]
    pub(crate) fn rest_of(&self, total: i32, masks: &[DigitMask]) -> i32 {
        let decided = |group: &Group| {
            let singles = group.places().map(|place| masks[place]).filter(|mask| mask.is_single());
            group.factor * singles.map(DigitMask::least).sum::<i32>()
        };
        total - self.groups.iter().map(decided).sum::<i32>()
    }

    /// How far `total` lies from one end of what the cells can make. `None` if it is out of reach.
    pub(crate) fn room(&self, total: i32, masks: &[DigitMask], end: End) -> Option<i32> {
        let mut gap = self.rest_of(total, masks);
        for group in &self.groups {
            gap -= group.factor * group.extreme(masks, end.is_low_for(group), None)?.total();
        }
        let room = if end == End::Least { gap } else { -gap };
        (room >= 0).then_some(room)
    }

    /// `masks` without the digits that would use up more than the room at `end`.
    pub(crate) fn within_room(
        &self,
        total: i32,
        masks: &[DigitMask],
        end: End,
    ) -> Option<super::Masks> {
        let room = self.room(total, masks, end)?;
        let mut left = super::Masks::from_slice(masks);
        for group in &self.groups {
            let (spare, is_low) = (room / group.factor.abs(), end.is_low_for(group));
            let digits = union(group.places().map(|place| masks[place]));
            if spare >= digits.greatest() - digits.least() {
                continue;
            }
            let whole = group.extreme(masks, is_low, None)?.total();
            for place in group.undecided(masks) {
                let own = whole - group.extreme(masks, is_low, Some(place))?.total();
                left[place] &= if is_low {
                    DigitMask::up_to(own + spare)
                } else {
                    DigitMask::up_to(HIGHEST) - DigitMask::up_to(own - spare - 1)
                };
            }
        }
        Some(left)
    }
}
