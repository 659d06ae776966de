//! The people in a profile, and the rules that they have named.

use oanquan_engine::Level;
use oanquan_rules::Rules;

use super::Profile;
use super::fields::Fields;
use crate::play::{Person, PersonId, Serial};
use crate::text::Name;

/// A person's `name`, `face` and `removed`.
pub(super) const WHO: &str = "who";
/// The name of each set of rules, by its text. An empty name has been taken away.
pub(super) const NAMED_RULES: &str = "named-rules";
/// The first person's id on other devices. The others are listed under theirs.
pub(super) const FIRST_ID: &str = "id";

/// Those who are not removed.
pub(crate) const MOST_PEOPLE: usize = 12;
pub(crate) const MOST_NAMED_RULES: usize = 12;

/// What can be changed of a person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PersonEdit {
    Name(Name),
    Face(Level),
    Remove,
    BringBack,
}

fn person(id: PersonId, fields: &Fields) -> Person {
    let face = fields.edited(WHO, "face").and_then(|face| face.parse().ok());
    Person {
        id,
        name: fields.edited(WHO, "name").and_then(Name::new),
        face: face.filter(|face| Level::ANIMALS.contains(face)).unwrap_or(Person::USUAL_FACE),
        is_removed: fields.edited(WHO, "removed") == Some("yes"),
    }
}

impl Profile {
    /// The first person, and then the others by name. Somebody is always there to play.
    pub(crate) fn people(&self) -> Vec<Person> {
        let mut people: Vec<Person> = self.everyone().map(|(id, it)| person(id, it)).collect();
        people[1..]
            .sort_by_cached_key(|it| it.name.as_ref().map(|name| name.as_str().to_lowercase()));
        people[0].is_removed &= people.iter().any(|it| !it.is_removed);
        people
    }

    /// With the settings of `like`, and a face that nobody has if there is one.
    pub(super) fn add_person(&mut self, name: &Name, like: PersonId, seed: u64) -> PersonId {
        let people = self.people();
        let id = Serial::drawn_from((seed, name.as_str(), people.len()));
        let is_free = |face: &&Level| people.iter().all(|it| it.is_removed || it.face != **face);
        let face = Level::ANIMALS.iter().find(is_free).copied().unwrap_or(Level::Chick);
        let mut fields = Fields::default();
        for setting in super::Setting::ALL.into_iter().filter(|it| !it.is_the_devices()) {
            if let Some(value) = self.of(like).text(setting.name()) {
                fields.set(setting.name(), value);
            }
        }
        self.others.insert(id, fields);
        for edit in [PersonEdit::Name(name.clone()), PersonEdit::Face(face)] {
            self.edit_person(PersonId::Added(id), &edit, seed);
        }
        PersonId::Added(id)
    }

    pub(super) fn edit_person(&mut self, id: PersonId, edit: &PersonEdit, seed: u64) {
        self.identify_first(seed);
        let (key, text) = match edit {
            PersonEdit::Name(name) => ("name", name.as_str()),
            PersonEdit::Face(face) => ("face", face.name()),
            PersonEdit::Remove => ("removed", "yes"),
            PersonEdit::BringBack => ("removed", "no"),
        };
        self.of_mut(id).edit(WHO, key, text);
    }

    /// Until there is a household, the first person is simply whoever plays here, and has no id.
    pub(super) fn identify_first(&mut self, seed: u64) {
        if self.first_id().is_none() {
            let id = Serial::drawn_from((seed, self.to_string()));
            self.first.set(FIRST_ID, id.to_string());
        }
    }

    pub(super) fn first_id(&self) -> Option<Serial> {
        self.first.parsed(FIRST_ID)
    }

    /// By name.
    pub(crate) fn named_rules(&self) -> Vec<(Name, Rules)> {
        let named = self.first.keys(NAMED_RULES).filter_map(|rules| {
            Some((Name::new(self.first.edited(NAMED_RULES, rules)?)?, rules.parse().ok()?))
        });
        let mut named: Vec<(Name, Rules)> = named.collect();
        named.sort_by_cached_key(|(name, _)| name.as_str().to_lowercase());
        named
    }

    pub(super) fn name_rules(&mut self, rules: Rules, name: Option<&Name>) {
        self.first.edit(NAMED_RULES, &rules.to_string(), name.map_or("", Name::as_str));
    }
}
