use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::Quality;

/// A graphics device that is asked for no more than WebGL2 gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Gpu {
    /// The hardware, or the software that stands in for it.
    pub adapter: wgpu::Adapter,
    /// The device.
    pub device: wgpu::Device,
    /// Its queue.
    pub queue: wgpu::Queue,
    allocations: Arc<AtomicU32>,
    lost: Arc<AtomicBool>,
}

impl Gpu {
    /// Opens the best adapter that can draw on `surface`, or anywhere if there is none.
    ///
    /// # Errors
    /// There is no such adapter, or it does not open.
    pub async fn new(
        instance: &wgpu::Instance,
        surface: Option<&wgpu::Surface<'_>>,
    ) -> Result<Self, GpuError> {
        let adapter = best_adapter(instance, surface).await.ok_or(GpuError::NoAdapter)?;
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(GpuError::device)?;
        let lost = Arc::new(AtomicBool::new(false));
        let flag = lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Relaxed));
        Ok(Self { adapter, device, queue, allocations: Arc::default(), lost })
    }

    /// Whether the device has gone, as it does when a driver restarts. Open a new one.
    pub fn is_lost(&self) -> bool {
        self.lost.load(Relaxed)
    }

    /// The tier to begin with on this kind of adapter.
    pub fn likely_quality(&self) -> Quality {
        match self.adapter.get_info().device_type {
            wgpu::DeviceType::Cpu => Quality::Low,
            wgpu::DeviceType::DiscreteGpu => Quality::High,
            _ => Quality::Medium,
        }
    }

    /// How many textures and buffers the renderer has made. All are made here.
    pub(crate) fn allocations(&self) -> u32 {
        self.allocations.load(Relaxed)
    }

    pub(crate) fn texture(
        &self,
        label: &str,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        sample_count: u32,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        self.allocations.fetch_add(1, Relaxed);
        let descriptor = wgpu::TextureDescriptor {
            label: Some(label),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
            texture_binding_view_dimension: None,
        };
        self.device.create_texture(&descriptor).create_view(&Default::default())
    }

    pub(crate) fn buffer(
        &self,
        label: &str,
        bytes: usize,
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        self.allocations.fetch_add(1, Relaxed);
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size: bytes as u64,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// The most pixels that a picture can have on one side.
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }
}

/// The system's first choice, which suits a laptop's battery and a desktop's cable, unless that is
/// software. With no preference wgpu does not sort, and lists software Vulkan before any OpenGL.
async fn best_adapter(
    instance: &wgpu::Instance,
    compatible_surface: Option<&wgpu::Surface<'_>>,
) -> Option<wgpu::Adapter> {
    let ask = |power_preference| {
        instance.request_adapter(&wgpu::RequestAdapterOptions {
            power_preference,
            compatible_surface,
            ..Default::default()
        })
    };
    let first = ask(wgpu::PowerPreference::from_env().unwrap_or_default()).await.ok()?;
    match first.get_info().device_type {
        wgpu::DeviceType::Cpu => ask(wgpu::PowerPreference::LowPower).await.ok(),
        _ => Some(first),
    }
}

/// Why nothing can be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GpuError {
    /// No Vulkan, Metal, DirectX 12 or OpenGL adapter was found.
    #[error("no graphics adapter was found")]
    NoAdapter,
    /// The adapter failed.
    #[error("the graphics adapter failed: {0}")]
    Device(String),
    /// A picture has a side of no pixels, or of more than this many.
    #[error("this graphics adapter draws pictures of 1 to {0} pixels a side")]
    Size(u32),
}

impl GpuError {
    pub(crate) fn device(cause: impl std::fmt::Display) -> Self {
        Self::Device(cause.to_string())
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::process::Command;

    use super::*;

    /// Mesa gives its software OpenGL this name, and wgpu tells a GPU only by its name.
    const DISGUISE: (&str, &str) = ("force_gl_renderer", "Radeon HD 6450");

    #[test]
    #[ignore = "needs Mesa's Vulkan and OpenGL drivers; `cargo xtask test` runs it"]
    fn an_opengl_gpu_beats_software_vulkan() {
        if std::env::var_os(DISGUISE.0).is_none() {
            let name = "gpu::tests::an_opengl_gpu_beats_software_vulkan";
            let mut again = Command::new(std::env::current_exe().unwrap());
            let output = again.args(["--ignored", "--exact", name]).envs([DISGUISE]).output();
            let report = String::from_utf8(output.unwrap().stdout).unwrap();
            return assert!(report.contains("ok. 1 passed"), "{report}");
        }
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let vulkan = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::VULKAN));
        assert!(!vulkan.is_empty(), "there is no Vulkan adapter to beat");
        let chosen = pollster::block_on(Gpu::new(&instance, None)).unwrap().adapter.get_info();
        assert_ne!(chosen.device_type, wgpu::DeviceType::Cpu, "{chosen:?}");
    }
}
