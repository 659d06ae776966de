//! The mouse and the finger.

use glam::Vec2;
use oanquan_rules::Pit;

use super::App;
use crate::action::Action;
use crate::screens::game;

#[derive(Default)]
pub(super) struct Pointer {
    pub(super) position: Option<Vec2>,
    hold: Option<Hold>,
}

/// What the pointer went down on.
enum Hold {
    Control(Action),
    Pit {
        from: Vec2,
        was_picked: bool,
    },
    /// The table or the ground, by which the view is turned.
    Scenery {
        from: Vec2,
        is_turning: bool,
    },
}

enum Hit {
    Control(Action),
    Pit(Pit),
    Nothing,
}

impl App {
    fn hit(&self, position: Vec2) -> Hit {
        // Pits are not rectangles, so the camera picks them.
        let mut controls = self
            .targets
            .iter()
            .filter(|target| !matches!(target.action, Action::Game(game::Action::Pick(_))));
        match controls.find(|target| target.rect.contains(position)) {
            Some(target) => Hit::Control(target.action.clone()),
            None if self.is_at_board() => {
                self.board().pit_at(position).map_or(Hit::Nothing, Hit::Pit)
            }
            None => Hit::Nothing,
        }
    }

    fn action_at(&self, position: Vec2) -> Option<Action> {
        match self.hit(position) {
            Hit::Control(action) => Some(action),
            Hit::Pit(pit) if pit.side() == self.game.player() => {
                pit.number().map(|number| game::Action::Pick(number).into())
            }
            Hit::Pit(_) | Hit::Nothing => None,
        }
    }

    /// What would happen if the pointer came up, or went down and up, where it is.
    pub(super) fn hovered(&self) -> Option<Action> {
        let position = self.pointer.position?;
        let Some(Hold::Pit { from, .. }) = self.pointer.hold else {
            return self.action_at(position);
        };
        if !self.board().is_drag(position - from) {
            return None;
        }
        let dragged = self.board().direction_of(position - from);
        let pointed = self.action_at(position);
        let arrow = pointed.filter(|action| matches!(action, Action::Game(game::Action::Sow(_))));
        arrow.or(dragged.map(|direction| game::Action::Sow(direction).into()))
    }

    pub(super) const fn pressed(&self) -> Option<&Action> {
        match &self.pointer.hold {
            Some(Hold::Control(action)) => Some(action),
            _ => None,
        }
    }

    pub(super) fn press(&mut self, position: Vec2) {
        self.shows_focus = false;
        self.pointer.position = Some(position);
        self.pointer.hold = match self.hit(position) {
            Hit::Control(action) => Some(Hold::Control(action)),
            Hit::Pit(pit) => {
                let was_picked = self.game.picked() == Some(pit);
                self.game.pick(pit);
                self.focus = self.action_at(position).or(self.focus.take());
                (self.game.picked() == Some(pit))
                    .then_some(Hold::Pit { from: position, was_picked })
            }
            Hit::Nothing => {
                self.game.act(game::Action::Unpick);
                self.is_at_board().then_some(Hold::Scenery { from: position, is_turning: false })
            }
        };
    }

    pub(super) fn slide(&mut self, position: Vec2) {
        let last = self.pointer.position.replace(position);
        if let (Some(Hold::Scenery { from, is_turning }), Some(last)) =
            (&mut self.pointer.hold, last)
        {
            *is_turning |= from.distance(position) > 12.0;
            if *is_turning {
                self.glide.turn(position - last);
            }
        }
    }

    pub(super) fn release(&mut self, position: Vec2) {
        self.pointer.position = Some(position);
        let hovered = self.hovered();
        match (self.pointer.hold.take(), hovered) {
            (Some(Hold::Control(held)), Some(action)) if held == action => self.act(action),
            (Some(Hold::Pit { .. }), Some(sow)) if self.is_at_board() => self.act(sow),
            (Some(Hold::Pit { was_picked: true, .. }), None) => self.game.act(game::Action::Unpick),
            _ => {}
        }
    }
}
