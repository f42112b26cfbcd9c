//! Reading the solution that `--from` names.

use std::ffi::OsStr;

use ninefold::format::{ReadOptions, Record};

use crate::input::{RuleArgs, Source};
use crate::status::Failure;

pub fn read(argument: &OsStr, rules: &RuleArgs) -> Result<Record, Failure> {
    let mut options = ReadOptions::default();
    (options.rules, options.alphabet) = (rules.rules()?, rules.alphabet()?);
    let refusal = |cause: &dyn std::fmt::Display| Failure::invalid(format_args!("--from: {cause}"));
    let mut records = Source::of_argument(argument, 1, &options)?.open(&options).into_records();
    match (records.next(), records.next()) {
        (None, _) => Err(refusal(&"found no grid")),
        (Some(Err(cause)), _) | (_, Some(Err(cause))) => Err(refusal(&cause)),
        (Some(Ok(record)), None) => Ok(record),
        (Some(Ok(_)), Some(Ok(_))) => Err(refusal(&"found several grids, but it takes one")),
    }
}
