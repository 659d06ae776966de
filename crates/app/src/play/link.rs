//! A game, a puzzle or a letter, as the fragment of the page's address.

use std::net::Ipv4Addr;

use oanquan_engine::PuzzleId;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::saved;

const GAME: &str = "#game=";
const PUZZLE: &str = "#puzzle=";
const LETTER: &str = "#play=";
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

/// None if the link would be too long to follow.
pub(crate) fn to_game(record: &str) -> Option<String> {
    let record = saved::text(record).ok()?;
    let link = format!("{GAME}{}", utf8_percent_encode(record.trim(), NON_ALPHANUMERIC));
    (link.len() <= MOST_BYTES).then_some(link)
}

/// A fragment, after the page's address if a server has the page. The address of a file would lead
/// nowhere on another device, and would tell the names of the sender's folders.
pub(crate) fn at(address: &str, fragment: &str) -> String {
    let is_served = ["https://", "http://"].iter().any(|scheme| address.starts_with(scheme));
    [if is_served { address } else { "" }, fragment].concat()
}

/// A letter's code, as a link if the page has an address that a friend could open.
pub(crate) fn to_letter(address: Option<&str>, code: &str) -> String {
    match address.filter(|address| is_public(address)) {
        Some(address) => format!("{address}{LETTER}{code}"),
        None => code.into(),
    }
}

/// Whether the text is a link to a letter, however little of the letter is left.
pub(crate) fn is_for_letter(text: &str) -> bool {
    let text = text.trim();
    !text.contains(char::is_whitespace) && text.contains(LETTER)
}

/// A file, this machine and a machine of the same house or aeroplane are not.
fn is_public(address: &str) -> bool {
    const LOCAL: [&str; 5] = ["localhost", "local", "lan", "internal", "home"];
    let rest = address.strip_prefix("https://").or(address.strip_prefix("http://"));
    let host = rest.and_then(|rest| rest.split(['/', ':', '?']).next()).unwrap_or_default();
    match host.parse::<Ipv4Addr>() {
        Ok(number) => !(number.is_private() || number.is_loopback() || number.is_link_local()),
        Err(_) => host.rsplit_once('.').is_some_and(|(_, last)| !LOCAL.contains(&last)),
    }
}

pub(crate) fn to_puzzle(id: PuzzleId) -> String {
    format!("{PUZZLE}{id}")
}
