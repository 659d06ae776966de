//! A line of play drawn on the board: its moves in order, and the pits where it does its work.

use glam::{Vec2, vec2};
use oanquan_render::{Color, Overlay, Rect, Shape, Typesetter};
use oanquan_rules::{Direction, Move, Side};

use super::{BoardView, PitIndex};
use crate::ui::theme::{CREAM, GOLD, INK, LACQUER, RED};
use crate::ui::{icons, theme};

/// More would hide the board. The rest of a longer line can be watched.
const MOST_DRAWN: usize = 6;

/// Moves that the two sides make in turn.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct DrawnLine {
    moves: Vec<(PitIndex, Direction)>,
    /// Whether it begins with the better move, and not with the one that was played.
    is_better: bool,
}

impl DrawnLine {
    pub(crate) fn new(mover: Side, moves: &[Move], is_better: bool) -> Self {
        let sides = [mover, mover.opponent()].into_iter().cycle();
        let moves = moves.iter().zip(sides).map(|(mv, side)| (mv.pit(side).into(), mv.direction()));
        Self { moves: moves.take(MOST_DRAWN).collect(), is_better }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    pub(crate) fn moves(&self) -> &[(PitIndex, Direction)] {
        &self.moves
    }

    /// The fill and the ink of the badge at this place in the line.
    const fn colors(&self, place: usize) -> (Color, Color) {
        match (place % 2, self.is_better) {
            (0, true) => (GOLD, INK),
            (0, false) => (RED, CREAM),
            _ => (CREAM, INK),
        }
    }
}

impl BoardView<'_> {
    pub(crate) fn paint_line(&self, overlay: &mut Overlay, typesetter: &mut Typesetter) {
        let guidance = self.guidance();
        if let Some(pit) = guidance.opening {
            self.paint_dotted_ring(overlay, pit);
        }
        if let Some(pit) = guidance.target {
            self.paint_ring(overlay, pit, 5.0, super::marks::VERMILION);
        }
        if self.picked().is_some() {
            return;
        }
        let moves = guidance.line.moves();
        for (place, &(pit, direction)) in moves.iter().enumerate() {
            let same = |others: &[(PitIndex, Direction)]| {
                others.iter().filter(|&&(other, _)| other == pit).count() as f32
            };
            // Moves from one pit stand side by side in it, across the way that they go.
            let heading = self.heading(pit.seat(), direction);
            let across = self.heading(pit.seat(), Direction::Right).perp();
            let size = self.badge_size() * 0.9;
            let aside = (same(&moves[..place]) - (same(moves) - 1.0) / 2.0) * size;
            // The other line's first move may be marked on the rim of the same pit.
            let on_rim =
                [guidance.way, guidance.played].into_iter().flatten().find(|way| way.0 == pit);
            let clear =
                on_rim.map_or(Vec2::ZERO, |(_, way)| self.heading(pit.seat(), way) * -0.5 * size);
            let centre = self.centre(pit) + across * aside + clear;
            let (fill, ink) = guidance.line.colors(place);
            let [number, arrow] = [-0.36, 0.4].map(|along| centre + heading * size * along);
            overlay.line(number, arrow, size + 3.0, LACQUER);
            overlay.line(number, arrow, size, fill);
            overlay.icon(arrow, size * 0.66, icons::ARROW.pointing(heading), ink);
            let text = typesetter.shape(&(place + 1).to_string(), theme::STRONG, None);
            overlay.text(number - text.size() / 2.0, text, ink);
        }
    }

    fn paint_dotted_ring(&self, overlay: &mut Overlay, pit: PitIndex) {
        for point in self.ring(pit).into_iter().step_by(2) {
            overlay.shape(Rect::around(point, vec2(7.0, 7.0)), Shape::new(LACQUER, 7.0));
            overlay.shape(Rect::around(point, Vec2::splat(4.5)), Shape::new(CREAM, 5.0));
        }
    }
}
