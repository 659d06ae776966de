//! Plays the page in the windows of three browsers, and puts it through mishaps in Chromium. That is too
//! slow for every run of the tests.

use anyhow::{Context, Result};
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::{lint, web};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Browser {
    Chromium,
    Firefox,
    Webkit,
}

pub(crate) fn test(sh: &Shell, chosen: &[Browser]) -> Result<()> {
    web::build(sh)?;
    lint::install(sh)?;
    let browsers = if chosen.is_empty() { Browser::value_variants() } else { chosen };
    let only = browsers.iter().map(|it| format!("--test-name-pattern=/^{it:?}: /i"));
    let _inside = sh.push_dir("crates/app/web/test/slow");
    let files = ["windows.test.mjs", "mishaps.test.mjs"];
    cmd!(sh, "node --test --test-concurrency=1 --test-reporter=spec {only...} {files...}")
        .run()
        .context(
            "the page was not played to the end. On Debian the tests need:\n    \
             sudo apt install nodejs npm xvfb xdotool chromium firefox-esr webkit2gtk-driver",
        )
}
