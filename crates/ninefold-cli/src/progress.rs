//! A progress line on standard error, shown only on a terminal and only once a run is long.
//!
//! There is one terminal, so what stands on it is known to the whole process.

use std::fmt::Write;
use std::io::IsTerminal;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

/// Shorter work shows nothing, so that a quick answer does not flicker.
const QUIET_TIME: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// The line that stands on the terminal.
static SHOWN: Mutex<Option<ProgressBar>> = Mutex::new(None);
static IS_AWAITING_INPUT: AtomicBool = AtomicBool::new(false);

/// It draws itself until it is dropped, even if no item is finished.
pub struct Progress {
    bar: ProgressBar,
    /// The thread that draws, which ends when the sender is dropped. `None` off a terminal.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// Counts `unit`s, towards `total` if that is known.
    pub fn new(unit: &'static str, total: Option<u64>) -> Self {
        let template = match total {
            Some(2..) => "{wide_bar} {human_pos}/{human_len} {msg}, {elapsed}{time_left}",
            _ => "{spinner} {human_pos} {msg}, {elapsed}",
        };
        Self::start(template, unit, total)
    }

    /// For work that has nothing to count, such as `colouring`.
    pub fn spinner(activity: &'static str) -> Self {
        Self::start("{spinner} {msg}, {elapsed}", activity, None)
    }

    fn start(template: &str, message: &'static str, total: Option<u64>) -> Self {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style(template).with_key("time_left", write_time_left))
            .with_message(message);
        if !std::io::stderr().is_terminal() {
            return Self { bar, ticker: None };
        }
        let ((stop, stopped), drawn) = (mpsc::channel(), bar.clone());
        let thread = std::thread::Builder::new().spawn(move || keep_drawn(&drawn, &stopped));
        Self { bar, ticker: thread.ok().map(|thread| (stop, thread)) }
    }

    pub fn advance(&self, done: u64) {
        self.bar.inc(done);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.ticker.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// Takes the line off the terminal while `print` writes there.
pub fn aside<T>(print: impl FnOnce() -> T) -> T {
    match &*shown() {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Keeps the line away while `read` waits: a person may be typing, or an earlier program of the
/// pipeline may be showing its own.
pub fn awaiting_input<T>(read: impl FnOnce() -> T) -> T {
    IS_AWAITING_INPUT.store(true, Ordering::Relaxed);
    let result = read();
    IS_AWAITING_INPUT.store(false, Ordering::Relaxed);
    result
}

fn keep_drawn(bar: &ProgressBar, stopped: &Receiver<()>) {
    let (mut busy_since, mut last_position, mut is_shown) = (Instant::now(), 0, false);
    loop {
        let has_ended = stopped.recv_timeout(TICK) != Err(RecvTimeoutError::Timeout);
        if IS_AWAITING_INPUT.load(Ordering::Relaxed) && bar.position() == last_position {
            busy_since = Instant::now();
        }
        last_position = bar.position();
        let is_due = !has_ended && busy_since.elapsed() >= QUIET_TIME;
        let mut shown = shown();
        if is_due && shown.is_none() {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            (*shown, is_shown) = (Some(bar.clone()), true);
        } else if is_shown && !is_due {
            erase(bar);
            (*shown, is_shown) = (None, false);
        }
        if has_ended {
            return;
        }
        bar.tick();
    }
}

/// Unlike `finish_and_clear`, it leaves the bar fit to be shown again.
fn erase(bar: &ProgressBar) {
    let usual = bar.style();
    bar.set_style(style(""));
    bar.force_draw();
    bar.set_draw_target(ProgressDrawTarget::hidden());
    bar.set_style(usual);
}

fn write_time_left(state: &ProgressState, line: &mut dyn Write) {
    if state.pos() > 0 {
        let _ = write!(line, ", {:#} left", indicatif::HumanDuration(state.eta()));
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_spinner())
}

fn shown() -> MutexGuard<'static, Option<ProgressBar>> {
    SHOWN.lock().unwrap_or_else(PoisonError::into_inner)
}
