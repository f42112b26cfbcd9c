//! From a dead end to a nogood that keeps the search from meeting it again.
//!
//! This is conflict-driven learning to the first unique implication point, with claims about sets
//! of digits in place of true and false. See Veksler and Strichman, "Learning general constraints in
//! CSP" (2016), for the idea.

use super::activity::Activity;
use super::digits::Digits;
use super::network::Network;
use super::nogoods::Nogoods;
use super::trail::{Claim, Conflict, Reason, Trail};

#[derive(Debug, Default)]
pub(super) struct Analysis {
    /// For each cell, removed candidates that the dead end depends on.
    blamed: Vec<Digits>,
    /// The candidates as they were before the change that is being explained.
    then: Vec<Digits>,
    /// The candidates before any guess.
    root: Vec<Digits>,
    /// The cells that were blamed anew by the latest explanation.
    fresh: Vec<Claim>,
    tight: Vec<Digits>,
    loose: Vec<Digits>,
    /// The nogood, with the claim that failed last in front.
    pub claims: Vec<Claim>,
    /// The level at which each of `claims` failed.
    levels: Vec<usize>,
    pub conflicts: u64,
}

impl Analysis {
    /// Finds the nogood, and leaves it in `claims`. It may undo guesses that played no part, but not
    /// the first `floor`. Returns false if those alone are to blame.
    pub(super) fn run(
        &mut self,
        conflict: Conflict,
        floor: usize,
        (network, nogoods, trail): (&Network, &mut Nogoods, &mut Trail),
        activity: &mut Activity,
    ) -> bool {
        self.conflicts += 1;
        self.blamed.clear();
        self.blamed.resize(trail.candidates.len(), Digits::NONE);
        self.then.clone_from(&trail.candidates);
        self.root.clear();
        self.root.extend_from_slice(trail.at_level(0));
        self.fresh.clear();
        match conflict {
            Conflict::Cell(claim, reason) => {
                self.blame(claim);
                let denied = self.root[claim.cell()] - claim.digits;
                self.explain(claim, denied, reason, network, nogoods);
            }
            Conflict::Narrower(number) => self.explain_narrower(number, network, |_, _| None),
        }
        let level =
            self.fresh.iter().map(|&claim| trail.level_of_failure(claim)).max().unwrap_or(0);
        if level <= floor {
            return false;
        }
        if level < trail.level() {
            trail.back_to(level);
            self.then.clone_from(&trail.candidates);
        }
        let before_level = trail.at_level(level - 1);
        let mut changes = trail.changes.iter().rev();
        // How many cells are blamed for changes of this level.
        let mut recent = 0;
        loop {
            for Claim { cell, digits } in self.fresh.drain(..) {
                let cell = usize::from(cell);
                let was_recent = self.blamed[cell].meets(before_level[cell]);
                recent += usize::from(!was_recent & digits.meets(before_level[cell]));
                self.blamed[cell] |= digits;
                activity.blame(cell);
            }
            if recent == 1 {
                break;
            }
            let change = changes.next().expect("a guess is the only cause of its level");
            let cell = change.claim.cell();
            self.then[cell] = change.before;
            let denied = self.blamed[cell] - change.claim.digits;
            if denied.meets(change.before) {
                self.blamed[cell] -= denied;
                recent -= usize::from(!self.blamed[cell].meets(before_level[cell]));
                self.explain(change.claim, denied, change.reason, network, nogoods);
            }
        }
        if level > floor + 1 {
            self.simplify(trail, floor, network, nogoods);
        }
        self.list_claims(trail);
        true
    }

    /// How many levels the claims failed at, or a little fewer.
    pub(super) fn span(&self) -> u32 {
        self.levels.iter().fold(0_u64, |seen, level| seen | 1 << (level % 64)).count_ones()
    }

