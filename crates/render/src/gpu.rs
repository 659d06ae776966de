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
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::from_env().unwrap_or_default(),
            compatible_surface: surface,
            ..Default::default()
        };
        let adapter = instance.request_adapter(&options).await.map_err(|_| GpuError::NoAdapter)?;
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) =
            adapter.request_device(&descriptor).await.map_err(GpuError::device)?;
        Ok(Self { adapter, device, queue })
    }

    /// The most pixels that a picture can have on one side.
    pub fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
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
