//! `cargo xtask`: the project's chores.

mod browsers;
mod compat;
mod cross;
#[cfg(target_os = "linux")]
mod desktops;
mod dist;
mod fonts;
mod fuzz;
mod lint;
mod msrv;
mod page;
mod python;
mod system;
mod vulkan;
mod wasm;
mod web;
mod workflow;

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use clap::Parser;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(name = "cargo xtask", about = "The project's chores")]
enum Task {
    /// Get what the window, browser and Python tests lack, or name it, and run every test
    Test,
    /// Write dist/oanquan.html, and dist/site for hosting
    Web,
    /// Play the page in the windows of Chromium, Firefox and Safari's engine, on Linux
    Browsers {
        /// Only these
        #[arg(value_enum)]
        browsers: Vec<browsers::Browser>,
    },
    /// Write an archive of the three programs to dist, on Linux a .deb, and on macOS an .app
    Dist,
    /// Fuzz the readers with cargo-fuzz
    Fuzz {
        /// How long to give each
        #[arg(long, default_value_t = 60)]
        seconds: u32,
        /// Only these, such as record or table
        targets: Vec<String>,
    },
    /// Lint the page's scripts and the Python client; needs npm and Python
    Lint,
    /// Check that no crate's public API has broken since the last release; needs cargo-semver-checks
    CheckCompat,
    /// Test the rules crate with the oldest Rust that it supports
    CheckMsrv,
    /// Type-check the three programs for Windows and macOS
    CheckPlatforms,
    /// Play the real game on a desktop; gets what that needs, or names it
    #[cfg(target_os = "linux")]
    CheckDesktop { desktop: desktops::Desktop },
    /// Build the .deb, and check it with lintian
    CheckDeb {
        /// Package the development build, stripped, which is quicker
        #[arg(long)]
        dev: bool,
    },
    /// Lint the workflow with actionlint
    CheckWorkflow,
    /// Draw the icons of assets/icons again
    Icons,
    /// Type-check the rules for a target with no standard library
    CheckTargets,
    /// Draw every screen to target/shots
    Shots {
        /// Only the pictures whose names contain one of these
        filter: Vec<String>,
    },
    /// Measure the renderer at each tier of quality, and the page in Chromium
    BenchRender,
    /// Film the README's animation again
    Film,
    /// Play a game at each tier under Vulkan's validation layer; needs it, Xvfb and xdotool
    CheckVulkan,
    /// Cut the fonts down to what the messages use; needs npm and Python
    Fonts,
}

fn test(sh: &Shell) -> Result<()> {
    system::provide_for_tests(sh)?;
    // Much of what follows uses one core, so the page is built and driven meanwhile.
    let quiet = sh.clone();
    quiet.set_var("CARGO_TERM_QUIET", "true");
    let page = std::thread::spawn(move || web::test(&quiet));
    let every = ["--workspace", "--locked", "--no-fail-fast"];
    let tested = cmd!(sh, "cargo test {every...} -- --include-ignored").run();
    let driven = page.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
    std::io::stdout().write_all(&[driven.stdout, driven.stderr].concat())?;
    tested?;
    ensure!(driven.status.success(), "the page's tests failed");
    Ok(cmd!(sh, "cargo package --package oanquan-rules --locked --allow-dirty").run()?)
}

fn main() -> Result<()> {
    let task = Task::parse();
    let sh = Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    match task {
        Task::Test => test(&sh)?,
        Task::Dist => dist::build(&sh)?,
        Task::Fuzz { seconds, targets } => fuzz::run(&sh, seconds, &targets)?,
        Task::CheckPlatforms => {
            for target in ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
                cross::cargo(&sh, "check", target, "std", &["--workspace", "--exclude=xtask"])?;
            }
        }
        #[cfg(target_os = "linux")]
        Task::CheckDesktop { desktop } => desktops::check(&sh, desktop)?,
        Task::CheckDeb { dev } => dist::check_debian_package(&sh, dev)?,
        Task::CheckWorkflow => workflow::lint(&sh)?,
        Task::Lint => {
            lint::run(&sh)?;
            python::lint(&sh)?;
        }
        Task::CheckMsrv => msrv::test(&sh)?,
        Task::CheckCompat => compat::run(&sh)?,
        Task::Web => web::build(&sh)?,
        Task::Browsers { browsers } => browsers::test(&sh, &browsers)?,
        Task::Icons => cmd!(sh, "cargo run --package oanquan --example icons").run()?,
        Task::CheckTargets => {
            let rules = ["--package=oanquan-rules", "--all-features"];
            cross::cargo(&sh, "check", "thumbv7em-none-eabi", "core,alloc", &rules)?;
        }
        Task::BenchRender => {
            cmd!(sh, "cargo run --release --package oanquan --example bench-render").run()?;
            web::bench(&sh)?;
        }
        Task::Film => cmd!(sh, "cargo run --package oanquan --example film").run()?,
        Task::CheckVulkan => vulkan::validate(&sh)?,
        Task::Fonts => fonts::remake(&sh)?,
        Task::Shots { filter } => {
            cmd!(sh, "cargo run --package oanquan --example shots -- target/shots {filter...}")
                .run()?;
        }
    }
    Ok(())
}
