//! The same scene and overlay in plain colours, for a page with no WebGL2.
//!
//! Everything is projected through the scene's own camera, so it lies where picking and the overlay
//! expect it. The browser's 2D canvas does the rasterising.

mod board;
#[cfg(target_arch = "wasm32")]
mod pen;
mod portrait;
#[cfg(target_arch = "wasm32")]
mod renderer;
mod stones;
#[cfg(test)]
mod tests;

use glam::{Affine2, Mat2, Vec2, vec2};

use crate::{Color, Scene};
#[cfg(target_arch = "wasm32")]
pub use renderer::FlatRenderer;

const BLACK: Color = Color::hex(0);
const WHITE: Color = Color::hex(0xffffff);
const SHADOW: Color = Color::hex(0x1c0c04);

/// A patch of one colour. Later ones cover earlier ones.
#[derive(Clone, Debug, PartialEq)]
enum Blot {
    /// The disc of radius 1, once it has been placed.
    Oval(Affine2, Color),
    /// The inside of a polygon.
    Area(Vec<Vec2>, Color),
    /// A line of this width round a polygon.
    Edge(Vec<Vec2>, f32, Color),
}

/// All of a scene but its actors, in the camera's points.
fn sketch(scene: &Scene) -> Vec<Blot> {
    [board::sketch(scene), stones::sketch(scene)].concat()
}

/// What turns the unit disc into the outline of the unit ball, when the ball's three axes are seen
/// as these. It is a square root of their second moments.
fn silhouette(axes: [Vec2; 3]) -> Mat2 {
    let first: Vec2 = axes.iter().map(|axis| axis * axis.x).sum();
    let first = first / first.x.sqrt().max(f32::MIN_POSITIVE);
    let left_over = axes.iter().map(|axis| axis.y * axis.y).sum::<f32>() - first.y * first.y;
    Mat2::from_cols(first, vec2(0.0, left_over.max(0.0).sqrt()))
}
