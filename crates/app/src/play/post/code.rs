//! A letter as text: `oaq1`, and then its bytes in base 32. That is only letters and digits, in either
//! case, which no chat program takes for markup.
//!
//! | bytes | hold |
//! |---|---|
//! | 2 | how many bytes there are in all |
//! | 5 | the game's id |
//! | 1 | flags, from the lowest bit: from the host, the sender began, swap, an offer to count, a match, a long match, the head start is the sender's |
//! | 1 | the head start's points, or 0 |
//! | 1 | the sender's face, from 1 along the ladder, or 0 |
//! | 1 + n | the switches that are not standard: each one's place, and its value's, in half a byte each |
//! | 1 + n | the sender's name in UTF-8 |
//! | n | the events, half a byte each: `1R 1L … 5L`, swap, resignation, count; 15 fills the last byte |
//! | 4 | the CRC-32 of all the others |

use data_encoding::BASE32_DNSSEC;
use oanquan_engine::Level;
use oanquan_rules::{Direction, HeadStart, MatchLength, Move, Rules, Side, Switch, Terms};

use super::letter::Event;
use super::{Letter, Post};
use crate::play::Serial;
use crate::text::Name;

/// The digit is the format's version.
const PREFIX: &str = "oaq1";
/// Room for over 30,000 moves.
const MOST_BYTES: usize = 1 << 14;
/// Of a whole conversation that is pasted, so many of the last messages are looked at.
const MOST_TRIED: usize = 16;
const OTHER_EVENTS: [Event; 3] = [Event::Swap, Event::Resignation, Event::Count];
const FILLER: u8 = 15;

/// Why a text that holds the beginning of a message holds no letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    CutShort,
    Altered,
    /// A later release wrote it.
    Newer,
}

impl Event {
    fn all() -> impl Iterator<Item = Self> {
        let moves = (1..=5).flat_map(|pit| Direction::ALL.map(|way| Move::new(pit, way)));
        moves.flatten().map(Self::Move).chain(OTHER_EVENTS)
    }

    fn number(self) -> u8 {
        Self::all().take_while(|&event| event != self).count() as u8
    }
}

/// A list with its length before it.
fn counted(bytes: &[u8]) -> impl Iterator<Item = u8> {
    [bytes.len() as u8].into_iter().chain(bytes.iter().copied())
}

fn split_counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (&length, rest) = bytes.split_first()?;
    rest.split_at_checked(length.into())
}

fn changed_switches(rules: Rules) -> Vec<u8> {
    let changes = (0_u8..).zip(Switch::ALL).filter_map(|(place, &switch)| {
        let value = switch.values().iter().position(|&value| value == rules.value(switch))?;
        (value > 0).then_some(place << 4 | value as u8)
    });
    changes.collect()
}

fn rules_with(changes: &[u8]) -> Option<Rules> {
    let changes = changes.iter().map(|&change| {
        let switch = Switch::ALL.get(usize::from(change >> 4))?;
        Some(format!("{}={}", switch.name(), switch.values().get(usize::from(change & 15))?))
    });
    // As one text, since a switch's value may be valid only together with a later one's.
    changes.collect::<Option<Vec<_>>>()?.join(",").parse().ok()
}

impl Letter {
    pub(crate) fn code(&self) -> String {
        let head_start = self.terms.head_start;
        let flags = [
            self.from.is_host,
            self.first == Side::South,
            self.terms.swap,
            self.has_offer,
            self.length.is_some(),
            self.length == Some(MatchLength::Long),
            head_start.is_some_and(|start| start.side == Side::South),
        ];
        let flags = flags.into_iter().rfold(0, |bits, flag| bits << 1 | u8::from(flag));
        let face = (1..).zip(Level::ANIMALS).find(|&(_, &animal)| Some(animal) == self.face);
        let mut bytes = vec![0, 0];
        bytes.extend(self.from.game.0);
        bytes.extend([flags, head_start.map_or(0, |it| it.points), face.map_or(0, |it| it.0)]);
        bytes.extend(counted(&changed_switches(self.rules)));
        bytes.extend(counted(self.name.as_ref().map_or("", Name::as_str).as_bytes()));
        let pair =
            |pair: &[Event]| pair[0].number() << 4 | pair.get(1).map_or(FILLER, |it| it.number());
        bytes.extend(self.events.chunks(2).map(pair));
        let length = u16::try_from(bytes.len() + 4).unwrap_or(u16::MAX);
        bytes[..2].copy_from_slice(&length.to_be_bytes());
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        format!("{PREFIX}{}", BASE32_DNSSEC.encode(&bytes))
    }

