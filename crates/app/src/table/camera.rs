//! Frames the board in the room that a screen leaves for it, and glides from one view to the next.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, Vec3, vec3};
use oanquan_render::{Board, Camera, Layout, Rect, Viewpoint};

use super::seating::LARGEST;
use super::{Perch, RingRoom, ease};
use crate::play::SeatIndex;
use crate::ui::theme::{MARGIN, TARGET};
use crate::ui::{Format, Viewport};

const GLIDE_SECONDS: f32 = 1.1;
const RADIANS_PER_POINT: f32 = 0.004;
const MOST_TURN: f32 = 0.6;
const LOWEST: f32 = 0.55;
/// A board that lies across the window takes no more of its width, so that the place has room.
const MOST_SPAN: f32 = 0.74;
const STRAIGHT_DOWN: f32 = FRAC_PI_2 - 0.01;
const ZOOMS: (f32, f32) = (0.65, 1.6);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shot {
    /// The whole yard, for the home screen.
    Yard,
    /// The board as large as it can be, to play on.
    Play,
    /// The board, the full trays and the opponent, beside the count.
    Count,
}

/// How the player has changed the view of the game.
#[derive(Clone, Copy, PartialEq)]
struct Orbit {
    around: f32,
    above: Option<f32>,
    zoom: f32,
}

impl Orbit {
    const USUAL: Self = Self { around: 0.0, above: None, zoom: 1.0 };
}

/// A narrow board is seen from higher up, or its pits would be too flat to touch.
fn high_enough(above: f32, frame: Rect) -> f32 {
    /// The frame's width, over the depth of a far pit with its count.
    const SPAN: f32 = 7.4;
    (TARGET * SPAN / frame.size().x).clamp(above.sin(), 0.8).asin()
}

impl Shot {
    fn camera(
        self,
        orbit: Orbit,
        is_left_handed: bool,
        (layout, board): (Layout, Board),
        mut frame: Rect,
        viewport: Viewport,
    ) -> Camera {
        if self != Self::Yard && layout != Layout::TWO_ROWS {
            return self.camera_for_ring(orbit, (layout, board), frame, viewport);
        }
        let upright = viewport.format() == Format::Upright;
        let (around, above, distance) = match (self, viewport.format()) {
            (Self::Yard, _) => (-0.3, 0.3, 21.0),
            (Self::Play, Format::Upright) if is_left_handed => (FRAC_PI_2, 1.27, 17.0),
            (Self::Play, Format::Upright) => (-FRAC_PI_2, 1.27, 17.0),
            (Self::Play, Format::Low) => (0.0, high_enough(0.64, frame), 17.0),
            (Self::Play, Format::Wide) => (0.0, high_enough(0.62, frame), 13.0),
            (Self::Count, _) => (-0.12, 0.48, 15.0),
        };
        let orbit = if self == Self::Play { orbit } else { Orbit::USUAL };
        let viewpoint = Viewpoint {
            around: around + orbit.around,
            above: orbit.above.unwrap_or(above),
            distance,
        };
        // An upright phone has no width to spare, so there the trays' rims may touch its edges.
        let shown = if self == Self::Play && upright { 0.72 } else { 1.0 };
        let trays = layout
            .trays()
            .iter()
            .flat_map(|tray| tray.outline().map(move |point| tray.centre().lerp(point, shown)));
        let ground = Vec3::Y * (board.yard_lift() - 1.9);
        let more: &[Vec3] = match self {
            Self::Yard => &[
                ground + vec3(-5.4, 0.0, 4.2),
                ground + vec3(5.4, 0.0, 4.2),
                ground + vec3(4.0, 17.5, -14.0),
            ],
            Self::Count => &[vec3(-4.4, 0.0, 2.4), vec3(4.4, 0.0, 2.4), vec3(0.0, 2.4, -2.3)],
            // The opponent's head, which may rise into the gap in the top bar.
            Self::Play if viewport.format() == Format::Wide => {
                &[vec3(0.0, board.surround() + LARGEST * 0.8, -2.4)]
            }
            Self::Play => &[],
        };
        let subject: Vec<_> = layout.outline().chain(trays).chain(more.iter().copied()).collect();
        let fit = |frame| Camera::fit(viewpoint, subject.iter().copied(), frame, viewport.size);
        if self != Self::Yard && viewpoint.around.abs() < 0.8 {
            // The board sits low in its frame, and what is left above it shows the place.
            let camera = fit(frame);
            let seen = |points: &mut dyn Iterator<Item = Vec3>| {
                Rect::bounding(points.map(|point| camera.project(point))).size()
            };
            let most = if upright {
                1.0
            } else {
                MOST_SPAN * viewport.size.x / seen(&mut layout.outline()).x
            };
            let size = seen(&mut subject.iter().copied()) * most.min(1.0);
            // There the caption may come down to the foot of the frame.
            let kept = if viewport.format() == Format::Low { MARGIN } else { 0.0 };
            let sunk = ((frame.size().y - size.y) / 2.0 - kept).max(0.0)
                * (1.0 - ease((viewpoint.above - 0.7) * 2.0));
            frame = Rect::around(frame.centre() + Vec2::Y * sunk, size);
        }
        if self == Self::Play && upright {
            // The opponent sits beside the board, and has more need of room than the arrows opposite.
            frame = frame.moved(Vec2::X * viewport.size.x * 0.03 * -around.signum());
        }
        fit(Rect::around(frame.centre(), frame.size() * orbit.zoom))
    }

