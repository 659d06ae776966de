//! What the players of a game are called.

use oanquan_rules::{Outcome, Side};

use super::{Opponent, Seat, Seats, Session};
use crate::text::Language;

const MOST_CHARACTERS: usize = 16;

impl Opponent {
    /// Its name in a list of opponents.
    pub(crate) fn label(self, language: Language) -> String {
        let kind = if self.is_animal() { "animal" } else { "opponent" };
        language.say(&[kind, self.name()].join("-"))
    }
}

impl Seats {
    /// What a side is called when the record does not say.
    pub(crate) fn label(self, side: Side, language: Language) -> String {
        match (self[side], self[side].animal()) {
            (_, Some(animal)) => Opponent::Computer(animal).label(language),
            (Seat::Computer(_), _) => language.say("player-computer"),
            (Seat::Person, _) if self.lone_person().is_some() => language.say("player-you"),
            (Seat::Person, _) => language.say(["player-one", "player-two"][side]),
        }
    }
}

impl Session {
    /// A side's name: short, and on one line, whatever the record holds.
    pub(crate) fn name(&self, side: Side, language: Language) -> String {
        let Some(name) = self.recorded_name(side) else {
            return self.seats().label(side, language);
        };
        let plain = |c: char| if c.is_control() || c.is_whitespace() { ' ' } else { c };
        let short: String = name.trim().chars().take(MOST_CHARACTERS).map(plain).collect();
        short.trim_end().into()
    }

    /// Who has won, in a sentence.
    pub(crate) fn verdict(&self, outcome: &Outcome, language: Language) -> String {
        match (outcome.winner(), self.seats().lone_person()) {
            (None, _) => language.say("verdict-draw"),
            (Some(winner), Some(person)) if winner == person => language.say("verdict-won"),
            (Some(winner), Some(_)) if self.seats()[winner].animal().is_none() => {
                language.say("verdict-lost")
            }
            (Some(winner), _) => {
                language.say_with("verdict-named", [("name", self.name(winner, language).into())])
            }
        }
    }
}
