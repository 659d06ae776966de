//! Draws straight on a page's canvas. The way through wgpu's surface copies every pixel of every
//! frame twice more, which takes a software driver longer than all the rest of a frame of sowing.

use glam::UVec2;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use wgpu::hal::gles;

use super::{Renderer, Way};
use crate::passes::Target;
use crate::{Overlay, Scene};

impl Renderer {
    /// Draws a frame on the canvas of the device's WebGL context, which must have this many pixels
    /// and `preserveDrawingBuffer`. Only what differs from the last such frame is drawn.
    pub fn draw_on_canvas(&mut self, scene: &Scene, overlay: &Overlay, size: [u32; 2]) {
        let size = UVec2::from(size);
        let kept = self.web_canvas.take().filter(|kept| kept.size == size);
        let way = if kept.is_some() { Way::InPlace } else { Way::Whole };
        let target = kept.unwrap_or_else(|| Target {
            view: self.wrap_canvas(size),
            size,
            is_upside_down: true,
        });
        self.draw_frame(scene, overlay, &target, way);
        self.web_canvas = Some(target);
    }

    #[expect(unsafe_code, reason = "wgpu has no safe way to name a canvas's own framebuffer")]
    fn wrap_canvas(&self, size: UVec2) -> wgpu::TextureView {
        let mut texture = gles::Texture::default_framebuffer(self.format);
        // To WebGL, no framebuffer is the canvas. wgpu would set draw buffers that it cannot have,
        // if it were left as the default one.
        texture.inner =
            gles::TextureInner::ExternalFramebuffer { inner: JsValue::NULL.unchecked_into() };
        let descriptor = wgpu::TextureDescriptor {
            label: Some("page"),
            size: wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: self.format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            view_formats: &[],
            texture_binding_view_dimension: Some(wgpu::TextureViewDimension::D2),
        };
        // SAFETY: the framebuffer belongs to this device's context, the browser has cleared it, and
        // it is only ever drawn on. WebGL clips what is drawn, should the size be wrong.
        let texture = unsafe {
            let state = wgpu::TextureUses::COLOR_TARGET;
            self.gpu.device.create_texture_from_hal::<gles::Api>(texture, &descriptor, state, true)
        };
        texture.create_view(&Default::default())
    }
}
