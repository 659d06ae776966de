//! The tests from outside the crate, in one binary, as each binary must link the whole game.

mod command_line;
mod layers;
#[cfg(target_os = "linux")]
mod pictures;
mod released;
#[cfg(target_os = "linux")]
mod window;
