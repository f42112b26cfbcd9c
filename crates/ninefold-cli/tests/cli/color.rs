//! `color`.

use serde_json::json;

use crate::run::ninefold;

const PENTAGON: &str = "p edge 5 5\ne 1 2\ne 2 3\ne 3 4\ne 4 5\ne 5 1\n";

/// Mycielski's graph that needs `colors`, which takes far too long to prove for 9.
fn mycielski(colors: usize) -> String {
    let (mut count, mut edges) = (2, vec![(1, 2)]);
    for _ in 2..colors {
        let copies = edges.iter().flat_map(|&(a, b)| [(a, b), (a + count, b), (a, b + count)]);
        edges = copies.chain((1..=count).map(|a| (a + count, 2 * count + 1))).collect();
        count = 2 * count + 1;
    }
    let lines: Vec<String> = edges.iter().map(|(a, b)| format!("e {a} {b}\n")).collect();
    format!("p edge {count} {}\n{}", lines.len(), lines.concat())
}

#[test]
fn honours_fixed_colors() {
    let graph = format!("{PENTAGON}f 1 3\nf 2 1\nf 3 2\nf 4 1 2\n");
    assert_eq!(ninefold(&["color", "--colors", "3"], &graph).ok(), "3 1 2 1 2\n");
    let run = ninefold(&["color", "-", "-k", "3", "--format", "json"], &graph);
    assert_eq!(run.json(), [json!({"verdict": "colored", "colors": [3, 1, 2, 1, 2]})]);
}

#[test]
fn proves_that_too_few_colors_cannot_do() {
    let run = ninefold(&["color", "--colors", "4"], mycielski(5));
    assert_eq!((run.code, run.stdout.as_str(), run.stderr.as_str()), (1, "none\n", ""));
}

#[test]
fn names_fixed_colors_that_cannot_stand() {
    for (fixed, note) in [
        ("f 2 4", "vertex 2 is allowed no colour from 1 to 3"),
        ("f 1 2\nf 5 2", "vertices 1 and 5 are joined, and both have colour 2"),
    ] {
        let run = ninefold(&["color", "--colors", "3"], format!("{PENTAGON}{fixed}"));
        assert_eq!((run.code, run.stdout.as_str()), (1, "none\n"));
        assert!(run.stderr.contains(note), "{run:?}");
    }
}

#[test]
fn giving_up_is_unknown() {
    let run = ninefold(&["color", "--colors", "8", "--timeout", "0.1"], mycielski(9));
    assert_eq!((run.code, run.stdout.as_str()), (3, "unknown\n"));
}

#[test]
fn reads_and_writes_files() {
    let folder = tempfile::tempdir().unwrap();
    let [graph, output] = ["in.col", "out.txt"].map(|name| folder.path().join(name));
    let args = ["color", graph.to_str().unwrap(), "--colors", "3", "-o", output.to_str().unwrap()];

    let run = ninefold(&args, "");
    assert!(run.code == 2 && run.stderr.contains("cannot read"), "{run:?}");

    std::fs::write(&graph, "p edge 2 1\ne 1 3\n").unwrap();
    let run = ninefold(&args, "");
    assert!(
        run.code == 2 && run.stderr.contains("in.col: line 2: there is no vertex 3"),
        "{run:?}"
    );
    assert!(!output.exists());

    std::fs::write(&graph, PENTAGON).unwrap();
    assert_eq!(ninefold(&args, "").ok(), "");
    assert_eq!(std::fs::read_to_string(&output).unwrap().split(' ').count(), 5);
}

#[test]
fn loops_are_refused_unless_they_are_to_be_ignored() {
    let graph = "p edge 3 3\ne 1 2\ne 2 2\ne 2 3\n";
    let refused = ninefold(&["color", "-k", "2"], graph);
    assert!(refused.code == 2 && refused.stderr.contains("--ignore-loops"), "{refused:?}");
    let colors = ninefold(&["color", "-k", "2", "--ignore-loops"], graph).ok();
    assert!(["1 2 1\n", "2 1 2\n"].contains(&colors.as_str()), "{colors}");
}
