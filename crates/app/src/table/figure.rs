//! The figurine's small reactions: a tilt, a hop, a slump.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec3, vec3};
use oanquan_render::Scene;

use super::ease;
use crate::ui::Format;

/// The distance between two figurines, in pits.
const SPACING: f32 = 1.7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mood {
    #[default]
    Calm,
    Think,
    Cheer,
    Sulk,
}

impl Mood {
    /// After this long the figurine holds still, so that nothing need be drawn.
    const fn seconds(self) -> f32 {
        [0.4, 0.5, 1.5, 1.2][self as usize]
    }

    /// Sideways tilt, slump and height.
    fn posture(self, seconds: f32) -> Vec3 {
        let left = 1.0 - seconds / self.seconds();
        match self {
            Self::Calm => Vec3::ZERO,
            Self::Think => vec3(0.24, 0.0, 0.0),
            Self::Cheer => {
                let hop = (seconds * 2.0 * PI).sin();
                vec3(hop * 0.14, -0.3 * hop.abs(), hop.abs() * 0.36) * left.max(0.0).sqrt()
            }
            Self::Sulk => vec3((seconds * 9.0).sin() * 0.1 * left, 1.0, 0.0),
        }
    }
}

pub(crate) struct FigureAnimation {
    mood: Mood,
    seconds: f32,
    /// The posture that this mood began in.
    from: Vec3,
}

impl Default for FigureAnimation {
    fn default() -> Self {
        Self { mood: Mood::Calm, seconds: Mood::Calm.seconds(), from: Vec3::ZERO }
    }
}

impl FigureAnimation {
    pub(crate) fn set_mood(&mut self, mood: Mood) {
        if mood != self.mood {
            *self = Self { mood, seconds: 0.0, from: self.posture() };
        }
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.seconds = (self.seconds + seconds).min(self.mood.seconds());
    }

    pub(crate) fn finish(&mut self) {
        self.seconds = self.mood.seconds();
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.seconds < self.mood.seconds()
    }

    fn posture(&self) -> Vec3 {
        self.from.lerp(self.mood.posture(self.seconds), ease(self.seconds / 0.35))
    }

    /// Across the board, to the left of so many others. It leans back for a high camera, so that its
    /// face shows.
    pub(crate) fn place(&self, others: usize, scene: &Scene, format: Format) -> Affine3A {
        let (x, z, size) = match format {
            Format::Upright => (-0.3, -1.86, 0.78),
            Format::Wide => (-0.1, -2.0, 1.2),
            Format::Low => (0.9, -1.95, 1.05),
        };
        let x = x - SPACING * others as f32;
        let viewpoint = scene.camera.viewpoint();
        let [tilt, slump, height] = self.posture().to_array();
        let lean = (viewpoint.above - 0.6).clamp(0.0, 0.6);
        let rotation = Quat::from_rotation_y(viewpoint.around)
            * Quat::from_rotation_x(-lean)
            * Quat::from_rotation_y(-viewpoint.around * 0.33 - 0.3)
            * Quat::from_rotation_z(tilt)
            * Quat::from_rotation_x(slump.max(0.0) * 0.3);
        let scale = vec3(1.0 + slump * 0.07, 1.0 - slump * 0.16, 1.0 + slump * 0.07) * size;
        let y = scene.board.surround() + (height + (lean + tilt.abs()) * 0.13) * size;
        Affine3A::from_scale_rotation_translation(scale, rotation, vec3(x, y, z))
    }
}
