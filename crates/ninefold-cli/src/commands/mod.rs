//! One file a command.

mod analyze;
mod book;
mod canon;
mod census;
mod check;
mod color;
mod completions;
mod convert;
mod count;
mod disguise;
mod draw;
mod explain;
mod generate;
mod hint;
mod judge;
mod latin;
mod man;
mod minimize;
mod neighbours;
mod play;
mod rate;
mod scan;
mod solve;
mod stats;
mod verify;

use clap::{CommandFactory, Parser};

use crate::status::Outcome;

const EXAMPLES: &str = "\
Examples:
  ninefold generate --difficulty hard             make a puzzle
  ninefold solve puzzles.txt                      solve a file, in any format
  ninefold hint game.sdk                          the easiest next step
  ninefold scan photo.jpg                         read a puzzle from a picture
  ninefold book -n 20 --level easy -o book.pdf    a book of puzzles, with answers
  ninefold play                                   play in a browser

`ninefold COMMAND --help` has more.";

/// Solve, explain, rate, generate, print and play Sudoku
#[derive(clap::Parser)]
#[command(name = "ninefold", version, arg_required_else_help = true, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
#[allow(clippy::large_enum_variant, reason = "a run has only one")]
enum Command {
    Solve(solve::Args),
    Check(check::Args),
    Count(count::Args),
    Verify(verify::Args),
    Judge(judge::Args),
    Convert(convert::Args),
    Scan(scan::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Rate(rate::Args),
    Generate(generate::Args),
    Analyze(analyze::Args),
    Minimize(minimize::Args),
    Neighbours(neighbours::Args),
    Canon(canon::Args),
    Disguise(disguise::Args),
    Stats(stats::Args),
    Draw(draw::Args),
    Book(book::Args),
    Play(play::Args),
    Census(census::Args),
    Latin(latin::Args),
    Color(color::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// The commands that are often over in milliseconds. Setting up all the others would add a third.
#[derive(clap::Parser)]
#[command(defer = true)]
enum QuickCommand {
    Solve(solve::Args),
    Check(check::Args),
    Count(count::Args),
}

impl Cli {
    /// Reads the program's arguments. Help and errors always come from the full list of commands.
    pub fn read() -> Result<Self, clap::Error> {
        let command = match QuickCommand::try_parse() {
            Ok(QuickCommand::Solve(args)) => Command::Solve(args),
            Ok(QuickCommand::Check(args)) => Command::Check(args),
            Ok(QuickCommand::Count(args)) => Command::Count(args),
            Err(_) => return Self::try_parse(),
        };
        Ok(Self { command })
    }

    pub fn run(self) -> Outcome {
        match self.command {
            Command::Solve(args) => solve::run(&args),
            Command::Check(args) => check::run(&args),
            Command::Count(args) => count::run(&args),
            Command::Verify(args) => verify::run(&args),
            Command::Judge(args) => judge::run(&args),
            Command::Convert(args) => convert::run(&args),
            Command::Scan(args) => scan::run(&args),
            Command::Explain(args) => explain::run(&args),
            Command::Hint(args) => hint::run(&args),
            Command::Rate(args) => rate::run(&args),
            Command::Generate(args) => generate::run(&args),
            Command::Analyze(args) => analyze::run(&args),
            Command::Minimize(args) => minimize::run(&args),
            Command::Neighbours(args) => neighbours::run(&args),
            Command::Canon(args) => canon::run(&args),
            Command::Disguise(args) => disguise::run(&args),
            Command::Stats(args) => stats::run(&args),
            Command::Draw(args) => draw::run(&args),
            Command::Book(args) => book::run(&args),
            Command::Play(args) => play::run(&args),
            Command::Census(args) => census::run(&args),
            Command::Latin(args) => latin::run(&args),
            Command::Color(args) => color::run(&args),
            Command::Completions(args) => completions::run(&args, Self::command()),
            Command::Man(_) => man::run(Self::command()),
        }
    }
}
