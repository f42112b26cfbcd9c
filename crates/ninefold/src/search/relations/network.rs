//! A layout as the tables that the search reads.

use smallvec::SmallVec;

use super::digits::Digits;
use super::houses::Houses;
use super::narrow::{Indices, Narrower};
use super::partners::Partners;
use super::rows::{self, BitRows};
use crate::board::{Cell, Layout, Lowered, PairTable, Relation};

/// One direction of a pair.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub other: u16,
    /// A place in [`Network::partners`]. The way back is the place beside it.
    pub partners: u16,
}

#[derive(Debug)]
pub(super) struct Network {
    pub houses: Houses,
    pub links: Vec<SmallVec<[Link; 4]>>,
    pub partners: Vec<Partners>,
    pub narrowers: Vec<Narrower>,
    /// For each cell, the houses and then the narrowers that must look again when it changes.
    pub wakes: BitRows,
}

impl Network {
    /// Also removes from `candidates` what the relations do not allow at all.
    pub(super) fn new(layout: &Layout, relations: &[Lowered], candidates: &mut [Digits]) -> Self {
        let cells = layout.cell_count();
        let mut network = Self {
            houses: Houses::new(layout.digit_count(), cells),
            links: vec![SmallVec::new(); cells],
            partners: Vec::new(),
            narrowers: Vec::with_capacity(relations.len()),
            wakes: BitRows::default(),
        };
        let index = |cell: &Cell| layout.index(*cell) as u16;
        for house in layout.houses() {
            network
                .houses
                .add_distinct(&layout.cells_of(house).iter().map(index).collect::<Vec<_>>());
        }
        for Lowered { relation, .. } in relations {
            match relation {
                Relation::Allowed(cells, digits) => {
                    cells
                        .iter()
                        .for_each(|&cell| candidates[layout.index(cell)] &= (*digits).into());
                }
                Relation::Distinct(cells) => {
                    if cells.len() > network.houses.top {
                        candidates[layout.index(cells[0])] = Digits::NONE;
                    }
                    network.houses.add_distinct(&cells.iter().map(index).collect::<Indices>());
                }
                _ => {}
            }
        }
        network.add_pairs(layout, relations);
        for Lowered { relation, .. } in relations {
            network.narrowers.extend(Narrower::new(relation, layout, &network.houses));
        }
        network.list_wakes();
        network
    }

    /// The houses and the narrowers.
    pub(super) fn task_count(&self) -> usize {
        self.houses.len() + self.narrowers.len()
    }

    pub(super) fn add_narrowers(&mut self, narrowers: Vec<Narrower>) {
        self.narrowers.extend(narrowers);
        self.list_wakes();
    }

    fn list_wakes(&mut self) {
        let mut wakes = BitRows::new(self.links.len(), self.task_count());
        let narrowers = self.narrowers.iter().map(|narrower| &narrower.cells[..]);
        for (task, cells) in self.houses.iter().chain(narrowers).enumerate() {
            cells.iter().for_each(|&cell| rows::insert(wakes.row_mut(cell.into()), task));
        }
        self.wakes = wakes;
    }

    fn add_pairs(&mut self, layout: &Layout, relations: &[Lowered]) {
        let mut tables: Vec<PairTable> = Vec::new();
        let mut equal_cells = Vec::new();
        for Lowered { relation, .. } in relations {
            let Relation::Pair(cells, table) = relation else { continue };
            let [first, second] = cells.map(|cell| layout.index(cell));
            let mut table = *table;
            let rows = table.0.iter().enumerate();
            if rows.clone().all(|(digit, &partners)| partners & !(1 << digit) == 0) {
                equal_cells.push([first, second]);
            }
            if self.houses.peers.contains(first, second) {
                table.0.iter_mut().enumerate().for_each(|(digit, it)| *it &= !(1 << digit));
            } else if rows.clone().all(|(digit, &partners)| partners >> digit & 1 == 0) {
                self.houses.add_peers(first, second);
            }
            let number = tables.iter().rposition(|known| *known == table).unwrap_or(tables.len());
            if number == tables.len() {
                tables.push(table);
                self.partners.extend(Partners::both_ways(&table));
            }
            self.links[first].push(Link { other: second as u16, partners: 2 * number as u16 });
            self.links[second].push(Link { other: first as u16, partners: 2 * number as u16 + 1 });
        }
        for [one, other] in equal_cells {
            self.houses.share_peers(one, other);
            self.houses.share_peers(other, one);
        }
    }
}
