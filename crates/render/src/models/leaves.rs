//! A vertex's detail is how far it sways and, on a sprig, its place from −1 to 1 each way.

use glam::{Vec3, Vec4, vec3};
use rand::RngExt;
use rand_pcg::Pcg32;

use crate::mesh::{Mesh, Vertex};

/// One leaf, or a sprig of them.
#[derive(Clone, Copy)]
pub(crate) struct Leaf {
    pub(crate) position: Vec3,
    /// From the middle to the tip.
    pub(crate) along: Vec3,
    /// From the middle to one side.
    pub(crate) across: Vec3,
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

/// The leaves of a sprig, which the shader cuts out of its square.
pub(crate) const LEAVES_IN_SPRIG: u8 = 6;

/// Single narrow leaves.
pub(super) fn blades(leaves: impl IntoIterator<Item = Leaf>) -> Mesh {
    quads(leaves, [(-1.0, 0.0), (-0.15, 1.0), (1.0, 0.0), (-0.15, -1.0)], 0.0)
}

pub(super) fn sprigs(sprigs: impl IntoIterator<Item = Leaf>) -> Mesh {
    quads(sprigs, [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)], 1.0)
}

fn quads(leaves: impl IntoIterator<Item = Leaf>, outline: [(f32, f32); 4], cut_out: f32) -> Mesh {
    let mut mesh = Mesh::default();
    for leaf in leaves {
        let face = leaf.along.cross(leaf.across).normalize_or(Vec3::Y);
        let normal = (leaf.outwards + face * face.y.signum() * 0.6).normalize_or(Vec3::Y);
        let start = mesh.vertices.len() as u32;
        mesh.vertices.extend(outline.iter().map(|&(along, across)| Vertex {
            position: leaf.position + leaf.along * along + leaf.across * across,
            normal,
            detail: vec3(1.5 + along * 0.5, along * cut_out, across * cut_out),
            tint: leaf.tint.into(),
        }));
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| start + corner));
    }
    mesh
}
