//! The line protocol. Commands are answered in order; only `stop`, `quit` and `isready` are
//! acted on during a search.

mod command;
mod game;
mod state;

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anyhow::{Context, Result, anyhow};

use crate::{Cancel, Engine};
use command::Command;
pub(crate) use game::AnyGame;
use state::State;

const MAX_LINE_BYTES: u64 = 1 << 20;

enum Event {
    Line(Result<Command>),
    EndOfInput,
    Searched(Box<State>, Result<Vec<String>>),
}

type Search = (Box<State>, Command, Cancel);

/// A line that waits for its turn.
struct Job {
    command: Result<Command>,
    cancel: Cancel,
}

/// Answers the commands of `input` until it ends, or until `quit`.
pub(crate) fn serve(
    engine: Engine,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let lines = sender.clone();
    thread::Builder::new().spawn(move || read_lines(BufReader::new(input), &lines))?;
    let (searches, requests) = mpsc::channel();
    thread::Builder::new().spawn(move || serve_searches(requests, &sender))?;

    // A search takes the state with it, and gives it back with its answer.
    let mut idle = Some(Box::new(State::new(engine)));
    let mut waiting = VecDeque::new();
    // `stop` cancels both kinds of search, and the end of input only the infinite ones.
    let (mut cancel_finite, mut cancel_infinite) = (Cancel::default(), Cancel::default());
    let mut input_has_ended = false;
    while !(input_has_ended && idle.is_some()) {
        match events.recv()? {
            Event::Line(Ok(Command::Stop | Command::Quit)) => {
                std::mem::take(&mut cancel_finite).cancel();
                std::mem::take(&mut cancel_infinite).cancel();
            }
            Event::Line(Ok(Command::IsReady)) if waiting.is_empty() => {
                write_answer(&mut output, Ok(vec!["readyok".into()]))?;
            }
            Event::Line(command) => {
                let is_infinite = command.as_ref().is_ok_and(Command::is_infinite);
                let cancel = if is_infinite { &cancel_infinite } else { &cancel_finite }.clone();
                waiting.push_back(Job { command, cancel });
            }
            Event::EndOfInput => {
                // No `stop` can come any more.
                cancel_infinite.cancel();
                input_has_ended = true;
            }
            Event::Searched(state, answer) => {
                write_answer(&mut output, answer)?;
                idle = Some(state);
            }
        }
        while let Some(state) = idle.take_if(|_| !waiting.is_empty()) {
            let job = waiting.pop_front().context("no command waits")?;
            idle = start(job, state, &searches, &mut output)?;
        }
    }
    Ok(())
}

/// Answers at once and returns the state, or starts a search.
fn start(
    job: Job,
    mut state: Box<State>,
    searches: &Sender<Search>,
    output: &mut impl Write,
) -> Result<Option<Box<State>>> {
    match job.command {
        Ok(command) if command.is_search() => {
            searches
                .send((state, command, job.cancel))
                .ok()
                .context("the search thread has ended")?;
            Ok(None)
        }
        command => {
            write_answer(output, command.and_then(|command| state.answer(command, &job.cancel)))?;
            Ok(Some(state))
        }
    }
}

/// One thread serves every search, so that each reuses the memory of the last.
fn serve_searches(searches: Receiver<Search>, events: &Sender<Event>) {
    for (mut state, command, cancel) in searches {
        let answer = state.answer(command, &cancel);
        // Nobody listens once the output has closed.
        events.send(Event::Searched(state, answer)).ok();
    }
}

fn write_answer(output: &mut impl Write, answer: Result<Vec<String>>) -> io::Result<()> {
    for line in answer.unwrap_or_else(|error| vec![format!("error {error:#}")]) {
        writeln!(output, "{line}")?;
    }
    output.flush()
}

fn read_lines(mut input: impl BufRead, events: &Sender<Event>) {
    loop {
        let mut line = Vec::new();
        let Ok(length @ 1..) = input.by_ref().take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)
        else {
            break;
        };
        let is_too_long = length as u64 > MAX_LINE_BYTES && !line.ends_with(b"\n");
        let command = match str::from_utf8(&line).map(|text| text.trim_start_matches('\u{feff}')) {
            _ if is_too_long => Err(anyhow!("the line is too long: the limit is 1 MiB")),
            Ok(text) if text.trim().is_empty() => continue,
            Ok(text) => text.parse(),
            Err(_) => Err(anyhow!("the line is not UTF-8 text")),
        };
        let is_last = matches!(command, Ok(Command::Quit));
        if events.send(Event::Line(command)).is_err()
            || is_last
            || is_too_long && input.skip_until(b'\n').is_err()
        {
            break;
        }
    }
    events.send(Event::EndOfInput).ok();
}

/// Reads every line, and carries out those that take no time. Says whether all were accepted.
#[cfg(any(test, fuzzing))]
pub(crate) fn follow_without_searching(lines: &str) -> bool {
    let (mut state, cancel) = (State::new(Engine::new()), Cancel::default());
    let mut follow = |line: &&str| {
        line.parse().is_ok_and(|it: Command| it.is_search() || state.answer(it, &cancel).is_ok())
    };
    lines.lines().filter(|line| !follow(line)).count() == 0
}
