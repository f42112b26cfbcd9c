//! The few relations between cells in which every constraint is stated to the solvers.

use smallvec::SmallVec;

use super::constraint::Cells;
use super::{Cell, Digit, DigitSet, Layout, RuleKind};

/// Each cell of a sum, and what its digit is multiplied by. A cell may come twice.
pub(crate) type Terms = SmallVec<[(Cell, i32); 6]>;

/// Something that must be true of the digits in some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    /// Each of the cells holds one of these digits.
    Allowed(Cells, DigitSet),
    /// No two of the cells hold the same digit.
    Distinct(Cells),
    /// The digits of two different cells go together.
    Pair([Cell; 2], PairTable),
    /// The terms add up to the total.
    Sum(Terms, i32),
    /// The cells, which are distinct, together hold one of these sets of digits.
    Combinations(Cells, Vec<DigitSet>),
    /// Each of the digits is in at least one of the cells.
    Includes(Cells, DigitSet),
    /// The automaton accepts the digits, read in this order.
    Sequence(Cells, Automaton),
    /// One of some cases holds. Each says, cell by cell, which digits it allows, with bit 0 for a 1.
    /// They stand end to end.
    Cases(Cells, Vec<u16>),
}

/// For each digit of a first cell, the digits that a second may then hold, with bit 0 for a 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PairTable(pub [u16; Layout::MAX_CONSTRAINED_SIZE]);

/// A rule that is checked one digit at a time. It starts in state 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Automaton {
    /// For each state, the digits that it takes, and the state to which they lead.
    pub moves: Vec<Vec<(DigitSet, usize)>>,
    /// For each state, whether the digits may end there.
    pub accepts: Vec<bool>,
}

impl Relation {
    /// `cells` add up to `total`.
    pub(super) fn total(cells: &[Cell], total: u32) -> Self {
        // No board reaches this, and sums of such totals cannot overflow.
        const UNREACHABLE_TOTAL: u32 = 1 << 20;
        let terms = cells.iter().map(|&cell| (cell, 1)).collect();
        Self::Sum(terms, total.min(UNREACHABLE_TOTAL) as i32)
    }

    /// `left` and `right` add up to the same.
    pub(super) fn equal_sums(left: &[Cell], right: &[Cell]) -> Self {
        let terms = left.iter().map(|&cell| (cell, 1)).chain(right.iter().map(|&cell| (cell, -1)));
        Self::Sum(terms.collect(), 0)
    }

    pub(super) fn allowed(cells: &[Cell], digits: DigitSet) -> Self {
        Self::Allowed(Cells::from_slice(cells), digits)
    }

    /// A line that passes a cell twice can pair it with itself.
    fn pair(first: Cell, second: Cell, table: &PairTable) -> Self {
        if first != second {
            return Self::Pair([first, second], *table);
        }
        let pairs_with_itself = |&index: &usize| table.0[index] >> index & 1 == 1;
        let digits = (0..table.0.len()).filter(pairs_with_itself).map(Digit::from_index);
        Self::allowed(&[first], digits.collect())
    }
}

/// A relation, and the constraint that it comes from.
#[derive(Clone, Debug)]
pub(crate) struct Lowered {
    pub relation: Relation,
    /// A place in [`Layout::constraints`].
    pub constraint: usize,
}

/// Collects the relations of a layout's constraints.
pub(super) struct Lowering<'a> {
    pub layout: &'a Layout,
    constraint: usize,
    lowered: Vec<Lowered>,
}

