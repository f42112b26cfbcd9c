//! The key to the marks that a step uses.

use std::collections::BTreeSet;

use ninefold::logic::{Role, Step};

use super::marks::{self, CandidateMark};
use super::sheet::Sheet;
use crate::PrintError;
use crate::canvas::{Align, Canvas};
use crate::color::Color;
use crate::path::{Path, Point, Rect, point};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sample {
    House(Role),
    Link { is_weak: bool },
    Band,
    Mark(CandidateMark),
}

/// Adds the key below what the sheet has so far.
pub(super) fn draw(
    sheet: &mut Sheet,
    step: &Step,
    marks: impl Iterator<Item = CandidateMark>,
) -> Result<(), PrintError> {
    let mut samples: BTreeSet<Sample> = marks.map(Sample::Mark).collect();
    samples.extend(step.houses.iter().map(|house| Sample::House(house.role)));
    for link in &step.links {
        samples.insert(Sample::Link { is_weak: !link.strong });
        if link.from.cells.len() > 1 || link.to.cells.len() > 1 {
            samples.insert(Sample::Band);
        }
    }
    let size = 0.86 * sheet.text_size;
    let Rect { left, right, .. } = sheet.view.bounds();
    let mut at = point(left, sheet.canvas.height + 1.7 * size);
    for sample in samples {
        let label = sheet.setter.regular(&sample.label(step))?;
        let sample_width = size * if let Sample::Mark(_) = sample { 1.4 } else { 2.4 };
        let width = sample_width + (0.4 + label.width) * size;
        if at.x > left && at.x + width > right {
            at = point(left, at.y + 1.9 * size);
        }
        sample.draw(
            &mut sheet.canvas,
            Rect::new(at - point(0.0, 0.7 * size), sample_width, 1.4 * size),
        );
        let baseline = at + point(sample_width + 0.4 * size, 0.34 * size);
        sheet.canvas.text(&label, baseline, Align::Left, size, Color::QUIET);
        at.x += width + 1.3 * size;
    }
    sheet.canvas.height = at.y + 1.5 * size;
    Ok(())
}

impl Sample {
    fn label(self, step: &Step) -> String {
        match self {
            Self::Mark(CandidateMark::Part(Role::Group(set))) if !step.sets.is_empty() => {
                format!("set {}", char::from(b'A' + set % 26))
            }
            Self::House(Role::Cover) => "cleared house".into(),
            Self::House(Role::Base) => "house of the pattern".into(),
            Self::House(Role::Pivot) => "key house".into(),
            Self::House(role) => format!("house of {}", CandidateMark::Part(role).label()),
            Self::Link { is_weak: false } => "strong link".into(),
            Self::Link { is_weak: true } => "weak link".into(),
            Self::Band => "one of these".into(),
            Self::Mark(mark) => mark.label(),
        }
    }

    fn draw(self, canvas: &mut Canvas, area: Rect) {
        let centre = area.centre();
        let [from, to]: [Point; 2] = [area.left, area.right].map(|x| point(x, centre.y));
        match self {
            Self::House(role) => {
                let (line_style, color) = marks::house_line(role);
                let corner = from + point(1.0, -0.36 * area.height());
                let house = Rect::new(corner, area.width() - 2.0, 0.72 * area.height());
                canvas.stroke(Path::rect(house), line_style, color);
            }
            Self::Link { is_weak } => marks::arrow(canvas, [from, centre, to], !is_weak),
            Self::Band => {
                marks::band(canvas, &[from + point(3.0, 0.0), to - point(3.0, 0.0)], area.height())
            }
            Self::Mark(mark) => mark.draw(canvas, centre, area.height()),
        }
    }
}
