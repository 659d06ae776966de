//! Two copies of a profile become one, and nothing that either has achieved is lost.

use super::Profile;
use super::board::BOARD;
use super::fields::Fields;
use super::household::{FIRST_ID, NAMED_RULES, WHO};
use super::usual::EARLIER_RULES;
use crate::play::{PersonId, Serial};

/// The games by message that have ended or been put away here, by their ids.
const CLOSED: &str = "closed";

fn take_person(ours: &mut Fields, theirs: &Fields) {
    ours.take_progress(theirs);
    ours.take_edits(theirs, WHO);
    ours.take_larger(theirs, EARLIER_RULES);
}

impl Profile {
    /// Takes each setting in which `after` differs from `before`.
    pub(crate) fn take_changes(&mut self, before: &Self, after: &Self) {
        self.first.take_changes(&before.first, &after.first);
        for (id, after) in &after.others {
            let before = before.others.get(id).cloned().unwrap_or_default();
            self.others.entry(*id).or_insert_with(|| after.clone()).take_changes(&before, after);
        }
    }

    /// Adds the people and the progress of another window's copy.
    pub(crate) fn take_progress(&mut self, other: &Self) {
        take_person(&mut self.first, &other.first);
        if let Some(id) = other.first_id().filter(|_| self.first_id().is_none()) {
            self.first.set(FIRST_ID, id.to_string());
        }
        for (&id, theirs) in &other.others {
            self.take_added(id, theirs);
        }
        self.first.take_edits(&other.first, NAMED_RULES);
        self.first.take_larger(&other.first, CLOSED);
    }

    /// Adds a profile from another device, person by person. The progress of one that has no people
    /// goes to `player`.
    pub(super) fn import(&mut self, other: &Self, player: PersonId, seed: u64) {
        match other.first_id() {
            None => self.of_mut(player).take_progress(&other.first),
            Some(id) => {
                let is_known = self.others.contains_key(&id);
                // On a new device the first person has nothing to keep apart from theirs.
                if self.first_id().is_none() && !self.first.has_progress() && !is_known {
                    self.first.set(FIRST_ID, id.to_string());
                }
                self.take_added(id, &other.first.persons_part());
            }
        }
        for (&id, theirs) in &other.others {
            self.take_added(id, theirs);
        }
        self.first.take_edits(&other.first, NAMED_RULES);
        self.first.take_larger(&other.first, CLOSED);
        if !self.others.is_empty() {
            self.identify_first(seed);
        }
    }

    /// Who a person of an imported profile is here.
    pub(crate) fn person_from(&self, other: &Self, person: PersonId, player: PersonId) -> PersonId {
        let id = match person {
            PersonId::First => other.first_id(),
            PersonId::Added(id) => Some(id),
        };
        match id {
            None => player,
            Some(id) if self.first_id() == Some(id) => PersonId::First,
            Some(id) => PersonId::Added(id),
        }
    }

    /// Gives the people of a backup their own rules and their board. Whoever had achieved nothing
    /// `before` it also gets the settings that they have not chosen here.
    pub(super) fn take_choices(&mut self, other: &Self, before: &Self, player: PersonId) {
        for (person, theirs) in other.everyone() {
            let person = self.person_from(other, person, player);
            let (ours, is_new) = (self.of_mut(person), !before.of(person).has_progress());
            for (field, value) in theirs.persons_part().0 {
                if value.is_string() && (is_new || field == BOARD) {
                    ours.0.entry(field).or_insert(value);
                }
            }
            ours.take_own_rules(theirs);
        }
    }

    /// Someone who is new here comes with their settings.
    fn take_added(&mut self, id: Serial, theirs: &Fields) {
        if self.first_id() == Some(id) {
            return take_person(&mut self.first, theirs);
        }
        take_person(self.others.entry(id).or_insert_with(|| theirs.clone()), theirs);
    }

    pub(crate) fn has_closed(&self, game: Serial) -> bool {
        self.first.number(CLOSED, &game.to_string()) > 0
    }

    pub(super) fn close(&mut self, game: Serial) {
        self.first.raise(CLOSED, &game.to_string(), 1);
    }
}

impl Fields {
    /// The first person's fields, without those of the device and the household.
    fn persons_part(&self) -> Self {
        let devices = super::Setting::ALL.into_iter().filter(|it| it.is_the_devices());
        let shared = ["version", "people", "player", FIRST_ID, NAMED_RULES, CLOSED];
        let mut part = self.clone();
        for field in devices.map(super::Setting::name).chain(shared) {
            part.0.remove(field);
        }
        part
    }
}
