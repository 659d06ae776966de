//! South's margin, move by move. What is proved is solid; an estimate is hollow and dashed.

use glam::{Vec2, vec2};
use oanquan_render::{Overlay, Rect, Shape, Typesetter};

use crate::ui::theme::{CREAM, FADED_INK, GOLD, INK, OLD_GOLD, RED};
use crate::ui::{Id, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GraphPoint {
    pub(crate) margin: i32,
    pub(crate) is_proved: bool,
    /// The move that led here changed the result.
    pub(crate) is_turning: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graph {
    /// One for each position; none until it has been looked at.
    pub(crate) points: Vec<Option<GraphPoint>>,
    /// The control that each point stands for.
    pub(crate) ids: Vec<Id>,
    pub(crate) cursor: usize,
    /// Who is ahead above the line, and who below.
    pub(crate) names: [String; 2],
}

const INSET: f32 = 10.0;
const NAME_STRIP: f32 = 20.0;

impl Graph {
    /// The position that is drawn nearest to a place.
    pub(in crate::ui) fn ply_at(&self, rect: Rect, place: Vec2) -> usize {
        let (plot, last) = (rect.grown(-INSET), self.points.len().saturating_sub(1));
        (((place.x - plot.min.x) / plot.size().x * last as f32).round() as usize).min(last)
    }

    pub(super) fn paint(&self, overlay: &mut Overlay, typesetter: &mut Typesetter, rect: Rect) {
        overlay.shape(rect, Shape::new(CREAM, 6.0));
        let above = Rect { max: vec2(rect.max.x, rect.centre().y), ..rect };
        overlay.shape(above, Shape::new(GOLD.faded(0.28), 6.0));
        overlay.shape(rect, Shape::new(OLD_GOLD, 6.0).outlined(1.0));
        // The names have a strip of their own, above and below, which the line never enters.
        let plot = Rect::around(rect.centre(), rect.size() - 2.0 * vec2(INSET, NAME_STRIP));
        let most = self.points.iter().flatten().map(|point| point.margin.abs()).max();
        let most = most.unwrap_or(0).max(10);
        let pitch = plot.size().x / self.points.len().saturating_sub(1).max(1) as f32;
        let at = |ply: usize, margin: i32| {
            let height = margin as f32 / most as f32 * plot.size().y / 2.0;
            vec2(plot.min.x + ply as f32 * pitch, plot.centre().y - height)
        };
        let x = at(self.cursor, 0).x;
        overlay.line(vec2(x, rect.min.y + 4.0), vec2(x, rect.max.y - 4.0), 6.0, GOLD);
        overlay.line(vec2(rect.min.x, above.max.y), above.max, 1.0, OLD_GOLD);
        for (name, top) in self.names.iter().zip([true, false]) {
            let text = typesetter.shape(&format!("{name} +{most}"), theme::TINY, None);
            let y = if top { rect.min.y + 1.0 } else { rect.max.y - text.size().y - 1.0 };
            overlay.text(vec2(rect.min.x + 16.0, y), text, FADED_INK);
        }
        for (ply, pair) in self.points.windows(2).enumerate() {
            let [Some(from), Some(to)] = *pair else { continue };
            let (start, end) = (at(ply, from.margin), at(ply + 1, to.margin));
            let (color, width) = if to.is_turning { (RED, 3.5) } else { (INK, 1.6) };
            if from.is_proved && to.is_proved {
                overlay.line(start, end, width, color);
                continue;
            }
            let dashes = (start.distance(end) / 8.0).ceil().max(1.0);
            for dash in 0..dashes as u16 {
                let along = |part: f32| start.lerp(end, (f32::from(dash) + part) / dashes);
                overlay.line(along(0.3), along(0.7), width.min(2.6), color);
            }
        }
        let size = (pitch * 0.8).clamp(3.0, 8.0);
        for (ply, point) in self.points.iter().enumerate() {
            let Some(point) = point else { continue };
            let (color, size) = if point.is_turning { (RED, 11.0) } else { (INK, size) };
            let dot = Rect::around(at(ply, point.margin), Vec2::splat(size));
            overlay.shape(dot, Shape::new(color, size));
            if !point.is_proved {
                overlay.shape(dot.grown(-1.6), Shape::new(CREAM, size));
            }
        }
    }
}
