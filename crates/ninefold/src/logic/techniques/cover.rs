//! The search behind subsets and fish: `k` sets that hold only `k` items between them.

use crate::bits::ones;
use crate::logic::mask::{Mask, Member};
use crate::logic::{Flow, GO_ON, MAX_SIZE};

/// One more than there can be sets, since a set is written down before it is known to be kept.
const ROOM: usize = MAX_SIZE + 1;

/// The sets to choose `SIZE` from. For a naked subset a set is the digits of a cell, labelled by its
/// slot; for a hidden subset it is the slots of a digit; for a fish it is the slots on a line.
pub(super) struct CoverSearch<Label, Item, const SIZE: usize> {
    len: usize,
    labels: [Mask<Label>; ROOM],
    items: [Mask<Item>; ROOM],
}

/// Some of the sets, chosen in order.
#[derive(Clone, Copy)]
struct Choice<Label, Item> {
    /// The first set that may still be added.
    next: usize,
    labels: Mask<Label>,
    items: Mask<Item>,
}

impl<Label: Member, Item: Member, const SIZE: usize> CoverSearch<Label, Item, SIZE> {
    #[inline]
    pub(super) fn new() -> Self {
        Self { len: 0, labels: [Mask::EMPTY; ROOM], items: [Mask::EMPTY; ROOM] }
    }

    /// Adds a set, unless it is too large to be chosen or has fewer than two items: that is a single.
    #[inline]
    pub(super) fn offer(&mut self, label: Label, items: Mask<Item>) {
        self.offer_if(!items.has_at_most(1), label, items);
    }

    /// Adds a set if it is `wanted` and small enough to be chosen, without a branch.
    #[inline]
    pub(super) fn offer_if(&mut self, wanted: bool, label: Label, items: Mask<Item>) {
        (self.items[self.len], self.labels[self.len]) = (items, label.into());
        self.len += usize::from(wanted & items.has_at_most(SIZE));
    }

    /// Visits the labels and the items of each `SIZE` sets that have no more items than that.
    #[inline]
    pub(super) fn each_cover(
        &self,
        mut visit: impl FnMut(Mask<Label>, Mask<Item>) -> Flow,
    ) -> Flow {
        const { assert!(2 <= SIZE && SIZE <= 4) };
        let none = Choice { next: 0, labels: Mask::EMPTY, items: Mask::EMPTY };
        // Plain nested loops, because recursion would make this the hottest function of a rating.
        for one in self.extensions(none, SIZE) {
            for two in self.extensions(one, SIZE - 1) {
                if SIZE == 2 {
                    visit(two.labels, two.items)?;
                    continue;
                }
                for three in self.extensions(two, SIZE - 2) {
                    if SIZE == 3 {
                        visit(three.labels, three.items)?;
                        continue;
                    }
                    for four in self.extensions(three, 1) {
                        visit(four.labels, four.items)?;
                    }
                }
            }
        }
        GO_ON
    }

    /// Each way to add to `choice` the next of the `missing` sets.
    #[inline(always)]
    fn extensions(
        &self,
        choice: Choice<Label, Item>,
        missing: usize,
    ) -> impl Iterator<Item = Choice<Label, Item>> {
        let fits = |set: usize| (choice.items | self.items[set]).has_at_most(SIZE);
        let sets = choice.next..(self.len + 1).saturating_sub(missing);
        // Gathering them as bits first spares a branch for each.
        let fitting: u32 = sets.map(|set| u32::from(fits(set)) << set).sum();
        ones(fitting).map(move |set| Choice {
            next: set + 1,
            labels: choice.labels | self.labels[set],
            items: choice.items | self.items[set],
        })
    }
}
