//! Every mesh, generated from its measurements. `passes/props.rs` lists those that every place has.

pub(crate) mod banyan;
mod basket;
pub(crate) mod board;
pub(crate) mod ground;
pub(crate) mod hat;
pub(crate) mod hill;
pub(crate) mod hull;
pub(crate) mod land;
pub(crate) mod lanterns;
pub(crate) mod leaves;
pub(crate) mod plants;
pub(crate) mod roof;
pub(crate) mod sand;
pub(crate) mod shapes;
mod stones;
pub(crate) mod table;
pub(crate) mod tea;
pub(crate) mod terrace;
pub(crate) mod tray;

pub(crate) use ground::BRICKS;
pub(crate) use leaves::LEAVES_IN_SPRIG;
pub(crate) use stones::StoneModel;
