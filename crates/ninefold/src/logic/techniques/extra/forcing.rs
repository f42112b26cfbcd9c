//! Each of three or more cases leads by a chain to the same elimination. The cases are the
//! candidates of a cell, the places of a digit in a house, or a fish and its fins.

use super::branches::{Branches, Implications};
use crate::board::Digit;
use crate::logic::techniques::shortlist::Shortlist;
use crate::logic::{
    Board, CandidateId, CellId, CellSet, Direction, Flow, HouseId, Pattern, Role, Sink, Slot,
    SlotMask, StepBuilder, Workspace,
};

/// The most base lines of a kraken fish.
const LARGEST_KRAKEN: usize = 3;

pub(crate) fn cell_forcing_chain<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    // Two cases make a plain chain.
    let cells = board.open_cells() - board.cells_with::<1>() - board.cells_with::<2>();
    let mut found = Shortlist::new();
    Implications::of_each(board, |implied| {
        let left = |digit| board.places(digit) - implied.ruled_out(digit);
        for cell in board.digits().fold(cells, |cells, digit| cells - left(digit)).iter() {
            let cases = board.candidates(cell).iter().map(|digit| CandidateId::new(cell, digit));
            offer(&mut found, implied, Source::Cell(cell), cases);
        }
    });
    found.report(sink)
}

pub(crate) fn region_forcing_chain<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let mut found = Shortlist::new();
    Implications::of_each(board, |implied| {
        for digit in board.digits() {
            for (house, cells) in board.geometry().each_house() {
                let places = cells & board.places(digit);
                if places.is_within(implied.ruled_out(digit)) && places.has_more_than(2) {
                    let cases = places.iter().map(|cell| CandidateId::new(cell, digit));
                    offer(&mut found, implied, Source::House(house, digit), cases);
                }
            }
        }
    });
    found.report(sink)
}

/// An X-Wing or a Swordfish that would remove the target, and whose fins each do so by a chain.
pub(crate) fn kraken_fish<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (geometry, mut found) = (board.geometry(), Shortlist::new());
    let square = &geometry.squares()[0];
    Implications::of_each(board, |implied| {
        let CandidateId { cell: target, digit } = implied.target();
        let places = board.places(digit);
        for direction in Direction::BOTH {
            let cells_of = |direction, lines: SlotMask| {
                let houses = lines.iter().map(|line| geometry.house(square.line(direction, line)));
                houses.fold(S::EMPTY, |all, house| all | house) & places
            };
            let across = |cell| square.slot_of(geometry.coordinates(cell), direction.across());
            let open_line = |line: Slot| {
                let own = cells_of(direction, line.into());
                let left: SlotMask = (own - implied.ruled_out(digit)).iter().map(across).collect();
                (!left.is_empty() && !own.contains(target)).then_some((line, left))
            };
            let lines: Vec<(Slot, SlotMask)> = geometry.slots().filter_map(open_line).collect();
            each_crowd(&lines, SlotMask::EMPTY, SlotMask::EMPTY, &mut |base, left| {
                let cover = left | across(target).into();
                let body = cells_of(direction, base) & cells_of(direction.across(), cover);
                let fins = cells_of(direction, base) - body;
                let cases = fins.iter().map(|cell| CandidateId::new(cell, digit));
                // Without a chain it is a finned fish.
                if implied.length(cases.clone()) > 0 {
                    let lines = [(direction, base), (direction.across(), cover)];
                    let [base, cover] = lines.map(|(direction, lines)| {
                        lines.iter().map(|line| square.line(direction, line)).collect()
                    });
                    offer(
                        &mut found,
                        implied,
                        Source::Fish { digit, base, cover, body, fins },
                        cases,
                    );
                }
            });
        }
    });
    found.report(sink)
}

/// Visits some of `lines` whose places lie on one crossing line fewer than they need.
fn each_crowd(
    lines: &[(Slot, SlotMask)],
    base: SlotMask,
    places: SlotMask,
    visit: &mut dyn FnMut(SlotMask, SlotMask),
) {
    if places.len() < base.len() {
        return visit(base, places);
    }
    for (at, &(line, own)) in lines.iter().enumerate() {
        if (places | own).len() < LARGEST_KRAKEN {
            each_crowd(&lines[at + 1..], base | line.into(), places | own, visit);
        }
    }
}

fn offer<S: CellSet>(
    found: &mut Shortlist<S, Cases<S>>,
    implied: &Implications<S>,
    source: Source<S>,
    cases: impl Iterator<Item = CandidateId> + Clone,
) {
    let cost = 2 * implied.length(cases.clone()) + cases.clone().count();
    found.offer(cost, &implied.effect(), || Cases { source, branches: implied.branches(cases) });
}

enum Source<S> {
    Cell(CellId),
    House(HouseId, Digit),
    Fish { digit: Digit, base: Vec<HouseId>, cover: Vec<HouseId>, body: S, fins: S },
}

struct Cases<S> {
    source: Source<S>,
    branches: Branches,
}

impl<S: CellSet> Pattern<S> for Cases<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let board = step.board;
        let (lead, role) = match &self.source {
            &Source::Cell(cell) => {
                let digits = step.digits(board.candidates(cell), "or");
                (format!("{} is {digits}.", step.cell(cell)), Role::Pivot)
            }
            &Source::House(house, digit) => {
                step.mark_house(house, Role::Pivot);
                let places = step.cells(board.geometry().house(house) & board.places(digit), "or");
                let (house, digit) = (step.house(house), step.digit(digit));
                (format!("In {house}, {digit} can only go in {places}."), Role::Pivot)
            }
            Source::Fish { digit, base, cover, body, fins } => {
                base.iter().for_each(|&house| step.mark_house(house, Role::Base));
                cover.iter().for_each(|&house| step.mark_house(house, Role::Cover));
                step.mark(*digit, *body, Role::Base);
                let [base, cover] = [base, cover].map(|it| step.houses(it.iter().copied(), "and"));
                let lead = format!(
                    "In {base}, {digit} can only go in {cover}, apart from {}. If it keeps to \
                     those lines, it is nowhere else on them.",
                    step.cells(*fins, "and"),
                    digit = step.digit(*digit),
                );
                (lead, Role::Fin)
            }
        };
        format!("{lead}{} In every case, {}.", self.branches.tell(step, role), step.conclusion())
    }
}
