//! How a widget takes its room, as in CSS's flexbox.

use taffy::prelude::{auto, length, percent};
use taffy::{AlignItems, FlexDirection, JustifyContent};

use super::Widget;

impl<M> Widget<M> {
    /// For a row: its first child is at its end.
    pub(crate) const fn reversed(mut self) -> Self {
        self.node.style.flex_direction = FlexDirection::RowReverse;
        self
    }

    /// For a row: what does not fit goes on in another.
    pub(crate) const fn wrapping(mut self) -> Self {
        self.node.style.flex_wrap = taffy::FlexWrap::Wrap;
        self
    }

    /// Takes some of the room left in its parent, on top of what it needs.
    pub(crate) const fn growing(mut self) -> Self {
        self.node.style.flex_grow = 1.0;
        self
    }

    /// Never narrower than its content.
    pub(crate) const fn rigid(mut self) -> Self {
        self.node.style.flex_shrink = 0.0;
        self
    }

    /// May be narrower than its content, which then wraps.
    pub(crate) const fn shrinking(mut self) -> Self {
        self.node.style.flex_shrink = 1.0;
        self
    }

    pub(crate) const fn spread(mut self) -> Self {
        self.node.style.justify_content = JustifyContent::SPACE_BETWEEN;
        self
    }

    pub(crate) fn at_least(mut self, height: f32) -> Self {
        (self.node.style.min_size.height, self.node.style.flex_shrink) = (length(height), 0.0);
        self
    }

    pub(crate) fn up_to_height(mut self, height: f32) -> Self {
        self.node.style.max_size.height = length(height);
        self
    }

    /// As tall as its parent.
    pub(crate) fn tall(mut self) -> Self {
        self.node.style.size.height = percent(1.0);
        self
    }

    /// No taller than its parent.
    pub(crate) fn bounded(mut self) -> Self {
        (self.node.style.min_size.height, self.node.style.max_size.height) =
            (length(0.0), percent(1.0));
        self
    }

    /// At this place in its parent, taking no room from the others.
    pub(crate) fn placed(mut self, left: f32, top: f32) -> Self {
        self.node.style.position = taffy::Position::Absolute;
        self.node.style.inset =
            taffy::Rect { left: length(left), right: auto(), top: length(top), bottom: auto() };
        self
    }

    /// Takes an equal share of the room left in its parent.
    pub(crate) fn filling(mut self) -> Self {
        (self.node.style.flex_grow, self.node.style.flex_basis) = (1.0, length(0.0));
        self
    }

    /// With its children in its middle, both ways.
    pub(crate) fn centred(mut self) -> Self {
        self.node.style.justify_content = JustifyContent::CENTER;
        self.aligned(AlignItems::CENTER)
    }

    /// With its children at one side, or in the middle, across its direction.
    pub(crate) const fn aligned(mut self, align: AlignItems) -> Self {
        self.node.style.align_items = align;
        self
    }

    pub(crate) fn padded(mut self, x: f32, y: f32) -> Self {
        self.node.style.padding =
            taffy::Rect { left: length(x), right: length(x), top: length(y), bottom: length(y) };
        self
    }

    pub(crate) fn width(mut self, width: f32) -> Self {
        (self.node.style.size.width, self.node.style.min_size.width) =
            (length(width), length(width));
        self
    }

    pub(crate) fn height(mut self, height: f32) -> Self {
        (self.node.style.size.height, self.node.style.min_size.height) =
            (length(height), length(height));
        self
    }

    /// As wide as its parent, up to a limit.
    pub(crate) fn up_to(mut self, width: f32) -> Self {
        (self.node.style.size.width, self.node.style.max_size.width) =
            (percent(1.0), length(width));
        self
    }

    /// Over the top of its parent, taking no room from the others.
    pub(crate) fn floating(mut self) -> Self {
        self.node.style.position = taffy::Position::Absolute;
        self.node.style.inset =
            taffy::Rect { left: length(0.0), right: length(0.0), top: length(0.0), bottom: auto() };
        self
    }
}
