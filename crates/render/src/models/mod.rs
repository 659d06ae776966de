//! Every mesh, generated from its measurements.

mod banyan;
mod board;
mod countryside;
mod ground;
mod house;
mod lanterns;
mod leaves;
mod props;
mod sand;
mod shapes;
mod stones;
mod table;
mod tea;
mod tray;

use glam::{Vec2, Vec3, vec2, vec3};

pub(crate) use banyan::{crown, crown_sprigs, trunk};
pub use board::board_outline;
pub(crate) use board::{board, distance_to_board};
pub(crate) use countryside::{greenery, hills, sky};
pub(crate) use ground::{BRICKS, MAT, YARD, bricks, fields, mat};
pub(crate) use house::house;
pub(crate) use lanterns::{LAMP, LANTERNS, halos, lamp, lanterns};
pub(crate) use leaves::LEAVES_IN_SPRIG;
pub(crate) use props::{FOOTPRINTS, hat, yard_things};
pub(crate) use sand::{SAND, sand};
pub(crate) use stones::StoneModel;
pub(crate) use table::table;
pub(crate) use tea::tea_set;
pub(crate) use tray::trays;

/// The outline of a level rectangle of half-size `half` with round corners, in the order of
/// [`circle`](crate::mesh::circle).
fn rounded_rectangle(half: Vec2, radius: f32, y: f32, steps: u8) -> impl Iterator<Item = Vec3> {
    let corners = [vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
    (0..4_u8).zip(corners).flat_map(move |(quarter, corner)| {
        (0..=steps).map(move |step| {
            let turn = f32::from(quarter) + f32::from(step) / f32::from(steps);
            let point = corner * (half - radius)
                + Vec2::from_angle(-turn * std::f32::consts::FRAC_PI_2) * radius;
            vec3(point.x, y, point.y)
        })
    })
}
