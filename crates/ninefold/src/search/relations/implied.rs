//! Sums that the clues imply, and that narrow where no one of them does.

use super::digits::Digits;
use super::houses::Houses;
use super::narrow::{Narrower, Sum, Terms};
use crate::board::{Layout, Lowered, Relation};

/// A rest of the rule of 45 is kept if it is short, or if it is long but has little room above its
/// least or below its most.
const SHORT_SUM: usize = 6;
const LONG_SUM: usize = 14;
const LITTLE_ROOM: i32 = 10;
/// Two sums are joined if they have little room, and joining them takes away some of that.
const LITTLE_ROOM_FOR_TWO: i32 = 16;
const LEAST_CROWDING: i32 = 3;
const MOST_PAIRS: usize = 20;
/// Only so many sums are tried in pairs, which bounds the time that this takes.
const MOST_PAIRED: usize = 100;

/// A sum over the open cells.
#[derive(Clone, PartialEq)]
struct Equation {
    terms: Terms,
    total: i32,
}

/// `candidates` are those before any guess.
pub(super) fn sums(
    layout: &Layout,
    relations: &[Lowered],
    houses: &Houses,
    candidates: &[Digits],
) -> Vec<Narrower> {
    let mut stated = Vec::new();
    for Lowered { relation, .. } in relations {
        if let Relation::Sum(terms, total) = relation {
            let terms = terms.iter().map(|&(cell, factor)| (layout.index(cell) as u16, factor));
            stated.push(Equation::of_open_cells(terms, *total, candidates));
        }
    }
    if stated.is_empty() {
        return Vec::new();
    }
    let mut implied = innies_and_outies(&stated, layout, houses, candidates);
    implied.extend(crowded_pairs(&stated, houses, candidates));
    implied.into_iter().map(|it| Narrower::sum(it.terms, it.total, houses)).collect()
}

/// The rule of 45: what is left of the total of some houses, once the clues in them are taken out.
fn innies_and_outies(
    stated: &[Equation],
    layout: &Layout,
    houses: &Houses,
    candidates: &[Digits],
) -> Vec<Equation> {
    let mut found: Vec<Equation> = Vec::new();
    let mut factors = vec![0; candidates.len()];
    for area in areas(layout, houses) {
        factors.fill(0);
        area.iter()
            .flat_map(|&house| houses.cells_of(house))
            .for_each(|&cell| factors[usize::from(cell)] += 1);
        let whole = area.len() as i32 * Digits::up_to(houses.top as i32).total();
        let Some(taken) = take_out(stated, &mut factors) else { continue };
        let terms = (0..).zip(factors.iter().copied()).filter(|term| term.1 != 0);
        let mut rest = Equation::of_open_cells(terms, whole - taken, candidates);
        if rest.terms.first().is_some_and(|first| first.1 < 0) {
            rest.terms.iter_mut().for_each(|term| term.1 = -term.1);
            rest.total = -rest.total;
        }
        let is_useful = rest.terms.len() <= SHORT_SUM
            || (rest.terms.len() <= LONG_SUM && rest.least_room(houses, candidates) <= LITTLE_ROOM);
        if is_useful && !found.contains(&rest) {
            found.push(rest);
        }
    }
    found
}

/// Subtracts from `factors`, or adds to them, each sum that leaves fewer terms. Gives the total that
/// was taken, if there was any such sum.
fn take_out(stated: &[Equation], factors: &mut [i32]) -> Option<i32> {
    let mut taken = None;
    for sum in stated {
        for sign in [1, -1] {
            let growth = |&(cell, factor): &(u16, i32)| {
                let before = factors[usize::from(cell)];
                (before - sign * factor).abs() - before.abs()
            };
            if sum.terms.iter().map(growth).sum::<i32>() < 0 {
                sum.terms
                    .iter()
                    .for_each(|&(cell, factor)| factors[usize::from(cell)] -= sign * factor);
                *taken.get_or_insert(0) += sign * sum.total;
            }
        }
    }
    taken
}

/// Sets of houses whose totals are worth comparing with the clues: each house, each run of rows or of
/// columns, and each two boxes that touch.
fn areas(layout: &Layout, houses: &Houses) -> Vec<Vec<usize>> {
    let size = layout.size();
    let mut areas: Vec<Vec<usize>> = (0..houses.len()).map(|house| vec![house]).collect();
    if layout.is_overlapping() {
        return areas;
    }
    // Rows come first among the houses, then columns, then any boxes.
    for first in [0, size] {
        for start in first..first + size {
            areas.extend((start + 2..=first + size).map(|end| (start..end).collect()));
        }
    }
    if layout.box_of(layout.cell(0)).is_some() {
        let mut box_of = vec![0; layout.cell_count()];
        for house in 2 * size..3 * size {
            houses.cells_of(house).iter().for_each(|&cell| box_of[usize::from(cell)] = house);
        }
        let first_pair = areas.len();
        for cell in 0..box_of.len() {
            for pair in layout.neighbours(cell).map(|other| [box_of[cell], box_of[other]]) {
                if pair[0] < pair[1] && !areas[first_pair..].iter().any(|known| *known == pair) {
                    areas.push(pair.to_vec());
                }
            }
        }
    }
    areas
}

/// Two sums that are both low, or both high, and that compete for the digits of a house.
fn crowded_pairs(stated: &[Equation], houses: &Houses, candidates: &[Digits]) -> Vec<Equation> {
    let stated = &stated[..stated.len().min(MOST_PAIRED)];
    let rooms: Vec<[i32; 2]> = stated.iter().map(|sum| sum.rooms(houses, candidates)).collect();
    let mut found = Vec::new();
    for (later, one) in stated.iter().enumerate() {
        for (earlier, other) in stated[..later].iter().enumerate() {
            let apart = [0, 1].map(|side| rooms[later][side] + rooms[earlier][side]);
            let side = usize::from(apart[1] < apart[0]);
            let shares_a_cell =
                || one.terms.iter().any(|term| other.terms.iter().any(|it| it.0 == term.0));
            if apart[side] > LITTLE_ROOM_FOR_TWO || shares_a_cell() {
                continue;
            }
            let terms = one.terms.iter().chain(&other.terms).copied().collect();
            let both = Equation { terms, total: one.total + other.total };
            let room = both.rooms(houses, candidates)[side];
            if apart[side] - room >= LEAST_CROWDING {
                found.push((room, both));
            }
        }
    }
    found.sort_by_key(|&(room, _)| room);
    found.into_iter().take(MOST_PAIRS).map(|(_, both)| both).collect()
}

impl Equation {
    fn of_open_cells(
        terms: impl Iterator<Item = (u16, i32)>,
        total: i32,
        candidates: &[Digits],
    ) -> Self {
        let mut equation = Self { terms: Terms::new(), total };
        for (cell, factor) in terms {
            let digits = candidates[usize::from(cell)];
            if digits.has_several() {
                equation.terms.push((cell, factor));
            } else {
                equation.total -= factor * digits.least();
            }
        }
        equation
    }

    /// How far the total is above the least that the cells can make, and below the most.
    fn rooms(&self, houses: &Houses, candidates: &[Digits]) -> [i32; 2] {
        let (cells, sum) = Sum::new(self.terms.clone(), self.total, houses);
        let own: Vec<Digits> = cells.iter().map(|&cell| candidates[usize::from(cell)]).collect();
        sum.rooms(&own, |_| {}).unwrap_or_default()
    }

    fn least_room(&self, houses: &Houses, candidates: &[Digits]) -> i32 {
        let [above_least, below_most] = self.rooms(houses, candidates);
        above_least.min(below_most)
    }
}
