use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use ninefold::search::Backend;
use ninefold::{Puzzle, Solver};

use crate::process::{Timed, best_of, race, time, time_from};
use crate::table::{duration, figure, header, ratio, row};
use crate::{Setup, sudoku_peer};

/// Each corpus, and how many solutions are sought: 1 to solve, 2 to check.
const WORK: [(&str, u64); 5] = [
    ("17-clue", 1),
    ("random-minimal", 1),
    ("top1465", 2),
    ("hardest-11plus", 2),
    ("multiple-solutions", 2),
];

/// Solving 9x9, beside tdoku and the `sudoku` crate
#[derive(clap::Args)]
pub struct Args {
    /// A program around tdoku. It takes a solution limit as its argument, reads puzzles of 81
    /// or 729 symbols from standard input, and writes a line for each
    #[arg(long)]
    tdoku: PathBuf,
    /// Leave out the runs on millions of puzzles
    #[arg(long)]
    short: bool,
}

pub fn run(setup: &Setup, args: &Args) -> Result<()> {
    let tdoku_times = beside_peers(setup, args)?;
    back_ends(setup, args)?;
    one_a_call(setup, &tdoku_times)?;
    long_searches(setup, args)?;
    worst_case(setup)?;
    if args.short { Ok(()) } else { scaling(setup) }
}

fn corpus(setup: &Setup, name: &str) -> Result<(PathBuf, Vec<Puzzle>)> {
    Ok((setup.corpus(&format!("solving/{name}.txt"))?, setup.puzzles(name, usize::MAX)?))
}

fn task(limit: u64) -> &'static str {
    if limit == 1 { "solve --first" } else { "check" }
}

fn one_thread(setup: &Setup, limit: u64) -> Command {
    setup.ninefold(&format!("{} --threads 1", task(limit)))
}

fn tdoku(args: &Args, limit: u64) -> Command {
    let mut command = Command::new(&args.tdoku);
    command.arg(limit.to_string());
    command
}

/// Returns tdoku's seconds a puzzle on each corpus.
fn beside_peers(setup: &Setup, args: &Args) -> Result<Vec<f64>> {
    header(&["Corpus", "Task", "Ninefold", "tdoku", "Ratio", "`sudoku` crate", "Ratio"]);
    let mut tdoku_times = Vec::new();
    for (name, limit) in WORK {
        let (path, puzzles) = corpus(setup, name)?;
        let peer = sudoku_peer::command(if limit == 1 { "solve" } else { "check" })?;
        let runs = race(
            setup.passes,
            &mut [one_thread(setup, limit), tdoku(args, limit), peer],
            Some(&path),
        )?;
        ensure!(runs[0].output()? == runs[2].output()?, "{name}: the `sudoku` crate disagrees");
        ensure!(runs[1].output()?.lines().count() == puzzles.len(), "{name}: tdoku skipped some");
        let each = |run: &Timed| run.seconds / puzzles.len() as f64;
        let [ours, tdoku, peer] = [0, 1, 2].map(|place| each(&runs[place]));
        row(&[
            name,
            &format!("`{}`", task(limit)),
            &duration(ours),
            &duration(tdoku),
            &ratio(tdoku / ours),
            &duration(peer),
            &ratio(peer / ours),
        ]);
        tdoku_times.push(tdoku);
    }
    Ok(tdoku_times)
}

fn back_ends(setup: &Setup, args: &Args) -> Result<()> {
    let mut rows: Vec<Vec<String>> = Backend::available().map(|it| vec![it.to_string()]).collect();
    for (name, limit) in WORK {
        let mut commands = vec![tdoku(args, limit)];
        for backend in Backend::available() {
            let mut command = one_thread(setup, limit);
            command.env("NINEFOLD_SIMD", backend.to_string());
            commands.push(command);
        }
        let runs = race(setup.passes, &mut commands, Some(&corpus(setup, name)?.0))?;
        for (cells, run) in rows.iter_mut().zip(&runs[1..]) {
            cells.push(ratio(runs[0].seconds / run.seconds));
        }
    }
    header(&[&["Back end, against tdoku"], &WORK.map(|work| work.0)[..]].concat());
    for cells in rows {
        row(&cells.iter().map(String::as_str).collect::<Vec<_>>());
    }
    Ok(())
}

fn one_a_call(setup: &Setup, tdoku_times: &[f64]) -> Result<()> {
    header(&["One puzzle a library call", "Ninefold", "tdoku", "Ratio"]);
    let mut solver = Solver::new();
    for ((name, _), &tdoku) in WORK.into_iter().zip(tdoku_times) {
        let puzzles = corpus(setup, name)?.1;
        let seconds = best_of(setup.passes, || {
            puzzles.iter().flat_map(|puzzle| solver.solve(puzzle)).count()
        });
        let ours = seconds / puzzles.len() as f64;
        row(&[name, &duration(ours), &duration(tdoku), &ratio(tdoku / ours)]);
    }
    Ok(())
}

