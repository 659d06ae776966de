//! The meshes on the device, and this frame's stones as instances of them.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec3Swizzles, Vec4};
use wgpu::util::DeviceExt;

use super::writable_buffer;
use crate::mesh::{Mesh, Vertex};
use crate::models::{self, StoneModel};
use crate::{Scene, Stone};

/// What never moves, nearest first, so that hidden pixels are not shaded.
#[derive(Clone, Copy)]
pub(super) enum Furniture {
    Board,
    Trays,
    Table,
    Mat,
    Bricks,
}

impl Furniture {
    pub(super) const ALL: [Self; 5] =
        [Self::Board, Self::Trays, Self::Table, Self::Mat, Self::Bricks];

    fn mesh(self) -> Mesh {
        match self {
            Self::Board => models::board(),
            Self::Trays => models::trays(),
            Self::Table => models::table(),
            Self::Mat => models::mat(),
            Self::Bricks => models::bricks(),
        }
    }
}

/// The `Stone` of `globals.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Instance {
    place: Vec4,
    rotation: Vec4,
    size: Vec4,
    body: Vec4,
    accent: Vec4,
}

pub(super) const VERTICES: Option<wgpu::VertexBufferLayout<'_>> = Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Vertex>() as u64,
    step_mode: wgpu::VertexStepMode::Vertex,
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3],
});

pub(super) const INSTANCES: Option<wgpu::VertexBufferLayout<'_>> = Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4
    ],
});

pub(crate) struct Geometry {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    instances: wgpu::Buffer,
    furniture: [Range<u32>; Furniture::ALL.len()],
    models: [Range<u32>; StoneModel::ALL.len()],
    /// How many stones there are of each model. The instances are in that order.
    counts: [u32; StoneModel::ALL.len()],
}

impl Geometry {
    pub(crate) fn new(device: &wgpu::Device) -> Self {
        let mut all = Mesh::default();
        let mut add = |mesh: Mesh| {
            let start = all.indices.len() as u32;
            all.append(&mesh);
            start..all.indices.len() as u32
        };
        let furniture = Furniture::ALL.map(|piece| add(piece.mesh()));
        let models = StoneModel::ALL.map(|model| add(model.mesh()));
        let buffer = |contents, usage| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: None,
                contents,
                usage,
            })
        };
        let instance_bytes = Scene::MAX_STONES * size_of::<Instance>();
        Self {
            vertices: buffer(bytemuck::cast_slice(&all.vertices), wgpu::BufferUsages::VERTEX),
            indices: buffer(bytemuck::cast_slice(&all.indices), wgpu::BufferUsages::INDEX),
            instances: writable_buffer(
                device,
                "stones",
                instance_bytes,
                wgpu::BufferUsages::VERTEX,
            ),
            furniture,
            models,
            counts: Default::default(),
        }
    }

    pub(crate) fn place_stones(&mut self, queue: &wgpu::Queue, stones: &[Stone]) {
        let stones = &stones[..stones.len().min(Scene::MAX_STONES)];
        let mut instances = Vec::with_capacity(stones.len());
        self.counts = StoneModel::ALL.map(|model| {
            let before = instances.len();
            let of_model = stones.iter().filter(|stone| stone.look.model == model);
            instances.extend(of_model.map(|stone| instance(stone, stones)));
            (instances.len() - before) as u32
        });
        queue.write_buffer(&self.instances, 0, bytemuck::cast_slice(&instances));
    }

    pub(super) fn bind(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_vertex_buffer(1, self.instances.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
    }

    pub(super) fn draw_furniture(&self, pass: &mut wgpu::RenderPass<'_>, piece: Furniture) {
        pass.draw_indexed(self.furniture[piece as usize].clone(), 0, 0..1);
    }

    pub(super) fn draw_stones(&self, pass: &mut wgpu::RenderPass<'_>) {
        let mut first = 0;
        for (indices, count) in self.models.iter().zip(self.counts).filter(|(_, count)| *count > 0)
        {
            pass.draw_indexed(indices.clone(), 0, first..first + count);
            first += count;
        }
    }

    pub(super) fn draw_quad_for_each_stone(&self, pass: &mut wgpu::RenderPass<'_>) {
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, 0..self.counts.iter().sum());
    }
}

fn instance(stone: &Stone, all: &[Stone]) -> Instance {
    let Stone { look, pose } = stone;
    let cover = |other: &Stone| {
        let offset = other.pose.position - pose.position;
        let near = (1.0 - offset.xz().length() / 0.3).max(0.0);
        near * (offset.y * 12.0).clamp(0.0, 1.0) * (1.0 - offset.y * 2.0).clamp(0.0, 1.0)
    };
    let sky = 1.0 / (1.0 + 1.2 * all.iter().map(cover).sum::<f32>());
    Instance {
        place: pose.position.extend(look.seed),
        rotation: pose.rotation.into(),
        size: look.size.extend(f32::from(look.marking as u8)),
        body: look.body.linear().with_w(sky),
        accent: look.accent.linear(),
    }
}
