//! Fireworks: digits that leave a box by just one cell of a row and one cell of a column.
//!
//! If such a digit is in neither of those two wings, the box holds it for the row and for the
//! column at once, which is where they cross. The idea is shye's.

use crate::logic::{
    Board, CellId, CellSet, DigitMask, Effect, Flow, GO_ON, HouseId, Pattern, Role, Sink,
    StepBuilder, Workspace,
};

pub(crate) fn fireworks<S: CellSet>(
    board: &Board<S>,
    _: &mut Workspace<S>,
    sink: &mut dyn Sink<S>,
) -> Flow {
    let geometry = board.geometry();
    let mut doubles: Vec<Firework<S>> = Vec::new();
    for crossing in board.open_cells().iter() {
        for house in geometry.houses_of(crossing).filter(|&house| geometry.is_box(house)) {
            let lines = geometry.lines_of(crossing).map(|line| geometry.house(line));
            let outside = lines.map(|line| (line - geometry.house(house)) & board.open_cells());
            for wings in
                outside[0].iter().flat_map(|a| outside[1].iter().map(move |b| S::of([a, b])))
            {
                let elsewhere = board.candidates_in((outside[0] | outside[1]) - wings);
                let digits =
                    (board.candidates_in(lines[0]) & board.candidates_in(lines[1])) - elsewhere;
                let firework = Firework { crossing, house, wings, digits };
                if digits.len() == 3 {
                    Hidden(&[firework]).report(board, sink)?;
                } else if digits.len() == 2 {
                    for other in &doubles {
                        if other.wings == wings
                            && other.crossing != crossing
                            && other.digits.misses(digits)
                        {
                            Hidden(&[*other, firework]).report(board, sink)?;
                        }
                    }
                    doubles.push(firework);
                }
            }
        }
    }
    GO_ON
}

#[derive(Clone, Copy)]
struct Firework<S> {
    crossing: CellId,
    /// The box of the crossing.
    house: HouseId,
    wings: S,
    digits: DigitMask,
}

/// One firework of three digits, or two of two on the same wings: as many digits as cells.
struct Hidden<'a, S>(&'a [Firework<S>]);

impl<S: CellSet> Hidden<'_, S> {
    fn report(&self, board: &Board<S>, sink: &mut dyn Sink<S>) -> Flow {
        let all: DigitMask = self.0.iter().flat_map(|firework| firework.digits.iter()).collect();
        let mut effect = Effect::default();
        for firework in self.0 {
            for (cells, kept) in
                [(firework.wings, all), (S::single(firework.crossing), firework.digits)]
            {
                for digit in (board.candidates_in(cells) - kept).iter() {
                    effect.eliminate(digit, cells & board.places(digit));
                }
            }
        }
        sink.report(&effect, self)
    }
}

impl<S: CellSet> Pattern<S> for Hidden<'_, S> {
    fn describe(&self, step: &mut StepBuilder<S>) -> String {
        let mut text = String::new();
        for &Firework { crossing, house, wings, digits } in self.0 {
            let lines = step.board.geometry().lines_of(crossing);
            lines.into_iter().for_each(|line| step.mark_house(line, Role::Base));
            step.mark_house(house, Role::Pivot);
            step.mark_digits(digits, S::single(crossing), Role::Pivot);
            step.mark_digits(digits, wings, Role::Base);
            text += &format!(
                "Outside {house}, {} have no place for {} but {}. A digit that is in neither is in \
                 {house} for both lines, and so in {}. ",
                step.houses(lines, "and"),
                step.digits(digits, "or"),
                step.cells(wings, "and"),
                step.cell(crossing),
                house = step.house(house),
            );
        }
        let count = if self.0.len() == 1 { "three" } else { "four" };
        format!(
            "{text}So these {count} digits fill these {count} cells, and {}.",
            step.conclusion()
        )
    }
}
