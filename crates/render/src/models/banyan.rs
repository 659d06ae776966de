//! The banyan: stems fused into one trunk, limbs, hanging roots, and a crown of leaves.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec2, Vec3, Vec4, vec2, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::leaves::{self, Leaf, in_ball};
use super::shapes::{Mottle, curve, lathe, tint, tube};
use crate::Quality;
use crate::mesh::{Mesh, Vertex};

const CROWN_RADII: Vec2 = vec2(31.0, 24.0);
const BARK: Mottle = Mottle(26.0, 0.7, 0.85);
const STEMS: usize = 13;

fn level(direction: Vec2) -> Vec3 {
    vec3(direction.x, 0.0, direction.y)
}

fn bark(vertex: &Vertex, shade: f32) -> Vec4 {
    let from_axis = vertex.position.with_y(0.0);
    // Whatever faces the middle of the trunk lies in a furrow.
    let facing_out = vertex.normal.dot(from_axis.normalize_or_zero()) * 0.5 + 0.5;
    let in_trunk = (1.5 - from_axis.length() / 5.0).clamp(0.0, 1.0);
    let mossy =
        (1.0 - from_axis.length() / 14.0).max(0.0) * (1.0 - vertex.position.y / 4.0).max(0.0);
    let color = tint(0x8a7560).lerp(tint(0x5f6b3c), mossy * 0.7) * shade;
    color.with_w(1.0 - in_trunk * (1.0 - facing_out * facing_out) * 0.85)
}

/// Each stem begins as a root on the bricks, climbs the trunk with a twist, and leaves it as a limb.
fn stem(number: usize) -> impl Fn(f32) -> (Vec3, f32) {
    let mut random = Pcg32::seed_from_u64(number as u64 + 30);
    let angle = TAU * (number as f32 + random.random_range(-0.25..0.25)) / STEMS as f32;
    let twist = random.random_range(-0.25..0.6);
    let at = move |turned: f32, radius: f32, y: f32| {
        level(Vec2::from_angle(angle + twist * turned)) * radius + Vec3::Y * y
    };
    let (spread, fork) = (random.random_range(5.5..8.0), random.random_range(7.0..9.5));
    let (reach, rise) = (random.random_range(13.0..19.0), random.random_range(15.0..20.0));
    let trunk = [at(-0.4, spread, -0.25), at(0.0, 1.9, 0.3), at(0.5, 1.7, 4.0), at(1.0, 2.5, fork)];
    let limb = [
        trunk[3],
        at(1.3, 3.6, fork + 4.5),
        at(0.6, reach * 0.55, rise - 3.5),
        at(1.4, reach, rise),
    ];
    let girth = random.random_range(0.75..1.15);
    move |t| {
        let knots = 1.0 + 0.08 * (t * 31.0 + angle * 5.0).sin();
        if t < 0.5 {
            (curve(trunk, t * 2.0), girth * knots * (0.25 + t * 5.0).min(1.0))
        } else {
            let wander = vec3((t * 19.0 + angle).sin(), (t * 23.0 + angle * 3.0).sin(), 0.0)
                * (t - 0.5)
                * 1.3;
            (curve(limb, t * 2.0 - 1.0) + wander, girth * knots * (1.0 - (t - 0.5) * 1.7))
        }
    }
}

/// With its foot at the origin. No root hangs near the table, once the tree has this place.
pub(crate) fn trunk(place: Affine3A, quality: Quality) -> Mesh {
    let core =
        [(0.2, 10.4, 0), (1.6, 9.6, 0), (2.3, 8.0, 0), (2.0, 5.0, 0), (2.4, 1.5, 0), (3.8, 0.0, 0)];
    let mut tree = lathe(&core, 12, BARK).painted(|vertex| bark(vertex, 0.6).with_w(0.45));
    for number in 0..STEMS {
        // Its own, so that the next stem is the same at every tier.
        let mut random = Pcg32::seed_from_u64(number as u64 + 4);
        let (path, shade) = (stem(number), random.random_range(0.8..1.2));
        tree.append(
            &tube(quality.steps(36), quality.steps(12), BARK, &path)
                .painted(|vertex| bark(vertex, shade)),
        );
        for root in 0..quality.steps(12) {
            let top = path(random.random_range(0.62..0.95)).0;
            // The first root of some limbs has reached the ground and thickened.
            let is_pillar = root == 0 && top.z < 2.0 && top.x > -5.5;
            let drop =
                if is_pillar { top.y } else { random.random_range(2.0..(top.y * 0.55).max(4.0)) };
            let phase = random.random_range(0.0..TAU);
            let hanging = move |t: f32| {
                let sway = level(Vec2::from_angle(phase + t * 6.0)) * 0.2 * (t * PI).sin();
                let radius =
                    if is_pillar { 0.2 + 0.1 * t + 0.3 * t.powi(9) } else { 0.065 - 0.045 * t };
                (top - Vec3::Y * drop * t + sway, radius)
            };
            let (steps, sides) = if is_pillar { (10, 6) } else { (quality.steps(6), 3) };
            if place.transform_point3(top).with_y(0.0).length() > 9.0 {
                tree.append(&tube(steps, sides, BARK, hanging).painted(|_| tint(0x7a6046)));
            }
        }
    }
    tree
}

/// The first `count` sprigs of every bough, of a tree in this place whose crown lies so far aside.
pub(crate) fn sprigs(aside: Vec2, place: Affine3A, count: usize) -> Vec<Leaf> {
    const SIZE: f32 = 1.05;
    let mut boughs = Pcg32::seed_from_u64(11);
    let mut leaves = Vec::new();
    for bough in 0..250 {
        let spot = Vec2::from_angle(bough as f32 * 2.4) * ((bough as f32 + 0.5) / 250.0).sqrt();
        let dome = (1.0 - spot.length_squared()).sqrt();
        let height = 12.75 + dome * boughs.random_range(2.0..10.5) + boughs.random_range(0.0..2.0);
        let centre =
            level(aside + spot * CROWN_RADII) + Vec3::Y * height + in_ball(&mut boughs) * 1.2;
        // Every limb ends in a bough.
        let centre = if (bough as usize) < STEMS { stem(bough as usize)(1.0).0 } else { centre };
        let centre = place.transform_point3(centre);
        let green = tint(0x2c6a2a).lerp(tint(0x86a82e), boughs.random::<f32>().powi(2));
        // The near side is seldom in the picture, and arches high over where the camera moves.
        let is_near = centre.z > -3.0;
        let centre = if is_near { centre.clamp_length_min(24.0) } else { centre };
        let mut random = Pcg32::seed_from_u64(bough);
        for _ in 0..count {
            let offset = in_ball(&mut random);
            let along = (offset.with_y(-0.25) + in_ball(&mut random)).normalize_or(Vec3::X);
            let across = along.cross(Vec3::Y + in_ball(&mut random) * 1.6).normalize_or(Vec3::Z);
            let lit = 0.62 + offset.y * 0.38;
            leaves.push(Leaf {
                position: centre + offset * vec3(3.3, 1.7, 3.3),
                along: along * SIZE,
                across: across * SIZE,
                outwards: offset,
                tint: (green * random.random_range(0.75..1.3)).with_w(lit),
            });
        }
    }
    leaves
}

pub(crate) fn crown(sprigs: Vec<Leaf>) -> Mesh {
    // What hangs over and behind the camera casts its shade, but is never seen.
    leaves::sprigs(sprigs.into_iter().filter(|sprig| sprig.position.z < 1.0))
}
