//! The things that people have left about: a hat, tea, a water jar, a haystack and lanterns.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec4, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::BRICKS;
use super::banyan::FOOT;
use super::shapes::{Finish, GLAZE, MATT, curve, lathe, tint, tube};
use crate::hollow::GROUND;
use crate::mesh::{Mesh, Vertex, circle};
use crate::{Board, Quality};

/// Where each hangs, and its silk. The first three are on the banyan, the others at the hall.
pub(crate) const LANTERNS: [(Vec3, u32); 5] = [
    (vec3(-1.5, 9.4, -9.0), 0xd8301c),
    (vec3(6.8, 7.6, -11.0), 0xf0a020),
    (vec3(14.0, 8.8, -10.0), 0xd8301c),
    (vec3(-8.0, 2.6, -46.5), 0xd8301c),
    (vec3(1.8, 2.6, -47.6), 0xd8301c),
];

/// The x, z and scale of two jars and the haystack.
const STANDING: [Vec3; 3] =
    [vec3(-5.0, -13.5, 0.85), vec3(-7.2, -11.8, 0.5), vec3(31.0, -27.0, 1.0)];
const HAT: Vec3 = vec3(6.9, GROUND + 0.05, -0.6);

/// The x, z and radius of what stands on the ground, and so darkens it.
pub(crate) const FOOTPRINTS: [Vec3; 5] = [
    vec3(STANDING[0].x, STANDING[0].y, 1.2),
    vec3(STANDING[1].x, STANDING[1].y, 0.7),
    vec3(STANDING[2].x, STANDING[2].y, 3.8),
    vec3(HAT.x, HAT.z, 1.55),
    vec3(FOOT.x, FOOT.z, 5.0),
];

/// A nón lá, with its rings of bamboo showing through the palm leaf.
pub(crate) fn hat(quality: Quality) -> Mesh {
    let rings = quality.steps(10) * 3;
    let mut profile: Vec<_> = (0..=rings)
        .map(|ring| {
            let (out, on_hoop) = (ring as f32 / rings as f32, ring % 3 == 0);
            (
                1.9 * out,
                1.35 * (1.0 - out) + if on_hoop { 0.012 } else { 0.0 },
                if on_hoop { 0xc4a66c } else { 0xdcc38c },
            )
        })
        .collect();
    profile.extend([(1.94, 0.0, 0x9a7440), (1.9, -0.05, 0x9a7440)]);
    let hat = lathe(&profile, quality.steps(56), Finish(420.0, 0.1, 0.6));
    hat.moved(HAT)
}

/// Blue and white ware on a lacquer tray, at the corner of the table or of the sand.
pub(crate) fn tea_set(board: Board, quality: Quality) -> Mesh {
    const WHITE: u32 = 0xeef0ea;
    const BLUE: u32 = 0x27488f;
    const TEA: u32 = 0x9c8420;
    let (sides, steps) = (quality.steps(28), quality.steps(10));
    let tray = [
        (0.0, 0.03, 0x7a1812),
        (0.66, 0.03, 0x7a1812),
        (0.72, 0.09, 0x7a1812),
        (0.735, 0.1, 0xc99a3c),
        (0.75, 0.08, 0x24130e),
        (0.68, 0.0, 0x24130e),
    ];
    let pot = [
        (0.0, 0.58, BLUE),
        (0.04, 0.56, BLUE),
        (0.03, 0.51, BLUE),
        (0.04, 0.5, WHITE),
        (0.13, 0.475, WHITE),
        (0.16, 0.45, BLUE),
        (0.165, 0.435, BLUE),
        (0.175, 0.43, WHITE),
        (0.25, 0.37, WHITE),
        (0.262, 0.35, BLUE),
        (0.282, 0.3, BLUE),
        (0.287, 0.28, WHITE),
        (0.28, 0.18, WHITE),
        (0.22, 0.08, WHITE),
        (0.17, 0.03, BLUE),
    ];
    let cup = [
        (0.0, 0.145, TEA),
        (0.105, 0.145, TEA),
        (0.107, 0.147, WHITE),
        (0.122, 0.185, WHITE),
        (0.13, 0.195, BLUE),
        (0.14, 0.18, BLUE),
        (0.135, 0.165, WHITE),
        (0.11, 0.08, WHITE),
        (0.065, 0.03, BLUE),
    ];
    let spout = [
        vec3(-0.24, 0.19, 0.0),
        vec3(-0.42, 0.2, 0.0),
        vec3(-0.34, 0.38, 0.0),
        vec3(-0.47, 0.44, 0.0),
    ];
    let handle =
        [vec3(0.22, 0.37, 0.0), vec3(0.52, 0.5, 0.0), vec3(0.52, 0.16, 0.0), vec3(0.25, 0.15, 0.0)];
    let pot: Mesh = [
        lathe(&pot, sides, GLAZE),
        tube(steps, 6, GLAZE, |t| (curve(spout, t), 0.06 - 0.033 * t)).painted(|_| tint(WHITE)),
        tube(steps, 6, GLAZE, |t| (curve(handle, t), 0.026)).painted(|_| tint(BLUE)),
    ]
    .into_iter()
    .collect();
    let cups = [vec3(-0.36, 0.0, 0.28), vec3(0.02, 0.0, 0.43)]
        .map(|at| lathe(&cup, sides * 2 / 3, GLAZE).moved(at));
    let set: Mesh = [lathe(&tray, sides * 3 / 2, GLAZE), pot.moved(vec3(0.1, 0.0, -0.16))]
        .into_iter()
        .chain(cups)
        .collect();
    let set = set.painted(|vertex| {
        Vec4::from(vertex.tint).with_w((0.55 + vertex.position.y * 2.0).min(1.0))
    });
    set.moved(vec3(-3.5, board.surround(), -2.1))
}

