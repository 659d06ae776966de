//! The settings, and the values that each can have.

use oanquan_render::{Board, Quality, TimeOfDay};

/// How fast the stones move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Speed {
    /// To count along
    Slow,
    /// As at a real board
    Normal,
    /// For a player who knows the game
    Fast,
    /// With no animation
    Instant,
}

impl Speed {
    /// Seconds of animation in a second.
    pub(crate) const fn rate(self) -> f32 {
        [0.55, 1.0, 2.3, f32::INFINITY][self as usize]
    }
}

/// A setting's values, in order, with the names that the profile and the command line use.
pub(crate) type Values<T> = &'static [(T, &'static str)];

pub(crate) const SPEEDS: Values<Speed> = &[
    (Speed::Slow, "slow"),
    (Speed::Normal, "normal"),
    (Speed::Fast, "fast"),
    (Speed::Instant, "instant"),
];
pub(crate) const BOARDS: Values<Board> =
    &[(Board::Wood, "wood"), (Board::Sand, "sand"), (Board::Brick, "brick")];
pub(crate) const TIMES: Values<TimeOfDay> = &[
    (TimeOfDay::Morning, "morning"),
    (TimeOfDay::Afternoon, "afternoon"),
    (TimeOfDay::Evening, "evening"),
];
pub(crate) const QUALITIES: Values<Option<Quality>> = &[
    (None, "auto"),
    (Some(Quality::Low), "low"),
    (Some(Quality::Medium), "medium"),
    (Some(Quality::High), "high"),
];
pub(super) const ON_OR_OFF: Values<bool> = &[(true, "on"), (false, "off")];
pub(super) const TEXT_SIZES: Values<u8> = &[(100, "100"), (125, "125"), (150, "150")];
pub(super) const VOLUMES: Values<u8> =
    &[(20, "20"), (40, "40"), (60, "60"), (80, "80"), (100, "100")];

pub(crate) fn named<T: Copy>(values: Values<T>, name: &str) -> Option<T> {
    values.iter().find(|(_, known)| known.eq_ignore_ascii_case(name)).map(|&(value, _)| value)
}

pub(super) fn name_of<T: PartialEq>(values: Values<T>, value: &T) -> &'static str {
    values.iter().find(|(known, _)| known == value).map_or("", |&(_, name)| name)
}

/// The place in a list so many on from `current`, going round.
pub(super) fn stepped(current: Option<usize>, steps: isize, length: usize) -> usize {
    (current.unwrap_or(0).cast_signed() + steps).rem_euclid(length.cast_signed()).cast_unsigned()
}

/// Moves a value so many places on, and returns its name.
pub(super) fn step<T: Copy + PartialEq>(
    values: Values<T>,
    current: &mut T,
    steps: isize,
) -> String {
    let place = values.iter().position(|(value, _)| value == current);
    let (value, name) = values[stepped(place, steps, values.len())];
    *current = value;
    name.into()
}

/// It does not go round: one step down from a whisper must not be the loudest.
pub(super) fn step_within(values: Values<u8>, current: &mut u8, steps: isize) -> String {
    let is_at_end = *current == values[if steps < 0 { 0 } else { values.len() - 1 }].0;
    step(values, current, if is_at_end { 0 } else { steps })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Setting {
    Language,
    Speed,
    Board,
    Place,
    Time,
    Sound,
    Volume,
    Quality,
    Counts,
    Preview,
    ReducedMotion,
    TextSize,
    HighContrast,
    LeftHanded,
    FaceNorth,
}

impl Setting {
    pub(crate) const ALL: [Self; 15] = [
        Self::TextSize,
        Self::Language,
        Self::Board,
        Self::Place,
        Self::HighContrast,
        Self::Time,
        Self::Speed,
        Self::ReducedMotion,
        Self::Counts,
        Self::Preview,
        Self::LeftHanded,
        Self::FaceNorth,
        Self::Sound,
        Self::Volume,
        Self::Quality,
    ];

    /// Whether it is the same for everyone at this device.
    pub(crate) const fn is_the_devices(self) -> bool {
        matches!(self, Self::Sound | Self::Volume | Self::Quality)
    }

    /// Its field in the profile.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Speed => "speed",
            Self::Board => "board",
            Self::Place => "place",
            Self::Time => "time",
            Self::Sound => "sound",
            Self::Volume => "volume",
            Self::Quality => "quality",
            Self::Counts => "counts",
            Self::Preview => "preview",
            Self::ReducedMotion => "reduced-motion",
            Self::TextSize => "text-size",
            Self::HighContrast => "high-contrast",
            Self::LeftHanded => "left-handed",
            Self::FaceNorth => "face-north",
        }
    }
}
