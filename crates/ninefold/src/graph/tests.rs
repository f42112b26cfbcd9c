use super::color::Core;
use super::exact::Exact;
use super::*;
use crate::board::{Digit, Layout, Position, Puzzle};
use crate::cancel::{Cancel, Cancelled};
use crate::random::Random;
use crate::search::general::meter::{Meter, Stop};
use crate::search::{Solver, reference};
use crate::testing;

fn read(text: &str) -> Graph {
    Graph::read_dimacs(text.as_bytes()).unwrap()
}

fn written(write: impl FnOnce(&mut Vec<u8>) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn with_edges(vertices: usize, joined: impl Fn(usize, usize) -> bool) -> String {
    let pairs = (0..vertices).flat_map(|a| (0..a).map(move |b| (a, b)));
    let edges: Vec<String> = pairs
        .filter(|&(a, b)| joined(a, b))
        .map(|(a, b)| format!("e {} {}\n", a + 1, b + 1))
        .collect();
    format!("p edge {vertices} {}\n{}", edges.len(), edges.concat())
}

fn allows(graph: &Graph, vertex: usize, color: u32) -> bool {
    graph.allowed_colors(vertex).is_none_or(|allowed| allowed.contains(&color))
}

fn assert_proper(graph: &Graph, coloring: &[u32], colors: u32) {
    assert_eq!(coloring.len(), graph.vertex_count());
    assert!(graph.edges().all(|(a, b)| coloring[a] != coloring[b]));
    for (vertex, &color) in coloring.iter().enumerate() {
        assert!((1..=colors).contains(&color) && allows(graph, vertex, color));
    }
}

fn is_colorable(graph: &Graph, colors: u32) -> bool {
    let coloring = graph.color(colors, &Cancel::never()).unwrap();
    coloring.inspect(|coloring| assert_proper(graph, coloring, colors)).is_some()
}

/// Without the tabu search, which would otherwise find every small colouring first.
fn is_colorable_exactly(graph: &Graph, color_count: u32) -> bool {
    let mut colors = Lists::with_capacity(0, 0);
    for vertex in 0..graph.vertex_count() {
        colors.push((1..=color_count).filter(|&color| allows(graph, vertex, color)));
    }
    if colors.iter().any(<[u32]>::is_empty) {
        return false;
    }
    let core = Core { neighbours: graph.neighbours.clone(), colors, color_count };
    let cancel = Cancel::never();
    let meter = &mut Meter::new(u64::MAX, &cancel);
    let outcome = Exact::new(&core, meter).and_then(|exact| {
        let mut exact = exact.unwrap();
        std::iter::repeat_with(|| exact.advance(meter)).find_map(Result::transpose).unwrap()
    });
    match outcome {
        Ok(coloring) => assert_proper(graph, &coloring, color_count),
        Err(stop) => return stop != Stop::Exhausted,
    }
    true
}

fn extends_by_brute_force(graph: &Graph, colors: u32, coloring: &mut Vec<u32>) -> bool {
    let vertex = coloring.len();
    vertex == graph.vertex_count()
        || (1..=colors).filter(|&color| allows(graph, vertex, color)).any(|color| {
            let mut around = graph.neighbours.get(vertex as u32).iter();
            let free = around.all(|&other| coloring.get(other as usize) != Some(&color));
            coloring.push(color);
            let extends = free && extends_by_brute_force(graph, colors, coloring);
            coloring.pop();
            extends
        })
}

#[test]
fn colors_exactly_the_graphs_that_brute_force_does() {
    let mut random = Random::new(1);
    let mut verdicts = [0, 0];
    for round in 0..300 {
        let (vertices, colors) = (1 + random.below(12), 1 + random.below(5) as u32);
        let coins: Vec<bool> = (0..144).map(|_| random.below(8) <= colors as usize).collect();
        let mut text = with_edges(vertices, |a, b| coins[12 * a + b]);
        for _ in 0..round % 4 {
            let [vertex, one, other] = [vertices, 4, 4].map(|bound| 1 + random.below(bound));
            text += &format!("f {vertex} {one} {other}\n");
        }
        let graph = read(&text);
        let expected = extends_by_brute_force(&graph, colors, &mut Vec::new());
        assert_eq!(is_colorable(&graph, colors), expected, "{colors} colours: {text}");
        assert_eq!(is_colorable_exactly(&graph, colors), expected, "{colors} colours: {text}");
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 50), "{verdicts:?}");
}

#[test]
fn finds_the_chromatic_number_of_a_queens_graph() {
    let attacks = |a: usize, b: usize| {
        let (rows, cols) = ((a / 6).abs_diff(b / 6), (a % 6).abs_diff(b % 6));
        rows == 0 || cols == 0 || rows == cols
    };
    let graph = read(&with_edges(36, attacks));
    assert!(is_colorable(&graph, 7) && !is_colorable(&graph, 6));
}

