//! A program's three streams. A thread attends to each, so that no full pipe holds up the match.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::Builder;
use std::time::Duration;

use super::MAX_ANSWER_BYTES;
use super::process::Streams;
use crate::printable::printable;

/// So many lines of output wait for the match. A program that writes more waits too.
const WAITING_LINES: usize = 16;
const KEPT_ERROR_LINES: usize = 12;
const MAX_ERROR_CHARS: usize = 200;

pub(super) struct Pipes {
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    /// Gives the last lines of standard error, once that is closed.
    errors: Receiver<VecDeque<Vec<u8>>>,
}

impl Pipes {
    pub(super) fn attend(Streams { mut input, output, errors }: Streams) -> io::Result<Self> {
        let (to_input, commands) = mpsc::channel::<String>();
        let (answers, from_output) = mpsc::sync_channel(WAITING_LINES);
        let (last_errors, from_errors) = mpsc::channel();
        Builder::new()
            .spawn(move || commands.iter().try_for_each(|text| input.write_all(text.as_bytes())))?;
        Builder::new().spawn(move || lines(output).try_for_each(|line| answers.send(line)))?;
        Builder::new().spawn(move || last_errors.send(last_lines(errors)))?;
        Ok(Self { input: Some(to_input), output: from_output, errors: from_errors })
    }

    pub(super) fn send(&self, text: String) {
        // A program that no longer reads gives no answer, and that is what is reported.
        if let Some(input) = &self.input {
            input.send(text).ok();
        }
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    pub(super) fn receive(&self, limit: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.output.recv_timeout(limit)
    }

    /// The last lines of standard error, of a program that has ended.
    pub(super) fn last_errors(&self, limit: Duration) -> Vec<String> {
        let lines = self.errors.recv_timeout(limit).unwrap_or_default();
        let text = |line| printable(String::from_utf8_lossy(line).trim_end(), MAX_ERROR_CHARS);
        lines.iter().map(Vec::as_slice).map(text).collect()
    }
}

/// Each line with its end. One that is longer than any answer may be comes in parts.
fn lines(stream: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut stream = BufReader::new(stream);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = stream.by_ref().take(MAX_ANSWER_BYTES as u64 + 1).read_until(b'\n', &mut line);
        matches!(length, Ok(1..)).then_some(line)
    })
}

fn last_lines(stream: impl Read) -> VecDeque<Vec<u8>> {
    let mut kept = VecDeque::new();
    for line in lines(stream) {
        if kept.len() == KEPT_ERROR_LINES {
            kept.pop_front();
        }
        kept.push_back(line);
    }
    kept
}
