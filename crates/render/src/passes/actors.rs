//! The actors, bent into their postures on the processor, one after another in one mesh.

use std::ops::Range;

use super::meshes::GpuMesh;
use crate::mesh::Vertex;
use crate::options::Detail;
use crate::{Actor, Cost, Gpu};

/// An actor as the mesh has it.
struct Slot {
    actor: Actor,
    first_vertex: usize,
    triangles: Range<u32>,
    /// Those of its shadow follow its own.
    caster: Range<u32>,
}

pub(super) struct Actors {
    mesh: GpuMesh,
    /// How many vertices and indices the mesh has room for.
    room: (usize, usize),
    detail: Detail,
    slots: Vec<Slot>,
}

impl Actors {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let mesh = GpuMesh::with_room(gpu, 0, 0);
        Self { mesh, room: (0, 0), detail: Detail::Low, slots: Vec::new() }
    }

    /// Sends those that have changed.
    pub(super) fn prepare(&mut self, gpu: &Gpu, actors: &[Actor], detail: Detail) {
        let sizes = actors.iter().map(|Actor { figurine, .. }| {
            let mesh = figurine.mesh(detail);
            (mesh.vertices.len(), mesh.indices.len() + figurine.caster(detail).len())
        });
        let (vertices, indices) = sizes.fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        let mut old = std::mem::take(&mut self.slots);
        if vertices > self.room.0 || indices > self.room.1 || detail != self.detail {
            // With room for the hand and the arm that join them during a turn.
            let more = detail.steps(12_000);
            self.room = (vertices + more, indices + 8 * more);
            self.mesh = GpuMesh::with_room(gpu, self.room.0, self.room.1);
            self.detail = detail;
            old.clear();
        }
        let (mut first_vertex, mut first_triangle) = (0, 0);
        for (index, actor) in actors.iter().enumerate() {
            let mesh = actor.figurine.mesh(detail);
            let triangles = first_triangle..first_triangle + mesh.indices.len() as u32 / 3;
            let caster =
                triangles.end..triangles.end + actor.figurine.caster(detail).len() as u32 / 3;
            let slot = Slot { actor: actor.clone(), first_vertex, triangles, caster };
            self.send(gpu, &slot, old.get(index));
            first_vertex += mesh.vertices.len();
            first_triangle = slot.caster.end;
            self.slots.push(slot);
        }
    }

    fn send(&self, gpu: &Gpu, slot: &Slot, old: Option<&Slot>) {
        let Slot { actor, first_vertex, triangles, .. } = slot;
        let kept = old.filter(|old| {
            (&old.actor.figurine, old.first_vertex, &old.triangles)
                == (&actor.figurine, *first_vertex, triangles)
        });
        if kept.is_none() {
            // WebGL cannot add this to each index as it draws.
            let own = actor
                .figurine
                .mesh(self.detail)
                .indices
                .iter()
                .chain(actor.figurine.caster(self.detail));
            let indices: Vec<u32> = own.map(|index| index + *first_vertex as u32).collect();
            let offset = u64::from(triangles.start) * size_of::<[u32; 3]>() as u64;
            gpu.queue.write_buffer(&self.mesh.indices, offset, bytemuck::cast_slice(&indices));
        }
        if kept.is_none_or(|kept| kept.actor != *actor) {
            let vertices: Vec<_> = actor.figurine.vertices(self.detail, &actor.bones()).collect();
            let offset = (first_vertex * size_of::<Vertex>()) as u64;
            gpu.queue.write_buffer(&self.mesh.vertices, offset, bytemuck::cast_slice(&vertices));
        }
    }

    /// Draws those with these places in the scene.
    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, which: &[usize], cost: &mut Cost) {
        for &index in which {
            self.mesh.draw_part(pass, self.slots[index].triangles.clone(), 0..1, cost);
        }
    }

    pub(super) fn draw_shadows(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        which: &[usize],
        cost: &mut Cost,
    ) {
        for &index in which {
            self.mesh.draw_part(pass, self.slots[index].caster.clone(), 0..1, cost);
        }
    }
}
