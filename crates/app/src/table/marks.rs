//! What is drawn on the board itself: lit pits, counts and arrows.

use glam::{Vec2, vec2};
use oanquan_render::{Color, Hollow, Overlay, Rect, Shape, Typesetter};
use oanquan_rules::{Direction, Stones};

use super::timeline::Cue;
use super::{BoardView, PitIndex, arrow_id, ease};
use crate::play::SeatIndex;
use crate::ui::theme::{CREAM, GOLD, INK, LACQUER, SKY};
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
            Some((Cue::Touch(pit), _)) => lit.push((Some(pit), GOLD.mixed(CREAM, 0.6).faded(0.8))),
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
        let mover = self.activity.awaited();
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
        let beside =
            |pit: PitIndex| self.hollow(pit).beside(if pit.is_quan_pit() { 0.19 } else { 0.24 });
        let centre = self.hollow(pit).centre();
        self.camera.project(match pit.is_quan_pit() && self.is_ring() {
            // Before or behind a corner, as the window may have no room beside it.
            true if centre.z > 0.0 => centre.with_z(beside(PitIndex(0)).z),
            true => centre.with_z(beside(pit).z - 0.1),
            false => beside(pit),
        })
    }

    pub(crate) fn paint_arrows(&self, overlay: &mut Overlay, interaction: Interaction) {
        for (pit, direction) in self.arrows() {
            self.paint_arrow(overlay, pit, direction, interaction);
        }
    }

    pub(super) fn paint_arrow(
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
}
