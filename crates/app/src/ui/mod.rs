//! The few widgets that screens are made of. Layout, painting, hit-testing and focus all come from
//! one tree of them.

mod focus;
pub(crate) mod icons;
mod page;
mod paint;
pub(crate) mod theme;
mod widget;

pub(crate) use focus::{in_order, towards};
#[cfg(test)]
pub(crate) use page::Piece;
pub(crate) use page::{Page, Target};
pub(crate) use paint::{Attention, paint_control};
pub(crate) use widget::{Backing, Tone, Widget};
