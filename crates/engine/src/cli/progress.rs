//! A long job's progress on standard error: a bar on a terminal, and otherwise a line now and then.
//! Both go by the clock, so a job is not silent while one step takes long.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use super::common::log_line;
use crate::progress::Progress;

const FIRST_LINE_AFTER: Duration = Duration::from_secs(1);
const LINE_INTERVAL: Duration = Duration::from_secs(3);
const BAR_INTERVAL: Duration = Duration::from_millis(200);

/// What a job is doing, and how far it has come if its steps can be counted.
pub(super) struct Meter(ProgressBar);

impl Meter {
    /// Begins a part of the job, whose steps are not counted yet.
    pub(super) fn begin(&self, what: impl Into<String>) {
        self.set_template("{spinner} {msg} {elapsed}");
        self.0.set_message(what.into());
        self.0.unset_length();
        self.0.set_position(0);
    }

    pub(super) fn count(&self, done: u64, total: u64) {
        if self.0.length().is_none() {
            self.set_template("{spinner} {msg} {wide_bar} {pos}/{len} {elapsed}");
        }
        self.0.update(|state| {
            state.set_len(total);
            // Threads may report out of order.
            state.set_pos(state.pos().max(done));
        });
    }

    pub(super) fn count_more(&self, steps: u64) {
        self.0.inc(steps);
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    /// Takes the bar away while something else is printed.
    pub(super) fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    fn set_template(&self, template: &str) {
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.0.set_style(style);
        }
    }

    fn show_until(&self, finished: &Receiver<()>) {
        let has_bar = !self.0.is_hidden();
        let mut pause = if has_bar { BAR_INTERVAL } else { FIRST_LINE_AFTER };
        while finished.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            if has_bar {
                self.0.tick();
            } else {
                let (what, seconds) = (self.0.message(), self.elapsed().as_secs());
                let count =
                    self.0.length().map(|total| format!("{} of {total} ", self.0.position()));
                self.suspend(|| log_line!("{}{what} ({seconds} s)", count.unwrap_or_default()));
                pause = LINE_INTERVAL;
            }
        }
    }
}

/// Shows a meter while a job runs.
pub(super) fn with_meter<T>(what: &str, job: impl FnOnce(&Meter) -> T) -> T {
    let meter = &Meter(ProgressBar::no_length());
    meter.begin(what);
    let result = std::thread::scope(|scope| {
        let (_running, finished) = mpsc::channel();
        // With no thread to spare, the job is still done.
        std::thread::Builder::new().spawn_scoped(scope, move || meter.show_until(&finished)).ok();
        job(meter)
    });
    meter.0.finish_and_clear();
    result
}

/// Shows how many of a job's `things` are done.
pub(super) fn with_progress<T>(things: &str, job: impl FnOnce(Progress) -> T) -> T {
    with_meter(things, |meter| job(&|done, total| meter.count(done, total)))
}
