//! What a new game for three or four is set up with until the player chooses otherwise.

use oanquan_engine::Level;
use oanquan_rules::ring::{self, Players};

use super::Preferences;
use crate::play::{Opponent, RingAgreement, RingSeats, Seat};

/// How many played in the last game that was set up.
pub(super) const PLAYERS: &str = "players";

/// Who sat in each seat: a person's id, `guest` or a level.
fn seats_field(players: Players) -> String {
    format!("seats-of-{}", players.count())
}

/// The number of the seat that began.
fn first_field(players: Players) -> String {
    format!("first-of-{}", players.count())
}

impl Preferences {
    /// None if the last game was for two.
    pub(crate) fn usual_players(&self) -> Option<Players> {
        Players::from_count(self.profile().of(self.player()).parsed(PLAYERS)?)
    }

    /// The last table of so many, at which the next seat begins. At first it is the gentlest animals
    /// that are nobody's face.
    pub(crate) fn usual_ring(&self, players: Players) -> RingAgreement {
        let fields = self.profile().of(self.player());
        let people = self.people();
        let is_no_face = |level: &&Level| people.iter().all(|person| person.face != **level);
        let animals = Level::ANIMALS.iter().filter(is_no_face).copied();
        let animals: Vec<_> = animals.map(Opponent::Computer).collect();
        let who = |word: &str| match (word.parse(), word.parse()) {
            (Ok(person), _) if self.is_here(person) => Seat::Person(person),
            (_, Ok(level)) => Seat::Computer(level),
            _ => Seat::Guest,
        };
        let seats = match fields.text(&seats_field(players)) {
            Some(words) => RingSeats::new(players, words.split(' ').map(who)),
            None => RingSeats::of(players, self.player(), &animals),
        };
        let last = fields.parsed::<u8>(&first_field(players));
        let last = players.seats().find(|seat| Some(seat.number()) == last);
        RingAgreement { seats, first: last.map_or(ring::Seat::FIRST, |seat| players.after(seat)) }
    }

    pub(crate) fn set_usual_ring(&mut self, RingAgreement { seats, first }: RingAgreement) {
        let words = seats.iter().map(|(_, who)| match who {
            Seat::Person(person) => person.to_string(),
            Seat::Computer(level) => level.to_string(),
            Seat::Guest | Seat::Friend => "guest".into(),
        });
        let (player, players) = (self.player(), seats.players());
        let fields = self.profile_mut().of_mut(player);
        fields.set(PLAYERS, players.count().to_string());
        fields.set(&seats_field(players), words.collect::<Vec<_>>().join(" "));
        fields.set(&first_field(players), first.to_string());
    }
}
