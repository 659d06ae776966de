//! Targets with four samples a pixel. Resolving them overwrites a whole texture, so a part of a
//! picture is drawn on a patch and copied in.

use glam::UVec2;

use super::{DEPTH_FORMAT, PICTURE_FORMAT, SAMPLES, cleared_depth, color_attachment};
use crate::Gpu;

pub(super) struct Samples {
    color: wgpu::TextureView,
    depth: wgpu::TextureView,
}

impl Samples {
    pub(super) fn new(gpu: &Gpu, size: UVec2) -> Self {
        // A phone's GPU keeps these on the chip, and gives them no memory.
        let usage =
            wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::TRANSIENT_ATTACHMENT;
        let [color, depth] = [PICTURE_FORMAT, DEPTH_FORMAT]
            .map(|format| gpu.texture("samples", size.into(), format, SAMPLES, usage));
        Self { color, depth }
    }

    /// A pass whose picture ends up in `resolved`, which is of the same size.
    pub(super) fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        resolved: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'a> {
        let mut attachment =
            color_attachment(&self.color, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT));
        attachment.resolve_target = Some(resolved);
        attachment.ops.store = wgpu::StoreOp::Discard;
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            depth_stencil_attachment: Some(cleared_depth(&self.depth, wgpu::StoreOp::Discard)),
            ..Default::default()
        })
    }
}

/// Samples whose top left corner is copied somewhere else.
pub(super) struct Patch {
    pub(super) size: UVec2,
    samples: Samples,
    resolved: wgpu::TextureView,
}

impl Patch {
    pub(super) fn new(gpu: &Gpu, size: UVec2) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let resolved = gpu.texture("patch", size.into(), PICTURE_FORMAT, 1, usage);
        Self { size, samples: Samples::new(gpu, size), resolved }
    }

    pub(super) fn begin<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        self.samples.begin(encoder, &self.resolved)
    }

    pub(super) fn copy(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        size: UVec2,
        to: &wgpu::TextureView,
        at: UVec2,
    ) {
        copy_corner(encoder, &self.resolved, size, to, at);
    }
}

/// Copies so much of a texture, from its top left corner, to a place in another.
pub(super) fn copy_corner(
    encoder: &mut wgpu::CommandEncoder,
    from: &wgpu::TextureView,
    size: UVec2,
    to: &wgpu::TextureView,
    at: UVec2,
) {
    encoder.copy_texture_to_texture(
        from.texture().as_image_copy(),
        wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x: at.x, y: at.y, z: 0 },
            ..to.texture().as_image_copy()
        },
        wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
    );
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
    fn samples_are_transient() {
        let both = Samples::new(&crate::testing::gpu(wgpu::Backends::VULKAN), UVec2::ONE);
        for samples in [both.color, both.depth] {
            assert!(samples.texture().usage().contains(wgpu::TextureUsages::TRANSIENT_ATTACHMENT));
        }
    }
}
