//! The few widgets that screens are made of. Layout, painting, hit-testing and focus all come from
//! one tree of them. A widget knows no screen: it only carries a message, of any type.

mod drawing;
mod emblem;
mod field;
mod flex;
mod focus;
pub(crate) mod icons;
mod id;
mod node;
mod page;
mod paint;
mod scroll;
mod speech;
mod text;
pub(crate) mod theme;
mod viewport;
mod widget;

pub(crate) use drawing::{Diagram, Drawing, Graph, GraphPoint};
pub use emblem::emblem;
pub(crate) use field::Field;
pub(crate) use focus::{in_order, towards};
pub(crate) use id::Id;
pub(crate) use node::{Backing, Tone};
#[cfg(test)]
pub(crate) use page::Piece;
pub(crate) use page::{Page, Target};
pub(crate) use paint::{Interaction, paint_control};
pub(crate) use speech::Part;
pub(crate) use text::TextShaper;
pub(crate) use viewport::{Format, Viewport};
pub(crate) use widget::Widget;
