//! Splits an order's trials between runs, and merges what they found.

use std::fmt;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use oanquan_engine::Pack;
use oanquan_rules::{Position, Side};
use rayon::prelude::*;

use crate::candidate::Candidate;
use crate::compose::{compose_from, search};
use crate::{GENERATOR_VERSION, Narrowing, Order, Progress, TooFew};

const MAGIC: &str = "oanquan-puzzlegen shard";
const MAX_PARTS: u16 = 1_000;

/// One of so many equal parts of the work. The text is `I/N`, and counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    number: u16,
    of: u16,
}

/// The positions that one [`Part`] of an order's trials found. The text is its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shard {
    order: Order,
    part: Part,
    /// Each position with the number of its trial, in the order of the trials.
    positions: Vec<(u64, Position)>,
}

/// Why a part or a shard cannot be read, or shards cannot be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShardError {
    /// The text is not a [`Part`].
    #[error("a shard is I/N, such as 1/4, with I from 1 to N and N at most {MAX_PARTS}")]
    BadPart,
    /// The text is not a whole [`Shard`].
    #[error("this is not a shard, or it is damaged")]
    Damaged,
    /// Another version of the generator wrote it.
    #[error("the shard is from generator version {0}, and this is version {GENERATOR_VERSION}")]
    Version(u32),
    /// No shard of the order was given.
    #[error("there is no shard to merge")]
    Empty,
    /// This part was not given.
    #[error("shard {0} is missing")]
    Missing(Part),
    /// Together they hold too little.
    #[error(transparent)]
    TooFew(#[from] TooFew),
}

impl Part {
    /// All the parts of the same work.
    pub fn siblings(self) -> impl Iterator<Item = Self> {
        (1..=self.of).map(move |number| Self { number, ..self })
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

impl FromStr for Part {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let read = |(number, of): (&str, &str)| {
            Some(Self { number: number.parse().ok()?, of: of.parse().ok()? })
        };
        let is_valid = |part: &Self| (1..=part.of).contains(&part.number) && part.of <= MAX_PARTS;
        text.split_once('/').and_then(read).filter(is_valid).ok_or(ShardError::BadPart)
    }
}

impl Shard {
    /// How the name of a shard's file ends.
    pub const EXTENSION: &str = "shard";
    /// No shard's file is larger.
    pub const MAX_BYTES: usize = 64 << 20;

    /// Runs one part of an order's trials, on rayon's threads.
    pub fn search(order: &Order, part: Part, progress: Progress) -> Self {
        let boundary = |number: u16| order.trials() * u64::from(number) / u64::from(part.of);
        let trials = boundary(part.number - 1)..boundary(part.number);
        let (done, planned) = (AtomicU64::new(0), trials.end - trials.start);
        progress(0, planned);
        let found = search(order, trials, &|| progress(done.fetch_add(1, Relaxed) + 1, planned));
        let positions =
            found.iter().map(|find| (find.trial, *find.solution.game.start())).collect();
        Self { order: *order, part, positions }
    }

    /// The name of the file for this part of this order.
    pub fn file_name(order: &Order, Part { number, of }: Part) -> String {
        let (name, Order { seed, count, .. }) = (order.name(), order);
        format!("{name}-count-{count}-seed-{seed}-part-{number}-of-{of}.{}", Self::EXTENSION)
    }

    /// The order that it is a part of.
    pub const fn order(&self) -> &Order {
        &self.order
    }

    /// Which part it is.
    pub const fn part(&self) -> Part {
        self.part
    }

    /// The packs that [`compose`](crate::compose) would give for the first shard's order. Every
    /// position is proved again, and any further trials that the order needs are run here.
    ///
    /// # Errors
    /// A sibling of the first shard is missing, or too few puzzles turn up.
    pub fn merge(shards: &[Self], progress: Progress) -> Result<Vec<Pack>, ShardError> {
        let Self { order, part, .. } = shards.first().ok_or(ShardError::Empty)?;
        let mut positions: Vec<(u64, Position)> = Vec::new();
        for part in part.siblings() {
            let shard = shards.iter().find(|shard| shard.order == *order && shard.part == part);
            positions.extend(&shard.ok_or(ShardError::Missing(part))?.positions);
        }
        let done = AtomicU64::new(0);
        Ok(compose_from(order, |trials| {
            let planned = positions.len() as u64 + trials.end.saturating_sub(order.trials());
            progress(done.load(Relaxed), planned);
            let step = || progress(done.fetch_add(1, Relaxed) + 1, planned);
            if trials.start >= order.trials() {
                return search(order, trials, &step);
            }
            let positions = positions.par_iter().filter(|(trial, _)| trials.contains(trial));
            positions
                .inspect(|_| step())
                .filter_map(|(trial, at)| Candidate::new(order, *trial, at))
                .collect()
        })?)
    }

    fn parse_body<'a>(mut lines: impl Iterator<Item = &'a str>) -> Option<Self> {
        let [name, seed, count, part] = *lines.next()?.split(" | ").collect::<Vec<_>>() else {
            return None;
        };
        let (rules, narrowing) = Narrowing::split_name(name);
        let (rules, count) = (rules.parse().ok()?, Some(count.parse().ok()?));
        let order = Order::narrowed(rules, seed.parse().ok()?, count, narrowing).ok()?;
        let find = |line: &str| {
            let (trial, position) = line.split_once(" | ")?;
            let position = Position::parse(position, rules).ok()?;
            let suits = position.turn() == Side::South && narrowing.admits(&position);
            suits.then_some((trial.parse().ok()?, position))
        };
        Some(Self {
            order,
            part: part.parse().ok()?,
            positions: lines.map(find).collect::<Option<_>>()?,
        })
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, Order { seed, count, .. }) = (self.order.name(), self.order);
        let mut text =
            format!("{MAGIC} {GENERATOR_VERSION}\n{name} | {seed} | {count} | {}\n", self.part);
        text.extend(
            self.positions.iter().map(|(trial, position)| format!("{trial} | {position}\n")),
        );
        writeln!(f, "{text}crc32 {:08x}", crc32fast::hash(text.as_bytes()))
    }
}

impl FromStr for Shard {
    type Err = ShardError;

    fn from_str(text: &str) -> Result<Self, ShardError> {
        let is_whole = |(body, checksum): &(&str, &str)| {
            u32::from_str_radix(checksum.trim_end(), 16) == Ok(crc32fast::hash(body.as_bytes()))
        };
        let (body, _) = text.rsplit_once("crc32 ").filter(is_whole).ok_or(ShardError::Damaged)?;
        let mut lines = body.lines();
        let version = lines.next().and_then(|line| line.strip_prefix(MAGIC)?.trim().parse().ok());
        match version.ok_or(ShardError::Damaged)? {
            GENERATOR_VERSION => Self::parse_body(lines).ok_or(ShardError::Damaged),
            other => Err(ShardError::Version(other)),
        }
    }
}
