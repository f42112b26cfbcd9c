//! All that one rule says of its cells, for the searches that ask thousands of times.

use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::FxHashMap;

use super::cases::support_pairs;
use super::study::TRIES_FOR_A_CASE;
use super::{End, Rule, Test};
use crate::board::Automaton;
use crate::logic::DigitMask;
use crate::logic::clues::digits::{Masks, union};

/// Within a chain or a net, a rule with more cases than this is argued from by its bounds.
const MOST_CASES: usize = 30;

/// Answers are remembered for rules of up to this many cells, and this many at a time.
const MOST_REMEMBERED_CELLS: usize = 10;
const MOST_REMEMBERED: usize = 100_000;

type Packed = [u16; MOST_REMEMBERED_CELLS];

/// The answers of [`Rule::narrow`] so far.
#[derive(Debug, Default)]
pub(crate) struct Memo(FxHashMap<(u32, Packed), Option<(Packed, u16)>>);

impl Memo {
    /// As [`Rule::narrow`]. No other rule may have the same `id`.
    #[inline]
    pub(crate) fn narrow(
        &mut self,
        (id, rule): (u32, &Rule),
        masks: &mut [DigitMask],
    ) -> Option<DigitMask> {
        let is_quick = matches!(&rule.test, Test::Pairs(pairs) if pairs.len() == 1);
        if is_quick || masks.len() > MOST_REMEMBERED_CELLS {
            return rule.narrow(masks);
        }
        if self.0.len() == MOST_REMEMBERED {
            self.0.clear();
        }
        let pack = |masks: &[DigitMask]| {
            let mut packed = Packed::default();
            packed.iter_mut().zip(masks).for_each(|(bits, mask)| *bits = mask.bits() as u16);
            packed
        };
        let (left, held) = (*self.0.entry((id, pack(masks))).or_insert_with(|| {
            let held = rule.narrow(masks)?;
            Some((pack(masks), held.bits() as u16))
        }))?;
        masks
            .iter_mut()
            .zip(left)
            .for_each(|(mask, bits)| *mask = DigitMask::from_bits(bits.into()));
        Some(DigitMask::from_bits(held.into()))
    }
}

impl Rule {
    /// Takes from `masks` what the rule rules out. It gives the digits that its cells are sure to
    /// hold, or `None` if it cannot be kept. It always notices that when no cell has a choice left.
    pub(crate) fn narrow(&self, masks: &mut [DigitMask]) -> Option<DigitMask> {
        if let Test::Pairs(pairs) = &self.test {
            support_pairs(pairs, masks)?;
            if let [(_, pair)] = &pairs[..] {
                return Some(pair.held([masks[0], masks[1]]));
            }
            loop {
                let before = Masks::from_slice(masks);
                let held = self.settle(masks)?;
                if before[..] == *masks {
                    return Some(held);
                }
                support_pairs(pairs, masks)?;
            }
        }
        let most = if matches!(self.test, Test::Sum(_) | Test::Sequence { .. }) {
            MOST_CASES
        } else {
            usize::MAX
        };
        let mut left = Masks::from_elem(DigitMask::EMPTY, masks.len());
        let (mut held, mut count) = (DigitMask::up_to(i32::MAX), 0);
        let singles = union(masks.iter().copied().filter(|mask| mask.is_single()));
        let mut says_nothing = false;
        let search =
            self.each_case(masks, MOST_CASES * TRIES_FOR_A_CASE, &mut |case, case_holds, _| {
                left.iter_mut().zip(case).for_each(|(left, &mask)| *left |= mask);
                (held, count) = (held & case_holds, count + 1);
                says_nothing = left[..] == *masks && held.is_within(singles);
                if says_nothing || count > most { Break(()) } else { Continue(()) }
            });
        if search.is_continue() {
            masks.copy_from_slice(&left);
            return (count > 0).then_some(held);
        }
        if !says_nothing {
            self.narrow_roughly(masks)?;
        }
        Some(singles)
    }

    fn narrow_roughly(&self, masks: &mut [DigitMask]) -> Option<()> {
        match &self.test {
            Test::Sum(total) => {
                for end in End::BOTH {
                    let left = self.within_room(*total, masks, end)?;
                    left.iter().all(|mask| !mask.is_empty()).then_some(())?;
                    masks.copy_from_slice(&left);
                }
            }
            Test::Sequence { automaton, .. } => masks.copy_from_slice(&sweep(automaton, masks)?),
            _ => {}
        }
        Some(())
    }

    /// What the rule's automaton leaves of `masks`, if it has one.
    pub(crate) fn swept(&self, masks: &[DigitMask]) -> Option<Masks> {
        let Test::Sequence { automaton, .. } = &self.test else { return None };
        sweep(automaton, masks)
    }
}

/// The digits of `masks` that lie on some accepted path. Digits may repeat on it.
fn sweep(automaton: &Automaton, masks: &[DigitMask]) -> Option<Masks> {
    let states = automaton.moves.len();
    let moves_from = |place: usize, state: usize| {
        let moves = automaton.moves[state].iter();
        let fitting =
            moves.map(move |&(digits, next)| (DigitMask::of_set(digits) & masks[place], next));
        fitting.filter(|(digits, _)| !digits.is_empty())
    };
    // By place and then state: first whether it is reached, then whether it also leads to the end.
    let mut is_live = vec![false; (masks.len() + 1) * states];
    is_live[0] = true;
    for at in 0..masks.len() * states {
        if is_live[at] {
            let after = (at / states + 1) * states;
            moves_from(at / states, at % states).for_each(|(_, next)| is_live[after + next] = true);
        }
    }
    let ends = is_live[masks.len() * states..].iter_mut();
    ends.zip(&automaton.accepts).for_each(|(is_live, accepts)| *is_live &= accepts);
    let mut left = Masks::from_elem(DigitMask::EMPTY, masks.len());
    for at in (0..masks.len() * states).rev() {
        if is_live[at] {
            let (place, after) = (at / states, (at / states + 1) * states);
            let onwards = moves_from(place, at % states).filter(|&(_, next)| is_live[after + next]);
            let digits = union(onwards.map(|(digits, _)| digits));
            left[place] |= digits;
            is_live[at] = !digits.is_empty();
        }
    }
    is_live[0].then_some(left)
}
