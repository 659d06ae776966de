//! Plays the real game on each desktop that Linux can host. These runs are too slow for CI.

mod orca;
mod player;
mod process;
mod wayland;
mod windows;
mod x11;
mod xvfb;

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Desktop {
    /// Link the Windows program with mingw, and play it under wine
    Windows,
    /// Play, copy and paste under sway
    Wayland,
    /// The window's size, full screen and midnight, under openbox
    X11,
    /// Hear a turn in Orca's speech log
    Orca,
}

pub(crate) fn check(sh: &Shell, desktop: Desktop) -> Result<()> {
    match desktop {
        Desktop::Windows => windows::check(sh),
        Desktop::Wayland => wayland::check(sh),
        Desktop::X11 => x11::check(sh),
        Desktop::Orca => orca::check(sh),
    }
}

/// The development build, which the tests use too.
fn native_game(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo build --locked --target-dir target --bin oanquan").run()?;
    Ok(sh.current_dir().join("target/debug/oanquan"))
}
