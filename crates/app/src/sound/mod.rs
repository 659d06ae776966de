//! Every sound, synthesised.

mod calls;
mod synth;
mod yard;

use oanquan_render::TimeOfDay;

use synth::Track;
pub(crate) use yard::Soundscape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Body {
    Pebble,
    Shell,
    Quan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Wood,
    Sand,
    Stones,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Noise {
    Landing(Body, Ground),
    /// Stones are gathered up.
    Scoop,
    Pat,
    Capture,
    Gong,
    Victory,
    /// For a loss or a draw.
    Farewell,
    /// The first, the second or the third arrives.
    Star(u8),
    Yard(Soundscape, TimeOfDay),
}

/// A sound to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub(crate) noise: Noise,
    seed: u32,
    gain: f32,
}

/// The pentatonic scale of northern tunes, in semitones: hò, xự, xang, xê, cống, and on up.
const SCALE: [f32; 8] = [0.0, 2.0, 5.0, 7.0, 9.0, 12.0, 14.0, 17.0];

fn note(degree: usize) -> f32 {
    392.0 * (SCALE[degree] / 12.0).exp2()
}

impl Sound {
    /// Samples in a second.
    pub const RATE: u32 = 44_100;

    pub(crate) const fn new(noise: Noise, seed: u32, gain: f32) -> Self {
        Self { noise, seed, gain }
    }

    /// Whether it is a swell of the yard's own sounds. Leave it out while another is playing.
    pub const fn is_background(&self) -> bool {
        matches!(self.noise, Noise::Yard(..))
    }

    /// One channel, from −1 to 1.
    pub fn samples(&self) -> Vec<f32> {
        let mut track = Track::new(self.seed.into());
        let phrase = |track: &mut Track, notes: &[(f32, usize)], level: f32| {
            notes.iter().for_each(|&(start, degree)| track.pluck(start, note(degree), level));
        };
        match self.noise {
            Noise::Landing(body, ground) => {
                landing(&mut track, 0.0, body, ground, 1.0);
                landing(&mut track, 0.075, body, ground, 0.28);
            }
            Noise::Scoop => {
                for _ in 0..6 {
                    let start = track.between(0.0, 0.16);
                    landing(&mut track, start, Body::Pebble, Ground::Stones, 0.2);
                }
            }
            Noise::Pat => {
                track.ring(0.0, 135.0, 0.03, 0.4);
                track.hiss(0.0, 700.0, 0.018, 0.3);
            }
            Noise::Capture => phrase(&mut track, &[(0.0, 3), (0.09, 5)], 0.13),
            Noise::Gong => {
                for (ratio, seconds, level) in [
                    (1.0, 0.6, 0.2),
                    (1.006, 0.5, 0.1),
                    (2.0, 0.4, 0.1),
                    (2.76, 0.3, 0.06),
                    (4.1, 0.15, 0.04),
                ] {
                    track.ring(0.0, note(0) / 2.0 * ratio, seconds, level);
                }
            }
            Noise::Victory => {
                phrase(
                    &mut track,
                    &[
                        (0.0, 0),
                        (0.14, 2),
                        (0.28, 3),
                        (0.42, 4),
                        (0.56, 5),
                        (0.84, 6),
                        (0.98, 5),
                        (1.26, 7),
                        (1.28, 2),
                    ],
                    0.18,
                );
            }
            Noise::Farewell => phrase(&mut track, &[(0.0, 3), (0.3, 2), (0.6, 1), (1.0, 0)], 0.14),
            Noise::Star(number) => {
                let hertz = 2.0 * note(3 + usize::from(number.min(4)));
                track.ring(0.0, hertz, 0.16, 0.12);
                track.ring(0.0, hertz * 2.76, 0.05, 0.04);
            }
            Noise::Yard(place, time) => yard::swell(&mut track, place, time),
        }
        track.finish(self.gain)
    }
}

