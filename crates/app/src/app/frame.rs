//! The picture of the game as it stands.

use oanquan_render::{Hollow, Overlay, Scene};
use oanquan_rules::Position;

use super::App;
use crate::shell::Frame;
use crate::table::{BoardView, Shot, Showing, Stage};
use crate::ui::Interaction;

impl App {
    /// Describes the picture.
    pub fn frame(&mut self) -> Frame {
        let hovered = self.hovered();
        let focused = self.focus.id.filter(|_| self.focus.is_shown);
        let interaction = Interaction { hovered, pressed: self.pressed(), focused };
        let beneath_sheets =
            if self.navigator.has_sheet() { Interaction::default() } else { interaction };
        let (mut scene, shot, faces_north) =
            (self.scene(), self.navigator.shot(), self.context().faces_north());
        let mut overlay = Overlay::new(self.viewport.pixels_per_point);

        let showing = match (self.has_hands(), self.preferences.reduced_motion) {
            (true, _) => Showing::InTheRound(scene.board),
            (_, true) => Showing::Still,
            _ => Showing::Flat,
        };
        let board = BoardView { activity: self.navigator.table(), camera: scene.camera };
        let (preferences, typesetter) = (&self.preferences, &mut self.typesetter);
        if shot == Shot::Play {
            for (hollow, color) in board.highlights(beneath_sheets) {
                // Those who read a frame find the twelve pits' lights in `glows`.
                match Hollow::PITS.iter().position(|&pit| pit == hollow) {
                    Some(place) => scene.glows[place] = color,
                    None => scene.highlights.push((hollow, color)),
                }
            }
        }
        if shot != Shot::Yard && !self.camera.is_moving() {
            board.paint_fields(&mut overlay, typesetter, preferences.reduced_motion);
        }
        if shot == Shot::Play && !self.camera.is_moving() {
            let scale = preferences.text_scale();
            board.paint_turn(&mut overlay);
            board.paint_owners(&mut overlay);
            board.paint_line(&mut overlay, typesetter);
            board.paint_guidance(&mut overlay);
            if preferences.preview {
                board.paint_preview(&mut overlay, beneath_sheets);
            }
            if preferences.counts {
                board.paint_counts(&mut overlay, typesetter, scale, faces_north);
            }
            board.paint_last_turn(&mut overlay, typesetter, scale);
        }
        self.celebration.paint(&mut overlay, self.navigator.page.stage);
        // A panel of paper would only be clutter behind a sheet.
        if shot == Shot::Play || !self.navigator.has_sheet() {
            self.navigator.page.paint(&mut overlay, typesetter, beneath_sheets);
        }
        if shot == Shot::Play {
            board.paint_cue(&mut overlay, typesetter, showing);
            board.paint_arrows(&mut overlay, beneath_sheets);
        }
        if let Some(top) = self.navigator.top_sheet() {
            top.page.paint(&mut overlay, typesetter, interaction);
        }
        Frame { scene, overlay, over_control: hovered.is_some() }
    }

    pub(super) fn scene(&self) -> Scene {
        let (played, timeline) =
            (self.navigator.table().played(), &self.navigator.table().tabletop().timeline);
        let mut scene = Scene::new(self.camera.current());
        (scene.board, scene.time) = (self.preferences.board, self.preferences.time);
        (scene.quality, scene.high_contrast) = (self.quality(), self.preferences.high_contrast);
        if self.has_breeze() {
            scene.breeze = self.ambience.breeze();
        }
        scene.layout = timeline.counted().layout();
        scene.place = Some(self.place().place.clone());
        self.seat_figures(&mut scene);
        scene.actors.extend(self.visitor(&scene));
        scene.stones = if self.navigator.shows_home()
            && played.ring().is_none()
            && !self.navigator.game.referee.is_under_way()
        {
            Stage::of(&Position::start(played.rules())).stones(scene.board)
        } else if self.preferences.reduced_motion {
            timeline.stones_at_rest(scene.board)
        } else {
            timeline.stones(scene.board)
        };
        scene
    }
}
