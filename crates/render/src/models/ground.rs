//! What every place has: the sedge mat, the water's level and the sky.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::Layout;
use crate::layout::GROUND;
use crate::mesh::{Mesh, Vertex, circle, rounded_rectangle};

/// Half the width and depth of a brick yard, at whose edge the grass begins.
pub(crate) const YARD: Vec2 = vec2(27.0, 46.0);
/// The height of a place's ground, on which the mat lies.
pub(crate) const BRICKS: f32 = GROUND - 0.05;
pub(crate) const WATER: f32 = BRICKS - 0.5;

fn outline(half: Vec2, y: f32) -> Vec<Vertex> {
    let vertex = |position| Vertex::new(position, Vec3::Y, Vec3::ZERO);
    rounded_rectangle(half, 0.08, y, 2).map(vertex).collect()
}

pub(crate) fn mat(layout: Layout) -> Mesh {
    let plan = layout.plan();
    let [top, foot] = [(0.0, GROUND), (0.03, BRICKS)].map(|(beyond, y)| {
        let mut ring = outline(plan.mat + beyond, y);
        for Vertex { position, .. } in &mut ring {
            *position = plan.with_apron(*position, plan.mat);
        }
        ring
    });
    let hem = [&top, &foot].map(|ring| ring.iter().map(|vertex| (vertex.position, vertex.detail)));
    let mut mat = Mesh::loft(hem);
    mat.append(&Mesh::flat(&[top]));
    mat
}

pub(crate) fn water() -> Mesh {
    Mesh::flat(&[outline(Vec2::splat(450.0), WATER)])
}

pub(crate) fn sky() -> Mesh {
    Mesh::loft([(0.0, 430.0), (430.0, 300.0), (600.0, -10.0)].map(|(radius, y)| {
        circle(12).map(move |d| (vec3(d.x * radius, y, d.y * radius), Vec3::ZERO))
    }))
}
