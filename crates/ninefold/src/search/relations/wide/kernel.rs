//! One round of narrowing, on 32 boards at once.
//!
//! Each cell is a vector of its candidates on every board. Nothing here branches on a candidate, so
//! every rule is applied in every round. A board with no solution ends up with an empty cell.

use fearless_simd::prelude::*;
use fearless_simd::u16x32;

use super::LANES;
use super::plan::{CagePlan, CasesPlan, Limit, LinkPlan, Plan, Pointer, SequencePlan};
use crate::search::relations::digits::{Digits, MOST_DIGITS};

/// One cell of every board.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(super) struct Column(pub [u16; LANES]);

/// What a round found, a bit for each board.
pub(super) struct Round {
    pub failed: u32,
    /// Whether the round filled no cell.
    pub still: u32,
    /// How many candidates each board has left.
    pub candidates: [u16; LANES],
}

struct Boards<'a, S> {
    simd: S,
    /// The cells, then each again with its digits mirrored, then the states of an automaton.
    columns: &'a mut [Column],
}

#[inline(always)]
pub(super) fn round<S: Simd>(simd: S, plan: &Plan, columns: &mut [Column]) -> Round {
    let mut boards = Boards { simd, columns };
    let open_before = boards.count_open(plan.cell_count);
    for house in plan.houses.chunks_exact(plan.top) {
        boards.narrow_house(house, plan.top);
    }
    for link in &plan.links {
        boards.narrow_link(link, plan.top);
    }
    for cage in &plan.cages {
        boards.narrow_cage(cage);
    }
    for cases in &plan.cases {
        boards.narrow_cases(cases);
    }
    for sequence in &plan.sequences {
        boards.narrow_sequence(sequence, 2 * plan.cell_count as u16);
    }
    for pointer in &plan.crossings {
        boards.point(pointer, boards.all(u16::MAX));
    }
    if !plan.limits.is_empty() {
        boards.narrow_sums(plan);
    }
    let (mut least, mut count) = (boards.all(u16::MAX), boards.all(0));
    for cell in 0..plan.cell_count as u16 {
        least = least.min(boards.get(cell));
        count += boards.get(cell).count_ones();
    }
    let still = boards.count_open(plan.cell_count).simd_eq(open_before);
    Round {
        failed: least.simd_eq(0).to_bitmask() as u32,
        candidates: count.to_array(),
        still: still.to_bitmask() as u32,
    }
}

/// `digits` where there is only one, and elsewhere none.
#[inline(always)]
fn if_single<S: Simd>(digits: u16x32<S>) -> u16x32<S> {
    (digits & (digits - 1)).simd_eq(0).select(digits, u16x32::splat(digits.simd, 0))
}

#[inline(always)]
fn first<S: Simd>(digits: u16x32<S>) -> u16x32<S> {
    digits & !(digits - 1)
}

/// `then` where `test` is empty, and elsewhere `otherwise`.
#[inline(always)]
fn if_empty<S: Simd>(test: u16x32<S>, then: u16x32<S>, otherwise: u16x32<S>) -> u16x32<S> {
    test.simd_eq(0).select(then, otherwise)
}

/// 2 to the power of `exponent`, or 0 if that is past 16 bits. Only AVX-512 can shift each lane by
/// its own amount.
#[inline(always)]
fn power_of_two<S: Simd>(exponent: u16x32<S>) -> u16x32<S> {
    let mut power = (exponent & 1) + 1;
    power = if_empty(exponent & 2, power, power << 2);
    power = if_empty(exponent & 4, power, power << 4);
    power = if_empty(exponent & 8, power, power << 8);
    if_empty(exponent & !15, power, u16x32::splat(power.simd, 0))
}

