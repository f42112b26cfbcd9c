//! The marks of a step. Each differs in form as well as colour, so that it is clear in greyscale.

use ninefold::logic::Role;

use crate::board::Emphasis;
use crate::canvas::{Canvas, LineStyle};
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};

const BLUE: Color = Color::hex(0x1d5fc2);
const GREEN: Color = Color::hex(0x0b6b35);
const ORANGE: Color = Color::hex(0xc25e00);
const PURPLE: Color = Color::hex(0x7a3db8);
const TEAL: Color = Color::hex(0x007a80);
const RED: Color = Color::hex(0xc8102e);
const LINK: Color = Color::hex(0x37306b);

/// What is said of a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CandidateMark {
    Part(Role),
    Placed,
    Removed,
}

#[derive(Clone, Copy)]
enum MarkOutline {
    Circle,
    Square,
    Diamond,
    Hexagon,
}

impl CandidateMark {
    pub fn label(self) -> String {
        match self {
            Self::Placed => "placed".into(),
            Self::Removed => "removed".into(),
            Self::Part(Role::Pivot) => "key".into(),
            Self::Part(Role::Fin) => "extra".into(),
            Self::Part(Role::Cover) => "cover".into(),
            Self::Part(Role::On) => "true".into(),
            Self::Part(Role::Off) => "false".into(),
            Self::Part(Role::Group(group)) => format!("group {}", u16::from(group) + 1),
            Self::Part(_) => "pattern".into(),
        }
    }

    pub fn emphasis(self) -> Emphasis {
        Emphasis::Bold(if self == Self::Placed { Color::WHITE } else { Color::BLACK })
    }

    /// Draws the mark in a square of side `pitch`. The digit goes on top.
    pub fn draw(self, canvas: &mut Canvas, centre: Point, pitch: f32) {
        let (radius, width) = (0.46 * pitch, (0.06 * pitch).min(2.0));
        match self {
            Self::Placed => canvas.fill(Path::circle(centre, 1.08 * radius), GREEN),
            Self::Removed => {
                // The stroke is pale behind the digit, and leans against those of 1, 2, 4 and 7.
                let (line_style, reach) = (LineStyle::Round(1.5 * width), point(radius, radius));
                let stroke =
                    |from: f32, to: f32| Path::line(centre + reach * from, centre + reach * to);
                let tint = RED.mixed(Color::WHITE, 0.9);
                canvas.fill_and_stroke(Path::circle(centre, radius), tint, line_style, RED);
                canvas.stroke(stroke(-0.5, 0.5), line_style, RED.mixed(Color::WHITE, 0.45));
                canvas.stroke(
                    [stroke(-1.08, -0.5), stroke(0.5, 1.08)].into_iter().collect(),
                    line_style,
                    RED,
                );
            }
            Self::Part(role) => {
                let (outline, color, is_dashed) = style_of(role);
                let line_style =
                    if is_dashed { LineStyle::dashed(width) } else { LineStyle::Round(width) };
                let fill = color.mixed(Color::WHITE, if is_dashed { 0.93 } else { 0.76 });
                canvas.fill_and_stroke(
                    outline.path().placed(centre, radius),
                    fill,
                    line_style,
                    color,
                );
            }
        }
    }
}

fn style_of(role: Role) -> (MarkOutline, Color, bool) {
    const GROUPS: [(MarkOutline, Color); 4] = [
        (MarkOutline::Circle, BLUE),
        (MarkOutline::Square, ORANGE),
        (MarkOutline::Hexagon, TEAL),
        (MarkOutline::Diamond, PURPLE),
    ];
    match role {
        Role::Pivot => (MarkOutline::Diamond, PURPLE, false),
        Role::Fin => (MarkOutline::Hexagon, ORANGE, true),
        Role::Cover => (MarkOutline::Square, TEAL, false),
        Role::On => (MarkOutline::Circle, GREEN, false),
        Role::Off => (MarkOutline::Square, ORANGE, true),
        Role::Group(group) => {
            let (outline, color) = GROUPS[usize::from(group) % GROUPS.len()];
            (outline, color, usize::from(group) / GROUPS.len() % 2 == 1)
        }
        _ => (MarkOutline::Circle, BLUE, false),
    }
}

impl MarkOutline {
    fn path(self) -> Path {
        let mirrored = |half: &[Point]| {
            Path::polygon(half.iter().copied().chain(half.iter().map(|&at| at * -1.0)))
        };
        match self {
            Self::Circle => Path::circle(Point::default(), 1.0),
            Self::Square => Path::rounded(Rect::around(Point::default(), 0.92), 0.12),
            Self::Diamond => mirrored(&[point(0.0, -1.24), point(1.16, 0.0)]),
            Self::Hexagon => mirrored(&[point(-0.56, -0.96), point(0.56, -0.96), point(1.1, 0.0)]),
        }
    }
}

/// The line_style and colour of the line round a house that plays `role`.
pub(super) fn house_line(role: Role) -> (LineStyle, Color) {
    match role {
        Role::Cover => (LineStyle::dashed(2.0), ORANGE),
        _ => (LineStyle::Round(2.0), style_of(role).1),
    }
}

/// An arrow that is solid for a strong link and dashed for a weak one, pulled towards `handle`.
pub(super) fn arrow(canvas: &mut Canvas, [from, handle, to]: [Point; 3], is_strong: bool) {
    let heading = (to - handle).unit();
    let head = (0.5 * (to - from).length()).clamp(4.0, 8.0);
    let base = to - heading * head;
    let line_style = if is_strong { LineStyle::Round(1.7) } else { LineStyle::dashed(1.4) };
    canvas.stroke(Path::arc(from, handle, base), line_style, LINK);
    let barb = heading.across() * (0.42 * head);
    canvas.fill(Path::polygon([to, base + barb, base - barb]), LINK);
}

/// The band that ties the candidates of a grouped node together.
pub(super) fn band(canvas: &mut Canvas, centres: &[Point], pitch: f32) {
    let path: Path = centres.windows(2).map(|ends| Path::line(ends[0], ends[1])).collect();
    canvas.stroke(path, LineStyle::Round(0.34 * pitch), LINK.mixed(Color::WHITE, 0.72));
}
