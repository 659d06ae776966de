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
}

impl Remark {
    pub(crate) fn text(self, language: Language, session: &Session) -> String {
        let counted = |message, dan: u8| language.say_with(message, [("dan", dan.into())]);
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
        }
    }
}
