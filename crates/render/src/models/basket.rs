//! The oval baskets of the boards for three and four. Their details are those of a tray.

use glam::{Vec2, Vec3Swizzles, vec3};

use crate::hollow::BASKET_RIM;
use crate::mesh::{Mesh, circle};
use crate::{Board, Hollow, Quality};

const HOOP: f32 = 0.03;

pub(super) fn basket(hollow: Hollow, quality: Quality) -> Mesh {
    let (reaches, angles): (&[f32], &[f32]) = if quality == Quality::Low {
        (&[0.0, 0.55, 0.84, 0.985], &[3.3, 2.1, 1.0, -0.9])
    } else {
        (&[0.0, 0.3, 0.55, 0.72, 0.84, 0.93, 0.985], &[3.3, 2.3, 1.4, 0.4, -0.9])
    };
    // Each ring is a reach, a distance beyond that, a height, and 1 on the hoop.
    let dish = reaches.iter().map(|&reach| (reach, 0.0, hollow.floor(Board::Wood, reach), 0.0));
    let hoop = angles.iter().map(|&angle| {
        let round = Vec2::from_angle(angle) * HOOP;
        (1.0, 0.022 + round.x, BASKET_RIM + round.y, 1.0)
    });
    let outside = [(1.0, 0.025, BASKET_RIM - 0.04, 0.0), (0.9, 0.0, 0.0, 0.0)];
    Mesh::loft(dish.chain(hoop).chain(outside).map(|(reach, beyond, y, rim)| {
        circle(quality.steps(48)).map(move |direction| {
            let edge = hollow.facing().to_world(direction);
            let distance = reach / hollow.reach(edge) + beyond;
            let point = hollow.centre().xz() + edge * distance;
            (vec3(point.x, y, point.y), (direction * distance).extend(rim))
        })
    }))
    .without_slivers()
}
