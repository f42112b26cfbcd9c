//! The edge of a set of cells.

use std::collections::BTreeSet;

use super::Point;
use crate::board::Cell;

/// A cell's column and row, which may be off the board; or the step to a neighbour.
type Place = (i16, i16);

/// The polygons round `cells`, moved inwards by `inset`.
///
/// Each runs clockwise, or anticlockwise round a hole. The first begins at the top left corner of
/// the first cell in reading order. Cells that touch only at a corner are outlined apart.
pub fn outline(cells: &[Cell], inset: f32) -> Vec<Vec<Point>> {
    const RIGHT: Place = (1, 0);
    let cells: BTreeSet<Cell> = cells.iter().copied().collect();
    let places = || cells.iter().map(|cell| (cell.col() as i16, cell.row() as i16));
    let inside: BTreeSet<Place> = places().collect();
    let mut traced = BTreeSet::new();
    let mut polygons = Vec::new();
    // Every polygon has the top of some cell among its sides.
    for start in places() {
        if inside.contains(&step(start, left_of(RIGHT))) || traced.contains(&(start, RIGHT)) {
            continue;
        }
        let mut corners = Vec::new();
        let (mut place, mut heading) = (start, RIGHT);
        // Follow the edge, with the outside on the left.
        while traced.insert((place, heading)) {
            let (ahead, outwards) = (step(place, heading), left_of(heading));
            let corner = |overrun: f32| {
                let centre = point(place) + Point::new(0.5, 0.5);
                centre + point(outwards) * (0.5 - inset) + point(heading) * (0.5 + overrun)
            };
            if !inside.contains(&ahead) {
                corners.push(corner(-inset));
                heading = (-outwards.0, -outwards.1);
            } else if inside.contains(&step(ahead, outwards)) {
                corners.push(corner(inset));
                (place, heading) = (step(ahead, outwards), outwards);
            } else {
                place = ahead;
            }
        }
        corners.rotate_right(1);
        polygons.push(corners);
    }
    polygons
}

fn step(from: Place, by: Place) -> Place {
    (from.0 + by.0, from.1 + by.1)
}

fn left_of((x, y): Place) -> Place {
    (y, -x)
}

fn point((x, y): Place) -> Point {
    Point::new(x.into(), y.into())
}
