//! From a conflict to a clause: resolve to the first unique implication point, then minimise.

use super::branch::Brancher;
use super::clauses::Clauses;
use super::trail::{Literal, Reason, Trail};

/// How far back to look for proof that a literal is redundant.
const MINIMISE_DEPTH: u32 = 30;
/// The work of each choice that an analysis looks at.
const WORK_PER_CHOICE: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Unseen,
    /// In the clause, or implied by what is.
    Covered,
    /// Known not to be implied.
    Needed,
}

/// What goes with a learnt clause.
pub(super) struct Analysis {
    /// The level at which the clause forces its first literal.
    pub(super) level: usize,
    /// How many levels it spans.
    pub(super) glue: u32,
}

#[derive(Debug)]
pub(super) struct Learner {
    clause: Vec<Literal>,
    statuses: Vec<Status>,
    marked: Vec<u32>,
    /// How many literals of the clause each level has.
    at_level: Vec<u32>,
}

impl Learner {
    pub(super) fn new(choices: usize) -> Self {
        let statuses = vec![Status::Unseen; choices];
        Self { clause: Vec::new(), statuses, marked: Vec::new(), at_level: Vec::new() }
    }

    /// The clause last learnt. Its first two literals are the ones to watch.
    pub(super) fn clause(&self) -> &[Literal] {
        &self.clause
    }

    pub(super) fn analyse(
        &mut self,
        conflict: Reason,
        trail: &mut Trail,
        clauses: &mut Clauses,
        brancher: &mut Brancher,
    ) -> Analysis {
        self.resolve(conflict, trail, clauses, brancher);
        for &choice in &self.marked {
            brancher.bump_choice(choice);
        }
        brancher.decay();
        self.minimise(trail, clauses);
        trail.work += WORK_PER_CHOICE * self.marked.len() as u64;
        for choice in self.marked.drain(..) {
            self.statuses[choice as usize] = Status::Unseen;
        }

        self.clause[1..].sort_by_key(|&literal| std::cmp::Reverse(level_of(literal, trail)));
        let glue = self.clause.chunk_by(|&a, &b| level_of(a, trail) == level_of(b, trail)).count();
        let level = self.clause.get(1).map_or(0, |&literal| level_of(literal, trail));
        Analysis { level, glue: glue as u32 }
    }

    fn mark(&mut self, choice: u32, status: Status) {
        self.statuses[choice as usize] = status;
        self.marked.push(choice);
    }

    fn resolve(
        &mut self,
        conflict: Reason,
        trail: &Trail,
        clauses: &mut Clauses,
        brancher: &mut Brancher,
    ) {
        self.clause.clear();
        self.clause.push(Literal(0));
        let (mut reason, mut unresolved) = (conflict, 0);
        let mut earlier = trail.literals.iter().rev();
        loop {
            match reason {
                Reason::Clause(clause) => clauses.mark_used(clause),
                Reason::Group(group) => brancher.bump_group(group),
                _ => {}
            }
            all_causes(reason, trail, clauses, |cause| {
                let level = level_of(cause, trail);
                if level > 0 && self.statuses[cause.choice() as usize] == Status::Unseen {
                    self.mark(cause.choice(), Status::Covered);
                    if level == trail.level() {
                        unresolved += 1;
                    } else {
                        self.clause.push(cause);
                    }
                }
                true
            });
            let marked =
                |literal: &&Literal| self.statuses[literal.choice() as usize] != Status::Unseen;
            let Some(&latest) = earlier.find(marked) else {
                unreachable!("a conflict has a cause at the present level");
            };
            unresolved -= 1;
            if unresolved == 0 {
                self.clause[0] = !latest;
                return;
            }
            reason = trail.reasons[latest.choice() as usize];
        }
    }

    /// Drops the literals that the others imply.
    fn minimise(&mut self, trail: &Trail, clauses: &Clauses) {
        self.at_level.clear();
        self.at_level.resize(trail.level() + 1, 0);
        for &literal in &self.clause {
            self.at_level[level_of(literal, trail)] += 1;
        }
        let mut kept = 1;
        for index in 1..self.clause.len() {
            let literal = self.clause[index];
            let alone = self.at_level[level_of(literal, trail)] == 1;
            if alone || !self.is_implied(literal.choice(), MINIMISE_DEPTH, trail, clauses) {
                self.clause[kept] = literal;
                kept += 1;
            }
        }
        self.clause.truncate(kept);
    }

    fn is_implied(&mut self, choice: u32, depth: u32, trail: &Trail, clauses: &Clauses) -> bool {
        let reason = trail.reasons[choice as usize];
        if reason == Reason::Decision || depth == 0 {
            return false;
        }
        all_causes(reason, trail, clauses, |literal| {
            let (cause, level) = (literal.choice(), level_of(literal, trail));
            match self.statuses[cause as usize] {
                _ if cause == choice || level == 0 => true,
                Status::Covered => true,
                Status::Needed => false,
                Status::Unseen => {
                    let implied = self.at_level[level] > 0
                        && self.is_implied(cause, depth - 1, trail, clauses);
                    self.mark(cause, if implied { Status::Covered } else { Status::Needed });
                    implied
                }
            }
        })
    }
}

fn level_of(literal: Literal, trail: &Trail) -> usize {
    trail.levels[literal.choice() as usize] as usize
}

/// Whether `test` passes each failed literal behind `reason`. It may also see the forced one.
#[inline]
fn all_causes(
    reason: Reason,
    trail: &Trail,
    clauses: &Clauses,
    mut test: impl FnMut(Literal) -> bool,
) -> bool {
    match reason {
        Reason::Decision | Reason::Fact => true,
        Reason::Rival(rival) => test(!Literal::taken(rival)),
        Reason::Group(group) => {
            trail.cover.groups.get(group).iter().all(|&member| test(Literal::taken(member)))
        }
        Reason::Clause(clause) => clauses.literals(clause).all(test),
    }
}
