use serde_json::json;

use super::*;
use crate::board::constraint::Place;
use crate::board::{Constraint, RuleKind};
use crate::random::Random;
use crate::testing::{random_clues, random_grid};

fn cells(places: &[(u8, u8)]) -> Vec<Cell> {
    places.iter().map(|&(row, col)| Cell::new(row, col)).collect()
}

/// Positive if the polygons run clockwise.
fn area(polygons: &[Vec<Point>]) -> f32 {
    let sides = polygons.iter().flat_map(|points| points.iter().zip(points.iter().cycle().skip(1)));
    sides.map(|(from, to)| (from.x * to.y - to.x * from.y) / 2.0).sum()
}

#[test]
fn a_figure_is_compact_json() {
    let figure = Figure::new(&Layout::latin(2).unwrap().with_diagonals());
    let (main, anti) = ("on the main diagonal", "on the anti-diagonal");
    let expected = json!({
        "version": 1, "rows": 2, "columns": 2, "margin": 0.0,
        "palette": {"text": "#000000", "quiet": "#505050", "blue": "#6cc2f2"},
        "elements": [
            {"layer": "under", "path": "M0 0L2 2M2 0L0 2", "stroke": "blue", "width": 0.04},
            {"layer": "grid", "path": "M0 1L2 1M1 0L1 2", "stroke": "quiet", "border": "cell"},
            {
                "layer": "grid", "path": "M0 0L2 0M0 2L2 2M0 0L0 2M2 0L2 2",
                "stroke": "text", "border": "box",
            },
        ],
        "cells": {
            "0": {"description": main}, "1": {"description": anti},
            "2": {"description": anti}, "3": {"description": main},
        },
    });
    assert_eq!(serde_json::to_value(&figure).unwrap(), expected);
}

#[test]
fn thick_borders_follow_the_regions() {
    let figure = Figure::new(&Layout::jigsaw("AAAB CABB CCDB CDDD").unwrap());
    let length = |wanted: Pen| -> f32 {
        let element = figure.elements(Layer::Grid).find(|e| e.stroke.unwrap().0 == wanted).unwrap();
        let Form::Lines(lines) = &element.form else { panic!("borders are lines") };
        lines.iter().map(|line| (line[1] - line[0]).length()).sum()
    };
    // Each T has three inner edges, and the board has 40 edges in all.
    assert_eq!((length(Pen::CellBorder), length(Pen::BoxBorder)), (12.0, 28.0));
    assert_eq!(figure.description(Cell::new(1, 0)), "in region 3");
}

#[test]
fn windows_are_shaded_and_spoken() {
    let figure = Figure::new(&Layout::classic().with_diagonals().with_windows().unwrap());
    let Form::Polygons(windows) = &figure.elements(Layer::Ground).next().unwrap().form else {
        panic!("windows are polygons");
    };
    assert_eq!((windows.len(), area(windows)), (4, 36.0));
    assert_eq!(figure.description(Cell::new(1, 1)), "on the main diagonal, in window 1");
    assert_eq!(figure.description(Cell::new(0, 1)), "");
}

#[test]
fn an_outline_starts_at_the_top_left_and_keeps_its_distance() {
    let corners = [(1, 1), (7, 1), (7, 3), (3, 3), (3, 7), (1, 7)];
    let expected = corners.map(|(x, y)| Point::new(x as f32, y as f32) * 0.25);
    assert_eq!(outline(&cells(&[(1, 0), (0, 1), (0, 0)]), 0.25), [expected]);
    assert_eq!(outline(&cells(&[(0, 0), (1, 1)]), 0.1).len(), 2);
}

#[test]
fn an_outline_encloses_exactly_its_cells() {
    let board: Vec<Cell> = Layout::latin(3).unwrap().cells().collect();
    for picked in 0..1u32 << board.len() {
        let set: Vec<Cell> =
            (0..board.len()).filter(|i| picked >> i & 1 == 1).map(|i| board[i]).collect();
        assert_eq!(area(&outline(&set, 0.0)), set.len() as f32, "{set:?}");
    }
}

