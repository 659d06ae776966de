//! Where the figurines sit round a triangle or a square, and how that board is looked at.

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use oanquan_render::{Figurine, Layout, Scene, Viewpoint};

use super::PitIndex;
use crate::play::SeatIndex;

/// How a window has room for a board that is as deep as it is wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RingRoom {
    /// The board takes the whole width.
    Upright,
    /// The board takes the whole height.
    Low,
    /// There is room all round it.
    Ample,
}

impl RingRoom {
    /// For a window of this size, in points.
    pub(crate) fn of(size: Vec2) -> Self {
        match size.y {
            height if height > size.x => Self::Upright,
            height if height < 600.0 || size.x < 960.0 => Self::Low,
            _ => Self::Ample,
        }
    }

    /// With little room it is seen from high and far, so that every pit is as large as the nearest.
    pub(super) fn viewpoint(self, window: Vec2) -> Viewpoint {
        let (above, distance) = match self {
            Self::Upright if window.x < 380.0 => (1.42, 46.0),
            Self::Upright => (1.33, 34.0),
            Self::Low => (1.3, 34.0),
            Self::Ample => (0.74, 21.0),
        };
        Viewpoint { around: 0.0, above, distance }
    }
}

/// A figurine's place on the table.
#[derive(Clone, Copy)]
pub(crate) struct Perch {
    at: Vec3,
    size: f32,
    /// The way that it may walk with its hand. It is zero where there is no room to.
    pub(crate) walk: Vec3,
}

impl Perch {
    /// None where the window has no room for it, and its plate must do.
    pub(crate) fn of(layout: Layout, seat: SeatIndex, window: Vec2) -> Option<Self> {
        let [first, _, middle, _, last] = PitIndex::row(seat).map(|pit| layout.pits()[pit.0]);
        let along = (last.centre() - first.centre()).normalize();
        let outwards = (middle.beside(1.0) - middle.centre()).normalize();
        let corner = layout.outline().fold(Vec3::ZERO, Vec3::max);
        let (is_square, room) = (layout == Layout::SQUARE, RingRoom::of(window));
        let perch = |at, size| Some(Self { at, size, walk: Vec3::ZERO });
        match (room, seat.0, is_square) {
            // In front of its row it would hide the pits, unless the camera is high.
            (RingRoom::Upright, 0, _) if window.y < 2.0 * window.x => None,
            (RingRoom::Upright, 0, _) => perch(vec3(2.2, 0.0, corner.z + 1.25), 1.15),
            (_, 0, _) => perch(vec3(-corner.x - 0.65, 0.0, corner.z - 0.35), 1.1),
            // Each of the others sits at the head of its row.
            (RingRoom::Upright, _, true) => {
                perch(vec3(outwards.x * 2.7, 0.0, -corner.z - 0.55), 1.2)
            }
            (RingRoom::Low, 2, true) => perch(vec3(corner.x + 0.75, 0.0, 1.5 - corner.z), 1.3),
            (RingRoom::Low, _, true) => perch(middle.beside(1.2) + Vec3::Z * 0.9, 1.3),
            (RingRoom::Ample, 2, true) => {
                Some(Self { at: middle.beside(1.1), size: 1.45, walk: along })
            }
            (RingRoom::Ample, _, true) => {
                Some(Self { at: middle.beside(1.4), size: 1.6, walk: along })
            }
            // Towards the near end of the row, which leaves the far end to its plate.
            (RingRoom::Ample, ..) => {
                let at = middle.beside(1.3) + along * along.z.signum() * 0.9;
                Some(Self { at, size: 1.45, walk: along * 0.5 })
            }
            (RingRoom::Upright, ..) => perch(middle.beside(1.25), 1.25),
            (RingRoom::Low, ..) => perch(middle.beside(1.35), 1.4),
        }
    }

    /// The top of a figurine that sits here, to a camera so far above the horizon.
    pub(super) fn crown(self, above: f32, floor: f32) -> Vec3 {
        self.at.with_y(floor) + Quat::from_rotation_x(-lean(above)) * Vec3::Y * self.size
    }

    pub(super) const fn foot(self) -> Vec3 {
        self.at
    }

    /// It turns a little towards the board, but keeps its face to the camera.
    pub(crate) fn placement(self, figurine: &Figurine, scene: &Scene) -> Affine3A {
        let viewpoint = scene.camera.viewpoint();
        let (lean, turn) = (lean(viewpoint.above), (-self.at.x * 0.16 - 0.1).clamp(-0.7, 0.7));
        let rotation = Quat::from_rotation_y(viewpoint.around)
            * Quat::from_rotation_x(-lean)
            * Quat::from_rotation_y(turn);
        let (min, max) = figurine.bounds();
        // A long or tall one is made smaller, so that none reaches over the board.
        let size = self.size / (max - min).max_element().max(1.1) * 1.1;
        let middle = rotation * min.midpoint(max).with_y(0.0) * size;
        let floor = scene.board.surround() - min.z * lean.sin() * size * 0.3;
        let at = (self.at - middle).with_y(floor);
        Affine3A::from_scale_rotation_translation(Vec3::splat(size), rotation, at)
    }
}

/// It leans back for a high camera, so that its face shows.
fn lean(above: f32) -> f32 {
    (above - 0.6).clamp(0.0, 0.8)
}
