//! The desktop's shell: the command line, the files, a window or a terminal, and a thread to think on.

mod cli;
mod engine;
mod exchange;

mod input_clock;
mod keys;
mod screenshot;
mod speaker;
mod terminal;
mod thinker;
mod typing;
mod window;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;

pub use screenshot::Photographer;

use window::NoWindow;

use crate::shell::store;
use crate::shell::store::{Access, Folder};

type Store = store::Store<Folder>;

/// Runs the game as the command line asks.
pub fn main() -> ExitCode {
    match run(&cli::Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            complain(&format!("oanquan: {error:#}"));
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
        let Err(failure) = window::run(&launch, arguments.size, &mut store) else { return Ok(()) };
        complain(&match failure {
            NoWindow::Display(cause) => language.say_with("no-display", [("cause", cause.into())]),
            NoWindow::Graphics(cause) => {
                language.say_with("no-graphics", [("cause", cause.into())])
            }
            NoWindow::Lost(cause) => anyhow::bail!("the window was lost: {cause}"),
        });
        complain(&format!("\n{}\n", language.say("terminal-instead")));
    }
    terminal::run(&launch, &mut store)
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn complain(message: &str) {
    writeln!(std::io::stderr(), "{message}").ok();
}
