//! The board for four.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, vec2, vec3};

use super::ring::{self, HALF_ROW, ROW_AND_RIM};
use super::{Facing, Middle, Plan, Slab};
use crate::hollow::Fan;
use crate::inlay::motifs::{BEAD, BIRD, CLOUD, RAY, SMALL_LOTUS, STALK, TALL_LOTUS, TOOTH};
use crate::inlay::{Panel, Wreath};

/// Any rounder, and a corner would have no room for both a large pit and its count.
const CORNER: f32 = 0.8;

const SLAB: Slab = Slab {
    sides: &[Facing::NEAR, Facing(Vec2::NEG_Y), Facing::FAR, Facing(Vec2::Y)],
    half_side: HALF_ROW + ROW_AND_RIM - CORNER,
    inradius: HALF_ROW + ROW_AND_RIM - CORNER,
    radius: CORNER,
    rows: HALF_ROW,
};

const FAN: Fan = Fan { spread: Vec2::splat(FRAC_1_SQRT_2), flat: 0.545, arc: 0.54, radius: 1.0 };

pub(super) const PLAN: Plan = Plan {
    pits: &ring::pits::<24>(&SLAB, &FAN, 0.74),
    trays: &ring::baskets::<4>(&SLAB, vec2(1.08, 0.63), 1.67),
    // The first lies before its basket, where it cannot be taken for a neighbour's.
    large_stones: &[
        vec3(0.0, -0.96, 0.05),
        vec3(1.33, 0.5, 0.15),
        vec3(-1.33, 0.5, -0.2),
        vec3(2.03, 0.38, 0.9),
    ],
    slab: SLAB,
    inlay: &[(50.0, CLOUD), (150.0, CLOUD), (243.0, SMALL_LOTUS)],
    middle: Some(Middle {
        // The face of a Đông Sơn drum, from which a lotus grows to each corner.
        inlay: Panel {
            circles: &[38.0, 48.0, 76.0, 87.0],
            wreaths: &[
                Wreath { motif: RAY, count: 12, radius: 0.0, scale: 1.0 },
                Wreath { motif: BEAD, count: 28, radius: 43.0, scale: 1.0 },
                Wreath { motif: BIRD, count: 8, radius: 62.0, scale: 1.0 },
                Wreath { motif: TOOTH, count: 48, radius: 80.5, scale: 1.0 },
                Wreath { motif: STALK, count: 4, radius: 88.0, scale: 1.1 },
                Wreath { motif: TALL_LOTUS, count: 4, radius: 245.0, scale: 1.1 },
            ],
        },
        radius: 0.72,
        lotus: 2.35,
    }),
    table: vec2(5.8, 5.85),
    sand: vec2(6.2, 5.9),
    mat: vec2(10.05, 7.0),
    apron: 4.8,
    tea: vec2(-5.0, -4.8),
    lamp: vec2(4.85, 4.0),
    leaves: [vec2(-2.9, 4.95), vec2(-2.35, 5.15), vec2(4.75, -4.5)],
    hat: vec2(8.05, 1.0),
    glade: vec2(5.4, 5.4),
    pool: 70.0,
    shadow_radius: 8.3,
};
