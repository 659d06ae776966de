//! The creatures and the work that are heard from afar. None lasts over four seconds.

use std::f32::consts::{PI, TAU};

use serde::Deserialize;

use super::note;
use super::synth::Track;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Call {
    Bird,
    Cricket,
    Hen,
    Duck,
    Frog,
    Gull,
    Crane,
    Gibbon,
    /// A pestle in a mortar, or a printer's block.
    Knock,
    Bell,
    Gongs,
    Flute,
    Zither,
}

/// A row of like syllables.
struct Song {
    count: u8,
    /// From one to the next, and how much of that each fills.
    pace: f32,
    share: f32,
    /// At the start and at the end of each.
    hertz: [f32; 2],
    /// How reedy it is, from 0 to 1.
    rasp: f32,
    /// How many times a second it flutters, if it does.
    flutter: f32,
    level: f32,
}

impl Song {
    const PLAIN: Self = Self {
        count: 1,
        pace: 0.2,
        share: 0.6,
        hertz: [0.0; 2],
        rasp: 0.0,
        flutter: 0.0,
        level: 0.02,
    };

    fn sing(&self, track: &mut Track, start: f32) {
        let (length, [from, to]) = (self.pace * self.share, self.hertz);
        for syllable in 0..self.count {
            let pitch = track.between(0.97, 1.03);
            track.add(start + f32::from(syllable) * self.pace, length, |t, _| {
                let phase = (from + (to - from) * t / length / 2.0) * pitch * t * TAU;
                let flutter = (t * self.flutter * PI).cos().powi(2);
                (phase + phase.sin() * self.rasp * 3.0).sin()
                    * (t / length * PI).sin().powi(2)
                    * flutter
                    * self.level
            });
        }
    }
}

impl Call {
    /// After dark the birds sleep.
    pub(super) const fn at_night(self) -> Self {
        match self {
            Self::Bird | Self::Hen | Self::Gull | Self::Crane | Self::Gibbon => Self::Cricket,
            Self::Duck => Self::Frog,
            other => other,
        }
    }

    pub(super) fn sound(self, track: &mut Track, start: f32) {
        let (count, shift) = (track.between(3.0, 6.0) as u8, track.between(0.85, 1.2));
        let song = |pace, [from, to]: [f32; 2], rasp| Song {
            count,
            pace,
            hertz: [from * shift, to * shift],
            rasp,
            ..Song::PLAIN
        };
        let song = match self {
            Self::Bird => song(0.16, [2900.0, track.between(2000.0, 4200.0)], 0.0),
            Self::Cricket => Song { share: 0.28, flutter: 33.0, ..song(0.44, [4300.0; 2], 0.0) },
            Self::Hen => Song { share: 0.3, ..song(0.24, [520.0, 380.0], 0.6) },
            Self::Duck => song(0.27, [330.0, 250.0], 1.0),
            Self::Frog => Song { flutter: 42.0, ..song(0.42, [300.0, 380.0], 0.7) },
            Self::Gull => song(0.45, [1500.0, 950.0], 0.35),
            Self::Crane => Song { flutter: 24.0, ..song(0.55, [780.0, 900.0], 0.6) },
            Self::Gibbon => Song { share: 0.8, ..song(0.6, [620.0, 1250.0], 0.0) },
            Self::Knock | Self::Bell | Self::Gongs | Self::Flute | Self::Zither => {
                return self.play(track, start);
            }
        };
        song.sing(track, start);
    }

    fn play(self, track: &mut Track, start: f32) {
        let first = track.between(0.0, 4.0) as usize;
        for (beat, degree) in (0..).zip([first, first + 2, first + 1, first + 3]) {
            let (at, hertz) = (start + beat as f32 * 0.4, note(degree));
            match self {
                Self::Knock => track.ring(at, 240.0, 0.025, 0.04),
                Self::Zither => track.pluck(at, hertz, 0.013),
                Self::Flute => {
                    Song {
                        pace: 0.6,
                        share: 1.0,
                        hertz: [hertz * 2.0; 2],
                        rasp: 0.05,
                        ..Song::PLAIN
                    }
                    .sing(track, at);
                }
                Self::Gongs => track.ring(at, hertz / 2.0, 0.35, 0.025),
                // One stroke, with four overtones.
                _ => track.ring(start, 196.0 * [1.0, 1.01, 2.4, 3.9][beat], 0.6, 0.013),
            }
        }
    }
}
