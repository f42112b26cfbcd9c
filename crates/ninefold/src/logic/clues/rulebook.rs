//! A layout's houses and clues, compiled for the clue steps.

use smallvec::SmallVec;

use super::Cells;
use super::rule::{Pair, Rule, Source, Test};
use crate::board::{Cell, Geometry, Layout, Lowered, Place, Relation};
use crate::logic::{CellId, CellSet, DigitMask, HouseId};

/// What never changes during a solve.
#[derive(Debug)]
pub(crate) struct Rulebook {
    pub layout: Layout,
    /// Every digit.
    pub digits: DigitMask,
    /// The layout's houses, then each clue that holds every digit once.
    pub houses: Vec<FullHouse>,
    pub houses_of: Vec<SmallVec<[usize; 4]>>,
    pub peers: Vec<Cells>,
    pub rules: Vec<Rule>,
    pub rules_of: Vec<SmallVec<[u32; 4]>>,
    /// For each cell, the pairs that it is in, seen from it.
    pub ties: Vec<Vec<Tie>>,
}

/// Cells that hold every digit once.
#[derive(Debug)]
pub(crate) struct FullHouse {
    pub name: HouseName,
    pub members: SmallVec<[CellId; 16]>,
    pub cells: Cells,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum HouseName {
    House(HouseId),
    /// A place in [`Layout::constraints`].
    Clue(usize),
}

/// A pair of cells whose digits go together, seen from one of them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tie {
    pub to: CellId,
    pub pair: Pair,
    /// A place in [`Layout::constraints`].
    pub clue: usize,
}

impl Rulebook {
    /// `None` if the layout's constraints say no more than which cells see each other.
    pub(crate) fn new(geometry: &Geometry) -> Option<Self> {
        let layout = geometry.layout();
        let relations = layout.relations();
        if relations
            .iter()
            .all(|it| matches!(&it.relation, Relation::Distinct(two) if two.len() <= 2))
        {
            return None;
        }
        let mut book = Self {
            layout: layout.clone(),
            digits: DigitMask::lowest(layout.digit_count()),
            houses: Vec::with_capacity(geometry.houses().len()),
            houses_of: vec![SmallVec::new(); layout.cell_count()],
            peers: vec![Cells::EMPTY; layout.cell_count()],
            rules: Vec::with_capacity(layout.constraints().len()),
            rules_of: vec![SmallVec::new(); layout.cell_count()],
            ties: vec![Vec::new(); layout.cell_count()],
        };
        let id = |cell: u16| CellId::new(cell.into());
        for house in 0..geometry.houses().len() {
            let members = geometry.cells_of(house).iter().copied().map(id).collect();
            book.add_house(HouseName::House(HouseId::new(house)), members);
        }
        for cell in 0..layout.cell_count() {
            geometry.extra_peers(cell).for_each(|peer| book.peers[cell].insert(id(peer)));
        }
        for of_one_clue in relations.chunk_by(|one, other| one.constraint == other.constraint) {
            book.add_clue(of_one_clue);
        }
        Some(book)
    }

    pub(crate) fn top(&self) -> usize {
        self.layout.digit_count()
    }

    pub(crate) fn cell(&self, cell: CellId) -> Cell {
        self.layout.cell(cell.index())
    }

    #[inline]
    pub(crate) fn sees(&self, cell: CellId, other: CellId) -> bool {
        self.peers[cell.index()].contains(other)
    }

    fn id(&self, cell: Cell) -> CellId {
        CellId::new(self.layout.index(cell))
    }

    fn add_house(&mut self, name: HouseName, members: SmallVec<[CellId; 16]>) {
        let cells = Cells::of_cells(&members);
        for &cell in &members {
            self.houses_of[cell.index()].push(self.houses.len());
            self.peers[cell.index()] |= cells;
            self.peers[cell.index()].remove(cell);
        }
        self.houses.push(FullHouse { name, members, cells });
    }

    fn add_clue(&mut self, relations: &[Lowered]) {
        let clue = relations[0].constraint;
        let only_differs = relations.iter().all(|it| matches!(it.relation, Relation::Distinct(_)));
        let mut pairs = Vec::new();
        for Lowered { relation, .. } in relations {
            let (cells, test) = match relation {
                Relation::Pair(cells, table) => {
                    let [one, other] = cells.map(|cell| self.id(cell));
                    let pair = Pair::new(table, self.top(), self.sees(one, other));
                    self.ties[one.index()].push(Tie { to: other, pair, clue });
                    self.ties[other.index()].push(Tie { to: one, pair: pair.reversed(), clue });
                    pairs.push(([one, other], pair));
                    continue;
                }
                Relation::Sum(terms, total) => {
                    let terms = terms.iter().map(|&(cell, factor)| (self.id(cell), factor));
                    let rule = Rule::sum(self, terms, *total, Source::Clue(clue));
                    self.add_rule(rule);
                    continue;
                }
                Relation::Distinct(cells) => {
                    self.add_if_house(clue, cells);
                    // The clue's other relations know which of its cells see each other.
                    if !only_differs || cells.len() <= 2 {
                        continue;
                    }
                    (cells, Test::Distinct)
                }
                Relation::Allowed(cells, digits) => {
                    (cells, Test::Allowed(DigitMask::of_set(*digits)))
                }
                Relation::Includes(cells, digits) => {
                    (cells, Test::Includes(DigitMask::of_set(*digits)))
                }
                Relation::Combinations(cells, sets) => {
                    let sets = sets.iter().copied().map(DigitMask::of_set).collect();
                    (cells, Test::Combinations(sets))
                }
                Relation::Sequence(cells, automaton) => {
                    let is_ordered = self.layout.constraints()[clue].place() != Place::Group;
                    (cells, Test::Sequence { automaton: automaton.clone(), is_ordered })
                }
                Relation::Cases(cells, cases) => (cells, Test::cases(cases, cells.len())),
            };
            let cells = cells.iter().map(|&cell| self.id(cell)).collect();
            let rule = Rule::new(self, cells, test, Source::Clue(clue));
            self.add_rule(rule);
        }
        // A line is argued along as a whole, and a rule for the whole board one edge at a time.
        let is_everywhere = self.layout.constraints()[clue].place() == Place::Board;
        for together in pairs.chunks(if is_everywhere { 1 } else { usize::MAX }) {
            let rule = Rule::pairs(self, together, Source::Clue(clue));
            self.add_rule(rule);
        }
    }

    fn add_if_house(&mut self, clue: usize, cells: &[Cell]) {
        if cells.len() == self.top() {
            let members: SmallVec<_> = cells.iter().map(|&cell| self.id(cell)).collect();
            let cells = Cells::of_cells(&members);
            if self.houses.iter().all(|house| house.cells != cells) {
                self.add_house(HouseName::Clue(clue), members);
            }
        }
    }

    fn add_rule(&mut self, rule: Rule) {
        rule.cells
            .iter()
            .for_each(|cell| self.rules_of[cell.index()].push(self.rules.len() as u32));
        self.rules.push(rule);
    }
}
