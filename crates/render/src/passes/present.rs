//! Puts the canvas on the target.

use super::shader::Shader;
use super::{Canvas, DrawMode, Globals, Pipeline, fill};
use crate::{Cost, Gpu};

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
                bindings: &[&globals.bindings, &canvas.bindings],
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

    /// Returns the pass, for the overlay to be drawn in.
    pub(crate) fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        globals: &Globals,
        canvas: &Canvas,
        picture: glam::UVec2,
        (target, size): (&wgpu::TextureView, glam::UVec2),
        cost: &mut Cost,
    ) -> wgpu::RenderPass<'a> {
        let pipeline = if picture == size { &self.copy } else { &self.stretch };
        fill(encoder, (target, size), pipeline, [&globals.bindings, &canvas.bindings], cost)
    }
}
