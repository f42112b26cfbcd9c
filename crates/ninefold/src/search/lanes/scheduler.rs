//! Which lane works on what: their stacks, their puzzles, and the sharing of one puzzle by many.

use super::Feed;
use super::branch::LINE_OF_TRIAD;
use super::node::{MAX_LANES, Node, NodeStore};
use super::spread::Saved;
use super::tally::{Goal, Tally};
use super::vector::Vector;
use crate::bits::ones;

/// The members of a set of lanes.
#[inline(always)]
pub(super) fn lanes_in(lanes: u32) -> impl Iterator<Item = usize> {
    // The remainder changes nothing, but spares a bounds check wherever the lane is an index.
    ones(lanes).map(|lane| lane % MAX_LANES)
}

struct Lane {
    /// Where its node lies in the store.
    slot: usize,
    /// The search that it works on.
    job: usize,
    /// The lanes whose stretches of the same search come just before and just after this one's.
    earlier: Option<u8>,
    later: Option<u8>,
    /// All that lies between the work that the earlier lane has left and this lane's own.
    tally: Tally,
    /// Holds the untried sides of guesses in `bottom..top`, the latest on top. A guess takes one
    /// of a digit's six placements in a chute, so there are at most 5 x 9 x 6 = 270.
    stack: Vec<Node>,
    bottom: usize,
    top: usize,
}

/// One search, which several lanes may share.
#[derive(Clone, Copy)]
struct Job {
    ticket: usize,
    /// Solutions found by all of its lanes.
    found: u64,
    /// All that lies after its last lane's work, once it is shared.
    tail: Option<Tally>,
}

pub(super) struct Scheduler {
    pub store: NodeStore,
    lanes: [Lane; MAX_LANES],
    jobs: [Job; MAX_LANES],
    goal: Goal,
    /// Every lane of the vector in use. This and the sets below have a bit for each lane or job.
    all: u32,
    /// Lanes that hold a node.
    pub busy: u32,
    /// Lanes with something on their stack.
    with_untried: u32,
    free_jobs: u32,
}

impl Scheduler {
    pub(super) fn new() -> Self {
        Self {
            store: NodeStore::EMPTY,
            lanes: std::array::from_fn(|_| Lane {
                slot: 0,
                job: 0,
                earlier: None,
                later: None,
                tally: Tally::EMPTY,
                stack: Vec::new(),
                bottom: 0,
                top: 0,
            }),
            jobs: [Job { ticket: 0, found: 0, tail: None }; MAX_LANES],
            goal: Goal::new(1, 0),
            all: 0,
            busy: 0,
            with_untried: 0,
            free_jobs: 0,
        }
    }

    #[inline(always)]
    pub(super) fn begin(&mut self, lanes: usize, goal: Goal) {
        self.all = u32::MAX >> (MAX_LANES - lanes);
        (self.goal, self.busy, self.with_untried, self.free_jobs) = (goal, 0, 0, self.all);
    }

    /// Goes on with a search that was begun elsewhere. The next of its `untried` nodes is the last.
    #[inline(always)]
    pub(super) fn take_up(&mut self, width: usize, tally: &Tally, untried: &[Saved]) {
        let Some((next, later)) = untried.split_last() else { return };
        self.free_jobs &= !1;
        self.jobs[0] = Job { ticket: 0, found: tally.count, tail: None };
        self.start(0, width, 0, &next.node());
        let lane = &mut self.lanes[0];
        lane.stack.clear();
        lane.stack.extend(later.iter().map(Saved::node));
        (lane.tally, lane.top) = (*tally, later.len());
        self.with_untried = u32::from(!later.is_empty());
        for idle_lane in (1..width).take(later.len()) {
            self.share(0, idle_lane, width);
        }
    }

    /// Whether a lane still has its node: another lane's result may have made it needless.
    #[inline(always)]
    pub(super) fn is_busy(&self, number: usize) -> bool {
        self.busy >> number & 1 == 1
    }

    /// Goes on with `digit` inside `triad`, and saves the node that has it outside.
    #[inline(always)]
    pub(super) fn guess(&mut self, number: usize, triad: u16, digit: u16, feed: &mut dyn Feed) {
        let lane = &mut self.lanes[number];
        if lane.top == lane.stack.len() {
            lane.stack.push(Node::OPEN);
        }
        let (inside, outside) = LINE_OF_TRIAD[usize::from(triad)].split_at(3);
        let saved = &mut lane.stack[lane.top];
        self.store.read(lane.slot, saved);
        for &cell in inside {
            saved.0[usize::from(cell)] = *self.store.cell(lane.slot, cell.into()) & !digit;
        }
        for &cell in outside {
            *self.store.cell(lane.slot, cell.into()) &= !digit;
        }
        lane.top += 1;
        self.with_untried |= 1 << number;
        lane.tally.add_guesses(1, self.goal);
        if lane.tally.gave_up {
            self.retire(number, feed);
        }
    }

    #[inline(always)]
    pub(super) fn record_solution<V: Vector>(
        &mut self,
        token: V::Token,
        number: usize,
        feed: &mut dyn Feed,
    ) {
        let lane = &mut self.lanes[number];
        let job = &mut self.jobs[lane.job];
        let mut listed = [0; 81];
        let kept = lane.tally.add_solution(self.goal);
        if let Some(values) = kept.or(self.goal.is_listing.then_some(&mut listed)) {
            let mut node = Node::OPEN;
            self.store.read(lane.slot, &mut node);
            node.write_values::<V>(token, values);
            feed.list(job.ticket, values);
        }
        job.found += 1;
        if lane.tally.is_closed(self.goal) {
            self.retire(number, feed);
        } else if job.found >= self.goal.limit {
            self.settle_count(number, feed);
        }
    }