    /// Drops each earlier removal that follows from the rest, unless a narrower would have to say so.
    fn simplify(&mut self, trail: &Trail, floor: usize, network: &Network, nogoods: &mut Nogoods) {
        let earlier = &trail.changes[trail.start_of(floor + 1)..trail.start_of(trail.level())];
        for change in earlier.iter().rev() {
            let cell = change.claim.cell();
            let denied = (self.blamed[cell] & change.before) - change.claim.digits;
            let is_costly = matches!(change.reason, Reason::Narrower(_) | Reason::Required(_));
            if denied.is_empty() || matches!(change.reason, Reason::Guess) || is_costly {
                continue;
            }
            self.explain(change.claim, denied, change.reason, network, nogoods);
            if self.fresh.is_empty() {
                self.blamed[cell] -= denied;
            }
            self.fresh.clear();
        }
    }

    fn list_claims(&mut self, trail: &Trail) {
        self.claims.clear();
        self.levels.clear();
        for (cell, &digits) in self.blamed.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            self.claims.push(Claim::new(cell, digits));
            self.levels.push(trail.level_of_failure(Claim::new(cell, digits)));
        }
        for front in 0..self.claims.len().min(2) {
            let latest =
                (front..self.levels.len()).max_by_key(|&at| self.levels[at]).unwrap_or(front);
            self.claims.swap(front, latest);
            self.levels.swap(front, latest);
        }
    }

    /// Notes that the dead end depends on `claim` being false.
    fn blame(&mut self, Claim { cell, digits }: Claim) {
        let digits = (digits & self.root[usize::from(cell)]) - self.blamed[usize::from(cell)];
        if !digits.is_empty() {
            self.fresh.push(Claim { cell, digits });
        }
    }

    /// Blames what made `reason` enforce `claim`, as far as it took `denied` from the cell.
    fn explain(
        &mut self,
        claim: Claim,
        denied: Digits,
        reason: Reason,
        network: &Network,
        nogoods: &mut Nogoods,
    ) {
        match reason {
            Reason::Guess => unreachable!("analysis ends before it reaches a guess"),
            Reason::Peer(peer) => self.blame(Claim { cell: peer, digits: claim.digits }),
            Reason::Hidden(house) => {
                for &cell in
                    network.houses.cells_of(house.into()).iter().filter(|&&it| it != claim.cell)
                {
                    self.blame(Claim { cell, digits: claim.digits });
                }
            }
            Reason::Link { other, partners } => {
                let digits = network.partners[usize::from(partners)].of(denied);
                self.blame(Claim { cell: other, digits });
            }
            Reason::Nogood(nogood) => {
                nogoods.mark_used(nogood, self.conflicts);
                for &other in nogoods.claims(nogood).iter().filter(|it| it.cell != claim.cell) {
                    self.blame(other);
                }
            }
            Reason::Narrower(number) => self.explain_narrower(number, network, |cell, _| {
                if cell == claim.cell { Some(denied) } else { None }
            }),
            Reason::Required(number) => self.explain_narrower(number, network, |cell, digits| {
                let sees_it = network.houses.peers.contains(claim.cell(), cell.into());
                if sees_it { Some(digits - denied) } else { None }
            }),
        }
    }

    /// Blames what keeps a narrower from holding, once `suppose` has changed some of its cells.
    fn explain_narrower(
        &mut self,
        number: u32,
        network: &Network,
        suppose: impl Fn(u16, Digits) -> Option<Digits>,
    ) {
        let narrower = &network.narrowers[number as usize];
        self.tight.clear();
        self.loose.clear();
        for &cell in &narrower.cells {
            let index = usize::from(cell);
            let tight = self.then[index];
            // What is blamed already costs nothing more, if it was gone by then.
            let loose = (self.root[index] - self.blamed[index]) | tight;
            self.tight.push(suppose(cell, tight).unwrap_or(tight));
            self.loose.push(suppose(cell, loose).unwrap_or(loose));
        }
        narrower.explain(&self.tight, &mut self.loose);
        for (place, &cell) in narrower.cells.iter().enumerate() {
            let root = self.root[usize::from(cell)];
            let digits = suppose(cell, root).unwrap_or(root) - self.loose[place];
            self.blame(Claim { cell, digits });
        }
    }
}