#[test]
fn the_example_of_anti_knight_strikes_out_a_digit_in_eight_cells() {
    let layout = Layout::classic().with_constraints(["anti-knight".parse().unwrap()]).unwrap();
    let example = &Figure::examples(&layout, layout.kinds()[0], Inks::Color, |_| None)[0];
    let mut board = vec![['.'; 5]; example.rows()];
    for element in example.elements(Layer::Over) {
        if let Form::Text { text, at, .. } = &element.form {
            board[at.y as usize][at.x as usize] = text.parse().unwrap();
        }
    }
    let rows: Vec<String> = board.iter().map(String::from_iter).collect();
    assert_eq!(rows, [".5.5.", "5...5", "..5..", "5...5", ".5.5."]);
    let Form::Lines(boxes) = &example.elements(Layer::Grid).last().unwrap().form else { panic!() };
    assert_eq!(boxes.iter().map(|line| (line[1] - line[0]).length()).collect::<Vec<_>>(), [5.0; 4]);
}

fn figure_of(clues: &[&str], inks: Inks) -> Figure {
    let clues = clues.iter().map(|line| line.parse().unwrap());
    Figure::with_inks(&Layout::classic().with_constraints(clues).unwrap(), inks)
}

#[test]
fn every_clue_is_drawn_and_spoken_and_no_two_kinds_look_alike() {
    let mut random = Random::new(5);
    let grid = random_grid(&Layout::classic(), &mut random);
    let bare = Figure::new(grid.layout());
    for kind in RuleKind::all().filter(|&kind| kind.has_clues() && Constraint::new(kind).is_ok()) {
        for clue in random_clues(kind, &grid, 4, &mut random) {
            let layout = Layout::classic().with_constraints([clue.clone()]).unwrap();
            let gray = Figure::with_inks(&layout, Inks::Gray);
            assert!(gray.elements.len() > bare.elements.len(), "{clue}");
            assert!(clue.cells().iter().all(|&cell| !gray.description(cell).is_empty()), "{clue}");
            let inks = gray.elements.iter().flat_map(|it| [it.fill, it.stroke.map(|pen| pen.1)]);
            assert!(inks.flatten().map(Ink::rgb).all(|rgb| rgb == [rgb[0]; 3]), "{clue}");

            // The same cells under any other rule must make another picture, even without colour.
            let text = clue.to_string();
            let rest = text.strip_prefix(kind.name()).unwrap();
            for other in RuleKind::all().filter(|&other| other != kind) {
                let Ok(twin) = format!("{other}{rest}").parse::<Constraint>() else { continue };
                let Ok(twin) = Layout::classic().with_constraints([twin]) else { continue };
                let is_alone_outside = clue.place() == Place::Outside;
                let twin = Figure::with_inks(&twin, Inks::Gray);
                assert!(is_alone_outside || twin.elements != gray.elements, "{clue} as {other}");
            }
        }
    }
}

#[test]
fn notes_keep_below_the_total_of_a_cage() {
    let figure = figure_of(&["killer 17 r2c1 r1c1"], Inks::Color);
    let total = figure.elements(Layer::Over).find_map(|element| match &element.form {
        Form::Text { text, at, size, .. } => Some((text.as_str(), at.y + 0.36 * size)),
        _ => None,
    });
    let (text, foot) = total.unwrap();
    assert_eq!(text, "17");
    assert!(figure.note_room(Cell::new(0, 0))[0].y >= foot);
    assert!(figure.note_room(Cell::new(1, 0))[0].y < foot);
    assert_eq!(figure.description(Cell::new(1, 0)), "in the 2-cell cage of 17 at r1c1");
}

