//! The English and Vietnamese words and the signs that the reader knows, as they are once folded.

use alloc::string::String;
use alloc::vec::Vec;
use core::iter::successors;

use crate::{Direction, Side};

/// They may stand between a pit and its direction: "3 sang bên phải".
pub(super) const TOWARDS: &[&str] =
    &["sang", "qua", "ve", "ben", "phia", "huong", "tay", "di", "rai", "to", "the"];

/// They may stand among moves, and change nothing: "ô số 3 phải nhé".
pub(super) const FILLERS: &[&str] = &[
    "o", "so", "boc", "chon", "di", "nuoc", "luot", "roi", "va", "nhe", "nha", "ne", "ok", "pit",
    "hole", "move", "moves", "turn", "play", "then", "and",
];

/// With a number, they head a game: "Ván 2".
pub(super) const GAMES: &[&str] = &["van", "tran", "hiep", "game", "round", "match"];

/// The number after one of these is no pit: "Lớp 5A".
pub(super) const NUMBERED: &[&str] = &[
    "ban", "bang", "lop", "phong", "vong", "ngay", "cap", "board", "table", "class", "room",
    "group", "day", "level",
];

/// With a number, they name a player of three or four: "Seat 2".
pub(super) const SEATS: &[&str] = &["seat", "ghe"];

/// After one of these, the moves may be those of another game.
pub(super) const RESTARTS: &[&str] =
    &["van moi", "van khac", "choi lai", "di lai", "new game", "next game", "rematch", "undo"];

pub(super) const WINS: &[&str] = &["wins", "won", "win", "thang"];

/// A remark that has one of these tells of the result.
pub(super) const RESULTS: &[&str] = &[
    "result", "score", "over", "wins", "won", "win", "loses", "lost", "resigns", "resigned",
    "draw", "ket qua", "ti so", "ty so", "thang", "thua", "hoa",
];

/// The words of "Result" and its like, before a score.
pub(super) const RESULT_LABELS: &[&str] = &["result", "score", "ket", "qua", "ti", "ty"];

const NUMBERS: &[&str] =
    &["mot", "hai", "ba", "bon", "tu", "nam", "one", "two", "three", "four", "five"];

/// Directions that the notation does not have, since people disagree on which way they are.
const OTHER_WAYS: &[&str] =
    &["cw", "ccw", "clockwise", "anticlockwise", "counterclockwise", "xuoi", "nguoc"];

/// Names and words that are one letter away from a direction.
const LOOKALIKES: &[&str] = &["trau", "tran", "tram", "tra", "tri", "phan", "pham", "phi", "let"];

pub(super) fn direction(word: &str) -> Option<Direction> {
    match word {
        "right" | "phai" => Some(Direction::Right),
        "left" | "trai" => Some(Direction::Left),
        _ => Direction::parse(word),
    }
}

/// A direction, a misspelt one, or another way to name one.
pub(super) fn resembles_direction(word: &str) -> bool {
    direction(word).is_some()
        || OTHER_WAYS.contains(&word)
        || ["right", "left", "phai", "trai"].iter().any(|known| is_near(word, known))
            && !LOOKALIKES.contains(&word)
}

pub(super) fn is_number(word: &str) -> bool {
    NUMBERS.contains(&word)
}

pub(super) fn side(word: &str) -> Option<Side> {
    match word {
        "south" => Some(Side::South),
        "north" => Some(Side::North),
        _ => None,
    }
}

/// The index of the seat that "seat 2" or "ghế 2" names, whether or not a board has it.
pub(super) fn seat(name: &str) -> Option<usize> {
    let number = SEATS.iter().find_map(|word| name.strip_prefix(word))?;
    number
        .trim_start_matches([' ', '#'])
        .trim_start_matches("so ")
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
}

pub(super) fn arrow(c: char) -> Option<Direction> {
    if ">→⇒⇨⇾⟶⟹➔➙➛➜➝➞➟➠➡➢➤⮕⭢▶►▷▸⏩👉☞🡒🡢🡪🡺\u{f0e0}\u{f0e8}".contains(c)
    {
        // The last two are what Word makes of `-->` and `==>`.
        Some(Direction::Right)
    } else {
        "<←⇐⇦⇽⟵⟸⬅⭠◀◄◁◂⏪👈☜🡐🡠🡨🡸\u{f0df}\u{f0e7}".contains(c).then_some(Direction::Left)
    }
}

/// Separators, bullets, Markdown, `!?` and emoji. Whatever may cross a move out is not among them.
pub(super) fn is_ornament(c: char) -> bool {
    " \t,;.!?*_`\"#|/\\-+=])±∓•◦▪■●○·‣⁃❤♥☺✅✔✨\u{f0b7}\u{f0a7}".contains(c)
        || matches!(c, '\u{1f300}'..='\u{1f4ff}' | '\u{1f600}'..='\u{1f64f}' | '\u{1f900}'..='\u{1faff}')
}

/// Splits off the letters that `text` begins with.
pub(super) fn split_letters(text: &str) -> (&str, &str) {
    text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()))
}

/// Whether the word is `known`, or a slip of one key away from it after the first letter.
pub(super) fn is_near(word: &str, known: &str) -> bool {
    let same = word.bytes().zip(known.bytes()).take_while(|(a, b)| a == b).count();
    same > 0
        && match (&word.as_bytes()[same..], &known.as_bytes()[same..]) {
            ([a, b, rest @ ..], [c, d, known @ ..]) if (a, b, rest) == (d, c, known) => true,
            ([_, rest @ ..], whole @ [_, known @ ..]) if rest == known || rest == whole => true,
            (rest, [_, known @ ..]) => rest == known,
            (rest, []) => rest.len() <= 1,
        }
}

/// The words of some folded text, to look for phrases in.
pub(super) struct Words(String);

impl Words {
    pub(super) fn of(folded: &str) -> Self {
        let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        Self(words.collect::<Vec<_>>().join(" "))
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn has_any<'a>(&'a self, phrases: &[&str]) -> bool {
        let from_next_word = |text: &&'a str| Some(text.split_once(' ')?.1);
        successors(Some(self.as_str()), from_next_word).any(|text| {
            let mut rests = phrases.iter().filter_map(|phrase| text.strip_prefix(phrase));
            rests.any(|rest| rest.is_empty() || rest.starts_with(' '))
        })
    }
}