impl Lowering<'_> {
    /// The highest digit.
    pub(super) fn top(&self) -> u32 {
        self.layout.digit_count() as u32
    }

    /// The digits that pass `test`.
    pub(super) fn digits(&self, test: impl Fn(u32) -> bool) -> DigitSet {
        let bits = (1..=self.top()).map(|digit| u32::from(test(digit)) << (digit - 1));
        DigitSet::from_bits(bits.sum::<u32>().into())
    }

    /// The digits from `least` to `greatest`.
    pub(super) fn range(&self, least: u32, greatest: u32) -> DigitSet {
        DigitSet::up_to(greatest.min(self.top()) as usize) - DigitSet::up_to(least as usize - 1)
    }

    /// The pairs of digits that pass `test`.
    fn table(&self, test: impl Fn(u32, u32) -> bool) -> PairTable {
        let mut table = PairTable(Default::default());
        for (first, row) in (1..=self.top()).zip(&mut table.0) {
            *row = self.digits(|second| test(first, second)).bits() as u16;
        }
        table
    }

    /// The automaton whose states are what `read` leads to from `start`. `None` refuses a digit.
    pub(super) fn automaton<State: Copy + PartialEq>(
        &self,
        start: State,
        read: impl Fn(State, u32) -> Option<State>,
        accepts: impl Fn(State) -> bool,
    ) -> Automaton {
        let (mut states, mut moves) = (vec![start], Vec::new());
        while let Some(&state) = states.get(moves.len()) {
            let mut from_here: Vec<(DigitSet, usize)> = Vec::new();
            for digit in self.layout.digits().iter() {
                let Some(next) = read(state, digit.get().into()) else { continue };
                let number = states.iter().position(|&known| known == next).unwrap_or(states.len());
                if number == states.len() {
                    states.push(next);
                }
                match from_here.last_mut() {
                    Some((digits, last)) if *last == number => *digits = *digits | digit.into(),
                    _ => from_here.push((digit.into(), number)),
                }
            }
            moves.push(from_here);
        }
        Automaton { moves, accepts: states.into_iter().map(accepts).collect() }
    }

    pub(super) fn add(&mut self, relation: Relation) {
        self.lowered.push(Lowered { relation, constraint: self.constraint });
    }

    /// Leaves `cells` only the digits that pass `test`.
    pub(super) fn allow(&mut self, cells: &[Cell], test: impl Fn(u32) -> bool) {
        self.add(Relation::allowed(cells, self.digits(test)));
    }

    pub(super) fn distinct(&mut self, cells: &[Cell]) {
        self.add(Relation::Distinct(Cells::from_slice(cells)));
    }

    /// One of `cases` holds. Each gives the digits that it allows in each of `cells`, which may
    /// repeat.
    pub(super) fn cases<Case: IntoIterator<Item = DigitSet>>(
        &mut self,
        cells: &[Cell],
        cases: impl IntoIterator<Item = Case>,
    ) {
        let mut different = Cells::new();
        let mut place_of = |cell: &Cell| {
            different.iter().position(|known| known == cell).unwrap_or_else(|| {
                different.push(*cell);
                different.len() - 1
            })
        };
        let places: SmallVec<[usize; 16]> = cells.iter().map(&mut place_of).collect();
        let mut allowed = Vec::new();
        for case in cases {
            let start = allowed.len();
            allowed.resize(start + different.len(), u16::MAX);
            for (&place, digits) in places.iter().zip(case) {
                allowed[start + place] &= digits.bits() as u16;
            }
        }
        self.add(Relation::Cases(different, allowed));
    }

    /// Holds the two cells of each pair to `test`.
    pub(super) fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        test: impl Fn(u32, u32) -> bool,
    ) {
        let table = self.table(test);
        for [first, second] in pairs {
            self.add(Relation::pair(first, second, &table));
        }
    }

    /// Holds each cell of `line`, and the one `gap` steps after it, to `test`.
    pub(super) fn along(&mut self, line: &[Cell], gap: usize, test: impl Fn(u32, u32) -> bool) {
        self.pairs(line.windows(gap + 1).map(|part| [part[0], part[gap]]), test);
    }
}

impl Layout {
    /// The first rule that says more than that some cells of a full square differ, if there is one.
    /// Without one, [`Self::peers`] is all that there is to the rules.
    pub fn rule_beyond_peers(&self) -> Option<RuleKind> {
        if self.is_overlapping() {
            return self.retaining(|_| false).kinds().pop();
        }
        let relations = self.relations();
        let beyond = relations.iter().find(|it| !matches!(it.relation, Relation::Distinct(_)))?;
        Some(self.constraints()[beyond.constraint].kind())
    }

    /// What the constraints ask, in their order.
    pub(crate) fn relations(&self) -> Vec<Lowered> {
        let lowered = Vec::with_capacity(3 * self.constraints().len());
        let mut lowering = Lowering { layout: self, constraint: 0, lowered };
        for (number, constraint) in self.constraints().iter().enumerate() {
            lowering.constraint = number;
            (constraint.rule().lower)(constraint, &mut lowering);
        }
        lowering.lowered
    }
}
