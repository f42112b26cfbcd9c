use ninefold::format::Alphabet;
use ninefold::logic::{Explainer, Level, with_candidates};
use ninefold::{Cell, Layout, Puzzle, latin};

use super::*;
use crate::Look;
use crate::canvas::Item;
use crate::path::{Rect, point};
use crate::testing::{assert_tidy, ink, made, puzzles_with_unseen_rules, texts, variants};

fn small() -> Position {
    "1.3..4.22..3.3..".parse::<Puzzle>().unwrap().into()
}

fn titled(title: &str) -> Result<Drawing, PrintError> {
    Drawing::position(&small(), &Style { title: Some(title.into()), ..Style::default() })
}

#[track_caller]
fn assert_whole(drawing: &Drawing, context: &str) {
    let (width, height) = drawing.size();
    assert_tidy(&drawing.canvas, Rect::new(point(1.0, 1.0), width - 2.0, height - 2.0), context);
}

/// A full grid of `size` rows that takes no search.
fn patterned(size: usize) -> Grid {
    let (layout, side) = (Layout::sudoku(size).unwrap(), size.isqrt());
    let value =
        |cell: Cell| ((cell.row() * side + cell.row() / side + cell.col()) % size + 1) as u8;
    Grid::new(layout.clone(), &layout.cells().map(value).collect::<Vec<_>>()).unwrap()
}

#[test]
fn digits_stand_in_the_middle_of_their_cells() {
    for (size, look) in
        [(4, Look::Colors), (9, Look::Symbols), (16, Look::Numbers), (25, Look::Symbols)]
    {
        let (grid, style) = (patterned(size), Style { look, ..Style::default() });
        let drawing = Drawing::position(&grid.as_puzzle().clone().into(), &style).unwrap();
        let view = Sheet::new(grid.layout(), &style, SheetNeeds::default()).unwrap().view;
        assert_eq!(texts(&drawing.canvas).count(), size * size);
        for (cell, text) in grid.layout().cells().zip(texts(&drawing.canvas)) {
            let off_centre = (ink(text).centre() - view.centre(cell)).length() / view.pitch;
            // The tail of a J hangs below the common baseline.
            assert!(off_centre < 0.01 || text.run.text == "J", "{} in {cell}", text.run.text);
            assert!(ink(text).width() < 0.8 * view.pitch);
        }
    }
}

#[test]
fn nothing_is_clipped_or_crowded_on_any_variant() {
    for made in variants() {
        let position = Position::from(made.puzzle.clone());
        for look in [Look::Symbols, Look::Letters, Look::Shapes, Look::Colors] {
            let title = Some("Ένας τίτλος, заголовок and a title that needs two lines".into());
            let style = Style { look, title, coordinates: true, ..Style::default() };
            for drawing in [
                Drawing::position(&with_candidates(&position), &style),
                Drawing::solution(&made.puzzle, &made.solution, &style),
                Drawing::graph(&position, &style),
            ] {
                assert_whole(&drawing.unwrap(), &format!("{look:?} {:?}", position.layout()));
            }
        }
    }
}

#[test]
fn a_rule_that_shows_nothing_is_stated_under_the_board() {
    for puzzle in puzzles_with_unseen_rules() {
        let kind = puzzle.layout().constraints()[0].kind();
        let drawing = Drawing::position(&puzzle.into(), &Style::default()).unwrap();
        assert_whole(&drawing, kind.name());
        let shown: Vec<&str> = texts(&drawing.canvas).map(|text| text.run.text.as_str()).collect();
        assert!(shown.join(" ").ends_with(&format!("{} {}", kind.title(), kind.sentence())));
    }
}

#[test]
#[cfg(all(feature = "png", feature = "pdf"))]
fn every_format_stops_in_mid_file_when_cancelled() {
    let position = with_candidates(&Puzzle::empty(Layout::sudoku(16).unwrap()).into());
    let drawing = Drawing::position(&position, &Style::default()).unwrap();
    let (sink, cancel) = (std::io::sink(), || crate::testing::cancel_after(2));
    for outcome in [
        drawing.write_svg(sink, &cancel()),
        drawing.write_png(2000, sink, &cancel()),
        drawing.write_pdf(sink, &cancel()),
    ] {
        assert_eq!(outcome, Err(ninefold::Cancelled.into()));
    }
}

