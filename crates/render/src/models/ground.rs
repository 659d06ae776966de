//! The sedge mat, the brick yard round it, and the fields beyond.

use glam::{Vec2, Vec3, vec2};

use crate::layout::GROUND;
use crate::mesh::{Mesh, Vertex, rounded_rectangle};

/// Half the mat's length and width.
pub(crate) const MAT: Vec2 = vec2(9.0, 5.4);
pub(crate) const YARD: Vec2 = vec2(27.0, 46.0);
/// The height of the yard, on which the mat lies.
pub(crate) const BRICKS: f32 = GROUND - 0.05;

fn outline(half: Vec2, y: f32) -> Vec<Vertex> {
    let vertex = |position| Vertex::new(position, Vec3::Y, Vec3::ZERO);
    rounded_rectangle(half, 0.08, y, 2).map(vertex).collect()
}

pub(crate) fn mat() -> Mesh {
    let top = outline(MAT, GROUND);
    let foot = outline(MAT + 0.03, BRICKS);
    let hem = [&top, &foot].map(|ring| ring.iter().map(|vertex| (vertex.position, vertex.detail)));
    let mut mat = Mesh::loft(hem);
    mat.append(&Mesh::flat(&[top]));
    mat
}

pub(crate) fn bricks() -> Mesh {
    Mesh::flat(&[outline(YARD, BRICKS)])
}

pub(crate) fn fields() -> Mesh {
    Mesh::flat(&[outline(Vec2::splat(450.0), BRICKS), outline(YARD, BRICKS)])
}
