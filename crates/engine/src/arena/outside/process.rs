//! A program with all that it starts: a process group on Unix, and a job on Windows. None outlives
//! its game, or an interrupted match.

use std::io;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// None once it has been killed, as its id may then be another process's.
type Child = Mutex<Option<Box<dyn ChildWrapper>>>;

/// What a signal must kill. None until the first program starts.
static RUNNING: Mutex<Option<Vec<Weak<Child>>>> = Mutex::new(None);

pub(super) struct Process(Arc<Child>);

pub(super) struct Streams {
    pub(super) input: ChildStdin,
    pub(super) output: ChildStdout,
    pub(super) errors: ChildStderr,
}

impl Process {
    pub(super) fn start(mut command: Command) -> Result<(Self, Streams)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::default());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject).wrap(process_wrap::std::KillOnDrop);

        // The lock is held throughout, so that a signal cannot miss a program that is starting.
        let mut running = lock(&RUNNING);
        #[cfg(unix)]
        if running.is_none() {
            kill_all_on_signal()?;
        }
        let running = running.get_or_insert_default();
        let mut child = command.spawn()?;
        let streams = take_streams(&mut *child);
        let process = Self(Arc::new(Mutex::new(Some(child))));
        running.retain(|child| child.strong_count() > 0);
        running.push(Arc::downgrade(&process.0));
        Ok((process, streams.context("the program has no pipes")?))
    }

    /// The program's exit status, if it ends by itself within the limit.
    pub(super) fn wait(&self, limit: Duration) -> io::Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            let Some(status) = lock(&self.0).as_mut().map(|child| child.try_wait()) else {
                return Ok(None);
            };
            if !matches!(status, Ok(None)) || start.elapsed() >= limit {
                return status;
            }
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    pub(super) fn kill(&self) {
        // A signal that is being handled holds this lock until the end. The match must not go on
        // meanwhile, or it would take the programs that the signal kills to have crashed.
        drop(lock(&RUNNING));
        kill(&self.0);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn take_streams(child: &mut dyn ChildWrapper) -> Option<Streams> {
    let (input, output) = (child.stdin().take()?, child.stdout().take()?);
    Some(Streams { input, output, errors: child.stderr().take()? })
}

fn kill(child: &Child) {
    if let Some(mut child) = lock(child).take() {
        // This fails if the group is empty: then the program has ended, or has left the group.
        child.start_kill().ok();
        if matches!(child.try_wait(), Ok(None)) {
            child.inner_mut().kill().ok();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The terminal's Ctrl+C does not reach a group of its own. On Windows the job ends with us.
#[cfg(unix)]
fn kill_all_on_signal() -> io::Result<()> {
    use std::io::IsTerminal;

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    // Under `nohup` neither is a terminal, and a hang-up must stay ignored.
    let hang_up = (io::stdout().is_terminal() || io::stderr().is_terminal()).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let running = lock(&RUNNING);
            for child in running.iter().flatten().filter_map(Weak::upgrade) {
                kill(&child);
            }
            signal_hook::low_level::emulate_default_handler(signal).ok();
        }
    })?;
    Ok(())
}
