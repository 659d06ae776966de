//! Outside programs as players. Each game starts the program afresh, and talks to it in the
//! engine's own protocol.

mod command_line;
mod pipes;
mod process;

use std::fmt::Display;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use oanquan_rules::{Game, IllegalMove, Move, Rules, ring};

use super::forfeit::{Forfeit, Offence};
use super::player::{MoveChooser, Player};
use crate::printable::{excerpt, printable};
pub(crate) use command_line::CommandLine;
use pipes::Pipes;
use process::Process;

/// However short the time for a move is, a program has this long to start.
const MIN_START_TIME: Duration = Duration::from_secs(5);
/// How long a program has to exit by itself, once its input or its output is closed.
const EXIT_TIME: Duration = Duration::from_millis(500);
/// How often a silent program is checked for having ended.
const CHECK_INTERVAL: Duration = Duration::from_millis(200);
/// The most that a program may write on the way to one answer.
const MAX_ANSWER_BYTES: usize = 1 << 20;
/// Every language has an integer that holds a seed of 31 bits.
const SEED_MASK: u64 = i32::MAX as u64;
const MAX_QUOTED_CHARS: usize = 120;

pub(crate) struct OutsidePlayer<'a> {
    pub(crate) command: &'a CommandLine,
    pub(crate) move_time: Duration,
}

impl Player for OutsidePlayer<'_> {
    fn start_game(&self, rules: Rules, seed: u64) -> Result<MoveChooser<'_>> {
        let mut bot = self.start(rules, seed)?;
        Ok(Box::new(move |game: &Game| {
            let check = |mv| game.position().play(mv).map(drop);
            let chosen = bot.choose("start", game.moves(), check, self.move_time);
            Ok(chosen.map_err(|offence| bot.forfeit(offence))?)
        }))
    }
}

impl OutsidePlayer<'_> {
    /// As [`Player::start_game`], for one seat of three or four.
    pub(crate) fn start_ring_game(
        &self,
        rules: ring::Rules,
        seed: u64,
    ) -> Result<impl FnMut(&ring::Game) -> Result<Move> + use<>> {
        let (mut bot, move_time) = (self.start(rules, seed)?, self.move_time);
        Ok(move |game: &ring::Game| {
            let check = |mv| game.position().play(mv).map(drop);
            // Any seat may have started, which the word `start` would not tell.
            let chosen = bot.choose(game.start(), game.moves(), check, move_time);
            Ok(chosen.map_err(|offence| bot.forfeit(offence))?)
        })
    }

    fn start(&self, rules: impl Display, seed: u64) -> Result<Bot> {
        let mut bot = Bot::start(self.command).with_context(|| self.command.failure_to_start())?;
        bot.pipes.send(format!("rules {rules}\nseed {}\nisready\n", seed & SEED_MASK));
        let start_time = self.move_time.max(MIN_START_TIME);
        bot.await_answer("readyok", start_time).map_err(|offence| bot.forfeit(offence))?;
        Ok(bot)
    }
}

/// One run of a program.
struct Bot {
    process: Process,
    pipes: Pipes,
}

impl Bot {
    fn start(command: &CommandLine) -> Result<Self> {
        let (process, streams) = Process::start(command.to_command())?;
        Ok(Self { process, pipes: Pipes::attend(streams)? })
    }

    /// Asks for the move after these. `check` says whether a move is legal there.
    fn choose(
        &mut self,
        start: impl Display,
        moves: &[Move],
        check: impl Fn(Move) -> Result<(), IllegalMove>,
        limit: Duration,
    ) -> Result<Move, Offence> {
        let moves: String = moves.iter().map(|mv| format!(" {mv}")).collect();
        // Whatever comes before `readyok` is left over from the last turn, and is not this move.
        self.pipes.send(format!("position {start} moves{moves}\nisready\n"));
        let asked = Instant::now();
        self.await_answer_since(asked, "readyok", limit)?;
        self.pipes.send("go\n".into());
        let answer = self.await_answer_since(asked, "bestmove", limit)?;
        // In UCI more may follow the move.
        let word = answer.split_whitespace().next().unwrap_or_default();
        let mv = word.parse().map_err(|cause| Offence::NotAMove(excerpt(word), cause))?;
        check(mv).map_err(|cause| Offence::Illegal(mv, cause))?;
        Ok(mv)
    }

    fn await_answer(&mut self, awaited: &'static str, limit: Duration) -> Result<String, Offence> {
        self.await_answer_since(Instant::now(), awaited, limit)
    }

    /// Skips lines until one begins with the awaited word, and returns the rest of it.
    fn await_answer_since(
        &mut self,
        asked: Instant,
        awaited: &'static str,
        limit: Duration,
    ) -> Result<String, Offence> {
        let (mut byte_count, mut last_line) = (0, None);
        while let Some(bytes) = self.next_line(awaited, asked + limit)? {
            byte_count += bytes.len();
            if byte_count > MAX_ANSWER_BYTES {
                return Err(Offence::Flooded { awaited });
            }
            let line = String::from_utf8_lossy(&bytes);
            let line = line.trim_start_matches('\u{feff}').trim();
            match line.split_once(char::is_whitespace).unwrap_or((line, "")) {
                (word, rest) if word == awaited => return Ok(rest.into()),
                ("error", _) => return Err(Offence::Refused(printable(line, MAX_QUOTED_CHARS))),
                ("", _) => {}
                _ => last_line = Some(printable(line, MAX_QUOTED_CHARS)),
            }
        }
        Err(Offence::OutOfTime { awaited, limit, last_line })
    }

    /// None once the deadline has passed.
    fn next_line(
        &mut self,
        awaited: &'static str,
        deadline: Instant,
    ) -> Result<Option<Vec<u8>>, Offence> {
        // A child of the program can hold its output open after it has ended.
        let mut ended = None;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.pipes.receive(left.min(CHECK_INTERVAL)) {
                Ok(line) => return Ok(Some(line)),
                Err(RecvTimeoutError::Timeout) if ended.is_some() => break,
                Err(RecvTimeoutError::Timeout) => {
                    ended = self.process.wait(Duration::ZERO).map_err(Offence::Lost)?;
                }
                Err(RecvTimeoutError::Disconnected) => {
                    ended = self.process.wait(EXIT_TIME).map_err(Offence::Lost)?;
                    ended.ok_or(Offence::ClosedOutput { awaited })?;
                    break;
                }
            }
        }
        ended.map_or(Ok(None), |status| Err(Offence::Ended { awaited, status }))
    }

    fn forfeit(&mut self, offence: Offence) -> Forfeit {
        self.process.kill();
        Forfeit { offence, last_errors: self.pipes.last_errors(EXIT_TIME) }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        // The end of its input tells the program that the game is over. Dropping the process
        // then kills whatever is left of it.
        self.pipes.close_input();
        self.process.wait(EXIT_TIME).ok();
    }
}