/// The stone rings, and so does what it falls on.
fn landing(track: &mut Track, start: f32, body: Body, ground: Ground, level: f32) {
    let pitch = track.between(0.88, 1.14);
    let (modes, seconds): (&[f32], f32) = match body {
        Body::Pebble => (&[2300.0, 3650.0], 0.005),
        Body::Shell => (&[4200.0, 6100.0, 7900.0], 0.013),
        Body::Quan => (&[760.0, 1280.0], 0.014),
    };
    let hardness = match ground {
        Ground::Wood => {
            for (hertz, seconds, share) in
                [(430.0, 0.022, 0.2), (790.0, 0.014, 0.17), (1350.0, 0.008, 0.1)]
            {
                let weight = [1.0, 0.45, 1.5][body as usize];
                track.ring(start, hertz * pitch.sqrt(), seconds, share * weight * level);
            }
            0.1
        }
        Ground::Sand => {
            track.ring(start, 170.0 * pitch, 0.014, 0.24 * level);
            track.hiss(start, 2400.0 * pitch, 0.028, 0.16 * level);
            0.012
        }
        Ground::Stones => {
            track.ring(start, 3000.0 * pitch, 0.006, 0.12 * level);
            track.hiss(start, 6000.0, 0.002, 0.12 * level);
            0.14
        }
    };
    modes.iter().for_each(|hertz| track.ring(start, hertz * pitch, seconds, hardness * level));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How fast the samples change for their size, which rises with pitch.
    fn brightness(noise: Noise, seed: u32) -> f32 {
        let samples = Sound::new(noise, seed, 1.0).samples();
        let change: f32 = samples.array_windows().map(|[a, b]| (b - a).powi(2)).sum();
        (change / samples.iter().map(|sample| sample * sample).sum::<f32>()).sqrt()
    }

    #[test]
    fn every_sound_is_audible_unclipped_and_over_within_nine_seconds() {
        let grounds = [Ground::Wood, Ground::Sand, Ground::Stones];
        let landings = [Body::Pebble, Body::Shell, Body::Quan]
            .into_iter()
            .flat_map(|body| grounds.map(|on| Noise::Landing(body, on)));
        let others = [
            Noise::Scoop,
            Noise::Pat,
            Noise::Capture,
            Noise::Gong,
            Noise::Victory,
            Noise::Farewell,
            Noise::Star(3),
        ];
        let calls = ["bird hen duck", "frog gull crane", "gibbon knock bell", "gongs flute zither"];
        let homes = calls.into_iter().zip(TimeOfDay::ALL.iter().cycle()).map(|(calls, &time)| {
            let calls: Vec<_> = calls.split(' ').collect();
            let loud = format!("wind = 10\nripples = 10\nsurf = 10\ncalls = {calls:?}");
            Noise::Yard(toml::from_str(&loud).unwrap(), time)
        });
        for noise in landings.chain(others).chain(homes) {
            let samples = Sound::new(noise, 1, 1.0).samples();
            let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            let most = if matches!(noise, Noise::Yard(..)) { 0.15 } else { 0.95 };
            assert!((0.02..most).contains(&peak), "{noise:?} peaks at {peak}");
            assert!(
                samples.len() < 9 * Sound::RATE as usize
                    && samples[samples.len() - 1].abs() < 0.003,
                "{noise:?}"
            );
        }
    }

    #[test]
    fn materials_sound_different_and_no_two_landings_alike() {
        let of = |body, ground| brightness(Noise::Landing(body, ground), 1);
        assert!(of(Body::Shell, Ground::Wood) > 1.5 * of(Body::Pebble, Ground::Wood));
        assert!(of(Body::Pebble, Ground::Stones) > 1.5 * of(Body::Pebble, Ground::Wood));
        assert!(of(Body::Shell, Ground::Wood) > 1.5 * of(Body::Shell, Ground::Sand));
        let again = brightness(Noise::Landing(Body::Pebble, Ground::Wood), 2);
        assert!((again / of(Body::Pebble, Ground::Wood) - 1.0).abs() > 0.005);
    }
}
