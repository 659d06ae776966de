//! The board for two.

use glam::{vec2, vec3};

use super::{Facing, Plan, Slab};
use crate::hollow::Form::{Bowl, HalfMoon, Tray};
use crate::hollow::Site;
use crate::inlay::motifs::{CLOUD, LOTUS_SPRAY};

pub(super) const PLAN: Plan = Plan {
    pits: &[
        Site { form: Bowl, centre: vec2(-2.0, 0.505), facing: Facing::NEAR },
        Site { form: Bowl, centre: vec2(-1.0, 0.505), facing: Facing::NEAR },
        Site { form: Bowl, centre: vec2(0.0, 0.505), facing: Facing::NEAR },
        Site { form: Bowl, centre: vec2(1.0, 0.505), facing: Facing::NEAR },
        Site { form: Bowl, centre: vec2(2.0, 0.505), facing: Facing::NEAR },
        Site { form: HalfMoon, centre: vec2(3.02, 0.0), facing: Facing::NEAR },
        Site { form: Bowl, centre: vec2(2.0, -0.505), facing: Facing::FAR },
        Site { form: Bowl, centre: vec2(1.0, -0.505), facing: Facing::FAR },
        Site { form: Bowl, centre: vec2(0.0, -0.505), facing: Facing::FAR },
        Site { form: Bowl, centre: vec2(-1.0, -0.505), facing: Facing::FAR },
        Site { form: Bowl, centre: vec2(-2.0, -0.505), facing: Facing::FAR },
        Site { form: HalfMoon, centre: vec2(-3.02, 0.0), facing: Facing::FAR },
    ],
    trays: &[
        Site { form: Tray, centre: vec2(-3.46, 1.85), facing: Facing::NEAR },
        Site { form: Tray, centre: vec2(3.46, -1.85), facing: Facing::FAR },
    ],
    large_stones: &[vec3(1.03, 0.14, 0.3), vec3(1.76, 0.16, -0.2)],
    slab: Slab {
        sides: &[Facing::NEAR, Facing::FAR],
        half_side: 2.55,
        inradius: 0.0,
        radius: 1.4,
        rows: 0.0,
    },
    inlay: &[(50.0, CLOUD), (150.0, CLOUD), (318.0, LOTUS_SPRAY)],
    middle: None,
    table: vec2(4.75, 3.1),
    sand: vec2(5.3, 3.1),
    mat: vec2(9.0, 5.4),
    apron: 0.0,
    tea: vec2(-3.5, -2.1),
    lamp: vec2(3.75, 1.95),
    leaves: [vec2(2.75, 1.95), vec2(2.2, 2.1), vec2(-2.1, -2.55)],
    hat: vec2(7.0, 1.0),
    glade: vec2(4.6, 2.6),
    pool: 38.0,
    shadow_radius: 5.9,
};
