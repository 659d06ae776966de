//! How much of the machine a job may ask for.

use anyhow::{Result, ensure};

pub(crate) const MAX_THREADS: u16 = 256;

/// Refuses a job at once if its memory is not available. `what` names the job in the error.
pub(crate) fn check_memory(what: &str, bytes: u64) -> Result<()> {
    // If the system cannot say how much is available, the job goes ahead.
    let Ok(mut system) = sysinfo::System::new() else { return Ok(()) };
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
