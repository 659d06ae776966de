//! The protocol's lines, parsed.

use std::fmt::Display;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use oanquan_rules::Move;
use oanquan_rules::ring::AnyRules;

use crate::machine::MAX_THREADS;
use crate::printable::excerpt;
use crate::{Level, Limit};

const MAX_PERFT_DEPTH: u8 = 30;

pub(super) enum Command {
    IsReady,
    Rules(AnyRules),
    /// The position stays text until the rules that it is checked against are in force.
    Position {
        start: String,
        moves: Vec<Move>,
    },
    Show,
    Legal,
    Steps(Move),
    Score,
    Perft(u8),
    Level(Level),
    Seed(u64),
    Threads(NonZero<usize>),
    Go(Option<Limit>),
    Analyse(Option<Limit>),
    Probe,
    Stop,
    Quit,
}

impl Command {
    /// Whether the answer can take long.
    pub(super) const fn is_search(&self) -> bool {
        matches!(self, Self::Perft(_) | Self::Go(_) | Self::Analyse(_))
    }

    pub(super) const fn is_infinite(&self) -> bool {
        matches!(self, Self::Go(Some(Limit::Infinite)) | Self::Analyse(Some(Limit::Infinite)))
    }
}

impl FromStr for Command {
    type Err = anyhow::Error;

    fn from_str(line: &str) -> Result<Self> {
        let words: Vec<_> = line.split_whitespace().collect();
        let (name, rest) = words.split_first().context("the line is empty")?;
        let text = rest.join(" ");
        let alone = |command| match rest {
            [] => Ok(command),
            _ => bail!("{name} takes nothing after it"),
        };
        match *name {
            "isready" => alone(Self::IsReady),
            "rules" if rest.is_empty() => bail!("rules needs a rule set, as in: rules folk,quan=5"),
            "rules" => Ok(Self::Rules(text.parse()?)),
            "position" => position(rest),
            "show" => alone(Self::Show),
            "legal" => alone(Self::Legal),
            "steps" if rest.len() != 1 => bail!("steps needs one move, as in: steps 3R"),
            "steps" => text.parse().map(Self::Steps).with_context(|| excerpt(&text)),
            "score" => alone(Self::Score),
            "perft" => number("the depth", &text, 0..=MAX_PERFT_DEPTH).map(Self::Perft),
            "level" => Ok(Self::Level(text.parse()?)),
            "seed" => number("the seed", &text, 0..=u64::MAX).map(Self::Seed),
            "threads" => {
                let threads = number("threads", &text, 1..=MAX_THREADS)?;
                Ok(Self::Threads(usize::from(threads).try_into()?))
            }
            "go" => limit(rest).map(Self::Go),
            "analyse" => limit(rest).map(Self::Analyse),
            "probe" => alone(Self::Probe),
            "stop" => alone(Self::Stop),
            "quit" => alone(Self::Quit),
            _ => bail!(
                "no command is called \"{}\"; the commands are isready, rules, position, show, \
                 legal, steps, score, perft, level, seed, threads, go, analyse, probe, stop, quit",
                excerpt(name)
            ),
        }
    }
}

fn position(words: &[&str]) -> Result<Command> {
    let (start, moves) = match words.iter().position(|&word| word == "moves") {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[][..]),
    };
    let moves = moves.iter().enumerate().map(|(index, word)| {
        word.parse().with_context(|| format!("move {}: {}", index + 1, excerpt(word)))
    });
    Ok(Command::Position { start: start.join(" "), moves: moves.collect::<Result<_>>()? })
}

fn limit(words: &[&str]) -> Result<Option<Limit>> {
    Ok(Some(match words {
        [] => return Ok(None),
        ["nodes", nodes] => Limit::Nodes(number("nodes", nodes, 0..=u64::MAX)?),
        ["movetime", ms] => {
            Limit::Time(Duration::from_millis(number("movetime", ms, 0..=u64::MAX)?))
        }
        ["infinite"] => Limit::Infinite,
        _ => bail!(
            "\"{}\" is no limit; a limit is nodes N, movetime MS or infinite",
            excerpt(&words.join(" "))
        ),
    }))
}

fn number<T>(what: &str, text: &str, range: RangeInclusive<T>) -> Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|number| range.contains(number)).with_context(|| {
        let (least, most, text) = (range.start(), range.end(), excerpt(text));
        format!("{what} must be a whole number from {least} to {most}, not \"{text}\"")
    })
}
