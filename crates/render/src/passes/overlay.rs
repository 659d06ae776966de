//! Shapes, icons and glyphs, as one batch of quads.

use bytemuck::{Pod, Zeroable};
use glam::{Vec4, vec4};

use super::shader::Shader;
use super::{Bindings, Globals, Pipeline, color_attachment, sampled, writable_buffer};
use crate::atlas::{Atlas, Sprite};
use crate::overlay::Mark;
use crate::{Color, Gpu, Overlay, Rect, Shape};

/// The `Quad` of `overlay.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    bounds: Vec4,
    color: Vec4,
    edge: Vec4,
    finish: Vec4,
}

impl Quad {
    fn shape(rect: Rect, shape: Shape, scale: f32) -> Self {
        let (min, size) = ((rect.min * scale).round(), (rect.size() * scale).round());
        let radius = (shape.radius * scale).min(size.min_element() / 2.0);
        let line = shape.line.map_or(size.max_element() + 1.0, |width| width * scale);
        Self {
            bounds: vec4(min.x, min.y, size.x, size.y),
            color: shape.color.0,
            edge: vec4(radius, line, (shape.blur * scale).max(0.5), 0.0),
            finish: vec4(shape.grain, shape.sheen, scale, 0.0),
        }
    }

    fn mask(Sprite { source, size, position }: Sprite, color: Color) -> Self {
        Self {
            bounds: vec4(position.x, position.y, size.x, size.y),
            color: color.0,
            edge: vec4(source.x, source.y, 0.0, 1.0),
            finish: Vec4::ZERO,
        }
    }
}

pub(crate) struct OverlayPass {
    atlas: Atlas,
    bindings: Bindings,
    pipeline: wgpu::RenderPipeline,
    quads: Vec<Quad>,
    buffer: wgpu::Buffer,
}

fn quad_buffer(device: &wgpu::Device, quads: usize) -> wgpu::Buffer {
    writable_buffer(device, "quads", quads * size_of::<Quad>(), wgpu::BufferUsages::VERTEX)
}

impl OverlayPass {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, globals: &Globals) -> Self {
        let atlas = Atlas::new(gpu);
        let resources = [sampled(&atlas.view, wgpu::TextureSampleType::Float { filterable: true })];
        let bindings = Bindings::new(&gpu.device, wgpu::ShaderStages::FRAGMENT, &resources);
        let blend = Some(wgpu::BlendState::ALPHA_BLENDING);
        let pipeline = Pipeline {
            module: &Shader::Overlay.compile(&gpu.device),
            bindings: &[&globals.bindings, &bindings],
            vertex: "corner",
            buffers: &[Some(wgpu::VertexBufferLayout {
                array_stride: size_of::<Quad>() as u64,
                step_mode: wgpu::VertexStepMode::Instance,
                attributes: &wgpu::vertex_attr_array![
                    0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4
                ],
            })],
            fragment: Some(("paint", wgpu::ColorTargetState { blend, ..format.into() })),
            solid: None,
            samples: 1,
        }
        .build(&gpu.device);
        Self {
            atlas,
            bindings,
            pipeline,
            quads: Vec::new(),
            buffer: quad_buffer(&gpu.device, 2048),
        }
    }

    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        globals: &Globals,
        overlay: &Overlay,
        target: &wgpu::TextureView,
    ) {
        self.collect(overlay);
        if self.atlas.restart_if_full() {
            self.collect(overlay);
        }
        let bytes: &[u8] = bytemuck::cast_slice(&self.quads);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = quad_buffer(&gpu.device, self.quads.len() * 2);
        }
        gpu.queue.write_buffer(&self.buffer, 0, bytes);

        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: Some("overlay"),
            color_attachments: &[Some(color_attachment(target, wgpu::LoadOp::Load))],
            ..Default::default()
        });
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(0, &globals.bindings.group, &[]);
        pass.set_bind_group(1, &self.bindings.group, &[]);
        pass.set_vertex_buffer(0, self.buffer.slice(..));
        pass.draw(0..4, 0..self.quads.len() as u32);
    }

    fn collect(&mut self, overlay: &Overlay) {
        let Self { atlas, quads, .. } = self;
        let scale = overlay.pixels_per_point;
        quads.clear();
        for mark in &overlay.marks {
            match *mark {
                Mark::Shape(rect, shape) => quads.push(Quad::shape(rect, shape, scale)),
                Mark::Icon { centre, size, icon, color } => {
                    let sprite = atlas.icon(icon, size * scale, centre * scale);
                    quads.extend(sprite.map(|sprite| Quad::mask(sprite, color)));
                }
                Mark::Text { origin, ref text, color } => {
                    for run in &text.runs {
                        let sprites = run.glyphs.iter().filter_map(|&(id, at)| {
                            atlas.glyph(&run.font, id, run.size * scale, (origin + at) * scale)
                        });
                        quads.extend(sprites.map(|sprite| Quad::mask(sprite, color)));
                    }
                }
            }
        }
    }
}
