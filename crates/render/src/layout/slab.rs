//! The outline of the wooden board. `slab.wgsl` measures the same shape in the shaders.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::Facing;
use crate::mesh::rounded_rectangle;

/// A regular polygon with a rim round it, which rounds its corners. The bowls lie in the rim.
///
/// With two sides the polygon is a line along x, and the slab is a stadium.
pub(crate) struct Slab {
    /// A side runs along its own x axis, and its own y axis points away from the middle.
    pub(crate) sides: &'static [Facing],
    pub(crate) half_side: f32,
    /// From the middle of the polygon to each side.
    pub(crate) inradius: f32,
    /// The width of the rim, and so the radius of the corners.
    pub(crate) radius: f32,
}

impl Slab {
    /// A level ring, so far `inside` the edge, in the order of [`circle`](crate::mesh::circle).
    pub(crate) fn ring(&self, inside: f32, y: f32, steps: u8) -> Vec<Vec3> {
        let radius = self.radius - inside;
        if self.sides.len() == 2 {
            // A hair wider than its corners, so that no two points coincide.
            let half = vec2(self.half_side + radius, radius + 0.001);
            return rounded_rectangle(half, radius, y, steps).collect();
        }
        let (corner, turn) = (vec2(self.half_side, self.inradius), TAU / self.sides.len() as f32);
        let mut ring = Vec::new();
        for side in self.sides {
            for step in 0..=steps {
                let angle = FRAC_PI_2 - turn * f32::from(step) / f32::from(steps);
                let point = side.to_world(corner + Vec2::from_angle(angle) * radius);
                ring.push(vec3(point.x, y, point.y));
            }
        }
        ring
    }

    pub(super) fn nearest_side(&self, point: Vec2) -> Facing {
        let mut nearest = self.sides[0];
        for &side in self.sides {
            if side.to_local(point).y > nearest.to_local(point).y {
                nearest = side;
            }
        }
        nearest
    }

    /// How far a point is outside the edge. It is negative on the slab.
    pub(crate) fn distance(&self, point: Vec2) -> f32 {
        let local = self.nearest_side(point).to_local(point);
        let beyond = vec2(local.x.abs() - self.half_side, local.y - self.inradius);
        beyond.max(Vec2::ZERO).length() - self.radius
    }
}
