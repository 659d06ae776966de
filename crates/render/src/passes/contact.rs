//! The soft darkness under each stone and actor, as a map of the table from above.

use super::pieces::{Group, Pieces, STONE_INSTANCES};
use super::shader::Shader;
use super::{DRAWN_AND_READ, DrawMode, Frame, Globals, Pipeline, color_attachment};
use crate::{Gpu, Layout};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::R8Unorm;
const PIXELS_PER_UNIT: f32 = 67.0;

pub(super) struct ContactPass {
    pub(super) map: wgpu::TextureView,
    pipeline: wgpu::RenderPipeline,
}

impl ContactPass {
    pub(super) fn new(gpu: &Gpu, globals: &Globals, layout: Layout) -> Self {
        let device = &gpu.device;
        let darken = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::Zero,
            dst_factor: wgpu::BlendFactor::Src,
            operation: wgpu::BlendOperation::Add,
        };
        let blend = Some(wgpu::BlendState { color: darken, alpha: wgpu::BlendComponent::REPLACE });
        let pipeline = Pipeline {
            module: &Shader::Contact(layout).compile(device),
            bindings: &[&globals.table],
            vertex: "footprint",
            buffers: &[STONE_INSTANCES],
            fragment: Some(("darken", wgpu::ColorTargetState { blend, ..FORMAT.into() })),
            mode: DrawMode::Quads,
            samples: 1,
        }
        .build(device);
        let size = (layout.plan().table * 2.0 * PIXELS_PER_UNIT).to_array();
        let size = size.map(|side| (side as u32).next_multiple_of(32));
        Self { map: gpu.texture("contact", size, FORMAT, 1, DRAWN_AND_READ), pipeline }
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_>, pieces: &Pieces, group: &Group) {
        let cleared = color_attachment(&self.map, wgpu::LoadOp::Clear(wgpu::Color::WHITE));
        let mut pass = frame.encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("contact"),
            color_attachments: &[Some(cleared)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &frame.globals.table.group, &[]);
        pieces.draw_footprints(&mut pass, group, &mut frame.cost);
    }
}