    /// The code with spaces in it, for someone who must copy it by hand.
    pub(crate) fn code_in_groups(&self) -> String {
        let letters: Vec<char> = self.code().chars().collect();
        letters.chunks(PREFIX.len()).map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    /// The last message in a text, which may be a link or have other words round it. None if there is
    /// no sign of one.
    pub(crate) fn find(text: &str) -> Option<Result<Self, Unreadable>> {
        let text = text.to_ascii_lowercase();
        let (mark, version) = PREFIX.split_at(PREFIX.len() - 1);
        let starts = text.rmatch_indices(mark).filter_map(|(place, _)| {
            let is_word = !text[..place].ends_with(|c: char| c.is_ascii_alphanumeric());
            let rest = &text[place + mark.len()..];
            (is_word && rest.starts_with(|c| ('1'..='9').contains(&c))).then_some(rest)
        });
        let read =
            |rest: &str| Self::from_code(rest.strip_prefix(version).ok_or(Unreadable::Newer)?);
        // A line break inside a message can leave what looks like the start of another.
        starts.take(MOST_TRIED).map(read).reduce(|later, earlier| match (&later, &earlier) {
            (Err(_), Ok(_)) => earlier,
            _ => later,
        })
    }

    fn from_code(text: &str) -> Result<Self, Unreadable> {
        // A chat program may break a long word, with a space or with a character that is not seen.
        let is_break =
            |c: char| c.is_whitespace() || "\u{ad}\u{200b}\u{200c}\u{200d}\u{2060}".contains(c);
        let characters =
            text.chars().filter(|&c| !is_break(c)).take_while(char::is_ascii_alphanumeric);
        let decode = |bytes: usize| {
            let wanted = BASE32_DNSSEC.encode_len(bytes);
            let code: String = characters.clone().take(wanted).collect();
            if code.len() < wanted {
                return Err(Unreadable::CutShort);
            }
            BASE32_DNSSEC.decode(code.as_bytes()).map_err(|_| Unreadable::Altered)
        };
        let head = decode(5)?;
        let length = usize::from(u16::from_be_bytes([head[0], head[1]]));
        let bytes = if length <= MOST_BYTES { decode(length)? } else { Vec::new() };
        match bytes.split_last_chunk() {
            Some((body, &sum)) if crc32fast::hash(body).to_be_bytes() == sum => {
                Self::from_bytes(body)
            }
            _ => Err(Unreadable::Altered),
        }
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, Unreadable> {
        let parts = bytes.split_first_chunk::<10>().and_then(|(head, rest)| {
            let (changes, rest) = split_counted(rest)?;
            let (name, events) = split_counted(rest)?;
            Some((*head, changes, str::from_utf8(name).ok()?, events))
        });
        let ([_, _, game @ .., flags, points, face], changes, name, events) =
            parts.ok_or(Unreadable::Altered)?;
        let [is_host, sender_began, swap, has_offer, is_match, is_long, sender_is_ahead] =
            std::array::from_fn(|bit| flags >> bit & 1 == 1);
        let side = |is_sender| if is_sender { Side::South } else { Side::North };
        let length = if is_long { MatchLength::Long } else { MatchLength::Short };
        let head_start = (points > 0).then_some(HeadStart { side: side(sender_is_ahead), points });
        let numbers =
            events.iter().flat_map(|pair| [pair >> 4, pair & 15]).filter(|&it| it != FILLER);
        let events: Option<_> = numbers.map(|number| Event::all().nth(number.into())).collect();
        Ok(Self {
            from: Post { game: Serial(game), is_host },
            name: Name::new(name),
            face: face.checked_sub(1).and_then(|it| Level::ANIMALS.get(usize::from(it)).copied()),
            first: side(sender_began),
            rules: rules_with(changes).ok_or(Unreadable::Newer)?.with_lead(0),
            length: is_match.then_some(length),
            terms: Terms { swap, head_start },
            events: events.ok_or(Unreadable::Newer)?,
            has_offer,
        })
    }
}
