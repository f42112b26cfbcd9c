//! Fits the model of [`minutes`](super::minutes) to players' times, and cross-validates it.

use super::minutes::{FITTED, Model, Turn, play_twice};
use super::{Grader, Level};
use crate::board::{Layout, Puzzle};
use crate::cancel::Cancel;
use crate::logic::cell_set::Small;
use crate::logic::{BitGeometry, Board};
use crate::testing::corpus;

const FOLDS: usize = 10;

/// Below this error in the logarithm the loss grows as its square, and above it in proportion.
const SMALL_ERROR: f64 = 0.1;
/// The fit multiplies or divides one parameter at a time, by a factor that shrinks from the first of
/// these to the second.
const FIRST_FACTOR: f64 = 2.0;
const LAST_FACTOR: f64 = 1.002;

struct Sample {
    turns: Vec<Turn>,
    stalled_cells: u32,
    level: Level,
    minutes: f64,
}

impl Sample {
    fn predict(&self, model: &Model) -> f64 {
        let effort = self.turns.iter().map(|turn| model.effort(turn)).sum();
        model.minutes(effort, self.stalled_cells, self.level)
    }
}

fn samples() -> Option<Vec<Sample>> {
    let geometry = BitGeometry::<Small>::new(&Layout::classic());
    let mut grader = Grader::new(&Layout::classic(), &Cancel::never()).unwrap();
    let sample = |row: &str| {
        let fields: Vec<&str> = row.split('\t').collect();
        let puzzle: Puzzle = fields[0].parse().unwrap();
        let (board, mut turns) = (Board::new(&geometry, puzzle.values()), Vec::new());
        let stalled_cells = play_twice(&board, |turn| turns.push(*turn));
        let level = grader.level(puzzle.values(), Level::Extreme).unwrap();
        Sample { turns, stalled_cells, level, minutes: fields[2].parse::<f64>().unwrap() / 60.0 }
    };
    Some(corpus("rating/human-times.tsv")?.lines().skip(1).map(sample).collect())
}

/// Minimises a robust loss on the logarithm of the time, as a few means include abandoned games.
fn fit(samples: &[&Sample]) -> Model {
    let model = |[base, search, in_line, naked, after_pointing, stall]: [f64; 6]| Model {
        base,
        search,
        in_line,
        naked,
        after_pointing,
        stall,
    };
    let loss = |parameters| -> f64 {
        let error = |sample: &&Sample| (sample.predict(&model(parameters)) / sample.minutes).ln();
        samples.iter().map(|sample| error(sample).hypot(SMALL_ERROR)).sum()
    };
    let mut best = [3.0, 0.002, 0.1, 0.1, 0.1, 0.1];
    let (mut least, mut stride) = (loss(best), FIRST_FACTOR);
    while stride > LAST_FACTOR {
        let before = least;
        for (index, factor) in (0..best.len()).flat_map(|i| [(i, stride), (i, stride.recip())]) {
            let mut trial = best;
            trial[index] *= factor;
            let trial_loss = loss(trial);
            if trial_loss < least {
                (best, least) = (trial, trial_loss);
            }
        }
        if least == before {
            stride = stride.sqrt();
        }
    }
    model(best)
}

fn spearman(samples: &[Sample], predictions: &[f64]) -> f64 {
    let centred_ranks = |values: &[f64]| -> Vec<f64> {
        let sides =
            |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
        values.iter().map(sides).collect()
    };
    let times: Vec<f64> = samples.iter().map(|sample| sample.minutes).collect();
    let (x, y) = (centred_ranks(&times), centred_ranks(predictions));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&x, &y) / (dot(&x, &x) * dot(&y, &y)).sqrt()
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

/// Spearman's correlation and the median relative error, where each puzzle's time is predicted by a
/// model that was fitted without its fold.
fn cross_validate(samples: &[Sample], folds: usize) -> (f64, f64) {
    let fit_without = |fold| {
        let kept = samples.iter().enumerate().filter(|(index, _)| index % folds != fold);
        fit(&kept.map(|(_, sample)| sample).collect::<Vec<_>>())
    };
    let models: Vec<Model> = (0..folds).map(fit_without).collect();
    let held_out: Vec<f64> =
        samples.iter().enumerate().map(|(i, sample)| sample.predict(&models[i % folds])).collect();
    let errors = samples.iter().zip(&held_out).map(|(s, guess)| (guess / s.minutes - 1.0).abs());
    (spearman(samples, &held_out), median(errors).unwrap())
}

/// The model was fitted to these times, so this only catches a change in it.
#[test]
fn the_fit_to_its_own_data_is_pinned() {
    let Some(samples) = samples() else { return };
    let predictions: Vec<f64> = samples.iter().map(|sample| sample.predict(&FITTED)).collect();
    assert!(spearman(&samples, &predictions) > 0.68);
}

/// These are the figures that the manual gives.
#[test]
fn minutes_predict_the_times_of_held_out_puzzles() {
    let Some(samples) = samples() else { return };
    let (correlation, error) = cross_validate(&samples, FOLDS);
    assert_eq!(format!("{correlation:.3} {:.0}%", 100.0 * error), "0.686 15%");
}

#[test]
#[ignore = "prints the parameters; run with --nocapture to read them"]
fn refit_minutes() {
    let Some(samples) = samples() else { return };
    let model = fit(&samples.iter().collect::<Vec<_>>());
    println!("{model:#?}");
    for level in Level::ALL {
        let of_level = || samples.iter().filter(move |sample| sample.level == level);
        let played = median(of_level().map(|sample| sample.minutes));
        let predicted = median(of_level().map(|sample| sample.predict(&FITTED)));
        println!(
            "{level}: {} puzzles, median {played:.1?}, model {predicted:.1?}",
            of_level().count()
        );
    }
    for sample in &samples {
        let drift = sample.predict(&model) / sample.predict(&FITTED) - 1.0;
        assert!(drift.abs() < 0.02, "FITTED is out of date");
    }
}
