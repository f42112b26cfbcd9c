//! Any sum of digits, each times a factor.
//!
//! Cells that all see each other form a group, whose least and greatest sums allow for their digits
//! being different. The last three open cells are worked out exactly.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Indices, Narrowed};
use crate::search::relations::digits::{Digits, MOST_DIGITS};
use crate::search::relations::houses::Houses;
use crate::search::relations::rows;

pub(in crate::search::relations) type Terms = SmallVec<[(u16, i32); 16]>;

/// Up to this many terms, groups are formed in reading order, with no search for large ones.
const FEW_TERMS: usize = 6;

#[derive(Debug)]
pub(in crate::search::relations) struct Sum {
    groups: SmallVec<[Group; 4]>,
    total: i32,
}

#[derive(Clone, Copy, Debug)]
struct Group {
    start: u16,
    end: u16,
    factor: i32,
}

/// An open cell.
#[derive(Clone, Copy, Default)]
struct Open {
    place: usize,
    group: usize,
    factor: i32,
}

impl Sum {
    /// Also gives the cells, group by group.
    pub(in crate::search::relations) fn new(
        mut terms: Terms,
        total: i32,
        houses: &Houses,
    ) -> (Indices, Self) {
        terms.sort_unstable();
        terms.dedup_by(|later, first| {
            let is_same_cell = later.0 == first.0;
            if is_same_cell {
                first.1 += later.1;
            }
            is_same_cell
        });
        terms.retain(|term| term.1 != 0);
        let (mut cells, mut groups) = (Indices::new(), SmallVec::new());
        while let Some(&(_, factor)) = terms.first() {
            let start = cells.len();
            if terms.len() > FEW_TERMS {
                cells.extend(fullest_house(&terms, factor, houses));
            }
            terms.retain(|&mut (cell, own_factor)| {
                if cells[start..].contains(&cell) {
                    return false;
                }
                let sees = |&member: &u16| houses.peers.contains(cell.into(), member.into());
                let joins = own_factor == factor
                    && cells.len() - start < MOST_DIGITS
                    && cells[start..].iter().all(sees);
                if joins {
                    cells.push(cell);
                }
                !joins
            });
            groups.push(Group { start: start as u16, end: cells.len() as u16, factor });
        }
        (cells, Self { groups, total })
    }

    pub(in crate::search::relations) fn total(&self) -> i32 {
        self.total
    }

    /// The factor of each group, and the places of its cells.
    pub(in crate::search::relations) fn groups(&self) -> impl Iterator<Item = (i32, Range<usize>)> {
        self.groups.iter().map(|group| (group.factor, group.places()))
    }

    /// What the cells add up to, if they are one group with no factor but its sign.
    pub(super) fn cage_total(&self) -> Option<i32> {
        match self.groups[..] {
            [only] if only.factor.abs() == 1 => Some(only.factor * self.total),
            _ => None,
        }
    }

    pub(super) fn narrow(&self, candidates: &mut [Digits]) -> Option<Narrowed> {
        let (mut open, mut open_count, mut rest) = ([Open::default(); 4], 0, self.total);
        for (number, group) in self.groups.iter().enumerate() {
            for place in group.places() {
                let is_open = candidates[place].has_several();
                open[open_count.min(3)] = Open { place, group: number, factor: group.factor };
                open_count += usize::from(is_open);
                rest -= if is_open { 0 } else { group.factor * candidates[place].least() };
            }
        }
        let are_plain = |cells: &[Open]| cells.iter().all(|cell| cell.factor.abs() == 1);
        match open[..open_count.min(4)] {
            [] if rest != 0 => return None,
            [] => {}
            [a, b] if are_plain(&[a, b]) => {
                let pair = fit_pair([a, b], [candidates[a.place], candidates[b.place]], rest);
                [candidates[a.place], candidates[b.place]] = pair;
                if pair[0].is_empty() {
                    return None;
                }
            }
            [a, b, c] if are_plain(&[a, b, c]) => fit_three([a, b, c], candidates, rest)?,
            _ => return self.narrow_by_bounds(candidates),
        }
        Some(Narrowed::SETTLED)
    }

    /// How far the total is above the least that `candidates` can make, and below the most. Shows
    /// each group's lowest and highest digits to `seen`.
    pub(in crate::search::relations) fn rooms(
        &self,
        candidates: &[Digits],
        mut seen: impl FnMut((Digits, Digits)),
    ) -> Option<[i32; 2]> {
        let (mut least, mut most) = (0, 0);
        for group in &self.groups {
            let cells = &candidates[group.places()];
            let (low, high) = (lowest_digits(cells)?, highest_digits(cells)?);
            let (one, other) = (group.factor * low.total(), group.factor * high.total());
            least += one.min(other);
            most += one.max(other);
            seen((low, high));
        }
        Some([self.total - least, most - self.total])
    }

