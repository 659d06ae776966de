//! Who sits in each seat of a game for three or four, and where that is at the table.

use std::ops::Index;

use oanquan_engine::Level;
use oanquan_render::Figurine;
use oanquan_rules::ring::{self, Players, Record};

use super::RingSession;
use crate::content::animals;
use crate::play::session::HOST_TAG;
use crate::play::tags::Tagged;
use crate::play::{Opponent, Person, PersonId, Seat, SeatIndex, UnknownOpponent};

const NAME: &str = "Seat";
const FACE: &str = "Face";
/// The level that plays a seat. A seat without one is a person's.
const COMPUTER: &str = "Computer";
/// A person's id, or `guest`. A name beside it is that person's, and follows theirs.
const PLAYER: &str = "Player";
/// Each seat's own, so that a guest keeps a face while the others change.
const STAND_INS: [Level; 4] = [Level::Saola, Level::Crane, Level::Douc, Level::Elephant];

/// Such as `Seat1`.
fn tag(kind: &str, seat: ring::Seat) -> String {
    format!("{kind}{seat}")
}

/// Who plays each seat, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RingSeats {
    players: Players,
    /// A game for three has a guest in the fourth.
    seats: [Seat; 4],
}

impl RingSeats {
    /// Any seat that is left over is a guest's.
    pub(crate) fn new(players: Players, seats: impl IntoIterator<Item = Seat>) -> Self {
        let mut seats = seats.into_iter().take(players.count());
        Self { players, seats: std::array::from_fn(|_| seats.next().unwrap_or(Seat::Guest)) }
    }

    /// A person in seat 1, and these opponents after them.
    pub(crate) fn of(players: Players, person: PersonId, opponents: &[Opponent]) -> Self {
        let others = opponents.iter().map(|opponent| opponent.seat());
        Self::new(players, [Seat::Person(person)].into_iter().chain(others))
    }

    pub(super) fn read(record: &Record) -> Result<Self, UnknownOpponent> {
        let players = record.game().rules().players();
        let level = |seat| record.tag(&tag(COMPUTER, seat)).map_or(Ok(Opponent::Human), str::parse);
        let opponents = players.seats().map(level).collect::<Result<Vec<_>, _>>()?;
        let usual = Self::new(players, opponents.into_iter().map(Opponent::seat)).usual();
        let seats = usual.iter().map(|(seat, usual)| match record.tag(&tag(PLAYER, seat)) {
            _ if usual.level().is_some() => usual,
            Some("guest") => Seat::Guest,
            id => id.and_then(|id| id.parse().ok()).map_or(usual, Seat::Person),
        });
        Ok(Self::new(players, seats))
    }

    /// The seats that a record with only the computers' tags has: the first person, and then guests.
    fn usual(self) -> Self {
        self.with_only(PersonId::First)
    }

    /// This person in the first seat that is no computer's, and guests in the others.
    fn with_only(self, person: PersonId) -> Self {
        let first = self.people().next();
        let seats = self.iter().map(|(seat, who)| match who {
            Seat::Computer(_) => who,
            _ if Some(seat) == first => Seat::Person(person),
            _ => Seat::Guest,
        });
        Self::new(self.players, seats)
    }

    pub(crate) const fn players(self) -> Players {
        self.players
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = (ring::Seat, Seat)> + Clone {
        self.players.seats().zip(self.seats)
    }

    /// A person who sits elsewhere changes places with whoever is in this seat.
    pub(crate) fn with(mut self, seat: ring::Seat, who: Seat) -> Self {
        if let Some(old) = who.person().and_then(|person| self.seat_of(person)) {
            self.seats[old.index()] = self[seat];
        }
        self.seats[seat.index()] = who;
        Self::new(self.players, self.seats)
    }

    /// The seats of those who are at this device.
    pub(crate) fn people(self) -> impl Iterator<Item = ring::Seat> {
        self.iter().filter(|(_, who)| who.is_here()).map(|(seat, _)| seat)
    }

    pub(crate) fn seat_of(self, person: PersonId) -> Option<ring::Seat> {
        self.iter().find(|&(_, who)| who == Seat::Person(person)).map(|(seat, _)| seat)
    }

    /// The seat of a person who is alone at this device.
    pub(crate) fn lone_person(self) -> Option<ring::Seat> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    /// The seat that the board is seen from: the first person's, or else seat 1.
    pub(crate) fn own_seat(self) -> ring::Seat {
        self.people().next().unwrap_or(ring::Seat::FIRST)
    }

    /// Play goes clockwise, and the table counts its places the other way.
    pub(crate) fn place_of(self, seat: ring::Seat) -> SeatIndex {
        let count = self.players.count();
        SeatIndex((self.own_seat().index() + count - seat.index()) % count)
    }

    pub(crate) fn seat_at(self, place: SeatIndex) -> ring::Seat {
        let mut seats = self.players.seats();
        seats.find(|&seat| self.place_of(seat) == place).unwrap_or(ring::Seat::FIRST)
    }
}

impl Index<ring::Seat> for RingSeats {
    type Output = Seat;

