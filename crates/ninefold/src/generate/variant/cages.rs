//! Cages that fill the board. Each cell starts as a cage of its own, and neighbours are joined.

use smallvec::SmallVec;

use crate::board::{Cell, Cells, Constraint, Layout, Puzzle, RuleKind};
use crate::generate::Symmetry;
use crate::random::Random;

/// The wall between two cells, and its mirror images.
pub(super) type WallOrbit = SmallVec<[[Cell; 2]; 4]>;

#[derive(Clone, Debug, Default)]
pub(super) struct Cages(pub Vec<Constraint>);

impl Cages {
    /// One for each cell of `grid`.
    pub(super) fn new(kind: RuleKind, grid: &Puzzle, random: &mut Random) -> Self {
        let cells = grid.layout().cells().filter(|&cell| grid.layout().has_cell(cell));
        Self(
            cells
                .filter_map(|cell| Constraint::proposed(kind, &[cell], &[], grid, random))
                .collect(),
        )
    }

    /// The cells that are a cage of their own.
    pub(super) fn lone_cells(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(|cage| cage.cells.len() == 1).map(|cage| cage.cells[0])
    }

    /// Whether a cage at one side of `wall` has just that cell.
    pub(super) fn is_lone_at(&self, wall: [Cell; 2]) -> bool {
        self.lone_cells().any(|cell| wall.contains(&cell))
    }

    /// Takes `walls` away, if that changes the cages and leaves true ones of up to `largest` cells.
    pub(super) fn join(
        &mut self,
        walls: &WallOrbit,
        largest: usize,
        grid: &Puzzle,
        random: &mut Random,
    ) -> bool {
        // Each group is the places in the list of cages that become one.
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for wall in walls {
            let mut group: Vec<usize> = wall.iter().filter_map(|&it| self.place_of(it)).collect();
            let sides = group.clone();
            let is_linked = |other: &mut Vec<usize>| other.iter().any(|cage| sides.contains(cage));
            group.extend(groups.extract_if(.., is_linked).flatten());
            group.sort_unstable();
            group.dedup();
            groups.push(group);
        }
        groups.retain(|group| group.len() > 1);
        let joined = |group: &Vec<usize>| {
            let cells: Cells = group.iter().flat_map(|&cage| self.0[cage].cells.clone()).collect();
            if cells.len() > largest {
                return None;
            }
            Constraint::proposed(self.0[group[0]].kind(), &cells, &[], grid, random)
        };
        let Some(joined) = groups.iter().map(joined).collect::<Option<Vec<_>>>() else {
            return false;
        };
        self.0.retain(|cage| !joined.iter().any(|new| new.cells.contains(&cage.cells[0])));
        self.0.extend(joined);
        !groups.is_empty()
    }

    /// Breaks up each cage that has one of `cells`.
    pub(super) fn break_up(&mut self, cells: &[Cell], grid: &Puzzle, random: &mut Random) {
        let is_hit = |cage: &mut Constraint| cage.cells.iter().any(|cell| cells.contains(cell));
        for cage in self.0.extract_if(.., is_hit).collect::<Vec<_>>() {
            let alone =
                |&cell: &Cell| Constraint::proposed(cage.kind(), &[cell], &[], grid, random);
            self.0.extend(cage.cells.iter().filter_map(alone));
        }
    }

    fn place_of(&self, cell: Cell) -> Option<usize> {
        self.0.iter().position(|cage| cage.cells.contains(&cell))
    }
}

/// Every wall of the board, each in one orbit.
pub(super) fn wall_orbits(layout: &Layout, symmetry: Symmetry) -> Vec<WallOrbit> {
    let orbit_of = |wall: [Cell; 2]| {
        let images = symmetry.turns().map(|turn| wall.map(|cell| turn.cell(layout, cell)));
        let mut orbit: WallOrbit = images.map(|[a, b]| [a.min(b), a.max(b)]).collect();
        orbit.sort_unstable();
        orbit.dedup();
        (orbit[0] == wall).then_some(orbit)
    };
    layout.pairs_apart(&[(0, 1), (1, 0)]).into_iter().filter_map(orbit_of).collect()
}

/// Whether two of `walls` meet at one cell, which then lies on an axis of the symmetry. Such a cell
/// can join its neighbours only while they are small.
pub(super) fn meet(walls: &WallOrbit) -> bool {
    walls[1..].iter().any(|wall| wall.iter().any(|cell| walls[0].contains(cell)))
}
