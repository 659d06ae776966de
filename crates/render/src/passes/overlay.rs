//! Shapes, icons and glyphs, as one batch of quads.

use std::ops::Range;

use glam::{Vec4, vec4};

use super::portrait::PortraitPass;
use super::quad::{self, EVERYWHERE, Quad, corners};
use super::shader::Shader;
use super::{
    Bindings, DrawMode, FILTERABLE, Frame, Globals, Pipeline, filtering, sampled, sampler, upload,
};
use crate::atlas::Atlas;
use crate::overlay::Mark;
use crate::painting_atlas::PaintingAtlas;
use crate::{Color, Cost, Gpu, Overlay, Quality, Rect, Shape};

pub(crate) struct OverlayPass {
    gpu: Gpu,
    atlas: Atlas,
    portraits: PortraitPass,
    paintings: PaintingAtlas,
    bindings: Bindings,
    pipeline: wgpu::RenderPipeline,
    quads: Vec<Quad>,
    buffer: wgpu::Buffer,
    /// Whether some portraits or paintings must wait for another frame.
    pub(crate) lacks_portraits: bool,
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
            bindings: &[&globals.table, &bindings],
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
        let buffer = gpu.buffer("quads", 2048 * size_of::<Quad>(), wgpu::BufferUsages::VERTEX);
        Self {
            gpu: gpu.clone(),
            atlas,
            portraits,
            paintings,
            bindings,
            pipeline,
            quads: Vec::new(),
            buffer,
            lacks_portraits: false,
        }
    }

    /// Rasterises whatever glyph, icon or portrait is new. Returns the pixels in which the overlay
    /// differs from the last one, or none if that is not known.
    pub(crate) fn prepare(
        &mut self,
        frame: &mut Frame<'_>,
        overlay: &Overlay,
        tier: Quality,
    ) -> Option<Vec<Rect>> {
        let revisions = (self.portraits.revision, self.paintings.revision);
        self.lacks_portraits =
            self.portraits.prepare(&mut frame.encoder, overlay, tier, &mut frame.cost)
                | self.paintings.prepare(overlay);
        let last = std::mem::take(&mut self.quads);
        self.collect(overlay);
        if self.atlas.restart_if_full() {
            self.collect(overlay);
            return None;
        }
        // A cell of a sheet may have a new picture under the same quad.
        (revisions == (self.portraits.revision, self.paintings.revision))
            .then(|| quad::differences(&last, &self.quads))
    }

    /// Sends to the device the quads that touch each of some parts, and returns their ranges.
    pub(super) fn send(&mut self, parts: &[Rect]) -> Vec<Range<u32>> {
        let mut sent: Vec<Quad> = Vec::new();
        let ranges = parts.iter().map(|&part| {
            let start = sent.len() as u32;
            sent.extend(self.quads.iter().filter(|quad| quad.reach().overlaps(part)));
            start..sent.len() as u32
        });
        let ranges = ranges.collect();
        upload(&self.gpu, &mut self.buffer, bytemuck::cast_slice(&sent));
        ranges
    }

    /// Into a pass that has the globals bound.
    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass<'_>, quads: Range<u32>, cost: &mut Cost) {
        if !quads.is_empty() {
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(1, &self.bindings.group, &[]);
            pass.set_vertex_buffer(0, self.buffer.slice(..));
            cost.add_call(2 * quads.len() as u32);
            pass.draw(0..4, quads);
        }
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
