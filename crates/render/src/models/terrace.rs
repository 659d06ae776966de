//! The brick terrace on which a board is chalked. Its details are those of the carved board.

use glam::{Vec2, vec2, vec3};

use super::board::carve;
use crate::hollow::LIP;
use crate::mesh::{Mesh, rounded_rectangle};
use crate::{Board, Layout, Quality};

/// The side of a brick, here and in the yard.
pub(crate) const BRICK: f32 = 2.3;

/// Half its length and width.
pub(crate) fn half_size(layout: Layout) -> Vec2 {
    layout.plan().sand + vec2(1.6, 0.6)
}

pub(crate) fn terrace(layout: Layout, quality: Quality) -> Mesh {
    let rings = [(0.05, 0.0), (0.04, 0.0), (0.0, -0.04), (0.0, -0.17)];
    let edge = Mesh::loft(rings.map(|(inside, y)| {
        rounded_rectangle(half_size(layout) - inside, 0.12, y, 2)
            .map(|it| (layout.plan().with_apron(it, half_size(layout)), vec3(LIP, 0.0, 0.0)))
    }));
    let ring = edge.vertices.len() / rings.len();
    carve(edge, ring, Board::Brick, layout.hollows(), quality)
}
