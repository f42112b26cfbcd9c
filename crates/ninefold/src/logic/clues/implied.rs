//! Sums that no one clue states: the rule of 45, and clues that are added together.

use smallvec::{SmallVec, smallvec};

use super::rule::{Rule, Source, Test};
use super::rulebook::HouseName;
use super::{Cells, Kept, Rulebook, View};
use crate::board::House;
use crate::logic::{CellId, CellSet, DigitMask};

/// How a sum follows from the clues: the total of some houses, less some stated sums.
#[derive(Clone, Debug, Default)]
pub(crate) struct Derivation {
    pub houses: Houses,
    /// Rules of the book, each with 1 if it is taken away and -1 if it is added.
    pub taken: SmallVec<[(usize, i32); 6]>,
    /// The filled cells that are then left over, with their factors.
    pub filled: SmallVec<[(CellId, i32); 8]>,
    /// Whether both sides were negated, as when only outies are left.
    pub is_negated: bool,
}

type Houses = SmallVec<[usize; 4]>;

/// How far to look. Each takes in the areas of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reach {
    OneHouse,
    /// Runs of rows or of columns, and two or three boxes that touch.
    Neighbours,
    /// Larger groups of boxes, a row with a column, and clues added together.
    Anywhere,
}

/// An implied sum, over open cells only.
#[derive(Debug)]
pub(crate) struct Sum {
    /// No other rule has it, whether stated or implied.
    pub id: u32,
    pub rule: Rule,
    pub kept: Kept,
}

/// The implied sums of a position. They change only when a cell is filled.
#[derive(Debug, Default)]
pub(crate) struct Implied {
    areas: Vec<Area>,
    reach: Option<Reach>,
    /// The digit of each filled cell when the sums were last brought up to date.
    filled: Vec<DigitMask>,
    /// The factor of each cell in the sum that is being worked out.
    factors: Vec<i32>,
    made: u32,
}

#[derive(Debug)]
struct Area {
    /// With none, the stated sums are added together.
    houses: Houses,
    reach: Reach,
    /// The stated sums that touch it.
    stated: Vec<usize>,
    /// Its cells and theirs.
    cells: Cells,
    members: Vec<CellId>,
    /// `sums` has all those of up to so many cells.
    known_up_to: usize,
    sums: Vec<Sum>,
}

/// What to do with a stated sum that lies partly in an area.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Straddlers {
    /// Leave it, so that its cells inside are innies.
    Leave,
    /// Take it if that leaves fewer cells.
    Weigh,
    /// Take it, so that its cells outside are outies.
    Take,
}

impl Implied {
    /// The sums of up to `most` cells within `reach`, those of the smallest areas first.
    pub(crate) fn sums(
        &mut self,
        view: View,
        reach: Reach,
        most: usize,
    ) -> impl Iterator<Item = &mut Sum> {
        self.forget_changed(view);
        for next in [Reach::OneHouse, Reach::Neighbours, Reach::Anywhere] {
            if next <= reach && Some(next) > self.reach {
                self.areas.extend(areas(view.book, next));
                self.reach = Some(next);
            }
        }
        self.factors.resize(view.notes.digits.len(), 0);
        for area in self.areas.iter_mut().take_while(|area| area.reach <= reach) {
            if area.known_up_to < most {
                area.derive(view, most, &mut self.factors, &mut self.made);
            }
        }
        let areas = self.areas.iter_mut().take_while(move |area| area.reach <= reach);
        areas.flat_map(|area| &mut area.sums).filter(move |sum| sum.rule.cells.len() <= most)
    }

    fn forget_changed(&mut self, View { notes, .. }: View) {
        self.filled.resize(notes.digits.len(), DigitMask::EMPTY);
        let mut changed = Cells::EMPTY;
        for (cell, known) in self.filled.iter_mut().enumerate() {
            let cell = CellId::new(cell);
            let digit = if notes.is_open(cell) { DigitMask::EMPTY } else { notes.of(cell) };
            if std::mem::replace(known, digit) != digit {
                changed.insert(cell);
            }
        }
        if !changed.is_empty() {
            for area in self.areas.iter_mut().filter(|area| area.cells.meets(changed)) {
                area.known_up_to = 0;
            }
        }
    }
}

impl Area {
    fn new(book: &Rulebook, reach: Reach, houses: Houses, stated: Vec<usize>) -> Self {
        let mut cells = houses.iter().fold(Cells::EMPTY, |all, &it| all | book.houses[it].cells);
        for &rule in &stated {
            book.rules[rule].cells.iter().for_each(|&cell| cells.insert(cell));
        }
        let members = cells.cells().collect();
        Self { houses, reach, stated, cells, members, known_up_to: 0, sums: Vec::new() }
    }

