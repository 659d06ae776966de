//! The soft darkness under each stone, as a map of the table from above.

use super::geometry::INSTANCES;
use super::shader::Shader;
use super::{Geometry, Globals, Pipeline, color_attachment, texture};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::R8Unorm;

pub(crate) struct ContactPass {
    pub(crate) map: wgpu::TextureView,
    pipeline: wgpu::RenderPipeline,
}

impl ContactPass {
    pub(crate) fn new(device: &wgpu::Device, globals: &Globals) -> Self {
        let darken = wgpu::BlendComponent {
            src_factor: wgpu::BlendFactor::Zero,
            dst_factor: wgpu::BlendFactor::Src,
            operation: wgpu::BlendOperation::Add,
        };
        let blend = Some(wgpu::BlendState { color: darken, alpha: wgpu::BlendComponent::REPLACE });
        let pipeline = Pipeline {
            module: &Shader::Contact.compile(device),
            bindings: &[&globals.bindings],
            vertex: "footprint",
            buffers: &[INSTANCES],
            fragment: Some(("darken", wgpu::ColorTargetState { blend, ..FORMAT.into() })),
            solid: None,
            samples: 1,
        }
        .build(device);
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TEXTURE_BINDING;
        Self { map: texture(device, "contact", [640, 416], FORMAT, 1, usage), pipeline }
    }

    pub(crate) fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        globals: &Globals,
        geometry: &Geometry,
    ) {
        let cleared = color_attachment(&self.map, wgpu::LoadOp::Clear(wgpu::Color::WHITE));
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("contact"),
            color_attachments: &[Some(cleared)],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &globals.bindings.group, &[]);
        geometry.draw_quad_for_each_stone(&mut pass);
    }
}
