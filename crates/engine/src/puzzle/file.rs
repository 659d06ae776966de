//! A pack's file: a header, then the rules and each puzzle, all in bincode.
//!
//! Strings and lists are borrowed from the file, so a damaged length cannot cause an allocation.

use oanquan_rules::{Position, Rules};
use serde::{Deserialize, Serialize};

use super::{Pack, PackError, Puzzle, Refutation, Theme};
use crate::container::{Format, FormatError, decode_move, encode_move};

const FORMAT: Format = Format { magic: *b"OAQZ", version: 1, max_bytes: Pack::MAX_BYTES as u64 };
/// This bit of a refutation's byte says that the solver loses. The other bits are the reply.
const LOSES: u8 = 0x80;
const NO_MOVE: u8 = 0;

#[derive(Serialize, Deserialize)]
struct Header {
    seed: u64,
    generator_version: u32,
    puzzles: u16,
}

#[derive(Serialize, Deserialize)]
struct StoredPuzzle<'a> {
    position: &'a str,
    solution: &'a [u8],
    themes: &'a [u8],
    rating: u16,
    /// One for each wrong move, in the order in which [`Puzzle::new`] asks.
    refutations: &'a [u8],
}

pub(super) fn write(pack: &Pack) -> Vec<u8> {
    let header = Header {
        seed: pack.seed(),
        generator_version: pack.generator_version(),
        puzzles: pack.puzzles().len() as u16,
    };
    let mut parts = vec![encode(&pack.rules().to_string())];
    parts.extend(pack.puzzles().iter().map(encode_puzzle));
    FORMAT.write(&header, &parts)
}

pub(super) fn read(bytes: &[u8]) -> Result<Pack, PackError> {
    let (header, body) = FORMAT.read(bytes).map_err(|error| match error {
        FormatError::WrongKind => PackError::NotAPack,
        FormatError::Version { found, known } if found > known => {
            PackError::Newer { version: found }
        }
        FormatError::TooLarge(_) => PackError::TooLarge,
        _ => PackError::Damaged,
    })?;
    decode_pack(&header, &bytes[body]).ok_or(PackError::Damaged)
}

fn decode_pack(header: &Header, mut body: &[u8]) -> Option<Pack> {
    if usize::from(header.puzzles) > Pack::MAX_PUZZLES {
        return None;
    }
    let rules = decode::<&str>(&mut body)?.parse().ok()?;
    let puzzles = (0..header.puzzles).map(|_| decode_puzzle(&decode(&mut body)?, rules));
    let puzzles = puzzles.collect::<Option<_>>().filter(|_| body.is_empty())?;
    Pack::new(header.seed, header.generator_version, puzzles)
}

fn encode_puzzle(puzzle: &Puzzle) -> Vec<u8> {
    let refutations = puzzle.mistakes.iter().map(|mistake| {
        let Refutation { reply, loses } = mistake.refutation;
        reply.map_or(NO_MOVE, encode_move) | if loses { LOSES } else { 0 }
    });
    encode(&StoredPuzzle {
        position: &puzzle.position.to_string(),
        solution: &puzzle.solution.iter().copied().map(encode_move).collect::<Vec<_>>(),
        themes: &puzzle.themes().map(|theme| theme as u8).collect::<Vec<_>>(),
        rating: puzzle.rating,
        refutations: &refutations.collect::<Vec<_>>(),
    })
}

fn decode_puzzle(stored: &StoredPuzzle, rules: Rules) -> Option<Puzzle> {
    const MAX_POSITION_BYTES: usize = 100;
    if stored.position.len() > MAX_POSITION_BYTES {
        return None;
    }
    let position = Position::parse(stored.position, rules).ok()?;
    let solution = stored.solution.iter().copied().map(decode_move).collect::<Option<_>>()?;
    let themes = stored.themes.iter().map(|&theme| Theme::ALL.get(usize::from(theme)).copied());
    let mut refutations = stored.refutations.iter();
    let puzzle =
        Puzzle::new(position, solution, themes.collect::<Option<_>>()?, stored.rating, |_| {
            let byte = refutations.next()?;
            let reply = match byte & !LOSES {
                NO_MOVE => None,
                reply => Some(decode_move(reply)?),
            };
            Some(Refutation { reply, loses: byte & LOSES != 0 })
        });
    puzzle.filter(|_| refutations.next().is_none())
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard())
        .expect("a pack is plain data, and a vector takes any bytes")
}

/// Takes one value off the front.
fn decode<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Option<T> {
    let config = bincode::config::standard();
    let (value, length) = bincode::serde::borrow_decode_from_slice(bytes, config).ok()?;
    *bytes = bytes.get(length..)?;
    Some(value)
}
