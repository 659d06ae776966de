//! What is drawn on the board itself: lit pits, counts, arrows and cues.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};
use oanquan_render::{Color, Hollow, Overlay, Rect, Shape, Typesetter};
use oanquan_rules::{Direction, Stones};

use super::timeline::Cue;
use super::{BoardView, PitIndex, arrow_id, ease};
use crate::play::SeatIndex;
use crate::ui::theme::{CREAM, GOLD, INK, LACQUER, RED, SKY};
use crate::ui::{Id, Interaction, Tone, icons, paint_control, theme};

pub(super) const VERMILION: Color = Color::hex(0xe0402a);

impl BoardView<'_> {
    /// The pits that are lit. Where one is named twice, the later light counts.
    pub(crate) fn highlights(&self, interaction: Interaction) -> Vec<(Hollow, Color)> {
        let timeline = self.timeline();
        let attended = |id: Option<Id>| self.pit_with(id?);
        let last_move = timeline.moment().last_move.map(|(pit, _)| pit);
        let is_awaited = self.activity.awaited().is_some();
        let mut lit = vec![
            (last_move, VERMILION.faded(0.8)),
            (attended(interaction.hovered).filter(|_| is_awaited), GOLD.faded(0.7)),
            (attended(interaction.focused).filter(|_| !timeline.is_playing()), SKY),
            (self.picked(), CREAM),
        ];
        match timeline.cue() {
            Some((Cue::Choice(pit, _) | Cue::Pat(pit), _)) => lit.push((Some(pit), GOLD)),
            Some((Cue::Touch(pit), _)) => lit.push((Some(pit), GOLD.faded(0.55))),
            Some((Cue::Block(first, second), progress)) => {
                let fading = CREAM.faded(1.0 - ease(progress * 3.0 - 2.0));
                lit.extend([(Some(first), fading), (Some(second), fading)]);
            }
            _ => {}
        }
        lit.into_iter().filter_map(|(pit, color)| Some((self.hollow(pit?), color))).collect()
    }

    /// Every pit's count. The mover's own are light.
    pub(crate) fn paint_counts(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        text_scale: f32,
        faces_north: bool,
    ) {
        let mover = self.activity.awaited().map(|position| SeatIndex::from(position.turn()));
        // All face the mover, so that no 6 is taken for a 9.
        let is_for_north = faces_north && self.timeline().moment().turn == Some(SeatIndex(1));
        let height = self.count_height(text_scale);
        let mut style = theme::STRONG;
        style.size = (height * 0.68).round() as u16;
        for pit in self.pits() {
            let dan = self.timeline().counted().pit(pit).dan;
            let playable = dan > 0 && mover == Some(pit.seat()) && !pit.is_quan_pit();
            let (fill, ink) = if playable { (CREAM, INK) } else { (LACQUER.faded(0.88), CREAM) };
            let text = typesetter.shape(&self.count_label(pit), style, None);
            let centre = self.count_place(pit);
            let badge = Rect::around(centre, vec2((text.size().x + 10.0).max(height), height));
            overlay.shape(badge, Shape::new(fill, height));
            overlay.shape(badge, Shape::new(LACQUER.faded(0.7), height).outlined(1.0));
            overlay.turn(is_for_north.then_some(centre));
            overlay.text(centre - text.size() / 2.0, text, ink);
            overlay.turn(None);
        }
    }

    /// A quan is counted as its points, and its dân are added to those.
    pub(crate) fn count_label(&self, pit: PitIndex) -> String {
        let Stones { dan, quan } = self.timeline().counted().pit(pit);
        match (self.timeline().counted().rules().points(Stones { dan: 0, quan }), dan) {
            (0, dan) => dan.to_string(),
            (points, 0) => points.to_string(),
            (points, dan) => format!("{points}+{dan}"),
        }
    }

    pub(super) fn count_height(&self, text_scale: f32) -> f32 {
        let usual: f32 = if self.pitch() > 96.0 { 26.0 } else { 20.0 };
        (usual * text_scale).min(usual.max(self.pitch() * 0.42))
    }

    pub(super) fn count_place(&self, pit: PitIndex) -> Vec2 {
        self.camera.project(self.hollow(pit).beside(if pit.is_quan_pit() { 0.19 } else { 0.24 }))
    }

    pub(crate) fn paint_arrows(&self, overlay: &mut Overlay, interaction: Interaction) {
        for (pit, direction) in self.arrows() {
            self.paint_arrow(overlay, pit, direction, interaction);
        }
    }

    fn paint_arrow(
        &self,
        overlay: &mut Overlay,
        pit: PitIndex,
        direction: Direction,
        interaction: Interaction,
    ) {
        let rect = self.arrow(pit, direction);
        paint_control(overlay, rect, Tone::Gold, arrow_id(direction), interaction);
        let arrow = icons::ARROW.pointing(self.heading(pit.seat(), direction));
        overlay.icon(rect.centre(), rect.size().x * 0.6, arrow, Tone::Gold.ink());
    }

    /// With reduced motion, each cue is one still picture.
    pub(crate) fn paint_cue(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        is_still: bool,
    ) {
        let timeline = self.timeline();
        if let Some((dan, hand)) = timeline.handful() {
            let (held, over) = timeline.counted().hand();
            match (is_still, held) {
                (false, _) => {
                    self.paint_handful(overlay, typesetter, dan, self.camera.project(hand))
                }
                (true, 0) => {}
                (true, _) => self.paint_handful(overlay, typesetter, held, self.centre(over)),
            }
        }
        match timeline.cue().map(|(cue, progress)| (cue, if is_still { 0.25 } else { progress })) {
            Some((Cue::Choice(pit, direction), _)) => {
                self.paint_arrow(overlay, pit, direction, Interaction::default());
            }
            Some((Cue::Pat(pit), progress)) => self.paint_pat(overlay, pit, progress),
            Some((Cue::Gain(seat, stones), progress)) => {
                self.paint_gain(overlay, typesetter, seat, stones, progress);
            }
            _ => {}
        }
    }

    /// A ring sets the stones in the hand apart from those beneath, and says how many are left.
    fn paint_handful(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        dan: u8,
        centre: Vec2,
    ) {
        let size = self.pitch() * 0.86;
        let ring = Rect::around(centre, Vec2::splat(size));
        overlay.shape(ring, Shape::new(CREAM.faded(0.85), size).outlined(2.0));
        let text = typesetter.shape(&dan.to_string(), theme::STRONG, None);
        let badge = Rect::around(
            centre + vec2(0.36, -0.36) * size,
            vec2(text.size().x.max(12.0) + 10.0, 22.0),
        );
        overlay.shape(badge, Shape::new(GOLD, 22.0));
        overlay.text(badge.centre() - text.size() / 2.0, text, INK);
    }

    /// A hand comes down twice, from the mover's side of the table.
    fn paint_pat(&self, overlay: &mut Overlay, pit: PitIndex, progress: f32) {
        let (centre, size) = (self.centre(pit), self.pitch() * 0.8);
        let ripple = (progress * 2.0 - 0.5).max(0.0).fract();
        let ring =
            Shape::new(CREAM.faded((1.0 - ripple) * ripple.min(0.1) * 9.0), size).outlined(3.0);
        overlay.shape(Rect::around(centre, Vec2::splat(size * (0.7 + ripple * 0.7))), ring);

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
        // Along the owner's edge of the table, clear of the stones in flight.
        let beside = tray + self.heading(seat, Direction::Right) * (self.pitch() * 2.2 + 36.0);
        let badge = Rect::around(beside - Vec2::Y * 14.0 * progress, text.size() + vec2(20.0, 2.0));
        overlay.shape(badge, Shape::new(RED.faded(opacity), 20.0).lacquer());
        overlay.shape(badge, Shape::new(GOLD.faded(opacity), 20.0).outlined(2.0));
        overlay.text(badge.centre() - text.size() / 2.0, text, GOLD.faded(opacity));
    }
}
