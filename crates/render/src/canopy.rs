//! The shade of the banyan's leaves. They are so high that a shadow map would be far too sharp, so
//! each is drawn, blurred, where the sun throws it on the ground. The same map has the darkness
//! round whatever stands there.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3Swizzles, vec2};

use crate::light::Light;
use crate::models::LEAVES_IN_SPRIG;
use crate::place::Built;

pub(crate) const PIXELS: u32 = 768;
/// The picture reaches this far each way from the middle of the board.
pub(crate) const EXTENT: f32 = 44.0;

const PIXELS_PER_UNIT: f32 = PIXELS as f32 / (2.0 * EXTENT);
const SUN: usize = 0;
const SKY: usize = 1;

/// The shares of the sun and of the sky at each pixel. The shade thins over an oval of the radii
/// `glade`, to keep the board clear.
pub(crate) fn map(place: &Built, light: Light, glade: Vec2) -> Vec<[u8; 2]> {
    let mut map = vec![[255; 2]; (PIXELS * PIXELS) as usize];
    for &(centre, radius) in &place.footprints {
        darken(&mut map, SKY, centre, radius * 1.7, |offset| {
            0.8 * smooth(1.7 - offset.length() / radius)
        });
    }
    let (sun, sprigs) = (light.direction, place.canopy.iter().filter(|_| !light.is_dusk));
    for ((number, sprig), leaf) in
        sprigs.enumerate().flat_map(|sprig| (0..LEAVES_IN_SPRIG).map(move |leaf| (sprig, leaf)))
    {
        let turn = Vec2::from_angle(f32::from(leaf) / f32::from(LEAVES_IN_SPRIG) * TAU);
        let outwards = sprig.along * turn.x + sprig.across * turn.y;
        let position = sprig.position + outwards * 0.75;
        let centre = position.xz() - sun.xz() * position.y / sun.y;
        let from_board = (centre / glade).length();
        let shade = (from_board * 0.85 - 0.4).clamp(0.13, 0.85);
        let along = outwards.xz().normalize_or(Vec2::X);
        let blur = 0.2 + (number % 3) as f32 * 0.12;
        darken(&mut map, SUN, centre, 0.5 * (1.0 + blur), |offset| {
            let local = vec2(offset.dot(along), offset.perp_dot(along)) / vec2(0.5, 0.27);
            shade * smooth((1.0 - local.length()) / (2.0 * blur) + 0.5)
        });
    }
    map
}

fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Takes from one channel the share that `shade` gives for each offset from the centre.
fn darken(
    map: &mut [[u8; 2]],
    channel: usize,
    centre: Vec2,
    reach: f32,
    shade: impl Fn(Vec2) -> f32,
) {
    // The outermost pixels stay clear, as they stand for everything beyond.
    let pixel = |point: Vec2| {
        ((point + EXTENT) * PIXELS_PER_UNIT + 0.5)
            .clamp(Vec2::ONE, Vec2::splat(PIXELS as f32 - 1.0))
            .as_uvec2()
    };
    let (min, max) = (pixel(centre - reach), pixel(centre + reach));
    for y in min.y..max.y {
        for x in min.x..max.x {
            let offset = (vec2(x as f32, y as f32) + 0.5) / PIXELS_PER_UNIT - EXTENT - centre;
            let share = &mut map[(y * PIXELS + x) as usize][channel];
            *share = (f32::from(*share) * (1.0 - shade(offset)) + 0.5) as u8;
        }
    }
}
