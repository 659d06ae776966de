//! How much of the machine a job may ask for, and how much it has used.

use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub(crate) const MAX_THREADS: u16 = 256;

/// Refuses a job at once if its memory is not available. `what` names the job in the error.
pub(crate) fn check_memory(what: &str, bytes: u64) -> Result<()> {
    // If the system cannot say how much is available, the job goes ahead.
    let Ok(mut system) = System::new() else { return Ok(()) };
    system.refresh_memory();
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    let available = system.available_memory().min(limit);
    ensure!(
        bytes <= available,
        "{what} needs {} MiB of memory, and {} MiB are available",
        bytes >> 20,
        available >> 20
    );
    Ok(())
}

/// The processor time that this program has used.
pub(crate) fn processor_time() -> Result<Duration> {
    let (mut system, own) = (System::new()?, sysinfo::get_current_pid().map_err(Error::msg)?);
    let wanted = ProcessRefreshKind::nothing().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, wanted);
    let process = system.process(own).context("this system does not tell the processor time")?;
    Ok(Duration::from_millis(process.accumulated_cpu_time()))
}
