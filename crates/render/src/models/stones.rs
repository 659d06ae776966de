//! Pebbles and shells, each about filling the box from −1 to 1. Only the cockle has a detail: how
//! far the vertex is from the hinge, and how high on a rib.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use crate::Quality;
use crate::mesh::{Mesh, circle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum StoneModel {
    Oval,
    Egg,
    Wedge,
    Bean,
    Cowrie,
    Cockle,
    Boulder,
}

impl StoneModel {
    /// The large stone is last.
    pub(crate) const ALL: [Self; 7] =
        [Self::Oval, Self::Egg, Self::Wedge, Self::Bean, Self::Cowrie, Self::Cockle, Self::Boulder];
    pub(crate) const PEBBLES: [Self; 4] = [Self::Oval, Self::Egg, Self::Wedge, Self::Bean];

    /// A mesh of few triangles that fits just inside any small stone, to cast its shadow.
    pub(crate) fn shadow_proxy() -> Mesh {
        ball(7, |p| p * vec3(0.95, 0.8, 0.95))
    }

    pub(crate) fn mesh(self, quality: Quality) -> Mesh {
        let [pebble, shell, boulder] = [20, 24, 44].map(|most| quality.steps(most));
        match self {
            Self::Oval => ball(pebble, |p| p * (1.0 + 0.1 * p.x * p.z + 0.05 * p.x * p.y)),
            Self::Egg => ball(pebble, |p| p * vec3(1.0, 1.0 + 0.12 * p.x, 1.0 + 0.2 * p.x)),
            Self::Wedge => {
                ball(pebble, |p| p * (0.98 + 0.075 * p.x * (p.x * p.x - 3.0 * p.z * p.z)))
            }
            Self::Bean => ball(pebble, |p| p + Vec3::Z * (0.24 * p.x * p.x - 0.08)),
            Self::Cowrie => ball(shell, |p| {
                let cleft = (-(p.z * 4.0).powi(2)).exp() * p.y.max(0.0);
                p * vec3(1.06, 1.0 - 0.3 * cleft, 1.0 + 0.18 * p.x)
            }),
            Self::Cockle => cockle(quality),
            Self::Boulder => ball(boulder, |p| {
                let lobes = 0.09 * p.x * (p.x * p.x - 3.0 * p.z * p.z)
                    + 0.12 * p.x * p.z
                    + 0.05 * (p.x * 3.1 + 1.0).sin() * (p.z * 2.7 + p.y * 2.0).sin();
                p * (1.0 + lobes) * vec3(1.0, 1.0 + 0.1 * p.x * p.y.max(0.0), 1.0 + 0.08 * p.x)
            }),
        }
    }
}

/// The unit ball, bent by `shape`.
fn ball(around: usize, shape: impl Fn(Vec3) -> Vec3 + Copy) -> Mesh {
    let down = around / 2 + 1;
    let mut ball = Mesh::loft((0..=down).map(|step| {
        let (radius, y) = (PI * step as f32 / down as f32).sin_cos();
        circle(around).map(move |d| (shape(vec3(d.x * radius, y, d.y * radius)), Vec3::ZERO))
    }));
    // A pole is many vertices in one place, and they must agree.
    for start in [0, around * down] {
        let pole = &mut ball.vertices[start..start + around];
        let normal = if start == 0 { Vec3::Y } else { Vec3::NEG_Y };
        for vertex in pole {
            vertex.normal = normal;
        }
    }
    ball
}

/// Growth rings that spread from the hinge, as a real shell's do.
fn cockle(quality: Quality) -> Mesh {
    let ribs = if quality == Quality::Low { 14 } else { 18 };
    let profile: &[f32] = if quality == Quality::Low { &[1.0, 0.0] } else { &[1.0, 0.7, 0.0, 0.7] };
    let growth = [(0.0, 0.45), (0.14, 0.8), (0.32, 1.0), (0.52, 0.9), (0.7, 0.5), (0.86, -0.05)];
    let margin = [(1.0, -0.75), (0.9, -0.95), (0.0, -0.9)];
    Mesh::loft(growth.into_iter().chain(margin).map(|(grown, y): (f32, f32)| {
        circle(ribs * profile.len()).enumerate().map(move |(step, d)| {
            let rib = profile[step % profile.len()];
            // Towards the hinge the outline narrows to a fan.
            let width = 1.0 - 0.42 * (-d.x).max(0.0).powf(0.8);
            let edge = vec3(d.x, 0.0, d.y * width) * (0.96 + 0.06 * rib);
            let position = vec3(-0.8, 0.0, 0.0).lerp(edge, grown);
            (position.with_y(y + (rib - 1.0) * 0.17 * grown), vec3(grown, rib, 0.0))
        })
    }))
}
