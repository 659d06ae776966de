//! What follows `cmd:` in the name of a player.

use std::env;
use std::fmt;
use std::path::Path;
use std::process::Command;
use std::str::FromStr;

use anyhow::{Context, Result};

use crate::printable::printable;

/// Tells a bot where this program is, so that it can ask about the rules.
const ENGINE_VARIABLE: &str = "OANQUAN_ENGINE";
const MAX_NAME_CHARS: usize = 200;

/// A program and its arguments. Quotes group words as in a shell, but nothing is expanded.
#[derive(Clone, Debug)]
pub(crate) struct CommandLine {
    text: String,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    pub(super) fn failure_to_start(&self) -> String {
        let advice = match Path::new(&self.program).is_file() {
            true => {
                " (put a script's interpreter before it, or ./ before a program in this folder)"
            }
            false => "",
        };
        format!("cannot start \"{}\"{advice}", printable(&self.program, MAX_NAME_CHARS))
    }

    pub(super) fn to_command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command.envs(env::current_exe().map(|engine| (ENGINE_VARIABLE, engine)));
        command
    }
}

impl FromStr for CommandLine {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let escaped = if cfg!(windows) { &text.replace('\\', r"\\") } else { text };
        let words = shlex::split(escaped);
        let mut words =
            words.context("a quote is left open, or a backslash comes last")?.into_iter();
        let program = words.next().context("cmd: needs a program, as in \"cmd:python3 bot.py\"")?;
        Ok(Self { text: text.trim().into(), program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&printable(&self.text, MAX_NAME_CHARS))
    }
}