    fn narrow_by_bounds(&self, candidates: &mut [Digits]) -> Option<Narrowed> {
        let mut extremes = SmallVec::<[(Digits, Digits); 16]>::new();
        let [above_least, below_most] = self.rooms(candidates, |both| extremes.push(both))?;
        if above_least < 0 || below_most < 0 {
            return None;
        }
        for (group, &(low, high)) in self.groups.iter().zip(&extremes) {
            let (rise, fall) = match group.factor {
                1 => (above_least, below_most),
                -1 => (below_most, above_least),
                factor @ 0.. => (above_least / factor, below_most / factor),
                factor => (below_most / -factor, above_least / -factor),
            };
            for cell in &mut candidates[group.places()] {
                // Without this cell, the others of its run can each move over by one at best.
                let gaps_above = !low - Digits::up_to(cell.least());
                let gaps_below = !high & Digits::up_to(cell.greatest());
                let (run_top, run_bottom) = (gaps_above.least() - 1, gaps_below.greatest() + 1);
                *cell &= Digits::up_to(run_top + rise) - Digits::up_to(run_bottom - fall - 1);
                if cell.is_empty() {
                    return None;
                }
            }
        }
        Some(Narrowed::default())
    }

    pub(super) fn explain(&self, tight: &[Digits], loose: &mut [Digits]) {
        if !self.explain_by_bounds(1, tight, loose) && !self.explain_by_bounds(-1, tight, loose) {
            loose.copy_from_slice(tight);
        }
    }

    /// Explains a sum that is too high, or with a `sign` of -1, too low. Returns whether it is.
    fn explain_by_bounds(&self, sign: i32, tight: &[Digits], loose: &mut [Digits]) -> bool {
        let least = |group: &Group, cells: &[Digits]| {
            let factor = sign * group.factor;
            let extreme = if factor > 0 { lowest_digits(cells) } else { highest_digits(cells) };
            extreme.map(|digits| factor * digits.total())
        };
        let leasts = self.groups.iter().map(|group| least(group, &tight[group.places()]));
        let Some(sum) = leasts.sum::<Option<i32>>() else { return false };
        let mut spare = sum - sign * self.total - 1;
        if spare < 0 {
            return false;
        }
        for group in &self.groups {
            let mut cells = SmallVec::<[Digits; MOST_DIGITS]>::from_slice(&tight[group.places()]);
            let mut needed = least(group, &cells).unwrap_or(0);
            for (member, place) in group.places().enumerate() {
                cells[member] = loose[place];
                let without = least(group, &cells).unwrap_or(needed);
                if needed - without <= spare {
                    spare -= needed - without;
                    needed = without;
                    continue;
                }
                if sign * group.factor > 0 {
                    loose[place] -= Digits::up_to(tight[place].least() - 1);
                } else {
                    loose[place] &= Digits::up_to(tight[place].greatest());
                }
                cells[member] = loose[place];
            }
        }
        true
    }
}

impl Group {
    fn places(&self) -> Range<usize> {
        self.start.into()..self.end.into()
    }
}

/// The most cells with this `factor` that one house holds.
fn fullest_house(terms: &Terms, factor: i32, houses: &Houses) -> Indices {
    let set = houses.set_of(terms.iter().filter(|term| term.1 == factor).map(|term| term.0));
    houses.fullest(&set).iter().copied().filter(|&cell| rows::contains(&set, cell.into())).collect()
}

/// The lowest different digits that `cells` could hold, judged by each one's least candidate.
fn lowest_digits(cells: &[Digits]) -> Option<Digits> {
    let mut taken = 0_u32;
    for cell in cells {
        // The carry runs up to the first digit that is free.
        taken |= taken + u32::from(cell.first().0);
    }
    u16::try_from(taken).ok().map(Digits)
}

/// The highest different digits that `cells` could hold.
fn highest_digits(cells: &[Digits]) -> Option<Digits> {
    let mut mirrored = 0_u32;
    for cell in cells {
        mirrored |= mirrored + (1 << cell.0.leading_zeros());
    }
    u16::try_from(mirrored).ok().map(|it| Digits(it).mirrored())
}

/// The candidates of two cells that make `total`. Their factors are 1 or -1.
fn fit_pair([a, b]: [Open; 2], [first, second]: [Digits; 2], total: i32) -> [Digits; 2] {
    let total = total * a.factor;
    if a.factor != b.factor {
        let first = first & second.raised(total);
        return [first, first.raised(-total)];
    }
    let complements = |digits: Digits| digits.mirrored().raised(total - 17);
    let half = Digits(1).raised(total / 2 - 1).when(a.group == b.group && total % 2 == 0);
    let first = (first & complements(second)) - half;
    [first, complements(first)]
}

/// Keeps the candidates of three cells that make `total`. Their factors are 1 or -1.
fn fit_three([a, b, c]: [Open; 3], candidates: &mut [Digits], total: i32) -> Option<()> {
    let mut kept = [Digits::NONE; 3];
    for digit in candidates[a.place].each() {
        let left = |cell: Open| candidates[cell.place] - digit.when(cell.group == a.group);
        let [second, third] =
            fit_pair([b, c], [left(b), left(c)], total - a.factor * digit.least());
        kept = [kept[0] | digit.when(!second.is_empty()), kept[1] | second, kept[2] | third];
    }
    [candidates[a.place], candidates[b.place], candidates[c.place]] = kept;
    if kept[0].is_empty() { None } else { Some(()) }
}
