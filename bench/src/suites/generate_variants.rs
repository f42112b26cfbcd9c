use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use ninefold::RuleKind;
use ninefold::logic::Level;

use super::levels::levels_of;
use crate::Setup;
use crate::process::{race, time};
use crate::table::{duration, figure, header, ratio, row};

/// Solo's killers at each of its first four levels. The first is the one in its menu.
const SOLO_KILLERS: [&str; 4] = ["3x3kdt", "3x3kdb", "3x3kdi", "3x3kda"];
const KILLERS: usize = 100;

const TIMED_LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];

/// Generating variants: killers beside Solo, and the wait for each kind
#[derive(clap::Args)]
pub struct Args {
    /// Simon Tatham's Solo
    #[arg(long, default_value = "sgt-solo")]
    solo: PathBuf,
    /// The puzzles of each kind and level that are timed
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
}

pub fn run(setup: &Setup, args: &Args) -> Result<()> {
    header(&["Solo's killers", "Their median level", "Its puzzles a second", "Ours", "Ratio"]);
    for parameters in SOLO_KILLERS {
        compare_killers(setup, args, parameters)?;
    }
    header(&["Kind", "Slowest level up to `hard`", "Its median wait", "Longest wait"]);
    for kind in RuleKind::all() {
        time_kind(setup, args, kind)?;
    }
    Ok(())
}

/// Solo's levels are not ours, so ours are made at the level that `rate` gives to its puzzles.
fn compare_killers(setup: &Setup, args: &Args, parameters: &str) -> Result<()> {
    let mut solo = Command::new(&args.solo);
    solo.args(["--generate", &KILLERS.to_string(), &format!("{parameters}#1")]);
    let levels = levels_of(setup, &time(&mut solo, None)?.output()?)?;
    let level = *levels.get(levels.len() / 2).context("Solo made no puzzle")?;
    let ours = generate(setup, "killer", level, &format!("--seed 1 -n {KILLERS}"));
    let runs = race(setup.passes, &mut [solo, ours], None)?;
    for run in &runs {
        ensure!(run.output()?.lines().count() == KILLERS, "{parameters}: a run fell short");
    }
    let [theirs, ours] = [&runs[0], &runs[1]].map(|run| KILLERS as f64 / run.seconds);
    let (name, level) = (format!("`{parameters}`"), format!("`{level}`"));
    row(&[&name, &level, &figure(theirs), &figure(ours), &ratio(ours / theirs)]);
    Ok(())
}

fn time_kind(setup: &Setup, args: &Args, kind: RuleKind) -> Result<()> {
    let (mut slowest, mut longest) = ((0.0, Level::Beginner), 0.0_f64);
    for level in TIMED_LEVELS {
        let mut waits = Vec::new();
        for seed in 1..=args.seeds {
            let run =
                time(&mut generate(setup, kind.name(), level, &format!("--seed {seed}")), None)?;
            // A plain Latin square has no medium puzzles, and says so.
            let is_refused = run.code == Some(2) && !kind.has_clues();
            ensure!(run.code == Some(0) || is_refused, "{kind} at {level} gave up on seed {seed}");
            waits.push(run.seconds);
        }
        waits.sort_by(f64::total_cmp);
        let median = waits[waits.len() / 2];
        if median > slowest.0 {
            slowest = (median, level);
        }
        longest = waits.into_iter().fold(longest, f64::max);
    }
    let (median, level) = slowest;
    row(&[&format!("`{kind}`"), &format!("`{level}`"), &duration(median), &duration(longest)]);
    Ok(())
}

fn generate(setup: &Setup, kind: &str, level: Level, run: &str) -> Command {
    setup.ninefold(&format!("generate --threads 1 --variant {kind} --difficulty {level} {run}"))
}
