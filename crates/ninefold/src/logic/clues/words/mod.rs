//! The words and marks of the clue steps.

mod cases;
mod clues;
mod sums;

use super::digits::union;
use super::network::Network;
use super::rule::Rule;
use super::rulebook::HouseName;
use super::supposition::Need;
use super::{Deduction, Losses, View};
use crate::board::{Cell, Digit, House};
use crate::logic::words::{list, number};
use crate::logic::{Argument, CandidateId, CellId, DigitMask, HouseId, Role};

/// A step in the making, of any width of cell set.
pub(crate) trait Canvas {
    /// Marks `cell`, and `digits` in it. A candidate keeps its first role.
    fn mark(&mut self, cell: CellId, digits: DigitMask, role: Role);
    fn mark_house(&mut self, house: HouseId, role: Role);
    /// Draws that `digit` in one of `cells` keeps it out of `target`.
    fn exclude(&mut self, digit: Digit, cells: &[CellId], target: CellId);
    fn argue(&mut self, argument: Argument);
    fn symbol(&self, digit: Digit) -> String;
    fn house(&self, house: HouseId) -> House;
    /// ` (r1c1 is in the same cage as r2c4)`, for those of `pairs` that share no house.
    fn sights(&self, pairs: &[[CellId; 2]]) -> String;
}

pub(crate) struct Writer<'a> {
    canvas: &'a mut dyn Canvas,
    pub view: View<'a>,
    deduction: &'a Deduction,
    /// While it is false, nothing is marked.
    pub is_drawing: bool,
}

/// `text` as the start of a sentence. A cell's name stays as it is.
fn capitalised(text: &str) -> String {
    let is_cell = text.as_bytes().get(1).is_some_and(u8::is_ascii_digit);
    match text.split_at_checked(1) {
        Some((first, rest)) if !is_cell => first.to_uppercase() + rest,
        _ => text.into(),
    }
}

impl<'a> Writer<'a> {
    pub(crate) fn new(
        canvas: &'a mut dyn Canvas,
        view: View<'a>,
        deduction: &'a Deduction,
    ) -> Self {
        Self { canvas, view, deduction, is_drawing: true }
    }

