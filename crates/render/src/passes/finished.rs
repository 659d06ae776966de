//! The last frame, overlay and all. A window's own picture is lost once it is shown, but this one
//! can be mended in parts and copied. It also serves a target that encodes sRGB itself, on which
//! text and shadows would blend differently.

use std::sync::OnceLock;

use glam::UVec2;

use super::canvas::room_for;
use super::patch::copy_corner;
use super::shader::Shader;
use super::{
    Bindings, DRAWN_AND_READ, DrawMode, FILTERABLE, Frame, Pipeline, begin_flat, bind, sampled,
};
use crate::Gpu;

pub(crate) struct FinishedFrame {
    gpu: Gpu,
    texture: wgpu::TextureView,
    size: UVec2,
    bindings: Bindings,
    target_format: wgpu::TextureFormat,
    /// It is built when it is first needed.
    pipeline: OnceLock<wgpu::RenderPipeline>,
}

fn texture(gpu: &Gpu, format: wgpu::TextureFormat, room: UVec2) -> (wgpu::TextureView, Bindings) {
    let texture = gpu.texture(
        "finished",
        room.into(),
        format,
        1,
        DRAWN_AND_READ | wgpu::TextureUsages::COPY_SRC,
    );
    let bindings =
        Bindings::new(&gpu.device, wgpu::ShaderStages::FRAGMENT, &[sampled(&texture, FILTERABLE)]);
    (texture, bindings)
}

impl FinishedFrame {
    /// One of the format `plain`, for targets of the format `target`.
    pub(crate) fn new(gpu: &Gpu, [plain, target]: [wgpu::TextureFormat; 2]) -> Self {
        let (texture, bindings) = texture(gpu, plain, UVec2::ONE);
        Self {
            gpu: gpu.clone(),
            texture,
            size: UVec2::ZERO,
            bindings,
            target_format: target,
            pipeline: OnceLock::new(),
        }
    }

    /// Makes ready for a frame of this size. Says whether the one that it held is lost.
    pub(crate) fn fit(&mut self, size: UVec2) -> bool {
        let room = |size: UVec2| room_for(size, self.gpu.max_side()).max(UVec2::ONE);
        if room(size) != room(self.size) {
            let format = self.texture.texture().format();
            (self.texture, self.bindings) = texture(&self.gpu, format, room(size));
        }
        std::mem::replace(&mut self.size, size) != size
    }

    /// The frame lies in its top left corner.
    pub(crate) fn texture(&self) -> wgpu::TextureView {
        self.texture.clone()
    }

    pub(crate) fn show(&self, frame: &mut Frame<'_>, target: &wgpu::TextureView) {
        if target.texture().usage().contains(wgpu::TextureUsages::COPY_DST)
            && target.texture().format() == self.texture.texture().format()
        {
            return copy_corner(&mut frame.encoder, &self.texture, self.size, target, UVec2::ZERO);
        }
        let pipeline = self.pipeline.get_or_init(|| {
            let fragment = if self.target_format.has_srgb_suffix() { "decode" } else { "copy" };
            Pipeline {
                module: &Shader::Finished.compile(&self.gpu.device),
                bindings: &[&frame.globals.table, &self.bindings],
                vertex: "corner",
                buffers: &[],
                fragment: Some((fragment, self.target_format.into())),
                mode: DrawMode::Quads,
                samples: 1,
            }
            .build(&self.gpu.device)
        });
        let cleared = wgpu::LoadOp::Clear(wgpu::Color::BLACK);
        let mut pass = begin_flat(&mut frame.encoder, (target, self.size), cleared);
        pass.set_pipeline(pipeline);
        bind(&mut pass, [&frame.globals.table, &self.bindings]);
        pass.draw(0..4, 0..1);
        frame.cost.add_call(2);
    }
}
