//! The woven trays for captured stones. A vertex's detail is its offset from the tray's centre
//! and, on the bound rim, 1.

use glam::{Affine3A, Vec2, vec3};

use super::basket::basket;
use crate::hollow::{TRAY_RADIUS, TRAY_RIM};
use crate::layout::TABLE_TOP;
use crate::mesh::{Mesh, circle};
use crate::{Board, Layout, Quality};

const HOOP: f32 = 0.036;

pub(crate) fn trays(layout: Layout, quality: Quality) -> Mesh {
    let mut trays = Mesh::default();
    for &tray in layout.trays() {
        if tray.is_basket() {
            trays.append(&basket(tray, quality));
            continue;
        }
        let dish = [0.0, 0.3, 0.5, 0.65, 0.77, 0.87, 0.95, 0.985]
            .map(|reach| (reach * TRAY_RADIUS, tray.floor(Board::Wood, reach), 0.0));
        let hoop = [3.3, 2.6, 1.9, 1.2, 0.5, -0.3, -1.2].map(|angle| {
            let round = Vec2::from_angle(angle) * HOOP;
            (TRAY_RADIUS + 0.025 + round.x, TRAY_RIM + round.y, 1.0)
        });
        let underside = [(TRAY_RADIUS, TRAY_RIM - 0.07, 0.0), (TRAY_RADIUS * 0.8, TABLE_TOP, 0.0)];
        let mesh =
            Mesh::loft(dish.into_iter().chain(hoop).chain(underside).map(|(radius, y, rim)| {
                circle(quality.steps(44)).map(move |direction| {
                    let offset = direction * radius;
                    (vec3(offset.x, y, offset.y), offset.extend(rim))
                })
            }));
        trays.append(&mesh.placed(Affine3A::from_translation(tray.centre().with_y(0.0))));
    }
    trays
}
