//! Solids for the painted material. A vertex's detail is two coordinates for mottling, which is
//! plain where both are 0, and a roughness.

use glam::{Vec2, Vec3, Vec4, vec3};

use crate::Color;
use crate::mesh::{Mesh, circle, rounded_rectangle};

pub(super) fn tint(rgb: u32) -> Vec4 {
    Color::hex(rgb).linear()
}

/// How a surface is mottled: so many streaks round it, so many to a unit along it; and how rough it is.
#[derive(Clone, Copy)]
pub(super) struct Finish(pub(super) f32, pub(super) f32, pub(super) f32);

pub(super) const MATT: Finish = Finish(0.0, 0.0, 0.8);
pub(super) const GLAZE: Finish = Finish(0.0, 0.0, 0.22);

impl Finish {
    /// Mirrored round the ring, so that it has no seam.
    pub(super) fn detail(self, direction: Vec2, along: f32) -> Vec3 {
        vec3(
            direction.x.clamp(-1.0, 1.0).acos() * self.0 / std::f32::consts::TAU,
            along * self.1,
            self.2,
        )
    }
}

/// Turned about the y axis from a profile of radius, height and colour.
pub(super) fn lathe(profile: &[(f32, f32, u32)], sides: usize, finish: Finish) -> Mesh {
    let mut mesh = Mesh::loft(profile.iter().map(|&(radius, y, _)| {
        circle(sides)
            .map(move |d| (vec3(d.x * radius, y, d.y * radius), finish.detail(d, y - radius)))
    }));
    for (ring, &(.., rgb)) in mesh.vertices.chunks_mut(sides).zip(profile) {
        for vertex in ring {
            vertex.tint = tint(rgb).into();
        }
    }
    mesh
}

/// Round a path, which gives a point and a radius for each `t` from 0 to 1.
pub(super) fn tube(
    steps: usize,
    sides: usize,
    finish: Finish,
    path: impl Fn(f32) -> (Vec3, f32),
) -> Mesh {
    let (mut across, mut length, mut last) = (vec3(0.83, 0.21, 0.52), 0.0, path(0.0).0);
    Mesh::loft((0..=steps).map(|step| {
        let t = step as f32 / steps as f32;
        let (centre, radius) = path(t);
        let ahead =
            (path((t + 0.01).min(1.0)).0 - path((t - 0.01).max(0.0)).0).normalize_or(Vec3::Y);
        // Carried along from ring to ring, so that the tube does not twist.
        across = across.reject_from_normalized(ahead).normalize_or(ahead.any_orthonormal_vector());
        (length, last) = (length + centre.distance(last), centre);
        let (u, v, length) = (across, ahead.cross(across), length);
        circle(sides)
            .map(move |d| (centre + (u * d.x + v * d.y) * radius, finish.detail(d, length)))
    }))
}

/// A point on the curve from `a` to `d` that leans towards `b` and `c`.
pub(super) fn curve([a, b, c, d]: [Vec3; 4], t: f32) -> Vec3 {
    let s = 1.0 - t;
    a * s * s * s + b * 3.0 * s * s * t + c * 3.0 * s * t * t + d * t * t * t
}

/// An upright box with soft edges, standing on `foot`.
pub(super) fn block(foot: Vec3, size: Vec3, rgb: u32) -> Mesh {
    let half = Vec2::new(size.x, size.z) / 2.0;
    let bevel = (size.min_element() * 0.2).min(0.12);
    let rings =
        [(half * 0.01, size.y), (half - bevel, size.y), (half, size.y - bevel), (half, 0.0)];
    let mesh = Mesh::loft(rings.map(|(half, y)| {
        rounded_rectangle(half, bevel.min(half.min_element()), y, 1).map(move |point| {
            (point + foot, vec3((point.x + point.z) * 0.5 + 40.0, point.y * 0.3, 0.8))
        })
    }));
    mesh.painted(|_| tint(rgb))
}
