//! The desktop's shell: the command line, the files, a window or a terminal, and a thread to think on.

mod announcer;
mod calendar;
mod cli;
#[cfg(windows)]
mod console;
mod dialog;
mod engine;
mod exchange;
mod input_clock;
mod keys;
mod placement;
mod screenshot;
mod speaker;
mod terminal;
mod thinker;
mod typing;
mod window;
mod window_frame;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

#[cfg(fuzzing)]
pub use placement::fuzz_placement;
pub use screenshot::Photographer;

use window::NoWindow;
use window_frame::Sizing;

use crate::shell::store;
use crate::shell::store::{Access, Folder};
use crate::text::Language;

type Store = store::Store<Folder>;

/// Runs the game as the command line asks.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    console::share();
    let arguments = cli::Arguments::parse();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report(&format!("oanquan: {error:#}"), &arguments);
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &cli::Arguments) -> anyhow::Result<()> {
    let mut launch = arguments.launch();
    // Before the store is opened, so that a mistyped command changes nothing on the disk.
    let asked = arguments.game(launch.preferences().language)?;
    let access = if arguments.screenshot.is_some() { Access::Read } else { Access::Write };
    let mut store = Store::open(Folder(arguments.data_dir()?), access, &mut launch);
    asked.add_to(&mut launch);

    if let Some(file) = &arguments.screenshot {
        launch.notices.drain(..).for_each(|notice| complain(&notice));
        return screenshot::take(launch, &store, arguments.size.unwrap_or(cli::DEFAULT_SIZE), file);
    }
    if !arguments.text {
        let language = launch.preferences().language;
        let sizing = match arguments.size {
            Some(size) => Sizing::Given(size),
            None => Sizing::Remembered(Folder(arguments.data_dir()?)),
        };
        let Err(failure) = window::run(&launch, sizing, &mut store) else { return Ok(()) };
        let (message, cause) = match failure {
            NoWindow::Display(cause) => ("no-display", cause),
            NoWindow::Graphics(cause) => ("no-graphics", cause),
            NoWindow::Lost(cause) => anyhow::bail!("the window was lost: {cause}"),
        };
        report(&advice(message, cause, language), arguments);
    }
    #[cfg(windows)]
    console::open_for_typing();
    if !arguments.text {
        complain(&format!("\n{}\n", launch.preferences().language.say("terminal-instead")));
    }
    terminal::run(&launch, &mut store)
}

/// What went wrong and, where the advice is for this system, what to install.
fn advice(message: &str, cause: String, language: Language) -> String {
    let words = language.say_with(message, [("cause", cause.into())]);
    match words.split_once('\n') {
        Some((what, _)) if !cfg!(target_os = "linux") => {
            format!("{what}\n{}", language.say("update-driver"))
        }
        _ => words,
    }
}

/// Says why there is no window, where the player will see it.
fn report(failure: &str, arguments: &cli::Arguments) {
    complain(failure);
    if !arguments.text && arguments.screenshot.is_none() && dialog::is_started_from_a_menu() {
        dialog::show(failure);
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(message: &str) {
    writeln!(std::io::stderr(), "{message}").ok();
}
