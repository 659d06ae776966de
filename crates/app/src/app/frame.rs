//! The picture of the game as it stands.

use oanquan_render::{Actor, Hollow, Overlay, Scene};
use oanquan_rules::{Position, Side};

use super::App;
use crate::shell::Frame;
use crate::table::{BoardView, Shot, Stage};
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
        // A panel of paper would only be clutter behind a sheet.
        if shot == Shot::Play || !self.navigator.has_sheet() {
            self.navigator.page.paint(&mut overlay, typesetter, beneath_sheets);
        }
        if shot == Shot::Play {
            board.paint_cue(&mut overlay, typesetter, preferences.reduced_motion);
            board.paint_arrows(&mut overlay, beneath_sheets);
        }
        if let Some(top) = self.navigator.top_sheet() {
            top.page.paint(&mut overlay, typesetter, interaction);
        }
        Frame { scene, overlay, over_control: hovered.is_some() }
    }

    pub(super) fn scene(&self) -> Scene {
        let (session, timeline) =
            (self.navigator.table().session(), &self.navigator.table().tabletop().timeline);
        let mut scene = Scene::new(self.camera.current());
        (scene.board, scene.time) = (self.preferences.board, self.preferences.time);
        (scene.quality, scene.high_contrast) = (self.quality(), self.preferences.high_contrast);
        if self.has_breeze() {
            scene.breeze = self.ambience.breeze();
        }
        scene.layout = timeline.counted().layout();
        // A person across the table has their face there, unless they really sit opposite.
        let has_figure = |&side: &Side| {
            session.computer(side).is_some() || side == Side::North && !self.context().faces_north()
        };
        let sides = Side::ALL.into_iter().rev().filter(has_figure);
        let figurines = sides.filter_map(|side| Some((side, session.figurine(side)?)));
        for (others, (side, figurine)) in figurines.enumerate() {
            let placement = self.figures[side].place(others, &scene, self.viewport.format());
            // Those who read a frame find the opponent in `figure`.
            match scene.figure {
                None => scene.figure = Some((figurine, placement)),
                Some(_) => scene.actors.push(Actor::new(figurine, placement)),
            }
        }
        scene.stones = if self.navigator.shows_home() && !self.navigator.game.referee.is_under_way()
        {
            Stage::of(&Position::start(session.game().rules())).stones(scene.board)
        } else if self.preferences.reduced_motion {
            timeline.stones_at_rest(scene.board)
        } else {
            timeline.stones(scene.board)
        };
        scene
    }
}
