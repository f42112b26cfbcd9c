//! The methods that the ordinary finders serve.
//!
//! These patterns survive each other's eliminations, or decay to easier ones, so a method applies all
//! its findings at once and the hardest method needed stays the same.

use super::candidates::{ALL_DIGITS, Board, CandidateSet, SIZE, houses_of};
use crate::logic::cell_set::Small;
use crate::logic::finders::find;
use crate::logic::{
    CellSet, Direction, ENOUGH, Effect, GO_ON, HouseId, Level, Outline, Pattern, Technique,
    TechniqueSet, Workspace,
};

pub(super) const LAST_CELL: u8 = 10;
const SINGLE_IN_BOX: u8 = 12;
const SINGLE_IN_LINE: u8 = 15;
pub(super) const NAKED_SINGLE: u8 = 23;
pub(super) const CLAIMING: u8 = 28;

#[derive(Clone, Copy)]
pub(super) enum PatternMethod {
    HiddenSingle,
    Plain {
        technique: Technique,
        rating: u8,
    },
    /// A pattern that uncovers a hidden single at once. Only that digit is placed.
    Direct {
        technique: Technique,
        rating: u8,
        plain_rating: u8,
    },
}

/// Those of the singles and the locked digits whose every step rates at most `hardest`.
pub(super) fn no_harder_than(hardest: u8) -> TechniqueSet {
    match hardest {
        ..SINGLE_IN_LINE => TechniqueSet::EMPTY,
        SINGLE_IN_LINE..NAKED_SINGLE => Technique::HiddenSingle.into(),
        NAKED_SINGLE..CLAIMING => TechniqueSet::up_to(Level::Easy),
        CLAIMING.. => TechniqueSet::up_to(Level::Medium),
    }
}

impl PatternMethod {
    fn technique(self) -> Technique {
        match self {
            Self::HiddenSingle => Technique::HiddenSingle,
            Self::Plain { technique, .. } | Self::Direct { technique, .. } => technique,
        }
    }

    pub(super) fn is_among(self, techniques: TechniqueSet) -> bool {
        techniques.contains(self.technique())
    }

    /// Returns the rating of the steps taken, if any. The solve has already reached `hardest`.
    pub(super) fn apply(
        self,
        board: &mut Board,
        work: &mut Workspace<Small>,
        hardest: u8,
    ) -> Option<u8> {
        let (before, mut taken) = (*board, None);
        // The plain form now costs nothing, and does more.
        if matches!(self, Self::Direct { plain_rating, .. } if plain_rating <= hardest) {
            return None;
        }
        let mut take = |effect: &Effect<Small>, pattern: &dyn Pattern<Small>| {
            let (rating, effect) = match self {
                Self::HiddenSingle => (single_rating(&before, pattern.outline()), *effect),
                Self::Plain { rating, .. } => (rating, *effect),
                Self::Direct { rating, .. } => {
                    match uncovered(&before, effect, pattern.outline()) {
                        Some(single) => (rating, single),
                        None => return GO_ON,
                    }
                }
            };
            if rating > hardest.max(*taken.get_or_insert(rating)) {
                return ENOUGH;
            }
            board.apply(&effect);
            GO_ON
        };
        // These finders are too quick to be cancelled.
        let _ = find(self.technique(), &before, work, &mut take);
        taken
    }
}

fn single_rating(board: &Board, single: Outline<Small>) -> u8 {
    let geometry = board.geometry();
    match single.house {
        Some(house) if (geometry.house(house) & board.open_cells()) == single.cells => LAST_CELL,
        Some(house) if geometry.is_box(house) => SINGLE_IN_BOX,
        _ => SINGLE_IN_LINE,
    }
}

/// A hidden single that `effect` leaves in a house of the same kind as the pattern's own.
fn uncovered(board: &Board, effect: &Effect<Small>, at: Outline<Small>) -> Option<Effect<Small>> {
    let own = at.house?;
    // Rows, columns and boxes are numbered nine at a time.
    let is_like_own = |house: HouseId| house.index() / SIZE == own.index() / SIZE;
    let counts =
        |&house: &HouseId| if at.cover.is_some() { is_like_own(house) } else { house == own };
    effect.eliminations().find_map(|(digit, targets)| {
        let left = |house| (board.places(digit) & board.geometry().house(house)) - targets;
        let mut houses = targets.iter().flat_map(houses_of).filter(counts);
        Some(Effect::placing(houses.find_map(|house| left(house).only())?, digit))
    })
}

/// The patterns that a net may use, in groups: all of the first group that finds any are applied.
pub(super) const IN_NETS: [&[Technique]; 4] = [
    &[Technique::CandidateLines, Technique::MultipleLines],
    &[Technique::HiddenPair],
    &[Technique::NakedPair],
    &[Technique::XWing],
];

/// Visits what each pattern removes, and the candidates whose absence makes it one.
pub(super) fn each_with_support(
    technique: Technique,
    board: &Board,
    work: &mut Workspace<Small>,
    mut visit: impl FnMut(CandidateSet, CandidateSet),
) {
    let geometry = board.geometry();
    let mut take = |effect: &Effect<Small>, pattern: &dyn Pattern<Small>| {
        let mut removed = CandidateSet::default();
        effect.eliminations().for_each(|(digit, cells)| removed[digit] = cells);
        let Outline { cells, digits, house, cover } = pattern.outline();

        let support = match (technique, house, cover) {
            (Technique::NakedPair, ..) => CandidateSet::spread(ALL_DIGITS - digits, cells),
            (Technique::XWing, ..) | (_, None, _) => {
                let lines = |direction| {
                    let lines =
                        cells.iter().map(|cell| geometry.lines_of(cell)[direction as usize]);
                    lines.fold(Small::EMPTY, |all, line| all | geometry.house(line))
                };
                let rows = lines(Direction::Row);
                let base =
                    if removed.cells().misses(rows) { rows } else { lines(Direction::Column) };
                CandidateSet::spread(digits, base - cells)
            }
            (_, Some(house), Some(cover)) => {
                CandidateSet::spread(digits, geometry.house(house) - geometry.house(cover))
            }
            (_, Some(house), None) => CandidateSet::spread(digits, geometry.house(house) - cells),
        };
        visit(removed, support);
        GO_ON
    };
    let _ = find(technique, board, work, &mut take);
}
