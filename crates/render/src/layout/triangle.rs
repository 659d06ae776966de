//! The board for three.

use glam::{vec2, vec3};

use super::ring::{self, HALF_ROW, ROW_AND_RIM};
use super::{Facing, Middle, Plan, Slab};
use crate::hollow::Fan;
use crate::inlay::motifs::{CLOUD, RAY, SMALL_LOTUS, TALL_LOTUS};
use crate::inlay::{Panel, Wreath};

const SIN_60: f32 = 0.866_025_4;
const ROWS: f32 = HALF_ROW / (2.0 * SIN_60);

const SLAB: Slab = Slab {
    sides: &[Facing::NEAR, Facing(vec2(-0.5, -SIN_60)), Facing(vec2(-0.5, SIN_60))],
    half_side: HALF_ROW,
    inradius: ROWS,
    radius: ROW_AND_RIM,
    rows: ROWS,
};

const FAN: Fan = Fan { spread: vec2(0.5, SIN_60), flat: 0.46, arc: 0.53, radius: 1.26 };

pub(super) const PLAN: Plan = Plan {
    pits: &ring::pits::<18>(&SLAB, &FAN, 0.5),
    trays: &ring::baskets::<3>(&SLAB, vec2(0.85, 0.54), 0.825),
    // The third lies in a corner. It is out of the way there, as no other seat then has one.
    large_stones: &[vec3(1.18, 0.34, 0.1), vec3(-1.18, 0.34, -0.15), vec3(1.92, 0.28, 2.1)],
    slab: SLAB,
    inlay: &[(50.0, CLOUD), (150.0, CLOUD), (244.0, SMALL_LOTUS)],
    middle: Some(Middle {
        inlay: Panel {
            circles: &[],
            wreaths: &[
                Wreath { motif: RAY, count: 12, radius: 0.0, scale: 0.62 },
                Wreath { motif: TALL_LOTUS, count: 3, radius: 180.0, scale: 1.0 },
            ],
        },
        radius: 0.22,
        lotus: 1.72,
    }),
    table: vec2(5.5, 4.8),
    sand: vec2(6.0, 4.9),
    mat: vec2(9.75, 6.0),
    apron: 5.2,
    tea: vec2(4.68, 3.6),
    lamp: vec2(4.55, -3.85),
    leaves: [vec2(-2.5, 3.85), vec2(-1.95, 4.05), vec2(-4.6, -3.9)],
    hat: vec2(7.75, 1.0),
    glade: vec2(4.8, 4.4),
    pool: 62.0,
    shadow_radius: 7.4,
};
