//! The carved slab. A vertex's detail is its pit's reach (past the lip outside the pits), its
//! pit's index, and how far it is inside the slab's edge.

use glam::{Vec2, Vec3, vec2, vec3};

use super::rounded_rectangle;
use crate::Hollow;
use crate::hollow::{Form, LIP, SLAB, TABLE_TOP};
use crate::mesh::{Mesh, Vertex, circle};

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

pub(crate) fn board() -> Mesh {
    const CORNER_STEPS: u8 = 20;
    let mut board = Mesh::loft(EDGE.map(|(inside, y)| {
        slab_ring(inside, y, CORNER_STEPS).map(move |point| (point, vec3(LIP, 0.0, inside)))
    }));
    let mut outlines = vec![board.vertices[..4 * usize::from(CORNER_STEPS + 1)].to_vec()];
    for pit in Hollow::PITS {
        let bowl = bowl(pit);
        let lip = bowl.vertices.len() - bowl.vertices.len() / REACHES.len();
        outlines.push(bowl.vertices[lip..].to_vec());
        board.append(&bowl);
    }
    let plain = |vertex: Vertex| Vertex { detail: vec3(LIP, 0.0, EDGE[0].0), ..vertex };
    outlines.iter_mut().flatten().for_each(|vertex| *vertex = plain(*vertex));
    board.append(&Mesh::flat(&outlines));
    board
}

fn bowl(pit: Hollow) -> Mesh {
    let steps = if pit.form() == Form::Bowl { 40 } else { 96 };
    Mesh::loft(REACHES.map(|reach| {
        circle(steps).map(move |direction| {
            let offset = direction / pit.reach(direction) * reach;
            let position = pit.centre() + vec3(offset.x, pit.floor(reach), offset.y);
            (position, vec3(reach, pit.index() as f32, EDGE[0].0))
        })
    }))
}
