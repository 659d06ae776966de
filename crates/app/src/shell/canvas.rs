//! A window's or a page's surface, and the renderer that draws on it.

use std::sync::Arc;

use oanquan_render::wgpu::{self, CurrentSurfaceTexture};
use oanquan_render::{Gpu, GpuError, Renderer};

use super::Frame;

pub(crate) struct Canvas {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    pub(crate) gpu: Gpu,
    renderer: Renderer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Drawn {
    Shown,
    /// A rough frame, to be drawn again once the camera rests.
    Draft,
    /// Nobody can see the window; it will say when they can.
    Hidden,
    TryAgain,
    /// A new canvas is needed.
    Lost,
}

impl Canvas {
    pub(crate) async fn new(
        instance: &wgpu::Instance,
        target: wgpu::SurfaceTarget<'static>,
        complain: fn(&str),
    ) -> Result<Self, GpuError> {
        // With no driver at all there is not even a surface.
        let surface = instance.create_surface(target).map_err(|_| GpuError::NoAdapter)?;
        let gpu = Gpu::new(instance, Some(&surface)).await?;
        // wgpu's own handler panics, and a game is worth more than a frame.
        gpu.device
            .on_uncaptured_error(Arc::new(move |error| complain(&format!("oanquan: {error}"))));
        let mut config =
            surface.get_default_config(&gpu.adapter, 1, 1).ok_or(GpuError::NoAdapter)?;
        config.present_mode = wgpu::PresentMode::AutoVsync;
        // A target that does its own sRGB encoding costs a pass more.
        let wgpu::SurfaceCapabilities { formats, usages, .. } =
            surface.get_capabilities(&gpu.adapter);
        config.usage |= usages & wgpu::TextureUsages::COPY_DST;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        config.format =
            formats.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
        let renderer = Renderer::new(&gpu, config.format);
        Ok(Self { surface, config, is_configured: false, gpu, renderer })
    }

    /// `presenting` is called just before the frame is handed over.
    pub(crate) fn draw(
        &mut self,
        frame: &Frame,
        size: [u32; 2],
        presenting: impl FnOnce(),
    ) -> Drawn {
        if self.gpu.is_lost() {
            return Drawn::Lost;
        }
        if size.contains(&0) {
            return Drawn::Hidden;
        }
        if !self.is_configured || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            self.surface.configure(&self.gpu.device, &self.config);
        }
        let current = self.surface.get_current_texture();
        self.is_configured = !matches!(
            current,
            CurrentSurfaceTexture::Suboptimal(_) | CurrentSurfaceTexture::Outdated
        );
        match current {
            CurrentSurfaceTexture::Success(target) | CurrentSurfaceTexture::Suboptimal(target) => {
                if cfg!(target_arch = "wasm32") {
                    // There the surface only gives the canvas its size, and says if it has failed.
                    #[cfg(target_arch = "wasm32")]
                    self.renderer.draw_on_canvas(&frame.scene, &frame.overlay, size);
                } else {
                    let view = target.texture.create_view(&Default::default());
                    self.renderer.draw(&frame.scene, &frame.overlay, &view);
                    presenting();
                    self.gpu.queue.present(target);
                }
                match (self.gpu.is_lost(), self.renderer.is_draft()) {
                    (true, _) => Drawn::Lost,
                    _ if self.renderer.lacks_portraits() => Drawn::TryAgain,
                    (false, true) => Drawn::Draft,
                    (false, false) => Drawn::Shown,
                }
            }
            CurrentSurfaceTexture::Occluded => Drawn::Hidden,
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Outdated => Drawn::TryAgain,
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => Drawn::Lost,
        }
    }
}
