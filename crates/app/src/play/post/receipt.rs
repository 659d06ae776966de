//! What a letter means for the games on this device.

use oanquan_rules::Side;

use super::Letter;
use super::letter::{Event, history};
use crate::play::{PersonId, Serial, Session};

/// A variant with a session has the game as it would stand if the letter were taken.
#[derive(Clone, Debug)]
pub(crate) enum Receipt {
    /// The friend's answer, in a game that is under way here.
    Answer(Session),
    /// A new game, in which we have done nothing yet.
    Invitation(Session),
    /// The middle of a game that is not on this device.
    OtherGame(Session),
    /// It goes on from our game, but with a move of ours that was not made here.
    MovedForUs(Session),
    /// The friend's latest message, which we have had.
    Repeated,
    Old,
    /// We sent it.
    Own,
    /// It is from a game that is over, or was put away.
    Closed,
    /// It tells of other moves or other terms than our game has, or breaks the rules.
    Conflicting,
}

impl Letter {
    pub(crate) const fn game(&self) -> Serial {
        self.from.game
    }

    /// For a letter whose game is not under way here, which `person` may take up.
    pub(crate) fn received_by(&self, person: PersonId) -> Receipt {
        let Some(theirs) = self.read_by(person) else { return Receipt::Conflicting };
        if self.from.is_host && history(&theirs).iter().all(|&(side, _)| side == Side::North) {
            Receipt::Invitation(theirs)
        } else {
            Receipt::OtherGame(theirs)
        }
    }

    /// For a letter of this game.
    pub(crate) fn received_in(&self, ours: &Session) -> Receipt {
        if ours.post() == Some(self.from) {
            return Receipt::Own;
        }
        let theirs = self
            .read_by(ours.seats()[Side::South].person().unwrap_or_default())
            .filter(|it| it.agreement() == ours.agreement());
        let Some(theirs) = theirs else { return Receipt::Conflicting };
        let theirs = theirs.begun_by(ours.host());
        let (known, told) = (history(ours), history(&theirs));
        let Some(news) = told.strip_prefix(known.as_slice()) else {
            return if known.starts_with(&told) { Receipt::Old } else { Receipt::Conflicting };
        };
        let is_new_offer = self.has_offer && ours.offer().is_none();
        let takes_offer = news.first().is_some_and(|&(_, event)| event == Event::Count);
        let counts = news.iter().filter(|&&(_, event)| event == Event::Count).count();
        if news.iter().any(|&(side, _)| side == Side::South) {
            Receipt::MovedForUs(theirs)
        } else if counts > usize::from(takes_offer && ours.offer() == Some(Side::South)) {
            Receipt::Conflicting
        } else if news.is_empty() && !is_new_offer {
            Receipt::Repeated
        } else {
            Receipt::Answer(theirs)
        }
    }
}
