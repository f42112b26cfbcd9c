//! The partial assignment, and what the groups make of it.

use crate::bits::ones;
use crate::search::general::cover::{Cover, Lists};

/// A group's members must fit in one mask.
pub(super) const GROUP_WIDTH: usize = u64::BITS as usize;
const PLACE_BITS: u32 = GROUP_WIDTH.ilog2();

/// That a choice is taken, or that it is ruled out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(pub(super) u32);

impl Literal {
    #[inline]
    pub(super) fn taken(choice: u32) -> Self {
        Self(choice << 1)
    }

    #[inline]
    pub(super) fn choice(self) -> u32 {
        self.0 >> 1
    }

    #[inline]
    pub(super) fn is_taken(self) -> bool {
        self.0 & 1 == 0
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

impl std::ops::Not for Literal {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a literal holds, or what a conflict breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    Decision,
    /// It holds in every solution.
    Fact,
    /// This choice was taken, and shares a group.
    Rival(u32),
    /// Nothing else is left in this group.
    Group(u32),
    Clause(u32),
}

#[derive(Debug)]
pub(super) struct Trail {
    pub(super) cover: Cover,
    /// For each choice, its groups and its place in each, packed.
    memberships: Lists,
    /// For each group, the members that are not ruled out.
    pub(super) live: Vec<u64>,
    /// Whether each literal is known to hold.
    holds: Vec<bool>,
    pub(super) reasons: Vec<Reason>,
    pub(super) levels: Vec<u32>,
    pub(super) literals: Vec<Literal>,
    /// Where each decision stands in `literals`.
    decisions: Vec<usize>,
    /// A queue of the groups that are down to one member or none. Each enters at most twice.
    nearly_empty: Vec<u32>,
    nearly_empty_end: usize,
    /// How many of `literals` the learnt clauses have seen.
    pub(super) watched: usize,
    /// How many of `literals` are unchanged since the last solution was read.
    reported: usize,
    /// Work done and not yet metered.
    pub(super) work: u64,
}

impl Trail {
    pub(super) fn new(cover: Cover) -> Self {
        let mask = |members: &[u32]| ((1u128 << members.len()) - 1) as u64;
        let live: Vec<u64> = cover.groups.iter().map(mask).collect();
        let mut nearly_empty: Vec<u32> =
            (0..live.len() as u32).filter(|&group| live[group as usize] <= 1).collect();
        let nearly_empty_end = nearly_empty.len();
        nearly_empty.resize(2 * live.len() + 1, 0);
        let membership = |group, place| group << PLACE_BITS | place;
        Self {
            memberships: cover.groups.transposed_with(cover.choices, membership),
            live,
            holds: vec![false; 2 * cover.choices],
            reasons: vec![Reason::Decision; cover.choices],
            levels: vec![0; cover.choices],
            literals: Vec::with_capacity(cover.choices),
            decisions: Vec::new(),
            nearly_empty,
            nearly_empty_end,
            watched: 0,
            reported: 0,
            work: cover.groups.total() as u64,
            cover,
        }
    }

    pub(super) fn level(&self) -> usize {
        self.decisions.len()
    }

    #[inline]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub(super) fn is_open(&self, choice: u32) -> bool {
        !self.holds(Literal::taken(choice)) && !self.holds(!Literal::taken(choice))
    }

    pub(super) fn live_members(&self, group: u32) -> impl Iterator<Item = u32> {
        let members = self.cover.groups.get(group);
        ones(self.live[group as usize]).map(|place| members[place])
    }

    /// The literals assigned after `level`.
    pub(super) fn above(&self, level: usize) -> &[Literal] {
        self.decisions.get(level).map_or(&[], |&start| &self.literals[start..])
    }

    pub(super) fn newly_taken(&mut self) -> impl Iterator<Item = u32> {
        let start = std::mem::replace(&mut self.reported, self.literals.len());
        self.literals[start..].iter().filter(|literal| literal.is_taken()).map(|l| l.choice())
    }

    /// The last decision that is not yet reversed, and its level. A choice is first tried taken.
    pub(super) fn last_open_branch(&self) -> Option<(usize, Literal)> {
        let index = self.decisions.iter().rposition(|&start| self.literals[start].is_taken())?;
        Some((index + 1, self.literals[self.decisions[index]]))
    }

    pub(super) fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.literals.len());
        self.assign(literal, Reason::Decision);
    }

    /// Makes the open `literal` hold.
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        if literal.is_taken() {
            self.take(literal.choice(), reason);
        } else {
            self.rule_out(literal.choice(), reason);
        }
        if reason == Reason::Fact {
            self.levels[literal.choice() as usize] = 0;
        }
    }

    #[inline]
    fn record(&mut self, literal: Literal, reason: Reason) {
        self.holds[literal.index()] = true;
        self.reasons[literal.choice() as usize] = reason;
        self.levels[literal.choice() as usize] = self.decisions.len() as u32;
        self.literals.push(literal);
    }

    /// Rivals go at once, so no group ever has two members taken.
    fn take(&mut self, choice: u32, reason: Reason) {
        self.record(Literal::taken(choice), reason);
        for index in 0..self.memberships.get(choice).len() {
            let (group, own) = unpack(self.memberships.get(choice)[index]);
            for place in ones(self.live[group] & !own) {
                let rival = self.cover.groups.get(group as u32)[place];
                self.rule_out(rival, Reason::Rival(choice));
            }
        }
    }

    #[inline(always)]
    fn rule_out(&mut self, choice: u32, reason: Reason) {
        let memberships = self.memberships.get(choice);
        self.work += memberships.len() as u64;
        // A Sudoku's choice has four groups, and all can be read before any is written.
        if let Ok(four) = <[u32; 4]>::try_from(memberships) {
            self.leave(four);
        } else {
            for index in 0..memberships.len() {
                self.leave([self.memberships.get(choice)[index]]);
            }
        }
        self.record(!Literal::taken(choice), reason);
    }

    /// Takes a choice out of some of its groups.
    #[inline(always)]
    fn leave<const COUNT: usize>(&mut self, memberships: [u32; COUNT]) {
        let groups = memberships.map(unpack).map(|(group, own)| (group, self.live[group] & !own));
        let mut end = self.nearly_empty_end;
        for (group, left) in groups {
            self.live[group] = left;
            // Written always and kept only sometimes, since a branch here is unpredictable.
            self.nearly_empty[end] = group as u32;
            end += usize::from(left & left.wrapping_sub(1) == 0);
        }
        self.nearly_empty_end = end;
    }

    /// Takes the last member of each required group, and returns a group left with none.
    pub(super) fn take_singles(&mut self) -> Option<Reason> {
        let mut next = 0;
        while next < self.nearly_empty_end {
            let group = self.nearly_empty[next];
            next += 1;
            if !self.cover.required[group as usize] {
                continue;
            }
            let Some(last) = self.live_members(group).next() else {
                return Some(Reason::Group(group));
            };
            if !self.holds(Literal::taken(last)) {
                self.take(last, Reason::Group(group));
            }
        }
        self.nearly_empty_end = 0;
        None
    }

    pub(super) fn backtrack(&mut self, level: usize) {
        let Some(&start) = self.decisions.get(level) else { return };
        for literal in self.literals.drain(start..) {
            self.holds[literal.index()] = false;
            let memberships = self.memberships.get(literal.choice());
            if let Ok(four) = <[u32; 4]>::try_from(memberships) {
                let groups = four.map(unpack).map(|(group, own)| (group, self.live[group] | own));
                groups.into_iter().for_each(|(group, live)| self.live[group] = live);
            } else {
                for (group, own) in memberships.iter().copied().map(unpack) {
                    self.live[group] |= own;
                }
            }
        }
        self.decisions.truncate(level);
        self.nearly_empty_end = 0;
        self.watched = self.watched.min(start);
        self.reported = self.reported.min(start);
    }
}

/// A membership's group, and its bit in that group's mask.
#[inline]
fn unpack(membership: u32) -> (usize, u64) {
    ((membership >> PLACE_BITS) as usize, 1 << (membership % GROUP_WIDTH as u32))
}
