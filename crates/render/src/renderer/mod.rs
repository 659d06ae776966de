mod painter;

use glam::UVec2;

use crate::passes::{FinishedFrame, Frame, Globals, OverlayPass, PICTURE_FORMAT, PresentPass};
use crate::{Gpu, Overlay, Quality, Scene, damage};
use painter::Painter;

/// Of the finished frame, each of which costs two draw calls.
const MAX_MENDED_PARTS: usize = 5;

/// Draws scenes and overlays on textures of one format.
///
/// It keeps the last picture of the scene, and draws again only the part that has changed.
pub struct Renderer {
    pub(crate) gpu: Gpu,
    pub(crate) format: wgpu::TextureFormat,
    globals: Globals,
    painter: Painter,
    present: PresentPass,
    overlay: OverlayPass,
    finished: FinishedFrame,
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
        let globals = Globals::new(gpu);
        let painter = Painter::new(gpu, &globals);
        let plain = if format.has_srgb_suffix() { PICTURE_FORMAT } else { format };
        Self {
            gpu: gpu.clone(),
            format,
            present: PresentPass::new(gpu, plain, &globals, &painter.canvas),
            overlay: OverlayPass::new(gpu, plain, &globals),
            finished: FinishedFrame::new(gpu, [plain, format], &globals),
            globals,
            painter,
            last_cost: Cost::default(),
        }
    }

    /// Whether the last frame was a rough one, made while the camera moved. Draw another.
    pub const fn is_draft(&self) -> bool {
        self.painter.canvas.is_draft
    }

    /// Whether the last frame had no time for all its portraits and paintings. Draw another at once.
    pub const fn lacks_portraits(&self) -> bool {
        self.overlay.lacks_portraits
    }

    /// What the last frame took.
    pub const fn last_cost(&self) -> Cost {
        self.last_cost
    }

    /// Draws a frame on `target`.
    pub fn draw(&mut self, scene: &Scene, overlay: &Overlay, target: &wgpu::TextureView) {
        let allocations = self.gpu.allocations();
        let size = UVec2::new(target.texture().width(), target.texture().height());
        let encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut frame = Frame { encoder, globals: &self.globals, cost: Cost::default() };
        let painted = self.painter.paint(&mut frame, scene, size);
        let written = self.overlay.prepare(&mut frame, overlay, scene.quality);
        let layers = (&self.painter.canvas, &mut self.overlay);
        // The top tier spends that memory on the scene's pixels.
        if scene.quality == Quality::High && !self.format.has_srgb_suffix() {
            self.finished.fit(UVec2::ZERO);
            self.present.draw(&mut frame, layers, (target, size), None);
        } else {
            let is_lost = self.finished.fit(size);
            let parts = painted.zip(written).filter(|_| !is_lost).map(|(painted, written)| {
                damage::merged(painted.into_iter().chain(written), MAX_MENDED_PARTS)
            });
            self.present.draw(&mut frame, layers, (&self.finished.texture, size), parts.as_deref());
            self.finished.show(&mut frame, target);
        }
        self.gpu.queue.submit([frame.encoder.finish()]);
        self.last_cost = Cost { allocations: self.gpu.allocations() - allocations, ..frame.cost };
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests;
