//! DIMACS CNF, in the extended encoding of Lynce and Ouaknine (2006), simplified by the givens.

use std::io::{self, Write};

use super::relations::{Encoder, variable};
use crate::board::{Digit, DigitSet, Geometry, Lowered, Solvable};

/// Writes `puzzle` as a formula whose models are exactly its solutions.
///
/// On an N x N board, variable `N * (N * row + column) + digit` says that the cell holds the digit,
/// with rows and columns counted from 0. Where grids overlap, the first N is 9. Constraints may add
/// variables after those.
///
/// ```
/// let puzzle: ninefold::Puzzle = "1..4.4..2....3.1".parse()?;
/// let mut text = Vec::new();
/// ninefold::graph::write_cnf(&puzzle, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("\np cnf 64 "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_cnf(puzzle: &impl Solvable, output: &mut impl Write) -> io::Result<()> {
    let formula = Formula::new(puzzle);
    let (size, digits) =
        (formula.geometry.layout().size(), formula.geometry.layout().digit_count());
    // The header needs the count, and a large formula should not be held in memory for it.
    let mut count = 0u64;
    let variables = formula.each_group(&mut |clauses| {
        count += clauses.count() as u64;
        Ok(())
    })?;
    let mut output = io::BufWriter::new(output);
    writeln!(output, "c Ninefold formula, version 1: a {size}x{size} puzzle")?;
    writeln!(output, "c Variable {digits} * ({size} * (row - 1) + column - 1) + digit")?;
    writeln!(output, "p cnf {variables} {count}")?;
    formula.each_group(&mut |clauses| clauses.write(&mut output))?;
    output.flush()
}

/// Clauses in groups, so that the millions of a large board are quick to count.
enum Clauses<'a> {
    One(&'a [i32]),
    /// For each of the digits, that the two variables which it gives are not both true.
    NotBoth(DigitSet, &'a dyn Fn(Digit) -> [i32; 2]),
}

impl Clauses<'_> {
    fn count(&self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::NotBoth(digits, _) => digits.len(),
        }
    }

    fn write(&self, output: &mut impl Write) -> io::Result<()> {
        match self {
            Self::One(literals) => {
                literals.iter().try_for_each(|literal| write!(output, "{literal} "))?;
                output.write_all(b"0\n")
            }
            Self::NotBoth(digits, variables) => digits.iter().try_for_each(|digit| {
                let [one, other] = variables(digit);
                writeln!(output, "-{one} -{other} 0")
            }),
        }
    }
}

type Sink<'a> = dyn FnMut(Clauses) -> io::Result<()> + 'a;

struct Formula {
    geometry: Geometry,
    /// What each cell allows, less the givens that it sees.
    candidates: Vec<DigitSet>,
    relations: Vec<Lowered>,
}

impl Formula {
    fn new(puzzle: &impl Solvable) -> Self {
        let geometry = Geometry::new(puzzle.parts().0.layout());
        let allowed = puzzle.allowed();
        let mut candidates = allowed.clone();
        for (cell, &given) in allowed.iter().enumerate().filter(|(_, digits)| digits.len() == 1) {
            for peer in geometry.peers(cell).into_iter().map(usize::from) {
                candidates[peer] = candidates[peer] - given;
            }
        }
        let layout = geometry.layout();
        for hole in layout.cells().filter(|&cell| !layout.has_cell(cell)) {
            candidates[layout.index(hole)] = DigitSet::EMPTY;
        }
        Self { relations: layout.relations(), geometry, candidates }
    }

    fn variable(&self, cell: usize, digit: Digit) -> i32 {
        variable(self.geometry.layout(), cell, digit)
    }

    /// Returns the number of variables.
    fn each_group(&self, sink: &mut Sink) -> io::Result<i32> {
        let layout = self.geometry.layout();
        let digits = layout.digits();
        for cell in 0..self.candidates.len() {
            if layout.has_cell(layout.cell(cell)) {
                self.at_least_one(digits.iter().map(|digit| (cell, digit)), sink)?;
            }
            self.exclusions(cell, sink)?;
        }
        for house in 0..self.geometry.houses().len() {
            for digit in digits.iter() {
                let cells = self.geometry.cells_of(house).iter();
                self.at_least_one(cells.map(|&cell| (cell.into(), digit)), sink)?;
            }
        }
        let mut encoder = Encoder {
            layout,
            candidates: &self.candidates,
            variables: (layout.cell_count() * layout.digit_count()) as i32,
            sink: &mut |literals| sink(Clauses::One(literals)),
        };
        self.relations.iter().try_for_each(|lowered| encoder.encode(&lowered.relation))?;
        Ok(encoder.variables)
    }

    fn at_least_one(
        &self,
        places: impl Iterator<Item = (usize, Digit)> + Clone,
        sink: &mut Sink,
    ) -> io::Result<()> {
        let variable = |(cell, digit)| self.variable(cell, digit);
        let possible =
            places.clone().filter(|&(cell, digit)| self.candidates[cell].contains(digit));
        let mut clause: Vec<i32> = possible.map(variable).collect();
        // Not every solver reads an empty clause, so an impossible one is written in full.
        if clause.is_empty() {
            clause.extend(places.map(variable));
        }
        sink(Clauses::One(&clause))
    }

    /// What `cell` cannot hold, and the pairs that it forms with itself and with later cells.
    fn exclusions(&self, cell: usize, sink: &mut Sink) -> io::Result<()> {
        let candidates = self.candidates[cell];
        for digit in (self.geometry.layout().digits() - candidates).iter() {
            sink(Clauses::One(&[-self.variable(cell, digit)]))?;
        }
        let mut later = candidates;
        for digit in candidates.iter() {
            later = later - digit.into();
            let pair = |other| [self.variable(cell, digit), self.variable(cell, other)];
            sink(Clauses::NotBoth(later, &pair))?;
        }
        for peer in self.geometry.peers(cell).into_iter().map(usize::from).filter(|&p| p > cell) {
            let pair = |digit| [self.variable(cell, digit), self.variable(peer, digit)];
            sink(Clauses::NotBoth(candidates & self.candidates[peer], &pair))?;
        }
        Ok(())
    }
}
