//! Trying out an assumption: following what houses and clues force, and remembering why.

use std::collections::VecDeque;

use super::proof::{Line, LostOption, Proof, Reason};
use crate::logic::clues::digits::{HIGHEST, Masks};
use crate::logic::clues::network::Network;
use crate::logic::clues::notes::lose;
use crate::logic::clues::supposition::Need;
use crate::logic::clues::{Cells, Losses, Notes, View};
use crate::logic::{CandidateId, CellId, DigitMask};

/// The place of a candidate in a table of them all.
#[inline]
pub(super) fn slot(candidate: CandidateId) -> usize {
    candidate.index(HIGHEST as usize)
}

enum Event {
    /// Without a need, it is assumed.
    Placed(CandidateId, Option<Need>),
    /// This rule of the network narrowed some cells.
    Narrowed(usize),
    Refuted(Box<Proof>),
}

/// Where the lists stood before an assumption.
struct Frame {
    events: usize,
    trail: usize,
    open: Cells,
}

/// Things to look at again, each waiting at most once.
struct Agenda {
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
}

impl Agenda {
    fn new(count: usize) -> Self {
        Self { waiting: VecDeque::new(), is_waiting: vec![false; count] }
    }

    #[inline]
    fn push(&mut self, item: usize) {
        if !std::mem::replace(&mut self.is_waiting[item], true) {
            self.waiting.push_back(item);
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<usize> {
        self.waiting.pop_front().inspect(|&item| self.is_waiting[item] = false)
    }
}

/// A position under a stack of assumptions. A change fails with the need that it leaves unmet.
pub(super) struct Trial<'a> {
    pub network: Network<'a>,
    pub notes: Notes,
    frames: Vec<Frame>,
    events: Vec<Event>,
    /// Every removal, to undo it.
    trail: Vec<(CellId, DigitMask)>,
    /// The event that removed each candidate; stale for those still there.
    causes: Vec<u32>,
    cells: Agenda,
    houses: Agenda,
    rules: Agenda,
}

impl<'a> Trial<'a> {
    pub(super) fn new(network: Network<'a>) -> Self {
        let View { book, notes } = network.view;
        Self {
            notes: notes.clone(),
            frames: Vec::new(),
            events: Vec::new(),
            trail: Vec::new(),
            causes: vec![0; notes.digits.len() * HIGHEST as usize],
            cells: Agenda::new(notes.digits.len()),
            houses: Agenda::new(book.houses.len()),
            rules: Agenda::new(network.len()),
            network,
        }
    }

    /// The length of a table by [`slot`].
    pub(super) fn slots(&self) -> usize {
        self.causes.len()
    }

    #[inline]
    pub(super) fn is_open(&self, candidate: CandidateId) -> bool {
        self.notes.of(candidate.cell).contains(candidate.digit)
            && self.notes.is_open(candidate.cell)
    }

    /// How many removals the latest assumption has led to.
    pub(super) fn gain(&self) -> usize {
        self.trail.len() - self.frames.last().map_or(0, |frame| frame.trail)
    }

    /// Supposes that `candidate` is true, until [`Trial::retract`].
    pub(super) fn assume(&mut self, candidate: CandidateId) -> Result<(), Need> {
        self.frames.push(Frame {
            events: self.events.len(),
            trail: self.trail.len(),
            open: self.notes.open,
        });
        self.place(candidate, None)?;
        self.follow()
    }

    pub(super) fn retract(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        for (cell, lost) in self.trail.drain(frame.trail..) {
            self.notes.digits[cell.index()] |= lost;
        }
        self.events.truncate(frame.events);
        self.notes.open = frame.open;
        for agenda in [&mut self.cells, &mut self.houses, &mut self.rules] {
            while agenda.pop().is_some() {}
        }
    }

    /// Removes the candidate that `proof` refutes.
    pub(super) fn rule_out(&mut self, proof: Proof) -> Result<(), Need> {
        let CandidateId { cell, digit } = proof.assumption;
        self.events.push(Event::Refuted(Box::new(proof)));
        self.remove(cell, digit.into())?;
        self.follow()
    }

