//! Who is playing, and the changes that can be made to the household.

use oanquan_rules::Rules;

use super::household::{MOST_PEOPLE, PersonEdit};
use super::{Preferences, Profile};
use crate::play::{Person, PersonId};
use crate::text::Name;

/// The device's field that says who played last.
pub(super) const PLAYER: &str = "player";

/// Something that the household does to its profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// This person has the device now.
    Play(PersonId),
    Add(Name),
    Edit(PersonId, PersonEdit),
    /// With no name, the rules are no longer kept.
    NameRules(Rules, Option<Name>),
}

impl Profile {
    /// Who has the device: whoever had it last, or else the first who is not removed.
    pub(super) fn player(&self, wanted: Option<PersonId>) -> PersonId {
        let mut here = self.people();
        here.retain(|person| !person.is_removed);
        here.iter()
            .find(|it| Some(it.id) == wanted)
            .or(here.first())
            .map(|it| it.id)
            .unwrap_or_default()
    }
}

impl Preferences {
    /// Those who are not removed.
    pub(crate) fn people(&self) -> Vec<Person> {
        self.profile().people().into_iter().filter(|person| !person.is_removed).collect()
    }

    pub(crate) fn person(&self, id: PersonId) -> Option<Person> {
        self.profile().people().into_iter().find(|person| person.id == id)
    }

    pub(crate) fn is_here(&self, id: PersonId) -> bool {
        self.person(id).is_some_and(|person| !person.is_removed)
    }

    pub(crate) fn has_room(&self) -> bool {
        self.people().len() < MOST_PEOPLE
    }

    pub(crate) fn person_named(&self, name: &Name) -> Option<PersonId> {
        let is_called = |it: &Person| it.name.as_ref().is_some_and(|own| own.is_same(name));
        self.people().into_iter().find(is_called).map(|person| person.id)
    }

    pub(crate) fn name_of(&self, rules: Rules) -> Option<Name> {
        let named = self.profile().named_rules().into_iter().find(|&(_, known)| known == rules);
        named.map(|(name, _)| name)
    }

    /// The name of some rules, whether or not a match has sold fields under them.
    pub(crate) fn describe_rules(&self, rules: Rules) -> String {
        let rules = rules.with_lead(0);
        self.name_of(rules).map_or_else(|| self.language.rules(rules), |name| name.to_string())
    }

    pub(crate) fn add_person(&mut self, name: &Name) -> PersonId {
        let (like, seed) = (self.player(), self.seed());
        self.profile_mut().add_person(name, like, seed)
    }

    pub(crate) fn change(&mut self, change: Change) {
        match change {
            Change::Play(id) => {
                self.profile_mut().first.set(PLAYER, id.to_string());
                self.set_player(id);
            }
            Change::Add(name) if self.has_room() => _ = self.add_person(&name),
            Change::Add(_) => {}
            Change::Edit(_, PersonEdit::Remove) if self.people().len() == 1 => {}
            Change::Edit(id, edit) => {
                let seed = self.seed();
                self.profile_mut().edit_person(id, &edit, seed);
                self.set_player(self.player());
            }
            Change::NameRules(rules, name) => self.profile_mut().name_rules(rules, name.as_ref()),
        }
    }
}
