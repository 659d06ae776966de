//! What the routine reports on any board. Each board's public `Step` is made from it, as a type
//! parameter there would spoil type inference for callers.

use crate::Stones;

pub(crate) enum Event<Pit> {
    Lift { pit: Pit, dan: u8 },
    Drop { pit: Pit },
    Relay { pit: Pit, dan: u8 },
    Capture { gap: Pit, pit: Pit, stones: Stones },
    Stop(Stop<Pit>),
}

pub(crate) enum Stop<Pit> {
    QuanPit(Pit),
    TwoEmpty(Pit, Pit),
    Protected(Pit),
    QuanPitAsGap(Pit),
    NoGap(Pit),
    OneCapture,
    DropLimit,
    FirstMove(Pit),
}

/// Declares `StopReason` for the `Pit` in scope, and turns an [`Event`] into the `Step` in scope.
macro_rules! declare_stop_reason {
    () => {
        /// Why a turn goes no further.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum StopReason {
            /// The sowing ended before this quan pit, which is not empty.
            QuanPit(Pit),
            /// These two pits in a row are empty.
            TwoEmpty(Pit, Pit),
            /// This quan pit would be taken, but is protected.
            Protected(Pit),
            /// This empty quan pit cannot be a gap under `gap=small`.
            QuanPitAsGap(Pit),
            /// This pit, the one after a capture, is not empty.
            NoGap(Pit),
            /// `chains=off` allows one capture.
            OneCapture,
            /// Under `quan-form=heap` or `stone-lift`, the turn has reached
            /// [`MAX_HEAP_DROPS`](crate::Rules::MAX_HEAP_DROPS).
            DropLimit,
            /// This quan pit would be taken, but `first-move=no-quan` spares it.
            FirstMove(Pit),
        }

        impl core::fmt::Display for StopReason {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                match self {
                    Self::QuanPit(pit) => write!(f, "the quan pit {pit} is next"),
                    Self::TwoEmpty(first, second) => write!(f, "{first} and {second} are empty"),
                    Self::Protected(pit) => write!(f, "{pit} is protected"),
                    Self::QuanPitAsGap(pit) => write!(f, "the quan pit {pit} cannot be a gap"),
                    Self::NoGap(pit) => write!(f, "{pit} is not empty"),
                    Self::OneCapture => f.write_str("a turn has only one capture"),
                    Self::DropLimit => f.write_str("the turn has reached its limit of drops"),
                    Self::FirstMove(pit) => write!(f, "the first move cannot take {pit}"),
                }
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for StopReason {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let (reason, pits): (_, &[_]) = match *self {
                    Self::QuanPit(pit) => ("quan-pit", &[pit]),
                    Self::TwoEmpty(first, second) => ("two-empty", &[first, second]),
                    Self::Protected(pit) => ("protected", &[pit]),
                    Self::QuanPitAsGap(pit) => ("quan-pit-as-gap", &[pit]),
                    Self::NoGap(pit) => ("no-gap", &[pit]),
                    Self::OneCapture => ("one-capture", &[]),
                    Self::DropLimit => ("drop-limit", &[]),
                    Self::FirstMove(pit) => ("first-move", &[pit]),
                };
                $crate::serde_support::NamedStop { reason, pits }.serialize(serializer)
            }
        }

        impl From<$crate::play::Event<Pit>> for Step {
            #[inline(always)]
            fn from(event: $crate::play::Event<Pit>) -> Self {
                use $crate::play::{Event, Stop};
                match event {
                    Event::Lift { pit, dan } => Self::Lift { pit, dan },
                    Event::Drop { pit } => Self::Drop { pit },
                    Event::Relay { pit, dan } => Self::Relay { pit, dan },
                    Event::Capture { gap, pit, stones } => Self::Capture { gap, pit, stones },
                    Event::Stop(stop) => Self::Stop(match stop {
                        Stop::QuanPit(pit) => StopReason::QuanPit(pit),
                        Stop::TwoEmpty(first, second) => StopReason::TwoEmpty(first, second),
                        Stop::Protected(pit) => StopReason::Protected(pit),
                        Stop::QuanPitAsGap(pit) => StopReason::QuanPitAsGap(pit),
                        Stop::NoGap(pit) => StopReason::NoGap(pit),
                        Stop::OneCapture => StopReason::OneCapture,
                        Stop::DropLimit => StopReason::DropLimit,
                        Stop::FirstMove(pit) => StopReason::FirstMove(pit),
                    }),
                }
            }
        }
    };
}

pub(crate) use declare_stop_reason;
