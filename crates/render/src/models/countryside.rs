//! What lies beyond the yard: the bamboo hedge, areca palms, limestone hills and the sky.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, Vec3, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::BRICKS;
use super::leaves::{Leaf, blades, in_ball};
use super::shapes::{Finish, MATT, curve, tint, tube};
use crate::Quality;
use crate::mesh::{Mesh, circle};

const BAMBOO: [(f32, f32); 10] = [
    (-52.0, -46.0),
    (-42.0, -54.0),
    (-33.0, -60.0),
    (-25.0, -66.0),
    (-14.0, -72.0),
    (-3.0, -73.0),
    (8.0, -72.0),
    (62.0, -52.0),
    (70.0, -44.0),
    (76.0, -34.0),
];
const PALMS: [(f32, f32, f32); 3] = [(15.5, -57.0, 12.0), (19.0, -61.0, 9.0), (-23.0, -45.0, 12.0)];

/// The bamboo and the palms, as two meshes, because their materials differ.
pub(crate) struct Greenery {
    pub(crate) stems: Mesh,
    pub(crate) leaves: Mesh,
}

pub(crate) fn greenery(quality: Quality) -> Greenery {
    let mut random = Pcg32::seed_from_u64(8);
    let (mut stems, mut leaves) = (Mesh::default(), Vec::new());
    let (count, size) = [(30, 1.4), (70, 1.05), (130, 0.8)][quality as usize];
    for (x, z) in BAMBOO.into_iter().flat_map(|clump| [clump; 8]) {
        let lean = in_ball(&mut random).with_y(0.0);
        let foot = vec3(x, BRICKS, z) + lean * 2.5;
        let top = foot + Vec3::Y * random.random_range(11.0..19.0);
        let path = [foot, foot.lerp(top, 0.6), top + lean * 3.0, top + lean * 9.0 - Vec3::Y * 2.0];
        let culm = tube(quality.steps(6), 3, MATT, |t| (curve(path, t), 0.2 - 0.16 * t));
        stems.append(&culm.painted(|_| tint(0x8a9a3c)));
        let green = tint(0x2f6426).lerp(tint(0x6c8e2e), random.random());
        let mut random = Pcg32::seed_from_u64(random.random());
        leaves.extend((0..count).map(|_| {
            let (t, offset) = (random.random_range(0.12..1.0), in_ball(&mut random));
            let along = (offset - Vec3::Y * 0.5).normalize_or(Vec3::X);
            Leaf {
                position: curve(path, t) + offset * (2.4 - t),
                along: along * size,
                across: along.cross(Vec3::Z + offset).normalize_or(Vec3::X) * size * 0.25,
                outwards: offset + lean,
                tint: green.with_w(0.4 + 0.6 * t),
            }
        }));
    }
    for (x, z, height) in PALMS {
        let top = vec3(x + 0.6, height, z);
        let trunk =
            tube(4, 5, Finish(0.0, 2.0, 0.8), |t| (vec3(x, BRICKS, z).lerp(top, t), 0.3 - 0.1 * t));
        stems.append(&trunk.painted(|_| tint(0x9a9580)));
        leaves.extend((0..9_u8).flat_map(|frond| palm_frond(top, frond, quality)));
    }
    Greenery { stems, leaves: blades(leaves) }
}

fn palm_frond(top: Vec3, number: u8, quality: Quality) -> impl Iterator<Item = Leaf> {
    let turn = Vec2::from_angle(f32::from(number) * 2.4);
    let (out, rise) = (vec3(turn.x, 0.0, turn.y), 0.8 + f32::from(number) * 0.3);
    let rib = [
        top,
        top + out + Vec3::Y * rise,
        top + out * 3.0 + Vec3::Y * rise,
        top + out * 4.2 + Vec3::Y * (rise - 2.2),
    ];
    let pairs = quality.steps(14);
    (0..pairs * 2).map(move |leaflet| {
        let t = ((leaflet / 2) as f32 + 1.5) / (pairs as f32 + 0.5);
        let along = (out.cross(Vec3::Y) * [1.0, -1.0][leaflet % 2] + out * 0.5 - Vec3::Y * 0.7)
            * (0.6 - 0.25 * t);
        let across = out * 2.4 / pairs as f32;
        Leaf {
            position: curve(rib, t) + along,
            along,
            across,
            outwards: Vec3::Y,
            tint: tint(0x4a8630),
        }
    })
}

pub(crate) fn hills(quality: Quality) -> Mesh {
    let mut random = Pcg32::seed_from_u64(5);
    let hills = (0..26_u8).map(|number| {
        let bearing =
            Vec2::from_angle(-2.7 + f32::from(number) * 0.105 + random.random_range(-0.04..0.04));
        let distance = random.random_range(230.0..400.0);
        let foot = vec3(bearing.x * distance, BRICKS, bearing.y * distance);
        let (height, radius) =
            (random.random_range(0.045..0.125) * distance, random.random_range(20.0..38.0));
        let (phase, rings) = (random.random_range(0.0..TAU), quality.steps(9));
        Mesh::loft((0..=rings).map(|ring| {
            let out = ring as f32 / rings as f32;
            circle(quality.steps(14)).map(move |d| {
                let crag = 1.0 + 0.18 * (d.to_angle() * 3.0 + phase + out * 4.0).sin();
                let y = height
                    * (out * FRAC_PI_2).cos().max(0.0).powf(1.5)
                    * (1.0 + 0.25 * out * (d.x * 4.0 + phase).sin());
                let position = foot + vec3(d.x * radius * out * crag, y, d.y * radius * out * crag);
                (position, vec3(position.x * 0.15, position.y * 0.2, 0.9))
            })
        }))
    });
    hills.collect::<Mesh>().painted(|_| tint(0x2f5f62))
}

pub(crate) fn sky() -> Mesh {
    Mesh::loft([(0.0, 430.0), (330.0, 300.0), (440.0, -10.0)].map(|(radius, y)| {
        circle(12).map(move |d| (vec3(d.x * radius, y, d.y * radius), Vec3::ZERO))
    }))
}
