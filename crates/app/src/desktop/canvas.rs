//! A window's surface, and the renderer that draws on it.

use std::sync::Arc;

use oanquan_render::wgpu::{self, CurrentSurfaceTexture};
use oanquan_render::{Gpu, Renderer};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::Frame;

pub(super) struct Canvas {
    window: Arc<Window>,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    pub(super) gpu: Gpu,
    renderer: Renderer,
}

pub(super) enum Drawn {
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
    pub(super) fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> anyhow::Result<Self> {
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display));
        let instance = wgpu::Instance::new(descriptor);
        let no_adapter = || oanquan_render::GpuError::NoAdapter;
        // With no driver at all there is not even a surface.
        let surface = instance.create_surface(window.clone()).map_err(|_| no_adapter())?;
        let gpu = pollster::block_on(Gpu::new(&instance, Some(&surface)))?;
        // wgpu's own handler panics, and a game is worth more than a frame.
        gpu.device
            .on_uncaptured_error(Arc::new(|error| super::complain(&format!("oanquan: {error}"))));
        let mut config = surface.get_default_config(&gpu.adapter, 1, 1).ok_or_else(no_adapter)?;
        config.present_mode = wgpu::PresentMode::AutoVsync;
        // A target that does its own sRGB encoding costs a pass more.
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        config.format =
            formats.into_iter().find(|format| plain.contains(format)).unwrap_or(config.format);
        let renderer = Renderer::new(&gpu, config.format);
        Ok(Self { window, surface, config, is_configured: false, gpu, renderer })
    }

    /// The window's size in pixels, as far as the adapter can draw it.
    pub(super) fn size(&self) -> [u32; 2] {
        <[u32; 2]>::from(self.window.inner_size()).map(|side| side.min(self.gpu.max_side()))
    }

    pub(super) fn draw(&mut self, frame: &Frame) -> Drawn {
        let size = self.size();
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
                let view = target.texture.create_view(&Default::default());
                self.renderer.draw(&frame.scene, &frame.overlay, &view);
                self.window.pre_present_notify();
                self.gpu.queue.present(target);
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
