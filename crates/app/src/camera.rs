//! Frames the table in the room that a screen leaves for it, and glides from one view to the next.

use std::f32::consts::FRAC_PI_2;

use oanquan_render::{Camera, Hollow, Rect, Viewpoint, board_outline};

use crate::viewport::{Format, Viewport};

const GLIDE_SECONDS: f32 = 0.8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shot {
    /// The table on its mat, for the home screen.
    Table,
    /// The board as large as it can be, to play on.
    Play,
    /// The board and the full trays, beside the count.
    Count,
}

impl Shot {
    fn camera(self, frame: Rect, viewport: Viewport) -> Camera {
        let (around, above, margin) = match (self, viewport.format()) {
            (Self::Table, Format::Upright) => (-0.72, 0.72, 1.0),
            (Self::Table, _) => (-0.42, 0.62, 1.22),
            (Self::Play, Format::Upright) => (-FRAC_PI_2, 1.27, 1.0),
            (Self::Play, Format::Low) => (0.0, 0.85, 1.0),
            (Self::Play, Format::Wide) => (0.0, 0.94, 1.0),
            (Self::Count, _) => (0.0, 0.94, 1.04),
        };
        // An upright phone has no width to spare, so there the trays' rims may touch its edges.
        let trays = Hollow::TRAYS.into_iter().flat_map(|tray| {
            let shown =
                if (self, viewport.format()) == (Self::Play, Format::Upright) { 0.72 } else { 1.0 };
            tray.outline().map(move |point| tray.centre().lerp(point, shown))
        });
        let subject = board_outline().chain(trays).map(|point| point * margin);
        Camera::fit(Viewpoint { around, above }, subject, frame, viewport.size)
    }
}

pub(crate) struct Glide {
    shot: Shot,
    from: Camera,
    to: Camera,
    progress: f32,
}

impl Glide {
    pub(crate) fn new(shot: Shot, frame: Rect, viewport: Viewport) -> Self {
        let camera = shot.camera(frame, viewport);
        Self { shot, from: camera, to: camera, progress: 1.0 }
    }

    /// Only a new shot sets the camera gliding; a new frame for the same one moves it at once.
    pub(crate) fn aim(&mut self, shot: Shot, frame: Rect, viewport: Viewport) {
        if shot != self.shot {
            (self.from, self.shot, self.progress) = (self.camera(), shot, 0.0);
        }
        self.to = shot.camera(frame, viewport);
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

    pub(crate) fn camera(&self) -> Camera {
        self.from.towards(self.to, crate::show::ease(self.progress))
    }
}