    fn derive(&mut self, view: View, most: usize, factors: &mut [i32], made: &mut u32) {
        self.known_up_to = most;
        self.sums.clear();
        let mut derivation = Derivation { houses: self.houses.clone(), ..Derivation::default() };
        self.members.iter().for_each(|cell| factors[cell.index()] = 0);
        for &house in &self.houses {
            view.book.houses[house].members.iter().for_each(|cell| factors[cell.index()] += 1);
        }
        if self.houses.is_empty() {
            for &rule in &self.stated {
                take(view.book, (rule, -1), factors, &mut derivation);
            }
            return self.keep(view, most, factors, &derivation, made);
        }
        // Each way goes on from where the one before stopped.
        let mut left: SmallVec<[usize; 32]> = self.stated.iter().copied().collect();
        for straddlers in [Straddlers::Leave, Straddlers::Weigh, Straddlers::Take] {
            let before = left.len();
            left.retain(|&mut rule| {
                let sign = worth_taking(view, &view.book.rules[rule], factors, straddlers);
                sign.inspect(|&sign| take(view.book, (rule, sign), factors, &mut derivation))
                    .is_none()
            });
            if left.len() < before {
                self.keep(view, most, factors, &derivation, made);
            }
        }
    }

    fn keep(
        &mut self,
        view: View,
        most: usize,
        factors: &[i32],
        derivation: &Derivation,
        made: &mut u32,
    ) {
        let View { book, notes } = view;
        let terms = self.members.iter().map(|&cell| (cell, factors[cell.index()]));
        let terms = terms.filter(|&(_, factor)| factor != 0);
        let open = terms.clone().filter(|&(cell, _)| notes.is_open(cell));
        if !(1..=most).contains(&open.clone().count()) {
            return;
        }
        let mut derivation = Box::new(derivation.clone());
        derivation.filled = terms.filter(|&(cell, _)| !notes.is_open(cell)).collect();
        derivation.is_negated = open.clone().all(|(_, factor)| factor < 0);
        let sign = if derivation.is_negated { -1 } else { 1 };
        let total = sign * derivation.total(view);
        let open = open.map(|(cell, factor)| (cell, sign * factor));
        let rule = Rule::sum(book, open, total, Source::Implied(derivation));
        *made += 1;
        self.sums.push(Sum { id: book.rules.len() as u32 + *made, rule, kept: Kept::default() });
    }
}

impl Derivation {
    /// What the open cells that are left over add up to, each times its factor.
    fn total(&self, View { book, notes }: View) -> i32 {
        let taken = self.taken.iter().map(|&(rule, sign)| sign * book.rules[rule].total());
        let filled = self.filled.iter().map(|&(cell, factor)| factor * notes.of(cell).least());
        self.houses.len() as i32 * book.digits.total() - taken.chain(filled).sum::<i32>()
    }
}

fn take(book: &Rulebook, (rule, sign): (usize, i32), factors: &mut [i32], into: &mut Derivation) {
    book.rules[rule].terms().for_each(|(cell, factor)| factors[cell.index()] -= sign * factor);
    into.taken.push((rule, sign));
}

/// The sign with which to take `rule` from `factors`, if it should be.
#[inline]
fn worth_taking(view: View, rule: &Rule, factors: &[i32], straddlers: Straddlers) -> Option<i32> {
    let is_plain = rule.is_plain_sum();
    let is_worth = |&sign: &i32| {
        // How many cells, open and filled, it would cancel and how many it would bring in.
        let (mut cancelled, mut added) = ([0; 2], [0; 2]);
        for (cell, factor) in rule.terms() {
            let before = factors[cell.index()];
            let side = if (before - sign * factor).abs() < before.abs() {
                &mut cancelled
            } else {
                &mut added
            };
            side[usize::from(!view.notes.is_open(cell))] += 1;
        }
        match straddlers {
            Straddlers::Leave => added[0] == 0 && (cancelled[0] > 0 || added[1] == 0),
            Straddlers::Weigh => cancelled[0] > added[0],
            Straddlers::Take => cancelled[0] > 0 && (is_plain || cancelled[0] == added[0]),
        }
    };
    [1, -1].into_iter().take(if is_plain { 1 } else { 2 }).find(is_worth)
}

