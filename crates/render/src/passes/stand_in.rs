//! The furniture once more, without its materials. It hides the stones that are behind it, and
//! catches their shadows. A vertex's detail is that of the carved board.
//!
//! A software driver pays dearly for each triangle, so it is sent only those that show in a patch.

use std::ops::Range;

use glam::{Vec2, Vec3};

use super::meshes::GpuMesh;
use super::upload;
use crate::mesh::Mesh;
use crate::{Camera, Cost, Gpu, Rect};

pub(super) struct StandIn {
    mesh: GpuMesh,
    positions: Vec<Vec3>,
    indices: Vec<u32>,
    /// The triangles that face the camera, and where each appears.
    facing: Vec<([u32; 3], Rect)>,
}

impl StandIn {
    pub(super) fn new(gpu: &Gpu, mesh: Mesh) -> Self {
        Self {
            mesh: GpuMesh::new(gpu, &mesh),
            positions: mesh.vertices.iter().map(|vertex| vertex.position).collect(),
            indices: mesh.indices,
            facing: Vec::new(),
        }
    }

    pub(super) fn see_from(&mut self, camera: &Camera) {
        let seen: Vec<Vec2> = self.positions.iter().copied().map(camera.projection()).collect();
        let facing = self.indices.as_chunks().0.iter().filter_map(|&triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(|index| seen[index as usize]);
            ((b - a).perp_dot(c - a) < 0.0).then(|| (triangle, Rect::bounding([a, b, c])))
        });
        self.facing = facing.collect();
    }

    /// Sends the triangles that show in each of some parts of the window, and returns their ranges.
    pub(super) fn send(&mut self, gpu: &Gpu, parts: &[Rect]) -> Vec<Range<u32>> {
        let mut sent: Vec<[u32; 3]> = Vec::new();
        let ranges = parts.iter().map(|&part| {
            let start = sent.len() as u32;
            let shown = self.facing.iter().filter(|(_, bounds)| bounds.overlaps(part));
            sent.extend(shown.map(|(triangle, _)| triangle));
            start..sent.len() as u32
        });
        let ranges = ranges.collect();
        upload(gpu, &mut self.mesh.indices, bytemuck::cast_slice(&sent));
        ranges
    }

    pub(super) fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        triangles: Range<u32>,
        area: u32,
        cost: &mut Cost,
    ) {
        self.mesh.draw_part(pass, triangles, area..area + 1, cost);
    }
}
