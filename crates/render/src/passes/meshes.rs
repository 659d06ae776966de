//! A mesh on the device.

use std::ops::Range;

use crate::mesh::{Mesh, Vertex};
use crate::{Cost, Gpu};

pub(super) const VERTICES: Option<wgpu::VertexBufferLayout<'_>> = Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 8 => Float32x4],
});

pub(super) struct GpuMesh {
    pub(super) vertices: wgpu::Buffer,
    pub(super) indices: wgpu::Buffer,
    triangles: u32,
    /// The triangles that are drawn into a shadow map.
    caster: Range<u32>,
}

impl GpuMesh {
    pub(super) fn new(gpu: &Gpu, mesh: &Mesh) -> Self {
        let made = Self::with_room(gpu, mesh.vertices.len(), mesh.indices.len());
        gpu.queue.write_buffer(&made.vertices, 0, bytemuck::cast_slice(&mesh.vertices));
        gpu.queue.write_buffer(&made.indices, 0, bytemuck::cast_slice(&mesh.indices));
        made
    }

    /// One that casts its shadow with other triangles on the same vertices.
    pub(super) fn with_caster(gpu: &Gpu, mut mesh: Mesh, caster: &[u32]) -> Self {
        let triangles = mesh.indices.len() as u32 / 3;
        mesh.indices.extend(caster);
        let both = Self::new(gpu, &mesh);
        Self { triangles, caster: triangles..both.triangles, ..both }
    }

    pub(super) fn with_room(gpu: &Gpu, vertices: usize, indices: usize) -> Self {
        let buffer = |bytes: usize, usage| gpu.buffer("mesh", bytes.max(4), usage);
        Self {
            vertices: buffer(vertices * size_of::<Vertex>(), wgpu::BufferUsages::VERTEX),
            indices: buffer(indices * size_of::<u32>(), wgpu::BufferUsages::INDEX),
            triangles: indices as u32 / 3,
            caster: 0..indices as u32 / 3,
        }
    }

    pub(super) fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        instances: Range<u32>,
        cost: &mut Cost,
    ) {
        self.draw_part(pass, 0..self.triangles, instances, cost);
    }

    pub(super) fn draw_caster(&self, pass: &mut wgpu::RenderPass<'_>, cost: &mut Cost) {
        self.draw_part(pass, self.caster.clone(), 0..1, cost);
    }

    pub(super) fn draw_part(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        triangles: Range<u32>,
        instances: Range<u32>,
        cost: &mut Cost,
    ) {
        if triangles.is_empty() || instances.is_empty() {
            return;
        }
        cost.add_call((triangles.len() * instances.len()) as u32);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(triangles.start * 3..triangles.end * 3, 0, instances);
    }
}
