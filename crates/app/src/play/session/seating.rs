//! Who sits on each side of a game, and what its record calls them.

use oanquan_engine::Level;
use oanquan_render::Figurine;
use oanquan_rules::{Record, Side};

use super::Session;
use crate::content::animals;
use crate::play::tags::Tagged;
use crate::play::{Opponent, Person, PersonId, Seat, Seats, UnknownOpponent, post};
use crate::text::Name;

const NAME_TAGS: [&str; 2] = ["South", "North"];
const FACE_TAGS: [&str; 2] = ["SouthFace", "NorthFace"];
/// The level that plays a side. A side without one is a person's.
const COMPUTER_TAGS: [&str; 2] = ["SouthComputer", "Computer"];
/// A person's id, `guest` or `friend`. A name beside it is that person's, and follows theirs.
const PLAYER_TAGS: [&str; 2] = ["SouthPlayer", "NorthPlayer"];
/// The person who began the game, where they do not sit on its own side.
pub(in crate::play) const HOST_TAG: &str = "BegunBy";

pub(super) fn read(record: &Record) -> Result<Seats, UnknownOpponent> {
    let seat = |tag| record.tag(tag).map_or(Ok(Opponent::Human), str::parse).map(Opponent::seat);
    let [south, north] = COMPUTER_TAGS.map(seat);
    let usual = usual_seats(Seats([south?, north?]));
    Ok(Seats(Side::ALL.map(|side| match record.tag(PLAYER_TAGS[side]) {
        _ if usual[side].level().is_some() => usual[side],
        Some("guest") => Seat::Guest,
        Some("friend") if side == Side::North && post::is_posted(record) => Seat::Friend,
        id => id.and_then(|id| id.parse().ok()).map_or(usual[side], Seat::Person),
    })))
}

/// The seats that a record with only the computers' tags has: the first person, and then a guest.
fn usual_seats(seats: Seats) -> Seats {
    let first = Side::ALL.into_iter().find(|&side| seats[side].level().is_none());
    Seats(Side::ALL.map(|side| match seats[side] {
        Seat::Computer(level) => Seat::Computer(level),
        _ if Some(side) == first => Seat::Person(PersonId::First),
        _ => Seat::Guest,
    }))
}

fn player_tag(seat: Seat) -> Option<String> {
    match seat {
        Seat::Person(id) => Some(id.to_string()),
        Seat::Guest => Some("guest".into()),
        Seat::Friend => Some("friend".into()),
        Seat::Computer(_) => None,
    }
}

impl Session {
    pub(crate) const fn seats(&self) -> Seats {
        self.seats
    }

    pub(crate) fn opponent(&self) -> Opponent {
        self.seats.opponent()
    }

    /// The level that plays a side, unless a person does.
    pub(crate) fn computer(&self, side: Side) -> Option<Level> {
        self.seats[side].level()
    }

    /// A name that was typed into the record stays. One that we wrote leaves with its person.
    pub(crate) fn with_seats(mut self, seats: Seats) -> Self {
        for side in Side::ALL {
            let (seat, was_tagged) = (seats[side], self.tag(PLAYER_TAGS[side]).is_some());
            let keeps_person = was_tagged && seat == self.seats[side];
            if was_tagged && !keeps_person {
                self.set_name(side, None, None);
            }
            self.set_tag(COMPUTER_TAGS[side], seat.level());
            let needs_tag = keeps_person || seat != usual_seats(seats)[side];
            self.set_tag(PLAYER_TAGS[side], player_tag(seat).filter(|_| needs_tag));
        }
        Self { seats, ..self }
    }

    /// Unlike a change of seats, this keeps the name.
    pub(in crate::play) fn with_friend_as_guest(mut self) -> Self {
        self.seats.0[Side::North] = Seat::Guest;
        self.set_tag(PLAYER_TAGS[Side::North], player_tag(Seat::Guest));
        self
    }

    /// A game that comes with no people of this household: `player` takes its first free seat.
    pub(crate) fn adopted_by(mut self, player: PersonId) -> Self {
        let first = Seat::Person(PersonId::First);
        let seats = usual_seats(self.seats).0;
        let seats =
            Seats(seats.map(|seat| if seat == first { Seat::Person(player) } else { seat }));
        let names = Side::ALL.map(|side| self.recorded_name(side).map(String::from));
        self.remove_tag(HOST_TAG);
        for tag in PLAYER_TAGS {
            self.remove_tag(tag);
        }
        let mut adopted = self.with_seats(seats);
        for side in Side::ALL.into_iter().filter(|&side| names[side].is_some()) {
            adopted.set_tag(NAME_TAGS[side], names[side].as_ref());
        }
        adopted.begun_by(player)
    }

    /// A game from another device, with its people as they are known here.
    pub(crate) fn with_people(self, here: impl Fn(PersonId) -> PersonId) -> Self {
        let seats =
            self.seats.0.map(|seat| seat.person().map_or(seat, |it| Seat::Person(here(it))));
        let host = here(self.host());
        self.with_seats(Seats(seats)).begun_by(host)
    }

    /// With the names and faces that its people have now.
    pub(crate) fn named_after(mut self, people: &[Person]) -> Self {
        for side in Side::ALL {
            let person = people.iter().find(|it| Seat::Person(it.id) == self.seats[side]);
            let Some(Person { name: Some(name), face, id, .. }) = person else { continue };
            let is_ours = self.tag(PLAYER_TAGS[side]).is_some();
            if !self.is_from_elsewhere && (is_ours || self.recorded_name(side).is_none()) {
                self.set_name(side, Some(name), Some(*face));
                self.set_tag(PLAYER_TAGS[side], Some(id));
            }
        }
        self
    }

    pub(in crate::play) fn set_name(
        &mut self,
        side: Side,
        name: Option<&Name>,
        face: Option<Level>,
    ) {
        self.set_tag(NAME_TAGS[side], name);
        self.set_tag(FACE_TAGS[side], face);
    }

    /// Takes the names of another game with the same seats.
    pub(super) fn take_names(&mut self, other: &Self) {
        for tag in [NAME_TAGS, FACE_TAGS, PLAYER_TAGS].concat() {
            self.set_tag(tag, other.tag(tag));
        }
        self.set_tag(HOST_TAG, other.tag(HOST_TAG));
    }

    pub(crate) fn recorded_name(&self, side: Side) -> Option<&str> {
        self.tag(NAME_TAGS[side]).filter(|name| !name.trim().is_empty())
    }

    /// The animal that a person has chosen for a face.
    pub(crate) fn face(&self, side: Side) -> Option<Level> {
        self.parsed_tag(FACE_TAGS[side]).filter(|_| self.computer(side).is_none())
    }

    /// The tò he that stands for a side: the computer's, or a person's face.
    pub(crate) fn figurine(&self, side: Side) -> Option<Figurine> {
        animals::playing_as(self.computer(side).or(self.face(side))?)
    }

    /// The person whose settings it is played with.
    pub(crate) fn host(&self) -> PersonId {
        self.parsed_tag(HOST_TAG).unwrap_or_else(|| self.usual_host())
    }

    fn usual_host(&self) -> PersonId {
        self.seats[self.seats.own_side()].person().unwrap_or_default()
    }

    pub(crate) fn begun_by(mut self, host: PersonId) -> Self {
        self.set_tag(HOST_TAG, (host != self.usual_host()).then_some(host));
        self
    }

    /// Whether the person sits at it, or began it.
    pub(crate) fn belongs_to(&self, person: PersonId) -> bool {
        self.host() == person || self.seats.side_of(person).is_some()
    }
}
