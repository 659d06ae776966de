//! The few voices that the sounds are mixed from. Times are in seconds, and pitches in hertz.

use std::f32::consts::TAU;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::Sound;

const RATE: f32 = Sound::RATE as f32;
/// A dying voice is inaudible after this many of its decay times.
const DECAYS: f32 = 6.0;

pub(super) struct Track {
    samples: Vec<f32>,
    random: Pcg32,
}

impl Track {
    pub(super) fn new(seed: u64) -> Self {
        Self { samples: Vec::new(), random: Pcg32::seed_from_u64(seed) }
    }

    pub(super) fn between(&mut self, least: f32, most: f32) -> f32 {
        self.random.random_range(least..most)
    }

    /// Mixes in a voice, which is given its own time and white noise.
    pub(super) fn add(&mut self, start: f32, seconds: f32, mut voice: impl FnMut(f32, f32) -> f32) {
        let (first, count) = ((start * RATE) as usize, (seconds * RATE) as usize);
        self.samples.resize(self.samples.len().max(first + count), 0.0);
        for (index, sample) in self.samples[first..first + count].iter_mut().enumerate() {
            *sample += voice(index as f32 / RATE, self.random.random::<f32>() * 2.0 - 1.0);
        }
    }

    /// One mode of something struck.
    pub(super) fn ring(&mut self, start: f32, hertz: f32, decay: f32, level: f32) {
        self.add(start, decay * DECAYS, |t, _| {
            (t * hertz * TAU).sin() * (-t / decay).exp() * level
        });
    }

    /// A burst of noise, with little above `hertz`.
    pub(super) fn hiss(&mut self, start: f32, hertz: f32, decay: f32, level: f32) {
        let mut low = low_pass(hertz);
        self.add(start, decay * DECAYS, |t, white| low(white) * (-t / decay).exp() * level);
    }

    /// A zither's string, with the vibrato that the left hand adds.
    pub(super) fn pluck(&mut self, start: f32, hertz: f32, level: f32) {
        self.add(start, 0.32 * DECAYS, |t, _| {
            let phase = (t + (t * 5.5 * TAU).sin() * 0.000_4 * (t * 2.0).min(1.0)) * hertz * TAU;
            let partials = [1.0_f32, 2.0, 3.0, 4.0, 5.0]
                .map(|n| (phase * n).sin() / n * (-t * (2.0 + n * 1.2)).exp());
            partials.iter().sum::<f32>() * (t * 500.0).min(1.0) * level
        });
    }

    pub(super) fn finish(self, gain: f32) -> Vec<f32> {
        self.samples.into_iter().map(|sample| (sample * gain).clamp(-1.0, 1.0)).collect()
    }
}

pub(super) fn low_pass(hertz: f32) -> impl FnMut(f32) -> f32 {
    let share = 1.0 - (-TAU * hertz / RATE).exp();
    let mut held = 0.0;
    move |sample| {
        held += (sample - held) * share;
        held
    }
}
