//! Pebbles and shells, each about filling the box from −1 to 1. Only the cockle has a detail: how
//! far the vertex is from the hinge, and how high on a rib.

use std::f32::consts::PI;

use glam::{Vec3, vec3};

use crate::mesh::{Mesh, circle};
use crate::options::Detail;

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
    pub(crate) fn shadow_proxy(detail: Detail) -> Mesh {
        if detail == Detail::Least {
            return ball(5, |p| p * vec3(1.1, 0.8, 1.1)).without_slivers();
        }
        ball(7, |p| p * vec3(0.95, 0.8, 0.95))
    }

    pub(crate) fn mesh(self, detail: Detail) -> Mesh {
        let [pebble, shell, boulder] = [20, 24, 44].map(|most| detail.steps(most));
        let mesh = match self {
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
            Self::Cockle => cockle(detail),
            Self::Boulder => ball(boulder, |p| {
                let lobes = 0.09 * p.x * (p.x * p.x - 3.0 * p.z * p.z)
                    + 0.12 * p.x * p.z
                    + 0.05 * (p.x * 3.1 + 1.0).sin() * (p.z * 2.7 + p.y * 2.0).sin();
                p * (1.0 + lobes) * vec3(1.0, 1.0 + 0.1 * p.x * p.y.max(0.0), 1.0 + 0.08 * p.x)
            }),
        };
        if detail == Detail::Least { mesh.without_slivers() } else { mesh }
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
fn cockle(detail: Detail) -> Mesh {
    let (ribs, profile): (_, &[f32]) = match detail {
        Detail::Least => (10, &[1.0, 0.0]),
        Detail::Low => (14, &[1.0, 0.0]),
        Detail::Medium | Detail::High => (18, &[1.0, 0.7, 0.0, 0.7]),
    };
    let growth = [(0.0, 0.45), (0.14, 0.8), (0.32, 1.0), (0.52, 0.9), (0.7, 0.5), (0.86, -0.05)];
    let margin = [(1.0, -0.75), (0.9, -0.95), (0.0, -0.9)];
    let rings =
        growth.into_iter().chain(margin).step_by(if detail == Detail::Least { 2 } else { 1 });
    Mesh::loft(rings.map(|(grown, y): (f32, f32)| {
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
