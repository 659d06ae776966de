//! The meshes on the device, and this frame's stones as instances of them.

use std::collections::HashMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Quat, Vec3, Vec4, vec4};

use super::pieces::Piece;
use crate::mesh::{Mesh, Vertex};
use crate::models::StoneModel;
use crate::{Cost, Figurine, Gpu, Quality, Scene, Stone};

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
    attributes: &wgpu::vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Float32x3, 8 => Float32x4],
});

pub(super) const INSTANCES: Option<wgpu::VertexBufferLayout<'_>> = Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Instance>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![
        3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4
    ],
});

/// A mesh on the device.
pub(super) struct Model {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    triangles: u32,
    bounds: (Vec3, Vec3),
}

impl Model {
    pub(super) fn new(gpu: &Gpu, mesh: &Mesh) -> Self {
        let filled = |bytes: &[u8], usage| {
            let buffer = gpu.buffer("mesh", bytes.len().max(4), usage);
            gpu.queue.write_buffer(&buffer, 0, bytes);
            buffer
        };
        Self {
            vertices: filled(bytemuck::cast_slice(&mesh.vertices), wgpu::BufferUsages::VERTEX),
            indices: filled(bytemuck::cast_slice(&mesh.indices), wgpu::BufferUsages::INDEX),
            bounds: mesh.vertices.iter().fold((Vec3::MAX, Vec3::MIN), |(min, max), vertex| {
                (min.min(vertex.position), max.max(vertex.position))
            }),
            triangles: mesh.indices.len() as u32 / 3,
        }
    }

    /// The corners of a box round the model.
    pub(super) fn corners(&self, place: Affine3A) -> impl Iterator<Item = Vec3> {
        crate::damage::corners(place, self.bounds.0, self.bounds.1)
    }

    pub(super) fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        instances: Range<u32>,
        cost: &mut Cost,
    ) {
        cost.add_call(self.triangles * instances.len() as u32);
        pass.set_vertex_buffer(0, self.vertices.slice(..));
        pass.set_index_buffer(self.indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.draw_indexed(0..self.triangles * 3, 0, instances);
    }
}

pub(crate) struct Geometry {
    gpu: Gpu,
    /// That of all the models.
    quality: Quality,
    pieces: HashMap<Piece, Model>,
    /// Each model, with its part of the instances.
    stones: Vec<(Model, Range<u32>)>,
    lump: Model,
    figure: Option<(Figurine, Model)>,
    instances: wgpu::Buffer,
    footprints: u32,
}

impl Geometry {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let bytes = (Scene::MAX_STONES + 1) * size_of::<Instance>();
        Self {
            gpu: gpu.clone(),
            quality: Quality::Low,
            pieces: HashMap::new(),
            stones: Vec::new(),
            lump: Model::new(gpu, &StoneModel::lump()),
            figure: None,
            instances: gpu.buffer("stones", bytes, wgpu::BufferUsages::VERTEX),
            footprints: 0,
        }
    }

    pub(crate) fn prepare(&mut self, scene: &Scene) {
        let gpu = &self.gpu;
        if self.stones.is_empty() || self.quality != scene.quality {
            (self.quality, self.pieces, self.figure) = (scene.quality, HashMap::new(), None);
            self.stones = StoneModel::ALL
                .map(|model| (Model::new(gpu, &model.mesh(scene.quality)), 0..0))
                .into();
        }
        self.figure = scene.figure.as_ref().map(|(figurine, _)| {
            let same = self.figure.take().filter(|(shown, _)| shown == figurine);
            same.unwrap_or_else(|| {
                (figurine.clone(), Model::new(gpu, figurine.mesh(scene.quality)))
            })
        });

        let stones = &scene.stones[..scene.stones.len().min(Scene::MAX_STONES)];
        let mut instances = Vec::with_capacity(stones.len() + 1);
        for (model, (_, range)) in StoneModel::ALL.into_iter().zip(&mut self.stones) {
            let start = instances.len() as u32;
            let of_model = stones.iter().filter(|stone| stone.look.model == model);
            instances.extend(of_model.map(|stone| instance(stone, stones)));
            *range = start..instances.len() as u32;
        }
        // The figurine has a footprint as a stone does, but is never drawn as one.
        instances.extend(scene.figure.iter().map(|(_, place)| Instance {
            place: Vec3::from(place.translation).extend(0.0),
            rotation: Quat::IDENTITY.into(),
            size: vec4(0.3, 0.1, 0.3, 0.0) * place.x_axis.length(),
            ..Instance::zeroed()
        }));
        self.footprints = instances.len() as u32;
        gpu.queue.write_buffer(&self.instances, 0, bytemuck::cast_slice(&instances));
    }

    pub(super) fn piece(&mut self, piece: Piece) -> &Model {
        self.pieces.entry(piece).or_insert_with(|| Model::new(&self.gpu, &piece.mesh(self.quality)))
    }

    pub(super) fn draw_stones(&self, pass: &mut wgpu::RenderPass<'_>, cost: &mut Cost) {
        pass.set_vertex_buffer(1, self.instances.slice(..));
        for (model, range) in self.stones.iter().filter(|(_, range)| !range.is_empty()) {
            model.draw(pass, range.clone(), cost);
        }
    }

    /// At the lowest tier the shadow map is too coarse to tell a small stone from a plain lump.
    pub(super) fn draw_stone_shadows(&self, pass: &mut wgpu::RenderPass<'_>, cost: &mut Cost) {
        let (Quality::Low, Some((boulder, large))) = (self.quality, self.stones.last()) else {
            return self.draw_stones(pass, cost);
        };
        pass.set_vertex_buffer(1, self.instances.slice(..));
        self.lump.draw(pass, 0..large.start, cost);
        boulder.draw(pass, large.clone(), cost);
    }

    pub(super) fn figure(&self) -> Option<&Model> {
        self.figure.as_ref().map(|(_, model)| model)
    }

    pub(super) fn draw_footprints(&self, pass: &mut wgpu::RenderPass<'_>, cost: &mut Cost) {
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, 0..self.footprints);
        cost.add_call(2 * self.footprints);
    }
}

fn instance(stone: &Stone, all: &[Stone]) -> Instance {
    let Stone { look, pose } = stone;
    Instance {
        place: pose.position.extend(look.seed),
        rotation: pose.rotation.into(),
        size: look.size.extend(f32::from(look.marking as u8)),
        body: look.body.linear().with_w(stone.sky_among(all)),
        accent: look.accent.linear(),
    }
}