    /// The plainest inferences come first, so that proofs lean on them.
    fn follow(&mut self) -> Result<(), Need> {
        loop {
            if let Some(cell) = self.cells.pop().map(CellId::new) {
                if let Some(digit) = self.notes.of(cell).only()
                    && self.notes.is_open(cell)
                {
                    self.place(CandidateId::new(cell, digit), Some(Need::Cell(cell)))?;
                }
            } else if let Some(house) = self.houses.pop() {
                self.search_house(house)?;
            } else if let Some(rule) = self.rules.pop() {
                self.apply_rule(rule)?;
            } else {
                return Ok(());
            }
        }
    }

    fn search_house(&mut self, house: usize) -> Result<(), Need> {
        let book = self.network.view.book;
        let [mut once, mut twice, mut in_open] = [DigitMask::EMPTY; 3];
        for &cell in &book.houses[house].members {
            let digits = self.notes.of(cell);
            (once, twice) = (once | digits, twice | (once & digits));
            in_open |= if digits.has_at_most(1) { DigitMask::EMPTY } else { digits };
        }
        if let Some(digit) = (book.digits - once).first() {
            return Err(Need::Digit(house, digit));
        }
        // A placement brings the house back for any others.
        let Some(digit) = (in_open - twice).first() else { return Ok(()) };
        let mut members = book.houses[house].members.iter();
        let Some(&cell) = members.find(|&&cell| self.notes.of(cell).contains(digit)) else {
            return Ok(());
        };
        self.place(CandidateId::new(cell, digit), Some(Need::Digit(house, digit)))
    }

    fn apply_rule(&mut self, number: usize) -> Result<(), Need> {
        let rule = self.network.rule(number);
        let mut masks = rule.masks(&self.notes.digits);
        let held = self.network.narrow(number, &mut masks).ok_or(Need::Rule(number))?;
        let (view, mut losses) =
            (View { book: self.network.view.book, notes: &self.notes }, Losses::new());
        rule.add_losses(view, (&masks, held), &mut losses);
        if !losses.is_empty() {
            self.events.push(Event::Narrowed(number));
        }
        losses.into_iter().try_for_each(|(cell, lost)| self.remove(cell, lost))
    }

    fn place(&mut self, candidate: CandidateId, need: Option<Need>) -> Result<(), Need> {
        let losses =
            self.notes.losses_if(self.network.view.book, candidate.cell, candidate.digit.into());
        self.events.push(Event::Placed(candidate, need));
        self.notes.open.remove(candidate.cell);
        losses.into_iter().rev().try_for_each(|(cell, lost)| self.remove(cell, lost))
    }

    /// Removes candidates on account of the latest event.
    #[inline]
    fn remove(&mut self, cell: CellId, lost: DigitMask) -> Result<(), Need> {
        for digit in lost.iter() {
            self.causes[slot(CandidateId::new(cell, digit))] = self.events.len() as u32 - 1;
        }
        self.trail.push((cell, lost));
        self.notes.digits[cell.index()] -= lost;
        if self.notes.of(cell).is_empty() {
            return Err(Need::Cell(cell));
        } else if self.notes.of(cell).has_at_most(1) {
            self.cells.push(cell.index());
        }
        self.network.view.book.houses_of[cell.index()]
            .iter()
            .for_each(|&house| self.houses.push(house));
        self.network.rules_of(cell).for_each(|rule| self.rules.push(rule));
        Ok(())
    }

    /// Gathers just the events of the latest assumption that `unmet` rests on. Retract it next.
    pub(super) fn proof(&mut self, unmet: Need) -> Proof {
        let start = self.frames.last().map_or(0, |frame| frame.events);
        let mut gathering = Gathering {
            start,
            needed: vec![Losses::new(); self.events.len() - start],
            premises: Vec::new(),
        };
        let options = match unmet {
            Need::Rule(rule) => self.grounds(rule, self.events.len(), None).1,
            _ => self.options(&unmet, None),
        };
        let because = self.rest_on(options, &mut gathering);
        let mut lines = Vec::new();
        for at in (start + 1..self.events.len()).rev() {
            let losses = std::mem::take(&mut gathering.needed[at - start]);
            if losses.is_empty() {
                continue;
            }
            // Only earlier events are looked at from here on, so this one can be taken out.
            let (reason, options) =
                match std::mem::replace(&mut self.events[at], Event::Narrowed(0)) {
                    Event::Placed(candidate, Some(need)) => {
                        let options = self.options(&need, Some(candidate));
                        (Reason::Forced(candidate, need), options)
                    }
                    Event::Placed(_, None) => continue,
                    Event::Narrowed(rule) => {
                        let (masks, options) = self.grounds(rule, at, Some(&losses));
                        (Reason::Narrowed { rule, masks, losses }, options)
                    }
                    Event::Refuted(inner) => {
                        let premises = inner.premises.clone();
                        (Reason::Refuted(inner), premises)
                    }
                };
            lines.push(Line { reason, because: self.rest_on(options, &mut gathering) });
        }
        lines.reverse();
        let Event::Placed(assumption, _) = self.events[start] else {
            unreachable!("a frame starts with its assumption")
        };
        gathering.premises.sort_unstable();
        gathering.premises.dedup();
        Proof { assumption, premises: gathering.premises, lines, unmet, because }
    }

