//! Drawing every consequence of the latest changes, the cheapest first.

use smallvec::SmallVec;

use super::digits::Digits;
use super::network::Network;
use super::nogoods::Nogoods;
use super::rows;
use super::trail::{Change, Claim, Conflict, Reason, Trail};
use crate::bits::ones;

#[derive(Debug, Default)]
pub(super) struct Propagator {
    /// The houses and narrowers whose cells have changed since they last looked.
    awake: Vec<u64>,
    /// A copy of the candidates of one narrower's cells.
    own: Vec<Digits>,
    /// The changes and tasks dealt with so far.
    pub steps: u64,
}

impl Propagator {
    /// Makes every house and narrower of `network` look again.
    pub(super) fn wake_all(&mut self, network: &Network) {
        self.awake = vec![0; rows::words_for(network.task_count())];
        (0..network.task_count()).for_each(|task| rows::insert(&mut self.awake, task));
    }

    pub(super) fn run(
        &mut self,
        network: &Network,
        nogoods: &mut Nogoods,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let outcome = self.until_nothing_changes(network, nogoods, trail);
        if outcome.is_err() {
            self.awake.fill(0);
        }
        outcome
    }

    fn until_nothing_changes(
        &mut self,
        network: &Network,
        nogoods: &mut Nogoods,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let (mut next_task, mut settled) = (0, 0..0);
        loop {
            while let Some(&change) = trail.changes.get(trail.propagated) {
                trail.propagated += 1;
                self.steps += 1;
                self.follow(change, network, nogoods, trail)?;
                if trail.propagated == settled.end {
                    rows::remove(&mut self.awake, next_task - 1);
                }
            }
            // Tasks take turns, so that each sees as many changes as it can at once.
            let task = rows::first_from(&self.awake, next_task);
            let Some(task) = task.or_else(|| rows::first_from(&self.awake, 0)) else {
                return Ok(());
            };
            rows::remove(&mut self.awake, task);
            next_task = task + 1;
            self.steps += 1;
            settled = match task.checked_sub(network.houses.len()) {
                None => place_hidden_singles(task, network, trail).map(|()| 0..0)?,
                Some(narrower) => self.narrow(narrower, network, trail)?,
            };
        }
    }

    #[inline]
    fn follow(
        &mut self,
        change: Change,
        network: &Network,
        nogoods: &mut Nogoods,
        trail: &mut Trail,
    ) -> Result<(), Conflict> {
        let cell = change.claim.cell();
        let digits = trail.candidates[cell];
        if digits != change.before & change.claim.digits {
            // A later change of this cell will do all of this.
            return Ok(());
        }
        if !digits.has_several() {
            remove_from(network.houses.peers.row(cell), digits, Reason::Peer(cell as u16), trail)?;
        }
        for link in &network.links[cell] {
            let partners = network.partners[usize::from(link.partners)].of(digits);
            let reason = Reason::Link { other: cell as u16, partners: link.partners ^ 1 };
            trail.enforce(Claim { cell: link.other, digits: partners }, reason)?;
        }
        rows::add_all(&mut self.awake, network.wakes.row(cell));
        nogoods.propagate(cell, trail)
    }

    /// Returns the changes that the narrower need not be woken by.
    fn narrow(
        &mut self,
        number: usize,
        network: &Network,
        trail: &mut Trail,
    ) -> Result<std::ops::Range<usize>, Conflict> {
        let (narrower, number) = (&network.narrowers[number], number as u32);
        self.own.clear();
        self.own.extend(narrower.cells.iter().map(|&cell| trail.candidates[usize::from(cell)]));
        let narrowed = narrower.narrow(&mut self.own).ok_or(Conflict::Narrower(number))?;
        let first_change = trail.changes.len();
        for (&cell, &kept) in narrower.cells.iter().zip(&self.own) {
            let removed = trail.candidates[usize::from(cell)] - kept;
            trail.enforce(Claim { cell, digits: !removed }, Reason::Narrower(number))?;
        }
        let own_changes = first_change..trail.changes.len();
        for digit in narrowed.required.each() {
            let mut seeing =
                SmallVec::<[u64; 8]>::from_elem(u64::MAX, network.houses.peers.row(0).len());
            for (&cell, _) in narrower.cells.iter().zip(&self.own).filter(|it| it.1.meets(digit)) {
                let peers = network.houses.peers.row(cell.into());
                seeing.iter_mut().zip(peers).for_each(|(word, peers)| *word &= peers);
            }
            if self.own.iter().any(|cell| cell.meets(digit)) {
                remove_from(&seeing, digit, Reason::Required(number), trail)?;
            }
        }
        Ok(if narrowed.is_settled && !own_changes.is_empty() { own_changes } else { 0..0 })
    }
}

/// Removes `digit` from each cell of a set.
#[inline]
fn remove_from(
    cells: &[u64],
    digit: Digits,
    reason: Reason,
    trail: &mut Trail,
) -> Result<(), Conflict> {
    for (at, &word) in cells.iter().enumerate() {
        // Which cells have the digit is unpredictable, so they are found first, without a branch.
        let mut holders = 0_u64;
        for bit in ones(word) {
            holders |= u64::from(trail.candidates[64 * at + bit].meets(digit)) << bit;
        }
        for bit in ones(holders) {
            trail.enforce(Claim::new(64 * at + bit, !digit), reason)?;
        }
    }
    Ok(())
}

fn place_hidden_singles(
    house: usize,
    network: &Network,
    trail: &mut Trail,
) -> Result<(), Conflict> {
    let (cells, reason) = (network.houses.cells_of(house), Reason::Hidden(house as u16));
    let (mut once, mut twice, mut placed) = (Digits::NONE, Digits::NONE, Digits::NONE);
    for &cell in cells {
        let digits = trail.candidates[usize::from(cell)];
        twice |= once & digits;
        once |= digits;
        placed |= digits.when(!digits.has_several());
    }
    let absent = Digits::up_to(network.houses.top as i32) - once;
    if !absent.is_empty() {
        return Err(Conflict::Cell(Claim { cell: cells[0], digits: absent.first() }, reason));
    }
    let hidden = once - twice - placed;
    if !hidden.is_empty() {
        for &cell in cells {
            for digits in (trail.candidates[usize::from(cell)] & hidden).each() {
                trail.enforce(Claim { cell, digits }, reason)?;
            }
        }
    }
    Ok(())
}
