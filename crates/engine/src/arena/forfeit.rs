//! How a player loses a game without playing it out.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use oanquan_rules::{IllegalMove, Move, ParseMoveError};

/// A player that returns this error loses the game. Any other error ends the match.
#[derive(Debug, thiserror::Error)]
#[error("{offence}")]
pub(crate) struct Forfeit {
    pub(crate) offence: Offence,
    /// The last lines that the program wrote on standard error.
    pub(crate) last_errors: Vec<String>,
}

/// Any text from the program is already fit to print.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Offence {
    #[error("it {} before it answered {awaited}", ending(*status))]
    Ended { awaited: &'static str, status: ExitStatus },
    #[error("it closed its output before it answered {awaited}")]
    ClosedOutput { awaited: &'static str },
    #[error(
        "it ran out of time: no {awaited} came within {} ms{}",
        limit.as_millis(),
        last_line.as_ref().map(|line| format!(", and its last line was \"{line}\"")).unwrap_or_default()
    )]
    OutOfTime { awaited: &'static str, limit: Duration, last_line: Option<String> },
    #[error("it flooded its output: it wrote more than 1 MiB and no {awaited}")]
    Flooded { awaited: &'static str },
    #[error("it answered \"{0}\"")]
    Refused(String),
    #[error("its bestmove \"{0}\" is not a move: {1}")]
    NotAMove(String, ParseMoveError),
    #[error("it played the illegal move {0}: {1}")]
    Illegal(Move, IllegalMove),
    #[error("it could not be watched: {0}")]
    Lost(io::Error),
}

fn ending(status: ExitStatus) -> String {
    if status.success() { "exited".into() } else { format!("crashed ({status})") }
}
