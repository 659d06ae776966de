//! What is drawn over the board while a turn is shown: the handful, the pat and the gain.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use oanquan_render::{Board, Color, Overlay, Rect, Shape, Typesetter};
use oanquan_rules::{Direction, Stones};

use super::timeline::Cue;
use super::{BoardView, PitIndex, ease};
use crate::play::SeatIndex;
use crate::ui::theme::{CREAM, GOLD, INK, LACQUER, RED};
use crate::ui::{Interaction, icons, theme};

/// How a turn is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Showing {
    /// With a hand in the scene.
    InTheRound(Board),
    /// With a ring and a drawing for the hand.
    Flat,
    /// The same, with each cue as one still picture.
    Still,
}

impl BoardView<'_> {
    pub(crate) fn paint_cue(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        showing: Showing,
    ) {
        let (timeline, is_still) = (self.timeline(), showing == Showing::Still);
        let (held, over) = timeline.counted().hand();
        let handful = timeline.handful().map(|(dan, hand)| match is_still {
            true => (held, self.centre(over)),
            false => (dan, self.camera.project(hand)),
        });
        if let Some((dan, centre)) = handful.filter(|&(dan, _)| dan > 0) {
            self.paint_handful(overlay, typesetter, (dan, centre), showing);
        }
        match timeline.cue().map(|(cue, progress)| (cue, if is_still { 0.25 } else { progress })) {
            Some((Cue::Choice(pit, direction), _)) => {
                self.paint_arrow(overlay, pit, direction, Interaction::default());
            }
            Some((Cue::Pat(pit), progress)) => self.paint_pat(overlay, (pit, progress), showing),
            Some((Cue::Gain(seat, stones), progress)) => {
                if let Showing::InTheRound(board) = showing
                    && let Some(quan) = timeline.paraded(board)
                {
                    self.paint_glory(overlay, self.camera.project(quan), progress);
                }
                self.paint_gain(overlay, typesetter, seat, stones, progress);
            }
            _ => {}
        }
    }

    /// Says how many are left. With no hand, a ring sets them apart from the stones beneath.
    fn paint_handful(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        (dan, centre): (u8, Vec2),
        showing: Showing,
    ) {
        let size = self.pitch() * 0.86;
        let ring = Rect::around(centre, Vec2::splat(size));
        if !matches!(showing, Showing::InTheRound(_)) {
            overlay.shape(ring, Shape::new(CREAM.faded(0.85), size).outlined(2.0));
        }
        let text = typesetter.shape(&dan.to_string(), theme::STRONG, None);
        let badge = Rect::around(
            centre + vec2(0.36, -0.36) * size,
            vec2(text.size().x.max(12.0) + 10.0, 22.0),
        );
        overlay.shape(badge, Shape::new(GOLD, 22.0));
        overlay.text(badge.centre() - text.size() / 2.0, text, INK);
    }

    /// A hand comes down twice, from the mover's side of the table.
    fn paint_pat(&self, overlay: &mut Overlay, (pit, progress): (PitIndex, f32), showing: Showing) {
        let (centre, size) = (self.centre(pit), self.pitch() * 0.8);
        let ripple = (progress * 2.0 - 0.5).max(0.0).fract();
        let ring =
            Shape::new(CREAM.faded((1.0 - ripple) * ripple.min(0.1) * 9.0), size).outlined(3.0);
        overlay.shape(Rect::around(centre, Vec2::splat(size * (0.7 + ripple * 0.7))), ring);
        if matches!(showing, Showing::InTheRound(_)) {
            return;
        }
        let mover = self.timeline().moment().turn.unwrap_or(SeatIndex(0));
        let hand = icons::HAND.pointing(self.heading(mover, Direction::Right));
        let raised = (progress * TAU).cos().abs() * size * 0.2;
        let opacity = ease((progress * PI).sin() * 3.0);
        overlay.icon(
            centre + vec2(raised * 0.4 + 2.0, 3.0),
            size,
            hand,
            LACQUER.faded(0.4 * opacity),
        );
        overlay.icon(centre - Vec2::Y * raised, size, hand, Color::hex(0xffe9c8).faded(opacity));
    }

    /// Rays and stars of gold turn about a quan in the air.
    fn paint_glory(&self, overlay: &mut Overlay, centre: Vec2, progress: f32) {
        const RAYS: u8 = 10;
        let grown = ease(progress * 6.0) * ease((0.8 - progress) * 8.0);
        let (reach, gold) = (self.pitch() * (0.5 + 0.3 * grown), GOLD.faded(grown));
        for ray in 0..RAYS {
            let way = Vec2::from_angle((f32::from(ray) / f32::from(RAYS) + progress * 0.4) * TAU);
            match ray % 2 {
                0 => overlay.icon(centre + way * reach, 18.0, icons::STAR, gold),
                _ => {
                    overlay.line(centre + way * reach * 0.72, centre + way * reach * 1.1, 3.0, gold)
                }
            }
        }
    }

    /// The points rise from the tray; for a quan, rings of gold spread from it too.
    fn paint_gain(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        seat: SeatIndex,
        stones: Stones,
        progress: f32,
    ) {
        let tray = self.camera.project(self.timeline().counted().tray(seat).centre());
        if stones.quan > 0 {
            for delay in [0.52, 0.61, 0.7] {
                let spread = ((progress - delay) / 0.3).clamp(0.0, 1.0);
                let size = self.pitch() * (1.2 + 1.6 * spread);
                let ring = Shape::new(GOLD.faded((spread * PI).sin().max(0.0)), size).outlined(4.0);
                overlay.shape(Rect::around(tray, Vec2::splat(size)), ring.blurred(1.5));
            }
        }
        let points = self.timeline().counted().rules().points(stones);
        let text = typesetter.shape(&format!("+{points}"), theme::FIGURE, None);
        let opacity = ease(progress * 5.0) * ease((1.0 - progress) * 7.0);
        // It keeps clear of the stones in flight.
        let beside = match self.is_ring() {
            true => tray - Vec2::Y * self.pitch() * 0.7,
            false => tray + self.heading(seat, Direction::Right) * (self.pitch() * 2.2 + 36.0),
        };
        let badge = Rect::around(beside - Vec2::Y * 14.0 * progress, text.size() + vec2(20.0, 2.0));
        overlay.shape(badge, Shape::new(RED.faded(opacity), 20.0).lacquer());
        overlay.shape(badge, Shape::new(GOLD.faded(opacity), 20.0).outlined(2.0));
        overlay.text(badge.centre() - text.size() / 2.0, text, GOLD.faded(opacity));
    }
}
