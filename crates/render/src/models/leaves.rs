//! A leaf's detail is how far it sways.

use glam::{Vec3, Vec4, vec3};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::mesh::{Mesh, Vertex};

pub(crate) struct Leaf {
    pub(crate) position: Vec3,
    /// From the middle to the tip.
    pub(crate) along: Vec3,
    /// From the middle to one side.
    pub(super) across: Vec3,
    /// Away from the middle of its bough: lit by this, a bough reads as one soft mass.
    pub(super) outwards: Vec3,
    pub(super) tint: Vec4,
}

pub(super) fn in_ball(random: &mut Pcg32) -> Vec3 {
    loop {
        let point = vec3(random.random(), random.random(), random.random()) * 2.0 - 1.0;
        if (0.001..=1.0).contains(&point.length_squared()) {
            return point;
        }
    }
}

/// Ovals of six corners, or if not `rounded` diamonds of four.
pub(super) fn foliage(leaves: impl IntoIterator<Item = Leaf>, rounded: bool) -> Mesh {
    let outline: &[(f32, f32)] = if rounded {
        &[(-1.0, 0.0), (-0.45, 0.9), (0.3, 0.85), (1.0, 0.0), (0.3, -0.85), (-0.45, -0.9)]
    } else {
        &[(-0.8, 0.0), (-0.15, 1.05), (0.9, 0.0), (-0.15, -1.05)]
    };
    let mut mesh = Mesh::default();
    for leaf in leaves {
        let face = leaf.along.cross(leaf.across).normalize_or(Vec3::Y);
        let normal = (leaf.outwards + face * face.y.signum() * 0.6).normalize_or(Vec3::Y);
        let start = mesh.vertices.len() as u32;
        mesh.vertices.extend(outline.iter().map(|&(along, across)| Vertex {
            position: leaf.position + leaf.along * along + leaf.across * across,
            normal,
            detail: Vec3::X * (1.5 + along * 0.5),
            tint: leaf.tint.into(),
        }));
        mesh.indices.extend(
            (2..outline.len() as u32)
                .flat_map(|corner| [start, start + corner - 1, start + corner]),
        );
    }
    mesh
}
