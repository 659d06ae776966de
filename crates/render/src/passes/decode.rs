//! A target that encodes sRGB itself would blend text and shadows differently. So the frame is
//! finished on a plain texture, and then decoded for that target to encode again.

use glam::UVec2;

use super::canvas::room_for;
use super::shader::Shader;
use super::{
    Bindings, DRAWN_AND_READ, DrawMode, FILTERABLE, Globals, PICTURE_FORMAT, Pipeline, fill,
    sampled,
};
use crate::{Cost, Gpu};

pub(crate) struct DecodePass {
    gpu: Gpu,
    finished: (wgpu::TextureView, Bindings),
    pipeline: wgpu::RenderPipeline,
}

fn plain_texture(gpu: &Gpu, size: UVec2) -> (wgpu::TextureView, Bindings) {
    let texture = gpu.texture("finished", size.into(), PICTURE_FORMAT, 1, DRAWN_AND_READ);
    let bindings =
        Bindings::new(&gpu.device, wgpu::ShaderStages::FRAGMENT, &[sampled(&texture, FILTERABLE)]);
    (texture, bindings)
}

impl DecodePass {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, globals: &Globals) -> Self {
        let finished = plain_texture(gpu, UVec2::ONE);
        let pipeline = Pipeline {
            module: &Shader::Decode.compile(&gpu.device),
            bindings: &[&globals.bindings, &finished.1],
            vertex: "corner",
            buffers: &[],
            fragment: Some(("decode", format.into())),
            mode: DrawMode::Quads,
            samples: 1,
        }
        .build(&gpu.device);
        Self { gpu: gpu.clone(), finished, pipeline }
    }

    /// What to finish a frame of this size on, in its top left corner.
    pub(crate) fn source(&mut self, size: UVec2) -> &wgpu::TextureView {
        let (texture, room) = (self.finished.0.texture(), room_for(size, self.gpu.max_side()));
        if room != UVec2::new(texture.width(), texture.height()) {
            self.finished = plain_texture(&self.gpu, room);
        }
        &self.finished.0
    }

    pub(crate) fn draw(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        globals: &Globals,
        target: (&wgpu::TextureView, UVec2),
        cost: &mut Cost,
    ) {
        fill(encoder, target, &self.pipeline, [&globals.bindings, &self.finished.1], cost);
    }
}
