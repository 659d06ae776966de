//! Draws on a canvas through the browser's 2D context, with only what Safari 15 and Chromium 80 have.
//!
//! The context's methods throw only for arguments that are never given here, such as a negative
//! radius, so their results are dropped.

use std::f64::consts::TAU;

use glam::{Affine2, UVec2, Vec2};
use swash::zeno::{Command, PathData};
use web_sys::wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

use super::Blot;
use crate::{Color, Rect};

pub(super) struct Pen {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

/// The browser's own copy of a path.
pub(super) struct Path(Path2d);

impl Path {
    pub(super) fn new(data: impl PathData) -> Option<Self> {
        let path = Path2d::new().ok()?;
        for command in data.commands() {
            match command {
                Command::MoveTo(to) => path.move_to(to.x.into(), to.y.into()),
                Command::LineTo(to) => path.line_to(to.x.into(), to.y.into()),
                Command::QuadTo(by, to) => {
                    path.quadratic_curve_to(by.x.into(), by.y.into(), to.x.into(), to.y.into());
                }
                Command::CurveTo(first, second, to) => {
                    let [a, b, c, d, x, y] =
                        [first.x, first.y, second.x, second.y, to.x, to.y].map(f64::from);
                    path.bezier_curve_to(a, b, c, d, x, y);
                }
                Command::Close => path.close_path(),
            }
        }
        Some(Self(path))
    }
}

fn css(color: Color) -> String {
    format!("#{:08x}", u32::from_be_bytes(color.bytes()))
}

impl Pen {
    pub(super) fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let context = canvas.get_context("2d").ok()??.dyn_into().ok()?;
        Some(Self { canvas, context })
    }

    /// A pen on a new canvas that is not in the page.
    pub(super) fn apart(&self, size: UVec2) -> Option<Self> {
        let element = self.canvas.owner_document()?.create_element("canvas").ok()?;
        let pen = Self::new(element.dyn_into().ok()?)?;
        pen.resize(size);
        Some(pen)
    }

    fn size(&self) -> UVec2 {
        UVec2::new(self.canvas.width(), self.canvas.height())
    }

    pub(super) fn resize(&self, size: UVec2) {
        if size != self.size() {
            self.canvas.set_width(size.x);
            self.canvas.set_height(size.y);
        }
        // A new size forgets these.
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
    }

    /// From now on, this turns the places that are given into pixels.
    pub(super) fn place(&self, place: Affine2) {
        let [a, b, c, d, x, y] = place.to_cols_array().map(f64::from);
        self.context.set_transform(a, b, c, d, x, y).ok();
    }

    /// Fills what has been traced, or draws a line of this width along it.
    pub(super) fn paint(&self, line: Option<f32>, color: Color) {
        self.dip(line, color);
        if line.is_some() { self.context.stroke() } else { self.context.fill() }
    }

    pub(super) fn paint_path(&self, Path(path): &Path, line: Option<f32>, color: Color) {
        self.dip(line, color);
        match line {
            Some(_) => self.context.stroke_with_path(path),
            None => self.context.fill_with_path_2d(path),
        }
    }

    fn dip(&self, line: Option<f32>, color: Color) {
        let Some(width) = line else { return self.context.set_fill_style_str(&css(color)) };
        self.context.set_line_width(width.into());
        self.context.set_stroke_style_str(&css(color));
    }

    pub(super) fn trace_polygon(&self, corners: &[Vec2]) {
        self.trace_line(corners);
        self.context.close_path();
    }

    pub(super) fn trace_line(&self, points: &[Vec2]) {
        self.context.begin_path();
        for point in points {
            self.context.line_to(point.x.into(), point.y.into());
        }
    }

    pub(super) fn trace_rectangle(&self, rect: Rect, radius: f32) {
        let radius = radius.min(rect.size().min_element() / 2.0).max(0.0);
        let Rect { min, max } = rect.grown(-radius);
        self.context.begin_path();
        let centres = [(max.x, max.y), (min.x, max.y), (min.x, min.y), (max.x, min.y)];
        for (quarter, (x, y)) in (0_u8..).zip(centres) {
            let from = f64::from(quarter) * TAU / 4.0;
            self.context.arc(x.into(), y.into(), radius.into(), from, from + TAU / 4.0).ok();
        }
        self.context.close_path();
    }

    /// Until [`Self::unclip`], what is drawn shows only inside what has been traced.
    pub(super) fn clip(&self) {
        self.context.save();
        self.context.clip();
    }

    pub(super) fn unclip(&self) {
        self.context.restore();
    }

    pub(super) fn blots(&self, blots: &[Blot], view: Affine2) {
        for blot in blots {
            match *blot {
                Blot::Oval(place, color) => {
                    self.place(view * place);
                    self.context.begin_path();
                    self.context.arc(0.0, 0.0, 1.0, 0.0, TAU).ok();
                    self.paint(None, color);
                }
                Blot::Area(ref corners, color) => {
                    self.place(view);
                    self.trace_polygon(corners);
                    self.paint(None, color);
                }
                Blot::Edge(ref corners, width, color) => {
                    self.place(view);
                    self.trace_polygon(corners);
                    self.paint(Some(width), color);
                }
            }
        }
    }

    /// Draws another pen's canvas on the square from 0 to 1, once that has been placed.
    pub(super) fn stamp(&self, picture: &Self, place: Affine2) {
        self.place(place);
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&picture.canvas, 0.0, 0.0, 1.0, 1.0)
            .ok();
    }
}
