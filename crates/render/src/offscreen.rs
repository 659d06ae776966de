//! Pictures without a window. Reading them back blocks, which a web page may not do.

use std::sync::{Arc, OnceLock};

use crate::{GpuError, Overlay, Renderer, Scene};

impl Renderer {
    /// A texture to [`draw`](Self::draw) on, where there is no window.
    pub fn target(&self, size: [u32; 2]) -> wgpu::TextureView {
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT
            | wgpu::TextureUsages::COPY_SRC
            | wgpu::TextureUsages::COPY_DST;
        self.gpu.texture("picture", size, self.format, 1, usage)
    }

    /// Draws a picture, and returns its rows from the top, four bytes a pixel in the renderer's
    /// format, which must be of that size.
    ///
    /// # Errors
    /// The size is not possible, or the device fails.
    pub fn picture(
        &mut self,
        scene: &Scene,
        overlay: &Overlay,
        [width, height]: [u32; 2],
    ) -> Result<Vec<u8>, GpuError> {
        let gpu = self.gpu.clone();
        let most = gpu.max_side().min((gpu.device.limits().max_buffer_size / 4).isqrt() as u32);
        if width.min(height) == 0 || width.max(height) > most {
            return Err(GpuError::Size(most));
        }
        // Otherwise wgpu panics when a large picture does not fit in memory.
        let failure = Arc::new(OnceLock::new());
        let first = failure.clone();
        gpu.device
            .on_uncaptured_error(Arc::new(move |error| drop(first.set(GpuError::device(error)))));
        let target = self.target([width, height]);
        self.draw(scene, overlay, &target);
        while self.is_draft() || self.lacks_portraits() {
            self.draw(scene, overlay, &target);
        }
        let rows = self.read(&target);
        failure.get().cloned().map_or(rows, Err)
    }

    pub(crate) fn read(&self, target: &wgpu::TextureView) -> Result<Vec<u8>, GpuError> {
        let (gpu, width) = (&self.gpu, target.texture().width());
        let row_bytes = (u64::from(width) * 4).next_multiple_of(256);
        let bytes = row_bytes * u64::from(target.texture().height());
        let buffer = gpu.buffer("picture", bytes as usize, wgpu::BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(row_bytes as u32),
            ..Default::default()
        };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            target.texture().as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            target.texture().size(),
        );
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., |_| {});
        gpu.device.poll(wgpu::PollType::wait_indefinitely()).map_err(GpuError::device)?;
        let mapped = buffer.get_mapped_range(..).map_err(GpuError::device)?;
        let rows = mapped.chunks(row_bytes as usize).map(|row| &row[..width as usize * 4]);
        Ok(rows.collect::<Vec<_>>().concat())
    }
}