    /// What the step takes away.
    pub(crate) fn losses(&self) -> &'a Losses {
        &self.deduction.losses
    }

    /// Marks `cell`, and those of `digits` that it has.
    pub(crate) fn mark(&mut self, cell: CellId, digits: DigitMask, role: Role) {
        if self.is_drawing {
            self.canvas.mark(cell, digits & self.view.notes.of(cell), role);
        }
    }

    /// Draws that `placed` keeps its digit out of `cell`.
    pub(crate) fn link(&mut self, placed: CandidateId, cell: CellId) {
        if self.is_drawing {
            self.canvas.exclude(placed.digit, &[placed.cell], cell);
        }
    }

    pub(crate) fn argue(&mut self, argument: Argument) {
        self.canvas.argue(argument);
    }

    /// Marks what is left in the cells of `rule`.
    pub(crate) fn mark_rule(&mut self, rule: &Rule, masks: &[DigitMask]) {
        rule.cells.iter().zip(masks).for_each(|(&cell, &left)| self.mark(cell, left, Role::Base));
    }

    pub(crate) fn cell(&self, cell: CellId) -> Cell {
        self.view.book.cell(cell)
    }

    /// `r1c1, r1c2 and r1c3`, in reading order and with `word` before the last.
    pub(crate) fn cells(&self, cells: &[CellId], word: &str) -> String {
        let mut cells = cells.to_vec();
        cells.sort_unstable();
        list(cells.into_iter().map(|cell| self.cell(cell)), word)
    }

    /// `1, 2 or 4`, or `1 to 5`.
    pub(crate) fn or(&self, digits: DigitMask) -> String {
        self.digits(digits, "or")
    }

    pub(crate) fn and(&self, digits: DigitMask) -> String {
        self.digits(digits, "and")
    }

    fn digits(&self, digits: DigitMask, word: &str) -> String {
        let symbols: Vec<String> = digits.iter().map(|digit| self.canvas.symbol(digit)).collect();
        match &symbols[..] {
            [first, _, _, .., last] if digits.is_run() => format!("{first} to {last}"),
            _ => list(symbols, word),
        }
    }

    /// `4, 4 and 1`, for the digits of some filled cells.
    pub(crate) fn each_of(&self, digits: &[DigitMask]) -> String {
        list(digits.iter().map(|&digit| self.or(digit)), "and")
    }

    /// Marks a house, and names it.
    pub(crate) fn house(&mut self, house: usize, role: Role) -> String {
        if let HouseName::House(house) = self.view.book.houses[house].name
            && self.is_drawing
        {
            self.canvas.mark_house(house, role);
        }
        self.house_name(house)
    }

    pub(crate) fn house_name(&self, house: usize) -> String {
        let house = &self.view.book.houses[house];
        match house.name {
            HouseName::House(house) => self.canvas.house(house).to_string(),
            HouseName::Clue(clue) => self.clue_name(clue, house.members[0]),
        }
    }

    pub(crate) fn sights(&self, pairs: &[[CellId; 2]]) -> String {
        self.canvas.sights(pairs)
    }

    /// The effect of the step as a clause.
    pub(crate) fn conclusion(&self) -> String {
        match self.deduction.placement {
            Some(placed) => {
                format!("{} is {}", self.cell(placed.cell), self.or(placed.digit.into()))
            }
            None => self.clauses(self.losses()),
        }
    }

    /// `r1c1 and r1c2 can only be 1 or 2; r1c3 cannot be 5`. It says whichever is shorter.
    pub(crate) fn clauses(&self, losses: &Losses) -> String {
        let mut losses = losses.clone();
        losses.sort_unstable_by_key(|&(cell, _)| cell);
        let left = |&(cell, lost): &(CellId, DigitMask)| self.view.notes.of(cell) - lost;
        // Each group is its cells, and what any of them keeps and loses. Those two never meet.
        let mut groups: Vec<(Vec<CellId>, DigitMask, DigitMask)> = Vec::new();
        let (all_kept, all_lost) =
            (union(losses.iter().map(left)), union(losses.iter().map(|it| it.1)));
        for loss in &losses {
            let is_like = |group: &&mut (_, DigitMask, DigitMask)| {
                let as_one =
                    all_kept.misses(all_lost) && (losses.len() > 2 || !left(loss).is_single());
                (as_one && group.1.is_single() == left(loss).is_single() && !group.1.is_single())
                    || (group.1 == left(loss) && (group.2 | loss.1).misses(group.1))
                    || (group.2 == loss.1 && group.2.len() < group.1.len().min(left(loss).len()))
            };
            match groups.iter_mut().find(is_like) {
                Some((cells, kept, lost)) => {
                    cells.push(loss.0);
                    (*kept, *lost) = (*kept | left(loss), *lost | loss.1);
                }
                None => groups.push((vec![loss.0], left(loss), loss.1)),
            }
        }
        let clause = |(cells, kept, lost): (Vec<CellId>, DigitMask, DigitMask)| match kept.len() {
            1 => format!("{} must be {}", self.cells(&cells, "and"), self.or(kept)),
            count if count > 0 && count <= lost.len() => {
                format!("{} can only be {}", self.cells(&cells, "and"), self.or(kept))
            }
            _ => format!("{} cannot be {}", self.cells(&cells, "and"), self.or(lost)),
        };
        groups.into_iter().map(clause).collect::<Vec<_>>().join("; ")
    }

    /// `8 or 9 in r1c1, nor with 9 in r1c2`: what the step takes away, to follow "with".
    pub(crate) fn lost_options(&self) -> String {
        const MOST_NAMED: usize = 3;
        if self.losses().len() > MOST_NAMED {
            return "some digits in some of its cells".into();
        }
        let options = self
            .losses()
            .iter()
            .map(|&(cell, lost)| format!("{} in {}", self.or(lost), self.cell(cell)));
        options.collect::<Vec<_>>().join(", nor with ")
    }

    /// Marks the start of an argument, and states it.
    pub(crate) fn suppose(&mut self, cell: CellId, digits: DigitMask) -> String {
        self.mark(cell, digits, Role::Pivot);
        format!("Suppose {} is {}.", self.cell(cell), self.or(digits))
    }

    /// Draws that a digit in one of `cells` takes `losses` away, and says how where no house shows it.
    pub(crate) fn strike(
        &mut self,
        cells: &[CellId],
        digits: DigitMask,
        losses: &Losses,
    ) -> String {
        cells.iter().for_each(|&cell| self.mark(cell, digits, Role::On));
        let Some(digit) = digits.only() else { return String::new() };
        let mut pairs = Vec::new();
        for &(target, _) in losses.iter().filter(|(target, _)| !cells.contains(target)) {
            self.canvas.exclude(digit, cells, target);
            pairs.extend(cells.iter().map(|&cell| [target, cell]));
        }
        self.sights(&pairs)
    }

    /// What is unmet, to follow "That leaves".
    pub(crate) fn unmet(&mut self, need: &Need, network: Option<&Network>) -> String {
        match need {
            Need::Cell(cell) => {
                self.mark(*cell, self.view.notes.of(*cell), Role::Off);
                format!("nothing for {}", self.cell(*cell))
            }
            Need::Digit(house, digit) => {
                for &cell in &self.view.book.houses[*house].members {
                    if self.view.notes.of(cell).contains(*digit) {
                        self.mark(cell, (*digit).into(), Role::Off);
                    }
                }
                format!(
                    "no place for {} in {}",
                    self.or((*digit).into()),
                    self.house(*house, Role::Cover)
                )
            }
            Need::Crowd { house, cells, digits } => {
                cells.iter().for_each(|&cell| self.mark(cell, *digits, Role::Fin));
                let (count, house) = (number(cells.len()), self.house(*house, Role::Cover));
                format!(
                    "only {} for {count} cells of {house} ({})",
                    self.and(*digits),
                    self.cells(cells, "and")
                )
            }
            Need::Rule(rule) => match network {
                Some(network) => self.no_way(network.rule(*rule)),
                None => "no way to fill another clue".into(),
            },
        }
    }
}