/// tdoku only counts, even where we print every solution.
fn long_searches(setup: &Setup, args: &Args) -> Result<()> {
    const LIMIT: u64 = 2_000_000;
    let less_a_clue = |puzzle: &Puzzle| {
        puzzle.to_string().replacen(|symbol: char| symbol.is_ascii_digit(), ".", 1) + "\n"
    };
    let sixteens = corpus(setup, "17-clue")?.1.iter().step_by(2500).map(less_a_clue).collect();
    let sukaku = std::fs::read_to_string(setup.corpus("formats/sukaku_729_iss.txt")?)?;
    header(&["Work", "Ninefold", "tdoku", "Ratio"]);
    for (name, text, task, limit) in [
        ("`count`, twenty 16-clue grids", sixteens, format!("count --limit {LIMIT}"), LIMIT),
        (
            "`solve --all`, the empty grid",
            ".".repeat(81),
            format!("solve --all --limit {LIMIT}"),
            LIMIT,
        ),
        ("`check`, hard Sukaku", sukaku, "check".into(), 2),
    ] {
        let input = tempfile::NamedTempFile::new()?;
        std::fs::write(&input, text)?;
        let mut commands = [setup.ninefold(&format!("{task} --threads 1")), tdoku(args, limit)];
        let passes = if limit == LIMIT { setup.passes } else { 1 };
        let runs = race(passes, &mut commands, Some(input.path()))?;
        let (ours, peer) = (runs[0].seconds, runs[1].seconds);
        row(&[name, &duration(ours), &duration(peer), &ratio(peer / ours)]);
    }
    Ok(())
}

fn worst_case(setup: &Setup) -> Result<()> {
    header(&["Slowest grid, a process for each", "`check`", "`solve`"]);
    for name in ["sparse-unsolvable", "awkward"] {
        let mut slowest = [0.0_f64; 2];
        for puzzle in corpus(setup, name)?.1 {
            let mut commands = ["check", "solve"]
                .map(|task| setup.ninefold(&format!("{task} --threads 1 {puzzle}")));
            for (slowest, run) in slowest.iter_mut().zip(race(setup.passes, &mut commands, None)?) {
                ensure!(matches!(run.code, Some(0 | 1)), "{puzzle} was not answered");
                *slowest = slowest.max(run.seconds);
            }
        }
        row(&[name, &duration(slowest[0]), &duration(slowest[1])]);
    }
    Ok(())
}

fn scaling(setup: &Setup) -> Result<()> {
    let (hardest, _) = corpus(setup, "hardest-11plus")?;
    let typical: Vec<String> =
        corpus(setup, "random-minimal")?.1.iter().map(Puzzle::to_string).collect();
    let file_of = |count: usize| -> Result<tempfile::NamedTempFile> {
        let file = tempfile::NamedTempFile::new()?;
        let mut writer = std::io::BufWriter::new(file.as_file());
        typical.iter().cycle().take(count).try_for_each(|line| writeln!(writer, "{line}"))?;
        writer.into_inner().map_err(std::io::IntoInnerError::into_error)?;
        Ok(file)
    };
    let million = file_of(1_000_000)?;

    header(&["Work", "One thread", "Two threads", "Ratio"]);
    for (name, path, limit) in
        [("hardest-11plus", &*hardest, 2), ("a million typical", million.path(), 1)]
    {
        let mut commands =
            [1, 2].map(|n| setup.ninefold(&format!("{} --threads {n}", task(limit))));
        let runs = race(setup.passes, &mut commands, Some(path))?;
        let (one, two) = (runs[0].seconds, runs[1].seconds);
        row(&[
            &format!("`{}`, {name}", task(limit)),
            &duration(one),
            &duration(two),
            &ratio(one / two),
        ]);
    }

    header(&["A million lines", "Format stated", "Format recognised", "Ratio"]);
    let mut commands = ["line", "auto"].map(|format| {
        setup.ninefold(&format!("solve --first --threads 1 --input-format {format}"))
    });
    let runs = race(setup.passes, &mut commands, Some(million.path()))?;
    let (stated, recognised) = (runs[0].seconds, runs[1].seconds);
    row(&[
        "`solve --first`",
        &duration(stated),
        &duration(recognised),
        &ratio(recognised / stated),
    ]);

    header(&["`solve`, one thread", "Time", "A puzzle", "Peak memory"]);
    let report = |name: &str, count: f64, run: Timed| -> Result<()> {
        ensure!(run.code == Some(0), "{name} failed");
        let memory = format!("{} MB", figure(run.peak_megabytes));
        row(&[name, &duration(run.seconds), &duration(run.seconds / count), &memory]);
        Ok(())
    };
    let solve = || setup.ninefold("solve --threads 1");
    report("a million from a file", 1e6, time(solve().arg(million.path()), None)?)?;
    let nine_million = file_of(9_000_000)?;
    report("nine million from a file", 9e6, time(solve().arg(nine_million.path()), None)?)?;
    report("nine million from a pipe", 9e6, through_pipe(&mut solve(), nine_million.path())?)?;
    let mut stats = setup.ninefold("stats --no-rate --threads 1");
    report("`stats --no-rate` on nine million", 9e6, time(&mut stats, Some(nine_million.path()))?)
}

fn through_pipe(command: &mut Command, path: &Path) -> Result<Timed> {
    let mut cat = Command::new("cat").arg(path).stdout(Stdio::piped()).spawn()?;
    let run = time_from(command, cat.stdout.take().context("no pipe")?.into());
    cat.wait()?;
    run
}
