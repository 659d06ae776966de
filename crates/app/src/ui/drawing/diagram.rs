//! The board, small and flat.

use glam::{Vec2, vec2};
use oanquan_render::{Color, Overlay, Rect, Shape, Typesetter};
use oanquan_rules::{Pit, Side, Stones};

use crate::ui::theme::{CREAM, GOLD, INK, LACQUER, RED};
use crate::ui::{icons, theme};

const WOOD: Color = Color::hex(0xc98d3f);
const BOWL: Color = Color::hex(0xf3d9a0);
const MOST_DOTS: u8 = 6;
/// In pits.
const SIZE: Vec2 = vec2(8.5, 2.3);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Diagram {
    pub(crate) pits: [Stones; 12],
    pub(crate) lit: Vec<Pit>,
    /// The dân in the hand, and where it is, in pits from the middle.
    pub(crate) hand: Option<(u8, Vec2)>,
    /// The pit of the near row where the last stone has fallen. An arrow beneath it points at it.
    pub(crate) fallen: Option<Pit>,
    pub(crate) scores: [i32; 2],
}

impl Diagram {
    /// Where a pit is, in pits from the middle.
    pub(crate) fn place(pit: Pit) -> Vec2 {
        let towards_east = if pit.side() == Side::South { 1.0 } else { -1.0 };
        towards_east
            * pit.number().map_or(vec2(3.0, 0.0), |number| vec2(f32::from(number) - 3.0, 0.5))
    }

    pub(super) fn paint(&self, overlay: &mut Overlay, typesetter: &mut Typesetter, rect: Rect) {
        let unit = (rect.size() / SIZE).min_element();
        let at = |place: Vec2| rect.centre() + (place - Vec2::X * 0.6) * unit;
        let mut label = |overlay: &mut Overlay, words: String, centre: Vec2, color| {
            let text = typesetter.shape(&words.replace('-', "−"), theme::STRONG, None);
            overlay.text(centre - text.size() / 2.0, text, color);
        };
        let board = Rect::around(at(Vec2::ZERO), vec2(7.3, 2.3) * unit);
        overlay.shape(board, Shape::new(WOOD, unit * 0.8).lacquer());
        for pit in Pit::ALL {
            let (Stones { dan, quan }, mut centre) = (self.pits[pit], at(Self::place(pit)));
            let size = if pit.is_quan_pit() { vec2(0.9, 1.7) } else { Vec2::splat(0.9) };
            let bowl = Rect::around(centre, size * unit);
            let radius = unit * if pit.is_quan_pit() { 0.45 } else { 0.2 };
            let is_lit = self.lit.contains(&pit);
            overlay.shape(bowl, Shape::new(if is_lit { CREAM } else { BOWL }, radius));
            if is_lit {
                overlay.shape(bowl.grown(1.0), Shape::new(RED, radius).outlined(2.0));
            }
            if quan > 0 {
                let lift = Vec2::Y * if dan > 0 { 0.36 * unit } else { 0.0 };
                let stone = Rect::around(centre - lift, vec2(0.56, 0.66) * unit);
                overlay.shape(stone, Shape::new(RED, unit).lacquer());
                centre += lift;
            }
            if dan > MOST_DOTS {
                label(overlay, dan.to_string(), centre, INK);
                continue;
            }
            for dot in 0..dan {
                let angle = std::f32::consts::TAU * (f32::from(dot) / f32::from(dan) - 0.25);
                let reach = if dan > 1 { 0.11 + 0.025 * f32::from(dan) } else { 0.0 };
                let spot = centre + Vec2::from_angle(angle) * reach * unit;
                let is_last = self.fallen == Some(pit) && dot == dan / 2;
                let (size, ink) = if is_last { (0.29, RED) } else { (0.21, INK) };
                overlay.shape(Rect::around(spot, Vec2::splat(size * unit)), Shape::new(ink, unit));
            }
        }
        for (score, y) in self.scores.into_iter().zip([0.55, -0.55]) {
            let plate = Rect::around(at(vec2(4.33, y)), vec2(1.04, 0.84) * unit);
            overlay.shape(plate, Shape::new(LACQUER, 5.0));
            label(overlay, score.to_string(), plate.centre(), GOLD);
        }
        if let Some(pit) = self.fallen {
            let (centre, size) = (at(Self::place(pit) + vec2(0.0, 0.68)), unit * 0.56);
            let badge = Rect::around(centre, Vec2::splat(size));
            overlay.shape(badge.grown(1.5), Shape::new(CREAM, size));
            overlay.shape(badge, Shape::new(RED, size));
            overlay.icon(centre, size * 0.7, icons::ARROW.pointing(Vec2::NEG_Y), CREAM);
        }
        if let Some((dan, place)) = self.hand {
            let badge = Rect::around(
                at(place.clamp(vec2(-3.0, -1.0), vec2(3.0, 1.0)) + vec2(0.3, -0.4)),
                Vec2::splat(20.0),
            );
            overlay.shape(badge, Shape::new(RED, 20.0));
            label(overlay, dan.to_string(), badge.centre(), CREAM);
        }
    }
}
