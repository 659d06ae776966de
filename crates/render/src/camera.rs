use glam::camera::rh::{proj::directx, view};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::{Hollow, Layout, Rect};

/// Where the table is seen from. Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewpoint {
    /// Round the table: 0 is the near side, and −π/2 the end from which that side is on the right.
    pub around: f32,
    /// Above the horizon, short of π/2.
    pub above: f32,
    /// From the middle of the board. Fitting zooms, so the perspective is the same in every window.
    pub distance: f32,
}

/// A view of the table in a window. Screen positions are in points from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    viewpoint: Viewpoint,
    window: Vec2,
    /// The focal length, in points.
    zoom: f32,
    /// Where the middle of the board appears.
    centre: Vec2,
}

impl Camera {
    /// The view in which `subject` is as large as fits in `frame`, a part of the window.
    pub fn fit(
        viewpoint: Viewpoint,
        subject: impl IntoIterator<Item = Vec3>,
        frame: Rect,
        window: Vec2,
    ) -> Self {
        let unit = Self { viewpoint, window: window.max(Vec2::ONE), zoom: 1.0, centre: Vec2::ZERO };
        let bounds = Rect::bounding(subject.into_iter().map(|point| unit.project(point)));
        let zoom = (frame.size().max(Vec2::ONE) / bounds.size()).min_element();
        Self { zoom, centre: frame.centre() - bounds.centre() * zoom, ..unit }
    }

    /// A view of the same window in which the middle of the board appears at `centre`.
    pub(crate) const fn aimed(self, viewpoint: Viewpoint, zoom: f32, centre: Vec2) -> Self {
        Self { viewpoint, zoom, centre, ..self }
    }

    /// The view a fraction of the way to another.
    #[must_use]
    pub fn towards(self, other: Self, fraction: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * fraction;
        Self {
            viewpoint: Viewpoint {
                around: mix(self.viewpoint.around, other.viewpoint.around),
                above: mix(self.viewpoint.above, other.viewpoint.above),
                distance: mix(self.viewpoint.distance, other.viewpoint.distance),
            },
            window: other.window,
            zoom: mix(self.zoom, other.zoom),
            centre: self.centre.lerp(other.centre, fraction),
        }
    }

    /// Where a point appears.
    pub fn project(&self, point: Vec3) -> Vec2 {
        self.projection()(point)
    }

    /// [`Self::project`], for many points.
    pub(crate) fn projection(&self) -> impl Fn(Vec3) -> Vec2 + Copy + use<> {
        let (view, Self { centre, zoom, .. }) = (self.view(), *self);
        move |point| {
            let seen = view.transform_point3(point);
            centre + vec2(seen.x, -seen.y) / -seen.z * zoom
        }
    }

    /// How long one of the table's units appears at a point, across the line of sight.
    pub(crate) fn points_per_unit(&self, point: Vec3) -> f32 {
        self.zoom / -self.view().transform_point3(point).z
    }

    /// The pit of [`Layout::TWO_ROWS`] under a screen position: see [`Layout::pick`].
    pub fn pick(&self, position: Vec2) -> Option<Hollow> {
        Layout::TWO_ROWS.pick(self, position)
    }

    /// The x and z at which the ray through a screen position comes down to a height, if it does.
    pub(crate) fn at_height(&self, position: Vec2, height: f32) -> Option<Vec2> {
        let slope = (position - self.centre) / self.zoom;
        let ray = self.view().inverse().transform_vector3(vec3(slope.x, -slope.y, -1.0));
        (ray.y < 0.0).then(|| (self.eye() - ray * (self.eye().y - height) / ray.y).xz())
    }

    /// Where the table is seen from.
    pub const fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    pub(crate) const fn window(&self) -> Vec2 {
        self.window
    }

    pub(crate) fn eye(&self) -> Vec3 {
        let Viewpoint { around, above, distance } = self.viewpoint;
        vec3(around.sin() * above.cos(), above.sin(), around.cos() * above.cos()) * distance
    }

    fn view(&self) -> Mat4 {
        view::look_at_mat4(self.eye(), Vec3::ZERO, Vec3::Y)
    }

    /// Nothing is drawn that is nearer than `near`.
    pub(crate) fn view_projection(&self, near: f32) -> Mat4 {
        let before = self.centre / self.zoom * near;
        let after = (self.window - self.centre) / self.zoom * near;
        directx::frustum(-before.x, after.x, -after.y, before.y, near, 800.0) * self.view()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board_outline;

    fn cameras() -> impl Iterator<Item = (Camera, Rect)> {
        let windows = [vec2(1280.0, 720.0), vec2(360.0, 640.0), vec2(3000.0, 200.0)];
        windows.into_iter().flat_map(|window| {
            [0.0, -1.57, 0.5].map(|around| {
                let frame = Rect { min: vec2(30.0, 50.0), max: window - 10.0 };
                (
                    Camera::fit(
                        Viewpoint { around, above: 0.9, distance: 17.0 },
                        board_outline(),
                        frame,
                        window,
                    ),
                    frame,
                )
            })
        })
    }

    #[test]
    fn the_subject_just_fits_its_frame() {
        for (camera, frame) in cameras() {
            let seen = Rect::bounding(board_outline().map(|point| camera.project(point)));
            assert!(seen.centre().distance(frame.centre()) < 0.01);
            assert!((frame.size() - seen.size()).min_element().abs() < 0.01);
        }
    }

    #[test]
    fn picking_and_drawing_agree_with_projection() {
        for (camera, _) in cameras() {
            for pit in Hollow::PITS {
                for point in [pit.centre(), pit.beside(0.25)] {
                    let position = camera.project(point);
                    assert_eq!(camera.pick(position), Some(pit));
                    let clip = camera.view_projection(1.0).project_point3(point);
                    let drawn = (vec2(clip.x, -clip.y) + 1.0) / 2.0 * camera.window;
                    assert!(drawn.distance(position) < 0.01);
                }
                assert_eq!(camera.pick(camera.project(pit.beside(0.6))), None);
            }
        }
    }
}
