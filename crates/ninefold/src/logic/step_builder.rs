//! Turning a finding into a [`Step`]: marks for the drawing, and words for the sentence.

use std::collections::BTreeMap;

use super::step::LinkBasis;
use super::words::list;
use super::{
    Argument, Board, Candidate, CandidateId, CellId, CellSet, DigitMask, Effect, Fact, HouseId,
    Link, MarkedCandidate, MarkedHouse, Node, Role, Step, Technique,
};
use crate::board::{Cell, Digit, House};
use crate::format::Alphabet;

impl CandidateId {
    /// The candidate as one end of a link.
    pub(crate) fn node<S: CellSet>(self) -> (Digit, S) {
        (self.digit, S::single(self.cell))
    }
}

/// A step in the making. A pattern marks itself on it, and takes its words from it.
pub(crate) struct StepBuilder<'a, S: CellSet> {
    /// The board before the step.
    pub(crate) board: &'a Board<'a, S>,
    pub(crate) effect: &'a Effect<S>,
    alphabet: &'a Alphabet,
    cells: S,
    step: Step,
}

impl<'a, S: CellSet> StepBuilder<'a, S> {
    pub(crate) fn new(
        technique: Technique,
        board: &'a Board<'a, S>,
        effect: &'a Effect<S>,
        alphabet: &'a Alphabet,
    ) -> Self {
        let step = Step {
            technique,
            placements: Vec::new(),
            eliminations: Vec::new(),
            text: String::new(),
            cells: Vec::new(),
            houses: Vec::new(),
            candidates: Vec::new(),
            links: Vec::new(),
            arguments: Vec::new(),
            sets: Vec::new(),
        };
        Self { board, effect, alphabet, cells: S::EMPTY, step }
    }

    pub(crate) fn finish(self, text: String) -> Step {
        let placements = self.effect.placed().map(|id| self.candidate(id)).collect();
        let mut eliminations: Vec<Candidate> =
            self.effect.eliminated().map(|id| self.candidate(id)).collect();
        eliminations.sort_unstable();
        let cells = self.cell_list(self.cells);
        Step { placements, eliminations, text, cells, ..self.step }
    }

    /// Marks `digit` in each of `cells`, and the cells too. A candidate keeps its first role.
    pub(crate) fn mark(&mut self, digit: Digit, cells: S, role: Role) {
        self.mark_cells(cells);
        for cell in cells.iter() {
            let candidate = self.candidate(CandidateId { cell, digit });
            if self.step.candidates.iter().all(|marked| marked.candidate != candidate) {
                self.step.candidates.push(MarkedCandidate { candidate, role });
            }
        }
    }

    /// Marks those of `digits` that are candidates in `cells`.
    pub(crate) fn mark_digits(&mut self, digits: DigitMask, cells: S, role: Role) {
        for digit in digits.iter() {
            self.mark(digit, cells & self.board.places(digit), role);
        }
    }

    pub(crate) fn mark_cells(&mut self, cells: S) {
        self.cells |= cells;
    }

    pub(crate) fn mark_house(&mut self, house: HouseId, role: Role) {
        let house = self.house(house);
        if self.step.houses.iter().all(|marked| marked.house != house) {
            self.step.houses.push(MarkedHouse { house, role });
        }
    }

    /// Marks the next almost locked set.
    pub(crate) fn mark_set(&mut self, digits: DigitMask, cells: S) {
        self.mark_digits(digits, cells, Role::Group(self.step.sets.len() as u8));
        self.step.sets.push(self.cell_list(cells));
    }

    /// Records that at least one of two nodes is true.
    pub(crate) fn strong_link(&mut self, from: (Digit, S), to: (Digit, S)) {
        self.link(from, to, true);
    }

    /// Records that at most one of two nodes is true.
    pub(crate) fn weak_link(&mut self, from: (Digit, S), to: (Digit, S)) {
        self.link(from, to, false);
    }

