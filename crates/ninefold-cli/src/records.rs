//! The loop of every command that answers puzzle by puzzle.

use std::sync::Arc;

use ninefold::Cancel;
use ninefold::format::{ReadError, Record};

use crate::input::{Batch, Input, InputArgs, Items};
use crate::limits::{Limits, Timer};
use crate::output::{Content, Output, OutputArgs, Page};
use crate::pool;
use crate::status::{Failure, Outcome};

#[derive(clap::Args, Debug)]
pub struct RecordArgs {
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub limits: Limits,
}

impl RecordArgs {
    /// Opens the input and the output, and does as [`answer_each`].
    pub fn answer_each<Worker: FnMut(&Record, &mut Page)>(
        &self,
        content: Content,
        new_worker: impl Fn(Cancel) -> Worker + Sync,
    ) -> Outcome {
        let mut input = self.input.open()?;
        let output = self.output.open_for(&mut input, content)?;
        answer_each(input, output, &self.limits, new_worker)
    }
}

/// Answers every record in order, with one worker for each thread.
pub fn answer_each<Worker: FnMut(&Record, &mut Page)>(
    input: Input,
    output: Output,
    limits: &Limits,
    new_worker: impl Fn(Cancel) -> Worker + Sync,
) -> Outcome {
    answer_batches(input, output, limits, |timer| {
        let mut worker = new_worker(timer.cancel());
        move |items, page: &mut Page| answer_singly(items, &timer, page, &mut worker)
    })
}

/// As [`answer_each`], for a worker that gains by seeing many puzzles at once.
pub fn answer_batches<Worker: FnMut(Items, &mut Page)>(
    mut input: Input,
    mut output: Output,
    limits: &Limits,
    new_worker: impl Fn(Timer) -> Worker + Sync,
) -> Outcome {
    let style = &output.style();
    pool::in_order(
        limits.threads(),
        |items| input.next_batch(items),
        || {
            let mut worker = new_worker(limits.timer());
            move |Batch { source, items }| {
                let mut page = Page::new(style, source);
                worker(items, &mut page);
                page
            }
        },
        |page| output.write(page),
    )?;
    output.finish()
}

/// A record with what was found out about it, or why it could not be read.
pub type Examined<T> = Result<(T, Record), ReadError>;

/// Runs `examine` on every record on all threads, for a command that must then see them in order.
/// `deliver` gets some records at a time, with the name of their source.
pub fn examine_each<T: Send>(
    input: &mut Input,
    limits: &Limits,
    examine: impl Fn(&Record, &Cancel) -> T + Sync,
    mut deliver: impl FnMut(Arc<str>, Vec<Examined<T>>) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let examine = &examine;
    pool::in_order(
        limits.threads(),
        |items| input.next_batch(items),
        || {
            let timer = limits.timer();
            let cancel = timer.cancel();
            move |Batch { source, items }| {
                let with_result = |record| {
                    timer.restart();
                    (examine(&record, &cancel), record)
                };
                let records = items.into_records().into_iter();
                (source, records.map(|item| item.map(with_result)).collect())
            }
        },
        |(source, records)| deliver(source, records),
    )
}

/// Gives each readable record to `answer` with a fresh time allowance, and reports the others.
pub fn answer_singly(
    items: Items,
    timer: &Timer,
    page: &mut Page,
    mut answer: impl FnMut(&Record, &mut Page),
) {
    for item in items.into_records() {
        match item {
            Ok(record) => {
                timer.restart();
                answer(&record, page);
            }
            Err(error) => page.invalid(&error),
        }
    }
}
