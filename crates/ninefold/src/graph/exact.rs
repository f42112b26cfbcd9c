//! Colouring as an exact cover, for the engines that solve Sudoku.
//!
//! A clique holds each colour at most once. One with no colour to spare holds each exactly once,
//! like a house.

use super::cliques;
use super::color::Core;
use crate::bits::ones;
use crate::search::general::cover::{Cover, Lists};
use crate::search::general::matching;
use crate::search::general::meter::{Meter, Stop};
use crate::search::general::portfolio::Portfolio;

/// The most memberships that a cover may have, which keeps it to a few hundred megabytes.
const MAX_COVER_SIZE: usize = 16_000_000;

pub(super) struct Exact {
    /// A choice is a place in these lists.
    colors: Lists,
    portfolio: Portfolio,
}

impl Exact {
    /// `None` if the cover would be too large.
    pub(super) fn new(core: &Core, meter: &mut Meter) -> Result<Option<Self>, Stop> {
        let longest = core.colors.iter().map(<[u32]>::len).max().unwrap_or(1);
        let capacity = MAX_COVER_SIZE / longest;
        let cliques = cliques::cover_edges(&core.neighbours, capacity, meter)?;
        if cliques.iter().any(|clique| clique.len() > core.color_count as usize) {
            return Err(Stop::Exhausted);
        } else if cliques.total() > capacity {
            return Ok(None);
        }
        let mut options: Vec<Vec<u32>> = core.colors.iter().map(<[u32]>::to_vec).collect();
        if options.iter().all(|colors| colors.len() == core.color_count as usize) {
            // The colours are interchangeable, so one clique may as well take the first of them.
            let largest = cliques.iter().max_by_key(|clique| clique.len()).unwrap_or_default();
            (1..).zip(largest).for_each(|(color, &vertex)| options[vertex as usize] = vec![color]);
        }
        remove_fixed_colors(&mut options, &core.neighbours, meter)?;
        while match_cliques(&mut options, &cliques, meter)? {}
        let mut colors = Lists::with_capacity(options.len(), 0);
        options.into_iter().for_each(|list| colors.push(list));
        let portfolio = Portfolio::new(cover(&colors, &cliques, meter)?, 0);
        Ok(Some(Self { colors, portfolio }))
    }

    /// Gives each engine a turn.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<Option<Vec<u32>>, Stop> {
        Ok(self.portfolio.advance(meter)?.map(|mut choices| {
            // Each vertex has one choice, and they are numbered in the order of the vertices.
            choices.sort_unstable();
            let color = |(vertex, choice): (u32, u32)| {
                self.colors.get(vertex)[choice as usize - self.colors.span(vertex).start]
            };
            (0..).zip(choices).map(color).collect()
        }))
    }
}

/// Takes the colour of each fixed vertex from its neighbours, which may fix them in turn.
fn remove_fixed_colors(
    options: &mut [Vec<u32>],
    neighbours: &Lists,
    meter: &mut Meter,
) -> Result<(), Stop> {
    let vertices = 0..options.len() as u32;
    let mut fixed: Vec<u32> = vertices.filter(|&v| options[v as usize].len() == 1).collect();
    while let Some(vertex) = fixed.pop() {
        let color = options[vertex as usize][0];
        meter.spend(4 * neighbours.get(vertex).len() as u64)?;
        for &other in neighbours.get(vertex) {
            let colors = &mut options[other as usize];
            if let Ok(place) = colors.binary_search(&color) {
                colors.remove(place);
                match colors.len() {
                    0 => return Err(Stop::Exhausted),
                    1 => fixed.push(other),
                    _ => {}
                }
            }
        }
    }
    Ok(())
}

/// Keeps in each clique only the colours that leave different ones for its other vertices.
fn match_cliques(
    options: &mut [Vec<u32>],
    cliques: &Lists,
    meter: &mut Meter,
) -> Result<bool, Stop> {
    let mut changed = false;
    for clique in cliques.iter().filter(|clique| clique.len() > 2) {
        meter.spend(clique.len() as u64)?;
        if clique.iter().all(|&vertex| options[vertex as usize].len() >= clique.len()) {
            continue;
        }
        let mut palette: Vec<u32> =
            clique.iter().flat_map(|&v| &options[v as usize]).copied().collect();
        meter.spend(8 * palette.len() as u64)?;
        palette.sort_unstable();
        palette.dedup();
        if palette.len() < clique.len() {
            return Err(Stop::Exhausted);
        } else if palette.len() > matching::MAX_ITEMS {
            continue;
        }
        let bit = |color: &u32| 1 << palette.partition_point(|other| other < color);
        let mut masks: Vec<u128> =
            clique.iter().map(|&v| options[v as usize].iter().map(bit).sum()).collect();
        // Stand-ins take the spare colours.
        masks.resize(palette.len(), u128::MAX >> (matching::MAX_ITEMS - palette.len()));
        meter.spend(palette.len().pow(2) as u64)?;
        matching::prune(&mut masks)?;
        for (&vertex, mask) in clique.iter().zip(masks) {
            changed |= options[vertex as usize].len() > mask.count_ones() as usize;
            options[vertex as usize] = ones(mask).map(|place| palette[place]).collect();
        }
    }
    Ok(changed)
}

fn cover(colors: &Lists, cliques: &Lists, meter: &mut Meter) -> Result<Cover, Stop> {
    let choices_of = |vertex| colors.span(vertex).map(|choice| choice as u32);
    let mut cover = Cover::new(colors.total());
    (0..colors.len() as u32).for_each(|vertex| cover.add_group(choices_of(vertex), true));
    let mut by_color = Vec::new();
    for clique in cliques.iter() {
        by_color.clear();
        for &vertex in clique {
            by_color.extend(colors.get(vertex).iter().copied().zip(choices_of(vertex)));
        }
        meter.spend(8 * by_color.len() as u64)?;
        by_color.sort_unstable();
        let groups = || by_color.chunk_by(|a, b| a.0 == b.0);
        let required = groups().count() == clique.len();
        for group in groups().filter(|group| required || group.len() > 1) {
            cover.add_group(group.iter().map(|&(_, choice)| choice), required);
        }
    }
    Ok(cover)
}