    fn link(&mut self, from: (Digit, S), to: (Digit, S), strong: bool) {
        let [from, to] = [from, to].map(|(digit, cells)| Node {
            cells: cells.iter().map(|cell| self.cell(cell)).collect(),
            digit,
        });
        self.step.links.push(Link { from, to, strong, basis: LinkBasis::Plain });
    }

    /// Records that the link just drawn is strong because `cells` are an almost locked set.
    pub(crate) fn rest_link_on_set(&mut self, cells: S) {
        self.rest_link_on(LinkBasis::Set(self.cell_list(cells)));
    }

    /// Records that the link just drawn is strong because `corners` cannot hold only `pair`.
    pub(crate) fn rest_link_on_rectangle(&mut self, corners: S, pair: DigitMask) {
        self.rest_link_on(LinkBasis::Rectangle(self.cell_list(corners), pair.iter().collect()));
    }

    fn rest_link_on(&mut self, basis: LinkBasis) {
        if let Some(link) = self.step.links.last_mut() {
            link.basis = basis;
        }
    }

    fn cell_list(&self, cells: S) -> Vec<Cell> {
        cells.iter().map(|cell| self.cell(cell)).collect()
    }

    pub(crate) fn argue(&mut self, argument: Argument) {
        self.step.arguments.push(argument);
    }

    fn candidate(&self, id: CandidateId) -> Candidate {
        Candidate { cell: self.cell(id.cell), digit: id.digit }
    }

    pub(crate) fn fact(&self, id: CandidateId, holds: bool) -> Fact {
        Fact { candidate: self.candidate(id), holds }
    }

    /// Shown as `r1c2`.
    pub(crate) fn cell(&self, cell: CellId) -> Cell {
        self.board.geometry().coordinates(cell)
    }

    /// Shown as `row 1`.
    pub(crate) fn house(&self, house: HouseId) -> House {
        self.board.geometry().name_of(house)
    }

    /// The symbol of `digit` in the puzzle's alphabet.
    pub(crate) fn digit(&self, digit: Digit) -> String {
        self.alphabet.symbol(digit, self.board.geometry().size()).to_string()
    }

    /// `r1c1, r1c2 and r1c3`, with `word` before the last.
    pub(crate) fn cells(&self, cells: S, word: &str) -> String {
        list(cells.iter().map(|cell| self.cell(cell)), word)
    }

    /// `1, 2 and 3`, with `word` before the last.
    pub(crate) fn digits(&self, digits: DigitMask, word: &str) -> String {
        list(digits.iter().map(|digit| self.digit(digit)), word)
    }

    /// `rows 1 and 4`, or `row 1 and box 2`, with `word` before the last.
    pub(crate) fn houses(&self, houses: impl IntoIterator<Item = HouseId>, word: &str) -> String {
        let houses: Vec<House> = houses.into_iter().map(|house| self.house(house)).collect();
        let (mut rows, mut columns) = (Vec::new(), Vec::new());
        for house in &houses {
            match house {
                House::Row(index) => rows.push(index + 1),
                House::Column(index) => columns.push(index + 1),
                _ => {}
            }
        }
        if houses.len() > 1 && rows.len() == houses.len() {
            format!("rows {}", list(rows, word))
        } else if houses.len() > 1 && columns.len() == houses.len() {
            format!("columns {}", list(columns, word))
        } else {
            list(&houses, word)
        }
    }

    /// `r1c1 and r1c2 cannot be 3`.
    pub(crate) fn denial(&self, digit: Digit, cells: S) -> String {
        format!("{} cannot be {}", self.cells(cells, "and"), self.digit(digit))
    }

