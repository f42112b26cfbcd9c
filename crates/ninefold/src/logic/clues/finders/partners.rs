//! Pairs of cells whose digits go together: across a dot, or along a line.

use std::cmp::Reverse;

use smallvec::SmallVec;

use crate::logic::clues::notes::{Basis, lose};
use crate::logic::clues::rule::{Order, Test};
use crate::logic::clues::rulebook::Tie;
use crate::logic::clues::{Clues, Losses, Reports, View, Writer};
use crate::logic::words::list;
use crate::logic::{CellId, DigitMask, Flow, GO_ON, Role, Want};

/// Some digits go with no digit at all, such as 5 on a whisper line.
pub(super) fn digits_without_any(clues: &mut Clues, reports: &mut Reports) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    for (rule, kept) in view.book.rules.iter().zip(&clues.kept) {
        let Test::Pairs(pairs) = &rule.test else { continue };
        if kept.spent.contains(reports.technique) {
            continue;
        }
        let (mut losses, mut lonely) = (Losses::new(), DigitMask::EMPTY);
        for (places, pair) in pairs.iter().filter(|(_, pair)| pair.order.is_none()) {
            for (&place, left) in places.iter().zip(pair.supported([view.book.digits; 2])) {
                let cell = rule.cells[place];
                lose(&mut losses, cell, view.notes.of(cell) - left);
                lonely |= view.book.digits - left;
            }
        }
        reports.eliminate(view, losses, &|writer| {
            let lead = writer.rule(rule);
            format!(
                "{lead} No digit goes with {} there, so {}.",
                writer.or(lonely),
                writer.conclusion()
            )
        })?;
    }
    GO_ON
}

/// A cell can hold only what goes with some digit of its partner, and so on along the clue.
pub(super) fn partners(clues: &mut Clues, reports: &mut Reports, basis: Basis) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    let mut waves = Vec::new();
    for (cell, ties) in view.book.ties.iter().enumerate().filter(|(_, ties)| !ties.is_empty()) {
        let cell = CellId::new(cell);
        if basis == Basis::Filled && view.notes.is_open(cell) {
            continue;
        }
        for of_one_clue in ties.chunk_by(|one, other| one.clue == other.clue) {
            let follows = |tie: &Tie| tie.clue == of_one_clue[0].clue && tie.pair.order.is_none();
            waves.extend(Wave::new(view, cell, basis, follows));
        }
    }
    put_widest_first(&mut waves, reports);
    waves.iter().try_for_each(|wave| {
        reports.eliminate(view, wave.losses.clone(), &|writer| wave.describe(writer))
    })
}

/// Digits that rise from cell to cell leave each a least and a most.
pub(super) fn in_order(clues: &mut Clues, reports: &mut Reports, basis: Basis) -> Flow {
    let view = View { book: &clues.book, notes: &clues.notes };
    let mut waves = Vec::new();
    for (cell, ties) in view.book.ties.iter().enumerate() {
        for order in [Order::Rising, Order::Falling].map(Some) {
            let follows = |tie: &Tie| tie.pair.order == order;
            if ties.iter().any(follows) {
                waves.extend(Wave::new(view, CellId::new(cell), basis, follows));
            }
        }
    }
    put_widest_first(&mut waves, reports);
    for (at, wave) in waves.iter().enumerate() {
        // A player counts a thermometer from both ends at once.
        let later = if reports.want == Want::Effects { &[] } else { &waves[at + 1..] };
        let back = later.iter().find(|other| other.runs_against(wave));
        let mut losses = wave.losses.clone();
        for &(cell, lost) in back.iter().flat_map(|back| &back.losses) {
            lose(&mut losses, cell, lost);
        }
        reports.eliminate(view, losses, &|writer| {
            let mut text = wave.order(writer);
            for wave in [wave].into_iter().chain(back) {
                text += &wave.bounds(writer);
            }
            text
        })?;
    }
    GO_ON
}

/// A wave that starts further back takes in those that start on its way.
fn put_widest_first(waves: &mut [Wave], reports: &Reports) {
    if reports.want != Want::Effects {
        waves.sort_by_key(|wave| {
            Reverse(wave.losses.iter().map(|loss| loss.1.len()).sum::<usize>())
        });
    }
}

/// What follows from one cell, from partner to partner.
struct Wave<'a> {
    start: CellId,
    digits: DigitMask,
    hops: SmallVec<[Hop<'a>; 4]>,
    losses: Losses,
}

#[derive(Clone, Copy)]
struct Hop<'a> {
    from: CellId,
    tie: &'a Tie,
    /// What the tie's far cell can then hold.
    digits: DigitMask,
}

