mod painter;
#[cfg(target_arch = "wasm32")]
mod web_canvas;

use glam::UVec2;

use crate::passes::{
    FinishedFrame, Frame, Globals, OverlayPass, PICTURE_FORMAT, PresentPass, Target,
};
use crate::{Gpu, Overlay, Quality, Rect, Scene, damage};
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
    #[cfg(target_arch = "wasm32")]
    web_canvas: Option<Target>,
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
            finished: FinishedFrame::new(gpu, [plain, format]),
            globals,
            painter,
            #[cfg(target_arch = "wasm32")]
            web_canvas: None,
            last_cost: Cost::default(),
        }
    }

    /// Whether the last frame was a rough one, made while the camera or the stones moved. Draw another.
    pub const fn is_draft(&self) -> bool {
        self.painter.is_draft()
    }

    /// Whether the last frame had no time for all its portraits and paintings. Draw another at once.
    pub const fn lacks_portraits(&self) -> bool {
        self.overlay.lacks_portraits
    }

    /// What the last frame took.
    pub const fn last_cost(&self) -> Cost {
        self.last_cost
    }

    /// Draws a frame on `target`. That is quicker if its texture can be copied to.
    pub fn draw(&mut self, scene: &Scene, overlay: &Overlay, target: &wgpu::TextureView) {
        let size = UVec2::new(target.texture().width(), target.texture().height());
        let target = Target { view: target.clone(), size, is_upside_down: false };
        // The top tier spends the finished frame's memory on the scene's pixels.
        let way = match scene.quality == Quality::High && !self.format.has_srgb_suffix() {
            true => Way::Whole,
            false => Way::ByCopy,
        };
        self.draw_frame(scene, overlay, &target, way);
    }

    fn draw_frame(&mut self, scene: &Scene, overlay: &Overlay, target: &Target, way: Way) {
        let allocations = self.gpu.allocations();
        let encoder = self.gpu.device.create_command_encoder(&Default::default());
        let mut frame = Frame { encoder, globals: &self.globals, cost: Cost::default() };
        let painted = self.painter.paint(&mut frame, scene, target);
        let written = self.overlay.prepare(&mut frame, overlay, scene.quality);
        let is_lost = self.finished.fit(if way == Way::ByCopy { target.size } else { UVec2::ZERO });
        let parts: Option<Vec<Rect>> = painted
            .zip(written)
            .filter(|_| !is_lost && way != Way::Whole)
            .map(|(painted, written)| {
                damage::merged(painted.into_iter().chain(written), MAX_MENDED_PARTS)
            });
        let layers = (&self.painter.canvas, &mut self.overlay);
        if way == Way::ByCopy {
            let finished = Target { view: self.finished.texture(), ..*target };
            self.present.draw(&mut frame, layers, &finished, parts.as_deref());
            self.finished.show(&mut frame, &target.view);
        } else {
            self.present.draw(&mut frame, layers, target, parts.as_deref());
        }
        self.gpu.queue.submit([frame.encoder.finish()]);
        self.last_cost = Cost { allocations: self.gpu.allocations() - allocations, ..frame.cost };
    }
}

/// How a frame gets to its target.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    /// All of it is drawn there.
    Whole,
    /// The target still has the last frame, which is mended.
    #[cfg(any(test, target_arch = "wasm32"))]
    InPlace,
    /// The finished frame is mended, and copied there.
    ByCopy,
}

#[cfg(test)]
#[cfg(target_os = "linux")]
mod budgets;
#[cfg(all(test, target_os = "linux"))]
mod tests;
