//! A quiet yard: a breath of wind in the leaves, with birds by day and crickets by night.

use std::f32::consts::{PI, TAU};

use oanquan_render::TimeOfDay;

use super::synth::{Track, low_pass};

/// Short enough that the game is idle ten seconds after it was last touched.
const SECONDS: f32 = 8.0;

pub(super) fn swell(track: &mut Track, time: TimeOfDay) {
    let (mut rumble, mut leaves, mut dull) = (low_pass(260.0), low_pass(3200.0), low_pass(1100.0));
    let gust = track.between(1.1, 2.0);
    track.add(0.0, SECONDS, |t, white| {
        let rustle = (leaves(white) - dull(white)) * (0.6 + 0.4 * (t * gust).sin());
        (rumble(white) * 0.05 + rustle * 0.014) * (t / SECONDS * PI).sin()
    });
    let calls = match time {
        TimeOfDay::Morning => 4,
        _ => 2,
    };
    for _ in 0..calls {
        let start = track.between(0.8, SECONDS - 3.0);
        if time == TimeOfDay::Evening { cricket(track, start) } else { bird(track, start) }
    }
}

fn bird(track: &mut Track, start: f32) {
    let (pitch, pace, level) =
        (track.between(2300.0, 3600.0), track.between(0.12, 0.2), track.between(0.012, 0.028));
    for syllable in 0..track.between(2.0, 6.0) as u8 {
        let (slide, length) = (track.between(-5000.0, 7000.0), pace * 0.6);
        track.add(start + f32::from(syllable) * pace, length, |t, _| {
            ((pitch + slide * t) * t * TAU).sin() * (t / length * PI).sin().powi(2) * level
        });
    }
}

fn cricket(track: &mut Track, start: f32) {
    let (pitch, pace) = (track.between(4100.0, 4800.0), track.between(0.38, 0.5));
    for chirp in 0..6_u8 {
        track.add(start + f32::from(chirp) * pace, 0.12, |t, _| {
            (pitch * t * TAU).sin() * (t / 0.03 * PI).sin().powi(2) * 0.016
        });
    }
}
