use super::*;

/// The middle of a cell whose row and column, from 1, are the digits of `name`.
fn at(name: u32) -> [f64; 2] {
    [f64::from(name / 10) - 0.5, f64::from(name % 10) - 0.5]
}

fn line(colour: &str, thickness: u32, cells: &[u32]) -> Value {
    let points: Vec<_> = cells.iter().copied().map(at).collect();
    json!({ "color": colour, "thickness": thickness, "wayPoints": points })
}

fn circle(centre: [f64; 2], width: f64, fill: &str) -> Value {
    json!({ "center": centre, "width": width, "height": width, "rounded": true, "backgroundColor": fill, "borderColor": "#888" })
}

fn square(cell: u32, width: f64) -> Value {
    json!({ "center": at(cell), "width": width, "height": width, "backgroundColor": "#0003" })
}

fn text(centre: [f64; 2], text: impl Into<Value>) -> Value {
    json!({ "center": centre, "width": 0.2, "height": 0.2, "text": text.into() })
}

#[track_caller]
fn assert_reads(rules: &str, shapes: Value, expected: &[&str]) {
    let record = read(pad_link(rules, shapes)).unwrap();
    assert_eq!(constraints(&record), expected);
    assert_eq!(doubts(&record), [""; 0]);
}

/// A puzzle with one of most sorts of shape.
pub(super) fn crowded_puzzle() -> Value {
    let rules =
        "Thermos, arrows, renban and between lines. Sandwich. Circles are odd. Fortress. Clones.";
    json!({
        "cells": vec![vec![json!({}); 4]; 4],
        "regions": [[[0, 0], [0, 1], [1, 0], [1, 1]]],
        "metadata": { "rules": rules, "solution": "1234341221434321" },
        "cages": [{ "cells": [[0, 0], [0, 1]], "value": 3 }],
        "lines": [line("#ccc", 20, &[11, 13]), line("#f0f", 9, &[21, 22, 33])],
        "arrows": [line("#000", 2, &[41, 43]), { "wayPoints": [[-0.3, 0.7], [0, 1]] }],
        "underlays": [circle(at(11), 0.8, "#ccc"), circle(at(41), 0.8, "#fff"), square(44, 1.0)],
        "overlays": [text([-0.5, 0.5], 5), text([1.5, -0.5], 5), circle([1.0, 1.0], 0.6, "#fff")],
    })
}

#[test]
fn prose_gives_each_colour_its_rule() {
    let lines = json!({ "lines": [
        line("#D23BE7", 10, &[11, 13]), line("rgb(240, 200, 60)", 10, &[21, 22]),
        line("#a3e048ff", 10, &[31, 32]), line("#90ee90", 6, &[41, 42]),
    ] });
    assert_reads(
        "Neighbours on a green line differ by five or more, and on an orange line by 4. \
         Violet lines are zipper lines.",
        lines.clone(),
        &[
            "whispers 4 r2c1 r2c2",
            "whispers 5 r3c1 r3c2",
            "whispers 5 r4c1 r4c2",
            "zipper r1c1 r1c2 r1c3",
        ],
    );
    assert_reads(
        "Standard renban, nabner and German whispers rules apply.",
        lines,
        &[
            "nabner r2c1 r2c2",
            "renban r1c1 r1c2 r1c3",
            "whispers 5 r3c1 r3c2",
            "whispers 5 r4c1 r4c2",
        ],
    );
}

#[test]
fn pieces_and_outlines_make_one_line() {
    let blue = |cells| line("#2ecbff", 9, cells);
    let lines = [
        line("#aaa", 13, &[11, 13]),
        blue(&[11, 13]),
        blue(&[16, 15]),
        blue(&[13, 15]),
        blue(&[11, 13]),
    ];
    let expected = ["region-sum r1c1 r1c2 r1c3 r1c4 r1c5 r1c6"];
    assert_reads("Blue lines have an equal sum in each box.", json!({ "lines": lines }), &expected);
    let pink = |cells| line("#f067f0", 9, cells);
    let crossing = json!({ "lines": [pink(&[12, 32]), pink(&[21, 23])] });
    assert_reads("Renban.", crossing, &["renban r1c2 r2c2 r3c2", "renban r2c1 r2c2 r2c3"]);
    let branching = json!({ "lines": [pink(&[11, 13]), pink(&[12, 22])] });
    assert_reads("Renban.", branching, &["renban r1c1 r1c2 r1c3 r1c2 r2c2"]);
}

#[test]
fn thermometers_start_at_their_bulbs() {
    let grey = |cells| line("#cfcfcf", 20, cells);
    let shapes = json!({
        "lines": [grey(&[13, 11]), grey(&[12, 22]), grey(&[51, 53]), line("#aaa", 9, &[71, 73])],
        "underlays": [circle(at(11), 0.8, "#ccc"), circle(at(52), 0.8, "#ccc"), circle(at(71), 0.7, "#0003")],
    });
    let expected = [
        "odd-even odd r7c1",
        "palindrome r7c1 r7c2 r7c3",
        "thermo r1c1 r1c2 r1c3",
        "thermo r1c1 r1c2 r2c2",
        "thermo r5c2 r5c1",
        "thermo r5c2 r5c3",
    ];
    assert_reads("Thermo. Grey lines are palindromes. A grey circle is odd.", shapes, &expected);
}

