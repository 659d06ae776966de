//! The carved slab. A vertex's detail is its pit's reach (past the lip outside the pits), its
//! pit's index, and how far it is inside the slab's edge.

use glam::vec3;

use crate::hollow::LIP;
use crate::layout::TABLE_TOP;
use crate::mesh::{Mesh, circle};
use crate::{Board, Hollow, Layout, Quality};

/// From the flat top over a raised bead and down to the foot: distance inside the edge, height.
const EDGE: [(f32, f32); 13] = [
    (0.12, 0.0),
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

/// A ring has up to twice the pits, each smaller on the screen, so each has fewer rings.
const RING_REACHES: [f32; 10] = [0.0, 0.35, 0.58, 0.74, 0.86, 0.94, 0.985, 1.02, 1.05, LIP];

const FEW_RING_REACHES: [f32; 6] = [0.0, 0.55, 0.82, 0.96, 1.02, LIP];

pub(crate) fn board(layout: Layout, quality: Quality) -> Mesh {
    let steps = quality.steps(48 / layout.plan().slab.sides.len()) as u8;
    let edge = Mesh::loft(EDGE.map(|(inside, y)| {
        let ring = layout.plan().slab.ring(inside, y, steps);
        ring.into_iter().map(move |point| (point, vec3(LIP, 0.0, inside)))
    }));
    let ring = edge.vertices.len() / EDGE.len();
    carve(edge, ring, Board::Wood, layout.pits(), quality)
}

/// Fills the first `ring` vertices of an edge with a level top that has these hollows in it.
pub(super) fn carve(
    mut edge: Mesh,
    ring: usize,
    board: Board,
    hollows: &[Hollow],
    quality: Quality,
) -> Mesh {
    let is_ring = hollows.iter().any(|hollow| hollow.layout().is_ring());
    let large = if is_ring { 72 } else { 96 };
    let reaches: &[f32] = match board {
        Board::Brick => &[0.0, LIP],
        Board::Wood if is_ring && quality > Quality::Low => &RING_REACHES,
        _ if is_ring && quality == Quality::Low => &FEW_RING_REACHES,
        Board::Wood if quality > Quality::Low => &REACHES,
        _ => &FEW_REACHES,
    };
    let mut outlines = vec![edge.vertices[..ring].to_vec()];
    for &hollow in hollows.iter().filter(|hollow| !hollow.is_basket()) {
        let steps = quality.steps(if hollow.is_large_pit() { large } else { 48 });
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
    for vertex in outlines.iter_mut().flatten() {
        vertex.detail = vec3(LIP, 0.0, EDGE[0].0);
    }
    edge.append(&Mesh::flat(&outlines));
    if is_ring { edge.without_slivers() } else { edge }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, Vec3Swizzles};

    use super::*;
    use crate::models::sand::sand;
    use crate::models::table::table;
    use crate::models::tray::trays;

    /// The height of the highest triangle that faces up over a point.
    fn height(mesh: &Mesh, point: Vec2) -> Option<f32> {
        let heights = mesh.indices.as_chunks::<3>().0.iter().filter_map(|triangle| {
            let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].position);
            let edges = [(a, b), (b, c), (c, a)];
            let covers = edges.map(|(from, to)| (to - from).xz().perp_dot(point - from.xz()) < 0.0);
            (covers == [true; 3]).then_some((a.y + b.y + c.y) / 3.0)
        });
        heights.reduce(f32::max)
    }

    #[test]
    fn the_meshes_have_a_floor_in_each_hollow_of_the_layout() {
        // A little off the centre, where the edges of many triangles meet.
        let aside = Vec2::new(0.013, 0.007);
        for layout in Layout::all() {
            let [slab, trays, table, sand] =
                [board, trays, table, sand].map(|model| model(layout, Quality::Low));
            for &hollow in layout.hollows() {
                let point = hollow.centre().xz() + aside;
                let wood = if hollow.is_tray() { &trays } else { &slab };
                let ground = if hollow.is_basket() { &trays } else { &sand };
                for (mesh, board) in [(wood, Board::Wood), (ground, Board::Sand)] {
                    let error = height(mesh, point).unwrap() - hollow.floor(board, 0.0);
                    assert!(error.abs() < 0.03, "{hollow:?} in {board:?}");
                }
                let under = height(&table, point).unwrap();
                assert!((under - TABLE_TOP).abs() < 1e-3, "{hollow:?}");
            }
            for pit in layout.pits() {
                assert_eq!(height(&slab, pit.beside(0.1).xz() + aside), Some(0.0), "{pit:?}");
                assert_eq!(height(&slab, pit.beside(0.6).xz() + aside), None, "{pit:?}");
            }
        }
    }
}
