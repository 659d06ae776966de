//! The outline of the wooden board. `slab.wgsl` measures the same shape in the shaders.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::Facing;
use crate::mesh::rounded_rectangle;

/// A regular polygon about the origin with a rim round it, which rounds its corners.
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
    /// From the middle of the polygon to the inner edge of each row of bowls.
    pub(crate) rows: f32,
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
        for &side in self.sides {
            for step in 0..=steps {
                let angle = FRAC_PI_2 - turn * f32::from(step) / f32::from(steps);
                let point = side.to_world(corner + Vec2::from_angle(angle) * radius);
                ring.push(vec3(point.x, y, point.y));
            }
        }
        ring
    }

    /// The outline of the dark panel inside a ring of rows.
    pub(crate) fn panel(&self) -> Self {
        let (inradius, radius) = (self.rows - 0.285, 0.2);
        Self {
            half_side: inradius * (PI / self.sides.len() as f32).tan(),
            inradius,
            radius,
            ..*self
        }
    }

    /// The index of the side nearest to a point, and the point as that side faces.
    pub(super) fn nearest_side(&self, point: Vec2) -> (usize, Vec2) {
        let locals = self.sides.iter().map(|side| side.to_local(point)).enumerate();
        locals.fold((0, Vec2::MIN), |a, b| if b.1.y > a.1.y { b } else { a })
    }

    /// How far a point is outside the edge. It is negative on the slab.
    pub(crate) fn distance(&self, point: Vec2) -> f32 {
        let (_, local) = self.nearest_side(point);
        let beyond = vec2(local.x.abs() - self.half_side, local.y - self.inradius);
        beyond.max(Vec2::ZERO).length() - self.radius
    }
}
