//! A figurine as a cut-out. Its balls are sliced across the line of sight, and the slices laid from
//! the back to the front, so that one lump shows through another where it would in the round.

use glam::{Affine2, Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2};

use super::{BLACK, Blot, WHITE, silhouette};
use crate::{Actor, Camera, Color, Figurine, Rect};

/// The distance between two slices, for a figurine one unit tall.
const THICKNESS: f32 = 0.008;

/// Turned a little to one side, with y downwards.
fn posed(figurine: &Figurine) -> impl Iterator<Item = (Affine3A, Color)> {
    let turn = Quat::from_rotation_x(0.16) * Quat::from_rotation_y(-0.42);
    let view = Affine3A::from_scale(Vec3::new(1.0, -1.0, 1.0)) * Affine3A::from_quat(turn);
    figurine.balls().map(move |(ball, color)| (view * ball, color))
}

/// The square that holds the posed figurine, in its own units, with its feet at the origin.
fn square(figurine: &Figurine) -> Rect {
    let bounds = Rect::bounding(posed(figurine).flat_map(|(ball, _)| {
        let rows = ball.matrix3.transpose();
        let reach = vec2(rows.x_axis.length(), rows.y_axis.length());
        [ball.translation.xy() - reach, ball.translation.xy() + reach]
    }));
    Rect::around(bounds.centre(), Vec2::splat(bounds.size().max_element() * 1.04))
}

/// The figurine, filling the square from 0 to 1.
pub(super) fn sketch(figurine: &Figurine) -> Vec<Blot> {
    let square = square(figurine);
    let fit = Affine2::from_scale(1.0 / square.size()) * Affine2::from_translation(-square.min);
    let mut slices: Vec<_> = posed(figurine).flat_map(slices).collect();
    slices.sort_by(|a, b| a.0.total_cmp(&b.0));
    slices.into_iter().map(|(_, oval, color)| Blot::Oval(fit * oval, color)).collect()
}

/// The depth, the oval and the colour of each slice that can be seen. They lighten towards the front.
fn slices((ball, color): (Affine3A, Color)) -> impl Iterator<Item = (f32, Affine2, Color)> {
    let (axes, centre) = (glam::Mat3::from(ball.matrix3), Vec3::from(ball.translation));
    // On the unit ball, this way leads to the point that is placed nearest.
    let (forwards, depth) = axes.row(2).normalize_and_length();
    let (across, down) = forwards.any_orthonormal_pair();
    let widest = silhouette([(axes * across).xy(), (axes * down).xy(), Vec2::ZERO]);
    // A ball that lies aslant has part of its outline behind its centre.
    let level_depth = 1.0 / (axes.inverse() * Vec3::Z).length();
    let back = -(depth * depth - level_depth * level_depth).max(0.0).sqrt();
    let count = ((depth - back) / THICKNESS).ceil().max(3.0);
    (0..count as u16).map(move |step| {
        let nearness = f32::from(step) / count;
        let along = (back + (depth - back) * nearness) / depth;
        let middle = centre + axes * forwards * along;
        let oval =
            Affine2::from_mat2_translation(widest * (1.0 - along * along).sqrt(), middle.xy());
        let shaded = color.mixed(BLACK, 0.3 * (1.0 - nearness).powf(1.5));
        (middle.z, oval, shaded.mixed(WHITE, 0.1 * nearness.powi(3)))
    })
}

/// Where the square of [`sketch`] stands for an actor. It tilts, hops and slumps as the actor does.
pub(super) fn stand(actor: &Actor, camera: &Camera) -> Affine2 {
    let (figurine, placement) = (&actor.figurine, actor.bones()[0]);
    let feet = Vec3::from(placement.translation);
    let [width, height] = [placement.x_axis, placement.y_axis].map(glam::Vec3A::length);
    let up = camera.project(placement.transform_point3(Vec3::Y)) - camera.project(feet);
    // From above, the actor would be seen shortened. This keeps the cut-out to the same room.
    let scale = camera.points_per_unit(feet) * 0.9;
    let turn = Vec2::NEG_Y.angle_to(up.normalize_or(Vec2::NEG_Y));
    let square = square(figurine);
    Affine2::from_scale_angle_translation(vec2(width, height) * scale, turn, camera.project(feet))
        * Affine2::from_scale_angle_translation(square.size(), 0.0, square.min)
}