#[test]
fn handles_cliques_and_palettes_wider_than_a_word() {
    let complete = read(&with_edges(150, |_, _| true));
    assert!(!is_colorable(&complete, 149) && is_colorable(&complete, u32::MAX));
    let overlapping = read(&with_edges(260, |a, b| a - b < 140));
    assert!(is_colorable_exactly(&overlapping, 140) && is_colorable_exactly(&overlapping, 141));
}

#[test]
fn sees_a_pigeonhole_among_lists_of_colors() {
    let list: String = (1..20).map(|color| format!(" {color}")).collect();
    let lists: String = (1..=20).map(|vertex| format!("f {vertex}{list}\n")).collect();
    assert!(!is_colorable(&read(&(with_edges(25, |_, _| true) + &lists)), 30));
}

#[test]
fn an_empty_graph_needs_no_color() {
    assert!(is_colorable(&read("p edge 0 0"), 0) && !is_colorable(&read("p edge 1 0"), 0));
}

#[test]
fn coloring_can_be_cancelled() {
    assert_eq!(read("p edge 2 1\ne 1 2").color(2, &Cancel::when(|| true)), Err(Cancelled));
}

#[test]
fn colors_the_corpus_at_its_chromatic_numbers() {
    let refuted =
        [("myciel3", 4), ("myciel4", 5), ("queen5_5", 5), ("queen6_6", 7), ("queen7_7", 7)];
    let others = [("myciel5", 6), ("queen8_8", 9), ("queen8_12", 12), ("qg.order30", 30)];
    for case @ (name, colors) in refuted.into_iter().chain(others) {
        let Some(text) = testing::corpus(&format!("graphs/{name}.col")) else { return };
        assert!(is_colorable(&read(&text), colors), "{name}");
        assert!(!refuted.contains(&case) || !is_colorable(&read(&text), colors - 1), "{name}");
    }
}

#[test]
fn coloring_an_exported_puzzle_gives_its_solution() {
    let mut random = Random::new(2);
    for layout in testing::layouts() {
        let (puzzle, solution) = testing::random_puzzle(&layout, &mut random);
        let graph = read(&written(|text| write_dimacs(&puzzle, text)));
        assert_eq!(graph, Graph::from_puzzle(&puzzle));
        let expected = solution.values().iter().map(|&value| value.into()).collect();
        assert_eq!(graph.color(layout.size() as u32, &Cancel::never()), Ok(Some(expected)));
    }
}

#[test]
fn the_classic_board_has_810_edges() {
    let puzzle = Puzzle::empty(Layout::classic());
    assert!(written(|text| write_dimacs(&puzzle, text)).contains("\np edge 81 810\n"));
    assert_eq!(written(|text| write_dot(&puzzle, text)).matches(" -- ").count(), 810);
}

#[test]
fn notes_are_exported() {
    let layout = Layout::sudoku(4).unwrap();
    let mut position = Position::from(Puzzle::empty(layout.clone()));
    position
        .set_notes(layout.cell(1), [2, 4].into_iter().filter_map(Digit::new).collect())
        .unwrap();
    assert!(written(|text| write_dimacs(&position, text)).ends_with("\nf 2 2 4\n"));
    assert!(
        written(|text| write_dot(&position, text)).contains("r1c2 [pos=\"1,3!\", xlabel=\"2 4\"]")
    );
    assert_eq!(count_models(&written(|text| write_cnf(&position, text))), 144);
}

/// Checks the header on the way.
fn count_models(cnf: &str) -> u64 {
    fn count(clauses: &[Vec<i32>], free: u32) -> u64 {
        let Some(shortest) = clauses.iter().min_by_key(|clause| clause.len()) else {
            return 1 << free;
        };
        let assume = |literal: i32| {
            let open = clauses.iter().filter(|clause| !clause.contains(&literal));
            let rest: Vec<Vec<i32>> = open
                .map(|clause| clause.iter().copied().filter(|&l| l != -literal).collect())
                .collect();
            count(&rest, free - 1)
        };
        shortest.first().map_or(0, |&literal| assume(literal) + assume(-literal))
    }
    let mut lines = cnf.lines().filter(|line| !line.starts_with('c'));
    let numbers = |text: &str| text.split(' ').map(|word| word.parse().unwrap()).collect();
    let header: Vec<i32> = numbers(lines.next().unwrap().strip_prefix("p cnf ").unwrap());
    let clauses: Vec<Vec<i32>> =
        lines.map(|line| numbers(line.strip_suffix(" 0").unwrap())).collect();
    assert_eq!(clauses.len(), header[1] as usize);
    count(&clauses, header[0] as u32)
}

