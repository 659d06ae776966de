//! The low table. A vertex's detail is how much of the sky reaches it.

use glam::{Affine3A, Vec2, Vec3, vec3};

use crate::layout::{GROUND, TABLE_TOP};
use crate::mesh::{Mesh, rounded_rectangle};
use crate::{Layout, Quality};

/// The top's moulded edge, its waist and its apron: distance inside the edge, drop, sky.
const EDGE: [(f32, f32, f32); 14] = [
    (0.2, 0.0, 1.0),
    (0.16, 0.0, 1.0),
    (0.14, -0.02, 1.0),
    (0.1, -0.03, 1.0),
    (0.04, -0.02, 1.0),
    (0.0, 0.03, 1.0),
    (0.0, 0.14, 1.0),
    (0.05, 0.2, 0.7),
    (0.2, 0.21, 0.3),
    (0.2, 0.33, 0.3),
    (0.1, 0.36, 0.7),
    (0.05, 0.46, 0.9),
    (0.07, 0.6, 0.8),
    (0.14, 0.66, 0.5),
];

/// A "kneeling" leg, from the apron to the ground: how far it bows out, and half its thickness.
const LEG: [(f32, f32); 9] = [
    (0.0, 0.34),
    (0.08, 0.39),
    (0.11, 0.37),
    (0.08, 0.31),
    (0.01, 0.24),
    (-0.03, 0.2),
    (0.0, 0.23),
    (0.05, 0.28),
    (0.04, 0.24),
];

pub(crate) fn table(layout: Layout, quality: Quality) -> Mesh {
    const CORNER_STEPS: u8 = 6;
    let half = layout.plan().table;
    let mut table = Mesh::loft(EDGE.map(|(inside, drop, sky)| {
        rounded_rectangle(half - inside, 0.42 - inside, TABLE_TOP - drop, CORNER_STEPS)
            .map(move |point| (point, Vec3::splat(sky)))
    }));
    let top = table.vertices[..4 * usize::from(CORNER_STEPS + 1)].to_vec();
    table.append(&Mesh::flat(&[top]));
    for corner in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(Vec2::from) {
        let foot = corner * (half - 0.48);
        let place = Affine3A::from_translation(vec3(foot.x, 0.0, foot.y));
        table.append(&leg(vec3(corner.x, 0.0, corner.y), quality).placed(place));
    }
    table
}

fn leg(outwards: Vec3, quality: Quality) -> Mesh {
    let top = TABLE_TOP - 0.38;
    Mesh::loft(LEG.iter().enumerate().map(|(step, &(bow, half))| {
        let y = top + (GROUND - top) * step as f32 / (LEG.len() - 1) as f32;
        rounded_rectangle(Vec2::splat(half), half * 0.6, y, quality.steps(4) as u8)
            .map(move |point| (point + outwards * bow, Vec3::splat(0.75)))
    }))
}
