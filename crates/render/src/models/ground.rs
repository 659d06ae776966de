//! The sedge mat, and the brick floor round it.

use glam::{Vec2, Vec3, vec2};

use super::rounded_rectangle;
use crate::hollow::GROUND;
use crate::mesh::{Mesh, Vertex};

/// Half the mat's length and width.
pub(crate) const MAT: Vec2 = vec2(7.6, 5.6);
const MAT_THICKNESS: f32 = 0.05;

fn outline(half: Vec2, y: f32) -> Vec<Vertex> {
    let vertex = |position| Vertex { position, normal: Vec3::Y, detail: Vec3::ZERO };
    rounded_rectangle(half, 0.08, y, 2).map(vertex).collect()
}

pub(crate) fn mat() -> Mesh {
    let top = outline(MAT, GROUND);
    let foot = outline(MAT + 0.03, GROUND - MAT_THICKNESS);
    let hem = [&top, &foot].map(|ring| ring.iter().map(|vertex| (vertex.position, vertex.detail)));
    let mut mat = Mesh::loft(hem);
    mat.append(&Mesh::flat(&[top]));
    mat
}

pub(crate) fn bricks() -> Mesh {
    let y = GROUND - MAT_THICKNESS;
    Mesh::flat(&[outline(Vec2::splat(90.0), y), outline(MAT - 0.1, y)])
}
