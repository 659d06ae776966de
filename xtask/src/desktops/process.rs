//! Programs that run beside a check, and waiting for what they do.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

/// Only a limit on a failing check: a passing one goes on as soon as it can.
const PATIENCE: Duration = Duration::from_secs(180);

/// Ends its process when the check does, however that is.
pub(super) struct Running(pub(super) Child);

impl Running {
    pub(super) fn start(command: &mut Command) -> Result<Self> {
        command.spawn().map(Self).with_context(|| format!("{command:?} did not start"))
    }

    /// Waits for it to end by itself, and well.
    pub(super) fn finish(mut self, what: &str) -> Result<()> {
        let status = wait_for(&format!("{what} to end"), || self.0.try_wait().ok()?)?;
        ensure!(status.success(), "{what} ended with {status}");
        Ok(())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub(super) fn wait_for<T>(what: &str, mut found: impl FnMut() -> Option<T>) -> Result<T> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        match found() {
            Some(it) => return Ok(it),
            None => std::thread::sleep(Duration::from_millis(250)),
        }
    }
    bail!("{} seconds passed, waiting for {what}", PATIENCE.as_secs())
}

pub(super) fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) -> Result<()> {
    wait_for(what, || is_so().then_some(()))
}
