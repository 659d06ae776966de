//! The shade of the banyan's leaves. They are so high that a shadow map would be far too sharp, so
//! each is drawn, blurred, where the sun throws it on the ground.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3Swizzles, vec2};

use crate::TimeOfDay;
use crate::models::LEAVES_IN_SPRIG;
use crate::models::banyan::crown_sprigs;

pub(crate) const PIXELS: u32 = 1024;
/// The picture reaches this far each way from the middle of the board.
pub(crate) const EXTENT: f32 = 44.0;

const PIXELS_PER_UNIT: f32 = PIXELS as f32 / (2.0 * EXTENT);

/// The share of sunlight at each pixel. The shade thins over the board, to keep it clear.
pub(crate) fn sunlight(time: TimeOfDay) -> Vec<u8> {
    let mut light = vec![1.0_f32; (PIXELS * PIXELS) as usize];
    let sun = time.light().direction;
    // Only some of them: the rest would hide behind these, or leave no sun at all.
    let sprigs = crown_sprigs(if time == TimeOfDay::Evening { 0 } else { 6 });
    for ((number, sprig), leaf) in sprigs
        .iter()
        .enumerate()
        .flat_map(|sprig| (0..LEAVES_IN_SPRIG).map(move |leaf| (sprig, leaf)))
    {
        let turn = Vec2::from_angle(f32::from(leaf) / f32::from(LEAVES_IN_SPRIG) * TAU);
        let outwards = sprig.along * turn.x + sprig.across * turn.y;
        let position = sprig.position + outwards * 0.75;
        let centre = position.xz() - sun.xz() * position.y / sun.y;
        let from_board = (centre / vec2(4.6, 2.6)).length();
        let shade = (from_board * 0.85 - 0.4).clamp(0.13, 0.85);
        let along = outwards.xz().normalize_or(Vec2::X);
        draw_leaf(&mut light, centre, along, 0.2 + (number % 3) as f32 * 0.12, shade);
    }
    light.into_iter().map(|share| (share * 255.0) as u8).collect()
}

fn draw_leaf(light: &mut [f32], centre: Vec2, along: Vec2, blur: f32, shade: f32) {
    const HALF: Vec2 = vec2(0.5, 0.27);
    // The outermost pixels stay clear, as they stand for everything beyond.
    let pixel = |point: Vec2| {
        ((point + EXTENT) * PIXELS_PER_UNIT)
            .clamp(Vec2::ONE, Vec2::splat(PIXELS as f32 - 1.0))
            .as_uvec2()
    };
    let (min, max) = (pixel(centre - HALF.x * 1.8), pixel(centre + HALF.x * 1.8));
    for (x, y) in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y))) {
        let offset = vec2(x as f32, y as f32) / PIXELS_PER_UNIT - EXTENT - centre;
        let local = vec2(offset.dot(along), offset.perp_dot(along)) / HALF;
        let inside = ((1.0 - local.length()) / (2.0 * blur) + 0.5).clamp(0.0, 1.0);
        light[(y * PIXELS + x) as usize] *= 1.0 - shade * inside * inside * (3.0 - 2.0 * inside);
    }
}
