//! The board for three.

use glam::{vec2, vec3};

use super::ring::{self, HALF_ROW, ROW_AND_RIM};
use super::{Facing, Plan, Slab};
use crate::hollow::Fan;
use crate::inlay::{CLOUD, SHORT_SPRAY};

const SIN_60: f32 = 0.866_025_4;
const ROWS: f32 = HALF_ROW / (2.0 * SIN_60);

const SLAB: Slab = Slab {
    sides: &[Facing::NEAR, Facing(vec2(-0.5, -SIN_60)), Facing(vec2(-0.5, SIN_60))],
    // As much table shows before the near side as beyond the far corner.
    middle: vec2(0.0, ROWS / 2.0),
    half_side: HALF_ROW,
    inradius: ROWS,
    radius: ROW_AND_RIM,
    rows: ROWS,
};

const FAN: Fan = Fan { spread: vec2(0.5, SIN_60), flat: 0.46, arc: 0.53, radius: 1.36 };

pub(super) const PLAN: Plan = Plan {
    pits: &ring::pits::<18>(&SLAB, &FAN, 0.5),
    trays: &ring::baskets::<3>(&SLAB, vec2(0.85, 0.54), 0.825),
    // The third lies in a corner. It is out of the way there, as no other seat then has one.
    large_stones: &[vec3(1.18, 0.34, 0.1), vec3(-1.18, 0.34, -0.15), vec3(1.92, 0.28, 2.1)],
    slab: SLAB,
    inlay: &[(50.0, CLOUD), (150.0, CLOUD), (272.0, SHORT_SPRAY)],
    table: vec2(5.5, 5.2),
    sand: vec2(6.0, 5.3),
    mat: vec2(9.75, 6.4),
    tea: vec2(-4.45, 4.2),
    lamp: vec2(4.6, 4.1),
    leaves: [vec2(3.3, 4.3), vec2(2.75, 4.5), vec2(-2.3, -4.3)],
    hat: vec2(7.75, 1.0),
    glade: vec2(4.8, 4.4),
    shadow_radius: 7.8,
};