    fn index(&self, seat: ring::Seat) -> &Seat {
        &self.seats[seat.index()]
    }
}

impl RingSession {
    pub(crate) const fn seats(&self) -> RingSeats {
        self.seats
    }

    /// A name that was typed into the record stays. One that we wrote leaves with its person.
    pub(super) fn with_seats(mut self, seats: RingSeats) -> Self {
        for (seat, who) in seats.iter() {
            let was_tagged = self.tag(&tag(PLAYER, seat)).is_some();
            let keeps_person = was_tagged && who == self.seats[seat];
            if was_tagged && !keeps_person {
                self.remove_tag(&tag(NAME, seat));
                self.remove_tag(&tag(FACE, seat));
            }
            self.set_tag(&tag(COMPUTER, seat), who.level());
            let needs_tag = who.is_here() && (keeps_person || who != seats.usual()[seat]);
            let player = who.person().map_or("guest".into(), |id| id.to_string());
            self.set_tag(&tag(PLAYER, seat), needs_tag.then_some(player));
        }
        self.seats = seats;
        self
    }

    /// A game that comes with no people of this household: `player` takes its first free seat.
    pub(crate) fn adopted_by(mut self, player: PersonId) -> Self {
        for seat in self.players().seats() {
            self.remove_tag(&tag(PLAYER, seat));
        }
        let seats = self.seats.with_only(player);
        self.with_seats(seats).begun_by(player)
    }

    /// A game from another device, with its people as they are known here.
    pub(crate) fn with_people(self, here: impl Fn(PersonId) -> PersonId) -> Self {
        let known = |(_, who): (_, Seat)| who.person().map_or(who, |it| Seat::Person(here(it)));
        let seats = RingSeats::new(self.players(), self.seats.iter().map(known));
        let host = here(self.host());
        self.with_seats(seats).begun_by(host)
    }

    /// With the names and faces that its people have now.
    pub(crate) fn named_after(mut self, people: &[Person]) -> Self {
        for (seat, who) in self.seats.iter() {
            let person = people.iter().find(|it| Seat::Person(it.id) == who);
            let Some(Person { name: Some(name), face, id, .. }) = person else { continue };
            if self.tag(&tag(PLAYER, seat)).is_some() || self.recorded_name(seat).is_none() {
                self.set_tag(&tag(NAME, seat), Some(name));
                self.set_tag(&tag(FACE, seat), Some(face));
                self.set_tag(&tag(PLAYER, seat), Some(id));
            }
        }
        self
    }

    /// Takes the names of another game with the same seats.
    pub(super) fn take_names(&mut self, other: &Self) {
        let of_seats =
            other.players().seats().flat_map(|seat| [NAME, FACE, PLAYER].map(|it| tag(it, seat)));
        for name in of_seats.chain([HOST_TAG.into()]) {
            self.set_tag(&name, other.tag(&name));
        }
    }

    pub(super) fn recorded_name(&self, seat: ring::Seat) -> Option<&str> {
        self.tag(&tag(NAME, seat)).filter(|name| !name.trim().is_empty())
    }

    /// The computer's own level, or the animal that a person has chosen for a face.
    fn own_face(&self, seat: ring::Seat) -> Option<Level> {
        self.seats[seat].level().or_else(|| self.parsed_tag(&tag(FACE, seat)))
    }

    /// The tò he that stands for a seat. Whoever has no face borrows one that nobody here has.
    pub(crate) fn figurine(&self, seat: ring::Seat) -> Option<Figurine> {
        let mut faces: Vec<_> = self.players().seats().map(|it| self.own_face(it)).collect();
        for (seat, who) in self.seats.iter() {
            let is_first = who == Seat::Person(PersonId::First);
            let usual = if is_first { Person::USUAL_FACE } else { STAND_INS[seat.index()] };
            let mut spare = [usual].into_iter().chain(Level::ANIMALS.iter().copied().rev());
            faces[seat.index()] =
                faces[seat.index()].or_else(|| spare.find(|&it| !faces.contains(&Some(it))));
        }
        animals::playing_as(faces[seat.index()]?)
    }

    /// The person whose settings it is played with.
    pub(crate) fn host(&self) -> PersonId {
        self.parsed_tag(HOST_TAG).unwrap_or_else(|| self.usual_host())
    }

    fn usual_host(&self) -> PersonId {
        self.seats[self.seats.own_seat()].person().unwrap_or_default()
    }

    pub(crate) fn begun_by(mut self, host: PersonId) -> Self {
        self.set_tag(HOST_TAG, (host != self.usual_host()).then_some(host));
        self
    }

    /// Whether the person sits at it, or began it.
    pub(crate) fn belongs_to(&self, person: PersonId) -> bool {
        self.host() == person || self.seats.seat_of(person).is_some()
    }
}
