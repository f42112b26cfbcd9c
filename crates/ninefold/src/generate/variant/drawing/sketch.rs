//! Finding one more clue of a kind: where it could lie, and what it would say there.

use std::ops::RangeInclusive;

use super::room::{Footprint, Room, SLANTED, STRAIGHT};
use crate::board::{Cell, Constraint, Place, Proposal, Puzzle, RuleKind};
use crate::random::Random;

/// A clue starts in the emptiest part of the board among so many random cells.
const STARTS_COMPARED: usize = 3;

/// The best of so many lines or areas is taken. On a full grid, few of them grow long.
const SKETCHES_ON_A_BLANK_BOARD: usize = 3;
const LINE_SKETCHES_ON_A_GRID: usize = 30;
const AREA_SKETCHES_ON_A_GRID: usize = 200;

/// What a cell adds to the looks of a line or an area, where each bend takes 1 away.
const LOOKS_PER_CELL: i32 = 3;

/// All that it takes to look for a clue.
pub(super) struct Sketcher<'a> {
    pub kind: RuleKind,
    pub place: Place,
    pub proposal: &'static Proposal,
    /// The solution, or a blank board if the solution is to be made for the clues.
    pub board: &'a Puzzle,
    pub is_blank: bool,
    pub room: &'a Room,
    pub random: &'a mut Random,
}

impl Sketcher<'_> {
    /// A random place for a clue; `None` if this try found none.
    pub(super) fn sketch(&mut self) -> Option<Footprint> {
        match self.place {
            Place::Line | Place::DirectedLine | Place::Arrow => {
                self.best_of(LINE_SKETCHES_ON_A_GRID, Self::line, super::lines::bends)
            }
            Place::Group | Place::Copy => self.best_of(AREA_SKETCHES_ON_A_GRID, Self::area, |_| 0),
            _ => self.spot(),
        }
    }

    /// The clue that would stand at `footprint`, if one holds there.
    pub(super) fn clue_at(&mut self, footprint: &Footprint) -> Option<Constraint> {
        let Footprint { cells, partners } = footprint;
        Constraint::proposed(self.kind, cells, partners, self.board, self.random)
    }

    pub(super) fn lengths(&self) -> RangeInclusive<usize> {
        (self.proposal.lengths)(self.board.layout().digit_count())
    }

    fn best_of(
        &mut self,
        sketches_on_a_grid: usize,
        grow: fn(&mut Self, Cell, usize) -> Option<Footprint>,
        bends: fn(&Footprint) -> i32,
    ) -> Option<Footprint> {
        let (shortest, longest) = self.lengths().into_inner();
        // A blank board has room for any length, so they are varied on purpose.
        let (sketches, length) = if self.is_blank {
            (
                SKETCHES_ON_A_BLANK_BOARD,
                longest - self.random.below(longest.saturating_sub(shortest)),
            )
        } else {
            (sketches_on_a_grid, longest)
        };
        let grown = (0..sketches).filter_map(|_| {
            let start = self.start()?;
            grow(self, start, length)
        });
        grown.max_by_key(|it| LOOKS_PER_CELL * it.cells.len() as i32 - bends(it))
    }

    /// A random cell, more likely one where there are few clues.
    fn start(&mut self) -> Option<Cell> {
        let layout = self.board.layout();
        let cells =
            (0..STARTS_COMPARED).map(|_| layout.cell(self.random.below(layout.cell_count())));
        cells.filter(|&cell| layout.has_cell(cell)).min_by_key(|&cell| self.room.crowd_at(cell))
    }

    /// The place of a clue that has no choice of shape.
    fn spot(&mut self) -> Option<Footprint> {
        let (layout, start, way) = (self.board.layout(), self.start()?, self.random.below(4));
        let across = |(down, right): (i8, i8)| {
            let edge = layout.ray(start, (-down, -right)).last()?;
            Some(Footprint::of(layout.ray(edge, (down, right))))
        };
        match self.place {
            Place::Edge | Place::DirectedEdge => {
                Some(Footprint::of([start, layout.step(start, STRAIGHT[way])?]))
            }
            Place::Corner => {
                let (down, right) = SLANTED[way];
                let beside = |step| layout.step(start, step);
                let others = [beside((0, right))?, beside((down, 0))?, beside((down, right))?];
                Some(Footprint::of([start].into_iter().chain(others)))
            }
            Place::Outside => across(STRAIGHT[way]),
            Place::Diagonal => {
                across(SLANTED[way]).filter(|it| self.lengths().contains(&it.cells.len()))
            }
            _ => Some(Footprint::of([start])),
        }
    }

    /// A connected area of up to `size` cells, with its copy if the kind has one.
    fn area(&mut self, start: Cell, size: usize) -> Option<Footprint> {
        let layout = self.board.layout();
        let to_copy = match self.place {
            Place::Copy => Some(super::lines::step_between(start, self.start()?)),
            _ => None,
        };
        let (mut area, mut frontier) = (Footprint::default(), vec![start]);
        while area.cells.len() < size && !frontier.is_empty() {
            // A cell beside several of the area is listed as often, which keeps the area compact.
            let cell = frontier.swap_remove(self.random.below(frontier.len()));
            if let Some(grown) = self.with_cell(&area, cell, to_copy)
                && self.clue_at(&grown).is_some()
            {
                area = grown;
                frontier.extend(STRAIGHT.into_iter().filter_map(|step| layout.step(cell, step)));
            }
        }
        self.lengths().contains(&area.cells.len()).then_some(area)
    }

    fn with_cell(
        &self,
        area: &Footprint,
        cell: Cell,
        to_copy: Option<(i8, i8)>,
    ) -> Option<Footprint> {
        if area.cells.contains(&cell) || !self.room.allows_shading(cell) {
            return None;
        }
        let mut grown = area.clone();
        grown.cells.push(cell);
        if let Some(step) = to_copy {
            let copy = self.board.layout().step(cell, step)?;
            grown.partners.push(copy);
            let touches = |cells: &[Cell], other| cells.iter().any(|&it| touch(it, other));
            if !self.room.allows_shading(copy)
                || touches(&grown.cells, copy)
                || touches(&grown.partners, cell)
            {
                return None;
            }
        }
        Some(grown)
    }
}

/// Whether two cells are the same, or share an edge.
pub(super) fn touch(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()) + one.col().abs_diff(other.col()) <= 1
}
