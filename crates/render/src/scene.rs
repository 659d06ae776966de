use glam::{Quat, Vec3};

use crate::{Camera, Color, StoneLook};

/// Everything that can change in the picture of the table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// Where the table is seen from.
    pub camera: Camera,
    /// The stones. Any past [`Self::MAX_STONES`] are not drawn.
    pub stones: Vec<Stone>,
    /// The light on each pit's lip, in the order of [`Hollow::PITS`](crate::Hollow::PITS).
    pub glows: [Color; 12],
}

impl Scene {
    /// The most stones that are drawn.
    pub const MAX_STONES: usize = 128;

    /// The bare board on its table.
    pub const fn new(camera: Camera) -> Self {
        Self { camera, stones: Vec::new(), glows: [Color::CLEAR; 12] }
    }
}

/// One stone in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stone {
    /// Which stone it is.
    pub look: StoneLook,
    /// Where it is.
    pub pose: Pose,
}

/// Where a stone's centre is, and how it is turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// In the table's units: see [`Hollow::centre`](crate::Hollow::centre).
    pub position: Vec3,
    /// From lying flat.
    pub rotation: Quat,
}
