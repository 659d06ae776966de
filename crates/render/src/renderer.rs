use crate::passes::{ContactPass, Geometry, Globals, OverlayPass, ShadowPass, WorldPass};
use crate::{Gpu, Overlay, Scene};

/// Draws scenes and overlays on textures of one format.
pub struct Renderer {
    pub(crate) gpu: Gpu,
    pub(crate) format: wgpu::TextureFormat,
    globals: Globals,
    geometry: Geometry,
    shadow: ShadowPass,
    contact: ContactPass,
    world: WorldPass,
    overlay: OverlayPass,
}

impl Renderer {
    /// Generates the table and the stones, and prepares to draw them in `format`.
    pub fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let globals = Globals::new(&gpu.device);
        let shadow = ShadowPass::new(&gpu.device, &globals);
        let contact = ContactPass::new(&gpu.device, &globals);
        Self {
            gpu: gpu.clone(),
            format,
            geometry: Geometry::new(&gpu.device),
            world: WorldPass::new(gpu, format, &globals, &shadow.map, &contact.map),
            overlay: OverlayPass::new(gpu, format, &globals),
            globals,
            shadow,
            contact,
        }
    }

    /// Draws a frame on `target`.
    pub fn draw(&mut self, scene: &Scene, overlay: &Overlay, target: &wgpu::TextureView) {
        let Self { gpu, globals, geometry, .. } = self;
        let size = [target.texture().width(), target.texture().height()];
        globals.update(&gpu.queue, scene, size, self.format);
        geometry.place_stones(&gpu.queue, &scene.stones);

        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        self.shadow.draw(&mut encoder, globals, geometry);
        self.contact.draw(&mut encoder, globals, geometry);
        self.world.draw(&gpu.device, &mut encoder, globals, geometry, target);
        self.overlay.draw(gpu, &mut encoder, globals, overlay, target);
        gpu.queue.submit([encoder.finish()]);
    }
}