    /// A triangle or a square is seen from the near side in every window.
    fn camera_for_ring(
        self,
        orbit: Orbit,
        (layout, board): (Layout, Board),
        frame: Rect,
        viewport: Viewport,
    ) -> Camera {
        let (room, is_play) = (RingRoom::of(viewport.size), self == Self::Play);
        let orbit = if is_play { orbit } else { Orbit::USUAL };
        let usual = match is_play {
            true => room.viewpoint(viewport.size),
            false => Viewpoint { around: -0.1, above: 0.58, distance: 21.0 },
        };
        let above = orbit.above.unwrap_or(usual.above);
        let viewpoint = Viewpoint { around: usual.around + orbit.around, above, ..usual };
        let perches = (0..layout.trays().len())
            .filter_map(|place| Perch::of(layout, SeatIndex(place), viewport.size));
        // A low window's figurines stand outside the frame, among the plates.
        let figures = perches.filter(|_| !is_play || room != RingRoom::Low).flat_map(|perch| {
            let elbows = [-0.7, 0.7].map(|aside| perch.foot() + Vec3::X * aside);
            [perch.crown(above, board.surround())].into_iter().chain(elbows)
        });
        // With their mirror images, so that the board stays in the middle.
        let figures = figures.flat_map(|point| [point, point.with_x(-point.x)]);
        let subject = layout.outline().chain(figures);
        let frame = Rect::around(frame.centre(), frame.size() * orbit.zoom);
        Camera::fit(viewpoint, subject, frame, viewport.size)
    }
}

pub(crate) struct CameraRig {
    shot: Shot,
    orbit: Orbit,
    is_left_handed: bool,
    from: Camera,
    to: Camera,
    progress: f32,
}

impl CameraRig {
    pub(crate) fn new(viewport: Viewport) -> Self {
        let (shot, orbit) = (Shot::Yard, Orbit::USUAL);
        let camera =
            shot.camera(orbit, false, (Layout::TWO_ROWS, Board::Wood), Rect::default(), viewport);
        Self { shot, orbit, is_left_handed: false, from: camera, to: camera, progress: 1.0 }
    }

    /// Only a new shot sets the camera gliding; a new frame for the same one moves it at once.
    pub(crate) fn aim(
        &mut self,
        shot: Shot,
        board: (Layout, Board),
        frame: Rect,
        viewport: Viewport,
    ) {
        if shot != self.shot {
            self.start_gliding();
            self.shot = shot;
        }
        self.to = shot.camera(self.orbit, self.is_left_handed, board, frame, viewport);
    }

    pub(crate) const fn set_left_handed(&mut self, is_left_handed: bool) {
        self.is_left_handed = is_left_handed;
    }

    fn start_gliding(&mut self) {
        (self.from, self.progress) = (self.current(), 0.0);
    }

    /// The table follows a drag of so many points.
    pub(crate) fn turn(&mut self, drag: Vec2) {
        let above =
            self.orbit.above.unwrap_or(self.to.viewpoint().above) + drag.y * RADIANS_PER_POINT;
        if drag.is_finite() {
            self.orbit.around =
                (self.orbit.around - drag.x * RADIANS_PER_POINT).clamp(-MOST_TURN, MOST_TURN);
            self.orbit.above = Some(above.clamp(LOWEST, STRAIGHT_DOWN));
        }
    }

    pub(crate) fn zoom(&mut self, factor: f32) {
        if factor.is_finite() {
            self.orbit.zoom = (self.orbit.zoom * factor).clamp(ZOOMS.0, ZOOMS.1);
        }
    }

    pub(crate) fn is_usual_view(&self) -> bool {
        self.orbit == Orbit::USUAL
    }

    pub(crate) fn toggle_view(&mut self) {
        self.orbit = Orbit { above: self.is_usual_view().then_some(STRAIGHT_DOWN), ..Orbit::USUAL };
        self.start_gliding();
    }

    pub(crate) fn advance(&mut self, seconds: f32) {
        self.progress = (self.progress + seconds / GLIDE_SECONDS).min(1.0);
    }

    pub(crate) fn finish(&mut self) {
        self.progress = 1.0;
    }

    pub(crate) fn is_moving(&self) -> bool {
        self.progress < 1.0
    }

    /// The camera as it stands now.
    pub(crate) fn current(&self) -> Camera {
        if self.is_moving() { self.from.towards(self.to, ease(self.progress)) } else { self.to }
    }
}
