//! The fields that are sold in a match. The buyer ropes each off and plants a flag in it.

use std::f32::consts::PI;

use glam::{Vec2, vec2};
use oanquan_render::{Overlay, Rect, Shape, Typesetter};
use oanquan_rules::Direction;

use super::timeline::{Cue, HANDED_OVER};
use super::{BoardView, PitIndex, ease};
use crate::ui::theme::{CREAM, GOLD, LACQUER, RED};
use crate::ui::{icons, theme};

impl BoardView<'_> {
    /// With reduced motion, a flag is simply there or gone.
    pub(crate) fn paint_fields(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        is_still: bool,
    ) {
        let sale = match self.timeline().cue() {
            Some((Cue::Sale(pit, gainer), progress)) if !is_still => Some((pit, gainer, progress)),
            _ => None,
        };
        for pit in self.pits() {
            let halves = self.timeline().counted().sold_halves(pit);
            self.paint_rope(overlay, pit, halves);
            let Some((_, gainer, progress)) = sale.filter(|&(sold, ..)| sold == pit) else {
                self.paint_flag(overlay, typesetter, pit, halves, 0.0);
                continue;
            };
            let before = (progress / HANDED_OVER).min(1.0);
            let (halves, height) = match (gainer == pit.seat(), progress < HANDED_OVER) {
                (_, false) => (halves, 0.0),
                (true, true) => (halves, ease(before)),
                (false, true) => {
                    (self.timeline().moment().stage.sold_halves(pit), 1.0 - before.powi(3))
                }
            };
            self.paint_flag(overlay, typesetter, pit, halves, height);
            self.paint_rings(overlay, pit, (progress - HANDED_OVER) / (1.0 - HANDED_OVER));
        }
    }

    /// Round the whole rim, or round the half on its owner's left.
    fn paint_rope(&self, overlay: &mut Overlay, pit: PitIndex, halves: u8) {
        if halves == 0 {
            return;
        }
        let (rim, left) = (self.ring(pit), self.heading(pit.seat(), Direction::Left));
        let is_sold = |middle: Vec2| halves > 1 || (middle - self.centre(pit)).dot(left) > 0.0;
        let strands = rim.iter().zip(rim.iter().cycle().skip(1)).enumerate();
        let strands: Vec<_> =
            strands.filter(|(_, (from, to))| is_sold(from.midpoint(**to))).collect();
        let width = (self.pitch() * 0.045).clamp(2.5, 5.0);
        for &(_, (&from, &to)) in &strands {
            overlay.line(from, to, width + 2.0, LACQUER);
        }
        for (place, (&from, &to)) in strands {
            overlay.line(from, to, width, if place % 2 == 0 { RED } else { CREAM });
        }
    }

    /// At the pit's outer corner. `height` runs from 0, planted, to 1, high above and faded out.
    fn paint_flag(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        pit: PitIndex,
        halves: u8,
        height: f32,
    ) {
        if halves == 0 {
            return;
        }
        // Its cloth lies clear of the stones, and between two pits' counts.
        let size = (self.pitch() * 0.44).clamp(26.0, 54.0);
        let edge = self.camera.project(self.hollow(pit).beside(0.22));
        let cloth = edge + self.heading(pit.seat(), Direction::Left) * self.pitch() * 0.41;
        let centre = cloth + vec2(0.0, 0.17 - 3.0 * height) * size;
        let opacity = ease((1.0 - height) * 3.0);
        overlay.icon(centre, size, icons::FLAG, RED.faded(opacity));
        overlay.icon(centre, size, icons::FLAG_OUTLINE, GOLD.faded(opacity));
        let cloth = centre + vec2(0.0, -0.17) * size;
        // A figure 1 would be read together with the pit's count.
        if halves > 1 {
            return overlay.icon(cloth, size * 0.46, icons::LOTUS, GOLD.faded(opacity));
        }
        let mut style = theme::STRONG;
        style.size = (size * 0.44).round() as u16;
        let text = typesetter.shape("½", style, None);
        overlay.text(cloth - text.size() / 2.0, text, CREAM.faded(opacity));
    }

    fn paint_rings(&self, overlay: &mut Overlay, pit: PitIndex, progress: f32) {
        for delay in [0.0, 0.15, 0.3] {
            let spread = ((progress - delay) / 0.7).clamp(0.0, 1.0);
            let size = self.pitch() * (0.8 + 1.4 * spread);
            let ring = Shape::new(GOLD.faded((spread * PI).sin().max(0.0)), size).outlined(4.0);
            overlay.shape(Rect::around(self.centre(pit), Vec2::splat(size)), ring.blurred(1.5));
        }
    }
}
