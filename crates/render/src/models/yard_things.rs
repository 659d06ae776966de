//! The things that people have left about: a hat, water jars and a haystack.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::BRICKS;
use super::shapes::{Finish, MATT, lathe, tint, tube};
use crate::Quality;
use crate::layout::GROUND;
use crate::mesh::Mesh;

/// The x, z and scale of two jars and the haystack.
const STANDING: [Vec3; 3] =
    [vec3(-5.0, -13.5, 0.85), vec3(-7.2, -11.8, 0.5), vec3(31.0, -27.0, 1.0)];
const HAT: Vec3 = vec3(7.0, GROUND + 0.05, 1.0);

pub(crate) const HAT_FOOTPRINT: Vec3 = vec3(HAT.x, HAT.z, 1.55);
/// The footprints of the jars and the haystack.
pub(crate) const FOOTPRINTS: [Vec3; 3] = [
    vec3(STANDING[0].x, STANDING[0].y, 1.2),
    vec3(STANDING[1].x, STANDING[1].y, 0.7),
    vec3(STANDING[2].x, STANDING[2].y, 3.8),
];

/// A nón lá, with its rings of bamboo showing through the palm leaf.
pub(crate) fn hat(quality: Quality) -> Mesh {
    let rings = 3 * quality.steps(12).min(9);
    let mut profile: Vec<_> = (0..=rings)
        .map(|ring| {
            let (out, on_hoop) = (ring as f32 / rings as f32, ring % 3 == 0 && ring > 0);
            (
                1.9 * out,
                1.35 * (1.0 - out) + if on_hoop { 0.012 } else { 0.0 },
                if on_hoop { 0x8f7040 } else { 0xc4a870 },
            )
        })
        .collect();
    profile.extend([(1.94, 0.0, 0x9a7440), (1.9, -0.05, 0x9a7440)]);
    let hat = lathe(&profile, quality.steps(48), Finish(260.0, 0.1, 0.6));
    hat.moved(HAT)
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
    for _ in 0..quality.steps(480) {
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
    let things = [
        jar(quality).placed(large_jar),
        dipper().placed(large_jar),
        jar(Quality::Low).placed(small_jar),
        haystack(quality).placed(stack),
    ];
    things.into_iter().chain([super::lanterns::cords()]).collect()
}
