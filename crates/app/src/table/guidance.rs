//! What is pointed out on the board: a lesson's pits, a hint, and where a sowing will end. All of it
//! is placed through the camera, so it stays on its pit in any window.

use glam::Vec2;
use oanquan_render::{Color, Overlay, Rect, Shape};
use oanquan_rules::{Direction, Move, Turn, ring};

use super::{BoardView, DrawnLine, PitIndex, arrow_id};
use crate::play::coach::Hint;
use crate::play::{AnySession, SeatIndex};
use crate::ui::theme::{CREAM, GOLD, INK, LACQUER, RED};
use crate::ui::{Interaction, icons};

/// What is pointed out on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Guidance {
    pub(crate) pits: Vec<PitIndex>,
    /// A move to make or to fear.
    pub(crate) way: Option<(PitIndex, Direction)>,
    /// A move that is only being discussed.
    pub(crate) played: Option<(PitIndex, Direction)>,
    /// What would follow.
    pub(crate) line: DrawnLine,
    /// The pit where something is won or lost, and the one that opens the way to it.
    pub(crate) target: Option<PitIndex>,
    pub(crate) opening: Option<PitIndex>,
}

impl Guidance {
    pub(crate) fn to(mv: Move, mover: impl Into<SeatIndex>) -> Self {
        let pit = PitIndex::lifted(mv, mover.into());
        Self { pits: vec![pit], way: Some((pit, mv.direction())), ..Self::default() }
    }

    pub(crate) fn of_hint(hint: &Hint, mover: impl Into<SeatIndex>) -> Self {
        hint.mv().map(|mv| Self::hinting(mv, mover, hint.asked())).unwrap_or_default()
    }

    /// The first hint is only words, the second shows the pit, and the third the direction.
    pub(crate) fn hinting(mv: Move, mover: impl Into<SeatIndex>, hints: u8) -> Self {
        match hints {
            0 | 1 => Self::default(),
            2 => Self { way: None, ..Self::to(mv, mover) },
            _ => Self::to(mv, mover),
        }
    }
}

impl BoardView<'_> {
    /// Nothing is pointed out while stones move.
    pub(crate) fn guidance(&self) -> Guidance {
        if self.timeline().is_playing() { Guidance::default() } else { self.activity.guidance() }
    }

    pub(crate) fn paint_guidance(&self, overlay: &mut Overlay) {
        let Guidance { pits, way, played, .. } = self.guidance();
        for pit in pits {
            self.paint_ring(overlay, pit, 4.0, GOLD);
            if self.picked().is_none() {
                let (tip, size) =
                    (self.camera.project(self.hollow(pit).beside(0.5)), self.badge_size());
                let inwards = (self.centre(pit) - tip).normalize_or_zero();
                let (centre, pointer) =
                    (tip - inwards * size * 0.2, icons::POINTER.pointing(inwards));
                overlay.icon(centre - inwards * 0.5, size + 7.0, pointer, LACQUER);
                overlay.icon(centre, size, pointer, GOLD);
            }
        }
        for (way, fill, ink) in [(played, RED, CREAM), (way, GOLD, INK)] {
            let Some((pit, direction)) = way else { continue };
            let heading = self.heading(pit.seat(), direction);
            self.paint_badge(overlay, self.way_badge(pit, direction).centre(), heading, fill, ink);
            if self.picked() == Some(pit) && fill == GOLD {
                let ring = self.arrow(pit, direction).grown(6.0);
                overlay.shape(ring, Shape::new(CREAM, ring.size().x).outlined(4.0));
            }
        }
    }

    /// For each way that the picked pit may be sown, or only the one pointed at, the last pit sown.
    pub(crate) fn landings(&self, interaction: Interaction) -> Vec<(Direction, PitIndex)> {
        let hovered =
            Direction::ALL.into_iter().find(|&way| interaction.hovered == Some(arrow_id(way)));
        let ways = self.arrows().filter(|&(_, way)| hovered.is_none_or(|hovered| hovered == way));
        let landings = ways.filter_map(|(pit, direction)| {
            let mv = Move::new(pit.number()?, direction)?;
            Some((direction, self.activity.awaited().and(self.landing(mv))?))
        });
        landings.collect()
    }

    fn landing(&self, mv: Move) -> Option<PitIndex> {
        match self.activity.played() {
            AnySession::Two(it) => Some(Turn::of(it.game().position(), mv)?.landing()?.into()),
            AnySession::Ring(session) => {
                let mut last = None;
                let note = |step| {
                    if let ring::Step::Drop { pit } = step {
                        last = Some(PitIndex::in_ring(pit, session.seats()));
                    }
                };
                session.game().position().play_observed(mv, note).ok().and(last)
            }
        }
    }

    /// Each landing wears the arrow that leads to it.
    pub(crate) fn paint_preview(&self, overlay: &mut Overlay, interaction: Interaction) {
        let landings = self.landings(interaction);
        let is_shared = matches!(landings[..], [(_, first), (_, second)] if first == second);
        for (direction, pit) in landings {
            self.paint_ring(overlay, pit, 2.5, CREAM);
            let heading = self.heading(self.player(), direction);
            let aside = if is_shared { heading * self.badge_size() * 0.55 } else { Vec2::ZERO };
            self.paint_badge(overlay, self.centre(pit) + aside, heading, CREAM, INK);
        }
    }

    /// The small arrow on the rim of a pit whose move is pointed out.
    pub(crate) fn way_badge(&self, pit: PitIndex, direction: Direction) -> Rect {
        let centre = self.centre(pit) + self.heading(pit.seat(), direction) * self.pitch() * 0.42;
        Rect::around(centre, Vec2::splat(self.badge_size() + 8.0))
    }

    pub(super) fn badge_size(&self) -> f32 {
        (self.pitch() * 0.36).clamp(22.0, 36.0)
    }

    fn paint_badge(&self, overlay: &mut Overlay, at: Vec2, heading: Vec2, fill: Color, ink: Color) {
        let size = self.badge_size();
        let disc = Rect::around(at, Vec2::splat(size));
        overlay.shape(disc.grown(1.5), Shape::new(LACQUER, size));
        overlay.shape(disc, Shape::new(fill, size));
        overlay.icon(at, size * 0.68, icons::ARROW.pointing(heading), ink);
    }

    /// The line round a pit.
    pub(crate) fn ring(&self, pit: PitIndex) -> Vec<Vec2> {
        self.hollow(pit).outline().map(|point| self.camera.project(point)).collect()
    }

    pub(super) fn paint_ring(
        &self,
        overlay: &mut Overlay,
        pit: PitIndex,
        width: f32,
        color: Color,
    ) {
        let rim = self.ring(pit);
        for (width, color) in [(width + 2.5, LACQUER), (width, color)] {
            for (&from, &to) in rim.iter().zip(rim.iter().cycle().skip(1)) {
                overlay.line(from, to, width, color);
            }
        }
    }
}