/// The areas that `reach` adds.
fn areas(book: &Rulebook, reach: Reach) -> Vec<Area> {
    let is_sum = |&rule: &usize| matches!(book.rules[rule].test, Test::Sum(_));
    let sums = (0..book.rules.len()).filter(is_sum);
    let sums: Vec<(usize, Cells)> =
        sums.map(|it| (it, Cells::of_cells(&book.rules[it].cells))).collect();
    if sums.is_empty() {
        return Vec::new();
    }
    let groups = match reach {
        Reach::OneHouse => (0..book.houses.len()).rev().map(|house| smallvec![house]).collect(),
        Reach::Neighbours => {
            let mut groups = [runs_of_lines(book), touching_boxes(book, 2..=3)].concat();
            groups.sort_by_key(SmallVec::len);
            groups
        }
        Reach::Anywhere => [touching_boxes(book, 4..=5), crosses(book)].concat(),
    };
    let area = |houses: Houses| {
        let cells = houses.iter().fold(Cells::EMPTY, |all, &it| all | book.houses[it].cells);
        let stated: Vec<usize> =
            sums.iter().filter(|it| it.1.meets(cells)).map(|it| it.0).collect();
        (!stated.is_empty()).then(|| Area::new(book, reach, houses, stated))
    };
    let mut areas: Vec<Area> = groups.into_iter().filter_map(area).collect();
    if reach == Reach::Anywhere {
        let rivals = rivals(book, &sums).into_iter();
        areas.extend(rivals.map(|stated| Area::new(book, reach, Houses::new(), stated)));
    }
    areas
}

fn houses_where(book: &Rulebook, test: fn(House) -> bool) -> Vec<usize> {
    let numbered = book.layout.houses().enumerate();
    let houses = numbered.filter(|&(_, house)| test(house)).map(|(number, _)| number);
    houses.filter(|&number| matches!(book.houses[number].name, HouseName::House(_))).collect()
}

fn is_row(house: House) -> bool {
    matches!(house, House::Row(_) | House::GridRow(_))
}

fn is_column(house: House) -> bool {
    matches!(house, House::Column(_) | House::GridColumn(_))
}

/// Two or more rows that lie one under the other, and columns likewise.
fn runs_of_lines(book: &Rulebook) -> Vec<Houses> {
    let mut runs = Vec::new();
    for (lines, step) in
        [(houses_where(book, is_row), book.layout.size()), (houses_where(book, is_column), 1)]
    {
        let start = |line: usize| book.houses[line].members[0].index();
        for &first in &lines {
            let mut run: Houses = smallvec![first];
            while run.len() < book.top()
                && let Some(&next) =
                    lines.iter().find(|&&it| start(it) == start(first) + run.len() * step)
            {
                run.push(next);
                runs.push(run.clone());
            }
        }
    }
    runs
}

/// Groups of boxes that hang together by their edges.
fn touching_boxes(book: &Rulebook, counts: std::ops::RangeInclusive<usize>) -> Vec<Houses> {
    /// A board with more boxes than this has too many groups of them to try the larger ones.
    const MOST_BOXES: usize = 9;
    let boxes =
        houses_where(book, |it| matches!(it, House::Box(_) | House::Region(_) | House::GridBox(_)));
    let around = |&house: &usize| {
        let mut cells = Cells::EMPTY;
        for cell in &book.houses[house].members {
            book.layout.neighbours(cell.index()).for_each(|it| cells.insert(CellId::new(it)));
        }
        (house, cells)
    };
    let around: Vec<(usize, Cells)> = boxes.iter().map(around).collect();
    let largest = if boxes.len() > MOST_BOXES { 2 } else { *counts.end() };
    let mut groups: Vec<Houses> = boxes.iter().map(|&house| smallvec![house]).collect();
    let mut wanted = Vec::new();
    for count in 2..=largest {
        let mut larger = Vec::new();
        for group in &groups {
            for (next, around) in around.iter().filter(|it| !group.contains(&it.0)) {
                if group.iter().any(|&house| book.houses[house].cells.meets(*around)) {
                    let mut grown = group.clone();
                    grown.insert(group.partition_point(|house| house < next), *next);
                    larger.push(grown);
                }
            }
        }
        larger.sort_unstable();
        larger.dedup();
        if counts.contains(&count) {
            wanted.extend_from_slice(&larger);
        }
        groups = larger;
    }
    wanted
}

/// A row with a column, and the outermost four.
fn crosses(book: &Rulebook) -> Vec<Houses> {
    if book.layout.is_overlapping() {
        return Vec::new();
    }
    let (top, last) = (book.top(), book.top() - 1);
    let pairs = (0..top).flat_map(|row| (top..2 * top).map(move |column| smallvec![row, column]));
    let frames = (0..top / 2).map(|it| smallvec![it, last - it, top + it, top + last - it]);
    pairs.chain(frames).collect()
}

/// Stated sums that compete for the digits of a house: each two of them, and all of them.
fn rivals(book: &Rulebook, sums: &[(usize, Cells)]) -> Vec<Vec<usize>> {
    const MOST: usize = 300;
    let mut groups = Vec::new();
    for house in &book.houses {
        let inside = sums.iter().filter(|it| it.1.meets(house.cells) && it.1.has_more_than(2));
        let inside: Vec<usize> = inside.map(|it| it.0).collect();
        for (later, &other) in inside.iter().enumerate() {
            groups.extend(inside[..later].iter().map(|&one| vec![one, other]));
        }
        if inside.len() > 2 {
            groups.push(inside);
        }
    }
    groups.sort_unstable();
    groups.dedup();
    groups.truncate(MOST);
    groups
}
