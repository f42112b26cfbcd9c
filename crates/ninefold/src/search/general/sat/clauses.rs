//! The learnt clauses: watching two literals of each, and forgetting the least useful.

use super::trail::{Literal, Reason, Trail};

/// Words before a clause's literals: its length, its glue, and whether it was used lately.
const HEADER: usize = 3;
const USED: usize = 2;

/// How many clauses are kept at first, and how many more after each forgetting.
const FIRST_CAPACITY: usize = 1000;
const CAPACITY_STEP: usize = 50;

/// Clauses over this few decision levels are kept for good.
const LASTING_GLUE: u32 = 2;
/// The work of reading a clause, beyond that of its watch.
const READING_WORK: u64 = 4;
/// Stands for the glue of a copy that is kept only as a reason.
const UNWATCHED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Watch {
    /// A literal of the clause. While it holds, the clause need not be read.
    blocker: Literal,
    clause: u32,
}

/// A clause is named by its offset in one array, so that a visit costs one cache miss.
#[derive(Debug)]
pub(super) struct Clauses {
    words: Vec<u32>,
    /// For each literal, the clauses to visit when it fails. Empty until there is a clause.
    watches: Vec<Vec<Watch>>,
    choices: usize,
    count: usize,
    capacity: usize,
}

impl Clauses {
    pub(super) fn new(choices: usize) -> Self {
        Self { words: Vec::new(), watches: Vec::new(), choices, count: 0, capacity: FIRST_CAPACITY }
    }

    pub(super) fn literals(&self, clause: u32) -> impl Iterator<Item = Literal> {
        let start = clause as usize + HEADER;
        self.words[start..][..self.words[clause as usize] as usize].iter().map(|&l| Literal(l))
    }

    pub(super) fn mark_used(&mut self, clause: u32) {
        self.words[clause as usize + USED] = 1;
    }

    /// Watches the first two of `literals`.
    pub(super) fn add(&mut self, literals: &[Literal], glue: u32) -> u32 {
        let clause = self.words.len() as u32;
        self.words.extend([literals.len() as u32, glue, 0]);
        self.words.extend(literals.iter().map(|literal| literal.0));
        self.watches.resize_with(2 * self.choices, Vec::new);
        self.watch(clause);
        clause
    }

    fn watch(&mut self, clause: u32) {
        let [first, second] = [0, 1].map(|i| Literal(self.words[clause as usize + HEADER + i]));
        self.watches[first.index()].push(Watch { blocker: second, clause });
        self.watches[second.index()].push(Watch { blocker: first, clause });
        self.count += 1;
    }

    /// Reads on along the trail. Stops early, with true, once a clause has forced something,
    /// because the groups propagate more cheaply.
    pub(super) fn propagate(&mut self, trail: &mut Trail) -> Result<bool, Reason> {
        let end = trail.literals.len();
        if self.count == 0 {
            trail.watched = end;
        }
        while trail.watched < end {
            let failed = !trail.literals[trail.watched];
            trail.watched += 1;
            if !self.watches[failed.index()].is_empty() {
                self.visit(failed, trail)?;
                if trail.literals.len() > end {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    fn visit(&mut self, failed: Literal, trail: &mut Trail) -> Result<(), Reason> {
        let mut watches = std::mem::take(&mut self.watches[failed.index()]);
        let (mut next, mut kept, mut outcome) = (0, 0, Ok(()));
        trail.work += watches.len() as u64;
        while let Some(&Watch { blocker, clause }) = watches.get(next) {
            next += 1;
            watches[kept] = Watch { blocker, clause };
            kept += 1;
            if trail.holds(blocker) {
                continue;
            }
            trail.work += READING_WORK;
            let length = self.words[clause as usize] as usize;
            let (watched, rest) = self.words[clause as usize + HEADER..][..length].split_at_mut(2);
            let other = Literal(watched[0] ^ watched[1] ^ failed.0);
            watches[kept - 1].blocker = other;
            if trail.holds(other) {
                continue;
            }
            match rest.iter_mut().find(|literal| !trail.holds(!Literal(**literal))) {
                Some(spare) if trail.holds(Literal(*spare)) => {
                    watches[kept - 1].blocker = Literal(*spare);
                }
                Some(spare) => {
                    self.watches[*spare as usize].push(Watch { blocker: other, clause });
                    (watched[0], watched[1], *spare) = (other.0, *spare, failed.0);
                    kept -= 1;
                }
                None if trail.holds(!other) => {
                    outcome = Err(Reason::Clause(clause));
                    break;
                }
                None => trail.assign(other, Reason::Clause(clause)),
            }
        }
        watches.drain(kept..next);
        self.watches[failed.index()] = watches;
        outcome
    }

    pub(super) fn forget_all(&mut self, trail: &mut Trail) {
        if self.count > 0 {
            self.keep_only(&[], trail);
        }
    }

    /// Drops the worse half of the clauses once there are too many.
    pub(super) fn forget_if_crowded(&mut self, trail: &mut Trail) {
        if self.count < self.capacity {
            return;
        }
        let mut ranked = Vec::with_capacity(self.count);
        let mut start = 0;
        while let Some(&[length, glue, used]) = self.words.get(start..start + HEADER) {
            if glue != UNWATCHED {
                ranked.push((glue > LASTING_GLUE && used == 0, glue, length, start));
            }
            start += HEADER + length as usize;
        }
        ranked.sort_unstable();
        let lasting = ranked.iter().filter(|&&(_, glue, ..)| glue <= LASTING_GLUE).count();
        ranked.truncate(lasting + (self.count - lasting) / 2);
        self.capacity = self.capacity.max(2 * lasting) + CAPACITY_STEP;
        let kept: Vec<_> = ranked.into_iter().map(|(_, glue, _, start)| (start, glue)).collect();
        self.keep_only(&kept, trail);
    }

    /// `kept` gives the start and the glue of each clause.
    fn keep_only(&mut self, kept: &[(usize, u32)], trail: &mut Trail) {
        let old = std::mem::take(&mut self.words);
        trail.work += old.len() as u64;
        self.watches.iter_mut().for_each(Vec::clear);
        self.count = 0;
        for &(start, glue) in kept {
            let clause = self.copy(&old, start, glue);
            self.watch(clause);
        }
        // A reason must outlive its clause, but need not be watched.
        for literal in &trail.literals {
            let choice = literal.choice() as usize;
            if let Reason::Clause(start) = trail.reasons[choice] {
                trail.reasons[choice] = match trail.levels[choice] {
                    0 => Reason::Fact,
                    _ => Reason::Clause(self.copy(&old, start as usize, UNWATCHED)),
                };
            }
        }
    }

    fn copy(&mut self, old: &[u32], start: usize, glue: u32) -> u32 {
        let clause = self.words.len() as u32;
        self.words.extend([old[start], glue, 0]);
        self.words.extend(&old[start + HEADER..][..old[start] as usize]);
        clause
    }
}
