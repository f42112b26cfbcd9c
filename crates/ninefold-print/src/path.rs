//! Points, rectangles and outlines. The origin is at the top left, and `y` grows downwards.

pub(crate) use ninefold::figure::Point;

/// How far along its tangent a cubic's handle lies when it draws a quarter of a unit circle.
const KAPPA: f32 = 0.552_284_8;

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point::new(x, y)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Rect {
    pub fn new(corner: Point, width: f32, height: f32) -> Self {
        Self { left: corner.x, top: corner.y, right: corner.x + width, bottom: corner.y + height }
    }

    pub fn around(centre: Point, reach: f32) -> Self {
        Self::new(centre - point(reach, reach), 2.0 * reach, 2.0 * reach)
    }

    pub fn inset(self, by: f32) -> Self {
        Self::new(
            point(self.left + by, self.top + by),
            self.width() - 2.0 * by,
            self.height() - 2.0 * by,
        )
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn centre(self) -> Point {
        point(self.left + self.right, self.top + self.bottom) * 0.5
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Cubic(Point, Point, Point),
    Close,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Path(pub Vec<Segment>);

impl Path {
    pub fn line(from: Point, to: Point) -> Self {
        Self(vec![Segment::Move(from), Segment::Line(to)])
    }

    /// A parabola that is pulled towards `handle`.
    pub fn arc(from: Point, handle: Point, to: Point) -> Self {
        Self(vec![Segment::Move(from), quadratic(from, handle, to)])
    }

    /// An open line through `points`.
    pub fn through(points: impl IntoIterator<Item = Point>) -> Self {
        let side = |(nth, at)| if nth == 0 { Segment::Move(at) } else { Segment::Line(at) };
        Self(points.into_iter().enumerate().map(side).collect())
    }

    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        let mut polygon = Self::through(corners);
        polygon.0.push(Segment::Close);
        polygon
    }

    pub fn rect(Rect { left, top, right, bottom }: Rect) -> Self {
        Self::polygon([
            point(left, top),
            point(right, top),
            point(right, bottom),
            point(left, bottom),
        ])
    }

    pub fn rounded(Rect { left, top, right, bottom }: Rect, radius: f32) -> Self {
        let mut segments = vec![Segment::Move(point(left + radius, top))];
        let mut heading = point(radius, 0.0);
        for corner in
            [point(right, top), point(right, bottom), point(left, bottom), point(left, top)]
        {
            let turned = heading.across() * -1.0;
            let (first, second) =
                (corner - heading * (1.0 - KAPPA), corner + turned * (1.0 - KAPPA));
            segments.push(Segment::Line(corner - heading));
            segments.push(Segment::Cubic(first, second, corner + turned));
            heading = turned;
        }
        segments.push(Segment::Close);
        Self(segments)
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        let mut circle = Self::rounded(Rect::around(centre, radius), radius);
        circle.0.retain(|segment| !matches!(segment, Segment::Line(_)));
        circle
    }

    /// The ends of each straight segment.
    pub fn sides(&self) -> impl Iterator<Item = [Point; 2]> {
        let (mut start, mut pen) = (Point::default(), Point::default());
        self.0.iter().filter_map(move |segment| {
            let (to, is_straight) = match *segment {
                Segment::Move(at) => {
                    start = at;
                    (at, false)
                }
                Segment::Line(at) => (at, true),
                Segment::Cubic(_, _, at) => (at, false),
                Segment::Close => (start, true),
            };
            is_straight.then_some([std::mem::replace(&mut pen, to), to])
        })
    }

    /// A rectangle that holds the path, if it has any point.
    #[cfg(any(test, feature = "png"))]
    pub fn bounds(&self) -> Option<Rect> {
        let dot = |at: Point| Rect::around(at, 0.0);
        let bounds = self.0.iter().filter_map(|segment| match *segment {
            Segment::Move(at) | Segment::Line(at) => Some(dot(at)),
            Segment::Cubic(first, second, at) => Some(dot(first).union(dot(second)).union(dot(at))),
            Segment::Close => None,
        });
        bounds.reduce(Rect::union)
    }

    pub fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub fn map(&self, to: impl Fn(Point) -> Point) -> Self {
        let moved = |segment: &Segment| match *segment {
            Segment::Move(at) => Segment::Move(to(at)),
            Segment::Line(at) => Segment::Line(to(at)),
            Segment::Cubic(first, second, at) => Segment::Cubic(to(first), to(second), to(at)),
            Segment::Close => Segment::Close,
        };
        Self(self.0.iter().map(moved).collect())
    }

    /// Scaled by `size`, with its origin at `origin`.
    pub fn placed(&self, origin: Point, size: f32) -> Self {
        self.map(|at| origin + at * size)
    }
}

impl FromIterator<Self> for Path {
    fn from_iter<Paths: IntoIterator<Item = Self>>(paths: Paths) -> Self {
        Self(paths.into_iter().flat_map(|path| path.0).collect())
    }
}

/// The cubic that draws a quadratic curve.
pub(crate) fn quadratic(from: Point, handle: Point, to: Point) -> Segment {
    let towards_handle = |end: Point| end + (handle - end) * (2.0 / 3.0);
    Segment::Cubic(towards_handle(from), towards_handle(to), to)
}
