//! Graphviz.

use std::io::{self, Write};

use super::Graph;
use crate::board::Solvable;

/// Writes `puzzle` as a Graphviz graph, with each vertex pinned where its cell is and each given
/// in its digit's colour.
///
/// ```
/// let puzzle: ninefold::Puzzle = "1..4.4..2....3.1".parse()?;
/// let mut text = Vec::new();
/// ninefold::graph::write_dot(&puzzle, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("r1c1 -- r1c2;"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_dot(puzzle: &impl Solvable, output: &mut impl Write) -> io::Result<()> {
    super::check_is_a_graph(puzzle.parts().0.layout())?;
    let (graph, layout) = (Graph::from_puzzle(puzzle), puzzle.parts().0.layout());
    let size = layout.size();
    let mut output = io::BufWriter::new(output);
    writeln!(output, "graph sudoku {{")?;
    writeln!(output, "  comment=\"Ninefold graph, version 1\";")?;
    writeln!(output, "  layout=neato;")?;
    writeln!(output, "  outputorder=edgesfirst;")?;
    writeln!(output, "  node [shape=circle, style=filled, fillcolor=white, label=\"\"];")?;
    writeln!(output, "  edge [color=\"#00000030\"];")?;
    for (vertex, cell) in layout.cells().enumerate() {
        write!(output, "  {cell} [pos=\"{},{}!\"", cell.col(), size - 1 - cell.row())?;
        match graph.allowed_colors(vertex) {
            Some([digit]) => {
                let hue = f64::from(digit - 1) / size as f64;
                write!(output, ", label=\"{digit}\", fillcolor=\"{hue:.3} 0.45 1.0\"")?;
            }
            Some(digits) => {
                let notes: Vec<String> = digits.iter().map(u32::to_string).collect();
                write!(output, ", xlabel=\"{}\"", notes.join(" "))?;
            }
            None => {}
        }
        writeln!(output, "];")?;
    }
    for (one, other) in graph.edges() {
        writeln!(output, "  {} -- {};", layout.cell(one), layout.cell(other))?;
    }
    writeln!(output, "}}")?;
    output.flush()
}
