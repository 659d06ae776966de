//! The shade of the banyan's leaves, as a picture that the sun projects on the scene.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) const PIXELS: u32 = 512;
/// The picture reaches this far each way from the middle of the board, and then repeats mirrored.
pub(crate) const EXTENT: f32 = 14.0;

const PIXELS_PER_UNIT: f32 = PIXELS as f32 / (2.0 * EXTENT);

/// The share of sunlight at each pixel. A clearing keeps the board itself in the sun.
pub(crate) fn sunlight() -> Vec<u8> {
    let mut random = Pcg32::seed_from_u64(7);
    let mut light = vec![1.0_f32; (PIXELS * PIXELS) as usize];
    for _ in 0..330 {
        let twig = (vec2(random.random(), random.random()) * 2.0 - 1.0) * EXTENT;
        let blur = random.random_range(0.25..0.8);
        for _ in 0..11 {
            let along = Vec2::from_angle(random.random_range(0.0..TAU));
            let leaf = twig + along * random.random_range(0.3..1.35);
            let outside = (leaf / vec2(4.6, 2.5)).length();
            let shade = ((outside - 0.72) * 1.5).min(0.85);
            if shade > 0.0 {
                draw_leaf(&mut light, leaf, along, blur, shade);
            }
        }
    }
    light.into_iter().map(|share| (share * 255.0) as u8).collect()
}

fn draw_leaf(light: &mut [f32], centre: Vec2, along: Vec2, blur: f32, shade: f32) {
    const HALF: Vec2 = vec2(0.46, 0.25);
    let pixel = |point: Vec2| {
        ((point + EXTENT) * PIXELS_PER_UNIT)
            .clamp(Vec2::ZERO, Vec2::splat(PIXELS as f32))
            .as_uvec2()
    };
    let (min, max) = (pixel(centre - HALF.x * 2.0), pixel(centre + HALF.x * 2.0));
    for (x, y) in (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| (x, y))) {
        let offset = vec2(x as f32, y as f32) / PIXELS_PER_UNIT - EXTENT - centre;
        let local = vec2(offset.dot(along), offset.perp_dot(along)) / HALF;
        let inside = ((1.0 - local.length()) / (2.0 * blur) + 0.5).clamp(0.0, 1.0);
        light[(y * PIXELS + x) as usize] *= 1.0 - shade * inside * inside * (3.0 - 2.0 * inside);
    }
}
