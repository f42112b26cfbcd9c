//! The `ninefold` command.

mod advice;
mod commands;
mod counting;
mod destination;
mod input;
mod limits;
mod messages;
mod names;
mod output;
mod pool;
mod progress;
mod recipe;
mod records;
mod solving;
mod status;
mod terminal;

use std::io::Write;
use std::process::ExitCode;

use crate::commands::Cli;
use crate::status::{Failure, Status};

fn main() -> ExitCode {
    let cli = match Cli::read() {
        Ok(cli) => cli,
        Err(usage) => return explain_usage(&usage),
    };
    match cli.run() {
        Ok(status) => status.into(),
        Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::Stopped { status, message }) => {
            messages::tell(message);
            status.into()
        }
    }
}

/// Prints the help, or what is wrong with the arguments.
fn explain_usage(usage: &clap::Error) -> ExitCode {
    let is_clean = |argument: &str| terminal::clean(argument) == argument;
    if !usage.use_stderr() || std::env::args_os().all(|it| is_clean(&it.to_string_lossy())) {
        usage.exit();
    }
    // Clap would quote the argument as it is, among its own colours.
    let _ = write!(std::io::stderr(), "{}", terminal::clean_lines(&usage.render().to_string()));
    Status::Invalid.into()
}
