//! What the players of a game are called, and what is said of how it ended.

use oanquan_rules::{Side, Termination};

use super::{Opponent, PersonId, Seat, Seats, Session};
use crate::text::{Language, Name};

impl Opponent {
    /// Its name in a list of opponents.
    pub(crate) fn label(self, language: Language) -> String {
        let kind = if self.is_animal() { "animal" } else { "opponent" };
        language.say(&[kind, self.name()].join("-"))
    }
}

impl Seats {
    /// What a side is called when the record does not say.
    fn label(self, side: Side, language: Language) -> String {
        match (self[side], self[side].animal()) {
            (_, Some(animal)) => Opponent::Computer(animal).label(language),
            (Seat::Computer(_), _) => language.say("player-computer"),
            (Seat::Friend, _) => language.say("player-friend"),
            _ if self.lone_person().is_some() => language.say("player-you"),
            // The first person is "Player 1" on either side, as in the list of people.
            _ if side == self.side_of(PersonId::First).unwrap_or(Side::South) => {
                language.say("player-one")
            }
            _ => language.say("player-two"),
        }
    }
}

impl Session {
    /// A side's name: short, and on one line, whatever the record holds.
    pub(crate) fn name(&self, side: Side, language: Language) -> String {
        let recorded = self.recorded_name(side).and_then(Name::new);
        recorded.map_or_else(|| self.seats().label(side, language), |name| name.to_string())
    }

    /// A side as an opponent in a list, where the computer goes by its level.
    pub(crate) fn listed_name(&self, side: Side, language: Language) -> String {
        match (self.seats()[side], self.recorded_name(side)) {
            (Seat::Computer(level), _) => Opponent::Computer(level).label(language),
            (Seat::Guest, None) => Opponent::Human.label(language),
            _ => self.name(side, language),
        }
    }

    /// A message with a side's name in it.
    pub(crate) fn say_of(&self, side: Side, message: &str, language: Language) -> String {
        language.say_with(message, [("name", self.name(side, language).into())])
    }

    /// What ended the game, in a sentence.
    pub(crate) fn ending(&self, language: Language) -> Option<String> {
        Some(match self.termination() {
            Some(Termination::Resigned(side)) => self.say_of(side, "ending-resigned", language),
            Some(_) => language.say("ending-agreed"),
            None => language.ending(&self.game().status().outcome()?),
        })
    }

    /// Who has won the game or the round, in a sentence.
    pub(crate) fn headline(&self, language: Language) -> Option<String> {
        Some(self.winner_in_words(self.verdict()?.winner(), language))
    }

    pub(crate) fn winner_in_words(&self, winner: Option<Side>, language: Language) -> String {
        let Some(winner) = winner else { return language.say("verdict-draw") };
        let (seat, lone) = (self.seats()[winner], self.seats().lone_person());
        if self.is_you(winner) {
            language.say("verdict-won")
        } else if lone.is_some() && seat.level().is_some() && seat.animal().is_none() {
            language.say("verdict-lost")
        } else {
            self.say_of(winner, "verdict-named", language)
        }
    }

    /// Who has won the match, in a sentence.
    pub(crate) fn match_in_words(&self, language: Language) -> String {
        match self.winner() {
            None => language.say("match-drawn"),
            Some(winner) if self.is_you(winner) => language.say("match-won"),
            Some(winner) => self.say_of(winner, "match-winner", language),
        }
    }

    /// Whether the side is spoken to, having no name.
    fn is_you(&self, side: Side) -> bool {
        self.seats().lone_person() == Some(side) && self.recorded_name(side).is_none()
    }

    /// Who is ahead in the match, and by how many fields.
    pub(crate) fn lead_in_words(&self, language: Language) -> Option<String> {
        let standing = self.standing_now()?;
        let Some(leader) = self.winner() else { return Some(language.say("match-level")) };
        let halves = standing.lead(leader);
        let fields = match (halves / 2, halves % 2) {
            (0, _) => "½".into(),
            (whole, 0) => whole.to_string(),
            (whole, _) => format!("{whole}½"),
        };
        let name = self.name(leader, language);
        Some(language.say_with("match-lead", [("name", name.into()), ("fields", fields.into())]))
    }

    /// Such as "Round 2 of 6".
    pub(crate) fn round_in_words(&self, language: Language) -> Option<String> {
        let (number, most) = (self.round_number(), self.standing()?.length().rounds());
        Some(language.say_with("match-round", [("number", number.into()), ("most", most.into())]))
    }
}
