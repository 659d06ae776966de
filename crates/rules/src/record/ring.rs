//! Records of games for three and four.

use core::fmt;
use core::str::FromStr;

use super::decode::decode;
use super::read::read_ring;
use super::sheet::Sheet;
use super::{InvalidTagName, NoSuchMove, RecordError, check_size};
use crate::ring::Game;

/// A game for three or four, with its tags and comments: the content of a `.oaq` file.
///
/// It is read as forgivingly as [a record for two](crate::Record), but must name its rules. It is
/// written with one numbered line for each round of the seats.
///
/// ```
/// use oanquan_rules::ring::Record;
///
/// let mut record: Record = "[rules “players=3”]\n4p, 1t, 2t; 1t {hay}".parse()?;
/// record.set_tag("Seat1", "Lan")?;
/// let written = "[Rules \"standard,players=3\"]\n[Seat1 \"Lan\"]\n\n1. 4R 1L 2L\n2. 1L {hay}\n";
/// assert_eq!(record.to_string(), written);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    sheet: Sheet<Game>,
}

impl Record {
    /// The most bytes that a record may have.
    pub const MAX_BYTES: usize = crate::Record::MAX_BYTES;

    /// A record of a game, with no tags.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let game = Game::new(Rules::standard(Players::Four));
    /// assert_eq!(Record::new(game.clone()).game(), &game);
    /// ```
    pub const fn new(game: Game) -> Self {
        Self { sheet: Sheet::new(game) }
    }

    /// Reads a file's bytes, in UTF-8 or UTF-16.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert!(Record::from_bytes(b"[Rules players=3] 4R").is_ok());
    /// assert!(Record::from_bytes(b"[Rules folk] 4R").is_err());
    /// ```
    ///
    /// # Errors
    /// The bytes are too many, are not text, or are not a record of a legal game for three or four.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        check_size(bytes)?;
        Ok(Self { sheet: read_ring(&decode(bytes)?)? })
    }

    /// The game.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let record: Record = "[Rules players=3] 4R 1L".parse()?;
    /// assert_eq!(record.game().moves().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn game(&self) -> &Game {
        &self.sheet.game
    }

    /// Replaces the game. Comments stay as far as the two games agree.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut record: Record = "[Rules players=3] {a lesson} 4R {good}".parse()?;
    /// record.set_game(Game::new(record.game().rules()));
    /// assert!(record.comments().eq([(0, "a lesson")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_game(&mut self, game: Game) {
        self.sheet.set_game(game);
    }

    /// A tag's value, by its name in any letter case. For `Rules` and `Position`, ask the game.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let record: Record = "[Rules players=3] [Seat1 Lan]".parse()?;
    /// assert_eq!([record.tag("seat1"), record.tag("Seat2")], [Some("Lan"), None]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.sheet.tag(name)
    }

    /// Each tag's name and value, in order, without `Rules` and `Position`.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let record: Record = "[Rules players=3] [Seat1 Lan]".parse()?;
    /// assert!(record.tags().eq([("Seat1", "Lan")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sheet.tags()
    }

    /// Adds or replaces a tag. The value may be any text; its line breaks become `\n`.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut record: Record = "[Rules players=3]".parse()?;
    /// record.set_tag("Seat2", "Trâu")?;
    /// assert_eq!(record.tag("Seat2"), Some("Trâu"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The name is not one word, or is `Rules` or `Position`.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), InvalidTagName> {
        self.sheet.set_tag(name, value)
    }

    /// Removes every tag of this name.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut record: Record = "[Rules players=3] [Seat1 Lan]".parse()?;
    /// record.remove_tag("Seat1");
    /// assert_eq!(record.tag("Seat1"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_tag(&mut self, name: &str) {
        self.sheet.remove_tag(name);
    }

    /// Each comment, with the number of moves before it.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let record: Record = "[Rules players=3] 4R {bold} 1L".parse()?;
    /// assert!(record.comments().eq([(1, "bold")]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn comments(&self) -> impl Iterator<Item = (usize, &str)> {
        self.sheet.comments()
    }

    /// Sets the comment after so many moves, as [for two](crate::Record::set_comment).
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// let mut record: Record = "[Rules players=3] 4R 1L".parse()?;
    /// record.set_comment(1, "bold")?;
    /// assert!(record.to_string().ends_with("1. 4R {bold} 1L\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The game has fewer moves.
    pub fn set_comment(&mut self, moves: usize, text: &str) -> Result<(), NoSuchMove> {
        self.sheet.set_comment(moves, text)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        check_size(text.as_bytes())?;
        Ok(Self { sheet: read_ring(text)? })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet.fmt(f)
    }
}

/// A record for any number of players, for a program that takes either kind.
///
/// Unless a record's rules say `players=3` or `players=4`, this gives just what
/// [`Record`](crate::Record) does, errors included.
///
/// ```
/// use oanquan_rules::ring::AnyRecord;
///
/// assert!(matches!("3R 1R".parse()?, AnyRecord::Two(_)));
/// assert!(matches!("[Rules players=3] 4R 1L".parse()?, AnyRecord::Ring(_)));
/// # Ok::<(), oanquan_rules::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyRecord {
    /// For two.
    Two(crate::Record),
    /// For three or four.
    Ring(Record),
}

impl AnyRecord {
    /// Reads a file's bytes, in UTF-8 or UTF-16.
    ///
    /// ```
    /// # use oanquan_rules::ring::*;
    /// assert_eq!(AnyRecord::from_bytes(b"3R 1R"), "3R 1R".parse());
    /// ```
    ///
    /// # Errors
    /// The bytes are too many, are not text, or are not a record of a legal game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Self::either(crate::Record::from_bytes(bytes), || Record::from_bytes(bytes))
    }

    fn either(
        for_two: Result<crate::Record, RecordError>,
        for_more: impl FnOnce() -> Result<Record, RecordError>,
    ) -> Result<Self, RecordError> {
        match for_two {
            Err(error) if error.kind().is_more_players() => for_more().map(Self::Ring),
            _ => for_two.map(Self::Two),
        }
    }
}

impl FromStr for AnyRecord {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::either(text.parse(), || text.parse())
    }
}

impl fmt::Display for AnyRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Two(record) => record.fmt(f),
            Self::Ring(record) => record.fmt(f),
        }
    }
}
