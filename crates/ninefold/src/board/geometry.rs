use smallvec::SmallVec;

use super::{Constraint, House, Layout, Relation};

/// A layout compiled to tables. Cells and houses are indices; build it once and keep it.
#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    layout: Layout,
    houses: Vec<House>,
    /// The cells of each house, end to end.
    members: Vec<u16>,
    houses_of_cell: Vec<SmallVec<[u16; 6]>>,
    /// For each cell, those that a constraint alone keeps different from it. Empty without constraints.
    extra_peers: Vec<Vec<ExtraPeer>>,
}

#[derive(Clone, Copy, Debug)]
struct ExtraPeer {
    cell: u16,
    /// A place in [`Layout::constraints`].
    constraint: usize,
}

impl Geometry {
    pub(crate) fn new(layout: &Layout) -> Self {
        let houses: Vec<House> = layout.houses().collect();
        let mut members = Vec::with_capacity(houses.len() * layout.digit_count());
        let mut houses_of_cell = vec![SmallVec::new(); layout.cell_count()];
        for (number, &house) in houses.iter().enumerate() {
            for index in layout.cells_of(house).into_iter().filter_map(|c| layout.index_of(c)) {
                members.push(index as u16);
                houses_of_cell[index].push(number as u16);
            }
        }
        let mut geometry =
            Self { layout: layout.clone(), houses, members, houses_of_cell, extra_peers: vec![] };
        if !layout.constraints().is_empty() {
            geometry.add_extra_peers();
        }
        geometry
    }

    fn add_extra_peers(&mut self) {
        self.extra_peers.resize(self.layout.cell_count(), Vec::new());
        for lowered in self.layout.relations() {
            let Relation::Distinct(cells) = lowered.relation else { continue };
            let cells: Vec<usize> = cells.iter().filter_map(|&c| self.layout.index_of(c)).collect();
            for &cell in &cells {
                for &other in &cells {
                    let is_new = !self.share_a_house(cell, other)
                        && self.constraint_between(cell, other).is_none();
                    if is_new {
                        let peer = ExtraPeer { cell: other as u16, constraint: lowered.constraint };
                        self.extra_peers[cell].push(peer);
                    }
                }
            }
        }
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    /// In the order of [`Layout::houses`].
    #[inline]
    pub(crate) fn houses(&self) -> &[House] {
        &self.houses
    }

    #[inline]
    pub(crate) fn cells_of(&self, house: usize) -> &[u16] {
        let size = self.layout.digit_count();
        &self.members[house * size..][..size]
    }

    #[inline]
    pub(crate) fn houses_of(&self, cell: usize) -> &[u16] {
        &self.houses_of_cell[cell]
    }

    fn share_a_house(&self, cell: usize, other: usize) -> bool {
        self.houses_of(cell).iter().any(|house| self.houses_of(other).contains(house))
    }

    /// The peers of `cell` that share no house with it.
    #[inline]
    pub(crate) fn extra_peers(&self, cell: usize) -> impl Iterator<Item = u16> {
        self.extra_peers.get(cell).into_iter().flatten().map(|peer| peer.cell)
    }

    /// The constraint that keeps two cells different, if they share no house.
    pub(crate) fn constraint_between(&self, cell: usize, other: usize) -> Option<&Constraint> {
        let peer = self.extra_peers.get(cell)?.iter().find(|it| usize::from(it.cell) == other)?;
        Some(&self.layout.constraints()[peer.constraint])
    }

    /// The cells that cannot hold the same digit as `cell`, in no order, and some of them again.
    #[inline]
    pub(crate) fn each_peer(&self, cell: usize) -> impl Iterator<Item = u16> {
        (self.houses_of(cell).iter())
            .flat_map(|&house| self.cells_of(house.into()).iter().copied())
            .filter(move |&peer| usize::from(peer) != cell)
            .chain(self.extra_peers(cell))
    }

    /// The same cells, each once, in reading order.
    pub(crate) fn peers(&self, cell: usize) -> Vec<u16> {
        let mut peers: Vec<u16> = self.each_peer(cell).collect();
        peers.sort_unstable();
        peers.dedup();
        peers
    }
}