#[test]
fn the_formula_has_one_model_for_each_solution() {
    use crate::board::Solvable;
    fn solutions(puzzle: &impl Solvable) -> usize {
        reference::solutions(puzzle.parts().0.layout(), &puzzle.allowed(), u64::MAX).len()
    }
    let mut random = Random::new(3);
    let small = Layout::sudoku(4).unwrap();
    for layout in [small.clone(), small.with_diagonals(), Layout::latin(4).unwrap()] {
        for givens in 0..12 {
            let mut values = [0; 16];
            (0..givens / 2).for_each(|_| values[random.below(16)] = 1 + random.below(4) as u8);
            let puzzle = Puzzle::new(layout.clone(), &values).unwrap();
            let models = count_models(&written(|text| write_cnf(&puzzle, text)));
            assert_eq!(models, solutions(&puzzle) as u64, "{puzzle:?}");
            assert_eq!(Solver::new().count(&puzzle, u64::MAX), Ok(models));
        }
    }
}

#[test]
fn the_formula_keeps_every_kind_of_rule() {
    let random = &mut Random::new(9);
    for kind in crate::RuleKind::all() {
        for (size, givens) in [(4, 2), (6, 18)] {
            let base = Layout::sudoku(size).unwrap();
            let grid = testing::random_grid(&base, random);
            let layout =
                base.with_constraints(testing::random_clues(kind, &grid, 1, random)).unwrap();
            let mut values = vec![0; size * size];
            for cell in (0..givens).map(|_| random.below(size * size)) {
                values[cell] = grid.values()[cell];
            }
            let puzzle = Puzzle::new(layout, &values).unwrap();
            let models = count_models(&written(|text| write_cnf(&puzzle, text)));
            assert_eq!(Ok(models), Solver::new().count(&puzzle, u64::MAX), "{puzzle:?}");
        }
    }
}

#[test]
fn a_graph_takes_peers_and_refuses_any_other_rule() {
    let with = |line: &str| {
        Puzzle::empty(Layout::classic().with_constraints([line.parse().unwrap()]).unwrap())
    };
    assert_eq!(Graph::from_puzzle(&with("anti-king")).edge_count(), 810 + 56);
    for refusal in
        [write_dot, write_dimacs].map(|write| write(&with("thermo r1c1 r2c2"), &mut Vec::new()))
    {
        assert_eq!(refusal.unwrap_err().to_string(), "a graph cannot hold the thermo rule");
    }
}

#[test]
fn reads_the_dialects_of_published_files() {
    let plain = read("p edge 3 2\ne 1 2\ne 2 3\n");
    for text in [
        "\u{feff}c path\r\n\r\np col 3 2\r\n e\t2  1 \r\ne 3 2",
        "p edges 3 4\ne 1 2\ne 2 1\ne 2 3\ne 3 2\n",
        "p edge 3 4\ne 1 2\ne 2 3\n",
        "cFILE\np edge 3 2\nn 1 7\ne 1 2 0.5\nc between\ne 2 3 4\n",
    ] {
        assert_eq!(read(text), plain, "{text}");
    }
}

#[test]
fn a_bad_graph_is_refused_with_its_line_and_cause() {
    let long = format!("p edge 1 0\n{}", "e".repeat(2 << 20));
    for (text, message) in [
        ("", "line 1: expected the header"),
        ("c\ne 1 2", "line 2: expected the header"),
        ("p cnf 3 2", "line 1: the header is for 'cnf'"),
        ("p edge 3", "line 1: the line ends where the number of edges should be"),
        ("p edge -3 0", "line 1: expected the number of vertices, but found '-3'"),
        ("p edge 99999999999 0", "line 1: 99999999999 vertices are too many"),
        ("p edge 3 99999999999\ne 1 2", "line 1: the header promises 99999999999 edges"),
        ("p edge 3 0\np edge 3 0", "line 2: a second header"),
        ("p edge 3 1\ne 1 4", "line 2: there is no vertex 4"),
        ("p edge 3 1\ne 0 1", "line 2: there is no vertex 0"),
        ("p edge 3 1\ne 1", "line 2: the line ends where a vertex should be"),
        ("p edge 3 1\ne 1 2 e 2 3", "line 2: expected a weight or the end of the line"),
        ("p edge 3 1\ne 2 2", "line 2: vertex 2 is joined to itself"),
        ("p edge 3 0\nf 1", "line 2: the line ends where a colour should be"),
        ("p edge 3 0\nf 1 0", "line 2: there is no colour 0"),
        ("p edge 3 0\nq 1", "line 2: 'q' starts no known line"),
        (&long, "line 2: the line is longer"),
    ] {
        let error = Graph::read_dimacs(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
