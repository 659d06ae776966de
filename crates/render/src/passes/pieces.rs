//! What moves: the stones and the actors. Each pass draws only those that matter to it.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Quat, Vec4, vec4};

use super::actors::Actors;
use super::meshes::GpuMesh;
use super::upload;
use crate::actor::CONTACT;
use crate::damage::{Footing, stone_corners};
use crate::mesh::Mesh;
use crate::models::StoneModel;
use crate::options::Detail;
use crate::{Actor, Cost, Gpu, Rect, Scene, Stone};

const MODELS: usize = StoneModel::ALL.len();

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

pub(super) const STONE_INSTANCES: Option<wgpu::VertexBufferLayout<'_>> =
    Some(wgpu::VertexBufferLayout {
        array_stride: size_of::<StoneInstance>() as u64,
        step_mode: wgpu::VertexStepMode::Instance,
        attributes: &wgpu::vertex_attr_array![
            3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x4
        ],
    });

/// Some of the pieces.
pub(super) struct Group {
    /// The instances of each [`StoneModel`].
    stones: [Range<u32>; MODELS],
    /// The same, and after them one for each actor.
    footprints: Range<u32>,
    /// By their places in the scene.
    actors: Vec<usize>,
}

impl Group {
    pub(super) const fn has_stones(&self) -> bool {
        self.stones[0].start < self.stones[MODELS - 1].end
    }

    pub(super) const fn has_actors(&self) -> bool {
        !self.actors.is_empty()
    }
}

pub(super) struct Pieces {
    gpu: Gpu,
    /// That of the stones' meshes.
    detail: Option<Detail>,
    stones: Vec<GpuMesh>,
    shadow_proxy: GpuMesh,
    instances: wgpu::Buffer,
    actors: Actors,
}

impl Pieces {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let bytes = 4 * Scene::MAX_STONES * size_of::<StoneInstance>();
        Self {
            gpu: gpu.clone(),
            detail: None,
            stones: Vec::new(),
            shadow_proxy: GpuMesh::new(gpu, &Mesh::default()),
            instances: gpu.buffer("instances", bytes, wgpu::BufferUsages::VERTEX),
            actors: Actors::new(gpu),
        }
    }

    /// Returns those that can darken any of some parts of the window, and those that show in each.
    pub(super) fn prepare(&mut self, scene: &Scene, parts: &[Rect]) -> (Group, Vec<Group>) {
        let detail = scene.piece_detail();
        if self.detail.replace(detail) != Some(detail) {
            let mesh = |model: StoneModel| GpuMesh::new(&self.gpu, &model.mesh(detail));
            self.stones = StoneModel::ALL.map(mesh).into();
            self.shadow_proxy = GpuMesh::new(&self.gpu, &StoneModel::shadow_proxy(detail));
        }
        let actors = scene.all_actors();
        self.actors.prepare(&self.gpu, &actors, detail);

        let stones = &scene.stones[..scene.stones.len().min(Scene::MAX_STONES)];
        let (footing, project) = (Footing::of(scene), scene.camera.projection());
        let mut instances = Vec::new();
        let mut group = |bounds: &[Rect], parts: &[Rect]| {
            let shows = |index: usize| parts.iter().any(|part| part.overlaps(bounds[index]));
            gather(&mut instances, stones, &actors, shows)
        };
        let shadows = stones.iter().map(|it| footing.with_shadow(stone_corners(it, CONTACT)));
        let shadows: Vec<_> =
            shadows.chain(actors.iter().map(|it| footing.with_shadow(it.corners()))).collect();
        let bodies = stones.iter().map(|it| Rect::bounding(stone_corners(it, 0.0).map(project)));
        let bodies: Vec<_> = bodies
            .chain(actors.iter().map(|it| Rect::bounding(it.corners().map(project))))
            .collect();
        let groups =
            (group(&shadows, parts), parts.iter().map(|&it| group(&bodies, &[it])).collect());
        upload(&self.gpu, &mut self.instances, bytemuck::cast_slice(&instances));
        groups
    }

    pub(super) fn draw_stones(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        group: &Group,
        cost: &mut Cost,
    ) {
        pass.set_vertex_buffer(1, self.instances.slice(..));
        for (mesh, instances) in self.stones.iter().zip(&group.stones) {
            mesh.draw(pass, instances.clone(), cost);
        }
    }

    /// A shadow map is too coarse to tell one small stone from another.
    pub(super) fn draw_stone_shadows(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        group: &Group,
        cost: &mut Cost,
    ) {
        let [first, .., large] = &group.stones;
        pass.set_vertex_buffer(1, self.instances.slice(..));
        self.shadow_proxy.draw(pass, first.start..large.start, cost);
        self.stones[MODELS - 1].draw(pass, large.clone(), cost);
    }

    pub(super) fn draw_actors(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        group: &Group,
        cost: &mut Cost,
    ) {
        self.actors.draw(pass, &group.actors, cost);
    }

    pub(super) fn draw_actor_shadows(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        group: &Group,
        cost: &mut Cost,
    ) {
        self.actors.draw_shadows(pass, &group.actors, cost);
    }

    pub(super) fn draw_footprints(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        group: &Group,
        cost: &mut Cost,
    ) {
        pass.set_vertex_buffer(0, self.instances.slice(..));
        pass.draw(0..4, group.footprints.clone());
        cost.add_call(2 * group.footprints.len() as u32);
    }
}

/// Adds to `instances` the pieces that `is_wanted`, which counts the stones and then the actors.
fn gather(
    instances: &mut Vec<StoneInstance>,
    stones: &[Stone],
    actors: &[Actor],
    is_wanted: impl Fn(usize) -> bool,
) -> Group {
    let first = instances.len() as u32;
    let ranges = StoneModel::ALL.map(|model| {
        let start = instances.len() as u32;
        let wanted =
            stones.iter().enumerate().filter(|(at, it)| it.look.model == model && is_wanted(*at));
        instances.extend(wanted.map(|(_, stone)| stone_instance(stone, stones)));
        start..instances.len() as u32
    });
    let wanted: Vec<_> = (0..actors.len()).filter(|at| is_wanted(stones.len() + at)).collect();
    instances.extend(wanted.iter().map(|&at| footprint(&actors[at])));
    Group { stones: ranges, footprints: first..instances.len() as u32, actors: wanted }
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
fn footprint(actor: &Actor) -> StoneInstance {
    let (centre, radius) = actor.footprint();
    StoneInstance {
        place: centre.extend(0.0),
        rotation: Quat::IDENTITY.into(),
        size: vec4(1.0, 0.3, 1.0, 0.0) * radius,
        ..StoneInstance::zeroed()
    }
}
