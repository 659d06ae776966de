//! The yard stirs, and is heard, while someone is there. Soon after, it is still and silent.

use super::{App, Celebration};
use crate::play::AnySession;
use crate::shell::{Effect, Input, Touch};
use crate::sound::{Noise, Sound};

const BREEZE_SECONDS: f32 = 6.0;

#[derive(Default)]
pub(super) struct Ambience {
    breeze: f32,
    breeze_left: f32,
    /// From 0 to 1.
    strength: f32,
    sounds_played: u32,
}

impl Ambience {
    /// It holds its breath during a sowing, when a stirring leaf would cost a whole picture a frame.
    pub(super) fn advance(&mut self, seconds: f32, in_motion: bool, is_sowing: bool) {
        self.strength = if is_sowing { 0.0 } else { (self.strength + seconds).min(1.0) };
        // It dies down over its last two seconds.
        self.breeze += seconds * (self.breeze_left / 2.0).min(self.strength);
        self.breeze_left =
            if in_motion { BREEZE_SECONDS } else { (self.breeze_left - seconds).max(0.0) };
    }

    pub(super) const fn breeze(&self) -> f32 {
        self.breeze
    }

    pub(super) fn is_breezy(&self) -> bool {
        self.breeze_left > 0.0
    }
}

impl App {
    pub(super) fn notice_activity(&mut self, input: &Input) {
        let is_press =
            matches!(input, Input::Press(_) | Input::Key(_) | Input::Touch(_, Touch::Down, _));
        if is_press {
            self.celebration = Celebration::OVER;
        }
        if is_press || matches!(input, Input::Thought(_)) && !self.navigator.is_visiting() {
            self.ambience.breeze_left = BREEZE_SECONDS;
            self.sound(Noise::Yard(self.place().sound, self.preferences.time));
        }
    }

    pub(super) fn sound(&mut self, noise: Noise) {
        self.ambience.sounds_played = self.ambience.sounds_played.wrapping_add(1);
        let sound = self
            .preferences
            .gain()
            .map(|gain| Sound::new(noise, self.ambience.sounds_played, gain));
        self.effects.extend(sound.map(Effect::Play));
    }

    /// Whether the game for two shows its result, and whether the game for more does.
    pub(super) fn shown_results(&self) -> (bool, bool) {
        (self.navigator.game.shown_verdict().is_some(), self.navigator.ring.shows_ranking())
    }

    /// Greets a result that was not shown before.
    pub(super) fn greet_results(&mut self, (was_over, ring_was_over): (bool, bool)) {
        let (session, ring) =
            (self.session(), AnySession::Ring(self.navigator.ring.referee.session()));
        let is_won = match self.navigator.game.shown_verdict().filter(|_| !was_over) {
            Some(verdict) => {
                let winner =
                    if session.is_finished() { session.winner() } else { verdict.winner() };
                winner.is_some_and(|side| session.seats()[side].is_here())
            }
            None if !ring_was_over && self.navigator.ring.shows_ranking() => {
                ring.places().any(|it| ring.has_won(it) == Some(true) && ring.seat(it).is_here())
            }
            None => return,
        };
        if is_won {
            self.celebration = Celebration::BEGUN;
        }
        self.sound(if is_won { Noise::Victory } else { Noise::Farewell });
    }
}
