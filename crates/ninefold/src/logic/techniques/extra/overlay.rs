//! Pattern overlay, also called templates: listing every way to place one digit on the whole board.

use crate::board::Digit;
use crate::logic::{
    Board, CellSet, Effect, Flow, GO_ON, Pattern, Role, Sink, StepBuilder, Workspace, poll,
};

/// More ways than an empty 9x9 has. A digit with more is left alone.
const MOST_WAYS: usize = 50_000;

pub(crate) fn pattern_overlay<S: CellSet>(
    board: &Board<S>,
    work: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let mut overlays = Vec::new();
    for digit in board.open_digits() {
        poll(&work.cancel)?;
        if let Some(ways) = ways_to_place(board, digit) {
            overlays.push(Overlay { digit, at_first: ways.len(), ways, taken: S::EMPTY });
        }
    }
    let mut changed: Vec<usize> = (0..overlays.len()).collect();
    // A cell that every way of one digit takes is lost to the others, and that can go on for rounds.
    while !changed.is_empty() {
        changed.iter().try_for_each(|&at| overlays[at].report(board, sink))?;
        let certain: Vec<S> = overlays.iter().map(Overlay::certain).collect();
        let all = certain.iter().fold(S::EMPTY, |all, &cells| all | cells);
        changed.clear();
        for (at, overlay) in overlays.iter_mut().enumerate() {
            let taken = (all - certain[at]) & overlay.possible();
            if !taken.is_empty() {
                overlay.ways.retain(|way| way.misses(taken));
                overlay.taken |= taken;
                changed.push(at);
            }
        }
    }
    GO_ON
}

/// Each set of cells that gives `digit` to every house that lacks it; `None` if there are too many.
pub(crate) fn ways_to_place<S: CellSet>(board: &Board<S>, digit: Digit) -> Option<Vec<S>> {
    let (geometry, mut ways) = (board.geometry(), Vec::new());
    let mut stack = vec![(S::EMPTY, board.places(digit))];
    while let Some((chosen, free)) = stack.pop() {
        let placed = chosen | board.filled(digit);
        let lacking = geometry.houses().iter().filter(|house| house.misses(placed));
        match lacking.map(|&house| house & free).min_by_key(|places| places.len()) {
            None if ways.len() == MOST_WAYS => return None,
            None => ways.push(chosen),
            Some(places) => stack.extend(places.iter().map(|cell| {
                (chosen | S::single(cell), free - geometry.peers(cell) - S::single(cell))
            })),
        }
    }
    Some(ways)
}

struct Overlay<S> {
    digit: Digit,
    ways: Vec<S>,
    /// How many ways there were before the other digits were looked at.
    at_first: usize,
    /// The cells that those digits need.
    taken: S,
}

impl<S: CellSet> Overlay<S> {
    fn possible(&self) -> S {
        self.ways.iter().fold(S::EMPTY, |all, &way| all | way)
    }

    fn certain(&self) -> S {
        self.ways.iter().fold(self.possible(), |all, &way| all & way)
    }

    fn report(&self, board: &Board<S>, sink: &mut dyn Sink<S>) -> Flow {
        sink.eliminate(self.digit, board.places(self.digit) - self.possible(), self)?;
        sink.report(&Effect::placing_all(self.certain(), self.digit), self)
    }
}

impl<S: CellSet> Pattern<S> for Overlay<S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        step.mark(self.digit, self.possible(), Role::Base);
        step.mark_cells(self.taken);
        let count = |ways: usize| match ways {
            1 => "is only one way".into(),
            _ => format!("are {ways} ways"),
        };
        let digit = step.digit(self.digit);
        let mut text = format!("There {} to give every house its {digit}.", count(self.at_first));
        if !self.taken.is_empty() {
            text += &format!(
                " Listing the other digits' ways too, round by round, shows that they need {}. \
                 Without those cells there {}.",
                step.cells(self.taken, "and"),
                count(self.ways.len()),
            );
        }
        let verdict = if step.effect.placement().is_some() { "in every way" } else { "in no way" };
        format!("{text} Some of its places are {verdict}, so {}.", step.conclusion())
    }
}
