//! How the place is seen. A camera that shows every pit looks too far down to show a horizon, so
//! the place has a lower one of its own, as a stage has its painted cloth. The far edge of whatever
//! the board lies on hides where the two meet.

use glam::{Vec2, Vec3, vec2, vec3};

use crate::layout::GROUND;
use crate::models::{BRICKS, terrace};
use crate::{Board, Camera, Scene, Viewpoint};

/// The place's ground at this point is the nearest that shows over the edge.
const NEAREST: Vec3 = vec3(0.0, BRICKS, -5.0);
const VIEWPOINT: Viewpoint = Viewpoint { around: 0.0, above: 0.16, distance: 17.0 };
/// The angle from [`NEAREST`] up to the top of the window.
const HEIGHT: f32 = 0.47;
/// A place is filled to this tangent on either side.
const HALF_WIDTH: f32 = 1.0;

#[derive(Clone, Copy)]
pub(crate) struct Outlook {
    pub(crate) camera: Camera,
    /// How far the place is raised.
    pub(crate) lift: f32,
    /// Half the mat's size. Seen from an end of the table it is short, so that the place shows.
    pub(crate) mat: Vec2,
}

fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

impl Outlook {
    pub(crate) fn of(scene: &Scene) -> Self {
        let (table, plan) = (scene.camera, scene.layout.plan());
        let Viewpoint { around, above, .. } = table.viewpoint();
        let endways = ramp(0.4, 0.9, around.sin().powi(2));
        let mat = plan.mat.with_x(plan.mat.x + (plan.table.x + 0.3 - plan.mat.x) * endways);
        let edges = match scene.board {
            Board::Wood => [(mat, GROUND), (plan.table, scene.board.surround())],
            Board::Sand => [(plan.sand + 0.7, -0.15); 2],
            Board::Brick => [(terrace::half_size(scene.layout), 0.0); 2],
        };
        let away = -vec2(around.sin(), around.cos());
        let edges = edges.map(|(half, y)| {
            let far = away * (half / away.abs()).min_element();
            table.project(vec3(far.x, y, far.y))
        });
        let edge = vec2(edges[0].x, edges[0].y.min(edges[1].y));

        let window = table.window();
        let widest = edge.x.max(window.x - edge.x);
        let zoom = (edge.y / HEIGHT).max(widest / HALF_WIDTH).max(1.0);
        // The place is ahead from either side of the table, and from either end.
        let viewpoint = Viewpoint { around: (2.0 * around).sin() * 0.3, ..VIEWPOINT };
        let nearest = table.aimed(viewpoint, zoom, Vec2::ZERO).project(NEAREST);
        let own = table.aimed(viewpoint, zoom, vec2(edge.x, edge.y - nearest.y));
        // A low camera shows the horizon itself, and one that looks straight down should show none.
        let share = ramp(0.3, 0.5, above) * (1.0 - ramp(1.35, 1.55, above));
        Self {
            camera: table.towards(own, share),
            lift: scene.board.yard_lift() * (1.0 - share),
            mat,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rect, board_outline};

    fn scene(above: f32) -> Scene {
        let (viewpoint, window) =
            (Viewpoint { around: 0.0, above, distance: 10.0 }, vec2(1280.0, 720.0));
        let frame = Rect { min: vec2(100.0, 360.0), max: vec2(1180.0, 660.0) };
        Scene::new(Camera::fit(viewpoint, board_outline(), frame, window))
    }

    #[test]
    fn the_horizon_shows_over_every_board_from_where_a_player_sits() {
        for &board in Board::ALL {
            let camera = Outlook::of(&Scene { board, ..scene(0.65) }).camera;
            let horizon = camera.project(vec3(0.0, BRICKS, -400.0)).y;
            assert!((100.0..300.0).contains(&horizon), "{board:?}: {horizon}");
        }
    }

    #[test]
    fn from_low_down_and_from_above_there_is_one_camera() {
        for scene in [0.3, 1.56].map(scene) {
            assert_eq!(Outlook::of(&scene).camera, scene.camera);
        }
    }
}
