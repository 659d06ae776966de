//! A game or a puzzle, as the fragment of the page's address.

use oanquan_engine::PuzzleId;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const GAME: &str = "#game=";
const PUZZLE: &str = "#puzzle=";
/// Longer than any real game needs.
const MOST_BYTES: usize = 1 << 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// A record.
    Game(Vec<u8>),
    Puzzle(PuzzleId),
    /// One that was cut short or changed on its way, or is too long.
    Broken,
}

impl Link {
    /// None if the text is no link of ours: neither a whole address nor a fragment alone.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (address, fragment) = text.split_at(text.find('#')?);
        if address.contains(char::is_whitespace) || !(address.is_empty() || address.contains("://"))
        {
            return None;
        }
        let (game, puzzle) = (fragment.strip_prefix(GAME), fragment.strip_prefix(PUZZLE));
        Some(match (game, puzzle) {
            (None, None) => return None,
            _ if fragment.len() > MOST_BYTES => Self::Broken,
            (Some(record), _) => Self::Game(percent_decode_str(record).collect()),
            (_, id) => id.and_then(|id| id.parse().ok()).map_or(Self::Broken, Self::Puzzle),
        })
    }
}

pub(crate) fn to_game(record: &str) -> String {
    format!("{GAME}{}", utf8_percent_encode(record.trim(), NON_ALPHANUMERIC))
}

pub(crate) fn to_puzzle(id: PuzzleId) -> String {
    format!("{PUZZLE}{id}")
}
