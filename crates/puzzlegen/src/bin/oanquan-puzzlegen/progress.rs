//! Shows on standard error how long work is getting on.

use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use oanquan_puzzlegen::Progress;

use crate::print_error;

const TICK: Duration = Duration::from_millis(500);
const LINE_INTERVAL: Duration = Duration::from_secs(3);

/// Shows a bar during some work, or with no terminal, a line now and then. Both go by the clock, as
/// under some rules a single step takes many seconds. `steps` is what the work counts.
pub(crate) fn with_bar<T>(message: &str, steps: &str, work: impl FnOnce(Progress) -> T) -> T {
    let template = format!("{{msg}} {{wide_bar}} {{pos}} of {{len}} {steps}, {{elapsed}}");
    let style = ProgressStyle::with_template(&template);
    let bar = ProgressBar::new(1)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_message(message.to_owned());
    bar.enable_steady_tick(TICK);
    let result = std::thread::scope(|threads| {
        // Dropping the sender, even in a panic, ends the lines.
        let (_working, finished) = channel();
        if bar.is_hidden() {
            let bar = &bar;
            threads.spawn(move || print_lines(bar, steps, &finished));
        }
        work(&|done, planned| {
            if bar.length() != Some(planned) {
                bar.set_length(planned);
            }
            bar.set_position(done);
        })
    });
    bar.finish_and_clear();
    result
}

fn print_lines(bar: &ProgressBar, steps: &str, finished: &Receiver<()>) {
    let mut wait = TICK;
    while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let (message, done, planned) = (bar.message(), bar.position(), bar.length().unwrap_or(0));
        print_error(format_args!("{message}: {done} of {planned} {steps}"));
        wait = LINE_INTERVAL;
    }
}
