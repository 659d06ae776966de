//! Lints the page's scripts, and installs the npm packages that this and the browser tests need.

use std::time::SystemTime;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

const WEB: &str = "crates/app/web";

fn modified(sh: &Shell, file: &str) -> Option<SystemTime> {
    sh.current_dir().join(file).metadata().and_then(|about| about.modified()).ok()
}

/// Installs the packages of the lock file, unless that was done since it last changed.
pub(crate) fn install(sh: &Shell) -> Result<()> {
    let _inside = sh.push_dir(WEB);
    // npm writes this file last, so an interrupted install does not count.
    let installed = modified(sh, "node_modules/.package-lock.json");
    if installed.is_some() && installed >= modified(sh, "package-lock.json") {
        return Ok(());
    }
    cmd!(sh, "npm ci --loglevel=error --no-audit --no-fund").run().context(
        "the page's packages could not be installed; they need Node 20.19 or later and npm",
    )
}

pub(crate) fn run(sh: &Shell) -> Result<()> {
    install(sh)?;
    let _inside = sh.push_dir(WEB);
    Ok(cmd!(sh, "node node_modules/eslint/bin/eslint.js --max-warnings=0").run()?)
}
