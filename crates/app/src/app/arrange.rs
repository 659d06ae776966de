//! Brings the pages, the camera, the targets and the focus up to date after an input.

use super::{App, Celebration};
use crate::player::{Preferences, Speed};
use crate::screens::new_game::NewGame;
use crate::screens::{Context, View, framed, home};
use crate::table::Shot;
use crate::ui::TextShaper;

impl App {
    pub(super) fn context(&self) -> Context<'_> {
        // Rules that are chosen for a new game are not stored until it begins.
        let (mut usual, new_game) = (self.preferences.usual(), self.navigator.sheet::<NewGame>());
        usual.rules = new_game.and_then(NewGame::chosen_rules).unwrap_or(usual.rules);
        Context {
            language: self.preferences.language,
            preferences: &self.preferences,
            progress: self.preferences.progress(),
            packs: &self.packs,
            today: self.today,
            is_usual_view: self.camera.is_usual_view(),
            at_home: self.navigator.shows_home(),
            is_two_player_game: !self.navigator.is_visiting()
                && self.navigator.table().played().for_two().is_some()
                && self.session().seats().people().count() == 2,
            copied: self.copied,
            has_address: self.address.is_some(),
            format: self.viewport.format(),
            size: self.viewport.size,
            usual,
            is_choosing_a_game: new_game.is_some(),
            forecasts: &self.forecasts,
            luck: self.luck,
            stars_arrived: self.celebration.stars(),
            session: self.navigator.table().played().for_two().unwrap_or(self.session()),
            table: self.navigator.table(),
            referee: &self.navigator.game.referee,
            ring: &self.navigator.ring.referee,
        }
    }

    /// At instant speed a turn is over as soon as it is queued.
    pub(super) fn show_instant_turn(&mut self) {
        let Preferences { speed, board, .. } = self.preferences;
        let timeline = &mut self.navigator.table_mut().tabletop_mut().timeline;
        if timeline.speed(speed) == Speed::Instant && timeline.is_playing() {
            let heard = timeline.advance(speed.rate(), board);
            if let Some(&noise) = heard.last() {
                self.sound(noise);
            }
        }
    }

    pub(super) fn arrange(&mut self, resized: bool) {
        let Preferences { speed, board, reduced_motion, .. } = self.preferences;
        let is_still = reduced_motion || speed == Speed::Instant;
        if is_still || !self.shows_result() {
            self.celebration = Celebration::OVER;
        }
        self.direct_figures(is_still);

        let context = self.context();
        let View { root, mut first_focus } = match self.navigator.shows_home() {
            true => home::view(context),
            false => self.navigator.table().view(context),
        };
        let sheet = self.navigator.top_sheet().map(|top| framed(&*top.sheet, context));
        if sheet.is_none() && self.focus.suggested.replace(first_focus) != Some(first_focus) {
            // Whoever comes back to the home screen keeps the place that they left.
            self.focus.id.take_if(|_| !self.navigator.shows_home());
        }
        let scale = self.preferences.text_scale();
        let shaper = &mut TextShaper {
            typesetter: &mut self.typesetter,
            scale,
            language: self.preferences.language,
        };
        self.actions = self.navigator.page.set(root, self.viewport.size, shaper);
        if let (Some(view), Some(top)) = (sheet, self.navigator.top_sheet_mut()) {
            first_focus = view.first_focus;
            self.actions = top.page.set(view.root, self.viewport.size, shaper);
        }

        let mut stage = self.navigator.page.stage;
        // Seen from any further, the yard would end before the window does.
        if self.navigator.shows_home() {
            stage.max.y = stage.max.y.max(self.viewport.size.y * 0.44);
        }
        self.camera.set_left_handed(self.preferences.left_handed);
        let layout = self.navigator.table().tabletop().timeline.counted().layout();
        let shot = match self.navigator.shot() {
            Shot::Yard if self.is_flat => Shot::Count,
            shot => shot,
        };
        self.camera.aim(shot, (layout, board), stage, self.viewport);
        if resized || is_still {
            self.camera.finish();
        }
        self.gather_targets();
        self.keep_focus(first_focus);
    }

    pub(super) fn gather_targets(&mut self) {
        let language = self.preferences.language;
        self.targets =
            if self.navigator.is_at_board() { self.board().targets(language) } else { Vec::new() };
        self.targets.extend(self.navigator.top_page().targets.clone());
    }
}
