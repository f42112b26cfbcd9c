use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use ninefold::Cancelled;
use ninefold::graph::Graph;
use serde_json::json;

use crate::destination::Destination;
use crate::limits::Limits;
use crate::messages;
use crate::output::warn_of_ending;
use crate::progress::Progress;
use crate::status::{Failure, Outcome, Status};

const EXAMPLES: &str = "\
Examples:
  ninefold color queen8_8.col --colors 9
  ninefold color huge.col --colors 30 --timeout 60 --format json
  ninefold convert puzzle.txt --format dimacs | ninefold color --colors 9";

/// Colour a DIMACS graph, or prove that it cannot be done
#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A DIMACS .col file, in which `f VERTEX COLOUR` fixes a colour; `-` for standard input
    #[arg(value_name = "GRAPH", default_value = "-")]
    graph: PathBuf,
    /// How many colours may be used
    #[arg(long, short = 'k', alias = "colours", value_name = "K")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    colors: u32,
    /// Pass over any edge from a vertex to itself, as some published graphs have
    #[arg(long)]
    ignore_loops: bool,
    /// How to write the colouring [default: line]
    #[arg(long, value_enum)]
    format: Option<ColoringFormat>,
    /// Write to this file, which is replaced only once the output is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    limits: Limits,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum ColoringFormat {
    /// Each vertex's colour, from 1
    #[value(alias = "numbers")]
    Line,
    /// One JSON object
    Json,
}

pub fn run(args: &Args) -> Outcome {
    let cancel = args.limits.timer().cancel();
    let graph = read(&args.graph, args.ignore_loops)?;
    let mut destination = Destination::open(args.output.as_deref())?;
    destination.note_input(&args.graph)?;
    if args.format.is_none() {
        warn_of_ending(args.output.as_deref(), "line", |format| format == "json");
    }
    let progress = Progress::spinner("colouring");
    let (verdict, status, coloring) = match graph.color(args.colors, &cancel) {
        Ok(Some(coloring)) => ("colored", Status::Done, Some(coloring)),
        Ok(None) => ("none", Status::Unsolved, None),
        Err(Cancelled) => ("unknown", Status::GaveUp, None),
    };
    drop(progress);
    let text = match (args.format.unwrap_or(ColoringFormat::Line), coloring) {
        (ColoringFormat::Json, coloring) => {
            json!({"verdict": verdict, "colors": coloring}).to_string()
        }
        (ColoringFormat::Line, Some(colors)) => spaced(&colors),
        (ColoringFormat::Line, None) => verdict.to_owned(),
    };
    destination.write((text + "\n").as_bytes())?;
    destination.finish_run(status)?;
    if let Some(note) = plain_obstacle(&graph, args.colors) {
        messages::tell(note);
    }
    if status == Status::GaveUp { Err(Failure::gave_up(Cancelled)) } else { Ok(status) }
}

fn read(path: &Path, ignore_loops: bool) -> Result<Graph, Failure> {
    let (name, text): (_, Box<dyn io::Read>) = if path == Path::new("-") {
        ("standard input".to_owned(), Box::new(io::stdin()))
    } else {
        let name = path.display().to_string();
        let unreadable = |error| Failure::invalid(format_args!("cannot read {name}: {error}"));
        let file = File::open(path).map_err(unreadable)?;
        (name, Box::new(file))
    };
    let graph = if ignore_loops {
        Graph::read_dimacs_without_loops(text).map(|(graph, _loops)| graph)
    } else {
        Graph::read_dimacs(text)
    };
    graph.map_err(|error| {
        let advice = if error.is_loop() { "; --ignore-loops passes over such edges" } else { "" };
        Failure::invalid(format_args!("{name}: {error}{advice}"))
    })
}

fn spaced(colors: &[u32]) -> String {
    let mut text = String::new();
    for color in colors {
        text.extend([&color.to_string(), " "]);
    }
    text.pop();
    text
}

/// Why the fixed colours alone rule out a colouring, which is more likely a slip than a question.
fn plain_obstacle(graph: &Graph, colors: u32) -> Option<String> {
    let beyond = |&vertex: &usize| {
        graph.allowed_colors(vertex).is_some_and(|allowed| allowed.iter().all(|&c| c > colors))
    };
    if let Some(vertex) = (0..graph.vertex_count()).find(beyond) {
        return Some(format!("vertex {} is allowed no colour from 1 to {colors}", vertex + 1));
    }
    graph.edges().find_map(|(a, b)| match (graph.allowed_colors(a)?, graph.allowed_colors(b)?) {
        ([one], [other]) if one == other => {
            Some(format!("vertices {} and {} are joined, and both have colour {one}", a + 1, b + 1))
        }
        _ => None,
    })
}
