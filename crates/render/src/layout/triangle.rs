//! A board for three, with which the tests check that the code follows a layout's data.

use glam::vec2;

use super::{Facing, Plan, Slab};
use crate::hollow::{Form, Site};
use crate::inlay::{CLOUD, LOTUS_SPRAY};

const SIN_60: f32 = 0.866_025_4;
const HALF_SIDE: f32 = 3.1;
const INRADIUS: f32 = HALF_SIDE / (2.0 * SIN_60);
const SIDES: [Facing; 3] = [Facing::NEAR, Facing(vec2(-0.5, -SIN_60)), Facing(vec2(-0.5, SIN_60))];

const fn bowl(side: usize, along: f32) -> Site {
    let facing = SIDES[side];
    Site { form: Form::Bowl, centre: facing.to_world(vec2(along, INRADIUS + 0.505)), facing }
}

/// At the corner on a side's right.
const fn half_moon(side: usize) -> Site {
    let facing = Facing(SIDES[side].to_world(vec2(SIN_60, 0.5)));
    Site { form: Form::HalfMoon, centre: facing.to_world(vec2(2.0 * INRADIUS + 0.47, 0.0)), facing }
}

const fn tray(side: usize) -> Site {
    let facing = SIDES[side];
    Site { form: Form::Tray, centre: facing.to_world(vec2(-1.0, INRADIUS + 2.2)), facing }
}

pub(super) const PLAN: Plan = Plan {
    pits: &[
        bowl(0, -2.0),
        bowl(0, -1.0),
        bowl(0, 0.0),
        bowl(0, 1.0),
        bowl(0, 2.0),
        half_moon(0),
        bowl(1, -2.0),
        bowl(1, -1.0),
        bowl(1, 0.0),
        bowl(1, 1.0),
        bowl(1, 2.0),
        half_moon(1),
        bowl(2, -2.0),
        bowl(2, -1.0),
        bowl(2, 0.0),
        bowl(2, 1.0),
        bowl(2, 2.0),
        half_moon(2),
    ],
    trays: &[tray(0), tray(1), tray(2)],
    slab: Slab { sides: &SIDES, half_side: HALF_SIDE, inradius: INRADIUS, radius: 1.4 },
    inlay: &[(50.0, CLOUD), (150.0, CLOUD), (250.0, CLOUD), (350.0, LOTUS_SPRAY)],
    table: vec2(5.4, 5.3),
    sand: vec2(6.0, 6.0),
    tea: vec2(3.0, 4.3),
    shadow_radius: 7.8,
};
