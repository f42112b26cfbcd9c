//! The cages of calcudoku.

use super::prelude::*;

pub(super) static KIND: Definition = Definition {
    name: "calcudoku",
    aliases: &["calccage", "kenken", "keen", "mathdoku"],
    title: "Calcudoku",
    sentence: "The digits in a cage give its number by the operation shown, or by any one if none \
               is shown. Subtract or divide from the larger digit. Digits may repeat in a cage.",
    effect: Effect::Constraint(ConstraintRule {
        called,
        asks,
        holds,
        lower,
        draw: |sketch, clue| sketch.operation_cage(clue),
        settle,
        place: Place::Group,
        signs: &["+", "*", "-", "/", "=", "?"],
        numbers: Numbers::Value,
        noun: "cage",
        is_arithmetic: true,
        proposal: Proposal {
            spread: Spread::Tiling { lone_cells: 13, adds_up: false },
            lengths: |digits| 2..=digits.min(5) - 1,
            drops_boxes: true,
            fill_in,
            ..Proposal::PLAIN
        },
        ..ConstraintRule::PLAIN
    }),
};

/// This bounds the states of the automaton.
const MOST_CELLS: usize = 16;

fn settle(clue: &mut Constraint, _: &Layout) -> Result<(), String> {
    require(clue.cells.len() <= MOST_CELLS, "a cage takes at most 16 cells")?;
    match clue.sign {
        Some("-" | "/") => require(clue.cells.len() == 2, "that operation takes two cells"),
        Some("=") => require(clue.cells.len() == 1, "a number alone takes one cell"),
        _ => Ok(()),
    }
}

fn holds(clue: &Constraint, board: &Puzzle) -> bool {
    let Some(digits) = board.filled(&clue.cells) else { return true };
    let gives_value = |sign: &str| {
        let result = match (sign, &digits[..]) {
            ("+" | "=", _) => Some(digits.iter().sum()),
            ("*", _) => digits.iter().try_fold(1_u32, |product, &digit| product.checked_mul(digit)),
            ("-", &[one, other]) => Some(one.abs_diff(other)),
            ("/", &[one, other]) if one.max(other) % one.min(other) == 0 => {
                Some(one.max(other) / one.min(other))
            }
            _ => None,
        };
        result == clue.value
    };
    match clue.sign {
        Some("?") => ["+", "*", "-", "/"].into_iter().any(gives_value),
        sign => sign.is_some_and(gives_value),
    }
}

fn lower(clue: &Constraint, lowering: &mut Lowering) {
    let (cells, value) = (&clue.cells[..], clue.value.unwrap_or(0));
    let may_be = |sign| clue.sign == Some(sign) || clue.sign == Some("?");
    match (clue.sign, cells.len()) {
        (Some("+" | "="), _) | (_, 1) => lowering.add(Relation::total(cells, value)),
        (_, 2) => lowering.along(cells, 1, |one, other| {
            let (low, high) = (one.min(other), one.max(other));
            (may_be("+") && high + low == value)
                || (may_be("*") && high * low == value)
                || (may_be("-") && high - low == value)
                || (may_be("/") && high == low.saturating_mul(value))
        }),
        _ => {
            // What the digits still to come must add up to, and multiply to, while they still can.
            let could_add_up = may_be("+") && value <= cells.len() as u32 * lowering.top();
            let start = (could_add_up.then_some(value), Some(value));
            let read = |(sum, product): (Option<u32>, Option<u32>), digit: u32| {
                let sum = sum.and_then(|sum| sum.checked_sub(digit));
                let product = product.and_then(|it| it.is_multiple_of(digit).then_some(it / digit));
                (sum.is_some() || product.is_some()).then_some((sum, product))
            };
            let accepts = |(sum, product)| sum == Some(0) || product == Some(1);
            lowering.add(Relation::Sequence(
                clue.cells.clone(),
                lowering.automaton(start, read, accepts),
            ));
        }
    }
}

fn called(clue: &Constraint) -> String {
    let sign = match clue.sign {
        Some("+") => "+",
        Some("*") => "×",
        Some("-") => "−",
        Some("/") => "÷",
        _ => "",
    };
    format!("{}{sign} cage", clue.value.unwrap_or(0))
}

fn asks(clue: &Constraint) -> String {
    let value = clue.value.unwrap_or(0);
    match clue.sign {
        _ if clue.cells.len() == 1 => format!("holds {value}"),
        Some("+") => format!("adds up to {value}"),
        Some("*") => format!("multiplies to {value}"),
        Some("-") => format!("holds digits that differ by {value}"),
        Some("/") => format!("holds one digit that is {value} times the other"),
        _ => format!("gives {value} by some operation"),
    }
}

/// Picks an operation that the cage's digits allow.
fn fill_in(cage: &mut Constraint, grid: &Puzzle, random: &mut Random) {
    let digits = grid.known(&cage.cells);
    let (sum, product) = (("+", digits.iter().sum()), ("*", digits.iter().product()));
    let choices = match digits[..] {
        [digit] => vec![("=", digit)],
        [one, other] => {
            let (low, high) = (one.min(other), one.max(other));
            // Only two cells can be subtracted or divided, so those get more than an even chance.
            let mut choices = vec![sum, product, ("-", high - low), ("-", high - low)];
            if high % low == 0 {
                choices.extend([("/", high / low); 4]);
            }
            choices
        }
        _ => vec![sum, product],
    };
    let (sign, value) = choices[random.below(choices.len())];
    (cage.sign, cage.value) = (Some(sign), Some(value));
}
