use std::collections::HashMap;

use glam::{Affine2, UVec2, Vec2, vec2};
use parley::FontData;
use swash::FontRef;
use swash::scale::ScaleContext;
use web_sys::HtmlCanvasElement;

use super::pen::{Path, Pen};
use super::{WHITE, portrait};
use crate::overlay::Mark;
use crate::{Color, Figurine, Overlay, Painting, Rect, Scene, Shape, ShapedText};

/// Glyphs are kept at this size, and scaled as they are drawn.
const EM: f32 = 1000.0;
/// More than any screen shows. The one that has gone unused the longest makes room for another.
const MAX_PICTURES: usize = 48;

/// Draws scenes and overlays in plain colours on a page's canvas, with no graphics device.
pub struct FlatRenderer {
    pen: Pen,
    scaler: ScaleContext,
    /// By font and id.
    glyphs: HashMap<(u64, u16), Option<Path>>,
    /// Each with its width in pixels. The one that was used last is last.
    pictures: Vec<(Subject, u32, Pen)>,
}

/// What is too slow to draw afresh in every frame.
#[derive(PartialEq)]
enum Subject {
    Portrait(Figurine),
    Painting(Painting),
}

impl FlatRenderer {
    /// None if the browser gives the canvas no 2D context.
    pub fn new(canvas: HtmlCanvasElement) -> Option<Self> {
        let (glyphs, pictures) = Default::default();
        Some(Self { pen: Pen::new(canvas)?, scaler: ScaleContext::new(), glyphs, pictures })
    }

    /// Gives the canvas this many pixels, and draws a frame on it.
    pub fn draw(&mut self, scene: &Scene, overlay: &Overlay, size: [u32; 2]) {
        self.pen.resize(size.into());
        let view = Affine2::from_scale(UVec2::from(size).as_vec2() / scene.camera.window());
        self.pen.blots(&super::sketch(scene), view);
        for actor in scene.all_actors() {
            let place = view * portrait::stand(&actor, &scene.camera);
            self.stamp(Subject::Portrait(actor.figurine), place);
        }
        self.draw_overlay(overlay);
    }

    /// Draws only the overlay, over a painting that fills the canvas.
    pub fn draw_over(&mut self, painting: Painting, overlay: &Overlay, size: [u32; 2]) {
        self.pen.resize(size.into());
        let size = UVec2::from(size).as_vec2();
        let filling =
            Rect::around(size / 2.0, Painting::GRID * (size / Painting::GRID).max_element());
        self.stamp(Subject::Painting(painting), onto(filling));
        self.draw_overlay(overlay);
    }

    fn draw_overlay(&mut self, overlay: &Overlay) {
        let scale = overlay.pixels_per_point;
        let (mut window, mut turn) = (None, Affine2::IDENTITY);
        for mark in &overlay.marks {
            match *mark {
                Mark::Clip(new) if new == window => {}
                Mark::Clip(new) => {
                    if std::mem::replace(&mut window, new).is_some() {
                        self.pen.unclip();
                    }
                    if let Some(rect) = new {
                        self.pen.place(Affine2::IDENTITY);
                        self.pen.trace_rectangle(in_pixels(rect, scale), 0.0);
                        self.pen.clip();
                    }
                }
                Mark::Turn(None) => turn = Affine2::IDENTITY,
                Mark::Turn(Some(pivot)) => {
                    turn = scaled(Vec2::NEG_ONE, 2.0 * (pivot * scale).round());
                }
                _ => self.draw_mark(mark, turn, scale),
            }
        }
        if window.is_some() {
            self.pen.unclip();
        }
    }

    fn draw_mark(&mut self, mark: &Mark, turn: Affine2, scale: f32) {
        self.pen.place(turn);
        match *mark {
            Mark::Clip(_) | Mark::Turn(_) => {}
            Mark::Shape(rect, shape) => self.draw_shape(in_pixels(rect, scale), shape, scale),
            Mark::Line { ends, width, color } => {
                self.pen.trace_line(&ends.map(|end| end * scale));
                self.pen.paint(Some(width * scale), color);
            }
            Mark::Icon { centre, size, icon, color } => {
                let Some(path) = Path::new(icon.path) else { return };
                let place = Affine2::from_scale_angle_translation(
                    Vec2::splat(size * scale / 24.0),
                    f32::from(icon.degrees).to_radians(),
                    (centre * scale).round(),
                );
                self.pen.place(turn * place * Affine2::from_translation(Vec2::splat(-12.0)));
                self.pen.paint_path(&path, icon.stroke.map(|it| f32::from(it) / 10.0), color);
            }
            Mark::Text { origin, ref text, color } => {
                self.draw_text(text, origin, color, turn, scale);
            }
            Mark::Portrait(square, ref figurine) => {
                let square = in_pixels(square, scale);
                self.stamp(Subject::Portrait(figurine.clone()), turn * onto(square));
            }
            Mark::Painting { frame, radius, ref painting } => {
                let frame = in_pixels(frame, scale);
                self.pen.trace_rectangle(frame, radius * scale);
                self.pen.clip();
                self.stamp(Subject::Painting(painting.clone()), turn * onto(frame));
                self.pen.unclip();
            }
        }
    }

