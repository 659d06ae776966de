//! The last turn, left readable on the board: where it began and ended, each gap, and what it took.

use glam::{Vec2, vec2};
use oanquan_render::{Overlay, Rect, Shape, Typesetter};

use super::timeline::Capture;
use super::{BoardView, PitIndex};
use crate::ui::theme::{CREAM, GOLD, LACQUER, RED};
use crate::ui::{icons, theme};

impl BoardView<'_> {
    pub(crate) fn paint_last_turn(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        text_scale: f32,
    ) {
        let moment = self.timeline().moment();
        let Some((pit, direction)) = moment.last_move else { return };
        let height = self.count_height(text_scale);
        let mut beside_count = |pit: PitIndex, along: Vec2, icon| {
            let (count, centre) = (self.count_place(pit), self.centre(pit));
            let room = centre.distance(self.centre(self.next_pit(pit, direction)));
            let is_crowded = self.is_ring() && (pit.is_quan_pit() || room < 1.9 * height);
            let along = if is_crowded { (centre - count).normalize_or_zero() } else { along };
            let at = count + along * height * 0.94;
            overlay.shape(Rect::around(at, Vec2::splat(height * 0.84)), Shape::new(RED, height));
            overlay.icon(at, height * 0.6, icon, CREAM);
        };
        let heading = self.heading(pit.seat(), direction);
        beside_count(pit, heading, icons::ARROW.pointing(heading));
        // While the stones move they tell the rest themselves, and a line of play needs the room.
        if self.timeline().is_playing() || !self.guidance().line.is_empty() {
            return;
        }
        if let Some(landing) = moment.landing {
            // On the side that the sowing came from, so that it never meets the arrow.
            let onward = self.centre(self.next_pit(landing, direction)) - self.centre(landing);
            let along = match landing.is_quan_pit() {
                true => self.heading(landing.seat(), direction).perp(),
                false => self.heading(landing.seat(), direction),
            };
            beside_count(landing, -along * along.dot(onward).signum(), icons::STOP);
        }
        for &capture in &moment.captures {
            self.paint_capture(overlay, typesetter, capture);
        }
    }

    /// The patting hand lies in the gap, and the points in the pit that they came from.
    fn paint_capture(&self, overlay: &mut Overlay, typesetter: &mut Typesetter, capture: Capture) {
        let Capture { gap, pit, stones } = capture;
        let size = (self.pitch() * 0.42).clamp(20.0, 40.0);
        overlay.icon(self.centre(gap) + 1.0, size, icons::HAND, LACQUER.faded(0.5));
        overlay.icon(self.centre(gap), size, icons::HAND, CREAM.faded(0.9));
        let points = self.timeline().counted().rules().points(stones);
        let text = typesetter.shape(&format!("+{points}"), theme::STRONG, None);
        let badge = Rect::around(self.centre(pit), text.size() + vec2(10.0, 2.0));
        overlay.shape(badge, Shape::new(RED, 10.0));
        overlay.text(badge.centre() - text.size() / 2.0, text, GOLD);
    }
}
