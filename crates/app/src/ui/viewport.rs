use glam::{UVec2, Vec2, vec2};

/// The window, in the points that screens are laid out in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub(crate) size: Vec2,
    pub(crate) pixels_per_point: f32,
}

/// The three arrangements that every screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Upright,
    Wide,
    /// Wide, with no room for bars above and below: a phone on its side.
    Low,
}

impl Viewport {
    /// A window smaller than the screens were designed for shrinks them; a large one enlarges them.
    pub(crate) fn new(pixels: [u32; 2], scale_factor: f32) -> Self {
        let scale_factor = if scale_factor.is_normal() { scale_factor.abs() } else { 1.0 };
        let size = UVec2::from(pixels).max(UVec2::ONE).as_vec2() / scale_factor;
        let (least, roomy) = if size.y > size.x {
            (vec2(360.0, 640.0), vec2(560.0, 860.0))
        } else {
            (vec2(720.0, 380.0), vec2(1180.0, 680.0))
        };
        let zoom = (size / least).min_element().min((size / roomy).min_element().max(1.0));
        Self { size: size / zoom, pixels_per_point: scale_factor * zoom }
    }

    pub(crate) fn format(self) -> Format {
        if self.size.y > self.size.x {
            Format::Upright
        } else if self.size.cmplt(vec2(900.0, 560.0)).any() || self.size.x > 2.0 * self.size.y {
            Format::Low
        } else {
            Format::Wide
        }
    }
}
