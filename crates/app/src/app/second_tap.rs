//! A second tap, or a second press of OK, never lands on what the first has brought up.

use std::time::Duration;

use glam::Vec2;

use super::App;
use crate::screens::{Action, Command};
use crate::table::Shot;
use crate::ui::{Id, Target};

const SOON: Duration = Duration::from_millis(350);
/// In points. A tap that is further from the first was aimed anew.
const NEAR: f32 = 64.0;

#[derive(Default)]
pub(super) struct Taps {
    /// By the shell's clock. With none, no tap is a second one.
    pub(super) now: Option<Duration>,
    first: Option<FirstTap>,
}

struct FirstTap {
    time: Duration,
    control: Id,
    /// None for a key.
    place: Option<Vec2>,
    /// What was in front just before it.
    screen: (u64, Shot),
    subject: Option<String>,
    targets: Vec<Target>,
}

impl App {
    /// Presses a control, at this place or with a key.
    pub(super) fn tap(&mut self, control: Id, place: Option<Vec2>) {
        self.taps.first = self.taps.now.map(|time| FirstTap {
            time,
            control,
            place,
            screen: self.screen(),
            subject: self.subject().map(String::from),
            targets: self.targets.clone(),
        });
        self.activate(control);
    }

    /// Whoever has moved the focus since has seen what is there.
    pub(super) fn forget_tap(&mut self) {
        self.taps.first = None;
    }

    /// Whether a press on this control, or on none, was meant for what was there before.
    pub(super) fn is_second_tap(&self, control: Option<Id>, place: Option<Vec2>) -> bool {
        let (Some(first), Some(now)) = (&self.taps.first, self.taps.now) else { return false };
        let was_there = match (first.place, place) {
            _ if now.saturating_sub(first.time) >= SOON => return false,
            (None, None) => control == Some(first.control),
            (Some(before), Some(place)) if before.distance(place) <= NEAR => {
                control.is_none_or(|id| {
                    first.targets.iter().any(|it| it.id == id && it.rect.contains(place))
                })
            }
            _ => return false,
        };
        // People do step through a game as fast as they can tap.
        let action = control.filter(|&id| id == first.control).and_then(|id| self.action_of(id));
        let is_stepping = matches!(action, Some(Action::Command(Command::Undo | Command::Redo)));
        let is_same_page = is_stepping || first.subject.as_deref() == self.subject();
        !(was_there && first.screen == self.screen() && is_same_page)
    }

    fn screen(&self) -> (u64, Shot) {
        (self.navigator.changes(), self.navigator.shot())
    }

    fn subject(&self) -> Option<&str> {
        self.navigator.top_page().scroll.as_ref().map(|scroll| scroll.subject.as_str())
    }
}
