//! Fish: some rows that keep a digit within as many columns, or the other way round.

use super::cover::CoverSearch;
use super::twins::{Twin, report_with_twins};
use crate::board::Digit;
use crate::logic::geometry::Square;
use crate::logic::words::number;
use crate::logic::{
    BitGeometry, Board, CellSet, Direction, Flow, GO_ON, HouseId, MAX_SIZE, Outline, Pattern, Role,
    Sink, Slot, SlotMask, StepBuilder, Technique, Workspace,
};

/// `SIZE` lines whose places for a digit lie in `SIZE` crossing lines supply those with the digit.
pub(crate) fn plain<S: CellSet, const SIZE: usize>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (geometry, masks) = (board.geometry(), work.masks.of(board));
    let technique = [Technique::XWing, Technique::Swordfish, Technique::Jellyfish][SIZE - 2];
    work.failed_searches.each_digit(technique, board, |digit, found| {
        let each_way = |square| Direction::BOTH.map(|direction| (square, direction));
        for (square, direction) in geometry.squares().iter().flat_map(each_way) {
            let mut lines = CoverSearch::<Slot, Slot, SIZE>::new();
            for line in geometry.slots() {
                lines.offer(line, masks.places(digit, square.line(direction, line)));
            }
            lines.each_cover(|base, cover| {
                let base = Lines::new(geometry, square, direction, base);
                let cover = Lines::new(geometry, square, direction.across(), cover);
                let targets = board.places(digit) & (cover.cells - base.cells);
                *found |= !targets.is_empty();
                sink.eliminate(digit, targets, &Fish { digit, base, cover, fins: None, targets })
            })?;
        }
        GO_ON
    })
}

/// A fish but for some places, its fins, which share a house. What both it and a fin clear goes.
pub(crate) fn finned<S: CellSet, const SIZE: usize>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let geometry = board.geometry();
    let technique =
        [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish][SIZE - 2];
    report_with_twins(sink, |visit| {
        let mut in_square = |square: &Square<S>, digit, found: &mut bool| {
            let places = board.places(digit) & square.cells;
            let all = CellsByLine::new(geometry, square, places);
            // A fish and its complement, in the other lines, have the same fins and targets. The
            // complement of a fish that leaves out one line is a locked digit.
            let open_rows = all.rows[..geometry.size()].iter().filter(|row| !row.is_empty());
            if open_rows.count() <= SIZE + 1 {
                return GO_ON;
            }
            for house in geometry.other_houses() {
                let in_house = places & geometry.house(house);
                if !in_house.has_several() {
                    continue;
                }
                let inside = CellsByLine::new(geometry, square, in_house);
                for direction in Direction::BOTH {
                    let (all, inside) = (all.lines(direction), inside.lines(direction));
                    let search = FinSearch {
                        geometry,
                        square,
                        digit,
                        places,
                        house,
                        direction,
                        all,
                        inside,
                    };
                    search.run::<SIZE>(&mut |fish| {
                        *found = true;
                        visit(fish)
                    })?;
                }
            }
            GO_ON
        };
        work.failed_searches.each_digit(technique, board, |digit, found| {
            geometry.squares().iter().try_for_each(|square| in_square(square, digit, found))
        })
    })
}

/// Some cells, as their slots in each row and in each column.
struct CellsByLine {
    rows: [SlotMask; MAX_SIZE],
    columns: [SlotMask; MAX_SIZE],
}

impl CellsByLine {
    #[inline]
    fn new<S: CellSet>(geometry: &BitGeometry<S>, square: &Square<S>, cells: S) -> Self {
        let (mut rows, mut columns) = ([SlotMask::EMPTY; MAX_SIZE], [SlotMask::EMPTY; MAX_SIZE]);
        for cell in cells.iter().map(|cell| geometry.coordinates(cell)) {
            let [row, column] = Direction::BOTH.map(|direction| square.slot_of(cell, direction));
            rows[row.index()] |= column.into();
            columns[column.index()] |= row.into();
        }
        Self { rows, columns }
    }

    fn lines(&self, direction: Direction) -> &[SlotMask; MAX_SIZE] {
        match direction {
            Direction::Row => &self.rows,
            Direction::Column => &self.columns,
        }
    }
}

/// The search for fish on one digit, in one direction, whose fins lie in one house.
struct FinSearch<'a, S> {
    geometry: &'a BitGeometry<S>,
    square: &'a Square<S>,
    digit: Digit,
    places: S,
    house: HouseId,
    direction: Direction,
    /// The places on each line, and those of them that are in the house.
    all: &'a [SlotMask; MAX_SIZE],
    inside: &'a [SlotMask; MAX_SIZE],
}

