//! Digits that an automaton must accept.

use smallvec::{SmallVec, smallvec};

use super::Narrowed;
use crate::board::Automaton;
use crate::search::relations::digits::Digits;
use crate::search::relations::rows::{contains, insert, members, words_for};

#[derive(Debug)]
pub(in crate::search::relations) struct Sequence {
    /// The moves of all states, end to end: the digits, and the state that they lead to.
    moves: Vec<(Digits, u16)>,
    /// Where each state's moves start, and at last where they end.
    starts: Vec<usize>,
    accepting: Vec<u64>,
}

impl Sequence {
    pub(super) fn new(automaton: &Automaton) -> Self {
        let accepting = vec![0; words_for(automaton.accepts.len())];
        let mut sequence = Self { moves: Vec::new(), starts: vec![0], accepting };
        for (state, moves) in automaton.moves.iter().enumerate() {
            sequence.moves.extend(moves.iter().map(|&(digits, next)| (digits.into(), next as u16)));
            sequence.starts.push(sequence.moves.len());
            if automaton.accepts[state] {
                insert(&mut sequence.accepting, state);
            }
        }
        sequence
    }

    pub(in crate::search::relations) fn state_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(in crate::search::relations) fn accepts(&self, state: usize) -> bool {
        contains(&self.accepting, state)
    }

    pub(in crate::search::relations) fn moves_from(
        &self,
        state: usize,
    ) -> impl Iterator<Item = (Digits, usize)> {
        let moves = &self.moves[self.starts[state]..self.starts[state + 1]];
        moves.iter().map(|&(digits, next)| (digits, next.into()))
    }

    /// Sweeps forwards for the states that can be reached, and back for those that can still accept.
    pub(super) fn narrow(&self, candidates: &mut [Digits]) -> Option<Narrowed> {
        let words = self.accepting.len();
        let mut states: SmallVec<[u64; 32]> = smallvec![0; words * (candidates.len() + 1)];
        states[0] = 1;
        for (place, &cell) in candidates.iter().enumerate() {
            let (before, after) = states[place * words..].split_at_mut(words);
            for state in members(before) {
                for (digits, next) in self.moves_from(state) {
                    after[next / 64] |= u64::from(digits.meets(cell)) << (next % 64);
                }
            }
        }
        for (last, accepting) in states[candidates.len() * words..].iter_mut().zip(&self.accepting)
        {
            *last &= accepting;
        }
        for (place, cell) in candidates.iter_mut().enumerate().rev() {
            let (before, after) = states[place * words..].split_at_mut(words);
            let reached = SmallVec::<[u64; 4]>::from_slice(before);
            before.fill(0);
            let mut kept = Digits::NONE;
            for state in members(&reached) {
                let mut useful = Digits::NONE;
                for (digits, next) in self.moves_from(state) {
                    useful |= digits.when(after[next / 64] >> (next % 64) & 1 == 1);
                }
                before[state / 64] |= u64::from(useful.meets(*cell)) << (state % 64);
                kept |= useful;
            }
            *cell &= kept;
            if cell.is_empty() {
                return None;
            }
        }
        Some(Narrowed::SETTLED)
    }
}
