//! Each technique on a board that is blank but for its pattern.

use super::{steps, values};
use crate::board::{Digit, Layout};
use crate::logic::Technique::{self, *};
use crate::logic::cell_set::Small;
use crate::logic::{BitGeometry, Board, CellId, CellSet, Direction, Slot, Step, Want};

/// The simplest step under `limits`. `r1c2=34` leaves a cell two candidates, and `r1=5@24` leaves
/// 5 only the second and fourth cells of a row; `c1=5@24` does so for a column.
fn simplest(technique: Technique, limits: &str) -> Step {
    let geometry = BitGeometry::<Small>::new(&Layout::classic());
    let mut board = Board::new(&geometry, &[0; 81]);
    for (place, kept) in limits.split(' ').map(|limit| limit.split_once('=').unwrap()) {
        let index = |at: usize| usize::from(place.as_bytes()[at] - b'1');
        if let Some((digit, slots)) = kept.split_once('@') {
            let direction = if place.starts_with('c') { Direction::Column } else { Direction::Row };
            let members =
                geometry.members(geometry.squares()[0].line(direction, Slot::new(index(1))));
            let lost = members.zip(1..).filter(|(_, slot)| !values(slots).contains(slot));
            let digit = Digit::new(values(digit)[0]).unwrap();
            board.eliminate(digit, Small::of(lost.map(|(cell, _)| cell)));
        } else {
            for digit in board.digits().filter(|digit| !values(kept).contains(&digit.get())) {
                board.eliminate(digit, Small::single(CellId::new(index(1) * 9 + index(3))));
            }
        }
    }
    steps(&board, technique, Want::Simplest).remove(0)
}

#[test]
fn each_pattern_is_told_with_its_conclusion() {
    let cases = [
        (RemotePair, "r1c1=12 r1c5=12 r5c5=12 r5c9=12", "r1c9 and r5c1 cannot be 1 or 2."),
        (SimpleColoring, "r1=1@15 c5=1@15 r5=1@25", "r2c2, r3c2, r4c1 and r6c1 cannot be 1."),
        (XChain, "r1=1@15 r5=1@25", "r2c2, r3c2, r4c1 and r6c1 cannot be 1."),
        (XyChain, "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c9 and r5c1 cannot be 1."),
        (ForcingChain, "r1c1=12 r1c5=13 r5c1=23", "r5c5 cannot be 3."),
        (Aic, "r1=1@15 c5=2@15 r5=3@15", "r5c1 cannot be 1; r1c1 cannot be 3."),
        (GroupedAic, "r1=1@125 r5=1@35", "r2c3 and r3c3 cannot be 1."),
        (AlsXz, "r1c1=123 r1c5=23 r2c2=13", "r1c2 and r1c3 cannot be 3."),
        (AlsXyWing, "r1c1=125 r1c2=25 r1c5=24 r5c5=14", "r5c1 cannot be 1."),
        (AlsChain, "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r1c9 and r5c1 cannot be 1."),
        (
            DeathBlossom,
            "r1c1=123 r1c5=14 r1c6=24 r3c2=34",
            "r1c2, r1c3, r3c4, r3c5 and r3c6 cannot be 4.",
        ),
        (SueDeCoq, "r1c1=1234 r1c2=1234 r1c5=12 r2c3=34", "r3c3 cannot be 3 or 4."),
        (ForcingNet, "r1c1=12 r1c5=13 r5c1=23", "So r5c5 cannot be 3."),
    ];
    for (technique, limits, conclusion) in cases {
        let step = simplest(technique, limits);
        assert!(step.text.ends_with(conclusion), "{step}");
    }
}
