//! Playing out singles in bulk, where no step has to be shown.

use crate::logic::{Board, CellSet, Technique};

/// Plays hidden singles, and naked ones if asked, until there are none.
pub(super) fn exhaust<S: CellSet>(board: &mut Board<S>, naked: bool) {
    if board.is_classic() {
        super::bands::exhaust(
            board,
            if naked { Technique::NakedSingle } else { Technique::HiddenSingle },
        );
    } else {
        exhaust_any_layout(board, naked);
    }
}

pub(super) fn exhaust_any_layout<S: CellSet>(board: &mut Board<S>, naked: bool) {
    let geometry = board.geometry();
    // The places of each digit when its houses were last searched.
    let mut searched = S::PerDigit::default();
    loop {
        let open = board.open_cells();
        let lone = if naked { board.cells_with::<1>() } else { S::EMPTY };
        for digit in board.digits() {
            let places = board.places(digit);
            let mut singles = places & lone;
            // Naked singles are far cheaper to find, so they are used up first.
            if lone.is_empty() && places != searched[digit.index()] {
                searched[digit.index()] = places;
                for here in geometry.houses().iter().map(|&house| house & places) {
                    singles |= if here.has_several() { S::EMPTY } else { here };
                }
            }
            if !singles.is_empty() {
                board.fill(digit, singles, geometry.all_peers(singles));
            }
        }
        if board.open_cells() == open {
            return;
        }
    }
}
