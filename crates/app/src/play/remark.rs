//! What is said of each part of a turn.

use oanquan_rules::{Stones, StopReason};

use super::{SeatIndex, Session};
use crate::text::Language;

/// A short caption, kept as a value so that it follows a change of language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Relay,
    Gap,
    Captured(SeatIndex, Stones),
    Stopped(StopReason),
    Borrowed(u8),
    Refilled,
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
    pub(crate) fn text(self, language: Language, session: &Session) -> String {
        let counted = |message, dan: u8| language.say_with(message, [("dan", dan.into())]);
        let by = |message, seat: SeatIndex| session.say_of(seat.side(), message, language);
        match self {
            Self::Gap => language.say("remark-gap"),
            Self::Relay => language.say("remark-relay"),
            Self::Captured(seat, Stones { dan, quan }) => {
                let (name, dan) =
                    (("name", session.name(seat.side(), language).into()), ("dan", dan.into()));
                match quan {
                    0 => language.say_with("remark-captured-dan", [name, dan]),
                    _ => language
                        .say_with("remark-captured-quan", [name, dan, ("quan", quan.into())]),
                }
            }
            Self::Stopped(reason) => language.say(match reason {
                StopReason::QuanPit(_) => "stop-quan-pit",
                StopReason::TwoEmpty(..) => "stop-two-empty",
                StopReason::Protected(_) => "stop-protected",
                StopReason::FirstMove(_) => "stop-first-move",
                StopReason::QuanPitAsGap(_) => "stop-quan-pit-as-gap",
                StopReason::NoGap(_) => "stop-no-gap",
                StopReason::OneCapture => "stop-one-capture",
                StopReason::DropLimit => "stop-drop-limit",
                _ => "stop-other",
            }),
            Self::Borrowed(dan) => counted("remark-borrowed", dan),
            Self::Refilled => language.say("remark-refilled"),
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
