//! Silk lanterns, which are lit in the evening.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::shapes::{MATT, lathe, tint, tube};
use crate::Board;
use crate::mesh::{Mesh, Vertex, circle};

/// Where each hangs, and its silk. The first three are on the banyan, the others at the hall.
pub(crate) const LANTERNS: [(Vec3, u32); 5] = [
    (vec3(-1.5, 9.4, -9.0), 0xd8301c),
    (vec3(6.8, 7.6, -11.0), 0xf0a020),
    (vec3(14.0, 8.8, -10.0), 0xd8301c),
    (vec3(-8.0, 2.6, -46.5), 0xd8301c),
    (vec3(1.8, 2.6, -47.6), 0xd8301c),
];

pub(crate) const LAMP: Vec2 = Vec2::new(3.75, 1.95);

/// What the hanging ones hang by, and their caps and tassels.
pub(super) fn cords() -> Mesh {
    let cords = LANTERNS.map(|(at, _)| {
        let length = if at.z > -30.0 { 9.0 } else { 2.0 };
        let cord =
            tube(1, 3, MATT, |t| (at + Vec3::Y * length * t, 0.025)).painted(|_| tint(0x30200c));
        let cap = [(0.0, 0.82, 0x8a6420), (0.3, 0.8, 0xc99a3c), (0.3, 0.66, 0x8a6420)];
        let tassel = [
            (0.28, -0.66, 0x8a6420),
            (0.28, -0.8, 0xc99a3c),
            (0.03, -0.82, 0x8a6420),
            (0.03, -1.0, 0xb02018),
            (0.12, -1.6, 0xb02018),
        ];
        [cord, lathe(&cap, 8, MATT).moved(at), lathe(&tassel, 6, MATT).moved(at)]
    });
    cords.into_iter().flatten().collect()
}

/// A vertex's detail is how far it is from a rib, and 1 where the flame shines through.
fn silk_ball(rgb: u32, sides: usize) -> Mesh {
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

pub(crate) fn lanterns() -> Mesh {
    LANTERNS.into_iter().map(|(at, silk)| silk_ball(silk, 20).moved(at)).collect()
}

/// The lantern that is set down beside the board at dusk.
pub(crate) fn lamp(board: Board) -> Mesh {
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
    let at = vec3(LAMP.x, board.surround() + 0.86 * 0.55, LAMP.y);
    let place = Affine3A::from_scale_rotation_translation(Vec3::splat(0.55), Quat::IDENTITY, at);
    [silk_ball(0xe85a1c, 28), collar, foot].into_iter().collect::<Mesh>().placed(place)
}

/// A square at each lantern, which the shader spreads out to face the camera. The detail is its corner.
pub(crate) fn halos() -> Mesh {
    let halo = |(at, _): (Vec3, u32)| Mesh {
        vertices: [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| Vertex::new(at, Vec3::Y, vec3(x, y, 0.0)))
            .into(),
        indices: vec![0, 1, 2, 0, 2, 3],
    };
    LANTERNS.into_iter().map(halo).collect()
}
