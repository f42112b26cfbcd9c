//! SK loops and multi-sector locked sets: some cells whose candidates are all covered by just as
//! many pairs of a house and a digit. Each pair must then be used up by those cells.

use super::nine::{self, is_nine_by_nine};
use crate::board::Digit;
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{
    Board, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId, Pattern, Role, Sink, StepBuilder,
    Workspace, poll,
};

/// With fewer open cells than this, either pattern has fallen apart into simpler ones.
const FEWEST_CELLS: usize = 12;

/// The rows, and the columns, on whose crossings a locked set lies.
const LINES: std::ops::RangeInclusive<u32> = 3..=5;

/// Two rows and two columns cross in four boxes. In each box, the other two cells of the row and the
/// other two of the column are linked by the box, and to the next box by their line.
pub(crate) fn sk_loop<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if !is_nine_by_nine(board) {
        return GO_ON;
    }
    let apart = || (0..9).flat_map(|one| (one / 3 * 3 + 3..9).map(move |other| (one, other)));
    let mut found = Shortlist::new();
    for ((top, bottom), (left, right)) in apart().flat_map(|rows| apart().map(move |it| (rows, it)))
    {
        let in_row = |row, col| S::of(nine::beside(col).map(|col| nine::cell(row, col)));
        let in_column = |row, col| S::of(nine::beside(row).map(|row| nine::cell(row, col)));
        // Each pair of cells, and the house that it shares with the next.
        let ring = [
            (in_row(top, left), nine::row(top)),
            (in_row(top, right), nine::box_at(top, right)),
            (in_column(top, right), nine::column(right)),
            (in_column(bottom, right), nine::box_at(bottom, right)),
            (in_row(bottom, right), nine::row(bottom)),
            (in_row(bottom, left), nine::box_at(bottom, left)),
            (in_column(bottom, left), nine::column(left)),
            (in_column(top, left), nine::box_at(top, left)),
        ];
        let cells = ring.iter().fold(S::EMPTY, |all, (pair, _)| all | *pair) & board.open_cells();
        let having =
            |digit| (0..8).map(|at| u8::from(ring[at].0.meets(board.places(digit))) << at).sum();
        let needed: u32 = board.digits().map(|digit| fewest_links(having(digit))).sum();
        if cells.len() < FEWEST_CELLS
            || needed as usize != cells.len()
            || ring.iter().any(|(pair, _)| pair.misses(cells))
        {
            continue;
        }
        let mut cover = Cover { cells, links: ring.map(|(_, it)| (it, DigitMask::EMPTY)).to_vec() };
        for digit in board.digits() {
            let pairs: u8 = having(digit);
            let fits = |&links: &u8| {
                links.count_ones() == fewest_links(pairs)
                    && pairs & !(links | links.rotate_left(1)) == 0
            };
            let houses =
                |links: u8| (0..8).filter(move |at| links >> at & 1 == 1).map(|at| ring[at].1);
            cover.add_best(board, digit, (0..=u8::MAX).filter(fits).map(houses));
        }
        found.offer(16 - cells.len(), &cover.effect(board), || cover);
    }
    found.report(sink)
}

/// How many links of a ring of eight cover these `pairs`, where each link covers two neighbours.
fn fewest_links(pairs: u8) -> u32 {
    // Start at a gap, and cover each pair together with the next.
    let (mut left, mut links) = (pairs.rotate_right(pairs.trailing_ones()), 0);
    while left != 0 {
        left &= !(0b11_u16 << left.trailing_zeros()) as u8;
        links += 1;
    }
    links
}