#[test]
fn arrows_leave_circles_pills_and_other_arrows() {
    let pill = with(circle([4.5, 1.0], 0.8, "#fff"), json!({ "width": 1.8 }));
    let shapes = json!({
        "arrows": [line("#aaa", 3, &[12, 22]), { "wayPoints": [[0.5, 0.9], [0.5, 2.5]] }, line("#aaa", 3, &[52, 54])],
        "overlays": [circle(at(11), 0.8, "#fff"), pill],
    });
    let expected =
        ["arrow r1c2 r1c3 = r1c1", "arrow r1c2 r2c2 = r1c1", "pill-arrow r5c3 r5c4 = r5c1 r5c2"];
    assert_reads("", shapes, &expected);
}

#[test]
fn a_between_line_stops_at_each_circle() {
    let circles = [11, 13, 15].map(|cell| circle(at(cell), 0.8, "#fff"));
    let shapes = json!({ "lines": [line("#aaa", 3, &[11, 15])], "overlays": circles });
    let rules = "Digits on a line lie between those in the circles.";
    assert_reads(rules, shapes, &["between r1c1 r1c2 r1c3", "between r1c3 r1c4 r1c5"]);
}

#[test]
fn marks_on_edges_and_corners_are_read() {
    let overlays = [
        circle([0.5, 1.0], 0.3, "#000"),
        circle([0.5, 2.0], 0.3, "#fff"),
        text([0.5, 2.0], 3),
        text([1.0, 4.5], "X"),
        text([2.5, 1.0], ">"),
        with(text([3.0, 4.5], ">"), json!({ "angle": -90 })),
        circle([7.0, 7.0], 0.6, "#fff"),
        text([6.85, 7.0], "1 2"),
        text([7.15, 7.0], 9),
    ];
    let expected = [
        "inequality r3c2 r3c1",
        "inequality r3c5 r4c5",
        "kropki black r1c1 r1c2",
        "kropki white 3 r1c2 r1c3",
        "quadruple 1 2 9 r7c7 r7c8 r8c7 r8c8",
        "xv X r1c5 r2c5",
    ];
    assert_reads("", json!({ "overlays": overlays }), &expected);
}

#[test]
fn prose_names_the_numbers_outside() {
    let shapes = json!({
        "arrows": [{ "wayPoints": [[-0.25, 2.25], [-0.05, 2.05]] }],
        "overlays": [text([-0.5, 2.5], 8), text([9.5, 0.5], "4")],
    });
    let column = "r9c1 r8c1 r7c1 r6c1 r5c1 r4c1 r3c1 r2c1 r1c1";
    for (rules, kind) in
        [("X-Sums.", "x-sum"), ("Skyscrapers.", "skyscraper"), ("Sandwich Sudoku", "sandwich")]
    {
        assert_reads(
            rules,
            shapes.clone(),
            &["little-killer 8 r1c2 r2c1", &format!("{kind} 4 {column}")],
        );
    }
    let unnamed = read(pad_link("", shapes)).unwrap();
    assert_eq!(doubts(&unnamed), ["not understood: the text '4' near r9c1"]);
}

#[test]
fn shaded_cells_take_their_meaning_from_the_prose() {
    let shapes = json!({ "underlays": [square(11, 1.0), square(12, 1.0), square(55, 1.0), square(56, 1.0)] });
    assert_reads("Grey areas are clones.", shapes.clone(), &["clone r1c1 r1c2 = r5c5 r5c6"]);
    let fortress =
        read(pad_link("A grey cell is greater than its white neighbours.", shapes.clone()))
            .unwrap();
    assert_eq!(constraints(&fortress)[3], "min-max maximum r5c6");
    let unnamed = read(pad_link("", shapes)).unwrap();
    assert_eq!(doubts(&unnamed), ["not understood: the grey shading near r1c1 and 3 like it"]);
}

#[test]
fn cages_may_allow_repeats_or_be_hidden() {
    let diagonal: Vec<_> = (0..9).map(|n| [n, n]).collect();
    let cages = json!({ "cages": [
        { "cells": [[0, 0], [0, 1]], "value": "7" }, { "cells": diagonal, "hidden": true, "unique": true },
    ] });
    let diagonal = "single-diagonal r1c1 r2c2 r3c3 r4c4 r5c5 r6c6 r7c7 r8c8 r9c9";
    assert_reads("", cages.clone(), &["killer 7 r1c1 r1c2", diagonal]);
    assert_reads("Digits may repeat in cages.", cages, &["calcudoku + 7 r1c1 r1c2", diagonal]);
}

#[test]
fn a_margin_of_cells_is_cut_off() {
    let mut cells = vec![vec![json!({}); 5]; 6];
    (cells[0][1], cells[1][2]) = (json!({ "value": 2 }), json!({ "value": 3 }));
    let regions = [[1, 1], [1, 3], [3, 1], [3, 3]]
        .map(|[r, c]| [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]]);
    let record =
        read(pad_link("Skyscrapers", json!({ "cells": cells, "regions": regions }))).unwrap();
    assert_eq!(record.position.puzzle().to_string(), ".3..............");
    assert_eq!(constraints(&record), ["skyscraper 2 r1c1 r2c1 r3c1 r4c1"]);
}

#[test]
fn the_inferred_rules_are_named() {
    let shapes = json!({ "lines": [line("#6f6", 9, &[11, 12]), line("#6f6", 9, &[31, 32]), line("#f00", 9, &[51, 52])] });
    let record = read(pad_link("Anti-knight. Green lines are German whispers.", shapes)).unwrap();
    let warnings: Vec<_> = record.warnings().iter().map(ToString::to_string).collect();
    let inferred = "inferred from the drawing and the rule text: anti-knight, whispers of 5 (2)";
    assert_eq!(warnings, [inferred, "not understood: the red line near r5c1"]);
}
