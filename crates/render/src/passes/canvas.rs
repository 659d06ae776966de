//! The kept picture of the scene. Resolving samples overwrites a whole texture, so a part is drawn
//! on a patch and copied in.

use glam::{UVec2, Vec2, uvec2};

use super::{
    Bindings, DEPTH_FORMAT, FILTERABLE, PICTURE_FORMAT, SAMPLES, cleared_depth, color_attachment,
    filtering, sampled, sampler,
};
use crate::damage::Damage;
use crate::{Gpu, Quality, Rect};

/// Textures grow by this many pixels at a time, so that most steps of a resize make none.
const GROWTH: u32 = 160;

/// The size of a texture that serves a target of this size, and others near it.
pub(super) fn room_for(target: UVec2, max_side: u32) -> UVec2 {
    target.map(|side| side.next_multiple_of(GROWTH).min(max_side))
}

/// All that a canvas's textures depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Plan {
    room: UVec2,
    has_small_patch: bool,
}

impl Plan {
    fn new(target: UVec2, quality: Quality, max_side: u32) -> Self {
        let room = room_for(target, max_side).as_vec2();
        let scale = (quality.max_pixels() as f32 / room.element_product()).sqrt().min(1.0);
        // The top tier draws nearly every frame whole, so it spends that memory on pixels.
        Self { room: (room * scale).as_uvec2(), has_small_patch: quality < Quality::High }
    }
}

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
        // A phone's GPU keeps these on the chip, and gives them no memory.
        let transient = drawn | wgpu::TextureUsages::TRANSIENT_ATTACHMENT;
        let [color, depth] = [PICTURE_FORMAT, DEPTH_FORMAT]
            .map(|format| gpu.texture("samples", size.into(), format, SAMPLES, transient));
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
    plan: Plan,
    /// Of the picture, which lies in the top left corner of its texture.
    size: UVec2,
    picture: wgpu::TextureView,
    pub(super) bindings: Bindings,
    /// A patch is cleared and resolved whole, so the smaller is used where it will do.
    small: Option<Patch>,
    large: Patch,
}

impl Canvas {
    /// A canvas of one pixel, until it is fitted to a target.
    pub(crate) fn new(gpu: &Gpu) -> Self {
        Self::planned(gpu, Plan { room: UVec2::ONE, has_small_patch: false })
    }

    fn planned(gpu: &Gpu, plan: Plan) -> Self {
        let Plan { room, has_small_patch } = plan;
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let picture = gpu.texture("canvas", room.into(), PICTURE_FORMAT, 1, usage);
        let smooth = sampler(&gpu.device, None);
        let resources = [sampled(&picture, FILTERABLE), filtering(&smooth)];
        let bindings = Bindings::new(&gpu.device, wgpu::ShaderStages::FRAGMENT, &resources);
        let small =
            if room.x > room.y { (room + 1) / 2 } else { uvec2(room.x, room.y.div_ceil(2)) };
        Self {
            plan,
            size: room,
            picture,
            bindings,
            small: has_small_patch.then(|| Patch::new(gpu, small)),
            large: Patch::new(gpu, room),
        }
    }

    /// Makes ready for a target of this size. Says whether the picture that it held is lost.
    pub(crate) fn fit(&mut self, gpu: &Gpu, target: UVec2, quality: Quality) -> bool {
        let plan = Plan::new(target, quality, gpu.max_side());
        let size = target.min(plan.room);
        let is_lost = (self.plan, self.size) != (plan, size);
        if self.plan != plan {
            *self = Self::planned(gpu, plan);
        }
        self.size = size;
        is_lost
    }

    /// The size of the picture's texture.
    pub(crate) const fn room(&self) -> UVec2 {
        self.plan.room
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
        let small = self.small.as_ref().filter(|small| size.cmple(small.size).all());
        let patch = small.unwrap_or(&self.large);
        let mut pass = patch.begin(encoder);
        pass.set_viewport(-at.x, -at.y, picture.x, picture.y, 0.0, 1.0);
        pass.set_scissor_rect(0, 0, size.x, size.y);
        draw(&mut pass, Rect::at(at / picture, size.as_vec2() / picture));
        drop(pass);
        patch.copy(encoder, size, &self.picture, area.at);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn room(width: u32, height: u32, quality: Quality) -> UVec2 {
        Plan::new(uvec2(width, height), quality, 8192).room
    }

    #[test]
    fn every_tier_caps_its_pixels() {
        let sides = || (1..8192).step_by(97);
        for &quality in Quality::ALL {
            for (width, height) in sides().flat_map(|x| sides().map(move |y| (x, y))) {
                let room = room(width, height, quality);
                assert!((1..=quality.max_pixels()).contains(&room.element_product()), "{room}");
            }
        }
    }

    #[test]
    fn common_screens_keep_every_pixel() {
        for (width, height, quality) in [
            (1366, 768, Quality::Low),
            (975, 2110, Quality::Medium),
            (1920, 1200, Quality::Medium),
            (2560, 1440, Quality::High),
        ] {
            assert!(room(width, height, quality).cmpge(uvec2(width, height)).all(), "{width}");
        }
    }

    #[test]
    fn no_texture_is_larger_than_the_adapter_allows() {
        assert_eq!(Plan::new(uvec2(2048, 100), Quality::High, 2048).room, uvec2(2048, 160));
    }

    #[test]
    #[cfg(target_os = "linux")]
    #[ignore = "needs a Vulkan driver; `cargo xtask test` runs it"]
    fn samples_are_transient() {
        let patch = Patch::new(&crate::testing::gpu(wgpu::Backends::VULKAN), UVec2::ONE);
        for samples in [patch.color, patch.depth] {
            assert!(samples.texture().usage().contains(wgpu::TextureUsages::TRANSIENT_ATTACHMENT));
        }
    }
}