/// The cells where some rows cross some columns, with each digit covered by rows, columns or boxes.
pub(crate) fn msls<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    if !is_nine_by_nine(board) {
        return GO_ON;
    }
    let (geometry, mut found) = (board.geometry(), Shortlist::new());
    let choices = |house: fn(usize) -> HouseId| {
        let lines = |bits: u32| (0..9).filter(move |line| bits >> line & 1 == 1).map(house);
        let cells = |bits| lines(bits).fold(S::EMPTY, |all, line| all | geometry.house(line));
        (0..1 << 9).filter(|bits: &u32| LINES.contains(&bits.count_ones())).map(cells).collect()
    };
    let (rows, columns): (Vec<S>, Vec<S>) = (choices(nine::row), choices(nine::column));
    for rows in rows {
        poll(&work.cancel)?;
        for cells in columns.iter().map(|&columns| rows & columns & board.open_cells()) {
            let count = cells.len();
            let within = |needed: usize, digit| {
                let covers = houses_meeting(board.places(digit) & cells);
                let fewest = covers.into_iter().map(u32::count_ones).min().unwrap_or(0);
                Some(needed + fewest as usize).filter(|&needed| needed <= count)
            };
            if count < FEWEST_CELLS || board.digits().try_fold(0, within) != Some(count) {
                continue;
            }
            let mut cover = Cover { cells, links: Vec::new() };
            for digit in board.digits() {
                let covers = houses_meeting(board.places(digit) & cells);
                let fewest = covers.into_iter().map(u32::count_ones).min();
                let smallest = covers.into_iter().filter(|it| Some(it.count_ones()) == fewest);
                let houses = |bits: u32| crate::bits::ones(bits).map(HouseId::new);
                cover.add_best(board, digit, smallest.map(houses));
            }
            cover.links.sort_unstable_by_key(|link| link.0);
            found.offer(count, &cover.effect(board), || cover);
        }
    }
    found.report(sink)
}

/// The rows, the columns and the boxes that `cells` are in, each with one bit for a house.
fn houses_meeting<S: CellSet>(cells: S) -> [u32; 3] {
    cells.iter().fold([0; 3], |[rows, columns, boxes], cell| {
        let (row, col) = (cell.index() / 9, cell.index() % 9);
        let bit = |house: HouseId| 1 << house.index();
        [
            rows | bit(nine::row(row)),
            columns | bit(nine::column(col)),
            boxes | bit(nine::box_at(row, col)),
        ]
    })
}

struct Cover<S> {
    cells: S,
    links: Vec<(HouseId, DigitMask)>,
}

impl<S: CellSet> Cover<S> {
    /// Covers `digit` by whichever of `choices` clears the most.
    fn add_best<Houses: Iterator<Item = HouseId> + Clone>(
        &mut self,
        board: &Board<S>,
        digit: Digit,
        choices: impl Iterator<Item = Houses>,
    ) {
        let cleared = |houses: &Houses| {
            let cells = houses.clone().fold(S::EMPTY, |all, it| all | board.geometry().house(it));
            ((cells & board.places(digit)) - self.cells).len()
        };
        for house in choices.max_by_key(cleared).into_iter().flatten() {
            match self.links.iter_mut().find(|link| link.0 == house) {
                Some((_, digits)) => *digits |= digit.into(),
                None => self.links.push((house, digit.into())),
            }
        }
    }

    fn effect(&self, board: &Board<S>) -> Effect<S> {
        let mut effect = Effect::default();
        for &(house, digits) in &self.links {
            let outside = board.geometry().house(house) - self.cells;
            digits.iter().for_each(|digit| effect.eliminate(digit, outside & board.places(digit)));
        }
        effect
    }
}

impl<S: CellSet> Pattern<S> for Cover<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let mut links = Vec::new();
        for &(house, digits) in self.links.iter().filter(|link| !link.1.is_empty()) {
            step.mark_house(house, Role::Cover);
            step.mark_digits(digits, self.cells & step.board.geometry().house(house), Role::Base);
            links.push(format!("{} of {}", step.digits(digits, "and"), step.house(house)));
        }
        format!(
            "The {count} cells {} can only be filled from these {count} digits: the {}. Each of \
             those can fill one cell at most, so all are needed here, and no other cell of its \
             house can have it. So {}.",
            step.cells(self.cells, "and"),
            links.join("; the "),
            step.conclusion(),
            count = self.cells.len(),
        )
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_fewest_links_are_those_that_a_search_finds() {
        for pairs in 0..=u8::MAX {
            let covers = (0..=u8::MAX).filter(|links| pairs & !(links | links.rotate_left(1)) == 0);
            assert_eq!(Some(super::fewest_links(pairs)), covers.map(u8::count_ones).min());
        }
    }
}
