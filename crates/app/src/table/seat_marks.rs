//! With more than two at the table: whose turn it is, and whose row is whose.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use oanquan_render::{Overlay, Rect, Shape};

use super::{BoardView, PitIndex};
use crate::ui::theme::{CREAM, GOLD, LACQUER};

/// From the middle of a pit to the line, in pits.
const REACH: f32 = 0.53;
/// In points, from one pit to the next.
const SMALL_PITCH: f32 = 56.0;
const STEPS_ROUND_AN_END: u8 = 10;

impl BoardView<'_> {
    /// On a small board the figurines cannot all sit by their rows, so each basket has its owner's face.
    pub(crate) fn paint_owners(&self, overlay: &mut Overlay) {
        let (played, size) = (self.activity.played(), self.pitch() * 0.66);
        for seat in played.places().filter(|_| self.is_ring() && self.pitch() < SMALL_PITCH) {
            let rim = self.timeline().counted().tray(seat).beside(-0.14);
            let disc = Rect::around(self.camera.project(rim), Vec2::splat(size));
            let is_to_move = self.timeline().moment().turn == Some(seat);
            overlay.shape(disc, Shape::new(if is_to_move { GOLD } else { CREAM }, size));
            overlay.shape(disc, Shape::new(LACQUER, size).outlined(1.0));
            if let Some(figurine) = played.figurine(seat) {
                overlay.portrait(disc.grown(-2.0), figurine);
            }
        }
    }

    /// A gold line round the mover's row.
    pub(crate) fn paint_turn(&self, overlay: &mut Overlay) {
        let Some(seat) = self.timeline().moment().turn.filter(|_| self.is_ring()) else { return };
        let [first, .., last] = PitIndex::row(seat).map(|pit| self.hollow(pit).centre());
        let round_end = |end: Vec3, other: Vec3| {
            let along = (end - other).normalize();
            (0..=STEPS_ROUND_AN_END).map(move |step| {
                let on_circle =
                    Vec2::from_angle(f32::from(step) / f32::from(STEPS_ROUND_AN_END) * PI);
                // The bowls are squares with round corners.
                let Vec2 { x, y } = on_circle.signum() * on_circle.abs().powf(0.55) * REACH;
                self.camera.project(end + along * y + along.cross(Vec3::Y) * x)
            })
        };
        let line: Vec<Vec2> = round_end(first, last).chain(round_end(last, first)).collect();
        let width = (self.pitch() * 0.055).clamp(3.0, 4.5);
        for (width, color) in [(width + 2.5, LACQUER), (width, GOLD)] {
            for (&from, &to) in line.iter().zip(line.iter().cycle().skip(1)) {
                overlay.line(from, to, width, color);
            }
        }
    }
}
