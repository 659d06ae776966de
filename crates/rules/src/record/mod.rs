//! Game records.
//!
//! Reading has four stages: `decode` and `fold` make plain text, `token` splits it, `parse` sorts
//! each line into moves or prose, and `read` and `player` make the game. Nothing that looks like a move, a
//! result or a choice of rules is passed over: it is used, kept as a comment, or refused.

mod choice;
mod claim;
mod comments;
mod counts;
mod decode;
mod error;
mod fold;
mod numeric;
mod order;
mod parse;
mod player;
mod prose;
mod read;
mod recorded;
pub(crate) mod ring;
mod several;
mod sheet;
mod tag;
mod terms;
mod title;
mod token;
mod words;
mod write;

use core::fmt;
use core::str::FromStr;

pub use error::{InvalidTagName, NoSuchMove, RecordError, RecordErrorKind};

use crate::Game;
use sheet::Sheet;

/// A game with its tags and comments: the content of a `.oaq` file.
///
/// Reading forgives the ways people type; writing gives one clean form that keeps the title, every
/// tag and every comment. This is a game for two; [`ring::Record`](crate::ring::Record) is one for
/// three or four.
///
/// ```
/// use oanquan_rules::Record;
///
/// let mut record: Record = "[rules “Folk”]\n3p, 1> {ouch}; 5t".parse()?;
/// record.set_tag("South", "Lan")?;
/// assert_eq!(record.to_string(), "[Rules \"folk\"]\n[South \"Lan\"]\n\n1. 3R 1R {ouch}\n2. 5L\n");
///
/// let error = "3R 1R\n3R 3R".parse::<Record>().unwrap_err();
/// assert_eq!(error.to_string(), "line 2: 3R: pit 3 is empty");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    sheet: Sheet<Game>,
}

impl Record {
    /// The most bytes that a record may have.
    pub const MAX_BYTES: usize = 1 << 20;

    /// A record of a game, with no tags.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut game = Game::new(Rules::STANDARD);
    /// game.play("3R".parse()?)?;
    /// assert_eq!(Record::new(game).to_string(), "[Rules \"standard\"]\n\n1. 3R\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(game: Game) -> Self {
        Self { sheet: Sheet::new(game) }
    }

    /// Reads a file's bytes, in UTF-8 or UTF-16.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// assert_eq!(Record::from_bytes(b"1. 3R 1R\r\n")?.game().moves().len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The bytes are too many, are not text, or are not a record of a legal game.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        check_size(bytes)?;
        read::read(&decode::decode(bytes)?)
    }

    /// The game.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "[Rules folk] 3R".parse()?;
    /// assert_eq!(record.game().rules(), Preset::Folk.rules());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn game(&self) -> &Game {
        &self.sheet.game
    }

    /// Replaces the game. Comments stay as far as the two games agree.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut record: Record = "3R {good} 1R {bad}".parse()?;
    /// let mut game = record.game().clone();
    /// game.undo();
    /// record.set_game(game);
    /// assert!(record.to_string().ends_with("1. 3R {good}\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_game(&mut self, game: Game) {
        self.sheet.set_game(game);
    }

    /// A tag's value, by its name in any letter case. For `Rules` and `Position`, ask the game.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "[South \"Lan\"] 3R".parse()?;
    /// assert_eq!((record.tag("south"), record.tag("north")), (Some("Lan"), None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.sheet.tag(name)
    }

    /// Each tag's name and value, in order, without `Rules` and `Position`.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let record: Record = "[Rules folk] [South \"Lan\"] 3R".parse()?;
    /// assert_eq!(record.tags().collect::<Vec<_>>(), [("South", "Lan")]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sheet.tags()
    }

    /// Adds or replaces a tag. The value may be any text; its line breaks become `\n`.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let mut record = Record::new(Game::new(Rules::STANDARD));
    /// record.set_tag("North", "Trâu")?;
    /// assert!(record.to_string().contains("[North \"Trâu\"]"));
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
    /// # use oanquan_rules::*;
    /// let mut record: Record = "[South \"Lan\"] 3R".parse()?;
    /// record.remove_tag("South");
    /// assert_eq!(record.tag("South"), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn remove_tag(&mut self, name: &str) {
        self.sheet.remove_tag(name);
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        check_size(text.as_bytes())?;
        read::read(text)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet.fmt(f)
    }
}

fn check_size(bytes: &[u8]) -> Result<(), RecordError> {
    if bytes.len() > Record::MAX_BYTES {
        return Err(RecordError::in_file(RecordErrorKind::TooLarge));
    }
    Ok(())
}
