//! What is heard in a place: a quiet bed of wind or water, and a few calls over it.

use std::f32::consts::{PI, TAU};

use oanquan_render::TimeOfDay;
use serde::Deserialize;

use super::calls::Call;
use super::synth::{Track, low_pass};

/// Short enough that the game is idle ten seconds after it was last touched.
const SECONDS: f32 = 8.0;

/// How loud each bed is, from 0 to 10, and the calls that are heard once each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Soundscape {
    #[serde(default)]
    wind: u8,
    #[serde(default)]
    ripples: u8,
    #[serde(default)]
    surf: u8,
    #[serde(default)]
    falls: u8,
    calls: [Call; 3],
}

pub(super) fn swell(track: &mut Track, place: Soundscape, time: TimeOfDay) {
    let [wind, ripples, surf, falls] =
        [place.wind, place.ripples, place.surf, place.falls].map(|it| f32::from(it.min(10)) / 10.0);
    let (mut rumble, mut leaves, mut dull) = (low_pass(260.0), low_pass(3200.0), low_pass(1100.0));
    let gust = track.between(1.1, 2.0);
    track.add(0.0, SECONDS, |t, white| {
        let (low, middle, high) = (rumble(white), dull(white), leaves(white));
        let sway = (t * gust).sin();
        // A wave gathers slowly, breaks, and hisses away.
        let wave = (0.5 - 0.5 * (t * TAU / 4.0).cos()).powi(2);
        let beds = wind * (low * 0.05 + (high - middle) * (0.6 + 0.4 * sway) * 0.014)
            + ripples * (middle - low) * 0.04 * (0.5 + 0.5 * sway * sway * sway)
            + surf * (middle * 0.07 + high * 0.03 * wave) * wave
            + falls * (high * 0.035 + low * 0.06);
        beds * (t / SECONDS * PI).sin()
    });
    for _ in 0..place.ripples.min(10) {
        let (start, hertz) = (track.between(1.0, SECONDS - 1.5), track.between(500.0, 950.0));
        track.add(start, 0.12, |t, _| {
            (hertz * t * (1.0 + 5.0 * t) * TAU).sin() * (-t * 45.0).exp() * 0.014
        });
    }
    let dawn = [Call::Bird; 2].into_iter().filter(|_| time == TimeOfDay::Morning);
    for (turn, call) in (0..).zip(place.calls.into_iter().chain(dawn)) {
        let start = 0.6 + (turn % 3) as f32 * 1.4 + track.between(0.0, 1.0);
        if time == TimeOfDay::Evening { call.at_night() } else { call }.sound(track, start);
    }
}
