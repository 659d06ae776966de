//! What the page draws on: a WebGL2 canvas, or a flat one where the browser gives none.

use oanquan_render::FlatRenderer;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::OpenCanvas;
use crate::content::animals;
use crate::shell::{Canvas, Drawn, Frame, Input};

/// A browser with no WebGL2 is likely to draw a flat canvas on its processor.
const MOST_FLAT_PIXELS: u32 = 2048;

pub(super) enum Surface {
    Gpu(Box<Canvas>),
    Flat(Box<FlatRenderer>),
    /// It shows the menu over a painting of the yard, until one of the others is ready.
    Early(Box<FlatRenderer>),
}

#[wasm_bindgen(js_name = openFlatCanvas)]
pub fn open_flat_canvas(element: HtmlCanvasElement) -> Option<OpenCanvas> {
    Some(OpenCanvas(Surface::Flat(FlatRenderer::new(element)?.into())))
}

#[wasm_bindgen(js_name = openEarlyCanvas)]
pub fn open_early_canvas(element: HtmlCanvasElement) -> Option<OpenCanvas> {
    Some(OpenCanvas(Surface::Early(FlatRenderer::new(element)?.into())))
}

impl Surface {
    /// What the app is told when this surface is attached.
    pub(super) fn introduction(&self) -> Option<Input> {
        match self {
            Self::Gpu(canvas) => Some(Input::Adapter(canvas.gpu.likely_quality())),
            Self::Flat(_) => Some(Input::NoAdapter),
            Self::Early(_) => None,
        }
    }

    pub(super) fn max_side(&self) -> u32 {
        match self {
            Self::Gpu(canvas) => canvas.gpu.max_side(),
            Self::Flat(_) | Self::Early(_) => MOST_FLAT_PIXELS,
        }
    }

    pub(super) fn draw(&mut self, frame: &Frame, size: [u32; 2]) -> Drawn {
        match self {
            Self::Gpu(canvas) => canvas.draw(frame, size, || {}),
            Self::Flat(renderer) => {
                renderer.draw(&frame.scene, &frame.overlay, size);
                Drawn::Shown
            }
            Self::Early(renderer) => {
                if let Some(yard) = animals::vignette("village") {
                    renderer.draw_over(yard, &frame.overlay, size);
                }
                Drawn::Shown
            }
        }
    }
}
