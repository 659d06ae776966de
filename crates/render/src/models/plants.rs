//! Bushes and the crowns of trees, grasses, the fronds of palms, and bamboo.

use glam::{Vec2, Vec3, Vec4, vec3};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde::Deserialize;

use super::leaves::{Leaf, blades, in_ball, sprigs};
use super::shapes::{Fineness, MATT, curve, rock, tint, tube};
use crate::Quality;
use crate::mesh::Mesh;

fn varied(color: u32, lit: f32, random: &mut Pcg32) -> Vec4 {
    (tint(color) * random.random_range(0.75..1.3)).with_w(lit)
}

/// A mass of leaves about the origin.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bush {
    /// Its radii.
    pub(crate) size: [f32; 3],
    /// The radius of a sprig.
    pub(crate) leaf: f32,
}

impl Bush {
    /// The darkness inside, which saves most of the leaves.
    pub(crate) fn core(&self, color: u32, fineness: Fineness, random: &mut Pcg32) -> Mesh {
        let core = rock(Vec3::from(self.size) * 0.76, fineness.coarser(), random);
        let mut core = core.painted(|_| (tint(color) * 0.5).with_w(0.7));
        core.vertices.iter_mut().for_each(|vertex| vertex.detail = Vec3::Z);
        core
    }

    pub(crate) fn leaves(&self, color: u32, quality: Quality, random: &mut Pcg32) -> Mesh {
        let size = Vec3::from(self.size);
        let area = size.dot(vec3(size.y, size.z, size.x));
        let count = quality.steps(((area * 3.2 / (self.leaf * self.leaf)) as usize).clamp(8, 400));
        sprigs((0..count).map(|_| {
            // More of them on the side that is seen, and on top.
            let outwards =
                (in_ball(random).normalize() + vec3(0.0, 0.2, 0.25)).normalize_or(Vec3::Y);
            let facing = (outwards + in_ball(random) * 0.9).normalize_or(Vec3::Y);
            let (along, across) = facing.any_orthonormal_pair();
            Leaf {
                position: outwards * size * random.random_range(0.8..1.0),
                along: along * self.leaf,
                across: across * self.leaf,
                outwards,
                tint: varied(color, 0.68 + outwards.y * 0.32, random),
            }
        }))
    }
}

/// Narrow leaves that stand as grass does, or hang as a willow's do.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blades {
    /// At the top tier.
    count: u8,
    /// The radii of the ellipsoid in which they are rooted.
    within: [f32; 3],
    /// One leaf's length and width.
    pub(crate) leaf: [f32; 2],
    /// How far they lean, from 0 to about 1.
    #[serde(default)]
    spread: f32,
    #[serde(default)]
    hang: bool,
}

impl Blades {
    pub(crate) fn mesh(&self, color: u32, quality: Quality, random: &mut Pcg32) -> Mesh {
        let [length, width] = self.leaf;
        let count = quality.steps(self.count.into());
        // Fewer leaves are wider, and cover nearly as much.
        let width = width * (f32::from(self.count) / count.max(1) as f32).sqrt();
        blades((0..count).map(|_| {
            let root = in_ball(random);
            let lean = (root + in_ball(random)).with_y(0.0) * self.spread;
            let way = (lean + if self.hang { Vec3::NEG_Y } else { Vec3::Y }).normalize();
            let along = way * length * random.random_range(0.35..0.6);
            let across = way.cross(Vec3::Z + in_ball(random) * 0.8).normalize_or(Vec3::X);
            Leaf {
                position: root * Vec3::from(self.within) + along,
                along,
                across: across * width / 2.0,
                outwards: Vec3::Y + root,
                tint: varied(color, random.random_range(0.7..1.0), random),
            }
        }))
    }
}

/// The crown of a palm, or a fern.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Fronds {
    count: u8,
    pub(crate) length: f32,
    /// How far the tips sink, as a share of the length.
    #[serde(default)]
    droop: f32,
}

impl Fronds {
    pub(crate) fn mesh(&self, color: u32, fineness: Fineness, random: &mut Pcg32) -> Mesh {
        let pairs = fineness.steps(self.length * 1.8, 6..=18);
        let mut leaves = Vec::new();
        for number in 0..self.count {
            let turn = Vec2::from_angle(f32::from(number) * 2.4 + random.random::<f32>() * 0.5);
            let out = vec3(turn.x, 0.0, turn.y);
            let rise = 0.1 + 0.75 * f32::from(number) / f32::from(self.count);
            let rib = [(0.0, 0.0), (0.24, rise), (0.7, rise), (1.0, rise - self.droop)]
                .map(|(away, up)| (out * away * (1.1 - rise * 0.4) + Vec3::Y * up) * self.length);
            let tint = varied(color, 0.7 + rise * 0.35, random);
            leaves.extend((0..pairs * 2).map(|leaflet| {
                let t = ((leaflet / 2) as f32 + 1.5) / (pairs as f32 + 0.5);
                let side = out.cross(Vec3::Y) * [1.0, -1.0][leaflet % 2];
                let along = (side + out * 0.5 - Vec3::Y * 0.7) * (0.14 - 0.06 * t) * self.length;
                let ahead = (curve(rib, t + 0.01) - curve(rib, t)).normalize_or(out);
                let across = ahead * self.length * 0.6 / pairs as f32;
                Leaf { position: curve(rib, t) + along, along, across, outwards: Vec3::Y, tint }
            }));
        }
        blades(leaves)
    }
}

/// A clump's stems, and its leaves.
pub(crate) fn bamboo(culms: u8, quality: Quality, random: &mut Pcg32) -> (Mesh, Mesh) {
    let (mut stems, mut leaves) = (Mesh::default(), Vec::new());
    let (count, size) = [(30, 1.4), (70, 1.05), (130, 0.8)][quality as usize];
    for _ in 0..culms {
        let lean = in_ball(random).with_y(0.0);
        let foot = lean * 2.5;
        let top = foot + Vec3::Y * random.random_range(11.0..19.0);
        let path = [foot, foot.lerp(top, 0.6), top + lean * 3.0, top + lean * 9.0 - Vec3::Y * 2.0];
        let culm = tube(quality.steps(6), 3, MATT, |t| (curve(path, t), 0.2 - 0.16 * t));
        stems.append(&culm.painted(|_| tint(0x8a9a3c)));
        let green = tint(0x2f6426).lerp(tint(0x6c8e2e), random.random());
        // So that the next culm is the same at every tier.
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
    (stems, blades(leaves))
}