fn jar(quality: Quality) -> Mesh {
    let profile = [
        (0.0, 3.0, 0x1c2a2c),
        (0.95, 3.0, 0x1c2a2c),
        (0.97, 3.3, 0x3a2010),
        (1.1, 3.45, 0x8a5a24),
        (1.22, 3.35, 0x6a3c18),
        (1.12, 3.15, 0x3a2010),
        (1.5, 2.85, 0x7a4a1c),
        (1.72, 2.45, 0x9a6a2a),
        (1.78, 2.3, 0x4c2a12),
        (1.8, 1.9, 0x5c3214),
        (1.6, 1.1, 0x46240f),
        (1.25, 0.35, 0x381c0c),
        (1.2, 0.3, 0x4a2c1a),
        (1.05, 0.0, 0x24140c),
    ];
    lathe(&profile, quality.steps(32), Finish(26.0, 0.5, 0.24))
}

/// Half a coconut on a bamboo handle, lying across the jar.
fn dipper() -> Mesh {
    let handle = tube(1, 5, MATT, |t| (vec3(-1.9 + t * 2.7, 3.5, 0.5 - t * 0.5), 0.06))
        .painted(|_| tint(0xb89a58));
    let shell = [
        (0.02, 3.9, 0x7a5228),
        (0.26, 3.82, 0x7a5228),
        (0.4, 3.62, 0x5a3a1c),
        (0.42, 3.42, 0x5a3a1c),
    ];
    [handle, lathe(&shell, 10, MATT).moved(Vec3::X * 0.9)].into_iter().collect()
}

fn haystack(quality: Quality) -> Mesh {
    let profile = [
        (0.1, 10.4, 0x6a5030),
        (0.12, 8.9, 0x6a5030),
        (0.5, 8.8, 0xc8a050),
        (1.5, 7.6, 0xd8b25a),
        (1.3, 7.55, 0x8a6a30),
        (2.7, 6.4, 0xd8b25a),
        (3.6, 4.9, 0xd0a850),
        (4.0, 3.2, 0xc89c48),
        (4.1, 2.0, 0xb88c40),
        (3.4, 1.7, 0x6a4c20),
        (3.5, 0.0, 0x8a6830),
    ];
    let mut stack = lathe(&profile, quality.steps(28), Finish(120.0, 0.5, 0.9));
    let mut random = Pcg32::seed_from_u64(6);
    for _ in 0..quality.steps(700) {
        let ring = random.random_range(2..8);
        let ((upper, high, _), (lower, low, _)) = (profile[ring], profile[ring + 1]);
        let (out, t) =
            (Vec2::from_angle(random.random_range(0.0..2.0 * PI)), random.random::<f32>());
        let on = |t: f32, proud: f32| {
            let radius = upper + (lower - upper) * t + proud;
            vec3(out.x * radius, high + (low - high) * t, out.y * radius)
        };
        let side = vec3(-out.y, 0.0, out.x) * 0.07;
        let tip = on(t + 0.6, 0.22) + side * random.random_range(-4.0..4.0);
        let straw = (tint(0xe2be68) * random.random_range(0.6..1.2)).with_w(1.0);
        stack.add_quad(
            [on(t, 0.03) + side, on(t, 0.03) - side, tip - side * 0.3, tip + side * 0.3],
            Vec3::Z,
            straw,
        );
    }
    stack
}

pub(crate) fn yard_things(quality: Quality) -> Mesh {
    let [large_jar, small_jar, stack] = STANDING.map(|Vec3 { x, y: z, z: scale }| {
        Affine3A::from_scale_rotation_translation(
            Vec3::splat(scale),
            Quat::IDENTITY,
            vec3(x, BRICKS, z),
        )
    });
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
    let things = [
        jar(quality).placed(large_jar),
        dipper().placed(large_jar),
        jar(Quality::Low).placed(small_jar),
        haystack(quality).placed(stack),
    ];
    things.into_iter().chain(cords.into_iter().flatten()).collect()
}

/// The silk. A vertex's detail is how far it is from a rib.
pub(crate) fn lanterns() -> Mesh {
    let lantern = |(at, silk): (Vec3, u32)| {
        let ball = Mesh::loft((1..8_u8).map(|ring| {
            let (radius, y) = (PI * f32::from(ring) / 8.0).sin_cos();
            circle(20).enumerate().map(move |(step, d)| {
                (
                    at + vec3(d.x * radius * 0.8, y * 0.74, d.y * radius * 0.8),
                    Vec3::X * (step % 2) as f32,
                )
            })
        }));
        ball.painted(|_| tint(silk))
    };
    LANTERNS.into_iter().map(lantern).collect()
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
