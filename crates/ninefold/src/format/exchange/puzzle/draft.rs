//! A puzzle while it is being read, with an account of what was inferred and what was left out.

use std::fmt::Write;

use super::houses;
use crate::board::{BoardError, Cell, Constraint, Layout, Puzzle, Rules};
use crate::format::characters::one_line;
use crate::format::error::Cause;
use crate::format::stated::Stated;
use crate::format::warning::UNREAD_RULES;
use crate::format::{Field, Record};

/// How many sentences or sorts of shape a warning lists.
const MOST_LISTED: usize = 4;
/// How many characters of a sentence it quotes.
const MOST_QUOTED: usize = 100;

/// A constraint on `cells`, of the kind with this name.
pub(super) fn clue(kind: &'static str, cells: &[Cell]) -> Constraint {
    let mut clue = kind.parse().and_then(Constraint::new).expect("the name of a constraint");
    clue.cells.extend_from_slice(cells);
    clue
}

pub(super) fn is(clue: &Constraint, kind: &str) -> bool {
    clue.kind().name() == kind
}

#[derive(Default)]
pub(super) struct Draft {
    /// The houses alone.
    pub board: Layout,
    pub givens: Vec<u8>,
    pub clues: Vec<Constraint>,
    pub title: Option<String>,
    pub rule_text: Option<String>,
    pub fields: Vec<Field>,
    /// The solution that the puzzle carries, with 0 where it has none. It is only compared.
    pub solution: Vec<u8>,
    /// The kinds that the rule text speaks of.
    pub promised: Vec<&'static str>,
    pub unread_sentences: Vec<String>,
    /// What else the user should know.
    pub remarks: Vec<&'static str>,
    /// Each sort of shape that was left out, how many there are, and where the first is.
    unread_shapes: Vec<(String, usize, Cell)>,
    /// Each rule that was inferred, and how many clues it has.
    inferred: Vec<(String, usize)>,
}

impl Draft {
    pub fn has(&self, kind: &str) -> bool {
        self.clues.iter().any(|clue| is(clue, kind))
    }

