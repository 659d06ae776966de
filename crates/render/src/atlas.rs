//! Keeps rasterised glyphs and icons in one texture.

use std::collections::HashMap;

use etagere::{AtlasAllocator, size2};
use glam::{Vec2, vec2};
use parley::FontData;
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{Placement, Vector};

use crate::Icon;

/// The largest texture that WebGL2 promises.
const SIDE: u32 = 2048;
/// Glyphs are rasterised at this many offsets within a pixel, so that letters space evenly.
const SUBPIXELS: f32 = 4.0;

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Glyph { font: u64, id: u16, size: u32, subpixel: u8 },
    Icon { icon: Icon, size: u32 },
}

/// A mask in the atlas, and where its top left corner goes. All in pixels.
#[derive(Clone, Copy)]
pub(crate) struct Sprite {
    pub(crate) source: Vec2,
    pub(crate) size: Vec2,
    pub(crate) position: Vec2,
}

pub(crate) struct Atlas {
    pub(crate) view: wgpu::TextureView,
    queue: wgpu::Queue,
    space: AtlasAllocator,
    sprites: HashMap<Key, Option<Sprite>>,
    scaler: ScaleContext,
    overflowed: bool,
}

impl Atlas {
    pub(crate) fn new(gpu: &crate::Gpu) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        Self {
            view: gpu.texture("atlas", [SIDE; 2], wgpu::TextureFormat::R8Unorm, 1, usage),
            queue: gpu.queue.clone(),
            space: AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)),
            sprites: HashMap::new(),
            scaler: ScaleContext::new(),
            overflowed: false,
        }
    }

    /// If a mask found no room, forgets them all and returns true: ask for the frame's again.
    pub(crate) fn restart_if_full(&mut self) -> bool {
        if self.overflowed {
            self.space.clear();
            self.sprites.clear();
        }
        std::mem::take(&mut self.overflowed)
    }

    pub(crate) fn glyph(
        &mut self,
        font: &FontData,
        id: u16,
        size: f32,
        at: Vec2,
    ) -> Option<Sprite> {
        let subpixel = ((at.x - at.x.floor()) * SUBPIXELS) as u8;
        let key = Key::Glyph { font: font.data.id(), id, size: size.to_bits(), subpixel };
        self.sprite(key, vec2(at.x.floor(), at.y.round()), |context| {
            let font = FontRef::from_index(font.data.data(), font.index as usize)?;
            let image = Render::new(&[Source::Outline])
                .offset(Vector::new(f32::from(subpixel) / SUBPIXELS, 0.0))
                .render(&mut context.builder(font).size(size).build(), id)?;
            Some((image.data, Placement { top: -image.placement.top, ..image.placement }))
        })
    }

    pub(crate) fn icon(&mut self, icon: Icon, size: f32, centre: Vec2) -> Option<Sprite> {
        let size = size.round();
        self.sprite(Key::Icon { icon, size: size as u32 }, centre.round(), |_| {
            Some(icon.outline(size, Vec2::ZERO).render())
        })
    }

    fn sprite(
        &mut self,
        key: Key,
        origin: Vec2,
        rasterise: impl FnOnce(&mut ScaleContext) -> Option<(Vec<u8>, Placement)>,
    ) -> Option<Sprite> {
        let sprite = match self.sprites.get(&key) {
            Some(&known) => known,
            None => {
                let new = rasterise(&mut self.scaler).and_then(|(mask, at)| self.upload(&mask, at));
                self.sprites.insert(key, new);
                new
            }
        };
        sprite.map(|sprite| Sprite { position: origin + sprite.position, ..sprite })
    }

    fn upload(&mut self, mask: &[u8], placement: Placement) -> Option<Sprite> {
        let Placement { left, top, width, height } = placement;
        if width == 0 || height == 0 {
            return None;
        }
        let room = self.space.allocate(size2(width as i32, height as i32));
        self.overflowed |= room.is_none();
        let corner = room?.rectangle.min;
        self.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 },
                ..self.view.texture().as_image_copy()
            },
            mask,
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(width), ..Default::default() },
            wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        );
        Some(Sprite {
            source: vec2(corner.x as f32, corner.y as f32),
            size: vec2(width as f32, height as f32),
            position: vec2(left as f32, top as f32),
        })
    }
}
