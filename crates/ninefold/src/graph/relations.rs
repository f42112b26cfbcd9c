//! Relations as clauses.
//!
//! Every extra variable is settled by the digits, so a formula has one model for each solution.

use std::collections::BTreeMap;
use std::io;

use crate::board::{Cell, Digit, DigitSet, Layout, Relation};

pub(super) struct Encoder<'a> {
    pub layout: &'a Layout,
    /// What each cell may hold. The formula rules out the rest elsewhere.
    pub candidates: &'a [DigitSet],
    /// The highest variable so far.
    pub variables: i32,
    pub sink: &'a mut dyn FnMut(&[i32]) -> io::Result<()>,
}

/// The variable which says that the cell at `index` holds `digit`.
pub(super) fn variable(layout: &Layout, index: usize, digit: Digit) -> i32 {
    (index * layout.digit_count()) as i32 + i32::from(digit.get())
}

impl Encoder<'_> {
    pub(super) fn encode(&mut self, relation: &Relation) -> io::Result<()> {
        let digits_of = |bits: u16| DigitSet::from_bits(bits.into());
        match relation {
            // Those cells are peers.
            Relation::Distinct(_) => Ok(()),
            Relation::Allowed(cells, digits) => {
                cells.iter().try_for_each(|&cell| self.clause(self.within(cell, *digits).collect()))
            }
            &Relation::Pair([first, second], table) => {
                self.each_digit(first).try_for_each(|(digit, it)| {
                    let partners = self.within(second, digits_of(table.0[digit.index()]));
                    self.clause(partners.chain([-it]).collect())
                })
            }
            Relation::Includes(cells, digits) => digits.iter().try_for_each(|digit| {
                self.clause(
                    cells.iter().flat_map(|&cell| self.within(cell, digit.into())).collect(),
                )
            }),
            Relation::Combinations(cells, sets) => {
                self.cases(cells, sets.iter().map(|&set| vec![set; cells.len()]))
            }
            Relation::Cases(cells, allowed) => {
                let cases = allowed.chunks(cells.len());
                self.cases(cells, cases.map(|case| case.iter().copied().map(digits_of).collect()))
            }
            Relation::Sum(terms, total) => {
                let cells: Vec<Cell> = terms.iter().map(|term| term.0).collect();
                let add = |sum, place: usize, digit: Digit| {
                    Some(sum + terms[place].1 * i32::from(digit.get()))
                };
                self.sequence(&cells, add, |sum| sum == *total)
            }
            Relation::Sequence(cells, automaton) => {
                let read = |state: i32, _, digit| {
                    let mut moves = automaton.moves[state as usize].iter();
                    moves.find(|(digits, _)| digits.contains(digit)).map(|&(_, next)| next as i32)
                };
                self.sequence(cells, read, |state| automaton.accepts[state as usize])
            }
        }
    }

    /// Each candidate of `cell`, with its variable.
    fn each_digit(&self, cell: Cell) -> impl Iterator<Item = (Digit, i32)> + use<> {
        let index = self.layout.index(cell);
        let before_first = variable(self.layout, index, Digit::from_index(0)) - 1;
        self.candidates[index]
            .iter()
            .map(move |digit| (digit, before_first + i32::from(digit.get())))
    }

    /// The variables of those candidates of `cell` that are among `digits`.
    fn within(&self, cell: Cell, digits: DigitSet) -> impl Iterator<Item = i32> + use<> {
        self.each_digit(cell).filter(move |&(digit, _)| digits.contains(digit)).map(|(_, it)| it)
    }

    fn new_variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    /// Not every solver reads an empty clause, so one is written as a contradiction.
    fn clause(&mut self, literals: Vec<i32>) -> io::Result<()> {
        if literals.is_empty() {
            (self.sink)(&[1])?;
            return (self.sink)(&[-1]);
        }
        (self.sink)(&literals)
    }

    /// A variable for each case, which is true just where every cell is within it.
    fn cases(
        &mut self,
        cells: &[Cell],
        cases: impl Iterator<Item = Vec<DigitSet>>,
    ) -> io::Result<()> {
        let mut any = Vec::new();
        for case in cases {
            let holds = self.new_variable();
            let mut holds_or_is_broken = vec![holds];
            for (&cell, allowed) in cells.iter().zip(case) {
                self.clause(self.within(cell, allowed).chain([-holds]).collect())?;
                holds_or_is_broken.extend(self.within(cell, self.layout.digits() - allowed));
            }
            self.clause(holds_or_is_broken)?;
            any.push(holds);
        }
        self.clause(any)
    }

    /// A variable for each state that `read` can reach from 0 after each cell.
    fn sequence(
        &mut self,
        cells: &[Cell],
        read: impl Fn(i32, usize, Digit) -> Option<i32>,
        accepts: impl Fn(i32) -> bool,
    ) -> io::Result<()> {
        let mut states = BTreeMap::from([(0, self.new_variable())]);
        self.clause(vec![states[&0]])?;
        for (place, &cell) in cells.iter().enumerate() {
            let mut next_states = BTreeMap::new();
            let mut sources: BTreeMap<(i32, Digit), Vec<i32>> = BTreeMap::new();
            for (&state, &is_in_state) in &states {
                for (digit, holds) in self.each_digit(cell) {
                    let mut clause = vec![-is_in_state, -holds];
                    if let Some(next) = read(state, place, digit) {
                        clause
                            .push(*next_states.entry(next).or_insert_with(|| self.new_variable()));
                        sources.entry((next, digit)).or_default().push(is_in_state);
                    }
                    self.clause(clause)?;
                }
            }
            for (&next, &is_in_next) in &next_states {
                for (digit, holds) in self.each_digit(cell) {
                    let mut clause = sources.remove(&(next, digit)).unwrap_or_default();
                    clause.extend([-is_in_next, -holds]);
                    self.clause(clause)?;
                }
            }
            states = next_states;
        }
        self.clause(
            states.into_iter().filter(|&(state, _)| accepts(state)).map(|it| it.1).collect(),
        )
    }
}
