//! Surface nets: one vertex in each cell that a distance field's surface crosses, and one quad for
//! each grid edge that it crosses.

use glam::{UVec3, Vec3, uvec3};

use crate::mesh::{Mesh, Vertex};

pub(super) fn surface(min: Vec3, max: Vec3, cell: f32, field: impl Fn(Vec3) -> f32) -> Mesh {
    let origin = min - cell * 1.5;
    let size = ((max - min) / cell).as_uvec3() + 5;
    let index = |at: UVec3| (at.x + size.x * (at.y + size.y * at.z)) as usize;
    let grid = |size: UVec3| {
        (0..size.z).flat_map(move |z| {
            (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec3(x, y, z)))
        })
    };
    // Far from the surface only the sign matters, and it cannot change for a few cells.
    let mut samples = Vec::with_capacity(size.element_product() as usize);
    let mut last = 0.0_f32;
    for at in grid(size) {
        let is_far = at.x > 0 && last > 5.0 * cell;
        last = if is_far { last - 1.5 * cell } else { field(origin + at.as_vec3() * cell) };
        samples.push(last);
    }

    let mut mesh = Mesh::default();
    let mut vertex_of = vec![0; samples.len()];
    for at in grid(size - 1) {
        let corners =
            [0, 1, 2, 3, 4, 5, 6, 7].map(|bits| at + uvec3(bits & 1, bits >> 1 & 1, bits >> 2));
        let values = corners.map(|corner| samples[index(corner)]);
        if values.iter().all(|&value| (value < 0.0) == (values[0] < 0.0)) {
            continue;
        }
        let edges = (0..8).flat_map(|from| [1, 2, 4].map(|bit| (from, from | bit)));
        let crossings = edges.filter(|&(from, to)| (values[from] < 0.0) != (values[to] < 0.0)).map(
            |(from, to)| {
                let share = values[from] / (values[from] - values[to]);
                corners[from].as_vec3().lerp(corners[to].as_vec3(), share).extend(1.0)
            },
        );
        let sum: glam::Vec4 = crossings.sum();
        vertex_of[index(at)] = mesh.vertices.len() as u32;
        mesh.vertices.push(settled(origin + sum.truncate() / sum.w * cell, cell, &field));

        for axis in 0..3 {
            let [along, u, v] = [0, 1, 2].map(|turn| UVec3::AXES[(axis + turn) % 3]);
            let inside = values[0] < 0.0;
            if inside != (samples[index(at + along)] < 0.0) && at.cmpge(u + v).all() {
                let [a, b, c, d] =
                    [at - u - v, at - v, at, at - u].map(|cell| vertex_of[index(cell)]);
                mesh.indices.extend(if inside { [a, b, c, a, c, d] } else { [a, c, b, a, d, c] });
            }
        }
    }
    mesh
}

/// The point moved onto the surface, with the field's own normal, so that even a coarse mesh is smooth.
fn settled(point: Vec3, cell: f32, field: impl Fn(Vec3) -> f32) -> Vertex {
    let normal_at = |point: Vec3| {
        let slope =
            |axis: Vec3| field(point + axis * cell * 0.2) - field(point - axis * cell * 0.2);
        Vec3::from_array(Vec3::AXES.map(slope)).normalize_or(Vec3::Y)
    };
    let position = point - normal_at(point) * field(point);
    Vertex::new(position, normal_at(position), Vec3::ZERO)
}