    /// The effect as a clause: `r1c1 is 5`, or `r1c1 and r1c2 cannot be 3 or 4; r2c1 cannot be 3`.
    pub(crate) fn conclusion(&self) -> String {
        let mut groups: Vec<(S, DigitMask)> = Vec::new();
        for (digit, cells) in self.effect.eliminations() {
            match groups.iter_mut().find(|(others, _)| *others == cells) {
                Some((_, digits)) => *digits |= digit.into(),
                None => groups.push((cells, digit.into())),
            }
        }
        let placed = (self.effect.placement()).map(|(digit, cells)| {
            let is = if cells.has_several() { "are" } else { "is" };
            format!("{} {is} {}", self.cells(cells, "and"), self.digit(digit))
        });
        let removed = groups.into_iter().map(|(cells, digits)| {
            format!("{} cannot be {}", self.cells(cells, "and"), self.digits(digits, "or"))
        });
        placed.into_iter().chain(removed).collect::<Vec<_>>().join("; ")
    }

    /// The conclusion, with how its cells see `seen` where no house shows it.
    pub(crate) fn conclusion_seeing(&self, seen: S) -> String {
        self.conclusion() + &self.sight(self.effect.targets(), seen)
    }

    /// ` (r3c6 is a knight's move from r4c4 and r5c5)`: how `cells` see `seen` where no house shows
    /// it. It is empty on a board without constraints.
    pub(crate) fn sight(&self, cells: S, seen: S) -> String {
        self.sights(cells.iter().map(|cell| (cell, seen)))
    }

    /// As [`Self::sight`], for the two ends of a weak link. Those in one cell need no word.
    pub(crate) fn link_sight(&self, from: (Digit, S), to: (Digit, S)) -> String {
        if from.0 == to.0 { self.sight(to.1, from.1) } else { String::new() }
    }

    /// The conclusion, where the cells that lose a digit do so because they see `seen(digit)`.
    pub(crate) fn conclusion_seeing_each(&self, seen: impl Fn(Digit) -> S) -> String {
        let sights = self.effect.eliminated().map(|target| (target.cell, seen(target.digit)));
        self.conclusion() + &self.sights(sights)
    }

    /// As [`Self::sight`], where each cell has its own cells to see. A cell may come up again.
    pub(crate) fn sights(&self, sights: impl IntoIterator<Item = (CellId, S)>) -> String {
        match self.sight_clauses(sights, |peer| self.cell(peer).to_string()) {
            Some(clauses) => format!(" ({clauses})"),
            None => String::new(),
        }
    }

    /// The words of [`Self::sights`] without their brackets, with each cell that is seen called by
    /// its `name`. `None` if houses show it all.
    pub(crate) fn sight_clauses(
        &self,
        sights: impl IntoIterator<Item = (CellId, S)>,
        name: impl Fn(CellId) -> String,
    ) -> Option<String> {
        let geometry = self.board.geometry();
        if !geometry.has_constraints() {
            return None;
        }
        let mut seen_from = BTreeMap::<(CellId, &str), S>::new();
        for (cell, seen) in sights {
            for peer in seen.iter() {
                if let Some(constraint) = geometry.constraint_between(cell, peer) {
                    *seen_from.entry((cell, constraint.peer_is())).or_default() |= S::single(peer);
                }
            }
        }
        // Cells that see the same cells in the same way share a clause.
        let mut groups: Vec<(S, &str, S)> = Vec::new();
        for ((cell, wording), seen) in seen_from {
            match groups.iter_mut().find(|group| (group.1, group.2) == (wording, seen)) {
                Some((cells, ..)) => *cells |= S::single(cell),
                None => groups.push((S::single(cell), wording, seen)),
            }
        }
        let clause = |(cells, wording, seen): (S, &str, S)| {
            let is = if cells.has_several() { "are" } else { "is" };
            let seen = list(seen.iter().map(&name), "and");
            format!("{} {is} {wording} {seen}", self.cells(cells, "and"))
        };
        let clauses: Vec<String> = groups.into_iter().map(clause).collect();
        if clauses.is_empty() { None } else { Some(clauses.join("; ")) }
    }
}
