//! The small convolutional network that reads one cell. `training/` makes its weights.

use crate::grid::{TILE, Tile};

/// For each layer: each output's scale and its bias as floats, and then the weights as signed bytes,
/// by row, column, input and output.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");
const CLASSES: usize = 20;

/// How likely each thing is to be in a cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chances {
    /// Nothing, or only pencil marks.
    pub blank: f32,
    /// Each digit, from 1.
    pub printed: [f32; 9],
    pub written: [f32; 9],
    /// A digit on its side or upside down.
    pub turned: f32,
}

pub(crate) struct Network(Layer<16>, Layer<24>, Layer<40>, Layer<64>, Layer<56>, Layer<CLASSES>);

impl Network {
    pub(crate) fn new() -> Self {
        let bytes = &mut &WEIGHTS[..];
        Self(
            Layer::read(bytes, 5, 1),
            Layer::read(bytes, 3, 16),
            Layer::read(bytes, 3, 24),
            Layer::read(bytes, 3, 40),
            Layer::read(bytes, 2, 64),
            Layer::read(bytes, 1, 56),
        )
    }

    pub(crate) fn read(&self, tile: &Tile) -> Chances {
        let map = Map { side: TILE, pixels: tile.iter().map(|&ink| [ink]).collect() };
        let map = self.0.apply(&map, 2, 2).rectified();
        let map = self.1.apply(&map, 1, 1).halved().rectified();
        let map = self.2.apply(&map, 1, 1).halved().rectified();
        let map = self.3.apply(&map, 1, 0).rectified();
        let map = self.4.apply(&map, 1, 0).rectified();
        let scores = self.5.apply(&map, 1, 0).pixels[0];
        let best = scores.into_iter().fold(f32::MIN, f32::max);
        let odds = scores.map(|score| (score - best).exp());
        let total: f32 = odds.iter().sum();
        let chance = |class: usize| odds[class] / total;
        Chances {
            blank: chance(0),
            printed: std::array::from_fn(|digit| chance(1 + digit)),
            written: std::array::from_fn(|digit| chance(10 + digit)),
            turned: chance(CLASSES - 1),
        }
    }
}

/// A square of pixels, row by row, each with `N` features.
struct Map<const N: usize> {
    side: usize,
    pixels: Vec<[f32; N]>,
}

impl<const N: usize> Map<N> {
    fn rectified(mut self) -> Self {
        self.pixels.as_flattened_mut().iter_mut().for_each(|feature| *feature = feature.max(0.0));
        self
    }

    /// The greatest of each four pixels.
    fn halved(self) -> Self {
        let side = self.side / 2;
        let greatest = |pixel: usize| {
            let first = 2 * (pixel / side * self.side + pixel % side);
            let [a, b, c, d] = [0, 1, self.side, self.side + 1].map(|it| &self.pixels[first + it]);
            std::array::from_fn(|it| a[it].max(b[it]).max(c[it].max(d[it])))
        };
        Self { side, pixels: (0..side * side).map(greatest).collect() }
    }
}

/// A convolution with `OUT` outputs.
struct Layer<const OUT: usize> {
    /// The side of its kernel.
    side: usize,
    biases: [f32; OUT],
    weights: Vec<[f32; OUT]>,
}

impl<const OUT: usize> Layer<OUT> {
    /// Takes it from the front of `bytes`.
    fn read(bytes: &mut &[u8], side: usize, inputs: usize) -> Self {
        let (floats, rest) = bytes.split_at(2 * 4 * OUT);
        let (weights, rest) = rest.split_at(side * side * inputs * OUT);
        *bytes = rest;
        let float = |it: usize| f32::from_le_bytes(floats.as_chunks().0[it]);
        let scaled =
            |row: &[u8; OUT]| std::array::from_fn(|it| f32::from(row[it] as i8) * float(it));
        let weights = weights.as_chunks().0.iter().map(scaled).collect();
        Self { side, biases: std::array::from_fn(|it| float(OUT + it)), weights }
    }

    fn apply<const IN: usize>(&self, input: &Map<IN>, stride: usize, padding: usize) -> Map<OUT> {
        // Most features are 0, so each pixel's others are listed once.
        let (mut features, mut starts) = (Vec::with_capacity(input.pixels.len() * IN), vec![0]);
        for pixel in &input.pixels {
            features.extend(pixel.iter().copied().enumerate().filter(|&(_, value)| value != 0.0));
            starts.push(features.len());
        }
        let side = (input.side + 2 * padding - self.side) / stride + 1;
        let seen = |place: usize, tap: usize| {
            (place * stride + tap).checked_sub(padding).filter(|&it| it < input.side)
        };
        let output = |pixel: usize| {
            let mut sums = self.biases;
            for row in 0..self.side {
                let Some(y) = seen(pixel / side, row) else { continue };
                for column in 0..self.side {
                    let Some(x) = seen(pixel % side, column) else { continue };
                    let weights = &self.weights[(row * self.side + column) * IN..][..IN];
                    let source = y * input.side + x;
                    for &(feature, value) in &features[starts[source]..starts[source + 1]] {
                        for (sum, weight) in sums.iter_mut().zip(&weights[feature]) {
                            *sum += value * weight;
                        }
                    }
                }
            }
            sums
        };
        Map { side, pixels: (0..side * side).map(output).collect() }
    }
}
