//! The furniture once more, without its materials. It hides the stones that are behind it, and
//! catches their shadows. A vertex's detail is that of the carved board.

use std::ops::Range;

use glam::{Affine3A, Vec3};

use super::meshes::GpuMesh;
use crate::mesh::{Mesh, box_corners};
use crate::{Camera, Cost, Gpu, Rect};

/// The mesh is sorted into slices of this width, so that a patch draws only those that it shows.
const SLICE: f32 = 0.5;
/// A triangle that is larger than this belongs to no slice.
const LARGE: f32 = 1.2;

struct Slice {
    triangles: Range<u32>,
    bounds: (Vec3, Vec3),
}

pub(super) struct StandIn {
    mesh: GpuMesh,
    slices: Vec<Slice>,
    large: Range<u32>,
}

impl StandIn {
    pub(super) fn new(gpu: &Gpu, mut mesh: Mesh) -> Self {
        let bounds = |indices: &[u32]| {
            let points = indices.iter().map(|&index| mesh.vertices[index as usize].position);
            points.fold((Vec3::MAX, Vec3::MIN), |(min, max), it| (min.min(it), max.max(it)))
        };
        let slice = |triangle: &[u32; 3]| {
            let (min, max) = bounds(triangle);
            if (max - min).max_element() > LARGE { i32::MAX } else { (min.x / SLICE) as i32 }
        };
        let triangles = mesh.indices.as_chunks_mut().0;
        triangles.sort_by_cached_key(slice);
        let (all, small) = (triangles.len(), triangles.partition_point(|it| slice(it) < i32::MAX));
        let mut end = 0;
        let slices = triangles[..small].chunk_by(|a, b| slice(a) == slice(b)).map(|chunk| {
            let start = end;
            end += chunk.len() as u32;
            Slice { triangles: start..end, bounds: bounds(chunk.as_flattened()) }
        });
        let slices = slices.collect();
        Self { mesh: GpuMesh::new(gpu, &mesh), slices, large: small as u32..all as u32 }
    }

    /// Draws at least what shows in a part of the window.
    pub(super) fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        (camera, seen): (&Camera, Rect),
        instances: Range<u32>,
        cost: &mut Cost,
    ) {
        let project = camera.projection();
        let shown = self.slices.iter().filter(|Slice { bounds: (min, max), .. }| {
            Rect::bounding(box_corners(Affine3A::IDENTITY, *min, *max).map(project)).overlaps(seen)
        });
        let span = shown.map(|it| it.triangles.clone()).reduce(|a, b| a.start..b.end);
        for triangles in span.into_iter().chain([self.large.clone()]) {
            self.mesh.draw_part(pass, triangles, instances.clone(), cost);
        }
    }
}
