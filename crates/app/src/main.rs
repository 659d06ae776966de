//! The game's executable.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    oanquan::desktop::main()
}

/// A web page has no command line; it drives the library.
#[cfg(target_arch = "wasm32")]
fn main() {}
