//! Places and steps in a picture.

use std::ops::{Add, Mul, Sub};

/// In pixels from the top left corner, so the middle of the first pixel is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub(crate) fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area between two steps: above 0 if `other` lies clockwise of this one.
    pub(crate) fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point that lies `share` of the way to `other`.
    pub(crate) fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// Four corners, clockwise from the top left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad(pub [Point; 4]);

impl Quad {
    /// The point at these shares of the way across and down.
    pub(crate) fn at(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        a.towards(b, across).towards(d.towards(c, across), down)
    }

    /// As [`Self::at`], for a square that is seen in perspective.
    pub(crate) fn in_perspective(&self, across: f32, down: f32) -> Point {
        let [a, b, c, d] = self.0;
        let (right, below, skew) = (b - c, d - c, a - b + c - d);
        let depth_across = skew.cross(below) / right.cross(below);
        let depth_down = right.cross(skew) / right.cross(below);
        let place = a + (b - a + b * depth_across) * across + (d - a + d * depth_down) * down;
        place * (1.0 / (1.0 + depth_across * across + depth_down * down))
    }

    pub(crate) fn middle(&self) -> Point {
        self.at(0.5, 0.5)
    }

    pub(crate) fn area(&self) -> f32 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// The side of a square of the same area.
    pub(crate) fn side(&self) -> f32 {
        self.area().abs().sqrt()
    }

    pub(crate) fn contains(&self, point: Point) -> bool {
        (0..4).all(|it| (self.0[(it + 1) % 4] - self.0[it]).cross(point - self.0[it]) > 0.0)
    }

    pub(crate) fn is_convex(&self) -> bool {
        let corner = |it: usize| self.0[it % 4];
        (0..4).all(|it| (corner(it + 1) - corner(it)).cross(corner(it + 2) - corner(it + 1)) > 0.0)
    }
}
