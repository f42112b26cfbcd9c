//! Patches of paper that look like the inside of a cell.

use std::ops::Range;

use super::lines::Ink;
use crate::picture::Layer;
use crate::point::{Point, Quad};

/// A pixel is compared with those within this share of the layer's longer side.
const SIDES_PER_REACH: usize = 80;
/// It is ink if it differs from their mean by this much.
const LEAST_CONTRAST: i32 = 3;
/// In pixels of the layer.
const LEAST_AREA: usize = 64;
/// How much of its outline a patch must fill, which leaves room for a digit.
const FILLED: Range<f32> = 0.68..1.3;
/// The most that the longest side of a cell exceeds the shortest by.
const MOST_STRETCH: f32 = 1.9;
/// Only the largest patches are compared with each other.
const MOST_PATCHES: usize = 1500;

/// The likeliest first: those that are large, and have others like them all round.
pub(super) fn seeds(layer: &Layer, ink: Ink) -> Vec<Quad> {
    let mut is_paper = paper(layer, ink);
    let (mut runs, mut quads) = (Vec::new(), Vec::new());
    for pixel in 0..is_paper.len() {
        if is_paper[pixel] {
            take_patch(&mut is_paper, layer.width, pixel, &mut runs);
            quads.extend(outline(&runs, layer));
        }
    }
    quads.sort_by(|one, other| other.area().total_cmp(&one.area()));
    quads.truncate(MOST_PATCHES);
    let places: Vec<(Point, f32)> = quads.iter().map(|it| (it.middle(), it.side())).collect();
    let merit = |&(middle, side): &(Point, f32)| {
        let is_alike = |other: &&(Point, f32)| {
            (other.1 - side).abs() < 0.2 * side && (other.0 - middle).length() < 2.0 * side
        };
        side * (places.iter().filter(is_alike).count().min(6) as f32).powi(2)
    };
    let mut ranked: Vec<(f32, Quad)> = places.iter().map(merit).zip(quads).collect();
    ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
    ranked.into_iter().map(|(_, quad)| quad).collect()
}

/// Whether each pixel is not ink.
fn paper(layer: &Layer, ink: Ink) -> Vec<bool> {
    let &Layer { width, height, ref shades, .. } = layer;
    let reach = (width.max(height) / SIDES_PER_REACH).max(3);
    let around =
        |place: usize, side: usize| place.saturating_sub(reach)..side.min(place + reach + 1);
    let row = |row: usize| shades[row * width..][..width].iter().map(|&shade| i32::from(shade));
    // The sums of each column over `summed`, and of all the columns before each.
    let (mut columns, mut summed, mut before) = (vec![0; width], 0..0, vec![0; width + 1]);
    let mut is_paper = Vec::with_capacity(shades.len());
    for y in 0..height {
        let rows = around(y, height);
        for (change, sign) in [(summed.end..rows.end, 1), (summed.start..rows.start, -1)] {
            change.for_each(|it| {
                columns.iter_mut().zip(row(it)).for_each(|(sum, shade)| *sum += sign * shade)
            });
        }
        summed = rows;
        (0..width).for_each(|x| before[x + 1] = before[x] + columns[x]);
        is_paper.extend(row(y).enumerate().map(|(x, shade)| {
            let columns = around(x, width);
            let count = (columns.len() * summed.len()) as i32;
            let darkness = before[columns.end] - before[columns.start] - shade * count;
            (if ink == Ink::Dark { darkness } else { -darkness }) < LEAST_CONTRAST * count
        }));
    }
    is_paper
}

/// Moves the patch that has `pixel` from `is_paper` into `runs`, each a stretch of one row.
fn take_patch(is_paper: &mut [bool], width: usize, pixel: usize, runs: &mut Vec<Range<usize>>) {
    let take_run = |is_paper: &mut [bool], pixel: usize| {
        let row = pixel - pixel % width;
        let start = pixel - is_paper[row..pixel].iter().rev().take_while(|&&it| it).count();
        let end = pixel + is_paper[pixel..row + width].iter().take_while(|&&it| it).count();
        is_paper[start..end].fill(false);
        start..end
    };
    runs.clear();
    runs.push(take_run(is_paper, pixel));
    let mut next = 0;
    while let Some(Range { start, end }) = runs.get(next).cloned() {
        let above = start.saturating_sub(width)..end.saturating_sub(width);
        for pixel in above.chain(start + width..is_paper.len().min(end + width)) {
            if is_paper[pixel] {
                runs.push(take_run(is_paper, pixel));
            }
        }
        next += 1;
    }
}

/// The corners of a patch in the whole picture, if it has the shape of a cell.
fn outline(runs: &[Range<usize>], layer: &Layer) -> Option<Quad> {
    let area: usize = runs.iter().map(Range::len).sum();
    if area < LEAST_AREA || area > layer.shades.len() / 8 {
        return None;
    }
    let place = |pixel: usize| Point {
        x: (pixel % layer.width) as f32 + 0.5,
        y: (pixel / layer.width) as f32 + 0.5,
    };
    let ends: Vec<Point> =
        runs.iter().flat_map(|run| [run.start, run.end - 1]).map(place).collect();
    let furthest = |by: &dyn Fn(Point) -> f32| {
        ends.iter().copied().max_by(|&one, &other| by(one).total_cmp(&by(other)))
    };
    let middle =
        ends.iter().fold(Point::default(), |sum, &end| sum + end) * (1.0 / ends.len() as f32);
    let first = furthest(&|it| (it - middle).length())?;
    let third = furthest(&|it| (it - first).length())?;
    let second = furthest(&|it| (it - first).cross(third - first))?;
    let fourth = furthest(&|it| (third - first).cross(it - first))?;
    let mut corners = [first, second, third, fourth];
    // The side that runs most nearly to the right is the top.
    let rightwards = |it: &usize| corners[(it + 1) % 4].x - corners[*it].x;
    let top = (0..4).max_by(|one, other| rightwards(one).total_cmp(&rightwards(other)))?;
    corners.rotate_left(top);
    let sides = [0, 1, 2, 3].map(|it| (corners[(it + 1) % 4] - corners[it]).length());
    let is_even = sides.iter().all(|one| sides.iter().all(|other| *one < MOST_STRETCH * other));
    if !is_even || !FILLED.contains(&(area as f32 / Quad(corners).area())) {
        return None;
    }
    // Blur rounds the corners off unevenly, so opposite sides are made alike.
    let [a, b, c, d] = corners;
    let (middle, across, down) =
        (Quad(corners).middle(), (b - a + c - d) * 0.25, (d - a + c - b) * 0.25);
    // A line's own width lies between one cell and the next.
    let corner = |(right, below): (f32, f32)| {
        (middle + (across * right + down * below) * 1.15) * (1.0 / layer.scale)
    };
    Some(Quad([(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner)))
}
