mod draft;
mod peer;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ninefold::format::{ReadOptions, read_text};
use ninefold::{Cancel, Puzzle, Solver, Verdict, setting};
use serde_json::{Value, json};

use self::draft::{draft, peer_name};
use self::peer::Peer;
use crate::Setup;
use crate::process::best_of;
use crate::table::{duration, header, ratio, row};

/// A Sukaku that takes either solver longer than all the rest together.
const LEFT_OUT: &str = "iss-pencilmark-sudoku-3";
/// No puzzle of the corpus comes near this.
const PATIENCE: Duration = Duration::from_secs(120);

/// Variant puzzles, beside Interactive Sudoku Solver
#[derive(clap::Args)]
pub struct Args {
    /// The folder of Interactive Sudoku Solver's source
    #[arg(long)]
    iss: PathBuf,
    /// Time the true candidates of puzzles that lack a quarter of their clues, not uniqueness
    #[arg(long)]
    candidates: bool,
    /// With --candidates, the seconds after which either side is stopped and counted as that
    #[arg(long, default_value_t = 5)]
    seconds: u64,
    /// Take only every Nth puzzle
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
}

/// One puzzle of the corpus.
struct Entry {
    id: String,
    fpuzzles: String,
    iss: String,
    solution: String,
}

struct Times<'a> {
    id: &'a str,
    ours: f64,
    theirs: f64,
}

pub fn run(setup: &Setup, args: &Args) -> Result<()> {
    let corpus = std::fs::read_to_string(setup.corpus("variants/puzzles.jsonl")?)?;
    let entries = corpus.lines().step_by(args.every.get()).map(Entry::parse);
    let mut entries = entries.collect::<Result<Vec<_>>>()?;
    entries.retain(|entry| entry.id != LEFT_OUT);
    let peer = &mut Peer::start(&args.iss)?;
    // One untimed round lets Node.js compile the peer.
    for entry in &entries {
        peer.ask(&entry.count_request(), PATIENCE)?;
    }
    if args.candidates {
        candidates(&entries, peer, Duration::from_secs(args.seconds))
    } else {
        uniqueness(&entries, peer, setup.passes)
    }
}

fn uniqueness(entries: &[Entry], peer: &mut Peer, passes: usize) -> Result<()> {
    let never = f64::INFINITY;
    let mut times: Vec<_> =
        entries.iter().map(|entry| Times { id: &entry.id, ours: never, theirs: never }).collect();
    let mut solver = Solver::new();
    for _ in 0..passes.max(1) {
        for (Times { id, ours, theirs }, entry) in times.iter_mut().zip(entries) {
            let (seconds, count) =
                peer.ask(&entry.count_request(), PATIENCE)?.context(id.to_owned())?;
            let mut verdict = None;
            *theirs = theirs.min(seconds);
            *ours =
                ours.min(best_of(1, || verdict = entry.puzzle().ok().map(|it| solver.solve(&it))));
            let is_right = matches!(verdict, Some(Ok(Verdict::Unique(it))) if it.to_string() == entry.solution);
            ensure!(is_right && count == 1, "{id}: a wrong answer");
        }
    }
    report("Reading and proving unique", times)
}

fn candidates(entries: &[Entry], peer: &mut Peer, patience: Duration) -> Result<()> {
    let (mut times, mut stopped, mut unlike) = (Vec::new(), [0, 0], Vec::new());
    for entry in entries {
        let puzzle = entry.puzzle()?;
        // The peer keeps the outer grids of a samurai in cells of another kind.
        if puzzle.layout().is_overlapping() {
            continue;
        }
        let (puzzle, notation) = draft(&puzzle, &entry.iss)?;
        let cells: Vec<String> = puzzle.layout().cells().map(peer_name).collect();
        let request = json!({"task": "candidates", "puzzle": notation, "cells": cells});
        let reply = peer.ask(&request, patience)?;
        let started = Instant::now();
        let cancel = Cancel::when(move || started.elapsed() > patience);
        let found = setting::true_candidates(&puzzle, &mut Solver::new().with_cancel(cancel));
        let ours = started.elapsed().min(patience).as_secs_f64();
        match (&found, &reply) {
            (Ok(found), Some((_, answer))) if json!(found) != *answer => unlike.push(&*entry.id),
            _ => {
                stopped[0] += usize::from(found.is_err());
                stopped[1] += usize::from(reply.is_none());
                let theirs = reply.map_or(patience.as_secs_f64(), |(seconds, _)| seconds);
                times.push(Times { id: &entry.id, ours, theirs });
            }
        }
    }
    report("True candidates", times)?;
    println!("Stopped at {patience:?}: Ninefold on {}, the peer on {}.", stopped[0], stopped[1]);
    println!("Left out, since the answers differ: {}. {}", unlike.len(), unlike.join(" "));
    Ok(())
}

fn report(work: &str, mut times: Vec<Times>) -> Result<()> {
    times.sort_by(|one, other| one.theirs.total_cmp(&other.theirs));
    header(&[work, "Puzzles", "Ninefold", "Peer", "Ratio"]);
    for (name, part) in
        [("All", &times[..]), ("The peer's quicker half", &times[..times.len() / 2])]
    {
        let ours: f64 = part.iter().map(|it| it.ours).sum();
        let theirs: f64 = part.iter().map(|it| it.theirs).sum();
        let count = part.len().to_string();
        row(&[name, &count, &duration(ours), &duration(theirs), &ratio(theirs / ours)]);
    }
    times.sort_by(|one, other| (other.ours - other.theirs).total_cmp(&(one.ours - one.theirs)));
    let behind = times.iter().take_while(|it| it.ours > it.theirs).count();
    println!("\nNinefold is behind on {behind}. Its smallest leads:");
    for Times { id, ours, theirs } in times.iter().take(5) {
        println!("- {id}: {} against {}", duration(*ours), duration(*theirs));
    }
    Ok(())
}

impl Entry {
    fn parse(line: &str) -> Result<Self> {
        let record: Value = serde_json::from_str(line)?;
        let text = |key| record[key].as_str().map(String::from).context(key);
        let fpuzzles = record["fpuzzles"].to_string();
        Ok(Self { id: text("id")?, fpuzzles, iss: text("iss")?, solution: text("solution")? })
    }

    fn puzzle(&self) -> Result<Puzzle> {
        let record = read_text(&self.fpuzzles, ReadOptions::default()).next();
        Ok(record.context("no puzzle")??.position.puzzle().clone())
    }

    fn count_request(&self) -> Value {
        json!({"task": "count", "puzzle": self.iss})
    }
}
