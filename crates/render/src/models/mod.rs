//! Every mesh, generated from its measurements. `passes/props.rs` lists those that stand still.

pub(crate) mod banyan;
pub(crate) mod board;
pub(crate) mod countryside;
pub(crate) mod ground;
pub(crate) mod house;
pub(crate) mod lanterns;
mod leaves;
pub(crate) mod sand;
mod shapes;
mod stones;
pub(crate) mod table;
pub(crate) mod tea;
pub(crate) mod tray;
pub(crate) mod yard_things;

pub(crate) use ground::BRICKS;
pub(crate) use leaves::LEAVES_IN_SPRIG;
pub(crate) use stones::StoneModel;