    /// Adds a rule that only the drawing or the prose states, if the board can take it.
    pub fn infer(&mut self, clue: Constraint) {
        let Ok(alone) = self.board.clone().with_constraints([clue.clone()]) else {
            let place = clue.cells.first().copied().unwrap_or(Cell::new(0, 0));
            return self
                .leave_out(format!("{} clue that does not fit the board", clue.kind()), place);
        };
        let clue = alone.constraints()[0].clone();
        if self.clues.len() > Constraint::MAX_COUNT || self.clues.contains(&clue) {
            return;
        }
        let name = match clue.value {
            Some(gap) if is(&clue, "whispers") => format!("whispers of {gap}"),
            _ => clue.kind().to_string(),
        };
        let count = usize::from(!clue.cells.is_empty());
        match self.inferred.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += count,
            None => self.inferred.push((name, count)),
        }
        self.clues.push(clue);
    }

    /// Notes a shape that may be a clue, but was not read as one.
    pub fn leave_out(&mut self, shape: impl Into<String>, near: Cell) {
        let shape = shape.into();
        match self.unread_shapes.iter_mut().find(|(known, ..)| *known == shape) {
            Some((_, count, _)) => *count += 1,
            None => self.unread_shapes.push((shape, 1, near)),
        }
    }

    pub fn into_record(mut self, stated: &Stated) -> Result<Record, Cause> {
        let own = houses::joined(self.board.clone(), std::mem::take(&mut self.clues))?;
        let doubts = [self.shapes(), self.sentences(), self.missing(&own), self.disagreement(&own)];
        let layout = if stated.rules == Rules::default() && stated.alphabet.is_none() {
            own
        } else {
            stated.with_rules(Rules::from(&own))?.layout(self.givens.len())?
        };
        let mut record = Record::from(Puzzle::new(layout, &self.givens)?);
        record.alphabet = stated.alphabet.clone().unwrap_or_default();
        record.title = self.title.as_deref().and_then(one_line);
        let author = self.fields.iter().find(|field| field.name() == "author");
        record.author = author.and_then(|author| one_line(&author.text()));
        record.rule_text = self.rule_text.take().filter(|text| !text.is_empty());
        if !self.solution.is_empty() {
            record.doubt = Some("the puzzle carries one solution, so a rule may be missing");
        }
        if !self.inferred.is_empty() {
            record.doubt = Some("its rules were inferred, so one may be missing or misread");
            let named = self.inferred.iter().map(|(name, count)| match count {
                0 => name.clone(),
                _ => format!("{name} ({count})"),
            });
            let list = named.collect::<Vec<_>>().join(", ");
            record.warn(&format!("inferred from the drawing and the rule text: {list}"));
        }
        doubts.iter().flatten().for_each(|doubt| record.warn_of_unread(doubt));
        self.remarks.iter().for_each(|remark| record.warn(remark));
        if let Some(shapes) = self.shapes() {
            self.unread_sentences.push(format!("This copy omits {shapes}"));
        }
        if !self.unread_sentences.is_empty() {
            self.fields.push(Field::of_text(UNREAD_RULES, self.unread_sentences.join(".\n") + "."));
        }
        record.fields = self.fields;
        Ok(record)
    }

    fn shapes(&self) -> Option<String> {
        let named = self.unread_shapes.iter().map(|(shape, count, near)| match count {
            1 => format!("the {shape} near {near}"),
            _ => format!("the {shape} near {near} and {} like it", count - 1),
        });
        listed(named)
    }

    fn sentences(&self) -> Option<String> {
        let quoted =
            self.unread_sentences.iter().map(|text| match text.char_indices().nth(MOST_QUOTED) {
                Some((end, _)) => format!("\"{}…\"", &text[..end]),
                None => format!("\"{text}\""),
            });
        Some(format!("the rule text {}", listed(quoted)?))
    }

    /// The rules that the text speaks of, and that `layout` lacks.
    fn missing(&self, layout: &Layout) -> Option<String> {
        /// Prose does not always tell the kinds of one list apart.
        const ALIKE: [&[&str]; 5] = [
            &["arrow", "pill-arrow"],
            &["thermo", "inequality", "slow-thermo"],
            &["killer", "extra-region", "calcudoku"],
            &["non-consecutive", "negative-kropki"],
            &["non-double", "negative-kropki"],
        ];
        let has = |kind: &str| {
            layout.constraints().iter().any(|clue| is(clue, kind))
                || kind == "single-diagonal" && layout.has_diagonals()
                || kind == "extra-region" && layout.has_windows()
        };
        let has_alike = |kind| {
            ALIKE.iter().any(|alike| alike.contains(&kind) && alike.iter().any(|kind| has(kind)))
        };
        let mut missing = self.promised.clone();
        missing.retain(|&kind| !has(kind) && !has_alike(kind));
        missing.sort_unstable();
        missing.dedup();
        let kinds = listed(missing.into_iter().map(String::from))?;
        Some(format!("the rule text speaks of {kinds}, but no such clue was found"))
    }

    /// How the solution that the puzzle carries breaks the rules as they were read.
    fn disagreement(&self, layout: &Layout) -> Option<String> {
        if self.solution.len() != self.givens.len() {
            return None;
        }
        let differs = |(&given, &digit): (&u8, &u8)| given != 0 && digit != 0 && given != digit;
        let fault = match Puzzle::new(layout.clone(), &self.solution) {
            Err(BoardError::OffBoard(_)) => return None,
            Err(error) => error.to_string(),
            Ok(_) if self.givens.iter().zip(&self.solution).any(differs) => {
                "a given differs".into()
            }
            Ok(solution) => match solution.clash() {
                Some(clash) => clash.to_string(),
                // Only the clue is named, since its digits would give the answer away.
                None => {
                    let broken = layout.constraints().iter().find(|clue| !clue.holds(&solution))?;
                    format!("{} is broken", broken.name())
                }
            },
        };
        Some(format!(
            "in the solution that the puzzle carries, {fault}; either a rule was misread or that \
             solution is wrong"
        ))
    }
}

/// The first few `items`, and how many more there are; `None` if there are none.
fn listed(mut items: impl ExactSizeIterator<Item = String>) -> Option<String> {
    let more = items.len().saturating_sub(MOST_LISTED);
    let mut list = items.next()?;
    items.take(MOST_LISTED - 1).for_each(|item| _ = write!(list, ", {item}"));
    if more > 0 {
        _ = write!(list, " and {more} more");
    }
    Some(list)
}

/// The digits of a solution that is written one symbol a cell, or with commas between the cells.
pub(super) fn solution_digits(text: &str) -> Vec<u8> {
    if text.contains(',') {
        text.split(',').map(|cell| cell.trim().parse().unwrap_or(0)).collect()
    } else {
        text.trim().chars().map(|symbol| symbol.to_digit(17).unwrap_or(0) as u8).collect()
    }
}
