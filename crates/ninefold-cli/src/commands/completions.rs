use clap_complete::Shell;

use crate::destination::Destination;
use crate::status::{Outcome, Status};

/// Print a script that completes commands and flags in a shell
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  source <(ninefold completions bash)
  ninefold completions fish > ~/.config/fish/completions/ninefold.fish")]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut program: clap::Command) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "ninefold", &mut script);
    let mut destination = Destination::open(None)?;
    destination.write(&script)?;
    destination.finish().map(|()| Status::Done)
}
