//! What is said of each part of a turn.

use oanquan_rules::{Stones, StopReason, ring};

use super::{AnySession, SeatIndex};
use crate::text::Language;

/// Why a turn stopped, as the name of its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stop(&'static str);

/// The rules give the same reasons for two players and for more, in two types.
macro_rules! stop_from {
    ($Reason:ty) => {
        impl From<$Reason> for Stop {
            fn from(reason: $Reason) -> Self {
                type Reason = $Reason;
                Self(match reason {
                    Reason::QuanPit(_) => "stop-quan-pit",
                    Reason::TwoEmpty(..) => "stop-two-empty",
                    Reason::Protected(_) => "stop-protected",
                    Reason::FirstMove(_) => "stop-first-move",
                    Reason::QuanPitAsGap(_) => "stop-quan-pit-as-gap",
                    Reason::NoGap(_) => "stop-no-gap",
                    Reason::OneCapture => "stop-one-capture",
                    Reason::DropLimit => "stop-drop-limit",
                    _ => "stop-other",
                })
            }
        }
    };
}

stop_from!(StopReason);
stop_from!(ring::StopReason);

/// A short caption, kept as a value so that it follows a change of language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Relay,
    Gap,
    Captured(SeatIndex, Stones),
    Stopped(Stop),
    Borrowed {
        seat: SeatIndex,
        lender: SeatIndex,
        dan: u8,
    },
    Refilled(SeatIndex),
    Ended,
    Gathering,
    Repaid(u8),
    Surrendered,
    Undone,
    Swapped(SeatIndex),
    Resigned(SeatIndex),
    /// A buyer gathers the dân of a sold field.
    Harvest,
    /// This seat gains so many halves of one of the other's fields.
    Bought(SeatIndex, u8),
    /// This seat gains so many halves of one of its own fields.
    WonBack(SeatIndex, u8),
}

impl Remark {
    pub(crate) fn text(self, language: Language, session: AnySession<'_>) -> String {
        let counted = |message, dan: u8| language.say_with(message, [("dan", dan.into())]);
        let by = |message, seat: SeatIndex| session.say_of(seat, message, language);
        match self {
            Self::Gap => language.say("remark-gap"),
            Self::Relay => language.say("remark-relay"),
            Self::Captured(seat, Stones { dan, quan }) => {
                let (name, dan) =
                    (("name", session.name(seat, language).into()), ("dan", dan.into()));
                match quan {
                    0 => language.say_with("remark-captured-dan", [name, dan]),
                    _ => language
                        .say_with("remark-captured-quan", [name, dan, ("quan", quan.into())]),
                }
            }
            Self::Stopped(Stop(message)) => language.say(message),
            // Among more than two, it is not plain whose row is meant.
            Self::Borrowed { seat, lender, dan } if session.ring().is_some() => {
                let [name, lender] = [seat, lender].map(|it| session.name(it, language).into());
                let parts = [("name", name), ("lender", lender), ("dan", dan.into())];
                language.say_with("ring-borrowed", parts)
            }
            Self::Refilled(seat) if session.ring().is_some() => by("ring-refilled", seat),
            Self::Borrowed { dan, .. } => counted("remark-borrowed", dan),
            Self::Refilled(_) => language.say("remark-refilled"),
            Self::Ended => language.say("remark-ended"),
            Self::Gathering => language.say("remark-gathering"),
            Self::Repaid(dan) => counted("remark-repaid", dan),
            Self::Surrendered => language.say("remark-surrendered"),
            Self::Undone => language.say("remark-undone"),
            Self::Swapped(seat) => by("remark-swapped", seat),
            Self::Resigned(seat) => by("ending-resigned", seat),
            Self::Harvest => language.say("remark-harvest"),
            Self::Bought(seat, 1) => by("remark-bought-half", seat),
            Self::Bought(seat, _) => by("remark-bought", seat),
            Self::WonBack(seat, 1) => by("remark-won-back-half", seat),
            Self::WonBack(seat, _) => by("remark-won-back", seat),
        }
    }
}
