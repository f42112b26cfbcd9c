use std::ops::{Add, Mul, Sub};

use crate::board::Cell;

/// A place in a picture, or the step from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Grows to the right.
    pub x: f32,
    /// Grows downwards.
    pub y: f32,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The middle of `cell`.
    pub fn centre_of(cell: Cell) -> Self {
        Self::new(cell.col() as f32 + 0.5, cell.row() as f32 + 0.5)
    }

    /// The distance from the origin.
    pub fn length(self) -> f32 {
        // Unlike `hypot`, a square root is the same on every machine.
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The step of length 1 in the same direction.
    #[must_use]
    pub fn unit(self) -> Self {
        self * self.length().max(f32::EPSILON).recip()
    }

    /// The step turned anticlockwise by a right angle.
    #[must_use]
    pub fn across(self) -> Self {
        Self::new(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
