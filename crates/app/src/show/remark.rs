use oanquan_rules::{Stones, StopReason};

use crate::Language;

/// A short caption, kept as a value so that it follows a change of language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    Relay,
    Gap,
    Captured(Stones),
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
    pub(crate) fn text(self, language: Language) -> String {
        let counted = |message, dan: u8| language.say_with(message, [("dan", dan.into())]);
        match self {
            Self::Gap => language.say("remark-gap"),
            Self::Relay => language.say("remark-relay"),
            Self::Captured(Stones { dan, quan: 0 }) => counted("remark-captured-dan", dan),
            Self::Captured(Stones { dan, quan }) => language
                .say_with("remark-captured-quan", [("dan", dan.into()), ("quan", quan.into())]),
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
