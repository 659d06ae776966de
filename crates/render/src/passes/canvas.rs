//! The two kept pictures of the scene: the backdrop, which has all that stands still, and the
//! picture, which has the stones and the actors too.

use glam::{UVec2, Vec2, uvec2};

use super::patch::{Edges, Patch, Samples, copy_corner};
use super::{Bindings, DRAWN_AND_READ, FILTERABLE, PICTURE_FORMAT, filtering, sampled, sampler};
use crate::{Gpu, Quality, Rect};

/// Textures grow by this many pixels at a time, so that most steps of a resize make none.
const GROWTH: u32 = 160;

/// A patch is cleared and resolved whole, so an area gets the smallest that holds it.
const PATCHES: [UVec2; 4] = [uvec2(192, 192), uvec2(320, 192), uvec2(384, 320), LARGEST_PATCH];
pub(super) const LARGEST_PATCH: UVec2 = uvec2(640, 512);
/// Each area costs a round of draw calls. Past this many, the picture is painted whole.
pub(super) const MAX_AREAS: usize = 4;

/// The size of a texture that serves a target of this size, and others near it.
pub(super) fn room_for(target: UVec2, max_side: u32) -> UVec2 {
    target.map(|side| side.next_multiple_of(GROWTH).min(max_side))
}

fn capped_room(target: UVec2, quality: Quality, max_side: u32) -> UVec2 {
    let room = room_for(target, max_side).as_vec2();
    (room * (quality.max_pixels() as f32 / room.element_product()).sqrt().min(1.0)).as_uvec2()
}

/// A rectangle of a picture of some size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(super) at: UVec2,
    size: UVec2,
    picture: UVec2,
}

impl Area {
    pub(super) const fn whole(picture: UVec2) -> Self {
        Self { at: UVec2::ZERO, size: picture, picture }
    }

    /// Where it is, with a pixel to spare, when the picture is stretched to this size.
    pub(crate) fn within(self, size: Vec2) -> Rect {
        let Rect { min, max } = Rect::at(self.at.as_vec2(), self.size.as_vec2()).grown(1.0);
        let scale = size / self.picture.as_vec2();
        Rect { min: min * scale, max: max * scale }
    }

    fn tiles(self) -> impl Iterator<Item = Self> {
        let [across, down] = [0, 1].map(|axis| self.size[axis].div_ceil(LARGEST_PATCH[axis]));
        (0..across * down).map(move |tile| {
            let offset = uvec2(tile % across, tile / across) * LARGEST_PATCH;
            Self { at: self.at + offset, size: (self.size - offset).min(LARGEST_PATCH), ..self }
        })
    }
}

/// The areas of a picture that cover some parts of a window of so many points.
pub(super) fn areas(parts: &[Rect], window: Vec2, picture: UVec2) -> Vec<Area> {
    let pixel = |point: Vec2, margin: f32| {
        (point / window * picture.as_vec2() + margin).as_uvec2().min(picture)
    };
    let areas = parts.iter().flat_map(|part| {
        // Even, so that pixels pair up for derivatives as they do in the whole picture.
        let at = pixel(part.min, -2.0) & !1;
        Area { at, size: pixel(part.max, 3.0).saturating_sub(at), picture }.tiles()
    });
    let areas: Vec<_> = areas.collect();
    // Each area costs a round of draw calls, which is not worth paying to spare a few pixels.
    let covered: u32 = areas.iter().map(|area| area.size.element_product()).sum();
    let is_most = areas.len() > 2 && covered > picture.element_product() / 2;
    if is_most || areas.len() > MAX_AREAS { vec![Area::whole(picture)] } else { areas }
}

/// What depends on the size of the target. A picture lies in the top left corner of its texture.
struct Pictures {
    room: UVec2,
    samples: Samples,
    backdrop: wgpu::TextureView,
    picture: wgpu::TextureView,
    bindings: Bindings,
}

impl Pictures {
    fn new(gpu: &Gpu, room: UVec2) -> Self {
        let usage = DRAWN_AND_READ | wgpu::TextureUsages::COPY_SRC | wgpu::TextureUsages::COPY_DST;
        let [backdrop, picture] =
            [(); 2].map(|()| gpu.texture("canvas", room.into(), PICTURE_FORMAT, 1, usage));
        let smooth = sampler(&gpu.device, None);
        let resources = [sampled(&picture, FILTERABLE), filtering(&smooth)];
        let bindings = Bindings::new(&gpu.device, wgpu::ShaderStages::FRAGMENT, &resources);
        Self { room, samples: Samples::new(gpu, room), backdrop, picture, bindings }
    }
}

