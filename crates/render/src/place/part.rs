//! One line of a place's file: a form, where it stands, how it is painted, and how often it is there.

use std::f32::consts::TAU;

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3, vec3};
use rand::RngExt;
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::form::Form;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Part {
    pub(super) is: Form,
    #[serde(default)]
    at: [f32; 3],
    #[serde(default)]
    turn: Turn,
    #[serde(default)]
    scale: Scale,
    /// A part with none takes that of the part that uses its thing.
    pub(super) color: Option<u32>,
    /// The copies take these in turn.
    #[serde(default)]
    pub(super) colors: Vec<u32>,
    pub(super) finish: Option<Finish>,
    /// The share of the sky that reaches it, as under a roof.
    pub(super) sky: Option<f32>,
    /// The radius of the ground that it darkens.
    pub(super) footprint: Option<f32>,
    /// It is gone at dusk.
    #[serde(default)]
    pub(super) daytime: bool,
    /// All its copies are there again, with x the other way round.
    #[serde(default)]
    pair: bool,
    repeat: Option<Repeat>,
    scatter: Option<Scatter>,
}

/// What a surface is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Finish {
    #[default]
    Matt,
    Wood,
    Stone,
    Glaze,
    Straw,
    /// Silk or a window, which shines when the lamps are lit.
    Lit,
    /// Falling water, or foam.
    Fall,
    Soil,
    Brick,
    Paddies,
    /// Still water on land, which shows the sky's colour.
    Pool,
}

/// In degrees: about y, or about x, y and z.
#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "a turn is one angle, or three")]
enum Turn {
    Level(f32),
    Free([f32; 3]),
}

impl Default for Turn {
    fn default() -> Self {
        Self::Level(0.0)
    }
}

impl Turn {
    fn rotation(self, times: f32) -> Quat {
        let degrees = match self {
            Self::Level(y) => [0.0, y, 0.0],
            Self::Free(degrees) => degrees,
        };
        let [x, y, z] = degrees.map(|angle| (angle * times).to_radians());
        Quat::from_euler(EulerRot::YXZ, y, x, z)
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged, expecting = "a scale is one number, or three")]
enum Scale {
    Even(f32),
    Stretched([f32; 3]),
}

impl Default for Scale {
    fn default() -> Self {
        Self::Even(1.0)
    }
}

impl From<Scale> for Vec3 {
    fn from(scale: Scale) -> Self {
        match scale {
            Scale::Even(all) => Self::splat(all),
            Scale::Stretched(each) => each.into(),
        }
    }
}

/// Copies in a row, a ring or a stack. Each is moved, turned and scaled once more than the last.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Repeat {
    count: u8,
    #[serde(default)]
    step: [f32; 3],
    #[serde(default)]
    turn: Turn,
    #[serde(default)]
    scale: Scale,
    /// How far the middle of a row hangs below its ends.
    #[serde(default)]
    sag: f32,
}

/// Copies here and there, in an ellipsoid round the part's place.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Scatter {
    count: u8,
    within: [f32; 3],
    /// By what share their sizes differ, each way.
    #[serde(default)]
    vary: f32,
    /// Whether they all face as the part does.
    #[serde(default)]
    aligned: bool,
}

impl Part {
    pub(super) fn copy_count(&self) -> usize {
        let counts = [
            self.repeat.as_ref().map(|it| it.count),
            self.scatter.as_ref().map(|it| it.count),
            self.pair.then_some(2),
        ];
        counts.into_iter().flatten().map(usize::from).product()
    }

    /// Where each copy stands.
    pub(super) fn copies(&self, random: &mut Pcg32) -> Vec<Affine3A> {
        let own =
            Affine3A::from_quat(self.turn.rotation(1.0)) * Affine3A::from_scale(self.scale.into());
        let mut copies = vec![own];
        if let Some(repeat) = &self.repeat {
            copies = (0..repeat.count).map(|number| repeat.copy(number) * own).collect();
        }
        if let Some(scatter) = &self.scatter {
            let spots: Vec<_> = (0..scatter.count).map(|it| scatter.copy(it, random)).collect();
            copies =
                spots.iter().flat_map(|&spot| copies.iter().map(move |&it| spot * it)).collect();
        }
        for copy in &mut copies {
            *copy = Affine3A::from_translation(self.at.into()) * *copy;
        }
        if self.pair {
            let mirror = Affine3A::from_scale(vec3(-1.0, 1.0, 1.0));
            copies.extend(copies.clone().into_iter().map(|copy| mirror * copy));
        }
        copies
    }
}

impl Repeat {
    fn copy(&self, number: u8) -> Affine3A {
        let (times, last) = (f32::from(number), f32::from(self.count.max(2) - 1));
        let drop = 4.0 * self.sag * times * (last - times) / (last * last);
        Affine3A::from_scale_rotation_translation(
            Vec3::from(self.scale).powf(times),
            self.turn.rotation(times),
            Vec3::from(self.step) * times - Vec3::Y * drop,
        )
    }
}

impl Scatter {
    /// As seeds lie in a sunflower, so that no two crowd each other, and then shaken a little.
    fn copy(&self, number: u8, random: &mut Pcg32) -> Affine3A {
        let mut shake = || random.random::<f32>() * 2.0 - 1.0;
        let out = ((f32::from(number) + 0.5 + shake() * 0.5) / f32::from(self.count)).sqrt();
        let spot = Vec2::from_angle(f32::from(number) * 2.4 + shake() * 0.5) * out;
        let at = vec3(spot.x, shake(), spot.y) * Vec3::from(self.within);
        let turn = if self.aligned { 0.0 } else { shake() * TAU };
        let scale = Vec3::splat(1.0 + shake() * self.vary);
        Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_y(turn), at)
    }
}
