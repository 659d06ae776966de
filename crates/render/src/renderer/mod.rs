use glam::UVec2;

use crate::damage::{self, Damage};
use crate::passes::{
    Canvas, ContactPass, DecodePass, Geometry, Globals, OverlayPass, PICTURE_FORMAT, PresentPass,
    ShadowPass, WorldPass,
};
use crate::{Gpu, Layout, Overlay, Quality, Scene};

/// Draws scenes and overlays on textures of one format.
///
/// It keeps the last picture of the scene, and draws again only the part that has changed.
pub struct Renderer {
    pub(crate) gpu: Gpu,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only offscreen pictures ask"))]
    pub(crate) format: wgpu::TextureFormat,
    globals: Globals,
    geometry: Geometry,
    shadow: ShadowPass,
    /// The layout whose measurements are compiled into the next two passes.
    layout: Layout,
    contact: ContactPass,
    world: WorldPass,
    present: PresentPass,
    overlay: OverlayPass,
    decode: Option<DecodePass>,
    canvas: Canvas,
    /// What the canvas shows.
    drawn: Option<Scene>,
    is_draft: bool,
    lacks_portraits: bool,
    last_cost: Cost,
}

/// What a frame took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cost {
    /// In all passes.
    pub draw_calls: u32,
    /// In all passes.
    pub triangles: u32,
    /// Textures and buffers made.
    pub allocations: u32,
}

impl Cost {
    pub(crate) const fn add_call(&mut self, triangles: u32) {
        self.draw_calls += 1;
        self.triangles += triangles;
    }
}

impl Renderer {
    /// Prepares to draw in `format`. A mesh is generated when it is first seen.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let (globals, layout) = (Globals::new(gpu), Layout::TWO_ROWS);
        let shadow = ShadowPass::new(gpu, &globals);
        let contact = ContactPass::new(gpu, &globals, layout);
        let canvas = Canvas::new(gpu);
        let decode = format.has_srgb_suffix().then(|| DecodePass::new(gpu, format, &globals));
        let plain = if decode.is_some() { PICTURE_FORMAT } else { format };
        Self {
            gpu: gpu.clone(),
            format,
            geometry: Geometry::new(gpu),
            world: WorldPass::new(gpu, &shadow, &contact, layout),
            present: PresentPass::new(gpu, plain, &globals, &canvas),
            overlay: OverlayPass::new(gpu, plain, &globals),
            decode,
            globals,
            shadow,
            layout,
            contact,
            canvas,
            drawn: None,
            is_draft: false,
            lacks_portraits: false,
            last_cost: Cost::default(),
        }
    }

    /// Whether the last frame was a rough one, made while the camera moved. Draw another.
    pub const fn is_draft(&self) -> bool {
        self.is_draft
    }

    /// Whether the last frame had no time for all its portraits and paintings. Draw another at once.
    pub const fn lacks_portraits(&self) -> bool {
        self.lacks_portraits
    }

    /// What the last frame took.
    pub const fn last_cost(&self) -> Cost {
        self.last_cost
    }

    /// Draws a frame on `target`.
    pub fn draw(&mut self, scene: &Scene, overlay: &Overlay, target: &wgpu::TextureView) {
        let allocations = self.gpu.allocations();
        let size = UVec2::new(target.texture().width(), target.texture().height());
        if self.canvas.fit(&self.gpu, size, scene.quality) {
            self.drawn = None;
        }
        let mut cost = Cost::default();
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.draw_scene(&mut encoder, scene, &mut cost);
        let canvas = &self.canvas;
        let shown = canvas.picture_size(self.is_draft);
        self.globals.update(scene, size, shown, canvas.room());
        self.lacks_portraits =
            self.overlay.prepare(&mut encoder, overlay, scene.quality, &mut cost);

        let plain = self.decode.as_mut().map_or(target, |decode| decode.source(size));
        let mut pass = self.present.begin(
            &mut encoder,
            &self.globals,
            canvas,
            shown,
            (plain, size),
            &mut cost,
        );
        self.overlay.draw(&mut pass, &mut cost);
        drop(pass);
        if let Some(decode) = &self.decode {
            decode.draw(&mut encoder, &self.globals, (target, size), &mut cost);
        }
        self.gpu.queue.submit([encoder.finish()]);
        self.last_cost = Cost { allocations: self.gpu.allocations() - allocations, ..cost };
    }

    fn draw_scene(&mut self, encoder: &mut wgpu::CommandEncoder, scene: &Scene, cost: &mut Cost) {
        let last = self.drawn.replace(scene.clone());
        let damage = match &last {
            Some(last) if !self.is_draft => damage::between(last, scene),
            _ => Damage::All,
        };
        self.is_draft = scene.quality == Quality::Low
            && last.as_ref().is_some_and(|last| last.camera != scene.camera);
        if matches!(&damage, Damage::Parts(parts) if parts.is_empty()) {
            return;
        }
        if self.layout != scene.layout {
            self.layout = scene.layout;
            self.contact = ContactPass::new(&self.gpu, &self.globals, self.layout);
            self.world = WorldPass::new(&self.gpu, &self.shadow, &self.contact, self.layout);
        }
        self.geometry.prepare(scene);
        if self.shadow.prepare(encoder, &self.globals, &mut self.geometry, scene, cost) {
            self.world.use_maps(&self.shadow, &self.contact);
        }
        if last.is_none_or(|last| shadow_inputs(&last) != shadow_inputs(scene)) {
            self.shadow.draw(encoder, &self.globals, &mut self.geometry, scene, cost);
            self.contact.draw(encoder, &self.globals, &self.geometry, cost);
        }
        for area in self.canvas.areas(&damage, scene.camera.window(), self.is_draft) {
            self.canvas.paint(encoder, area, |pass, seen| {
                self.world.draw(pass, &self.globals, &mut self.geometry, scene, seen, cost);
            });
        }
    }
}

/// The things on which the table's shadow map and the contact shadows depend.
fn shadow_inputs(scene: &Scene) -> impl PartialEq {
    // Every field is named, so that a new one does not compile until it is considered here.
    let Scene {
        layout,
        board,
        time,
        quality,
        stones,
        // `all_actors` has these two.
        figure: _,
        actors: _,
        // These change no shadow.
        camera: _,
        high_contrast: _,
        breeze: _,
        glows: _,
        highlights: _,
    } = scene;
    (layout, board, time, quality, stones, scene.all_actors())
}

#[cfg(all(test, target_os = "linux"))]
mod tests;
