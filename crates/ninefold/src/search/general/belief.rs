//! Belief propagation on an exact cover. On large, tight grids it comes far nearer to a solution
//! than local search, and clause learning takes its opinion as a guide.
//!
//! Each group tells each member how strong its rivals are. Plain propagation freezes with some
//! groups unsatisfied, so here the messages are noisy and bounded, and the bound grows for as long
//! as a group is unsatisfied. Only the four basic operations are used, which round the same way
//! everywhere.
//!
//! A sweep updates the groups in order. Those that share no member cannot affect each other, so they
//! go several at a time, one in each lane of a vector.

use std::array::from_fn;
use std::ops::Range;

use super::cover::Cover;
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

const LANES: usize = 8;
type Lanes<T> = [T; LANES];

#[derive(Debug)]
pub(super) struct Belief {
    blocks: Vec<Block>,
    rows: Vec<Row>,
    /// For each choice, the odds that it is taken: one over the product of what it was told. Then
    /// comes the filler of short groups, whose odds of 0 change no sum.
    odds: Vec<f32>,
    noise: Vec<f32>,
    /// For each row of one block: the members' odds without their group, and their sum before it.
    scratch: Vec<[Lanes<f32>; 2]>,
    sweep_work: u64,
    random: Random,
}

/// Groups that are updated together, one in each lane.
#[derive(Debug)]
struct Block {
    rows: Range<usize>,
    /// The bound on each group's messages, and on their reciprocals.
    bounds: Lanes<f32>,
    noise_starts: Lanes<usize>,
}

/// One member of each group of a block, and what that group last told it.
#[derive(Debug)]
struct Row {
    members: Lanes<u32>,
    messages: Lanes<f32>,
}

impl Belief {
    /// Every group of `cover` must be required.
    pub(super) fn new(cover: &Cover, seed: u64) -> Self {
        let (mut blocks, mut rows, filler) = (Vec::new(), Vec::new(), cover.choices as u32);
        for groups in stages(cover).iter().flat_map(|stage| stage.chunks(LANES)) {
            let spans: Lanes<_> =
                from_fn(|lane| groups.get(lane).map_or(0..0, |&group| cover.groups.span(group)));
            let members: Lanes<_> =
                from_fn(|lane| groups.get(lane).map_or(&[][..], |&group| cover.groups.get(group)));
            let first_row = rows.len();
            rows.extend((0..members[0].len()).map(|place| Row {
                members: members.map(|members| members.get(place).copied().unwrap_or(filler)),
                messages: [1.0; LANES],
            }));
            blocks.push(Block {
                rows: first_row..rows.len(),
                bounds: [LEAST_BOUND; LANES],
                noise_starts: spans.map(|span| span.start),
            });
        }
        let mut odds = vec![1.0; cover.choices];
        odds.push(0.0);

        let mut random = Random::new(seed);
        let widest = cover.groups.iter().map(<[u32]>::len).max().unwrap_or(0);
        let noise = |_| {
            let factor = 1.0 + NOISE * random.below(NOISE_LEVELS) as f32 / NOISE_LEVELS as f32;
            if random.below(2) == 0 { factor } else { 1.0 / factor }
        };
        Self {
            blocks,
            rows,
            odds,
            noise: (0..NOISE_TABLE + widest).map(noise).collect(),
            scratch: vec![[[0.0; LANES]; 2]; widest],
            sweep_work: cover.groups.total() as u64,
            random,
        }
    }

    /// Whether each choice is more likely taken than not.
    pub(super) fn favoured(&self) -> impl Iterator<Item = bool> {
        self.odds[..self.odds.len() - 1].iter().map(|&odds| odds > 1.0)
    }

    /// Passes messages for about `work`.
    pub(super) fn advance(&mut self, work: u64, meter: &mut Meter) -> Result<(), Stop> {
        let pause = meter.spent() + work;
        while meter.spent() < pause {
            let offset = self.random.below(NOISE_TABLE);
            for block in &mut self.blocks {
                let rows = &mut self.rows[block.rows.clone()];
                let noise = block.noise_starts.map(|start| (start + offset) % NOISE_TABLE);
                let noise = from_fn(|lane| &self.noise[noise[lane]..][..rows.len()]);
                update(rows, &mut block.bounds, noise, &mut self.odds, &mut self.scratch);
            }
            meter.spend(self.sweep_work)?;
        }
        Ok(())
    }
}

/// Sorts the groups into stages, the widest of each first. A group comes one stage after the last
/// group before it with which it shares a member.
fn stages(cover: &Cover) -> Vec<Vec<u32>> {
    let mut stages: Vec<Vec<u32>> = Vec::new();
    let mut free_from = vec![0; cover.choices];
    for (group, members) in (0..).zip(cover.groups.iter()) {
        let stage = members.iter().map(|&member| free_from[member as usize]).max().unwrap_or(0);
        members.iter().for_each(|&member| free_from[member as usize] = stage + 1);
        stages.resize_with(stages.len().max(stage + 1), Vec::new);
        stages[stage].push(group);
    }
    for stage in &mut stages {
        stage.sort_by_key(|&group| std::cmp::Reverse(cover.groups.get(group).len()));
    }
    stages
}

/// Lets each group of a block tell its members anew how strong their rivals are.
#[inline]
fn update(
    rows: &mut [Row],
    bounds: &mut Lanes<f32>,
    noise: Lanes<&[f32]>,
    odds: &mut [f32],
    scratch: &mut [[Lanes<f32>; 2]],
) {
    // Sums from both ends, because subtracting a member from the total would lose the rest.
    let (mut before, mut favoured) = ([0.0; LANES], [0; LANES]);
    let scratch = &mut scratch[..rows.len()];
    for (row, scratch) in rows.iter().zip(&mut *scratch) {
        let odds: Lanes<f32> = from_fn(|lane| odds[row.members[lane] as usize]);
        let own = from_fn(|lane| odds[lane] * row.messages[lane]);
        favoured = from_fn(|lane| favoured[lane] + u32::from(odds[lane] > 1.0));
        *scratch = [own, before];
        before = from_fn(|lane| before[lane] + own[lane]);
    }
    let most: Lanes<f32> = from_fn(|lane| {
        let change = if favoured[lane] == 1 { BOUND_DECAY } else { BOUND_GROWTH };
        bounded(bounds[lane] * change, LEAST_BOUND, MOST_BOUND)
    });
    *bounds = most;
    let (least, mut after) = (most.map(f32::recip), [0.0; LANES]);
    for (place, (row, [own, before])) in rows.iter_mut().zip(&mut *scratch).enumerate().rev() {
        let noise: Lanes<f32> = from_fn(|lane| noise[lane][place]);
        row.messages = from_fn(|lane| {
            bounded(before[lane] + after[lane], least[lane], most[lane]) * noise[lane]
        });
        after = from_fn(|lane| after[lane] + own[lane]);
        *own = from_fn(|lane| own[lane] / row.messages[lane]);
    }
    for (row, [new_odds, _]) in rows.iter().zip(&*scratch) {
        for (member, new_odds) in row.members.into_iter().zip(*new_odds) {
            odds[member as usize] = new_odds;
        }
    }
}

/// As [`f32::clamp`], whose check of its limits would keep the lanes apart.
#[inline]
fn bounded(value: f32, least: f32, most: f32) -> f32 {
    let value = if value < least { least } else { value };
    if value > most { most } else { value }
}
