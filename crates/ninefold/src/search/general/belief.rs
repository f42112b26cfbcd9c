//! Belief propagation on an exact cover. On large, tight grids it comes far nearer to a solution
//! than local search, and clause learning takes its opinion as a guide.
//!
//! Each group tells each member how strong its rivals are. Plain propagation freezes with some
//! groups unsatisfied, so here the messages are noisy and bounded, and the bound grows for as long
//! as a group is unsatisfied. Only the four basic operations are used, which round the same way
//! everywhere.

use super::cover::{Cover, Lists};
use super::meter::{Meter, Stop};
use crate::random::Random;

/// A choice's odds are a product of one message a group, and a puzzle's seven fit in an `f32`.
/// An overflow in some other cover would spoil the advice, never an answer.
const MOST_BOUND: f32 = 1e5;
const LEAST_BOUND: f32 = 15.0;
/// What a sweep multiplies the bound of an unsatisfied group by, and of a satisfied one.
const BOUND_GROWTH: f32 = 1.3;
const BOUND_DECAY: f32 = 0.96;
/// A message is multiplied or divided by up to one plus this.
const NOISE: f32 = 0.15;
/// How many sizes of noise there are, and how many draws of it are kept to be used again.
const NOISE_LEVELS: usize = 1024;
const NOISE_TABLE: usize = 4096;

#[derive(Debug)]
pub(super) struct Belief {
    members: Lists,
    /// What each group last told each member, laid out like `members`.
    messages: Vec<f32>,
    /// For each choice, the odds that it is taken: one over the product of what it was told.
    odds: Vec<f32>,
    /// The bound on each group's messages, and on their reciprocals.
    bounds: Vec<f32>,
    noise: Vec<f32>,
    /// For each member of one group: its odds without that group, and their sum before it.
    scratch: Vec<(f32, f32)>,
    random: Random,
}

impl Belief {
    /// Every group of `cover` must be required.
    pub(super) fn new(cover: &Cover, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let widest = cover.groups.iter().map(<[u32]>::len).max().unwrap_or(0);
        let noise = |_| {
            let factor = 1.0 + NOISE * random.below(NOISE_LEVELS) as f32 / NOISE_LEVELS as f32;
            if random.below(2) == 0 { factor } else { 1.0 / factor }
        };
        Self {
            members: cover.groups.clone(),
            messages: vec![1.0; cover.groups.total()],
            odds: vec![1.0; cover.choices],
            bounds: vec![LEAST_BOUND; cover.groups.len()],
            noise: (0..NOISE_TABLE + widest).map(noise).collect(),
            scratch: vec![(0.0, 0.0); widest],
            random,
        }
    }

    /// Whether each choice is more likely taken than not.
    pub(super) fn favoured(&self) -> impl Iterator<Item = bool> {
        self.odds.iter().map(|&odds| odds > 1.0)
    }

    /// Passes messages for about `work`.
    pub(super) fn advance(&mut self, work: u64, meter: &mut Meter) -> Result<(), Stop> {
        let pause = meter.spent() + work;
        while meter.spent() < pause {
            let offset = self.random.below(NOISE_TABLE);
            (0..self.members.len() as u32).for_each(|group| self.update(group, offset));
            meter.spend(self.messages.len() as u64)?;
        }
        Ok(())
    }

    #[inline]
    fn update(&mut self, group: u32, noise_offset: usize) {
        let (members, span) = (self.members.get(group), self.members.span(group));
        let noise = &self.noise[(span.start + noise_offset) % NOISE_TABLE..][..members.len()];
        let (sent, scratch) = (&mut self.messages[span], &mut self.scratch[..members.len()]);

        // Sums from both ends, because subtracting a member from the total would lose the rest.
        let (mut before, mut favoured) = (0.0, 0);
        for (index, &member) in members.iter().enumerate() {
            let odds = self.odds[member as usize];
            favoured += u32::from(odds > 1.0);
            scratch[index] = (odds * sent[index], before);
            before += odds * sent[index];
        }
        let bound = &mut self.bounds[group as usize];
        *bound = (*bound * if favoured == 1 { BOUND_DECAY } else { BOUND_GROWTH })
            .clamp(LEAST_BOUND, MOST_BOUND);
        let (least, most, mut after) = (1.0 / *bound, *bound, 0.0);
        for (index, &member) in members.iter().enumerate().rev() {
            let (own, before) = scratch[index];
            let rivals = before + after;
            let bounded = f32::clamp(rivals, least, most);
            sent[index] = bounded * noise[index];
            self.odds[member as usize] = own / sent[index];
            after += own;
        }
    }
}
