//! What three or four players are called, and what is said of how their game ended.

use oanquan_rules::{EndReason, ring};

use super::RingSession;
use crate::play::{Opponent, PersonId, Seat};
use crate::text::{Language, Name};

impl RingSession {
    /// A seat's name: short, and on one line, whatever the record holds.
    pub(crate) fn name(&self, seat: ring::Seat, language: Language) -> String {
        let recorded = self.recorded_name(seat).and_then(Name::new);
        recorded.map_or_else(|| self.label(seat, language), |name| name.to_string())
    }

    /// What a seat is called when the record does not say. No two are called alike.
    fn label(&self, seat: ring::Seat, language: Language) -> String {
        let (seats, who) = (self.seats, self.seats[seat]);
        if let Some(level) = who.level() {
            let name = Opponent::Computer(level).label(language);
            let alike = || seats.iter().filter(|&(_, other)| other == who);
            let number = alike().take_while(|&(other, _)| other != seat).count() + 1;
            return if alike().count() == 1 { name } else { format!("{name} {number}") };
        }
        if seats.lone_person().is_some() {
            return language.say("player-you");
        }
        // The first person is "Player 1" in any seat, as in the list of people.
        let order = |seat| (seats[seat] != Seat::Person(PersonId::First), seat);
        let number = seats.people().filter(|&other| order(other) <= order(seat)).count();
        language.say_with("ring-player", [("number", number.into())])
    }

    /// A message with a seat's name in it.
    pub(crate) fn say_of(&self, seat: ring::Seat, message: &str, language: Language) -> String {
        language.say_with(message, [("name", self.name(seat, language).into())])
    }

    /// The names of these seats, as a list.
    pub(crate) fn names(
        &self,
        seats: impl Iterator<Item = ring::Seat>,
        language: Language,
    ) -> String {
        language.list(seats.map(|seat| self.name(seat, language)))
    }

    /// What ended the game, in a sentence.
    pub(crate) fn ending(&self, language: Language) -> Option<String> {
        let outcome = self.outcome()?;
        Some(match outcome.reason() {
            EndReason::QuanTaken => language.say("ring-quan-taken"),
            EndReason::PitsEmpty => language.say("ring-pits-empty"),
            reason => language.say(&format!("ending-{reason}")),
        })
    }

    /// Such as "First place: Lan, 48".
    pub(crate) fn place_in_words(&self, seat: ring::Seat, language: Language) -> Option<String> {
        let outcome = self.outcome()?;
        let parts = [
            ("place", language.place(outcome.place(seat)).into()),
            ("name", self.name(seat, language).into()),
            ("points", outcome.tally(seat).total().into()),
        ];
        Some(language.say_with("ring-ranked", parts))
    }

    /// Who has won, in a sentence.
    pub(crate) fn headline(&self, language: Language) -> Option<String> {
        let winners: Vec<_> =
            self.ranking()?.into_iter().filter(|&(place, _)| place == 1).collect();
        let is_you =
            |seat| self.seats.lone_person() == Some(seat) && self.recorded_name(seat).is_none();
        Some(match winners[..] {
            [(_, winner)] if is_you(winner) => language.say("verdict-won"),
            [(_, winner)] => self.say_of(winner, "verdict-named", language),
            _ => language.say("ring-shared-win"),
        })
    }
}
