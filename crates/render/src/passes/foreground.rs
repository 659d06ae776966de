//! The stones, the actors, their shadows and the pits' lights, over parts of the backdrop.

use std::sync::OnceLock;

use glam::Vec2;

use super::canvas::{self, Area, MAX_AREAS};
use super::contact::ContactPass;
use super::meshes::VERTICES;
use super::pieces::{Pieces, STONE_INSTANCES};
use super::shader::Shader;
use super::stand_in::StandIn;
use super::{
    Bindings, Canvas, DrawMode, Edges, FILTERABLE, Frame, Globals, PICTURE_FORMAT, Pipeline,
    ShadowPass, bind, sampled,
};
use crate::mesh::Mesh;
use crate::{Camera, Gpu, Layout, Rect, Scene};

/// The top left corner of each area.
const CORNERS: Option<wgpu::VertexBufferLayout<'_>> = Some(wgpu::VertexBufferLayout {
    array_stride: size_of::<Vec2>() as u64,
    step_mode: wgpu::VertexStepMode::Instance,
    attributes: &wgpu::vertex_attr_array![3 => Float32x2],
});

#[derive(Clone, Copy)]
enum Layer {
    Stones,
    Actors,
    StandIn,
    Beyond,
}

pub(crate) struct ForegroundPass {
    gpu: Gpu,
    module: wgpu::ShaderModule,
    contact: ContactPass,
    pieces: Pieces,
    stand_in: StandIn,
    corners: wgpu::Buffer,
    maps: Bindings,
    /// By [`Layer`] and [`Edges`]. Each is built when it is first needed.
    pipelines: [[OnceLock<wgpu::RenderPipeline>; 2]; 4],
}

impl ForegroundPass {
    pub(crate) fn new(
        gpu: &Gpu,
        globals: &Globals,
        (canvas, shadow): (&Canvas, &ShadowPass),
        layout: Layout,
    ) -> Self {
        let contact = ContactPass::new(gpu, globals, layout);
        let corners = MAX_AREAS * size_of::<Vec2>();
        Self {
            gpu: gpu.clone(),
            module: Shader::Foreground(layout).compile(&gpu.device),
            maps: maps(gpu, canvas, shadow, &contact),
            contact,
            pieces: Pieces::new(gpu),
            stand_in: StandIn::new(gpu, Mesh::default()),
            corners: gpu.buffer("corners", corners, wgpu::BufferUsages::VERTEX),
            pipelines: Default::default(),
        }
    }

    pub(crate) fn set_stand_in(&mut self, mesh: Mesh) {
        self.stand_in = StandIn::new(&self.gpu, mesh);
    }

    /// For a new backdrop, whose textures and shadow maps may be new too.
    pub(crate) fn reset(&mut self, (canvas, shadow): (&Canvas, &ShadowPass), camera: &Camera) {
        self.stand_in.see_from(camera);
        self.maps = maps(&self.gpu, canvas, shadow, &self.contact);
    }

    /// Paints at least these parts of the window, and returns what it painted.
    pub(crate) fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        (canvas, shadow): (&Canvas, &ShadowPass),
        scene: &Scene,
        (parts, edges): (&[Rect], Edges),
    ) -> Vec<Area> {
        let window = scene.camera.window();
        let areas = canvas::areas(parts, window, canvas.picture_size());
        if areas.is_empty() {
            return areas;
        }
        let corners: Vec<_> = areas.iter().map(|area| area.at.as_vec2()).collect();
        self.gpu.queue.write_buffer(&self.corners, 0, bytemuck::cast_slice(&corners));
        let seen: Vec<_> = areas.iter().map(|area| area.within(window)).collect();
        let (casters, groups) = self.pieces.prepare(scene, &seen);
        let triangles = self.stand_in.send(&self.gpu, &seen);
        shadow.draw_pieces(frame, &self.pieces, &casters);
        self.contact.draw(frame, &self.pieces, &casters);

        let Frame { encoder, globals, cost } = frame;
        let bindings = [&globals.table, shadow.bindings(), &self.maps];
        for (index, ((&area, triangles), group)) in
            (0..).zip(areas.iter().zip(triangles).zip(groups))
        {
            canvas.paint(encoder, canvas.picture(), (area, edges), |pass, edges| {
                bind(pass, bindings);
                if group.has_actors() {
                    pass.set_pipeline(self.pipeline(Layer::Actors, edges, bindings));
                    self.pieces.draw_actors(pass, &group, cost);
                }
                if group.has_stones() {
                    pass.set_pipeline(self.pipeline(Layer::Stones, edges, bindings));
                    self.pieces.draw_stones(pass, &group, cost);
                }
                pass.set_pipeline(self.pipeline(Layer::StandIn, edges, bindings));
                pass.set_vertex_buffer(1, self.corners.slice(..));
                self.stand_in.draw(pass, triangles, index, cost);
                if is_on_furniture(scene, area.within(window)) {
                    return;
                }
                pass.set_pipeline(self.pipeline(Layer::Beyond, edges, bindings));
                pass.set_vertex_buffer(0, self.corners.slice(..));
                pass.draw(0..3, index..index + 1);
                cost.add_call(1);
            });
        }
        areas
    }

    fn pipeline(
        &self,
        layer: Layer,
        edges: Edges,
        bindings: [&Bindings; 3],
    ) -> &wgpu::RenderPipeline {
        self.pipelines[layer as usize][edges as usize].get_or_init(|| {
            let (vertex, fragment, buffers, mode): (_, _, &[_], _) = match layer {
                Layer::Stones => {
                    ("stones", "stone", &[VERTICES, STONE_INSTANCES], DrawMode::Solids)
                }
                Layer::Actors => ("at_table", "dough", &[VERTICES], DrawMode::Solids),
                Layer::StandIn => ("stand_in", "relit", &[VERTICES, CORNERS], DrawMode::Solids),
                Layer::Beyond => ("beyond", "unchanged", &[CORNERS], DrawMode::Glows),
            };
            Pipeline {
                module: &self.module,
                bindings: &bindings,
                vertex,
                buffers,
                fragment: Some((fragment, PICTURE_FORMAT.into())),
                mode,
                samples: edges.samples(),
            }
            .build(&self.gpu.device)
        })
    }
}

/// Whether the table, or the ground that stands in for it, fills a part of the window.
fn is_on_furniture(scene: &Scene, Rect { min, max }: Rect) -> bool {
    let plan = scene.layout.plan();
    let level = plan.table.min(plan.sand) - 0.45;
    [min, max, min.with_x(max.x), min.with_y(max.y)].into_iter().all(|corner| {
        let point = scene.camera.at_height(corner, scene.board.surround());
        point.is_some_and(|point| point.abs().cmplt(level).all())
    })
}

fn maps(gpu: &Gpu, canvas: &Canvas, shadow: &ShadowPass, contact: &ContactPass) -> Bindings {
    let resources = [
        sampled(shadow.moving_map(), wgpu::TextureSampleType::Depth),
        sampled(&contact.map, FILTERABLE),
        sampled(canvas.backdrop(), FILTERABLE),
    ];
    Bindings::new(&gpu.device, wgpu::ShaderStages::VERTEX_FRAGMENT, &resources)
}
