//! The outline of the wooden board. `slab.wgsl` measures the same shape in the shaders.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use super::Facing;
use crate::mesh::rounded_rectangle;

/// A regular polygon with a rim round it, which rounds its corners.
///
/// With two sides the polygon is a line along x, and the slab is a stadium.
pub(crate) struct Slab {
    /// A side runs along its own x axis, and its own y axis points away from the middle.
    pub(crate) sides: &'static [Facing],
    /// Where the middle of the polygon is on the table.
    pub(crate) middle: Vec2,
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
                let point = self.point(side, corner + Vec2::from_angle(angle) * radius);
                ring.push(vec3(point.x, y, point.y));
            }
        }
        ring
    }

    /// The point so far along a side from its middle, and so far out from the polygon's middle.
    pub(crate) const fn point(&self, side: Facing, local: Vec2) -> Vec2 {
        let offset = side.to_world(local);
        vec2(self.middle.x + offset.x, self.middle.y + offset.y)
    }

    /// The index of the side nearest to a point, and the point as [`Self::point`] would take it.
    pub(super) fn nearest_side(&self, point: Vec2) -> (usize, Vec2) {
        let locals = self.sides.iter().map(|side| side.to_local(point - self.middle)).enumerate();
        locals.fold((0, Vec2::MIN), |a, b| if b.1.y > a.1.y { b } else { a })
    }

    /// How far a point is outside the edge. It is negative on the slab.
    pub(crate) fn distance(&self, point: Vec2) -> f32 {
        let (_, local) = self.nearest_side(point);
        let beyond = vec2(local.x.abs() - self.half_side, local.y - self.inradius);
        beyond.max(Vec2::ZERO).length() - self.radius
    }
}