impl<S: CellSet> FinSearch<'_, S> {
    fn run<const SIZE: usize>(&self, visit: &mut dyn FnMut(Fish<S>) -> Flow) -> Flow {
        let mut lines = CoverSearch::<Slot, Slot, SIZE>::new();
        let (mut through_house, mut across_house) = (SlotMask::EMPTY, SlotMask::EMPTY);
        for line in self.geometry.slots() {
            let (all, inside) = (self.all[line.index()], self.inside[line.index()]);
            through_house |= SlotMask::single_if(!inside.is_empty(), line);
            across_house |= inside;
            lines.offer_if(!all.has_at_most(1), line, all - inside);
        }
        lines.each_cover(|base, outside| {
            // The fins need a base line through the house, and the targets another line.
            if through_house.misses(base) || through_house.is_within(base) {
                return GO_ON;
            }
            let spare = across_house - outside;
            each_superset(outside, spare, SIZE, &mut |cover| self.check(base, cover, visit))
        })
    }

    fn check(
        &self,
        base: SlotMask,
        cover: SlotMask,
        visit: &mut dyn FnMut(Fish<S>) -> Flow,
    ) -> Flow {
        let has_fin = base.iter().any(|line| !self.inside[line.index()].is_within(cover));
        if !has_fin || base.iter().any(|line| self.all[line.index()].misses(cover)) {
            return GO_ON;
        }
        let base = Lines::new(self.geometry, self.square, self.direction, base);
        let cover = Lines::new(self.geometry, self.square, self.direction.across(), cover);
        let fins = self.places & (base.cells - cover.cells);
        let targets = self.places & (cover.cells - base.cells) & self.geometry.house(self.house);
        if targets.is_empty() {
            return GO_ON;
        }
        visit(Fish { digit: self.digit, base, cover, fins: Some((fins, self.house)), targets })
    }
}

/// Visits each set of `size` lines that is `lines` with some of `spare`.
fn each_superset(
    lines: SlotMask,
    spare: SlotMask,
    size: usize,
    visit: &mut dyn FnMut(SlotMask) -> Flow,
) -> Flow {
    if !lines.has_at_most(size - 1) {
        return visit(lines);
    }
    for line in spare.iter() {
        each_superset(lines | line.into(), spare.above(line), size, visit)?;
    }
    GO_ON
}

/// Some rows, or some columns.
#[derive(Clone, Copy)]
struct Lines<S> {
    direction: Direction,
    numbers: SlotMask,
    cells: S,
}

impl<S: CellSet> Lines<S> {
    fn new(
        geometry: &BitGeometry<S>,
        square: &Square<S>,
        direction: Direction,
        numbers: SlotMask,
    ) -> Self {
        let mut cells = S::EMPTY;
        for number in numbers.iter() {
            cells |= geometry.house(square.line(direction, number));
        }
        Self { direction, numbers, cells }
    }

    fn houses(self, geometry: &BitGeometry<S>) -> impl Iterator<Item = HouseId> {
        let is_one = move |&line: &HouseId| {
            geometry.direction_of(line) == Some(self.direction)
                && geometry.house(line).is_within(self.cells)
        };
        geometry.lines().filter(is_one)
    }
}

#[derive(Clone, Copy)]
struct Fish<S> {
    digit: Digit,
    base: Lines<S>,
    cover: Lines<S>,
    /// The fins and their house.
    fins: Option<(S, HouseId)>,
    targets: S,
}

impl<S: CellSet> Fish<S> {
    fn mark(&self, step: &mut StepBuilder<S>) {
        let geometry = step.board.geometry();
        self.base.houses(geometry).for_each(|house| step.mark_house(house, Role::Base));
        self.cover.houses(geometry).for_each(|house| step.mark_house(house, Role::Cover));
        let body = step.board.places(self.digit) & self.base.cells & self.cover.cells;
        step.mark(self.digit, body, Role::Base);
        if let Some((fins, house)) = self.fins {
            step.mark(self.digit, fins, Role::Fin);
            step.mark_house(house, Role::Fin);
        }
    }
}

impl<S: CellSet> Pattern<S> for Fish<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        self.mark(step);
        let (digit, denial) = (step.digit(self.digit), step.denial(self.digit, self.targets));
        let geometry = step.board.geometry();
        let bases = step.houses(self.base.houses(geometry), "and");
        let covers = step.houses(self.cover.houses(geometry), "and");
        let (base, cover) = (self.base.direction.name(), self.cover.direction.name());
        let count = number(self.base.numbers.len());
        let Some((fins, house)) = self.fins else {
            return format!(
                "In {bases}, {digit} can only go in {covers}. Each of these {count} {base}s needs \
                 its own {digit}, and no {cover} can hold two, so each of those {count} {cover}s \
                 gets its {digit} from one of these {base}s. No other cell in {covers} can have \
                 it, so {denial}."
            );
        };
        let (fin, a_fin) = if fins.len() == 1 { ("fin", "the fin") } else { ("fins", "a fin") };
        format!(
            "In {bases}, {digit} can only go in {covers}, apart from the {fin} {fins}. If {a_fin} \
             is {digit}, no other cell in {house} is. If not, these {count} {base}s give each of \
             those {count} {cover}s its {digit}, and no other cell in them has it. Either way, \
             {denial}.",
            fins = step.cells(fins, "and"),
            house = step.house(house),
        )
    }

    fn outline(&self) -> Outline<S> {
        let cells = self.base.cells & self.cover.cells;
        Outline { cells, digits: self.digit.into(), ..Outline::default() }
    }
}

impl<S: CellSet> Twin<S> for Fish<S> {
    fn targets(&self) -> (Digit, S) {
        (self.digit, self.targets)
    }

    fn shares_body_with(&self, other: &Self) -> bool {
        self.base.cells == other.base.cells
            && (self.cover.numbers - other.cover.numbers).has_at_most(1)
    }
}
