//! What is alike in a game for two and one for more, as the table and the lists see it.

use std::fmt;

use oanquan_render::Figurine;
use oanquan_rules::Rules;

use super::{Filed, GameId, PersonId, RingSession, Seat, SeatIndex, Session, narration};
use crate::text::Language;

/// A game for any number. Its seats are known by their places round the table.
#[derive(Clone, Copy)]
pub(crate) enum AnySession<'a> {
    Two(&'a Session),
    Ring(&'a RingSession),
}

impl<'a> AnySession<'a> {
    pub(crate) const fn for_two(self) -> Option<&'a Session> {
        match self {
            Self::Two(session) => Some(session),
            Self::Ring(_) => None,
        }
    }

    pub(crate) const fn ring(self) -> Option<&'a RingSession> {
        match self {
            Self::Two(_) => None,
            Self::Ring(session) => Some(session),
        }
    }

    /// The switches, whatever the number of players.
    pub(crate) fn rules(self) -> Rules {
        match self {
            Self::Two(session) => session.game().rules(),
            Self::Ring(session) => session.game().rules().base(),
        }
    }

    pub(crate) fn places(self) -> impl DoubleEndedIterator<Item = SeatIndex> + use<> {
        (0..self.ring().map_or(2, |session| session.players().count())).map(SeatIndex)
    }

    pub(crate) fn seat(self, place: SeatIndex) -> Seat {
        match self {
            Self::Two(session) => session.seats()[place.side()],
            Self::Ring(session) => session.seats()[session.seats().seat_at(place)],
        }
    }

    pub(crate) fn name(self, place: SeatIndex, language: Language) -> String {
        match self {
            Self::Two(session) => session.name(place.side(), language),
            Self::Ring(session) => session.name(session.seats().seat_at(place), language),
        }
    }

    /// A message with a seat's name in it.
    pub(crate) fn say_of(self, place: SeatIndex, message: &str, language: Language) -> String {
        language.say_with(message, [("name", self.name(place, language).into())])
    }

    pub(crate) fn figurine(self, place: SeatIndex) -> Option<Figurine> {
        match self {
            Self::Two(session) => session.figurine(place.side()),
            Self::Ring(session) => session.figurine(session.seats().seat_at(place)),
        }
    }

    /// The first person's place, or else the nearest.
    pub(crate) fn own_place(self) -> SeatIndex {
        self.for_two().map_or(SeatIndex(0), |session| session.seats().own_side().into())
    }

    /// Who is to move, or would be if the game were not over.
    pub(crate) fn turn(self) -> SeatIndex {
        match self {
            Self::Two(session) => session.game().position().turn().into(),
            Self::Ring(session) => session.seats().place_of(session.game().position().turn()),
        }
    }

    /// None while the game goes on, and where two have drawn.
    pub(crate) fn has_won(self, place: SeatIndex) -> Option<bool> {
        match self {
            Self::Two(session) => Some(place == session.verdict()?.winner()?.into()),
            Self::Ring(it) => Some(it.outcome()?.place(it.seats().seat_at(place)) == 1),
        }
    }

    pub(crate) fn moves_played(self) -> usize {
        match self {
            Self::Two(session) => session.game().moves().len(),
            Self::Ring(session) => session.game().moves().len(),
        }
    }

    /// The whole of the turn after so many, in sentences.
    pub(crate) fn account(self, ply: usize, language: Language) -> Option<String> {
        match self {
            Self::Two(session) => narration::account(session, ply, language),
            Self::Ring(session) => session.account(ply, language),
        }
    }

    pub(crate) fn id(self) -> Option<GameId> {
        match self {
            Self::Two(session) => session.id(),
            Self::Ring(session) => session.id(),
        }
    }

    /// The person whose settings it is played with.
    pub(crate) fn host(self) -> PersonId {
        match self {
            Self::Two(session) => session.host(),
            Self::Ring(session) => session.host(),
        }
    }

    pub(crate) fn belongs_to(self, person: PersonId) -> bool {
        match self {
            Self::Two(session) => session.belongs_to(person),
            Self::Ring(session) => session.belongs_to(person),
        }
    }
}

/// Both lists of games under way in one, the game that was played last first.
pub(crate) fn latest_first<'a>(
    for_two: impl Iterator<Item = &'a Session>,
    rings: impl Iterator<Item = &'a RingSession>,
) -> Vec<AnySession<'a>> {
    let (mut rings, mut all) = (rings.peekable(), Vec::new());
    for game in for_two {
        while let Some(later) = rings.next_if(|ring| ring.is_later_than(game)) {
            all.push(AnySession::Ring(later));
        }
        all.push(AnySession::Two(game));
    }
    all.extend(rings.map(AnySession::Ring));
    all
}

impl RingSession {
    /// One that is not saved has only just been opened.
    pub(crate) fn is_later_than(&self, other: &Session) -> bool {
        self.id().is_none() || self.revision() > other.revision()
    }
}

impl fmt::Display for AnySession<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Two(session) => session.fmt(f),
            Self::Ring(session) => session.fmt(f),
        }
    }
}