impl<S: Simd> Boards<'_, S> {
    #[inline(always)]
    fn all(&self, word: u16) -> u16x32<S> {
        u16x32::splat(self.simd, word)
    }

    #[inline(always)]
    fn get(&self, cell: u16) -> u16x32<S> {
        u16x32::load_array_ref(self.simd, &self.columns[usize::from(cell)].0)
    }

    #[inline(always)]
    fn set(&mut self, cell: u16, digits: u16x32<S>) {
        digits.store_array(&mut self.columns[usize::from(cell)].0);
    }

    #[inline(always)]
    fn keep(&mut self, cell: u16, digits: u16x32<S>) {
        self.set(cell, self.get(cell) & digits);
    }

    /// Empties `cell` on the boards where `fault` is not empty.
    #[inline(always)]
    fn fail_on(&mut self, fault: u16x32<S>, cell: u16) {
        self.set(cell, if_empty(fault, self.get(cell), self.all(0)));
    }

    #[inline(always)]
    fn count_open(&self, cells: usize) -> u16x32<S> {
        let mut open = self.all(0);
        for cell in 0..cells as u16 {
            let digits = self.get(cell);
            open += (digits & (digits - 1)).min(1);
        }
        open
    }

    /// Naked and hidden singles.
    #[inline(always)]
    fn narrow_house(&mut self, cells: &[u16], top: usize) {
        let [mut once, mut twice, mut placed, mut added] = [self.all(0); 4];
        for &cell in cells {
            let digits = self.get(cell);
            let single = if_single(digits);
            placed |= single;
            added += single;
            twice |= once & digits;
            once |= digits;
        }
        let hidden = !(twice | placed);
        for &cell in cells {
            let digits = self.get(cell);
            let left = if_empty(digits & (digits - 1), digits, digits & !placed);
            self.set(cell, if_empty(digits & hidden, left, digits & hidden));
        }
        // Adding the placed digits differs from joining them just where one is there twice.
        self.fail_on((added ^ placed) | (once ^ Digits::up_to(top as i32).0), cells[0]);
    }

    #[inline(always)]
    fn narrow_link(&mut self, link: &LinkPlan, top: usize) {
        let digits = self.get(link.cell);
        let kept = match &link.partners {
            None => !if_single(digits),
            Some(partners) => {
                let (mut kept, mut digit) = (self.all(0), self.all(1));
                for &partners in &partners[..top] {
                    kept = if_empty(digits & digit, kept, kept | partners.0);
                    digit += digit;
                }
                kept
            }
        };
        for &other in &link.others {
            self.keep(other, kept);
        }
    }

    #[inline(always)]
    fn narrow_cage(&mut self, cage: &CagePlan) {
        let [mut once, mut twice, mut placed, mut allowed] = [self.all(0); 4];
        for &cell in &cage.cells {
            let digits = self.get(cell);
            placed |= if_single(digits);
            twice |= once & digits;
            once |= digits;
        }
        let mut required = self.all(u16::MAX);
        for combination in &cage.combinations {
            let combination = self.all(combination.0);
            let mut least = combination;
            for &cell in &cage.cells {
                least = least.min(self.get(cell) & combination);
            }
            let misfit = (placed & !combination) | (combination & !once);
            let fits = misfit.simd_eq(0) & least.simd_ne(0);
            allowed = fits.select(allowed | combination, allowed);
            required = fits.select(required & combination, required);
        }
        for &cell in &cage.cells {
            let digits = self.get(cell) & allowed;
            let hidden = digits & required & !twice;
            self.set(cell, if_empty(hidden, digits, hidden));
        }
        for pointer in &cage.pointers {
            self.point(pointer, required);
        }
    }

    #[inline(always)]
    fn narrow_cases(&mut self, cases: &CasesPlan) {
        let mut kept = [self.all(0); CasesPlan::MOST_CELLS];
        for case in cases.allowed.chunks_exact(cases.cells.len()) {
            let (mut least, mut absent) = (self.all(u16::MAX), self.all(cases.needed.0));
            for (&cell, allowed) in cases.cells.iter().zip(case) {
                let left = self.get(cell) & allowed.0;
                least = least.min(left);
                absent &= !left;
            }
            let fits = absent.simd_eq(0) & least.simd_ne(0);
            for (kept, allowed) in kept.iter_mut().zip(case) {
                *kept = fits.select(*kept | allowed.0, *kept);
            }
        }
        for (&cell, &kept) in cases.cells.iter().zip(&kept) {
            self.keep(cell, kept);
        }
    }

    /// A state's column is full where the state can be reached, and on the way back, can also accept.
    #[inline(always)]
    fn narrow_sequence(&mut self, sequence: &SequencePlan, first_state: u16) {
        let none = self.all(0);
        self.columns[usize::from(first_state)..][..sequence.state_count].fill(Column::default());
        self.set(first_state, !none);
        for (cell, moves) in &sequence.steps {
            let digits = self.get(*cell);
            for step in moves {
                let (from, to) = (first_state + step.from, first_state + step.to);
                let usable = self.get(from) & digits & step.digits.0;
                self.set(to, if_empty(usable, self.get(to), !none));
            }
        }
        for (cell, moves) in sequence.steps.iter().rev() {
            let (digits, mut kept) = (self.get(*cell), none);
            for moves in moves.chunk_by(|one, other| one.from == other.from) {
                let mut useful = none;
                for step in moves {
                    useful |= self.get(first_state + step.to) & step.digits.0;
                }
                let from = first_state + moves[0].from;
                useful &= digits & self.get(from);
                self.set(from, if_empty(useful, none, !none));
                kept |= useful;
            }
            self.set(*cell, kept);
        }
    }

    /// Removes from the targets each of the `required` digits that has no place out of their sight.
    #[inline(always)]
    fn point(&mut self, pointer: &Pointer, required: u16x32<S>) {
        let mut kept = !required;
        for &cell in &pointer.unseen {
            kept |= self.get(cell);
        }
        for &cell in &pointer.targets {
            self.keep(cell, kept);
        }
    }

    #[inline(always)]
    fn narrow_sums(&mut self, plan: &Plan) {
        let (mirror, unused_bits) = (plan.cell_count as u16, (MOST_DIGITS - plan.top) as u32);
        for &cell in &plan.summed {
            self.set(mirror + cell, self.get(cell).reverse_bits() >> unused_bits);
        }
        for limit in &plan.limits {
            self.narrow_to_limit(limit);
        }
        for &cell in &plan.summed {
            self.keep(cell, self.get(mirror + cell).reverse_bits() >> unused_bits);
        }
    }

    #[inline(always)]
    fn narrow_to_limit(&mut self, limit: &Limit) {
        let mut least = self.all(0);
        let mut taken = [self.all(0); Limit::MOST_GROUPS];
        for (group, taken) in limit.groups.iter().zip(&mut taken) {
            for &cell in group {
                // The carry runs up to the first digit that is free.
                let digit = (*taken + first(self.get(cell))) & !*taken;
                *taken |= digit;
                least += (digit - 1).count_ones();
            }
        }
        let room = self.all(limit.room);
        let reach = power_of_two(room - least);
        for (group, &taken) in limit.groups.iter().zip(&taken) {
            for &cell in group {
                let past_run = (taken + first(self.get(cell))) & !taken;
                self.keep(cell, past_run * reach - 1);
            }
        }
        self.fail_on(least.saturating_sub(room), limit.groups[0][0]);
    }
}
