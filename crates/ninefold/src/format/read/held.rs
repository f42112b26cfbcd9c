//! A grid that is held back, since what follows it may belong to it: its clues, its regions, the
//! progress on it, or its solution.

use super::progress;
use crate::board::{Constraint, Layout, Position, Puzzle, Rules};
use crate::format::Record;
use crate::format::error::Cause;
use crate::format::stated::Stated;

#[derive(Debug)]
pub(super) struct HeldGrid {
    pub record: Record,
    /// The last line that belongs to it.
    pub last_line: u64,
    stated: Stated,
    constraints: Vec<Constraint>,
    /// How many constraints the line below the grid has announced.
    promised: Option<usize>,
    fault: Option<Cause>,
    /// A grid with more digits, which is a puzzle of its own unless pencil marks follow.
    fuller: Option<Record>,
}

impl HeldGrid {
    pub fn new(record: Record, last_line: u64, stated: Stated) -> Self {
        let (constraints, promised, fault, fuller) = Default::default();
        Self { record, last_line, stated, constraints, promised, fault, fuller }
    }

    /// Whether it is known that more of it must come.
    pub fn is_incomplete(&self) -> bool {
        match self.promised {
            Some(_) => self.is_in_list(),
            None => self.stated.check_clues(self.record.position.layout()).is_err(),
        }
    }

    /// Whether the next line must be a constraint.
    pub fn is_in_list(&self) -> bool {
        self.fault.is_none() && self.promised.is_some_and(|count| self.constraints.len() < count)
    }

    pub fn promise(&mut self, line: u64, count: usize) {
        (self.last_line, self.promised) = (line, Some(count));
    }

    pub fn add_clue(&mut self, line: u64, clue: Result<Constraint, Cause>) {
        self.last_line = line;
        match clue {
            Ok(constraint) => self.constraints.push(constraint),
            Err(cause) => drop(self.fault.get_or_insert(cause)),
        }
    }

    /// Takes `map` as its regions, if it has none and its givens keep to them.
    pub fn take_regions(&mut self, map: &str) -> bool {
        let jigsaw = with_regions(&self.record, map, &self.stated);
        jigsaw.map(|record| self.record = record).is_some()
    }

    /// Takes `next` if it is this puzzle further on, and otherwise gives it back.
    pub fn take_sequel(&mut self, next: Record, is_called_solution: bool) -> Option<Record> {
        let last = &self.fuller.as_ref().unwrap_or(&self.record).position;
        let is_sequel = last.is_untouched()
            && last.puzzle().values().contains(&0)
            && progress::extends(next.position.filled(), last.puzzle());
        let is_full = !next.position.filled().values().contains(&0);
        match &self.fuller {
            _ if !is_sequel => return Some(next),
            None if is_called_solution && is_full => {}
            _ if next.position.has_notes() && next.title.is_none() => {
                let fuller = self.fuller.take();
                let state = fuller.as_ref().map(|record| record.position.puzzle());
                self.fault = progress::resume(&mut self.record, state, &next.position).err();
            }
            None if !is_full
                && next.position.is_untouched()
                && next.position != self.record.position =>
            {
                self.fuller = Some(next)
            }
            _ => return Some(next),
        }
        None
    }

    /// The grid with all that belongs to it, and any grid after it that does not.
    pub fn finish(mut self) -> (Result<Record, Cause>, Option<Record>) {
        let fuller = self.fuller.take();
        (self.complete(), fuller)
    }

    fn complete(mut self) -> Result<Record, Cause> {
        if let Some(cause) = self.fault {
            return Err(cause);
        }
        if let Some(count) = self.promised.filter(|&count| count != self.constraints.len()) {
            let why = format!("it has {} of {count} constraints", self.constraints.len());
            return Err(Cause::malformed("list below the grid", why));
        }
        if !self.constraints.is_empty() {
            let layout =
                self.record.position.layout().clone().with_constraints(self.constraints)?;
            self.record.position = on_layout(&self.record.position, layout)?;
        }
        self.stated.check_clues(self.record.position.layout())?;
        Ok(self.record)
    }
}

/// `record` as a jigsaw with these regions, if it can be one.
pub(super) fn with_regions(record: &Record, map: &str, stated: &Stated) -> Option<Record> {
    let rules = Rules { regions: Some(map.into()), ..Rules::default() };
    let layout =
        stated.with_rules(rules).ok()?.layout(record.position.layout().cell_count()).ok()?;
    let is_new = Rules::from(record.position.layout()).regions.is_none();
    let position = on_layout(&record.position, layout).ok()?;
    (is_new && position.puzzle().clash().is_none()).then(|| Record { position, ..record.clone() })
}

/// The same digits and notes under other rules.
fn on_layout(position: &Position, layout: Layout) -> Result<Position, Cause> {
    let mut moved = Position::from(Puzzle::new(layout, position.puzzle().values())?);
    for cell in position.layout().cells() {
        if let Some(digit) = position.entry(cell) {
            moved.set_entry(cell, Some(digit))?;
        } else if !position.notes(cell).is_empty() {
            moved.set_notes(cell, position.notes(cell))?;
        }
    }
    Ok(moved)
}
