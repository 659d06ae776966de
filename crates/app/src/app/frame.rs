use oanquan_render::{Overlay, Quality, Scene};
use oanquan_rules::Position;

use super::App;
use crate::animals;
use crate::screens::game::BoardView;
use crate::show::Stage;
use crate::ui::Attention;

/// All that a renderer needs to draw the game as it stands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// The table.
    pub scene: Scene,
    /// What lies over it.
    pub overlay: Overlay,
    /// Whether the mouse is over something that can be pressed.
    pub over_control: bool,
}

impl App {
    /// Describes the picture.
    pub fn frame(&mut self) -> Frame {
        let (hovered, pressed) = (self.hovered(), self.pressed().cloned());
        let attention = Attention {
            hovered: hovered.as_ref(),
            pressed: pressed.as_ref(),
            focused: self.focus.as_ref().filter(|_| self.shows_focus),
        };
        let beneath_sheets = if self.sheets.is_empty() { attention } else { Attention::default() };

        let board = BoardView { game: &self.game, camera: self.glide.camera() };
        let mut scene = Scene::new(board.camera);
        (scene.board, scene.time) = (self.preferences.board, self.preferences.time);
        scene.quality = self.quality();
        if scene.quality == Quality::High {
            scene.breeze = self.ambience.breeze();
        }
        scene.figure = animals::playing_as(self.session().opponent())
            .map(|figurine| (figurine, self.acting.place(&scene, self.viewport.format())));
        let mut overlay = Overlay::new(self.viewport.pixels_per_point);
        scene.stones = if self.at_home && !self.game.referee.is_under_way() {
            Stage::new(&Position::start(self.session().game().rules())).stones(scene.board)
        } else {
            self.game.timeline.stones(scene.board)
        };
        let in_play = !self.at_home && self.game.shown_outcome().is_none();
        if in_play {
            scene.glows = board.glows(beneath_sheets);
            if !self.glide.is_moving() {
                board.paint_counts(&mut overlay, &mut self.typesetter);
            }
        }
        // The home panel would only be clutter behind a sheet.
        if !self.at_home || self.sheets.is_empty() {
            self.screen_page.paint(&mut overlay, beneath_sheets);
        }
        if in_play {
            board.paint_cue(&mut overlay, &mut self.typesetter);
            board.paint_arrows(&mut overlay, beneath_sheets);
        }
        if !self.sheets.is_empty() {
            self.sheet_page.paint(&mut overlay, attention);
        }
        Frame { scene, overlay, over_control: hovered.is_some() }
    }
}
