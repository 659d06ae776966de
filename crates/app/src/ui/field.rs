//! A line of text with a caret.

use std::ops::Range;
use std::sync::Arc;

use glam::{Vec2, vec2};
use oanquan_render::{Overlay, Rect, Shape, ShapedText, Span, TextStyle, Typesetter};

use super::page::Piece;
use super::theme::{self, INK, RED, ROOM, TIGHT};
use super::{Drawing, Id, Page, Tone, Widget};

const HEIGHT: f32 = 48.0;
/// A long text is set smaller, and slides under the caret if it still has no room.
const SIZES: [u16; 6] = [24, 22, 20, 18, 16, 14];
const CARET_WIDTH: f32 = 2.0;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Field {
    pub(crate) text: String,
    /// In bytes.
    pub(crate) caret: usize,
    /// What an input method has not yet committed.
    pub(crate) composing: Range<usize>,
    pub(crate) is_right_to_left: bool,
}

/// A field's text, set in its box.
pub(crate) struct Line {
    shaped: Arc<ShapedText>,
    origin: Vec2,
    spans: Vec<Span>,
    pub(crate) caret: Rect,
}

impl Field {
    pub(crate) fn set(&self, rect: Rect, typesetter: &mut Typesetter) -> Line {
        let room = rect.size().x - CARET_WIDTH;
        let style = |size| TextStyle::new(theme::STRONG.font, size);
        let fits = |&size: &u16| typesetter.shape(&self.text, style(size), None).size().x <= room;
        let size = SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1]);
        let shaped = typesetter.shape(&self.text, style(size), None);
        let spans = typesetter.spans(&self.text, style(size));

        let edges = || spans.iter().flat_map(|span| [span.from, span.to]);
        let start = if self.is_right_to_left {
            room - edges().fold(0.0, f32::max)
        } else {
            -edges().fold(0.0, f32::min)
        };
        let behind = spans.iter().find(|span| span.bytes.end == self.caret).map(|span| span.to);
        let ahead = spans.iter().find(|span| span.bytes.contains(&self.caret)).map(|it| it.from);
        let along = behind.or(ahead).unwrap_or(0.0);
        let x = rect.min.x + CARET_WIDTH / 2.0 + (start + along).min(room).max(0.0);
        let corner = vec2(x - CARET_WIDTH / 2.0, rect.min.y + TIGHT);
        Line {
            origin: vec2(x - along, rect.centre().y - shaped.size().y / 2.0),
            caret: Rect::at(corner, vec2(CARET_WIDTH, rect.size().y - 2.0 * TIGHT)),
            shaped,
            spans,
        }
    }

    pub(super) fn paint(&self, overlay: &mut Overlay, typesetter: &mut Typesetter, rect: Rect) {
        let line = self.set(rect, typesetter);
        overlay.clip(Some(rect.grown(TIGHT)));
        overlay.text(line.origin, line.shaped, INK);
        for span in line.spans.iter().filter(|span| self.composing.contains(&span.bytes.start)) {
            let corner = vec2(line.origin.x + span.from.min(span.to), line.caret.max.y);
            let underline = Rect::at(corner, vec2((span.to - span.from).abs(), 2.0));
            overlay.shape(underline, Shape::new(INK, 0.0));
        }
        overlay.shape(line.caret, Shape::new(RED, 1.0));
    }
}

impl Line {
    /// The byte whose place for a caret is nearest.
    pub(crate) fn byte_at(&self, position: Vec2) -> usize {
        let stops =
            self.spans.iter().flat_map(|it| [(it.bytes.start, it.from), (it.bytes.end, it.to)]);
        let distance = |x: f32| (self.origin.x + x - position.x).abs();
        stops.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map_or(0, |stop| stop.0)
    }
}

impl<M> Widget<M> {
    pub(crate) fn field(id: Id, label: String, field: Field, message: M) -> Self {
        let line = Self::drawing(Drawing::Field(field), HEIGHT - 2.0 * TIGHT).filling();
        Self::row(0.0, [line]).padded(ROOM, TIGHT).control(id, label, Tone::Plain, message)
    }
}

impl Page {
    /// Its text field, and the box of that field's text.
    pub(crate) fn field(&self) -> Option<(&Field, Rect)> {
        self.pieces.iter().find_map(|(rect, piece)| match piece {
            Piece::Drawing(Drawing::Field(field)) => Some((field, *rect)),
            _ => None,
        })
    }
}
