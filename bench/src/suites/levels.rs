use std::io::Write;
use std::process::Command;

use anyhow::{Context, Result};
use ninefold::logic::Level;

use crate::Setup;
use crate::process::time;
use crate::table::{header, row};

const PUZZLES: usize = 50;

/// Each program, with its name for a level and the parameters that make it, the easiest first.
const GAMES: [(&str, &[(&str, &str)]); 3] = [
    (
        "solo",
        &[
            ("killer, Trivial", "3x3kdt"),
            ("killer, Basic", "3x3kdb"),
            ("killer, Intermediate", "3x3kdi"),
            ("killer, Advanced", "3x3kda"),
            ("killer, Unreasonable", "3x3kdu"),
        ],
    ),
    (
        "keen",
        &[
            ("6x6 Easy", "6de"),
            ("6x6 Normal", "6dn"),
            ("6x6 Hard", "6dh"),
            ("6x6 Extreme", "6dx"),
            ("6x6 Unreasonable", "6du"),
        ],
    ),
    (
        "unequal",
        &[
            ("6x6 Trivial", "6dt"),
            ("6x6 Easy", "6de"),
            ("6x6 Tricky", "6dk"),
            ("6x6 Extreme", "6dx"),
            ("6x6 Recursive", "6dr"),
        ],
    ),
];

/// The levels that `rate` gives to the puzzles of Simon Tatham's Solo, Keen and Unequal
#[derive(clap::Args)]
pub struct Args {
    /// What stands before `solo`, `keen` and `unequal` in the programs' names
    #[arg(long, default_value = "sgt-")]
    prefix: String,
}

pub fn run(setup: &Setup, args: &Args) -> Result<()> {
    let names = Level::ALL.map(|level| format!("`{level}`"));
    header(&["Its level"].into_iter().chain(names.iter().map(String::as_str)).collect::<Vec<_>>());
    for (game, levels) in GAMES {
        for (name, parameters) in levels {
            let mut peer = Command::new(format!("{}{game}", args.prefix));
            peer.args(["--generate", &PUZZLES.to_string(), &format!("{parameters}#1")]);
            let ours = levels_of(setup, &time(&mut peer, None)?.output()?)?;
            let counts = Level::ALL.map(|level| ours.iter().filter(|&&it| it == level).count());
            let mut cells = vec![format!("{}{} {name}", game[..1].to_uppercase(), &game[1..])];
            cells.extend(counts.map(|it| if it == 0 { String::new() } else { it.to_string() }));
            row(&cells.iter().map(String::as_str).collect::<Vec<_>>());
        }
    }
    Ok(())
}

/// The level of each of `puzzles`, the easiest first.
pub fn levels_of(setup: &Setup, puzzles: &str) -> Result<Vec<Level>> {
    let mut file = tempfile::NamedTempFile::new()?;
    file.write_all(puzzles.as_bytes())?;
    let ratings = time(&mut setup.ninefold("rate --format json"), Some(file.path()))?.output()?;
    let level_of = |line: &str| -> Result<Level> {
        let rating: serde_json::Value = serde_json::from_str(line)?;
        Ok(rating["level"].as_str().context("a peer's puzzle has no level")?.parse()?)
    };
    let mut levels = ratings.lines().map(level_of).collect::<Result<Vec<_>>>()?;
    levels.sort_unstable();
    Ok(levels)
}
