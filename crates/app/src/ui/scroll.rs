//! The one part of a page that scrolls.

use std::ops::Range;

use glam::{Vec2, vec2};
use oanquan_render::{Overlay, Rect, Shape};

use super::theme::{GAP, OLD_GOLD, RED};
use super::{Page, Target};

pub(crate) struct Scroll {
    /// What the content is seen through.
    pub(crate) window: Rect,
    /// The pieces that move.
    pub(crate) pieces: Range<usize>,
    /// The offset outlives a new layout only while this stays the same.
    pub(crate) subject: String,
    pub(super) is_mirrored: bool,
    pub(super) offset: f32,
    /// The height of what does not fit.
    pub(super) hidden: f32,
}

impl Scroll {
    /// Where all of the content lies, seen or not.
    pub(crate) fn content(&self) -> Rect {
        Rect::at(
            self.window.min - Vec2::Y * self.offset,
            self.window.size() + Vec2::Y * self.hidden,
        )
    }

    /// A line at each edge beyond which there is more, and a thumb beside the content.
    pub(super) fn paint(&self, overlay: &mut Overlay) {
        if self.hidden <= 0.0 {
            return;
        }
        let Rect { min, max } = self.window;
        for (y, has_more) in [(min.y, self.offset > 0.5), (max.y, self.offset < self.hidden - 0.5)]
        {
            if has_more {
                let edge = Rect::at(vec2(min.x, y - 0.5), vec2(max.x - min.x, 1.0));
                overlay.shape(edge, Shape::new(OLD_GOLD, 0.0));
            }
        }
        let height = max.y - min.y;
        let length = (height * height / self.content().size().y).max(24.0).min(height);
        let top = min.y + (height - length) * self.offset / self.hidden;
        let x = if self.is_mirrored { min.x - 3.0 } else { max.x - 1.0 };
        overlay.shape(Rect::at(vec2(x, top), vec2(4.0, length)), Shape::new(RED, 2.0));
    }
}

impl Page {
    /// Whether there is something to scroll at this place.
    pub(crate) fn scrolls_at(&self, position: Vec2) -> bool {
        let scroll = self.scroll.as_ref().filter(|scroll| scroll.hidden > 0.0);
        scroll.is_some_and(|scroll| scroll.window.grown(GAP).contains(position))
    }

    /// The distance that one press of a key scrolls.
    pub(crate) fn stride(&self) -> f32 {
        self.scroll.as_ref().map_or(0.0, |scroll| scroll.window.size().y * 0.6)
    }

    /// Shows what lies so much further down, and says whether anything moved.
    pub(crate) fn scroll_by(&mut self, distance: f32) -> bool {
        let Some(scroll) = self.scroll.as_mut().filter(|_| distance.is_finite()) else {
            return false;
        };
        let offset = (scroll.offset + distance).clamp(0.0, scroll.hidden);
        let shift = Vec2::Y * (std::mem::replace(&mut scroll.offset, offset) - offset);
        let pieces = self.pieces[scroll.pieces.clone()].iter_mut().map(|(rect, _)| rect);
        let targets = self.targets.iter_mut().filter(|target| target.window.is_some());
        for rect in pieces.chain(targets.map(|target| &mut target.rect)) {
            *rect = rect.moved(shift);
        }
        shift.y.abs() > 0.01
    }

    /// Scrolls just far enough for a target to be seen.
    pub(crate) fn reveal(&mut self, target: &Target) {
        let Some(window) = target.window else { return };
        let room = target.rect.grown(GAP);
        self.scroll_by((room.max.y - window.max.y).max(0.0).min(room.min.y - window.min.y));
    }
}
