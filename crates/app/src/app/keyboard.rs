//! The keyboard, and a remote's arrows and OK.

use glam::Vec2;
use oanquan_render::Rect;

use super::App;
use crate::player::Setting;
use crate::screens::menu::Menu;
use crate::screens::review::ReviewScreen;
use crate::screens::ring::RingMoves;
use crate::screens::{Action, Command, Copied};
use crate::shell::{Effect, Key};
use crate::table::{BoardAction, own_pit_id};
use crate::ui::{Target, in_order, towards};

impl App {
    pub(super) fn key(&mut self, key: Key) {
        if !matches!(key, Key::Enter | Key::Space) {
            self.forget_tap();
        } else if !self.has_picked() && self.is_second_tap(self.focus.id, None) {
            return;
        }
        if self.type_key(key) {
            return;
        }
        let at_table = self.navigator.is_at_table();
        let has_picked = self.has_picked();
        let unpick = Action::from(BoardAction::Unpick);
        self.focus.is_shown |= key.heading().is_some()
            || matches!(key, Key::Enter | Key::Escape | Key::Next | Key::Previous);
        // Only a screen reader puts the focus there.
        let is_on_arrow = matches!(
            self.focus.id.and_then(|id| self.board().action(id)),
            Some(BoardAction::Sow(_))
        );
        match key {
            Key::Enter if has_picked && is_on_arrow => self.activate_focused(),
            Key::Escape | Key::Enter | Key::Next | Key::Previous if has_picked => self.act(unpick),
            Key::Escape if self.navigator.has_sheet() => self.act(Action::CloseSheet),
            Key::Escape if self.navigator.is_visiting() => self.act(Action::Leave),
            Key::Escape if at_table => self.act(Action::open(|_| Menu)),
            Key::Escape => {}
            // Not on the result: someone who is skipping the count must not dismiss it unseen.
            Key::Space if at_table => self.act(BoardAction::Skip.into()),
            Key::Enter | Key::Space => self.activate_focused(),
            Key::Character(character) => self.type_in(character.to_ascii_lowercase(), at_table),
            Key::Copy if at_table => self.act(Action::Copy(Copied::Record)),
            Key::Copy => {}
            Key::Paste => self.act(Effect::Paste.into()),
            Key::Open => self.act(Effect::ChooseFile.into()),
            Key::PageUp => drop(self.scroll(-1.4)),
            Key::PageDown => drop(self.scroll(1.4)),
            Key::Next => self.move_focus(|targets, from| in_order(targets, from, 1)),
            Key::Previous => self.move_focus(|targets, from| in_order(targets, from, -1)),
            Key::Left | Key::Right | Key::Up | Key::Down => {
                let heading = key.heading().unwrap_or_default();
                if !has_picked {
                    return self.steer(heading);
                }
                // An arrow across the row lets go, which a remote with no Back key needs.
                let direction = self.board().direction_of(heading);
                self.act(direction.map_or(unpick, |way| BoardAction::Sow(way).into()));
            }
        }
    }

    fn activate_focused(&mut self) {
        if let Some(id) = self.focus.id {
            self.tap(id, None);
        }
    }

    fn has_picked(&self) -> bool {
        self.navigator.is_at_board() && self.picked().is_some()
    }

    pub(super) fn held_key(&mut self, key: Key) {
        let only_moves = key.heading().is_some()
            || matches!(key, Key::Next | Key::Previous | Key::PageUp | Key::PageDown);
        if only_moves && !self.has_picked() {
            self.key(key);
        }
    }

    /// Whether [`Input::Back`](crate::Input::Back) has anything to close.
    pub fn can_go_back(&self) -> bool {
        self.depth() > 0
    }

    /// How many of [`Input::Back`](crate::Input::Back) lead to the home screen.
    pub(crate) fn depth(&self) -> usize {
        self.navigator.depth()
    }

    pub(super) fn go_back(&mut self) {
        self.act(match (self.navigator.has_sheet(), self.navigator.is_visiting()) {
            (true, _) => Action::CloseSheet,
            (_, true) => Action::Leave,
            _ => Action::GoHome,
        });
    }

    fn type_in(&mut self, character: char, at_table: bool) {
        match character {
            'm' => self.act(Action::Adjust(Setting::Sound, 1)),
            'u' if at_table => self.act(Command::Undo.into()),
            'r' if at_table => self.act(Command::Redo.into()),
            'h' if at_table => self.act(Command::Hint.into()),
            'a' if self.navigator.is_at_board() => self.act(Command::Replay.into()),
            'l' if at_table && !self.navigator.is_visiting() => {
                let is_ring = self.navigator.table().played().ring().is_some();
                self.act(if is_ring {
                    RingMoves::of_the_game()
                } else {
                    ReviewScreen::of_the_moves()
                })
            }
            'v' if self.navigator.is_at_board() => self.act(Action::ToggleView),
            digit @ '1'..='5' if self.navigator.is_at_board() => {
                let pit = own_pit_id(digit as u8 - b'0');
                self.focus.id = Some(pit);
                self.activate(pit);
            }
            _ => {}
        }
    }

    fn scroll(&mut self, strides: f32) -> bool {
        let page = self.navigator.top_page_mut();
        page.scroll_by(strides * page.stride())
    }

    /// Moves the focus. The words between and beyond a list's controls are scrolled through first,
    /// so that four arrows can show every one of them.
    pub(super) fn steer(&mut self, heading: Vec2) {
        let Some(from) = self.focused().cloned() else { return };
        if let Some(pit) = self.board().next_in_row(from.id, heading) {
            self.focus.id = Some(pit);
            return;
        }
        let window = self.navigator.top_page().scroll.as_ref().map(|scroll| scroll.window);
        let nearest = |from: &Target, is_wanted: &dyn Fn(&Target) -> bool| {
            let wanted: Vec<Target> =
                self.targets.iter().filter(|it| is_wanted(it)).cloned().collect();
            towards(&wanted, from, heading).cloned()
        };
        let stride = self.navigator.top_page().stride();
        let is_near =
            |it: &Target| it.window.is_some_and(|window| window.grown(stride).overlaps(it.rect));
        let in_list = from.window.and_then(|_| nearest(&from, &is_near));
        // One that has scrolled out of view is taken to be at the edge where it left.
        let centre =
            from.window.map_or(from.rect.centre(), |it| from.rect.centre().clamp(it.min, it.max));
        let at_edge =
            Target { rect: from.seen().unwrap_or(Rect::around(centre, Vec2::ONE)), ..from.clone() };
        let in_view = nearest(&at_edge, &|it| it.id != from.id && it.seen().is_some());
        let passes_list = window.is_some_and(|window| {
            let is_in_line = (window.min.x..window.max.x).contains(&centre.x);
            let side = |y: f32| y > window.centre().y;
            let stays_clear = |it: &Target| {
                it.window.is_some()
                    || from.window.is_none() && side(it.rect.centre().y) == side(centre.y)
            };
            is_in_line && !in_view.as_ref().is_some_and(stays_clear)
        });
        if in_list.is_none() && passes_list && self.scroll(heading.y) {
            return;
        }
        self.focus.id = Some(in_list.or(in_view).unwrap_or(from).id);
        self.reveal_focus();
    }

    fn move_focus(&mut self, next: impl for<'a> Fn(&'a [Target], &Target) -> Option<&'a Target>) {
        if let Some(target) = self.focused().and_then(|from| next(&self.targets, from)) {
            self.focus.id = Some(target.id);
            self.reveal_focus();
        }
    }
}
