//! Where to guess: in a group with few members left that has been in many recent conflicts.

use super::trail::Trail;
use crate::random::Random;
use crate::search::general::cover::Cover;

/// Activities are scaled down before they can overflow.
const ACTIVITY_LIMIT: f32 = 1e20;
/// What a conflict still counts for after one more.
const DECAY: f32 = 0.99;
/// A choice starts with one of so many activities, this far apart: far less than one conflict.
const TIE_BREAKS: usize = 1 << 16;
const TIE_BREAK_STEP: f32 = 1e-6;

#[derive(Debug)]
pub(super) struct Brancher {
    /// The required groups, with those known to be settled moved to the back.
    groups: Vec<u32>,
    unsettled: usize,
    /// What `unsettled` was at each decision.
    unsettled_at: Vec<usize>,
    group_activity: Vec<f32>,
    choice_activity: Vec<f32>,
    /// Whether each choice was taken when it was last assigned.
    saved: Vec<bool>,
    bump: f32,
}

impl Brancher {
    pub(super) fn new(cover: &Cover, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let required = |&group: &u32| cover.required[group as usize];
        let groups: Vec<u32> = (0..cover.required.len() as u32).filter(required).collect();
        Self {
            unsettled: groups.len(),
            groups,
            unsettled_at: Vec::new(),
            group_activity: vec![1.0; cover.required.len()],
            choice_activity: (0..cover.choices)
                .map(|_| random.below(TIE_BREAKS) as f32 * TIE_BREAK_STEP)
                .collect(),
            saved: vec![false; cover.choices],
            bump: 1.0,
        }
    }

    /// The choice to take next; `None` when every group is settled. A `quick` pick ignores past
    /// conflicts, and settles for the first group with two members left.
    pub(super) fn pick(&mut self, trail: &mut Trail, quick: bool) -> Option<u32> {
        trail.work += self.unsettled as u64 / 2;
        let group = if quick { self.narrowest_group(trail) } else { self.busiest_group(trail) }?;
        self.unsettled_at.resize(trail.level(), self.groups.len());
        self.unsettled_at.push(self.unsettled);
        // The bits of positive floats sort as the floats do.
        let merit = |choice: usize| (self.saved[choice], self.choice_activity[choice].to_bits());
        trail.live_members(group).max_by_key(|&choice| merit(choice as usize))
    }

    fn set_aside_settled(&mut self, trail: &Trail) {
        let (groups, mut kept) = (&mut self.groups[..self.unsettled], 0);
        for index in 0..groups.len() {
            let group = groups[index];
            // Swapped always, since a branch here is unpredictable.
            groups.swap(index, kept);
            kept += usize::from(!is_settled(trail.live[group as usize]));
        }
        self.unsettled = kept;
    }

    fn narrowest_group(&mut self, trail: &Trail) -> Option<u32> {
        self.set_aside_settled(trail);
        let groups = self.groups[..self.unsettled].iter().copied();
        let live = |group: u32| trail.live[group as usize];
        let pair = groups.clone().find(|&group| is_settled(live(group) & (live(group) - 1)));
        pair.or_else(|| groups.min_by_key(|&group| live(group).count_ones()))
    }

    /// Sets aside the settled groups on its way, since a long search spends much of its time here.
    fn busiest_group(&mut self, trail: &Trail) -> Option<u32> {
        let (groups, mut kept) = (&mut self.groups[..self.unsettled], 0);
        let activities = &self.group_activity[..trail.live.len()];
        let (mut best, mut best_score) = (None, -1.0);
        for index in 0..groups.len() {
            let group = groups[index];
            groups.swap(index, kept);
            let (live, activity) = (trail.live[group as usize], activities[group as usize]);
            if is_settled(live) {
                continue;
            }
            kept += 1;
            // The divisor below is at least 3, which spares most groups the count.
            if activity > 3.0 * best_score {
                let members = live.count_ones() as f32;
                if activity > (members + 1.0) * best_score {
                    (best, best_score) = (Some(group), activity / (members + 1.0));
                }
            }
        }
        self.unsettled = kept;
        best
    }

    pub(super) fn backtrack(&mut self, level: usize, trail: &Trail) {
        if level >= trail.level() {
            return;
        }
        for literal in trail.above(level) {
            self.saved[literal.choice() as usize] = literal.is_taken();
        }
        self.unsettled = self.unsettled_at.get(level).copied().unwrap_or(self.groups.len());
        self.unsettled_at.truncate(level + 1);
    }

    pub(super) fn prefer(&mut self, favoured: impl Iterator<Item = bool>) {
        self.saved.iter_mut().zip(favoured).for_each(|(saved, favoured)| *saved = favoured);
    }

    pub(super) fn bump_group(&mut self, group: u32) {
        self.group_activity[group as usize] += self.bump;
    }

    pub(super) fn bump_choice(&mut self, choice: u32) {
        self.choice_activity[choice as usize] += self.bump;
    }

    /// Makes later conflicts count for more.
    pub(super) fn decay(&mut self) {
        self.bump /= DECAY;
        if self.bump > ACTIVITY_LIMIT {
            self.bump /= ACTIVITY_LIMIT;
            for activity in self.group_activity.iter_mut().chain(&mut self.choice_activity) {
                // The floor keeps clear of subnormal numbers, which are slow.
                *activity = activity.max(1.0) / ACTIVITY_LIMIT;
            }
        }
    }
}

/// After propagation, a required group with one member left has taken it.
#[inline]
fn is_settled(live: u64) -> bool {
    live & live.wrapping_sub(1) == 0
}