impl<'a> Wave<'a> {
    /// `None` if no cell loses anything.
    #[inline]
    fn new(
        view: View<'a>,
        start: CellId,
        basis: Basis,
        follows: impl Fn(&Tie) -> bool,
    ) -> Option<Self> {
        let View { book, notes } = view;
        let known = |cell| {
            if basis == Basis::Filled && notes.is_open(cell) { book.digits } else { notes.of(cell) }
        };
        let mut hops = SmallVec::<[Hop; 4]>::new();
        let (mut from, mut digits, mut next) = (start, known(start), 0);
        loop {
            for tie in
                book.ties[from.index()].iter().filter(|tie| follows(tie) && notes.is_open(tie.to))
            {
                let left = tie.pair.partners(digits) & known(tie.to);
                let is_new = tie.to != start && hops.iter().all(|hop| hop.tie.to != tie.to);
                if left != known(tie.to) && is_new {
                    hops.push(Hop { from, tie, digits: left });
                }
            }
            let Some(hop) = hops.get(next) else { break };
            // Without pencil marks, only a count goes further than one cell.
            if basis == Basis::Filled && hop.tie.pair.order.is_none() {
                break;
            }
            (from, digits, next) = (hop.tie.to, hop.digits, next + 1);
        }
        let mut losses = Losses::new();
        for at in (0..hops.len()).rev() {
            let cell = hops[at].tie.to;
            let lost = notes.of(cell) - hops[at].digits;
            if !lost.is_empty() {
                losses.push((cell, lost));
            } else if hops[at..].iter().all(|later| later.from != cell) {
                hops.remove(at);
            }
        }
        (!losses.is_empty()).then(|| Self { start, digits: known(start), hops, losses })
    }

    fn mark(&self, writer: &mut Writer) {
        writer.mark(self.start, self.digits, Role::Pivot);
        self.hops.iter().for_each(|hop| writer.mark(hop.tie.to, hop.digits, Role::Base));
    }

    fn describe(&self, writer: &mut Writer) -> String {
        self.mark(writer);
        let mut text = writer.clue(self.hops[0].tie.clue);
        for hops in self.hops.chunk_by(|one, other| one.from == other.from) {
            let losses =
                self.losses.iter().filter(|loss| hops.iter().any(|hop| hop.tie.to == loss.0));
            let (from, clauses) = (hops[0].from, writer.clauses(&losses.copied().collect()));
            text += &if from == self.start {
                format!(" {} is {}, so {clauses}.", writer.cell(from), writer.or(self.digits))
            } else {
                format!(" Going on from {}, {clauses}.", writer.cell(from))
            };
        }
        text
    }

    fn is_rising(&self) -> bool {
        self.hops[0].tie.pair.order == Some(Order::Rising)
    }

    /// The clue that it keeps to, if it keeps to one.
    fn clue(&self) -> Option<usize> {
        let first = self.hops[0].tie.clue;
        self.hops.iter().all(|hop| hop.tie.clue == first).then_some(first)
    }

    fn runs_against(&self, other: &Self) -> bool {
        self.is_rising() != other.is_rising()
            && self.clue().is_some_and(|it| other.clue() == Some(it))
    }

    /// Why its digits rise or fall.
    fn order(&self, writer: &mut Writer) -> String {
        let (is_rising, book) = (self.is_rising(), writer.view.book);
        if let Some(clue) = self.clue() {
            writer.clue(clue)
        } else {
            let compared = |hop: &Hop| {
                let digit = if is_rising {
                    DigitMask::up_to(1)
                } else {
                    book.digits - DigitMask::up_to(book.top() as i32 - 1)
                };
                let signs = if digit.misses(hop.tie.pair.partners(digit)) {
                    ["<", ">"]
                } else {
                    ["≤", "≥"]
                };
                format!(
                    "{} {} {}",
                    writer.cell(hop.from),
                    signs[usize::from(!is_rising)],
                    writer.cell(hop.tie.to)
                )
            };
            format!("By the clues, {}.", list(self.hops.iter().map(compared), "and"))
        }
    }

    /// A sentence, after a space, with the least or the most of each cell.
    fn bounds(&self, writer: &mut Writer) -> String {
        self.mark(writer);
        let bound = |digits: DigitMask| match (digits.only(), self.is_rising()) {
            (Some(_), _) => writer.or(digits),
            (None, true) => {
                format!("at least {}", writer.or(digits & DigitMask::up_to(digits.least())))
            }
            (None, false) => {
                format!("at most {}", writer.or(digits - DigitMask::up_to(digits.greatest() - 1)))
            }
        };
        let bounds = self
            .hops
            .iter()
            .map(|hop| format!("{} is {}", writer.cell(hop.tie.to), bound(hop.digits)));
        format!(
            " {} is {}, so {}.",
            writer.cell(self.start),
            bound(self.digits),
            list(bounds, "and")
        )
    }
}
