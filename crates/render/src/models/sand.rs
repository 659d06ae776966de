//! The swept sand, with a scoop for each pit and pile. Its details are those of the carved board.

use glam::vec3;

use super::board::carve;
use crate::hollow::LIP;
use crate::mesh::{Mesh, circle};
use crate::{Board, Layout, Quality};

/// A scoop's edge is lit as if it reached so much farther, which keeps the light off the chalk.
pub(crate) const SCOOP: f32 = 1.1;

pub(crate) fn sand(layout: Layout, quality: Quality) -> Mesh {
    let (plan, steps) = (layout.plan(), quality.steps(160));
    let edge = Mesh::loft(
        [(0.0, 0.0), (0.25, -0.012), (0.5, -0.07), (0.75, -0.14), (1.0, -0.17)].map(|(out, y)| {
            circle(steps).map(move |direction| {
                let angle = direction.to_angle();
                let ragged = 1.0 + 0.18 * (angle * 7.0).sin() + 0.12 * (angle * 17.0 + 1.0).sin();
                let squared = direction / (direction * direction).length().sqrt();
                let point = squared * (plan.sand + out * ragged);
                (plan.with_apron(vec3(point.x, y, point.y), plan.sand), vec3(LIP, 0.0, 0.0))
            })
        }),
    );
    carve(edge, steps, Board::Sand, layout.hollows(), quality)
}
