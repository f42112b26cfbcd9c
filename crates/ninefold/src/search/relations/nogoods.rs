//! What the search has learnt: lists of claims, of which at least one must be true.

use super::trail::{Claim, Conflict, Reason, Trail};

/// In judging a nogood, one more level of span is as bad as this many conflicts without a use.
const CONFLICTS_PER_SPAN: u64 = 100;

#[derive(Clone, Copy, Debug)]
struct Nogood {
    start: u32,
    end: u32,
    /// How many levels its claims spanned when it was learnt. Fewer is better.
    span: u32,
    /// The number of the last conflict that it helped to explain.
    last_use: u64,
}

/// A nogood waits on its first two claims, since it says nothing while neither is false.
#[derive(Clone, Copy, Debug)]
struct Watch {
    nogood: u32,
    own: Claim,
    /// Another of its claims. While that is true, the nogood need not be read.
    other: Claim,
}

#[derive(Debug, Default)]
pub(super) struct Nogoods {
    nogoods: Vec<Nogood>,
    claims: Vec<Claim>,
    /// For each cell. Empty until something is learnt.
    watches: Vec<Vec<Watch>>,
}

impl Nogoods {
    /// The span of a nogood that must never be forgotten.
    pub(super) const FOR_GOOD: u32 = 0;

    pub(super) fn len(&self) -> usize {
        self.nogoods.len()
    }

    pub(super) fn claims(&self, nogood: u32) -> &[Claim] {
        let Nogood { start, end, .. } = self.nogoods[nogood as usize];
        &self.claims[start as usize..end as usize]
    }

    pub(super) fn mark_used(&mut self, nogood: u32, conflict: u64) {
        self.nogoods[nogood as usize].last_use = conflict;
    }

    /// The first two of `claims` must be the last to have become false.
    pub(super) fn add(&mut self, claims: &[Claim], span: u32, conflict: u64, cells: usize) -> u32 {
        let (nogood, start) = (self.nogoods.len() as u32, self.claims.len() as u32);
        self.claims.extend_from_slice(claims);
        self.nogoods.push(Nogood {
            start,
            end: self.claims.len() as u32,
            span,
            last_use: conflict,
        });
        self.watches.resize_with(cells, Vec::new);
        if let [first, second, ..] = *claims {
            self.watches[first.cell()].push(Watch { nogood, own: first, other: second });
            self.watches[second.cell()].push(Watch { nogood, own: second, other: first });
        }
        nogood
    }

    /// Enforces the last open claim of each nogood that waited on `cell`.
    #[inline]
    pub(super) fn propagate(&mut self, cell: usize, trail: &mut Trail) -> Result<(), Conflict> {
        let digits = trail.candidates[cell];
        let mut place = 0;
        while let Some(watches) = self.watches.get_mut(cell) {
            let is_due = |watch: &Watch| {
                let other = trail.candidates[watch.other.cell()];
                !digits.meets(watch.own.digits) & !other.is_within(watch.other.digits)
            };
            let Some(ahead) = watches[place..].iter().position(is_due) else { break };
            place += ahead;
            let nogood = watches[place].nogood;
            let Nogood { start, end, .. } = self.nogoods[nogood as usize];
            let claims = &mut self.claims[start as usize..end as usize];
            if claims[0].cell() == cell {
                claims.swap(0, 1);
            }
            let first = claims[0];
            watches[place].other = first;
            let is_open = |claim: &Claim| trail.candidates[claim.cell()].meets(claim.digits);
            if trail.candidates[first.cell()].is_within(first.digits) {
                place += 1;
            } else if let Some(open) = claims[2..].iter().position(is_open) {
                claims.swap(1, 2 + open);
                watches.swap_remove(place);
                self.watches[claims[1].cell()].push(Watch { nogood, own: claims[1], other: first });
            } else {
                trail.enforce(first, Reason::Nogood(nogood))?;
                place += 1;
            }
        }
        Ok(())
    }

    /// Keeps the best `count`, and those that are kept for good. It renumbers them, so no change that
    /// may still be explained can have a nogood as its reason.
    pub(super) fn keep_best(&mut self, count: usize, conflict: u64) {
        let (mut nogoods, claims) =
            (std::mem::take(&mut self.nogoods), std::mem::take(&mut self.claims));
        nogoods
            .sort_by_key(|it| u64::from(it.span) * CONFLICTS_PER_SPAN + (conflict - it.last_use));
        self.watches.iter_mut().for_each(Vec::clear);
        for (rank, it) in nogoods.into_iter().enumerate() {
            if rank < count || it.span == Self::FOR_GOOD {
                let claims = &claims[it.start as usize..it.end as usize];
                self.add(claims, it.span, it.last_use, self.watches.len());
            }
        }
    }
}
