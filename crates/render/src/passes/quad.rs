//! One shape, icon or glyph of the overlay, as its shader takes it.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec4, Vec4Swizzles, vec4};

use crate::atlas::Sprite;
use crate::{Color, Rect, Shape};

/// The `Quad` of `overlay.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub(super) struct Quad {
    pub(super) bounds: Vec4,
    pub(super) color: Vec4,
    pub(super) edge: Vec4,
    pub(super) finish: Vec4,
    pub(super) window: Vec4,
}

const MASK: f32 = 1.0;
pub(super) const EVERYWHERE: Vec4 = vec4(-1e6, -1e6, 1e6, 1e6);

pub(super) fn corners(min: Vec2, max: Vec2) -> Vec4 {
    vec4(min.x, min.y, max.x, max.y)
}

impl Quad {
    pub(super) fn shape(rect: Rect, shape: Shape, scale: f32) -> Self {
        let (min, size) = ((rect.min * scale).round(), (rect.size() * scale).round());
        let radius = (shape.radius * scale).min(size.min_element() / 2.0);
        let line = shape.line.map_or(size.max_element() + 1.0, |width| width * scale);
        Self {
            bounds: vec4(min.x, min.y, size.x, size.y),
            color: shape.color.0,
            edge: vec4(radius, line, (shape.blur * scale).max(0.5), 0.0),
            finish: vec4(shape.grain, shape.sheen, scale, 0.0),
            window: EVERYWHERE,
        }
    }

    pub(super) fn line([from, to]: [Vec2; 2], width: f32, color: Color) -> Self {
        let bounds = Rect::bounding([from, to]).grown(width / 2.0);
        Self {
            bounds: corners(bounds.min, bounds.size()),
            color: color.0,
            edge: vec4(width / 2.0, 0.0, 0.6, 4.0),
            finish: corners(from - bounds.min, to - bounds.min),
            window: EVERYWHERE,
        }
    }

    pub(super) fn turn(&mut self, pivot: Vec2) {
        let size = self.bounds.zw();
        self.bounds = corners(2.0 * pivot - self.bounds.xy() - size, size);
        if self.edge.w == MASK {
            self.finish.x = 1.0;
        }
    }

    pub(super) fn mask(Sprite { source, size, position }: Sprite, color: Color) -> Self {
        Self {
            bounds: vec4(position.x, position.y, size.x, size.y),
            color: color.0,
            edge: vec4(source.x, source.y, 0.0, MASK),
            finish: Vec4::ZERO,
            window: EVERYWHERE,
        }
    }

    /// The pixels that it can touch.
    pub(super) fn reach(&self) -> Rect {
        let whole = Rect::at(self.bounds.xy(), self.bounds.zw()).grown(self.edge.z.ceil());
        let cut = |point: Vec2| point.max(self.window.xy()).min(self.window.zw());
        Rect { min: cut(whole.min), max: cut(whole.max) }
    }
}

/// Where two lists of quads can look different: round each that is not in both, in the same order.
pub(super) fn differences(mut old: &[Quad], new: &[Quad]) -> Vec<Rect> {
    /// A quad that has moved farther down the list than this counts as a new one.
    const LOOK_AHEAD: usize = 256;
    let mut changed = Vec::new();
    for quad in new {
        match old.iter().take(LOOK_AHEAD).position(|it| it == quad) {
            Some(index) => {
                changed.extend(&old[..index]);
                old = &old[index + 1..];
            }
            None => changed.push(quad),
        }
    }
    let reaches = changed.into_iter().chain(old).map(Quad::reach);
    reaches.filter(|reach| reach.size().min_element() > 0.0).collect()
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    /// The places, in a row of squares, where two lists of squares differ.
    fn differing(old: &[u8], new: &[u8]) -> Vec<u8> {
        let square = |&place: &u8| {
            let rect = Rect::around(vec2(f32::from(place) * 20.0, 0.0), Vec2::splat(10.0));
            Quad::shape(rect, Shape::new(Color::hex(0), 0.0), 1.0)
        };
        let [old, new] = [old, new].map(|places| places.iter().map(square).collect::<Vec<_>>());
        differences(&old, &new).iter().map(|it| (it.centre().x / 20.0) as u8).collect()
    }

    #[test]
    fn only_what_came_or_went_or_changed_its_order_differs() {
        assert_eq!(differing(&[1, 2, 3], &[1, 2, 3]), []);
        assert_eq!(differing(&[1, 2, 3, 4, 5], &[6, 2, 3, 4]), [6, 1, 5]);
        assert_eq!(differing(&[1, 2, 3], &[2, 1, 3]), [1, 1]);
    }
}