    /// With no grain and no sheen. Blurring is slow without a GPU, so a shadow is sharp and faint.
    fn draw_shape(&self, rect: Rect, shape: Shape, scale: f32) {
        let line = shape.line.map(|width| width * scale);
        let (margin, color) = match line {
            Some(width) => (-width / 2.0, shape.color),
            None if shape.blur > 0.0 => (shape.blur * scale * 0.15, shape.color.faded(0.5)),
            None => (0.0, shape.color),
        };
        self.pen.trace_rectangle(rect.grown(margin), shape.radius * scale + margin);
        self.pen.paint(line, color);
    }

    fn draw_text(
        &mut self,
        text: &ShapedText,
        origin: Vec2,
        color: Color,
        turn: Affine2,
        scale: f32,
    ) {
        for run in &text.runs {
            for &(id, at) in &run.glyphs {
                let known = self.glyphs.entry((run.font.data.id(), id));
                let Some(path) = known.or_insert_with(|| outline(&mut self.scaler, &run.font, id))
                else {
                    continue;
                };
                // A baseline on a whole pixel is sharper.
                let at = (origin + at) * scale;
                let size = vec2(1.0, -1.0) * run.size * scale / EM;
                self.pen.place(turn * scaled(size, at.with_y(at.y.round())));
                self.pen.paint_path(path, None, color);
            }
        }
    }

    /// Draws a picture on the square from 0 to 1, once that has been placed.
    fn stamp(&mut self, subject: Subject, place: Affine2) {
        // In a few sizes only, so that a moving camera does not make new ones.
        let width = (place.x_axis.length().min(512.0) as u32).next_power_of_two();
        let known = self.pictures.iter().position(|held| held.0 == subject && held.1 == width);
        let picture = match known {
            Some(index) => Some(self.pictures.remove(index).2),
            None => subject.drawn(&self.pen, width),
        };
        let Some(picture) = picture else { return };
        self.pen.stamp(&picture, place);
        if self.pictures.len() == MAX_PICTURES {
            self.pictures.remove(0);
        }
        self.pictures.push((subject, width, picture));
    }
}

impl Subject {
    fn drawn(&self, beside: &Pen, width: u32) -> Option<Pen> {
        let size = UVec2::splat(width);
        let pen = beside.apart(size)?;
        match self {
            Self::Portrait(figurine) => {
                pen.blots(&portrait::sketch(figurine), Affine2::from_scale(size.as_vec2()));
            }
            Self::Painting(Painting(layers)) => {
                pen.place(Affine2::from_scale(size.as_vec2() / Painting::GRID));
                pen.trace_rectangle(Rect::at(Vec2::ZERO, Painting::GRID), 0.0);
                pen.paint(None, WHITE);
                for layer in layers.iter() {
                    pen.paint_path(&Path::new(layer.path.as_slice())?, layer.stroke, layer.color);
                }
            }
        }
        Some(pen)
    }
}

fn outline(scaler: &mut ScaleContext, font: &FontData, id: u16) -> Option<Path> {
    let font = FontRef::from_index(font.data.data(), font.index as usize)?;
    Path::new(scaler.builder(font).size(EM).build().scale_outline(id)?.path())
}

/// On whole pixels, so that its edges are sharp.
fn in_pixels(rect: Rect, scale: f32) -> Rect {
    Rect::at((rect.min * scale).round(), (rect.size() * scale).round())
}

fn scaled(scale: Vec2, origin: Vec2) -> Affine2 {
    Affine2::from_scale_angle_translation(scale, 0.0, origin)
}

/// What turns the square from 0 to 1 into this rectangle.
fn onto(rect: Rect) -> Affine2 {
    scaled(rect.size(), rect.min)
}
