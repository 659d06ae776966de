//! A game with a friend far away. Each message is a [`Letter`] that holds the whole game so far, so
//! none depends on another having arrived. On each device the friend sits in the north.

mod code;
mod letter;
mod receipt;

use std::fmt;
use std::str::FromStr;

use oanquan_rules::{Record, Side};

pub(crate) use code::Unreadable;
pub(crate) use letter::Letter;
pub(crate) use receipt::Receipt;

use super::{Serial, Session};
use crate::play::tags::Tagged;

const POST_TAG: &str = "ByMessage";
/// The message with the end of the game has been handed over to be sent.
const END_SENT_TAG: &str = "EndSent";

/// One end of a game by message. Its text is as in `0a1b2c3d4e host`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Post {
    /// It is the same at both ends.
    pub(crate) game: Serial,
    /// Whether this end invited the other.
    pub(crate) is_host: bool,
}

impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.game, if self.is_host { "host" } else { "guest" })
    }
}

impl FromStr for Post {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (game, role) = text.split_once(' ').ok_or(())?;
        Ok(Self { game: game.parse()?, is_host: role == "host" })
    }
}

pub(super) fn is_posted(record: &Record) -> bool {
    record.tag(POST_TAG).is_some_and(|text| text.parse::<Post>().is_ok())
}

impl Session {
    pub(crate) fn post(&self) -> Option<Post> {
        self.parsed_tag(POST_TAG).filter(|_| self.seats().has_friend())
    }

    pub(super) fn set_post(&mut self, post: Post) {
        self.set_tag(POST_TAG, Some(post));
    }

    /// A copy of a game by message is played on at this device, under the same names.
    pub(crate) fn unposted(mut self) -> Self {
        if !self.seats().has_friend() {
            return self;
        }
        self.remove_tag(POST_TAG);
        self.remove_tag(END_SENT_TAG);
        self.with_friend_as_guest()
    }

    pub(super) fn has_unsent_end(&self) -> bool {
        self.is_finished() && self.tag(END_SENT_TAG).is_none() && self.has_news_for_friend()
    }

    pub(super) fn note_end_sent(&mut self) {
        self.set_tag(END_SENT_TAG, Some("yes"));
    }

    /// Whether the friend has yet to hear of the last thing that happened, for all that we know.
    pub(crate) fn has_news_for_friend(&self) -> bool {
        let Some(post) = self.post() else { return false };
        match letter::history(self).last() {
            Some(&(side, _)) => side == Side::South && !self.awaits_person(),
            None => post.is_host && !self.awaits_person(),
        }
    }
}
