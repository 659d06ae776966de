//! Targets with four samples a pixel. Resolving them overwrites a whole texture, so a part of a
//! picture is drawn on a patch and copied in.

use glam::UVec2;

use super::{DEPTH_FORMAT, PICTURE_FORMAT, SAMPLES, cleared_depth, color_attachment};
use crate::Gpu;

/// How the edges of triangles are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Edges {
    Smooth,
    /// With one sample a pixel, which takes a software driver half as long.
    Rough,
}

impl Edges {
    pub(super) const fn samples(self) -> u32 {
        [SAMPLES, 1][self as usize]
    }
}

/// A phone's GPU keeps such a target on the chip, and gives it no memory.
const TRANSIENT: wgpu::TextureUsages =
    wgpu::TextureUsages::RENDER_ATTACHMENT.union(wgpu::TextureUsages::TRANSIENT_ATTACHMENT);
const CLEARED: wgpu::LoadOp<wgpu::Color> = wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT);

fn begin<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    color: wgpu::RenderPassColorAttachment<'_>,
    depth: &wgpu::TextureView,
) -> wgpu::RenderPass<'a> {
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(color)],
        depth_stencil_attachment: Some(cleared_depth(depth, wgpu::StoreOp::Discard)),
        ..Default::default()
    })
}

pub(super) struct Samples {
    color: wgpu::TextureView,
    depth: wgpu::TextureView,
}

impl Samples {
    pub(super) fn new(gpu: &Gpu, size: UVec2) -> Self {
        let [color, depth] = [PICTURE_FORMAT, DEPTH_FORMAT]
            .map(|format| gpu.texture("samples", size.into(), format, SAMPLES, TRANSIENT));
        Self { color, depth }
    }

    /// A pass whose picture ends up in `resolved`, which is of the same size.
    pub(super) fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        resolved: &wgpu::TextureView,
    ) -> wgpu::RenderPass<'a> {
        let mut attachment = color_attachment(&self.color, CLEARED);
        attachment.resolve_target = Some(resolved);
        attachment.ops.store = wgpu::StoreOp::Discard;
        begin(encoder, attachment, &self.depth)
    }
}

/// Samples whose top left corner is copied somewhere else.
pub(super) struct Patch {
    pub(super) size: UVec2,
    samples: Samples,
    /// For rough edges.
    depth: wgpu::TextureView,
    resolved: wgpu::TextureView,
}

impl Patch {
    pub(super) fn new(gpu: &Gpu, size: UVec2) -> Self {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let resolved = gpu.texture("patch", size.into(), PICTURE_FORMAT, 1, usage);
        let depth = gpu.texture("patch", size.into(), DEPTH_FORMAT, 1, TRANSIENT);
        Self { size, samples: Samples::new(gpu, size), depth, resolved }
    }

    pub(super) fn begin<'a>(
        &self,
        encoder: &'a mut wgpu::CommandEncoder,
        edges: Edges,
    ) -> wgpu::RenderPass<'a> {
        match edges {
            Edges::Smooth => self.samples.begin(encoder, &self.resolved),
            Edges::Rough => begin(encoder, color_attachment(&self.resolved, CLEARED), &self.depth),
        }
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
