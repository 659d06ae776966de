use glam::{Vec2, vec2};
use oanquan_render::{Color, Overlay, Rect, Shape, Typesetter};

use super::drawing::paint_trail;
use super::icons;
use super::page::{Page, Piece};
use super::theme::{CREAM, GOLD, INDIGO, INK, LACQUER, OLD_GOLD, PAPER, RED, SKY};
use super::{Backing, Id, Tone};

const RADIUS: f32 = 10.0;

/// Which controls the pointer and the keyboard are on.
#[derive(Clone, Copy, Default)]
pub(crate) struct Interaction {
    pub(crate) hovered: Option<Id>,
    pub(crate) pressed: Option<Id>,
    pub(crate) focused: Option<Id>,
}

impl Page {
    pub(crate) fn paint(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        interaction: Interaction,
    ) {
        for (place, (rect, piece)) in self.pieces.iter().enumerate() {
            let scroll = self.scroll.as_ref().filter(|scroll| scroll.pieces.contains(&place));
            let window = scroll.map(|scroll| scroll.window);
            if window.is_none_or(|window| window.overlaps(*rect)) {
                let turned = self.turned.iter().find(|(pieces, _)| pieces.contains(&place));
                overlay.clip(window);
                overlay.turn(turned.map(|&(_, pivot)| pivot));
                piece.paint(overlay, typesetter, *rect, interaction);
            }
        }
        overlay.clip(None);
        overlay.turn(None);
        if let Some(scroll) = &self.scroll {
            scroll.paint(overlay);
        }
    }
}

impl Piece {
    fn paint(
        &self,
        overlay: &mut Overlay,
        typesetter: &mut Typesetter,
        rect: Rect,
        interaction: Interaction,
    ) {
        match self {
            Self::Backing(Backing::Control(tone), Some(id)) => {
                paint_control(overlay, rect, *tone, *id, interaction)
            }
            Self::Backing(backing, _) => paint_backing(overlay, rect, *backing),
            Self::Text { shaped, color, .. } => overlay.text(rect.min, shaped.clone(), *color),
            Self::Portrait(figurine) => overlay.portrait(rect, figurine.clone()),
            Self::Painting(painting) => {
                overlay.painting(rect, RADIUS - 3.0, painting.clone());
                overlay.shape(rect, Shape::new(INK.faded(0.6), RADIUS - 3.0).outlined(1.0));
            }
            Self::Icon(icon, color) => overlay.icon(rect.centre(), rect.size().x, *icon, *color),
            Self::Drawing(drawing) => drawing.paint(overlay, typesetter, rect),
            Self::Trail(stops) => paint_trail(overlay, rect, stops),
        }
    }
}

fn shadow(overlay: &mut Overlay, rect: Rect, radius: f32, depth: f32) {
    let shade = Shape::new(Color::hex(0x0c0402).faded(0.45), radius).blurred(depth * 2.0);
    overlay.shape(rect.moved(Vec2::Y * depth * 0.8), shade);
}

fn paint_backing(overlay: &mut Overlay, rect: Rect, backing: Backing) {
    match backing {
        Backing::Scrim => overlay.shape(rect.grown(2.0), Shape::new(LACQUER.faded(0.55), 0.0)),
        Backing::Line(color) => overlay.shape(rect, Shape::new(color, 0.0)),
        Backing::Patch(color) => overlay.shape(rect, Shape::new(color, RADIUS - 3.0)),
        Backing::Slip => {
            shadow(overlay, rect, RADIUS, 5.0);
            overlay.shape(rect, Shape::new(PAPER, 8.0).paper());
            overlay.shape(rect.grown(-3.0), Shape::new(RED, 5.0).outlined(1.5));
        }
        Backing::Bubble => {
            shadow(overlay, rect, 14.0, 3.0);
            let tail = icons::TAIL.pointing(Vec2::NEG_X);
            overlay.icon(vec2(rect.min.x - 3.0, rect.centre().y), 22.0, tail, CREAM);
            overlay.shape(rect, Shape::new(CREAM, 14.0));
        }
        Backing::Paper | Backing::Page => {
            shadow(overlay, rect, RADIUS, 9.0);
            overlay.shape(rect, Shape::new(PAPER, 6.0).paper());
            overlay.shape(rect.grown(-5.0), Shape::new(RED, 3.0).outlined(2.0));
            overlay.shape(rect.grown(-9.0), Shape::new(OLD_GOLD, 1.0).outlined(1.0));
            if backing == Backing::Page {
                return;
            }
            let reach = rect.size() / 2.0 - 22.0;
            for (corner, heading) in [(vec2(-1.0, -1.0), Vec2::X), (vec2(1.0, -1.0), Vec2::Y)] {
                let scroll = icons::SCROLL.pointing(heading);
                overlay.icon(rect.centre() + corner * reach, 22.0, scroll, OLD_GOLD);
            }
        }
        Backing::Lacquer | Backing::Control(_) => {
            shadow(overlay, rect, RADIUS, 3.0);
            overlay.shape(rect, Shape::new(LACQUER.faded(0.94), RADIUS).lacquer());
            overlay.shape(rect, Shape::new(OLD_GOLD.faded(0.55), RADIUS).outlined(1.0));
        }
        Backing::LitLacquer => {
            overlay.shape(rect.grown(1.0), Shape::new(GOLD.faded(0.55), RADIUS).blurred(8.0));
            overlay.shape(rect, Shape::new(RED, RADIUS).lacquer());
            overlay.shape(rect, Shape::new(GOLD, RADIUS).outlined(2.0));
        }
    }
}

pub(crate) fn paint_control(
    overlay: &mut Overlay,
    rect: Rect,
    tone: Tone,
    id: Id,
    interaction: Interaction,
) {
    let (fill, edge, edge_width) = match tone {
        Tone::Primary => (RED, RED.mixed(INK, 0.5), 1.0),
        Tone::Plain => (CREAM, OLD_GOLD, 1.0),
        Tone::Chosen => (GOLD.mixed(CREAM, 0.35), RED, 2.0),
        Tone::Locked => (PAPER, OLD_GOLD.faded(0.6), 1.0),
        Tone::Tool => (LACQUER, OLD_GOLD.faded(0.8), 1.0),
        Tone::Gold => (GOLD, RED.mixed(INK, 0.4), 2.0),
    };
    let is = |other: Option<Id>| other == Some(id);
    let fill = match (is(interaction.hovered), is(interaction.pressed)) {
        (true, true) => fill.mixed(INK, 0.16),
        (true, false) => fill.mixed(if tone == Tone::Gold { CREAM } else { GOLD }, 0.2),
        _ => fill,
    };
    let radius = if tone == Tone::Gold { rect.size().x } else { RADIUS };
    let on_table = matches!(tone, Tone::Tool | Tone::Gold);
    let shape = Shape::new(fill, radius);
    if on_table {
        shadow(overlay, rect, radius, 3.0);
    }
    overlay.shape(rect, if on_table || tone == Tone::Primary { shape.lacquer() } else { shape });
    overlay.shape(rect, Shape::new(edge, radius).outlined(edge_width));
    if tone == Tone::Primary {
        overlay.shape(rect.grown(-3.0), Shape::new(GOLD.faded(0.7), radius - 3.0).outlined(1.0));
    }
    if is(interaction.focused) {
        let ring = Shape::new(if on_table { SKY } else { INDIGO }, radius + 4.0).outlined(3.0);
        overlay.shape(rect.grown(4.0), ring);
    }
}
