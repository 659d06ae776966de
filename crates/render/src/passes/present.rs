//! Puts the picture, and the overlay over it, on a target or on parts of one.

use glam::{UVec2, Vec2};

use super::shader::Shader;
use super::{Canvas, DrawMode, Frame, Globals, OverlayPass, Pipeline, begin_flat, bind};
use crate::{Gpu, Rect};

/// What a frame is drawn on, from its top left corner.
pub(crate) struct Target {
    pub(crate) view: wgpu::TextureView,
    pub(crate) size: UVec2,
    /// Whether its rows are counted from the bottom, as a canvas's are.
    pub(crate) is_upside_down: bool,
}

pub(crate) struct PresentPass {
    /// Pixel for pixel, which is far cheaper in software.
    copy: wgpu::RenderPipeline,
    stretch: wgpu::RenderPipeline,
}

impl PresentPass {
    /// Any canvas will do: all are bound alike.
    pub(crate) fn new(
        gpu: &Gpu,
        format: wgpu::TextureFormat,
        globals: &Globals,
        canvas: &Canvas,
    ) -> Self {
        let module = Shader::Present.compile(&gpu.device);
        let [copy, stretch] = ["copy", "stretch"].map(|fragment| {
            let pipeline = Pipeline {
                module: &module,
                bindings: &[&globals.table, canvas.bindings()],
                vertex: "corner",
                buffers: &[],
                fragment: Some((fragment, format.into())),
                mode: DrawMode::Quads,
                samples: 1,
            };
            pipeline.build(&gpu.device)
        });
        Self { copy, stretch }
    }

    /// `parts` are in the target's pixels. With none given, all of it is drawn.
    pub(crate) fn draw(
        &self,
        frame: &mut Frame<'_>,
        (canvas, overlay): (&Canvas, &mut OverlayPass),
        target: &Target,
        parts: Option<&[Rect]>,
    ) {
        let size = target.size;
        let whole = [Rect::at(Vec2::ZERO, size.as_vec2())];
        let load = parts.map_or(wgpu::LoadOp::Clear(wgpu::Color::BLACK), |_| wgpu::LoadOp::Load);
        let on_target = |point: Vec2| point.clamp(Vec2::ZERO, size.as_vec2());
        let parts = parts
            .unwrap_or(&whole)
            .iter()
            .map(|part| Rect { min: on_target(part.min.floor()), max: on_target(part.max.ceil()) });
        let parts: Vec<_> = parts.filter(|part| part.size().min_element() > 0.0).collect();
        if parts.is_empty() {
            return;
        }
        let pipeline = if canvas.picture_size() == size { &self.copy } else { &self.stretch };
        let mut pass = begin_flat(&mut frame.encoder, (&target.view, size), load);
        for (part, quads) in parts.iter().zip(overlay.send(&parts)) {
            let (min, max) = (part.min.as_uvec2(), part.max.as_uvec2());
            let top = if target.is_upside_down { size.y - max.y } else { min.y };
            pass.set_scissor_rect(min.x, top, max.x - min.x, max.y - min.y);
            pass.set_pipeline(pipeline);
            bind(&mut pass, [&frame.globals.table, canvas.bindings()]);
            pass.draw(0..4, 0..1);
            frame.cost.add_call(2);
            overlay.draw(&mut pass, quads, &mut frame.cost);
        }
    }
}