#[test]
fn every_step_shows_all_its_candidates_and_its_text() {
    let puzzle = made(Layout::classic(), Some(Level::Master), 1).remove(0).puzzle;
    let mut position = with_candidates(&puzzle.into());
    let steps = Explainer::new().explain(&position).unwrap().steps;
    assert!(steps.iter().any(|step| !step.links.is_empty()));
    for step in steps {
        let drawing = Drawing::step(&position, &step, &Style::default()).unwrap();
        assert_whole(&drawing, &step.text);
        let shown: Vec<&str> = texts(&drawing.canvas).map(|text| text.run.text.as_str()).collect();
        let notes: usize = position.layout().cells().map(|cell| position.notes(cell).len()).sum();
        let digits = shown.iter().filter(|text| text.len() == 1).count();
        assert_eq!(digits, position.filled().clue_count() + notes);
        assert!(shown.join(" ").ends_with(&step.text), "{}", step.text);
        assert_eq!(shown.contains(&"removed"), !step.eliminations.is_empty());
        assert_eq!(shown.contains(&"strong link"), step.links.iter().any(|link| link.strong));
        position = step.apply(&position).unwrap();
    }
}

#[test]
fn a_pair_must_be_orthogonal() {
    let style = Style::default();
    for order in [3, 10, 26] {
        let [first, second] = latin::orthogonal(order).unwrap();
        let drawing = Drawing::pair(&first, &second, &style).unwrap();
        assert_eq!(texts(&drawing.canvas).count(), 2 * order * order);
        assert_whole(&drawing, "pair");
    }
    let [three, four] = [3, 4].map(|order| latin::cyclic(order, 1).unwrap());
    let refusal = Drawing::pair(&three, &three, &style).unwrap_err();
    assert!(matches!(refusal, PrintError::NotOrthogonal(..)), "{refusal}");
    assert_eq!(Drawing::pair(&three, &four, &style).unwrap_err(), PrintError::PairSizes(3, 4));
}

#[test]
fn every_digit_has_a_colour_of_its_own() {
    let colors: std::collections::HashSet<_> = (0..100).map(|n| Color::of_digit(n).0).collect();
    assert_eq!(colors.len(), Layout::MAX_SIZE);
}

#[test]
fn a_title_is_only_ever_text() {
    let svg = titled("</title><script>\"a\" & b</script>").unwrap().svg();
    assert!(!svg.contains("<script"));
    assert!(
        svg.contains("<title>&lt;/title&gt;&lt;script&gt;&quot;a&quot; &amp; b&lt;/script&gt;<")
    );
}

#[test]
fn text_that_cannot_be_set_is_refused_by_name() {
    let message = |title: &str| titled(title).unwrap_err().to_string();
    assert_eq!(message("Sudoku 数独"), "the font NotoSans-Bold has no '数' (U+6570)");
    assert_eq!(message("a\u{1b}b"), "the title holds the control character U+001B");
    assert_eq!(message(&"word ".repeat(200)), "the title is too long for its place on the page");
    let style = Style { alphabet: Alphabet::new("🍎🍐🍋🍇").unwrap(), ..Style::default() };
    assert!(Drawing::position(&small(), &style).unwrap_err().to_string().contains("U+1F34E"));
    let style = Style { look: Look::Shapes, ..Style::default() };
    let refusal = Drawing::position(&patterned(16).as_puzzle().clone().into(), &style).unwrap_err();
    assert_eq!(refusal.to_string(), "there are 9 shapes, too few for a 16x16 board");
}

#[test]
fn odd_titles_are_set_whole() {
    for title in
        [&"W".repeat(90), "e\u{301}\u{323} \u{200d}x\u{ad}y", "one\r\n\ntwo\tthree", "\u{200b}"]
    {
        assert_whole(&titled(title).unwrap(), title);
    }
    let drawing = titled(&"W".repeat(90)).unwrap();
    let letters: usize =
        texts(&drawing.canvas).map(|text| text.run.text.matches('W').count()).sum();
    assert_eq!(letters, 90);
}

#[test]
fn another_font_serves_for_both_weights() {
    let font = Font::new(notosans::ITALIC_TTF.into()).unwrap();
    let style = Style { font, title: Some("数".into()), ..Style::default() };
    let refusal = Drawing::position(&small(), &style).unwrap_err().to_string();
    assert!(refusal.starts_with("the font NotoSans-Italic has no"), "{refusal}");
    assert!(Font::new(notosans::ITALIC_TTF[..200].into()).is_err());
}

