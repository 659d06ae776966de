//! Shapes, icons and glyphs, as one batch of quads.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4, Vec4Swizzles, vec4};

use super::portrait::PortraitPass;
use super::shader::Shader;
use super::{Bindings, DrawMode, FILTERABLE, Globals, Pipeline, filtering, sampled, sampler};
use crate::atlas::{Atlas, Sprite};
use crate::overlay::Mark;
use crate::painting_atlas::PaintingAtlas;
use crate::{Color, Cost, Gpu, Overlay, Quality, Rect, Shape};

/// The `Quad` of `overlay.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
struct Quad {
    bounds: Vec4,
    color: Vec4,
    edge: Vec4,
    finish: Vec4,
    window: Vec4,
}

const MASK: f32 = 1.0;
const EVERYWHERE: Vec4 = vec4(-1e6, -1e6, 1e6, 1e6);

fn corners(min: Vec2, max: Vec2) -> Vec4 {
    vec4(min.x, min.y, max.x, max.y)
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
            window: EVERYWHERE,
        }
    }

    fn line([from, to]: [Vec2; 2], width: f32, color: Color) -> Self {
        let bounds = Rect::bounding([from, to]).grown(width / 2.0);
        Self {
            bounds: corners(bounds.min, bounds.size()),
            color: color.0,
            edge: vec4(width / 2.0, 0.0, 0.6, 4.0),
            finish: corners(from - bounds.min, to - bounds.min),
            window: EVERYWHERE,
        }
    }

    fn turn(&mut self, pivot: Vec2) {
        let size = self.bounds.zw();
        self.bounds = corners(2.0 * pivot - self.bounds.xy() - size, size);
        if self.edge.w == MASK {
            self.finish.x = 1.0;
        }
    }

    fn mask(Sprite { source, size, position }: Sprite, color: Color) -> Self {
        Self {
            bounds: vec4(position.x, position.y, size.x, size.y),
            color: color.0,
            edge: vec4(source.x, source.y, 0.0, MASK),
            finish: Vec4::ZERO,
            window: EVERYWHERE,
        }
    }
}

pub(crate) struct OverlayPass {
    gpu: Gpu,
    atlas: Atlas,
    portraits: PortraitPass,
    paintings: PaintingAtlas,
    bindings: Bindings,
    pipeline: wgpu::RenderPipeline,
    quads: Vec<Quad>,
    buffer: wgpu::Buffer,
}

fn quad_buffer(gpu: &Gpu, quads: usize) -> wgpu::Buffer {
    gpu.buffer("quads", quads * size_of::<Quad>(), wgpu::BufferUsages::VERTEX)
}

impl OverlayPass {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, globals: &Globals) -> Self {
        let (atlas, portraits) = (Atlas::new(gpu), PortraitPass::new(gpu));
        let paintings = PaintingAtlas::new(gpu);
        let smooth = sampler(&gpu.device, None);
        let resources = [
            sampled(&atlas.view, FILTERABLE),
            sampled(&portraits.sheet, FILTERABLE),
            filtering(&smooth),
            sampled(&paintings.sheet, FILTERABLE),
        ];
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
                    0 => Float32x4, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4
                ],
            })],
            fragment: Some(("paint", wgpu::ColorTargetState { blend, ..format.into() })),
            mode: DrawMode::Quads,
            samples: 1,
        }
        .build(&gpu.device);
        let (quads, buffer) = (Vec::new(), quad_buffer(gpu, 2048));
        Self { gpu: gpu.clone(), atlas, portraits, paintings, bindings, pipeline, quads, buffer }
    }

    /// Rasterises whatever glyph, icon or portrait is new, and sends the quads to the device.
    /// Says whether some portraits or paintings must wait for another frame.
    pub(crate) fn prepare(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        overlay: &Overlay,
        tier: Quality,
        cost: &mut Cost,
    ) -> bool {
        let lacks_portraits =
            self.portraits.prepare(encoder, overlay, tier, cost) | self.paintings.prepare(overlay);
        self.collect(overlay);
        if self.atlas.restart_if_full() {
            self.collect(overlay);
        }
        let bytes: &[u8] = bytemuck::cast_slice(&self.quads);
        if bytes.len() as u64 > self.buffer.size() {
            self.buffer = quad_buffer(&self.gpu, self.quads.len() * 2);
        }
        self.gpu.queue.write_buffer(&self.buffer, 0, bytes);
        lacks_portraits
    }

    /// Into a pass that has the globals bound.
    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, cost: &mut Cost) {
        pass.set_pipeline(&self.pipeline);
        pass.set_bind_group(1, &self.bindings.group, &[]);
        pass.set_vertex_buffer(0, self.buffer.slice(..));
        pass.draw(0..4, 0..self.quads.len() as u32);
        cost.add_call(2 * self.quads.len() as u32);
    }

    fn collect(&mut self, overlay: &Overlay) {
        let Self { atlas, portraits, paintings, quads, .. } = self;
        let scale = overlay.pixels_per_point;
        quads.clear();
        let (mut window, mut pivot) = (EVERYWHERE, None);
        for mark in &overlay.marks {
            let earlier = quads.len();
            match *mark {
                Mark::Turn(about) => pivot = about.map(|about| (about * scale).round()),
                Mark::Clip(None) => window = EVERYWHERE,
                Mark::Clip(Some(rect)) => window = (corners(rect.min, rect.max) * scale).round(),
                Mark::Line { ends, width, color } => {
                    quads.push(Quad::line(ends.map(|end| end * scale), width * scale, color));
                }
                Mark::Painting { frame, radius, ref painting } => {
                    let quad = Quad::shape(frame, Shape::new(Color::hex(0), radius), scale);
                    quads.extend(paintings.find(painting, frame, scale).map(|source| Quad {
                        edge: quad.edge.with_w(3.0),
                        finish: corners(source.min, source.max),
                        ..quad
                    }));
                }
                Mark::Shape(rect, shape) => quads.push(Quad::shape(rect, shape, scale)),
                Mark::Portrait(square, ref figurine) => {
                    quads.extend(portraits.find(figurine, square, scale).map(|source| Quad {
                        edge: vec4(source.min.x, source.min.y, 0.0, 2.0),
                        finish: Vec4::splat(source.size().x),
                        ..Quad::shape(square, Shape::new(Color::hex(0), 0.0), scale)
                    }));
                }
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
            for quad in &mut quads[earlier..] {
                quad.window = window;
                if let Some(pivot) = pivot {
                    quad.turn(pivot);
                }
            }
        }
    }
}
