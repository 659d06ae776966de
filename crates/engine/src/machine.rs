//! How much of the machine a job may ask for, and how much it has used.

use std::hint::black_box;
use std::time::Duration;

use anyhow::{Context, Error, Result, ensure};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

pub(crate) const MAX_THREADS: u16 = 256;

/// Refuses a job at once if its memory is not available. `what` names the job in the error.
pub(crate) fn check_memory(what: &str, bytes: u64) -> Result<()> {
    // A limit on the process, such as `ulimit -v`, shows only when the memory is asked for.
    let mut trial = Vec::<u8>::new();
    let is_granted = usize::try_from(bytes).is_ok_and(|len| trial.try_reserve_exact(len).is_ok());
    // Otherwise the compiler may leave the request out.
    drop(black_box(trial));
    let available = available_memory().unwrap_or(u64::MAX);
    let needed = format!("{what} needs {} MiB of memory", bytes >> 20);
    ensure!(bytes <= available, "{needed}, and {} MiB are available", available >> 20);
    ensure!(is_granted, "{needed}, which is more than the system lets this program have");
    Ok(())
}

/// None if the system cannot say.
fn available_memory() -> Option<u64> {
    let mut system = System::new().ok()?;
    system.refresh_memory();
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    Some(system.available_memory().min(limit))
}

/// The processor time that this program has used.
pub(crate) fn processor_time() -> Result<Duration> {
    let (mut system, own) = (System::new()?, sysinfo::get_current_pid().map_err(Error::msg)?);
    let wanted = ProcessRefreshKind::nothing().with_cpu();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[own]), false, wanted);
    let process = system.process(own).context("this system does not tell the processor time")?;
    Ok(Duration::from_millis(process.accumulated_cpu_time()))
}
