//! The threads that every command works on.

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::messages;
use crate::status::Failure;

/// What a main thread has on Linux, so that work that fits on one thread fits on all.
const STACK_BYTES: usize = 8 << 20;
/// The exit code of any Rust program that panics.
const PANIC_EXIT_CODE: i32 = 101;

/// A job should take this share of the time that the run has taken so far. That hides its overhead,
/// yet leaves no thread waiting long for the last one.
const JOB_SHARE: u32 = 32;
const SHORTEST_JOB: Duration = Duration::from_millis(2);
const LONGEST_JOB: Duration = Duration::from_millis(50);
const MAX_JOB_ITEMS: usize = 2048;
/// A job has at most this many times the items of the last, which may have been unusually easy.
const MAX_JOB_GROWTH: usize = 16;
/// How far each thread may run ahead of a slow job.
const JOBS_AHEAD: u64 = 4;

/// Runs `work` once on each of `threads` threads, of which this is one.
///
/// A panic in `work` ends the process. The other threads could not be waited for: one may be
/// reading a pipe, or be hours from the end of a search.
pub fn on_each_thread(threads: usize, work: impl Fn() + Sync) {
    let work_or_exit = || {
        if catch_unwind(AssertUnwindSafe(&work)).is_err() {
            messages::tell("stopped by a fault in Ninefold itself; the output is not complete");
            std::process::exit(PANIC_EXIT_CODE);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            // A thread that cannot start leaves its share to the others.
            let _ = thread.spawn_scoped(scope, work_or_exit);
        }
        work_or_exit();
    });
}

/// Takes jobs from `next_job`, does each with a thread's own worker, and delivers the results in
/// the order of the jobs. Only a few results ever wait, which bounds the memory.
///
/// `next_job` is told how many items would make a job of a good size.
pub fn in_order<Job, Done: Send, Worker: FnMut(Job) -> Done>(
    threads: usize,
    next_job: impl FnMut(usize) -> Option<Job> + Send,
    new_worker: impl Fn() -> Worker + Sync,
    deliver: impl FnMut(Done) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let jobs = Mutex::new(Jobs { next_job, taken: 0, has_ended: false });
    let results = Mutex::new(Results { deliver, due: 0, waiting: BTreeMap::new(), failure: None });
    let delivered = Condvar::new();
    let lead_allowed = JOBS_AHEAD * threads as u64;
    keep_freed_memory();
    let run_started = Instant::now();
    on_each_thread(threads, || {
        let mut worker = new_worker();
        let mut items = 1;
        loop {
            let Some((number, job)) = lock(&jobs).take(items) else { break };
            let job_started = Instant::now();
            let done = worker(job);
            items = next_job_size(items, job_started.elapsed(), run_started.elapsed());
            let mut results = lock(&results);
            results.accept(number, done);
            delivered.notify_all();
            let results = delivered.wait_while(results, |results| {
                results.failure.is_none() && number >= results.due + lead_allowed
            });
            if results.unwrap_or_else(PoisonError::into_inner).failure.is_some() {
                break;
            }
        }
    });
    lock(&results).failure.take().map_or(Ok(()), Err)
}

/// Cuts a job of up to `items` indices off the front of `left`.
pub fn next_indices(left: &mut Range<u64>, items: usize) -> Option<Range<u64>> {
    if left.is_empty() {
        return None;
    }
    let job = left.start..left.end.min(left.start.saturating_add(items as u64));
    left.start = job.end;
    Some(job)
}

struct Jobs<NextJob> {
    next_job: NextJob,
    taken: u64,
    /// A terminal can be read again after its end, so each thread must not ask for itself.
    has_ended: bool,
}

impl<Job, NextJob: FnMut(usize) -> Option<Job>> Jobs<NextJob> {
    /// The next job, with its number from 0.
    fn take(&mut self, items: usize) -> Option<(u64, Job)> {
        if self.has_ended {
            return None;
        }
        let (number, job) = (self.taken, (self.next_job)(items));
        self.taken += 1;
        self.has_ended = job.is_none();
        Some((number, job?))
    }
}

struct Results<Done, Deliver> {
    deliver: Deliver,
    /// The number of the job whose result goes next.
    due: u64,
    waiting: BTreeMap<u64, Done>,
    failure: Option<Failure>,
}

impl<Done, Deliver: FnMut(Done) -> Result<(), Failure>> Results<Done, Deliver> {
    fn accept(&mut self, number: u64, done: Done) {
        self.waiting.insert(number, done);
        while self.failure.is_none()
            && let Some(done) = self.waiting.remove(&self.due)
        {
            self.failure = (self.deliver)(done).err();
            self.due += 1;
        }
    }
}

/// Once glibc has freed a block this large, it stops handing each job's buffers back to the system,
/// only to fault them in again for the next. The block is never touched, so it costs nothing.
fn keep_freed_memory() {
    const BLOCK_BYTES: usize = 4 << 20;
    drop(std::hint::black_box(Vec::<u8>::with_capacity(BLOCK_BYTES)));
}

fn next_job_size(items: usize, took: Duration, run_so_far: Duration) -> usize {
    let wanted = (run_so_far / JOB_SHARE).clamp(SHORTEST_JOB, LONGEST_JOB);
    let fitting = items as f64 * wanted.as_secs_f64() / took.as_secs_f64();
    (fitting as usize).clamp(1, (items * MAX_JOB_GROWTH).min(MAX_JOB_ITEMS))
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;

    #[test]
    fn results_keep_the_order_of_their_jobs() {
        let (mut left, mut all) = (0..100_000, Vec::new());
        let deliver = |job| {
            all.extend(job);
            Ok(())
        };
        in_order(4, |items| next_indices(&mut left, items), || |job| job, deliver).unwrap();
        assert!(all.into_iter().eq(0..100_000));
    }

    #[test]
    fn a_failure_ends_an_endless_run() {
        let run = in_order(4, |_| Some(()), || |()| (), |()| Err(Failure::ClosedPipe));
        assert!(matches!(run, Err(Failure::ClosedPipe)));
    }

    /// The test runs itself again for each place, since the process must end.
    #[test]
    fn a_panic_ends_the_process_though_another_thread_never_returns() {
        const PLACE: &str = "NINEFOLD_TEST_PANIC_IN";
        if let Ok(place) = std::env::var(PLACE) {
            let reach = |here: &str| assert_ne!(place, here, "a planted fault");
            let both_are_working = std::sync::Barrier::new(2);
            let mut jobs = 0..;
            let next_job =
                |_| jobs.next().inspect(|&job| reach(if job == 2 { "input" } else { "" }));
            let work = |job| {
                both_are_working.wait();
                if job == 1 {
                    std::thread::sleep(Duration::MAX);
                }
                reach("worker");
            };
            let deliver = |()| {
                reach("output");
                Ok(())
            };
            return in_order(2, next_job, || work, deliver).unwrap();
        }
        for place in ["input", "worker", "output"] {
            let mut test = Command::new(std::env::current_exe().unwrap());
            test.args(["a_panic_ends_the_process", "--nocapture"]).env(PLACE, place);
            let ended = test.output().unwrap();
            let told = String::from_utf8(ended.stderr).unwrap();
            assert_eq!(ended.status.code(), Some(PANIC_EXIT_CODE), "{place}");
            assert!(
                told.contains("a planted fault") && told.contains("ninefold: stopped"),
                "{told}"
            );
        }
    }
}
