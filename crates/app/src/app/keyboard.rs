//! The keyboard, and a remote's arrows and OK.

use super::App;
use crate::Key;
use crate::action::Action;
use crate::preferences::Setting;
use crate::screens::{Sheet, game};
use crate::ui::{Target, in_order, towards};

impl App {
    pub(super) fn key(&mut self, key: Key) {
        let in_game = !self.at_home && self.sheets.is_empty();
        let has_picked = self.is_at_board() && self.game.picked().is_some();
        self.shows_focus |= !matches!(key, Key::Space | Key::Character(_));
        match key {
            Key::Escape | Key::Enter if has_picked => self.game.act(game::Action::Unpick),
            Key::Escape if !self.sheets.is_empty() => self.act(Action::CloseSheet),
            Key::Escape if in_game => self.act(Action::Open(Sheet::Menu)),
            Key::Escape => {}
            // Not on the result: someone who is skipping the count must not dismiss it unseen.
            Key::Space if in_game => self.game.act(game::Action::Skip),
            Key::Enter | Key::Space => {
                self.focus.clone().into_iter().for_each(|action| self.act(action))
            }
            Key::Character('u' | 'U') if in_game => self.game.act(game::Action::Undo),
            Key::Character('v' | 'V') if self.is_at_board() => self.act(Action::ToggleView),
            Key::Character('m' | 'M') => self.act(Action::Adjust(Setting::Sound, 1)),
            Key::Character(digit @ '1'..='5') if self.is_at_board() => {
                let pick = Action::from(game::Action::Pick(digit as u8 - b'0'));
                self.focus = Some(pick.clone());
                self.act(pick);
            }
            Key::Character(_) => {}
            Key::Next | Key::Previous if has_picked => self.game.act(game::Action::Unpick),
            Key::Next => self.move_focus(|targets, from| in_order(targets, from, 1)),
            Key::Previous => self.move_focus(|targets, from| in_order(targets, from, -1)),
            Key::Left | Key::Right | Key::Up | Key::Down => {
                let heading = key.heading().unwrap_or_default();
                if has_picked {
                    // An arrow across the row lets go, which a remote with no Back key needs.
                    let direction = self.board().direction_of(heading);
                    self.game.act(direction.map_or(game::Action::Unpick, game::Action::Sow));
                } else {
                    self.move_focus(|targets, from| towards(targets, from, heading));
                }
            }
        }
    }

    fn move_focus(&mut self, next: impl for<'a> Fn(&'a [Target], &Target) -> Option<&'a Target>) {
        if let Some(target) = self.focused().and_then(|from| next(&self.targets, from)) {
            self.focus = Some(target.action.clone());
        }
    }
}