pub(crate) struct Canvas {
    size: UVec2,
    /// Whether the picture is a rough one, of fewer pixels.
    pub(crate) is_draft: bool,
    pictures: Pictures,
    patches: [Patch; PATCHES.len()],
}

impl Canvas {
    /// A canvas of one pixel, until it is fitted to a target.
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let (size, patches) = (UVec2::ONE, PATCHES.map(|size| Patch::new(gpu, size)));
        Self { size, is_draft: false, pictures: Pictures::new(gpu, size), patches }
    }

    /// Makes ready for a target of this size. Says whether the pictures that it held are lost.
    pub(crate) fn fit(&mut self, gpu: &Gpu, target: UVec2, quality: Quality) -> bool {
        let room = capped_room(target, quality, gpu.max_side());
        let is_lost = (self.room(), self.size) != (room, target.min(room));
        if self.room() != room {
            self.pictures = Pictures::new(gpu, room);
        }
        self.size = target.min(room);
        is_lost
    }

    /// The size of the pictures' textures.
    pub(crate) const fn room(&self) -> UVec2 {
        self.pictures.room
    }

    pub(crate) fn picture_size(&self) -> UVec2 {
        if self.is_draft { self.rough_size() } else { self.size }
    }

    /// Of a draft or a reflection: half the size, or less, so that it fits on a patch.
    pub(crate) fn rough_size(&self) -> UVec2 {
        ((self.size + 1) / 2).min(LARGEST_PATCH)
    }

    pub(super) const fn backdrop(&self) -> &wgpu::TextureView {
        &self.pictures.backdrop
    }

    pub(super) const fn picture(&self) -> &wgpu::TextureView {
        &self.pictures.picture
    }

    pub(super) const fn bindings(&self) -> &Bindings {
        &self.pictures.bindings
    }

    /// Makes the picture the bare backdrop.
    pub(crate) fn clear(&self, encoder: &mut wgpu::CommandEncoder) {
        copy_corner(encoder, self.backdrop(), self.picture_size(), self.picture(), UVec2::ZERO);
    }

    /// Has `draw` paint an area of a texture. One that fits no patch is all of a kept picture,
    /// and is always smooth.
    pub(super) fn paint(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        texture: &wgpu::TextureView,
        (area, edges): (Area, Edges),
        draw: impl FnOnce(&mut wgpu::RenderPass<'_>, Edges),
    ) {
        let (at, picture) = (area.at.as_vec2(), area.picture.as_vec2());
        let patch = self.patches.iter().find(|patch| area.size.cmple(patch.size).all());
        let mut pass = match patch {
            Some(patch) => patch.begin(encoder, edges),
            None => self.pictures.samples.begin(encoder, texture),
        };
        pass.set_viewport(-at.x, -at.y, picture.x, picture.y, 0.0, 1.0);
        pass.set_scissor_rect(0, 0, area.size.x, area.size.y);
        draw(&mut pass, patch.map_or(Edges::Smooth, |_| edges));
        drop(pass);
        if let Some(patch) = patch {
            patch.copy(encoder, area.size, texture, area.at);
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    fn room(width: u32, height: u32, quality: Quality) -> UVec2 {
        capped_room(uvec2(width, height), quality, 8192)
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
        assert_eq!(capped_room(uvec2(2048, 100), Quality::High, 2048), uvec2(2048, 160));
    }

    #[test]
    fn a_large_part_is_tiled_and_a_larger_one_takes_the_whole_picture() {
        let picture = uvec2(4000, 2000);
        let of = |width| {
            areas(&[Rect::at(vec2(12.0, 12.0), vec2(width, 95.0))], picture.as_vec2(), picture)
        };
        let tile = |x, width| Area { at: uvec2(x, 10), size: uvec2(width, 100), picture };
        assert_eq!(of(995.0), [tile(10, 640), tile(650, 360)]);
        assert_eq!(of(3000.0), [Area::whole(picture)]);
    }
}
