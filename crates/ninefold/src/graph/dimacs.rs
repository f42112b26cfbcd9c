//! The DIMACS `.col` format, with `f` lines for fixed colours.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read, Write};

use super::Graph;
use crate::board::Solvable;
use crate::search::general::cover::Lists;

/// Memory goes with the number of vertices, which a header of a few bytes can set.
const MAX_VERTICES: u64 = 10_000_000;
const MAX_EDGES: usize = 200_000_000;
const MAX_LINE_BYTES: usize = 1 << 20;
/// How much of a bad word a message repeats.
const QUOTED_CHARACTERS: usize = 20;

/// Why a text is not a DIMACS graph.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct GraphError {
    line: u64,
    cause: Cause,
}

impl GraphError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether the fault is an edge from a vertex to itself, which
    /// [`Graph::read_dimacs_without_loops`] passes over.
    pub fn is_loop(&self) -> bool {
        matches!(self.cause, Cause::Loop(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("cannot read: {0}")]
    Unreadable(String),
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    LongLine,
    #[error("expected the header 'p edge VERTICES EDGES'")]
    NoHeader,
    #[error("a second header: the file can hold only one graph")]
    SecondHeader,
    #[error("the header is for '{0}', but a graph has 'p edge VERTICES EDGES'")]
    OtherProblem(String),
    #[error("{0} vertices are too many: the limit is {MAX_VERTICES}")]
    TooManyVertices(u64),
    #[error("too many edges: the limit is {MAX_EDGES}")]
    TooManyEdges,
    #[error("the header promises {promised} edges, but the file has {found}")]
    MissingEdges { promised: u64, found: u64 },
    #[error("'{0}' starts no known line: expected c, p, e or f")]
    UnknownLine(String),
    #[error("the line ends where {0} should be")]
    Missing(&'static str),
    #[error("expected {wanted}, but found '{found}'")]
    Unexpected { wanted: &'static str, found: String },
    #[error("there is no vertex {vertex}: the header gives {count}, numbered from 1")]
    NoSuchVertex { vertex: u64, count: u32 },
    #[error("vertex {0} is joined to itself, which no colouring allows")]
    Loop(u32),
    #[error("there is no colour {0}: colours run from 1 to {max}", max = u32::MAX)]
    NoSuchColor(u64),
}

/// Writes `puzzle` as a DIMACS graph. A line `f VERTEX COLOUR...` gives what a cell may hold.
///
/// ```
/// let puzzle: ninefold::Puzzle = "1..4.4..2....3.1".parse()?;
/// let mut text = Vec::new();
/// ninefold::graph::write_dimacs(&puzzle, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("\np edge 16 56\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_dimacs(puzzle: &impl Solvable, output: &mut impl Write) -> io::Result<()> {
    super::check_is_a_graph(puzzle.parts().0.layout())?;
    let (graph, size) = (Graph::from_puzzle(puzzle), puzzle.parts().0.layout().size());
    let mut output = io::BufWriter::new(output);
    writeln!(output, "c Ninefold graph, version 1: a {size}x{size} puzzle, for {size} colours")?;
    writeln!(output, "c Vertices are cells in reading order; f lines fix their colours")?;
    writeln!(output, "p edge {} {}", graph.vertex_count(), graph.edge_count())?;
    for (one, other) in graph.edges() {
        writeln!(output, "e {} {}", one + 1, other + 1)?;
    }
    for (vertex, colors) in &graph.allowed {
        write!(output, "f {}", vertex + 1)?;
        colors.iter().try_for_each(|color| write!(output, " {color}"))?;
        writeln!(output)?;
    }
    output.flush()
}

impl Graph {
    /// Reads a DIMACS graph. An edge may be listed in both directions, and weights are ignored.
    ///
    /// ```
    /// let graph = ninefold::graph::Graph::read_dimacs("p edge 3 2\ne 1 2\ne 2 3\nf 1 2".as_bytes())?;
    /// assert_eq!(graph.allowed_colors(0), Some(&[2][..]));
    /// # Ok::<(), ninefold::graph::GraphError>(())
    /// ```
    pub fn read_dimacs(input: impl Read) -> Result<Self, GraphError> {
        Ok(read(input, Loops::Refuse)?.0)
    }

    /// Reads a DIMACS graph without any edge from a vertex to itself, and counts those edges. No
    /// colouring allows one, yet some published graphs have them.
    ///
    /// ```
    /// use ninefold::graph::Graph;
    ///
    /// let text = "p edge 3 3\ne 1 2\ne 2 2\ne 2 3".as_bytes();
    /// assert!(Graph::read_dimacs(text).is_err_and(|error| error.is_loop()));
    /// let (graph, loops) = Graph::read_dimacs_without_loops(text)?;
    /// assert_eq!((graph.edge_count(), loops), (2, 1));
    /// # Ok::<(), ninefold::graph::GraphError>(())
    /// ```
    pub fn read_dimacs_without_loops(input: impl Read) -> Result<(Self, usize), GraphError> {
        read(input, Loops::Ignore)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Loops {
    Refuse,
    Ignore,
}

/// The graph, and how many loops were ignored.
fn read(input: impl Read, loops: Loops) -> Result<(Graph, usize), GraphError> {
    let (mut input, mut bytes) = (BufReader::new(input), Vec::new());
    let mut graph: Option<PartialGraph> = None;
    let (mut line, mut ignored) = (0, 0);
    loop {
        bytes.clear();
        let read = input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut bytes);
        line += 1;
        let result = match read {
            Ok(0) => break,
            Ok(length) if length > MAX_LINE_BYTES => Err(Cause::LongLine),
            Ok(_) => read_line(&String::from_utf8_lossy(&bytes), line, &mut graph),
            Err(error) => Err(Cause::Unreadable(error.to_string())),
        };
        match result {
            Ok(()) => {}
            Err(Cause::Loop(_)) if loops == Loops::Ignore => ignored += 1,
            Err(cause) => return Err(GraphError { line, cause }),
        }
    }
    let graph = graph.ok_or(GraphError { line, cause: Cause::NoHeader })?;
    Ok((graph.finish(ignored)?, ignored))
}

fn read_line(text: &str, line: u64, graph: &mut Option<PartialGraph>) -> Result<(), Cause> {
    let text = text.trim_start_matches('\u{feff}').trim();
    if text.is_empty() || text.starts_with(['c', 'C', '#', '%']) {
        return Ok(());
    }
    let mut words = Words(text.split_whitespace().peekable());
    match (words.next("a letter")?, graph) {
        ("p" | "P", Some(_)) => Err(Cause::SecondHeader),
        ("p" | "P", graph) => PartialGraph::from_header(words, line).map(|new| *graph = Some(new)),
        (_, None) => Err(Cause::NoHeader),
        ("e" | "E", Some(graph)) => graph.read_edge(words),
        ("f" | "F", Some(graph)) => graph.read_colors(words),
        // Vertex weights, and the geometry and parameters of the program that made the graph.
        ("n" | "d" | "v" | "x", _) => Ok(()),
        (other, _) => Err(Cause::UnknownLine(quoted(other))),
    }
}

struct Words<'a>(std::iter::Peekable<std::str::SplitWhitespace<'a>>);

impl<'a> Words<'a> {
    fn next(&mut self, wanted: &'static str) -> Result<&'a str, Cause> {
        self.0.next().ok_or(Cause::Missing(wanted))
    }

    fn number<T: std::str::FromStr>(&mut self, wanted: &'static str) -> Result<T, Cause> {
        let word = self.next(wanted)?;
        word.parse().map_err(|_| Cause::Unexpected { wanted, found: quoted(word) })
    }

    fn has_more(&mut self) -> bool {
        self.0.peek().is_some()
    }

    fn end(mut self) -> Result<(), Cause> {
        let unexpected =
            |word| Cause::Unexpected { wanted: "the end of the line", found: quoted(word) };
        self.0.next().map_or(Ok(()), |word| Err(unexpected(word)))
    }
}

fn quoted(word: &str) -> String {
    word.chars().take(QUOTED_CHARACTERS).flat_map(char::escape_debug).collect()
}

struct PartialGraph {
    header_line: u64,
    vertices: u32,
    promised_edges: u64,
    edges: Vec<[u32; 2]>,
    allowed: BTreeMap<u32, Vec<u32>>,
}

impl PartialGraph {
    fn from_header(mut words: Words, header_line: u64) -> Result<Self, Cause> {
        let problem = words.next("the word 'edge'")?;
        if !["edge", "edges", "col"].iter().any(|known| problem.eq_ignore_ascii_case(known)) {
            return Err(Cause::OtherProblem(quoted(problem)));
        }
        let vertices = words.number("the number of vertices")?;
        if vertices > MAX_VERTICES {
            return Err(Cause::TooManyVertices(vertices));
        }
        let promised_edges = words.number("the number of edges")?;
        words.end()?;
        let (edges, allowed) = Default::default();
        Ok(Self { header_line, vertices: vertices as u32, promised_edges, edges, allowed })
    }

    fn vertex(&self, words: &mut Words) -> Result<u32, Cause> {
        let vertex: u64 = words.number("a vertex")?;
        if !(1..=self.vertices.into()).contains(&vertex) {
            return Err(Cause::NoSuchVertex { vertex, count: self.vertices });
        }
        Ok(vertex as u32 - 1)
    }

    fn read_edge(&mut self, mut words: Words) -> Result<(), Cause> {
        let (one, other) = (self.vertex(&mut words)?, self.vertex(&mut words)?);
        if words.has_more() {
            words.number::<f64>("a weight or the end of the line")?;
        }
        words.end()?;
        if one == other {
            return Err(Cause::Loop(one + 1));
        } else if self.edges.len() == MAX_EDGES {
            return Err(Cause::TooManyEdges);
        }
        self.edges.push([one.min(other), one.max(other)]);
        Ok(())
    }

    /// A vertex with several `f` lines must satisfy them all.
    fn read_colors(&mut self, mut words: Words) -> Result<(), Cause> {
        let vertex = self.vertex(&mut words)?;
        let mut colors = Vec::new();
        while colors.is_empty() || words.has_more() {
            let color: u64 = words.number("a colour")?;
            let valid = u32::try_from(color).ok().filter(|&color| color > 0);
            colors.push(valid.ok_or(Cause::NoSuchColor(color))?);
        }
        colors.sort_unstable();
        colors.dedup();
        if let Some(earlier) = self.allowed.get(&vertex) {
            colors.retain(|color| earlier.binary_search(color).is_ok());
        }
        self.allowed.insert(vertex, colors);
        Ok(())
    }

    /// The header's count of edges includes the `loops` that were ignored.
    fn finish(mut self, loops: usize) -> Result<Graph, GraphError> {
        let (promised, found) = (self.promised_edges, (self.edges.len() + loops) as u64);
        self.edges.sort_unstable();
        self.edges.dedup();
        // Some published files count each edge in both directions but list it once.
        if found < promised && 2 * (self.edges.len() + loops) as u64 != promised {
            let cause = Cause::MissingEdges { promised, found };
            return Err(GraphError { line: self.header_line, cause });
        }
        let mut ends = Lists::with_capacity(self.edges.len(), 2 * self.edges.len());
        self.edges.iter().for_each(|&edge| ends.push(edge));
        let far_end = |edge: u32, end: u32| self.edges[edge as usize][1 - end as usize];
        let neighbours = ends.transposed_with(self.vertices as usize, far_end);
        Ok(Graph { neighbours, allowed: self.allowed })
    }
}
