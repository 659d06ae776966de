//! The game's executable.

// No console opens beside the window. `desktop/console.rs` finds one for what is text.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    oanquan::desktop::main()
}

/// A web page has no command line; it drives the library.
#[cfg(target_arch = "wasm32")]
fn main() {}
