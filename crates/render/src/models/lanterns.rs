//! Silk lanterns, which are lit in the evening.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec3, vec3};

use super::shapes::{MATT, lathe, tint};
use crate::mesh::{Mesh, Vertex, circle};
use crate::{Board, Layout};

/// A vertex's detail is how far it is from a rib, and 1 where the flame shines through.
pub(crate) fn silk_ball(rgb: u32, sides: usize) -> Mesh {
    let ball = Mesh::loft((1..8_u8).map(|ring| {
        let (radius, y) = (PI * f32::from(ring) / 8.0).sin_cos();
        circle(sides).enumerate().map(move |(step, d)| {
            (
                vec3(d.x * radius * 0.8, y * 0.74, d.y * radius * 0.8),
                vec3((step % 2) as f32, 1.0, 0.0),
            )
        })
    }));
    ball.painted(|_| tint(rgb))
}

/// Any mesh as silk with a flame behind it, and no ribs.
pub(crate) fn shining(mut mesh: Mesh) -> Mesh {
    for vertex in &mut mesh.vertices {
        vertex.detail = vec3(1.0, 1.0, 0.0);
    }
    mesh
}

/// The lantern that is set down beside the board at dusk.
pub(crate) fn lamp(layout: Layout, board: Board) -> Mesh {
    let collar = [
        (0.0, 0.7, 0xffd890),
        (0.27, 0.7, 0xffa040),
        (0.28, 0.82, 0x5a3414),
        (0.35, 0.82, 0x5a3414),
        (0.35, 0.64, 0x3a200c),
    ];
    let mut collar = lathe(&collar, 16, MATT);
    for vertex in &mut collar.vertices[..32] {
        vertex.detail = vec3(1.0, 1.0, 0.0);
    }
    let foot = lathe(&[(0.34, -0.64, 0x3a200c), (0.5, -0.86, 0x3a200c)], 16, MATT);
    let foothold = layout.plan().lamp;
    let at = vec3(foothold.x, board.surround() + 0.86 * 0.55, foothold.y);
    let place = Affine3A::from_scale_rotation_translation(Vec3::splat(0.55), Quat::IDENTITY, at);
    [silk_ball(0xe85a1c, 28), collar, foot].into_iter().collect::<Mesh>().placed(place)
}

/// A square that the shader spreads out to face the camera. The detail is its corner, and its size.
pub(crate) fn halo(size: f32) -> Mesh {
    let corner = |(x, y)| Vertex::new(Vec3::ZERO, Vec3::Y, vec3(x, y, 3.2 * size));
    Mesh {
        vertices: [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(corner).into(),
        indices: vec![0, 1, 2, 0, 2, 3],
    }
}
