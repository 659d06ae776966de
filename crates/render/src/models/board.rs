//! The carved slab. A vertex's detail is its pit's reach (past the lip outside the pits), its
//! pit's index, and how far it is inside the slab's edge.

use glam::{Vec2, Vec3, vec2, vec3};

use super::rounded_rectangle;
use crate::hollow::{Form, LIP, SLAB, TABLE_TOP};
use crate::mesh::{Mesh, circle};
use crate::{Board, Hollow, Quality};

/// From the flat top over a raised bead and down to the foot: distance inside the edge, height.
const EDGE: [(f32, f32); 13] = [
    (0.2, 0.0),
    (0.1, 0.0),
    (0.088, -0.002),
    (0.078, -0.012),
    (0.066, -0.004),
    (0.045, -0.004),
    (0.02, -0.018),
    (0.004, -0.045),
    (0.0, -0.08),
    (0.004, -0.2),
    (0.025, -0.27),
    (0.07, -0.32),
    (0.11, TABLE_TOP),
];

const REACHES: [f32; 14] =
    [0.0, 0.2, 0.35, 0.5, 0.62, 0.73, 0.82, 0.89, 0.94, 0.975, 1.005, 1.03, 1.055, LIP];

const FEW_REACHES: [f32; 8] = [0.0, 0.45, 0.7, 0.86, 0.95, 1.0, 1.04, LIP];

fn slab_ring(inside: f32, y: f32, steps: u8) -> impl Iterator<Item = Vec3> {
    let radius = SLAB.y - inside;
    // A hair wider than its corners, so that no two points coincide.
    rounded_rectangle(vec2(SLAB.x + radius, radius + 0.001), radius, y, steps)
}

/// Points round the board, at its top and at its foot.
pub fn board_outline() -> impl Iterator<Item = Vec3> {
    slab_ring(0.0, 0.0, 6).chain(slab_ring(0.07, TABLE_TOP, 6))
}

/// Negative on the board.
pub(crate) fn distance_to_board(point: Vec2) -> f32 {
    vec2((point.x.abs() - SLAB.x).max(0.0), point.y).length() - SLAB.y
}

pub(crate) fn board(quality: Quality) -> Mesh {
    let steps = quality.steps(24) as u8;
    let edge = Mesh::loft(EDGE.map(|(inside, y)| {
        slab_ring(inside, y, steps).map(move |point| (point, vec3(LIP, 0.0, inside)))
    }));
    carve(edge, 4 * usize::from(steps + 1), Board::Wood, &Hollow::PITS, quality)
}

/// Fills the first `ring` vertices of an edge with a level top that has these hollows in it.
pub(super) fn carve(
    mut edge: Mesh,
    ring: usize,
    board: Board,
    hollows: &[Hollow],
    quality: Quality,
) -> Mesh {
    let coarse = quality == Quality::Low || board == Board::Sand;
    let reaches: &[f32] = if coarse { &FEW_REACHES } else { &REACHES };
    let mut outlines = vec![edge.vertices[..ring].to_vec()];
    for &hollow in hollows {
        let steps = quality.steps(if hollow.form() == Form::HalfMoon { 96 } else { 48 });
        let bowl = Mesh::loft(reaches.iter().map(|&reach| {
            circle(steps).map(move |direction| {
                let offset = direction / hollow.reach(direction) * reach;
                let position = hollow.centre() + vec3(offset.x, 0.0, offset.y);
                let detail = vec3(reach, hollow.index() as f32, EDGE[0].0);
                (position.with_y(hollow.floor(board, reach)), detail)
            })
        }));
        outlines.push(bowl.vertices[bowl.vertices.len() - steps..].to_vec());
        edge.append(&bowl);
    }
    outlines.iter_mut().flatten().for_each(|vertex| vertex.detail = vec3(LIP, 0.0, EDGE[0].0));
    edge.append(&Mesh::flat(&outlines));
    edge
}
