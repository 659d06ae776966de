//! Where a figurine sits, and how large it is there.

use glam::{Affine3A, Quat, Vec3, vec3};
use oanquan_render::{Figurine, Scene};

use super::ease;
use crate::play::SeatIndex;
use crate::ui::theme::TIGHT;
use crate::ui::{Format, Viewport};

/// In pits, for one that is a unit tall.
pub(super) const LARGEST: f32 = 1.6;

/// On its own side of the board. It leans back for a high camera, so that its face shows.
pub(crate) fn seat_for(
    figurine: &Figurine,
    seat: SeatIndex,
    scene: &Scene,
    viewport: Viewport,
) -> Affine3A {
    let (viewpoint, floor) = (scene.camera.viewpoint(), scene.board.surround());
    let outwards = if seat == SeatIndex(0) { 1.0 } else { -1.0 };
    let is_endways = viewpoint.around.abs() > 0.8;
    // `clear` is how far from the board's middle line it begins.
    let (x, clear, turn, size) = match (is_endways, seat, viewport.format()) {
        // It is beside the board on the screen, and may lean over the rim as far as the counts.
        (true, ..) => (-0.3, 1.33, 0.3 * outwards * viewpoint.around.signum(), LARGEST),
        // It would hide the near pits if it were larger, or in the middle.
        (_, SeatIndex(0), _) => (2.8, 1.85, -1.0, 0.8),
        (.., Format::Low) => (0.4, 1.5, -0.3, 1.35),
        _ => (-0.1, 1.5, -0.25, LARGEST),
    };
    let lean = (viewpoint.above - 0.6).clamp(0.0, 0.8);
    let rotation = Quat::from_rotation_y(viewpoint.around)
        * Quat::from_rotation_x(-lean)
        * Quat::from_rotation_y(turn);
    let (min, max) = figurine.bounds();
    // An oval fits a figurine better than its box does.
    let half = (rotation.inverse() * Vec3::Z * (max - min) / 2.0).length();
    let middle = (rotation * min.midpoint(max)).z;

    let edge = vec3(x, floor + 0.5, outwards * clear);
    let [near, far] = [edge, edge + Vec3::Z * outwards].map(|point| scene.camera.project(point).x);
    let room = if far < near { near } else { viewport.size.x - near } - TIGHT;
    let fitting = room / (far - near).abs() / (2.0 * half);
    // The camera comes lower than in any game for the result, where the board is far away.
    let grown = 1.0 + 0.3 * ease((0.55 - viewpoint.above) / 0.07);
    let size = if is_endways { fitting.clamp(0.5, size) } else { size * grown };
    let at = vec3(
        x,
        floor - min.z * lean.sin() * size * 0.3,
        edge.z + (outwards * half - middle) * size,
    );
    Affine3A::from_scale_rotation_translation(Vec3::splat(size), rotation, at)
}