#[test]
fn givens_are_underlined_only_in_a_font_with_no_bold() {
    let made = made(Layout::classic(), None, 1).remove(0);
    let lines = |font| -> usize {
        let style = Style { font, ..Style::default() };
        let drawing = Drawing::solution(&made.puzzle, &made.solution, &style).unwrap();
        let sides = |(_, item): &(Color, Item)| match item {
            Item::Stroke(path, _) => path.sides().count(),
            _ => 0,
        };
        drawing.canvas.items.iter().map(sides).sum()
    };
    let italic = Font::new(notosans::ITALIC_TTF.into()).unwrap();
    let grid = lines(italic.clone().with_bold(notosans::BOLD_ITALIC_TTF.into()).unwrap());
    assert_eq!((grid, lines(italic)), (20, 20 + made.puzzle.clue_count()));
}

#[cfg(feature = "png")]
mod pixels {
    use ninefold::logic::Role;

    use super::*;
    use crate::drawing::marks::CandidateMark;

    fn grays(canvas: &Canvas, width: u32) -> Vec<u8> {
        let drawing = Drawing {
            canvas: canvas.clone(),
            font: Font::default(),
            title: String::new(),
            is_printed: false,
        };
        let pixels = tiny_skia::Pixmap::decode_png(&drawing.png(width).unwrap()).unwrap();
        assert!(pixels.pixels().iter().all(|p| p.red() == p.green() && p.red() == p.blue()));
        pixels.pixels().iter().map(|pixel| pixel.red()).collect()
    }

    #[test]
    fn lines_are_even_at_any_width() {
        let empty = Puzzle::empty(Layout::classic()).into();
        let drawing = Drawing::position(&empty, &Style::default()).unwrap();
        for width in [333, 465, 777, 1001] {
            let row = &grays(&drawing.canvas, width as u32)[width * (width / 2)..][..width];
            let lines: Vec<_> = row.split(|&gray| gray == 255).filter(|l| !l.is_empty()).collect();
            assert_eq!(lines.len(), 10);
            for (nth, line) in lines.iter().enumerate() {
                assert_eq!(*line, lines[usize::from(nth % 3 != 0)], "line {nth} at {width}");
            }
            assert!(lines[0].len() > lines[1].len());
        }
        assert!(matches!(drawing.png(1 << 20), Err(PrintError::Pixels { .. })));
    }

    #[test]
    fn no_seam_shows_between_the_bands_of_a_large_picture() {
        // A slanted bar, two bands high, is equally wide in every row.
        let (mut canvas, width) = (Canvas::new(100.0, 100.0), 1600);
        let bar = crate::path::Path::line(point(20.0, -10.0), point(80.0, 110.0));
        canvas.stroke(bar, crate::canvas::LineStyle::Round(5.0), Color::BLACK);
        let pixels = grays(&canvas, width as u32);
        assert_eq!(pixels.len(), width * width);
        for (nth, row) in pixels.chunks(width).enumerate() {
            let dark: Vec<usize> = (0..width).filter(|&x| row[x] < 128).collect();
            assert!(
                dark.len().abs_diff(89) <= 1 && dark[0].abs_diff(355 + nth / 2) <= 1,
                "row {nth}"
            );
        }
    }

    #[test]
    fn marks_that_meet_in_a_step_differ_without_colour() {
        let picture = |mark: CandidateMark| {
            let mut canvas = Canvas::new(28.0, 28.0);
            mark.draw(&mut canvas, point(14.0, 14.0), 20.0);
            canvas.remove_color();
            grays(&canvas, 56)
        };
        let companies: [&[Role]; 3] = [
            &[Role::Base, Role::Cover, Role::Pivot, Role::Fin],
            &[Role::On, Role::Off, Role::Pivot],
            &[0, 1, 2, 3].map(Role::Group),
        ];
        for roles in companies {
            let marks = roles
                .iter()
                .copied()
                .map(CandidateMark::Part)
                .chain([CandidateMark::Placed, CandidateMark::Removed]);
            let pictures: Vec<_> = marks.map(|mark| (mark, picture(mark))).collect();
            for (nth, (mark, one)) in pictures.iter().enumerate() {
                for (other_mark, other) in &pictures[..nth] {
                    let apart = one.iter().zip(other).filter(|(a, b)| a.abs_diff(**b) > 64).count();
                    assert!(apart > 100, "{mark:?} and {other_mark:?} differ in {apart} pixels");
                }
            }
        }
    }
}
