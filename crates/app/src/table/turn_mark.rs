//! With more than two at the table, a gold line round the mover's row says whose turn it is.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};
use oanquan_render::Overlay;

use super::{BoardView, PitIndex};
use crate::ui::theme::{GOLD, LACQUER};

/// From the middle of a pit to the line, in pits.
const REACH: f32 = 0.53;
const STEPS_ROUND_AN_END: u8 = 10;

impl BoardView<'_> {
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