#[test]
fn outside_clues_widen_the_margin_and_never_share_a_spot() {
    let row = "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9";
    let (sandwich, x_sum) = (format!("sandwich 10 {row}"), format!("x-sum 20 {row}"));
    let one = figure_of(&[&sandwich], Inks::Color);
    let two = figure_of(&[&sandwich, &x_sum], Inks::Color);
    assert!(0.0 < one.margin() && one.margin() < two.margin());
    let places = two.elements(Layer::Over).filter_map(|element| match element.form {
        Form::Text { at, .. } => Some(at.x),
        _ => None,
    });
    let places: Vec<f32> = places.collect();
    assert!(places[0] < 0.0 && places[1] < places[0] - 0.7 && places[1] > -two.margin());
    assert!(two.elements(Layer::Over).any(|it| matches!(it.form, Form::Circle { .. })));
}

#[test]
fn overlapping_grids_have_no_lines_in_their_holes() {
    let figure = Figure::new(&Layout::overlapping([Cell::new(0, 0), Cell::new(3, 6)]).unwrap());
    assert_eq!((figure.rows(), figure.columns()), (12, 15));
    let Form::Lines(thin) = &figure.elements(Layer::Grid).next().unwrap().form else { panic!() };
    // Each of the 16 boxes has twelve inner edges.
    assert_eq!(thin.iter().map(|line| (line[1] - line[0]).length()).sum::<f32>(), 16.0 * 12.0);
}

fn texts(figure: &Figure) -> Vec<&str> {
    let texts = figure.elements.iter().filter_map(|element| match &element.form {
        Form::Text { text, .. } => Some(text.as_str()),
        _ => None,
    });
    texts.collect()
}

#[test]
fn clones_of_clones_share_one_letter() {
    let chain =
        ["clone r1c1 = r5c5", "clone r3c3 = r9c9", "clone r5c5 = r9c9", "clone r2c2 = r7c7"];
    let figure = figure_of(&chain, Inks::Gray);
    let mut letters = texts(&figure);
    letters.sort_unstable();
    assert_eq!(letters, ["a", "a", "a", "a", "b", "b"]);
}

#[test]
fn an_example_of_a_clue_holds_digits_that_keep_it() {
    let clues =
        ["killer 45 r9c1 r9c2 r9c3 r9c4 r9c5 r9c6 r9c7 r9c8 r9c9", "killer 23 r4c4 r4c5 r5c4"];
    let layout = Layout::classic().with_constraints(clues.map(|it| it.parse().unwrap())).unwrap();
    let fill = |layout: &Layout| {
        crate::Solver::new().first_solution(&crate::Puzzle::empty(layout.clone())).unwrap()
    };
    let [example] = &Figure::examples(&layout, layout.kinds()[0], Inks::Gray, fill)[..] else {
        panic!("a cage has no signs");
    };
    let mut shown = texts(example);
    shown.sort_unstable();
    assert_eq!((shown, example.rows(), example.columns()), (vec!["23", "6", "8", "9"], 2, 2));
}

#[test]
fn a_swatch_lies_in_its_three_cells() {
    let row = "r9c1 r9c2 r9c3 r9c4 r9c5 r9c6 r9c7 r9c8 r9c9";
    let clues = [&format!("sandwich 10 {row}"), &format!("x-sum 20 {row}"), "whispers 4 r5c5 r6c6"];
    let layout = Layout::classic().with_constraints(clues.map(|it| it.parse().unwrap())).unwrap();
    let swatch = |name: &str| Figure::swatch(&layout, name.parse().unwrap(), Inks::Color).unwrap();
    assert!(swatch("sandwich").elements.is_empty());
    let Form::Circle { centre, .. } = swatch("x-sum").elements[0].form else { panic!() };
    assert!((centre - Point::new(1.5, 0.5)).length() < 0.01, "{centre:?}");
    let [line] = &swatch("whispers").elements[..] else { panic!("a swatch has no number") };
    assert_eq!(line.stroke.unwrap().1, Ink::Orange);
}
