//! Draws the game with wgpu, within WebGL2's limits. It knows no rule and no window.
//!
//! A [`Scene`] says which [`Layout`] the board has, in which [`Place`] it stands, and where the
//! stones, the [`Actor`]s and the [`Camera`] are. An [`Overlay`] holds the flat shapes and text above
//! them, and a [`Renderer`] draws both.
//!
//! Only the renderer needs a graphics device. In a page that has none, a
//! `FlatRenderer` draws the same two in plain colours.

mod actor;
mod atlas;
mod camera;
mod canopy;
mod damage;
mod figurine;
#[cfg(any(test, target_arch = "wasm32"))]
mod flat;
mod gpu;
mod heap;
mod hollow;
mod inlay;
mod layout;
mod light;
mod mesh;
mod models;
#[cfg(not(target_arch = "wasm32"))]
mod offscreen;
mod options;
mod outlook;
mod overlay;
mod painting;
mod painting_atlas;
mod passes;
mod place;
mod rect;
mod renderer;
mod scene;
mod stone_look;
#[cfg(test)]
mod testing;
mod text;

pub use actor::Actor;
pub use camera::{Camera, Viewpoint};
pub use damage::Redraw;
pub use figurine::{Figurine, FigurineError, Motion, Posture};
#[cfg(target_arch = "wasm32")]
pub use flat::FlatRenderer;
pub use gpu::{Gpu, GpuError};
pub use hollow::Hollow;
pub use layout::{Layout, board_outline};
pub use options::{Board, Quality, TimeOfDay};
pub use overlay::{Color, Icon, Overlay, Shape};
pub use painting::{Painting, PaintingError};
pub use place::{Place, PlaceError};
pub use rect::Rect;
pub use renderer::{Cost, Renderer};
pub use scene::{Pose, Scene, Stone};
pub use stone_look::StoneLook;
pub use text::{Align, Font, ShapedText, Span, TextStyle, Typesetter};
pub use wgpu;
