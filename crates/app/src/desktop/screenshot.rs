use std::path::Path;

use anyhow::Context;
use oanquan_engine::Cancel;
use oanquan_render::{Cost, Gpu, Quality, Renderer, wgpu};

use super::engine::DesktopEngine;
use super::{Store, advice};
use crate::app::App;
use crate::play::{Query, Question};
use crate::shell::{Effect, Frame, Input, Launch};

/// Draws frames to PNG files, with no display.
pub struct Photographer(Renderer);

impl Photographer {
    /// Opens a graphics adapter.
    ///
    /// # Errors
    /// There is none.
    pub fn new() -> anyhow::Result<Self> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let gpu = pollster::block_on(Gpu::new(&instance, None))?;
        Ok(Self(Renderer::new(&gpu, wgpu::TextureFormat::Rgba8Unorm)))
    }

    /// What the last picture took.
    pub const fn last_cost(&self) -> Cost {
        self.0.last_cost()
    }

    /// Writes a frame of an app whose window has this many pixels.
    ///
    /// # Errors
    /// The size is too large for the adapter, or the file cannot be written.
    pub fn save(&mut self, frame: &Frame, size: [u32; 2], file: &Path) -> anyhow::Result<()> {
        let rgba = self.0.picture(&frame.scene, &frame.overlay, size)?;
        let rgb: Vec<u8> = rgba.as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, size[0], size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header()?.write_image_data(&rgb)?;
        std::fs::write(file, png).with_context(|| file.display().to_string())
    }
}

pub(super) fn take(
    launch: Launch,
    store: &Store,
    size: [u32; 2],
    file: &Path,
) -> anyhow::Result<()> {
    let language = launch.preferences().language;
    let mut photographer = Photographer::new()
        .map_err(|cause| anyhow::anyhow!(advice("no-graphics", cause.to_string(), language)))?;
    let mut app = App::new(launch);
    let mut engine = DesktopEngine::new();
    let mut inputs = vec![Input::Resize(size, 1.0), Input::Adapter(Quality::High)];
    // A picture saves nothing, and waits for no move; it does wait for a review.
    while let Some(input) = inputs.pop() {
        inputs.extend(app.update(input).into_iter().filter_map(|effect| match effect {
            Effect::ListGames => Some(store.past_games(language)),
            Effect::Think(request)
                if matches!(request.query(), Query::Two(_, question, _) if !matches!(question, Question::Move(_) | Question::Hint)) =>
            {
                engine.answer(&request, &Cancel::default()).map(Input::Thought)
            }
            _ => None,
        }));
    }
    photographer.save(&app.frame(), size, file)
}
