//! The record of a puzzle that logic cannot be applied to.

use ninefold::format::Record;
use ninefold::logic::LogicError;
use serde_json::{Value, json};

use crate::output::Page;
use crate::status::Status;

/// Prints the verdict and its cause. `fields` are the command's own, with nothing in them.
pub fn refuse(record: &Record, page: &mut Page, error: &LogicError, mut fields: Value) {
    let (verdict, cells) = match error {
        LogicError::Cancelled(_) => return page.unknown(record),
        LogicError::Clash(clash) => ("none", &clash.cells[..]),
        LogicError::Violation(violation) => ("none", &violation.cells[..]),
        LogicError::NoSolution(cells) => ("none", &cells[..]),
        LogicError::SeveralSolutions(cells) => ("multiple", &cells[..]),
        _ => {
            page.text(record, "invalid", || json!({"error": error.to_string()}));
            return page.message(record, Status::Invalid, error);
        }
    };
    page.text(record, verdict, || {
        fields["verdict"] = verdict.into();
        fields["cells"] = json!(cells);
        fields["text"] = error.to_string().into();
        fields
    });
    page.message(record, Status::Unsolved, error);
}