    /// Ends a shared search whose lanes have reached the limit between them, unless it is still
    /// open which solutions come first.
    fn settle_count(&mut self, mut number: usize, feed: &mut dyn Feed) {
        while let Some(earlier) = self.lanes[number].earlier {
            number = earlier.into();
        }
        let leading = &mut self.lanes[number].tally;
        if leading.count >= self.goal.keep as u64 {
            leading.count = self.goal.limit;
            self.retire(number, feed);
        }
    }

    /// Takes up the latest untried node, if there is one.
    #[inline(always)]
    pub(super) fn backtrack(&mut self, number: usize, feed: &mut dyn Feed) {
        let lane = &mut self.lanes[number];
        if lane.top == lane.bottom {
            return self.retire(number, feed);
        }
        lane.top -= 1;
        self.with_untried ^= u32::from(lane.top == lane.bottom) << number;
        self.store.write(lane.slot, &lane.stack[lane.top]);
    }

    /// Gives idle lanes new puzzles, or when there are none, part of the others' work.
    #[inline(always)]
    pub(super) fn assign_idle_lanes<V: Vector>(&mut self, token: V::Token, feed: &mut dyn Feed) {
        for number in lanes_in(self.all & !self.busy) {
            let Some((ticket, start)) = feed.next() else { break };
            let node = Node::new::<V>(token, start);
            let job = self.free_jobs.trailing_zeros() as usize % MAX_LANES;
            self.free_jobs &= self.free_jobs - 1;
            let new_job = &mut self.jobs[job];
            (new_job.ticket, new_job.found, new_job.tail) = (ticket, 0, None);
            self.start(number, V::LANES, job, &node);
        }
        if self.goal.is_listing {
            return;
        }
        for (idle_lane, busy_lane) in
            lanes_in(self.all & !self.busy).zip(lanes_in(self.with_untried))
        {
            self.share(busy_lane, idle_lane, V::LANES);
        }
    }

    #[inline(always)]
    fn start(&mut self, number: usize, width: usize, job: usize, node: &Node) {
        let lane = &mut self.lanes[number];
        (lane.slot, lane.job) = (NodeStore::slot(number, width), job);
        (lane.earlier, lane.later, lane.bottom, lane.top) = (None, None, 0, 0);
        lane.tally.clear();
        self.store.write(lane.slot, node);
        self.busy |= 1 << number;
    }

    /// Hands over the oldest node on a stack: the largest piece, and the last in order.
    #[inline(always)]
    fn share(&mut self, busy_lane: usize, idle_lane: usize, width: usize) {
        let lane = &mut self.lanes[busy_lane];
        let (job, node) = (lane.job, lane.stack[lane.bottom]);
        let later = lane.later.replace(idle_lane as u8);
        lane.bottom += 1;
        if lane.bottom == lane.top {
            (lane.bottom, lane.top) = (0, 0);
            self.with_untried &= !(1 << busy_lane);
        }
        self.jobs[job].tail.get_or_insert(Tally::EMPTY);
        self.start(idle_lane, width, job, &node);
        (self.lanes[idle_lane].earlier, self.lanes[idle_lane].later) =
            (Some(busy_lane as u8), later);
        if let Some(later) = later {
            self.lanes[usize::from(later)].earlier = Some(idle_lane as u8);
        }
    }

    /// Frees a lane that has run out of work or closed its tally, and answers if it was the last.
    #[inline(always)]
    fn retire(&mut self, number: usize, feed: &mut dyn Feed) {
        let job = self.lanes[number].job % MAX_LANES;
        self.release(number);
        let last =
            if self.jobs[job].tail.is_none() { Some(number) } else { self.pass_tally_on(number) };
        if let Some(last) = last {
            self.free_jobs |= 1 << job;
            feed.answer(self.jobs[job].ticket, &self.lanes[last].tally);
        }
    }

    /// Joins a retired lane's tally to what follows it. Returns the lane that holds the whole
    /// answer, once there is one.
    fn pass_tally_on(&mut self, number: usize) -> Option<usize> {
        let Lane { job, earlier, mut later, mut tally, .. } = self.lanes[number];
        while let Some(next) = later.map(usize::from) {
            tally.append(&self.lanes[next].tally, self.goal);
            if !tally.is_closed(self.goal) {
                (self.lanes[next].tally, self.lanes[next].earlier) = (tally, earlier);
                break;
            }
            self.release(next);
            later = self.lanes[next].later;
        }
        if later.is_none()
            && let Some(tail) = &mut self.jobs[job].tail
        {
            tally.append(tail, self.goal);
            *tail = tally;
            self.lanes[number].tally = tally;
        }
        if let Some(earlier) = earlier {
            self.lanes[usize::from(earlier)].later = later;
        }
        if earlier.is_none() && later.is_none() { Some(number) } else { None }
    }

    #[inline(always)]
    fn release(&mut self, number: usize) {
        self.busy &= !(1 << number);
        self.with_untried &= !(1 << number);
    }
}