    /// The candidates, but for `kept`, that would have met the need of a cell or a house.
    fn options(&self, need: &Need, kept: Option<CandidateId>) -> Vec<CandidateId> {
        let View { book, notes } = self.network.view;
        let mut options: Vec<CandidateId> = match *need {
            Need::Cell(cell) => {
                notes.of(cell).iter().map(|digit| CandidateId::new(cell, digit)).collect()
            }
            Need::Digit(house, digit) => book.houses[house]
                .members
                .iter()
                .map(|&cell| CandidateId::new(cell, digit))
                .collect(),
            Need::Crowd { .. } | Need::Rule(_) => Vec::new(),
        };
        options
            .retain(|&option| Some(option) != kept && notes.of(option.cell).contains(option.digit));
        options
    }

    /// As few as may be of the removals before event `at` that make a rule take `losses` away, or fail
    /// if there are none. They come with the candidates that they leave in its cells.
    fn grounds(
        &mut self,
        number: usize,
        at: usize,
        losses: Option<&Losses>,
    ) -> (Masks, Vec<CandidateId>) {
        let (View { book, notes }, rule) = (self.network.view, self.network.rule(number));
        let mut masks = rule.masks(&notes.digits);
        // Each is an event, a place, and the digits that the one took from the other.
        let mut removals: Vec<(u32, usize, DigitMask)> = Vec::new();
        for (place, &cell) in rule.cells.iter().enumerate() {
            for digit in (notes.of(cell) - self.notes.of(cell)).iter() {
                let event = self.causes[slot(CandidateId::new(cell, digit))];
                match removals.iter_mut().find(|it| (it.0, it.1) == (event, place)) {
                    Some(removal) => removal.2 |= digit.into(),
                    None if (event as usize) < at => removals.push((event, place, digit.into())),
                    None => continue,
                }
                masks[place] -= digit.into();
            }
        }
        removals.sort_unstable_by_key(|&(event, place, _)| (event, place));
        let mut grounds = Vec::new();
        for &(_, place, digits) in removals.iter().rev() {
            let mut wider = masks.clone();
            wider[place] |= digits;
            let is_enough = match (self.network.narrow(number, &mut wider), losses) {
                (Some(held), Some(losses)) => losses.iter().all(|&(cell, lost)| {
                    lost.iter().all(|digit| rule.rules_out(book, (&wider, held), cell, digit))
                }),
                (outcome, losses) => outcome.is_none() && losses.is_none(),
            };
            if is_enough {
                masks[place] |= digits;
            } else {
                grounds
                    .extend(digits.iter().map(|digit| CandidateId::new(rule.cells[place], digit)));
            }
        }
        grounds.reverse();
        (masks, grounds)
    }

    /// Notes that the proof needs the events that removed `options`.
    fn rest_on(&self, options: Vec<CandidateId>, gathering: &mut Gathering) -> Vec<LostOption> {
        let lost = |candidate: CandidateId| {
            let event = self.causes[slot(candidate)] as usize;
            match event.checked_sub(gathering.start) {
                Some(own) => {
                    lose(&mut gathering.needed[own], candidate.cell, candidate.digit.into())
                }
                None => gathering.premises.push(candidate),
            }
            let to =
                if let Event::Placed(placed, _) = self.events[event] { Some(placed) } else { None };
            LostOption { candidate, to }
        };
        options.into_iter().map(lost).collect()
    }
}

/// A proof in the making.
struct Gathering {
    /// The event of its assumption.
    start: usize,
    /// For each event from there on, those of its removals that the proof rests on.
    needed: Vec<Losses>,
    premises: Vec<CandidateId>,
}
