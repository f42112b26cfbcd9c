//! How many threads and how much time the work may take.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use ninefold::Cancel;

/// More threads than this only cost memory.
const MAX_THREADS: usize = 1024;

#[derive(clap::Args, Clone, Debug)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Threads to use; never changes a result [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Give up after this long: on each puzzle read, or on the whole of other work
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,
}

impl Limits {
    pub fn threads(&self) -> usize {
        let wanted = self.threads.or_else(|| std::thread::available_parallelism().ok());
        wanted.map_or(1, NonZeroUsize::get).min(MAX_THREADS)
    }

    /// Starts the `--timeout` clock.
    pub fn timer(&self) -> Timer {
        Timer { allowed: self.timeout, started: Arc::new(Mutex::new(Instant::now())) }
    }
}

pub struct Timer {
    allowed: Option<Duration>,
    started: Arc<Mutex<Instant>>,
}

impl Timer {
    /// Stops the engine once the time is up. It follows later restarts.
    pub fn cancel(&self) -> Cancel {
        let Some(allowed) = self.allowed else { return Cancel::never() };
        let started = Arc::clone(&self.started);
        Cancel::when(move || {
            started.lock().unwrap_or_else(PoisonError::into_inner).elapsed() >= allowed
        })
    }

    /// As [`Self::cancel`], but also once `stop` is set.
    pub fn cancel_or(&self, stop: &Arc<AtomicBool>) -> Cancel {
        let (out_of_time, stop) = (self.cancel(), Arc::clone(stop));
        Cancel::when(move || stop.load(Ordering::Relaxed) || out_of_time.check().is_err())
    }

    /// Gives the next puzzle the whole allowance.
    pub fn restart(&self) {
        if self.allowed.is_some() {
            *self.started.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
        }
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time),
        _ => Err("expected a number of seconds above 0, such as 2.5"),
    }
}
