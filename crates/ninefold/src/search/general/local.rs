//! Local search on an exact cover. It fills large, loose grids quickly, and proves nothing.
//!
//! It keeps a set of choices with no two in a group. Each step offers an empty group its best
//! member, which evicts whatever is in the way. In place of a tabu list, a group gains weight
//! while it stays empty, so the search moves on from where it is stuck.

use std::hint::select_unpredictable;

use super::cover::{Cover, Lists};
use super::meter::{Meter, Stop};
use crate::random::Random;

const NOBODY: u32 = u32::MAX;
/// The work of a step, and of each member that it weighs up.
const STEP_WORK: u64 = 8;
const MEMBER_WORK: u64 = 3;
const BASE_WEIGHT: i32 = 100;
/// Each further loss of this much weight halves the chance that a step is taken.
const HALVING_LOSS: u32 = 35;
/// Added weight is halved after as many steps as there are groups, or this many if more.
const LEAST_FADE_PERIOD: usize = 2000;

#[derive(Clone, Copy, Debug)]
struct Group {
    owner: u32,
    /// The weight of all the owner's groups, or 0.
    owner_weight: i32,
    weight: i32,
    place_in_empty: u32,
}

#[derive(Debug)]
pub(super) struct LocalSearch {
    members: Lists,
    groups_of: Lists,
    groups: Vec<Group>,
    empty: Vec<u32>,
    steps_since_fade: usize,
    random: Random,
}

impl LocalSearch {
    /// Every group of `cover` must be required.
    pub(super) fn new(cover: &Cover, seed: u64) -> Self {
        let empty: Vec<u32> = (0..cover.groups.len() as u32).collect();
        let group = |&place_in_empty| Group {
            owner: NOBODY,
            owner_weight: 0,
            weight: BASE_WEIGHT,
            place_in_empty,
        };
        Self {
            members: cover.groups.clone(),
            groups_of: cover.groups.transposed(cover.choices),
            groups: empty.iter().map(group).collect(),
            empty,
            steps_since_fade: 0,
            random: Random::new(seed),
        }
    }

    /// Searches for about `work`, and returns the choices of a solution if it finds one.
    pub(super) fn advance(
        &mut self,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u32>>, Stop> {
        let pause = meter.spent() + work;
        while !self.empty.is_empty() {
            if meter.spent() >= pause {
                return Ok(None);
            }
            meter.spend(self.step())?;
        }
        let mut solution: Vec<u32> = self.groups.iter().map(|group| group.owner).collect();
        solution.sort_unstable();
        solution.dedup();
        Ok(Some(solution))
    }

    /// Returns the work done.
    fn step(&mut self) -> u64 {
        let group = self.empty[self.random.below(self.empty.len())];
        self.groups[group as usize].weight += 1;
        let members = self.members.get(group);
        let salt = self.random.next() | 1;
        // One number, so that the best is found without a branch.
        let rank = |choice: u32| {
            i128::from(self.gain(choice)) << u64::BITS
                | i128::from(salt.wrapping_mul(u64::from(choice) + 1))
        };
        let best = members.iter().fold((i128::MIN, NOBODY), |best, &choice| {
            let rank = rank(choice);
            select_unpredictable(rank > best.0, (rank, choice), best)
        });
        let work = STEP_WORK + MEMBER_WORK * members.len() as u64;
        if best.1 != NOBODY && (best.0 >> u64::BITS) as i32 >= -self.bearable_loss() {
            self.take(best.1);
        }
        self.steps_since_fade += 1;
        if self.steps_since_fade >= self.groups.len().max(LEAST_FADE_PERIOD) {
            self.fade();
        }
        work
    }

    /// The weight that taking `choice` would fill, less the weight that it would empty.
    #[inline(always)]
    fn gain(&self, choice: u32) -> i32 {
        // Loops of a known length unroll: these are a Latin square's and a Sudoku's.
        match self.groups_of.get(choice) {
            groups @ [_, _, _] => self.gain_in(groups),
            groups @ [_, _, _, _] => self.gain_in(groups),
            groups => self.gain_in(groups),
        }
    }

    #[inline(always)]
    fn gain_in(&self, groups: &[u32]) -> i32 {
        let mut gain = 0;
        for (index, &group) in groups.iter().enumerate() {
            let Group { owner, owner_weight, weight, .. } = self.groups[group as usize];
            let counted = (groups[..index].iter()).fold(false, |counted, &earlier| {
                counted | (self.groups[earlier as usize].owner == owner)
            });
            gain += weight - select_unpredictable(counted, 0, owner_weight);
        }
        gain
    }

    /// Nearly exponential, as in the Metropolis rule, with no call to a platform's `exp`.
    fn bearable_loss(&mut self) -> i32 {
        let bits = self.random.next();
        (HALVING_LOSS * bits.trailing_zeros() + (bits >> 32) as u32 % HALVING_LOSS) as i32
    }

    fn take(&mut self, choice: u32) {
        let owner_weight = self.weight_of(choice);
        for &number in self.groups_of.get(choice) {
            let evicted = self.groups[number as usize].owner;
            if evicted != NOBODY {
                for &freed in self.groups_of.get(evicted) {
                    let group = &mut self.groups[freed as usize];
                    (group.owner, group.owner_weight) = (NOBODY, 0);
                    group.place_in_empty = self.empty.len() as u32;
                    self.empty.push(freed);
                }
            }
            let group = &mut self.groups[number as usize];
            (group.owner, group.owner_weight) = (choice, owner_weight);
            let place = group.place_in_empty;
            self.empty.swap_remove(place as usize);
            if let Some(&moved) = self.empty.get(place as usize) {
                self.groups[moved as usize].place_in_empty = place;
            }
        }
    }

    fn weight_of(&self, choice: u32) -> i32 {
        self.groups_of.get(choice).iter().map(|&group| self.groups[group as usize].weight).sum()
    }

    fn fade(&mut self) {
        self.steps_since_fade = 0;
        self.groups.iter_mut().for_each(|group| group.weight = group.weight.midpoint(BASE_WEIGHT));
        for number in 0..self.groups.len() {
            if self.groups[number].owner != NOBODY {
                self.groups[number].owner_weight = self.weight_of(self.groups[number].owner);
            }
        }
    }
}
