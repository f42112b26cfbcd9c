//! Work without the GIL, which ends on Ctrl-C or when its time is up.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use ninefold::Cancel;
use ninefold_protocol::Failure;
use pyo3::prelude::*;

use crate::refusal;

/// Taking the GIL can mean a wait of 5 ms, so signals are looked at no more often than this.
const SIGNAL_PERIOD: Duration = Duration::from_millis(100);

pub struct Watch(Arc<State>);

struct State {
    started: Instant,
    allowed: Option<Duration>,
    /// Python runs signal handlers only on its main thread, which no helper is.
    caller: ThreadId,
    periods_seen: AtomicU64,
    is_stopped: AtomicBool,
    /// What a signal handler raised.
    interruption: Mutex<Option<PyErr>>,
}

impl Watch {
    pub fn new(allowed: Option<Duration>) -> Self {
        Self(Arc::new(State {
            started: Instant::now(),
            allowed,
            caller: thread::current().id(),
            periods_seen: AtomicU64::new(0),
            is_stopped: AtomicBool::new(false),
            interruption: Mutex::new(None),
        }))
    }

    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Cancel) -> Result<T, Failure> + Send,
    ) -> PyResult<T> {
        let state = Arc::clone(&self.0);
        let result = py.detach(|| work(&Cancel::when(move || state.should_stop())));
        match self.0.interruption.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(interruption) => Err(interruption),
            None => result.map_err(refusal),
        }
    }

    /// Shares `pieces` among threads, each with a worker of its own. The first failure ends them all.
    pub fn share<Piece, Worker: FnMut(Piece) -> Result<(), Failure>>(
        &self,
        py: Python<'_>,
        threads: usize,
        pieces: impl ExactSizeIterator<Item = Piece> + Send,
        new_worker: impl Fn(&Cancel) -> Worker + Sync,
    ) -> PyResult<()> {
        let helpers = threads.min(pieces.len()).saturating_sub(1);
        let (pieces, first_failure) = (Mutex::new(pieces), Mutex::new(None));
        let next = || pieces.lock().unwrap_or_else(PoisonError::into_inner).next();
        let serve = |cancel: &Cancel| {
            let mut worker = new_worker(cancel);
            let served = std::iter::from_fn(next).try_for_each(|piece| {
                cancel.check()?;
                worker(piece)
            });
            if let Err(failure) = served {
                first_failure.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(failure);
                self.0.is_stopped.store(true, Ordering::Relaxed);
            }
        };
        self.run(py, |cancel| {
            let (busy, all_done) = mpsc::channel::<()>();
            thread::scope(|scope| {
                for busy in std::iter::repeat_n(busy, helpers) {
                    // If the system refuses a thread, the others do its share.
                    let _ = thread::Builder::new().spawn_scoped(scope, move || {
                        let _busy = busy;
                        serve(cancel);
                    });
                }
                serve(cancel);
                // Only this thread can see Ctrl-C, so it keeps looking while the others finish.
                while all_done.recv_timeout(SIGNAL_PERIOD) == Err(RecvTimeoutError::Timeout) {
                    let _ = cancel.check();
                }
            });
            first_failure.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
        })
    }
}

impl State {
    fn should_stop(&self) -> bool {
        let elapsed = self.started.elapsed();
        let periods = (elapsed.as_millis() / SIGNAL_PERIOD.as_millis()) as u64;
        if periods > self.periods_seen.load(Ordering::Relaxed)
            && thread::current().id() == self.caller
        {
            self.periods_seen.store(periods, Ordering::Relaxed);
            if let Some(Err(raised)) = Python::try_attach(|py| py.check_signals()) {
                *self.interruption.lock().unwrap_or_else(PoisonError::into_inner) = Some(raised);
                self.is_stopped.store(true, Ordering::Relaxed);
            }
        }
        self.is_stopped.load(Ordering::Relaxed) || self.allowed.is_some_and(|time| elapsed >= time)
    }
}
