//! The kept picture of the scene. Resolving samples overwrites a whole texture, so a part is drawn
//! on a patch and copied in.

use glam::{UVec2, Vec2, uvec2};

use super::{
    Bindings, DEPTH_FORMAT, FILTERABLE, PICTURE_FORMAT, SAMPLES, cleared_depth, color_attachment,
    filtering, sampled, sampler,
};
use crate::damage::Damage;
use crate::{Gpu, Rect};

/// A multisampled target whose top left corner is copied somewhere else.
pub(super) struct Patch {
    size: UVec2,
    color: wgpu::TextureView,
    depth: wgpu::TextureView,
    resolved: wgpu::TextureView,
}

impl Patch {
    pub(super) fn new(gpu: &Gpu, size: UVec2) -> Self {
        let drawn = wgpu::TextureUsages::RENDER_ATTACHMENT;
        let [color, depth] = [PICTURE_FORMAT, DEPTH_FORMAT]
            .map(|format| gpu.texture("samples", size.into(), format, SAMPLES, drawn));
        let resolved = gpu.texture(
            "patch",
            size.into(),
            PICTURE_FORMAT,
            1,
            drawn | wgpu::TextureUsages::COPY_SRC,
        );
        Self { size, color, depth, resolved }
    }

    pub(super) fn begin<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        let mut attachment =
            color_attachment(&self.color, wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT));
        attachment.resolve_target = Some(&self.resolved);
        attachment.ops.store = wgpu::StoreOp::Discard;
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            depth_stencil_attachment: Some(cleared_depth(&self.depth, wgpu::StoreOp::Discard)),
            ..Default::default()
        })
    }

    pub(super) fn copy(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        size: UVec2,
        to: &wgpu::TextureView,
        at: UVec2,
    ) {
        encoder.copy_texture_to_texture(
            self.resolved.texture().as_image_copy(),
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: at.x, y: at.y, z: 0 },
                ..to.texture().as_image_copy()
            },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}

/// A rectangle of the canvas, in a picture of some size.
#[derive(Clone, Copy)]
pub(crate) struct Area {
    at: UVec2,
    size: UVec2,
    picture: UVec2,
}

pub(crate) struct Canvas {
    pub(crate) size: UVec2,
    picture: wgpu::TextureView,
    pub(super) bindings: Bindings,
    /// A patch is cleared and resolved whole, so the smaller is used where it will do.
    small: Patch,
    large: Patch,
}

impl Canvas {
    pub(crate) fn new(gpu: &Gpu, size: UVec2) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let picture = gpu.texture("canvas", size.into(), PICTURE_FORMAT, 1, usage);
        let smooth = sampler(&gpu.device, None);
        let resources = [sampled(&picture, FILTERABLE), filtering(&smooth)];
        let bindings = Bindings::new(&gpu.device, wgpu::ShaderStages::FRAGMENT, &resources);
        let small =
            if size.x > size.y { (size + 1) / 2 } else { uvec2(size.x, size.y.div_ceil(2)) };
        Self {
            size,
            picture,
            bindings,
            small: Patch::new(gpu, small),
            large: Patch::new(gpu, size),
        }
    }

    /// A draft is the whole picture at half size, in the top left corner.
    pub(crate) fn picture_size(&self, draft: bool) -> UVec2 {
        if draft { (self.size + 1) / 2 } else { self.size }
    }

    /// What to paint, for damage measured in a window of this many points.
    pub(crate) fn areas(&self, damage: &Damage, window: Vec2, draft: bool) -> Vec<Area> {
        let picture = self.picture_size(draft);
        let Damage::Parts(parts) = damage else {
            return vec![Area { at: UVec2::ZERO, size: picture, picture }];
        };
        let pixel = |point: Vec2, margin: f32| {
            (point / window * picture.as_vec2() + margin).as_uvec2().min(picture)
        };
        let areas = parts.iter().map(|part| {
            // Even, so that pixels pair up for derivatives as they do in the whole picture.
            let at = pixel(part.min, -2.0) & !1;
            Area { at, size: pixel(part.max, 3.0).saturating_sub(at), picture }
        });
        areas.filter(|area| area.size.min_element() > 0).collect()
    }

    /// `draw` is given a pass, and the part of the picture that it covers, from 0 to 1 each way.
    pub(crate) fn paint(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        area: Area,
        draw: impl FnOnce(&mut wgpu::RenderPass<'_>, Rect),
    ) {
        let (at, size, picture) = (area.at.as_vec2(), area.size, area.picture.as_vec2());
        let patch = if size.cmple(self.small.size).all() { &self.small } else { &self.large };
        let mut pass = patch.begin(encoder);
        pass.set_viewport(-at.x, -at.y, picture.x, picture.y, 0.0, 1.0);
        pass.set_scissor_rect(0, 0, size.x, size.y);
        draw(&mut pass, Rect::at(at / picture, size.as_vec2() / picture));
        drop(pass);
        patch.copy(encoder, size, &self.picture, area.at);
    }
}
