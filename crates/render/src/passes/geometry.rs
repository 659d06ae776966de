//! The meshes on the device, and this frame's stones and actors as instances of them.

use std::collections::HashMap;
use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Mat4, Quat, Vec3, Vec4, vec4};

use super::props::{Model, PROPS, Scenery};
use crate::mesh::{Mesh, Vertex, box_corners};
use crate::models::StoneModel;
use crate::{Actor, Board, Cost, Figurine, Gpu, Layout, Quality, Scene, Stone};

/// The `Stone` of `globals.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct StoneInstance {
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

pub(super) const STONE_INSTANCES: Option<wgpu::VertexBufferLayout<'_>> =
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<StoneInstance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4
        ],
    });

/// The `Actor` of `globals.wgsl`.
pub(super) const ACTOR_INSTANCES: Option<wgpu::VertexBufferLayout<'_>> =
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<Mat4>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4
        ],
    });

/// The buffers begin with room for so many actors, and grow if there are more.
const USUAL_ACTORS: usize = 4;

/// A mesh on the device.
pub(super) struct GpuMesh {
    vertices: wgpu::Buffer,
    indices: wgpu::Buffer,
    triangles: u32,
    bounds: (Vec3, Vec3),
}

impl GpuMesh {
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

    /// The corners of a box round the mesh.
    pub(super) fn corners(&self, place: Affine3A) -> impl Iterator<Item = Vec3> {
        box_corners(place, self.bounds.0, self.bounds.1)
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
    /// The tier for which all the meshes were made.
    quality: Quality,
    /// By the prop's row, and by what it was made to fit.
    props: HashMap<(usize, Option<(Layout, Board)>), GpuMesh>,
    /// The mesh of each [`StoneModel`], with its range of `stone_instances`.
    stones: Vec<(GpuMesh, Range<u32>)>,
    shadow_proxy: GpuMesh,
    /// The stones, and after them one for each actor's footprint.
    stone_instances: wgpu::Buffer,
    footprints: u32,
    /// The mesh of each figurine in the scene.
    figurines: Vec<(Figurine, GpuMesh)>,
    /// Each actor's index in `figurines`, and its placement.
    actors: Vec<(usize, Affine3A)>,
    actor_instances: wgpu::Buffer,
}

impl Geometry {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let stone_bytes = (Scene::MAX_STONES + USUAL_ACTORS) * size_of::<StoneInstance>();
        Self {
            gpu: gpu.clone(),
            quality: Quality::Low,
            props: HashMap::new(),
            stones: Vec::new(),
            shadow_proxy: GpuMesh::new(gpu, &StoneModel::shadow_proxy()),
            stone_instances: instance_buffer(gpu, stone_bytes),
            footprints: 0,
            figurines: Vec::new(),
            actors: Vec::new(),
            actor_instances: instance_buffer(gpu, USUAL_ACTORS * size_of::<Mat4>()),
        }
    }

    pub(crate) fn prepare(&mut self, scene: &Scene) {
        if self.stones.is_empty() || self.quality != scene.quality {
            self.quality = scene.quality;
            self.props.clear();
            self.figurines.clear();
            self.stones = StoneModel::ALL
                .map(|model| (GpuMesh::new(&self.gpu, &model.mesh(scene.quality)), 0..0))
                .into();
        }
        let actors = scene.all_actors();
        self.prepare_actors(&actors);

        let stones = &scene.stones[..scene.stones.len().min(Scene::MAX_STONES)];
        let mut instances = Vec::with_capacity(stones.len() + actors.len());
        for (model, (_, range)) in StoneModel::ALL.into_iter().zip(&mut self.stones) {
            let start = instances.len() as u32;
            let of_model = stones.iter().filter(|stone| stone.look.model == model);
            instances.extend(of_model.map(|stone| stone_instance(stone, stones)));
            *range = start..instances.len() as u32;
        }
        instances.extend(actors.iter().map(footprint));
        self.footprints = instances.len() as u32;
        upload(&self.gpu, &mut self.stone_instances, bytemuck::cast_slice(&instances));
    }

