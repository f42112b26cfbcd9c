use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

use crate::destination::Destination;
use crate::status::{Failure, Outcome, Status};

const EXIT_STATUS: &str = "\
.SH \"EXIT STATUS\"
.IP 0
Done. check, count and judge exit 0 whatever their verdicts.
.IP 1
A puzzle had no solution, or several where the command needs one.
.IP 2
Wrong usage, unreadable input, or a recipe that is known to be impossible.
.IP 3
Gave up: the time ran out, or a recipe was out of reach.
";

/// Print the manual page, which covers every command
#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  ninefold man | man -l -
  ninefold man > ~/.local/share/man/man1/ninefold.1")]
pub struct Args {}

pub fn run(program: Command) -> Outcome {
    let mut destination = Destination::open(None)?;
    destination.write(&page(program).map_err(Failure::invalid)?)?;
    destination.finish().map(|()| Status::Done)
}

fn page(program: Command) -> io::Result<Vec<u8>> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (man, mut page) = (Man::new(program.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    page.extend(examples(&program).bytes());
    page.extend(EXIT_STATUS.bytes());
    program.get_subcommands().try_for_each(|command| write_section(command, &mut page))?;
    Ok(page)
}

/// What would be a command's own page, with each heading one level down.
fn write_section(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    let (man, mut parts) = (Man::new(command.clone()), Vec::new());
    man.render_description_section(&mut parts)?;
    man.render_synopsis_section(&mut parts)?;
    man.render_options_section(&mut parts)?;
    let parts = String::from_utf8_lossy(&parts).into_owned() + &examples(command);
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    write!(
        page,
        ".SH \"{name}\"\n{}",
        parts.replace(".SH DESCRIPTION\n", "").replace(".SH", ".SS")
    )?;
    command.get_subcommands().try_for_each(|inner| write_section(inner, page))
}

/// Unfilled, so that each example keeps its own line.
fn examples(command: &Command) -> String {
    let Some(help) = command.get_after_help() else { return String::new() };
    let help = help.to_string().replace("Examples:\n", "");
    let escaped = help.replace('\\', "\\e").replace('-', "\\-");
    let lines: String = escaped.lines().map(|line| format!("\\&{}\n", line.trim_start())).collect();
    format!(".SH EXAMPLES\n.nf\n{lines}.fi\n")
}
