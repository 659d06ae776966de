//! The board for four.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Vec2, vec2, vec3};

use super::ring::{self, HALF_ROW, ROW_AND_RIM};
use super::{Facing, Plan, Slab};
use crate::hollow::Fan;
use crate::inlay::{CLOUD, SHORT_SPRAY};

/// Any rounder, and a corner would have no room for both a large pit and its count.
const CORNER: f32 = 0.8;

const SLAB: Slab = Slab {
    sides: &[Facing::NEAR, Facing(Vec2::NEG_Y), Facing::FAR, Facing(Vec2::Y)],
    middle: Vec2::ZERO,
    half_side: HALF_ROW + ROW_AND_RIM - CORNER,
    inradius: HALF_ROW + ROW_AND_RIM - CORNER,
    radius: CORNER,
    rows: HALF_ROW,
};

const FAN: Fan = Fan { spread: Vec2::splat(FRAC_1_SQRT_2), flat: 0.545, arc: 0.54, radius: 1.0 };

pub(super) const PLAN: Plan = Plan {
    pits: &ring::pits::<24>(&SLAB, &FAN, 0.74),
    trays: &ring::baskets::<4>(&SLAB, vec2(1.1, 0.66), 1.71),
    large_stones: &[
        vec3(1.36, 0.46, 0.15),
        vec3(-1.36, 0.46, -0.2),
        vec3(2.05, 0.36, 0.9),
        vec3(-2.05, 0.36, -0.9),
    ],
    slab: SLAB,
    inlay: &[(50.0, CLOUD), (150.0, CLOUD), (252.0, SHORT_SPRAY)],
    table: vec2(5.7, 5.6),
    sand: vec2(6.2, 5.7),
    mat: vec2(9.95, 6.8),
    tea: vec2(-4.8, 3.3),
    lamp: vec2(4.8, 3.4),
    leaves: [vec2(3.0, 4.6), vec2(2.45, 4.8), vec2(-2.1, -4.8)],
    hat: vec2(7.95, 1.0),
    glade: vec2(5.4, 5.4),
    shadow_radius: 8.2,
};