    fn prepare_actors(&mut self, actors: &[Actor]) {
        self.figurines.retain(|(kept, _)| actors.iter().any(|actor| actor.figurine == *kept));
        self.actors.clear();
        for Actor { figurine, placement } in actors {
            let known = self.figurines.iter().position(|(kept, _)| kept == figurine);
            self.actors.push((known.unwrap_or(self.figurines.len()), *placement));
            if known.is_none() {
                let mesh = GpuMesh::new(&self.gpu, figurine.mesh(self.quality));
                self.figurines.push((figurine.clone(), mesh));
            }
        }
        let placements: Vec<Mat4> = actors.iter().map(|actor| actor.placement.into()).collect();
        upload(&self.gpu, &mut self.actor_instances, bytemuck::cast_slice(&placements));
    }

    /// The mesh of a row of [`PROPS`]. It is made when it is first needed.
    pub(super) fn prop(&mut self, row: usize, scenery: Scenery) -> &GpuMesh {
        let Scenery { layout, board, quality, time: _ } = scenery;
        let model = PROPS[row].model;
        let fitted_to = matches!(model, Model::Fitted(_)).then_some((layout, board));
        self.props.entry((row, fitted_to)).or_insert_with(|| {
            let mesh = match model {
                Model::Fixed(make) => make(quality),
                Model::Fitted(make) => make(layout, board, quality),
            };
            GpuMesh::new(&self.gpu, &mesh)
        })
    }

    pub(super) fn draw_stones(&self, pass: &mut wgpu::RenderPass<'_>, cost: &mut Cost) {
        pass.set_vertex_buffer(1, self.stone_instances.slice(..));
        for (mesh, range) in self.stones.iter().filter(|(_, range)| !range.is_empty()) {
            mesh.draw(pass, range.clone(), cost);
        }
    }

    /// At the lowest tier the shadow map is too coarse to tell one small stone from another.
    pub(super) fn draw_stone_shadows(&self, pass: &mut wgpu::RenderPass<'_>, cost: &mut Cost) {
        let (Quality::Low, Some((boulder, large))) = (self.quality, self.stones.last()) else {
            return self.draw_stones(pass, cost);
        };
        pass.set_vertex_buffer(1, self.stone_instances.slice(..));
        self.shadow_proxy.draw(pass, 0..large.start, cost);
        boulder.draw(pass, large.clone(), cost);
    }

    pub(super) const fn has_actors(&self) -> bool {
        !self.actors.is_empty()
    }

    /// Draws each actor whose mesh and placement `is_in_view` accepts.
    pub(super) fn draw_actors(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        is_in_view: impl Fn(&GpuMesh, Affine3A) -> bool,
        cost: &mut Cost,
    ) {
        pass.set_vertex_buffer(1, self.actor_instances.slice(..));
        for (instance, &(figurine, placement)) in (0..).zip(&self.actors) {
            let (_, mesh) = &self.figurines[figurine];
            if is_in_view(mesh, placement) {
                mesh.draw(pass, instance..instance + 1, cost);
            }
        }
    }

    pub(super) fn draw_footprints(&self, pass: &mut wgpu::RenderPass<'_>, cost: &mut Cost) {
        pass.set_vertex_buffer(0, self.stone_instances.slice(..));
        pass.draw(0..4, 0..self.footprints);
        cost.add_call(2 * self.footprints);
    }
}

fn instance_buffer(gpu: &Gpu, bytes: usize) -> wgpu::Buffer {
    gpu.buffer("instances", bytes, wgpu::BufferUsages::VERTEX)
}

/// Fills a buffer of instances, after replacing it if it is too small.
fn upload(gpu: &Gpu, buffer: &mut wgpu::Buffer, bytes: &[u8]) {
    if bytes.len() as u64 > buffer.size() {
        *buffer = instance_buffer(gpu, bytes.len() * 2);
    }
    gpu.queue.write_buffer(buffer, 0, bytes);
}

fn stone_instance(stone: &Stone, all: &[Stone]) -> StoneInstance {
    let Stone { look, pose } = stone;
    StoneInstance {
        place: pose.position.extend(look.seed),
        rotation: pose.rotation.into(),
        size: look.size.extend(f32::from(look.marking as u8)),
        body: look.body.linear().with_w(stone.sky_among(all)),
        accent: look.accent.linear(),
    }
}

/// An actor darkens the table as a stone does, so the contact pass is given it as one.
fn footprint(Actor { placement, figurine: _ }: &Actor) -> StoneInstance {
    StoneInstance {
        place: Vec3::from(placement.translation).extend(0.0),
        rotation: Quat::IDENTITY.into(),
        size: vec4(0.3, 0.1, 0.3, 0.0) * placement.x_axis.length(),
        ..StoneInstance::zeroed()
    }
}
