//! Pairs, triples and quads: as many cells of a house as digits, which belong to each other.

use super::cover::CoverSearch;
use super::through_constraints::pair_in_sight;
use crate::board::Digit;
use crate::logic::words::number;
use crate::logic::{
    BitGeometry, Board, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId, Outline, Pattern, Role,
    Sink, Slot, SlotMask, StepBuilder, Technique, Workspace,
};

/// `SIZE` cells of a house that have only `SIZE` candidates between them use those digits up.
///
/// Cells that share two houses clear both, and are reported for each house that loses anything.
pub(crate) fn naked<S: CellSet, const SIZE: usize>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (geometry, masks) = (board.geometry(), work.masks.of(board));
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][SIZE - 2];
    work.failed_searches.each_house(technique, board, |house, found| {
        if !has_room(board, house, SIZE) {
            return GO_ON;
        }
        let mut cells = CoverSearch::<Slot, Digit, SIZE>::new();
        for (slot, cell) in geometry.members(house).enumerate() {
            cells.offer(Slot::new(slot), masks.candidates(cell));
        }
        cells.each_cover(|slots, digits| {
            if digits.iter().all(|digit| masks.places(digit, house).is_within(slots)) {
                return GO_ON;
            }
            *found = true;
            let cells = cells_at(geometry, house, slots);
            let targets = geometry.rest_of_houses(cells);
            let mut effect = Effect::default();
            for digit in digits.iter() {
                effect.eliminate(digit, board.places(digit) & targets);
            }
            sink.report(&effect, &Subset { house, cells, digits, is_hidden: false })
        })
    })?;
    if SIZE == 2 { pair_in_sight(board, sink) } else { GO_ON }
}

/// `SIZE` digits that have only `SIZE` places in a house between them fill those cells.
pub(crate) fn hidden<S: CellSet, const SIZE: usize>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let (geometry, masks) = (board.geometry(), work.masks.of(board));
    let technique =
        [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][SIZE - 2];
    work.failed_searches.each_house(technique, board, |house, found| {
        if !has_room(board, house, SIZE) {
            return GO_ON;
        }
        let mut places = CoverSearch::<Digit, Slot, SIZE>::new();
        for (digit, slots) in masks.in_house(house) {
            places.offer(digit, slots);
        }
        places.each_cover(|digits, slots| {
            let candidates = |slot| masks.candidates(geometry.cell_at(house, slot));
            if slots.iter().all(|slot| candidates(slot).is_within(digits)) {
                return GO_ON;
            }
            *found = true;
            let cells = cells_at(geometry, house, slots);
            let mut effect = Effect::default();
            for other in board.digits().filter(|&digit| !digits.contains(digit)) {
                effect.eliminate(other, board.places(other) & cells);
            }
            sink.report(&effect, &Subset { house, cells, digits, is_hidden: true })
        })
    })
}

/// Whether `house` has more than `size` open cells: otherwise a subset has nothing to remove.
#[inline]
fn has_room<S: CellSet>(board: &Board<S>, house: HouseId, size: usize) -> bool {
    (board.geometry().house(house) & board.open_cells()).has_more_than(size)
}

fn cells_at<S: CellSet>(geometry: &BitGeometry<S>, house: HouseId, slots: SlotMask) -> S {
    S::of(slots.iter().map(|slot| geometry.cell_at(house, slot)))
}

struct Subset<S> {
    house: HouseId,
    cells: S,
    digits: DigitMask,
    is_hidden: bool,
}

impl<S: CellSet> Pattern<S> for Subset<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        step.mark_digits(self.digits, self.cells, Role::Base);
        let (cells, count) = (step.cells(self.cells, "and"), number(self.digits.len()));
        let conclusion = step.conclusion();
        if self.is_hidden {
            step.mark_house(self.house, Role::Base);
            let (house, digits) = (step.house(self.house), step.digits(self.digits, "and"));
            return format!(
                "In {house}, {digits} can only go in {cells}. These {count} digits fill those \
                 {count} cells and leave no room for others, so {conclusion}."
            );
        }
        let geometry = step.board.geometry();
        let loses_any = |&house: &HouseId| geometry.house(house).meets(step.effect.targets());
        let cleared: Vec<HouseId> = geometry.houses_holding(self.cells).filter(loses_any).collect();
        for &house in &cleared {
            step.mark_house(house, Role::Cover);
        }
        let (houses, digits) = (step.houses(cleared, "and"), step.digits(self.digits, "or"));
        format!(
            "In {houses}, {cells} can only be {digits}. These {count} cells use up those {count} \
             digits, so {conclusion}."
        )
    }

    fn outline(&self) -> Outline<S> {
        Outline { cells: self.cells, digits: self.digits, house: Some(self.house), cover: None }
    }
}
