//! What the page draws on: a WebGL2 canvas, or a flat one where the browser gives none.

use oanquan_render::FlatRenderer;
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

use super::OpenCanvas;
use crate::shell::{Canvas, Drawn, Frame, Input};

/// A browser with no WebGL2 is likely to draw a flat canvas on its processor.
const MOST_FLAT_PIXELS: u32 = 2048;

pub(super) enum Surface {
    Gpu(Box<Canvas>),
    Flat(Box<FlatRenderer>),
}

#[wasm_bindgen(js_name = openFlatCanvas)]
pub fn open_flat_canvas(element: HtmlCanvasElement) -> Option<OpenCanvas> {
    Some(OpenCanvas(Surface::Flat(FlatRenderer::new(element)?.into())))
}

impl Surface {
    /// What the app is told when this surface is attached.
    pub(super) fn introduction(&self) -> Input {
        match self {
            Self::Gpu(canvas) => Input::Adapter(canvas.gpu.likely_quality()),
            Self::Flat(_) => Input::NoAdapter,
        }
    }

    pub(super) fn max_side(&self) -> u32 {
        match self {
            Self::Gpu(canvas) => canvas.gpu.max_side(),
            Self::Flat(_) => MOST_FLAT_PIXELS,
        }
    }

    pub(super) fn draw(&mut self, frame: &Frame, size: [u32; 2]) -> Drawn {
        match self {
            Self::Gpu(canvas) => canvas.draw(frame, size, || {}),
            Self::Flat(renderer) => {
                renderer.draw(&frame.scene, &frame.overlay, size);
                Drawn::Shown
            }
        }
    }
}
