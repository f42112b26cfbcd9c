//! The question that `check` and `count` share: how many solutions, up to a limit?

use std::borrow::Cow;

use ninefold::format::Record;
use ninefold::search::BatchError;
use ninefold::{Cancelled, Solver};
use serde_json::Value;

use crate::output::Page;
use crate::solving::{Question, report_broken_rule, report_doubt};
use crate::status::Status;

/// How far a command counts, and how it prints the count.
pub trait Counting: Sync {
    const COLUMNS: &'static [&'static str];

    fn limit(&self) -> u64;
    fn text(&self, count: u64) -> Cow<'static, str>;
    fn fields(&self, count: u64) -> Value;
}

impl<C: Counting> Question for C {
    type BatchAnswer = u64;
    type Answer = u64;
    const COLUMNS: &'static [&'static str] = <C as Counting>::COLUMNS;

    fn ask_all(&self, solver: &mut Solver, boards: &[[u8; 81]]) -> Result<Vec<u64>, BatchError> {
        solver.count_batch(boards, self.limit())
    }

    fn ask(&self, solver: &mut Solver, record: &Record) -> Result<u64, Cancelled> {
        solver.count(&record.position, self.limit())
    }

    fn print_line(&self, &count: &u64, page: &mut Page) -> bool {
        if count == 0 {
            return false;
        }
        page.plain_line(self.text(count).as_bytes());
        true
    }

    fn complete(&self, count: u64) -> u64 {
        count
    }

    fn print(&self, record: &Record, count: u64, page: &mut Page) {
        page.text(record, self.text(count), || self.fields(count));
        if count == 0 {
            report_broken_rule(record, Status::Done, page);
        }
        if count != 1 {
            report_doubt(record, page);
        }
    }
}
