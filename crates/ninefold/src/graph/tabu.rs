//! Tabu search: recolour a clashing vertex, and forbid its old colour for a while.
//!
//! The method is TabuCol (Hertz and de Werra, 1987), with the tenure of Galinier and Hao (1999).

use super::color::Core;
use crate::random::Random;
use crate::search::general::meter::{Meter, Stop};

/// A step weighs no more clashing vertices than this, so that it stays cheap on a huge graph.
const SAMPLE: usize = 256;
/// The tenure is random up to this, plus three fifths of the clashing vertices.
const RANDOM_TENURE: usize = 10;
/// This rarely a move is made at random, to leave a plateau that the tenure is too short for.
const STEPS_PER_KICK: u64 = 1000;

/// One colour of one vertex.
#[derive(Clone, Copy, Default)]
struct Slot {
    /// How many neighbours have the colour.
    clashes: i32,
    tabu_until: u64,
}

pub(super) struct Tabu<'a> {
    core: &'a Core,
    /// 0 until a vertex is first coloured.
    coloring: Vec<u32>,
    /// Laid out like the core's colours.
    slots: Vec<Slot>,
    /// Every clashing vertex, and some that no longer clash.
    suspects: Vec<u32>,
    is_suspect: Vec<bool>,
    step: u64,
    random: Random,
}

impl<'a> Tabu<'a> {
    /// Starts from a greedy colouring, breadth first, which is enough for two colours.
    pub(super) fn new(core: &'a Core, meter: &mut Meter) -> Result<Self, Stop> {
        let count = core.neighbours.len();
        let mut tabu = Self {
            core,
            coloring: vec![0; count],
            slots: vec![Slot::default(); core.colors.total()],
            suspects: Vec::new(),
            is_suspect: vec![false; count],
            step: 0,
            random: Random::new(0),
        };
        let vertices = 0..count as u32;
        let fixed = vertices.clone().filter(|&vertex| core.colors.get(vertex).len() == 1);
        let mut queue: std::collections::VecDeque<u32> = fixed.collect();
        let mut roots = vertices;
        while let Some(vertex) = queue.pop_front().or_else(|| roots.next()) {
            if tabu.coloring[vertex as usize] == 0 {
                let options = tabu.options(vertex).min_by_key(|(_, slot)| slot.clashes);
                meter.spend(tabu.recolor(vertex, options.ok_or(Stop::Exhausted)?.0))?;
                queue.extend(core.neighbours.get(vertex));
            }
        }
        Ok(tabu)
    }

    /// Searches for about `work`.
    pub(super) fn advance(
        &mut self,
        work: u64,
        meter: &mut Meter,
    ) -> Result<Option<Vec<u32>>, Stop> {
        let pause = meter.spent() + work;
        while !self.suspects.is_empty() {
            if meter.spent() >= pause {
                return Ok(None);
            }
            self.step += 1;
            let (best, mut work) = self.best_move();
            if let Some((vertex, color)) = best {
                work += self.recolor(vertex, color);
            }
            meter.spend(work)?;
        }
        Ok(Some(self.coloring.clone()))
    }

    /// The vertex and colour that leave the fewest clashes, and the work of finding them.
    fn best_move(&mut self) -> (Option<(u32, u32)>, u64) {
        if self.suspects.len() > SAMPLE {
            for index in 0..SAMPLE {
                let other = self.random.below(self.suspects.len());
                self.suspects.swap(index, other);
            }
        }
        let kick = self.step.is_multiple_of(STEPS_PER_KICK);
        let (mut best, mut least, mut ties, mut work, mut index) = (None, i32::MAX, 0, 10, 0);
        while index < SAMPLE
            && let Some(&vertex) = self.suspects.get(index)
        {
            let own = self.coloring[vertex as usize];
            let clashes = self.slot(vertex, own).map_or(0, |slot| self.slots[slot].clashes);
            if clashes == 0 {
                self.is_suspect[self.suspects.swap_remove(index) as usize] = false;
                continue;
            }
            index += 1;
            let (colors, slots) = (self.core.colors.get(vertex), self.core.colors.span(vertex));
            work += 2 + colors.len() as u64 / 2;
            for (&color, slot) in colors.iter().zip(&self.slots[slots]) {
                let change = if kick { 0 } else { slot.clashes - clashes };
                if change <= least && color != own && slot.tabu_until < self.step {
                    ties = if change < least { 1 } else { ties + 1 };
                    least = change;
                    if self.random.below(ties) == 0 {
                        best = Some((vertex, color));
                    }
                }
            }
        }
        (best, work)
    }

    /// Returns the work done.
    fn recolor(&mut self, vertex: u32, color: u32) -> u64 {
        let old = std::mem::replace(&mut self.coloring[vertex as usize], color);
        if let Some(slot) = self.slot(vertex, old) {
            let tenure = self.random.below(RANDOM_TENURE) + self.suspects.len() * 3 / 5;
            self.slots[slot].tabu_until = self.step + tenure as u64;
        }
        let neighbours = self.core.neighbours.get(vertex);
        for &other in neighbours {
            for (color, change) in [(old, -1), (color, 1)] {
                if let Some(slot) = self.slot(other, color) {
                    self.slots[slot].clashes += change;
                }
            }
            if self.coloring[other as usize] == color {
                self.suspect(vertex);
                self.suspect(other);
            }
        }
        1 + neighbours.len() as u64
    }

    fn suspect(&mut self, vertex: u32) {
        if !std::mem::replace(&mut self.is_suspect[vertex as usize], true) {
            self.suspects.push(vertex);
        }
    }

    fn options(&self, vertex: u32) -> impl Iterator<Item = (u32, Slot)> {
        let slots = &self.slots[self.core.colors.span(vertex)];
        self.core.colors.get(vertex).iter().copied().zip(slots.iter().copied())
    }

    #[inline]
    fn slot(&self, vertex: u32, color: u32) -> Option<usize> {
        let span = self.core.colors.span(vertex);
        let place = if span.len() == self.core.color_count as usize {
            (color as usize).checked_sub(1)
        } else {
            self.core.colors.get(vertex).binary_search(&color).ok()
        };
        Some(span.start + place?)
    }
}
