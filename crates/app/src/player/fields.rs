//! One person's part of the profile.

use std::str::FromStr;

use serde_json::{Map, Value};

/// How often an entry has been changed. Of two copies, the one that was changed more counts.
const EDITS: &str = "edits";

/// A JSON object whose texts are settings, and whose tables merge with another copy's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Fields(pub(super) Map<String, Value>);

impl Fields {
    pub(super) fn text(&self, field: &str) -> Option<&str> {
        self.0.get(field)?.as_str()
    }

    pub(super) fn parsed<T: FromStr>(&self, field: &str) -> Option<T> {
        self.text(field)?.parse().ok()
    }

    pub(super) fn set(&mut self, field: &str, text: impl Into<String>) {
        self.0.insert(field.into(), Value::String(text.into()));
    }

    pub(super) fn get(&self, table: &str, key: &str) -> Option<&Value> {
        self.0.get(table)?.get(key)
    }

    pub(super) fn put(&mut self, table: &str, key: &str, value: impl Into<Value>) {
        let table = self.0.entry(table).or_insert(Value::Null);
        if !table.is_object() {
            *table = Map::new().into();
        }
        table[key] = value.into();
    }

    /// A number in a table of them; 0 if it is not there.
    pub(super) fn number(&self, table: &str, key: &str) -> u64 {
        self.get(table, key).and_then(Value::as_u64).unwrap_or(0)
    }

    pub(super) fn keys(&self, table: &str) -> impl Iterator<Item = &String> {
        self.0.get(table).and_then(Value::as_object).into_iter().flat_map(Map::keys)
    }

    pub(super) fn forget(&mut self, table: &str, key: &str) {
        if let Some(Value::Object(table)) = self.0.get_mut(table) {
            table.remove(key);
        }
    }

    /// Makes a number in a table at least this large.
    pub(super) fn raise(&mut self, table: &str, key: &str, least: u64) {
        if self.number(table, key) < least {
            self.put(table, key, least);
        }
    }

    /// Takes each number of a table that is larger in the other copy.
    pub(super) fn take_larger(&mut self, other: &Self, table: &str) {
        other.keys(table).for_each(|key| self.raise(table, key, other.number(table, key)));
    }

    /// A text in a table of those that can be changed, such as a name.
    pub(super) fn edited(&self, table: &str, key: &str) -> Option<&str> {
        self.get(table, key)?.get("is")?.as_str()
    }

    pub(super) fn edit(&mut self, table: &str, key: &str, text: &str) {
        let edits = self.get(table, key).map_or(0, edits).saturating_add(1);
        self.put(table, key, serde_json::json!({ "is": text, EDITS: edits }));
    }

    /// Takes each text of a table that the other copy has changed later.
    pub(super) fn take_edits(&mut self, other: &Self, table: &str) {
        // The text settles a tie, so that both copies end alike.
        let age = |entry: &Value| (edits(entry), entry.to_string());
        for key in other.keys(table) {
            let is_later = |theirs: &&Value| self.get(table, key).map(age) < Some(age(theirs));
            if let Some(theirs) = other.get(table, key).filter(is_later) {
                self.put(table, key, theirs.clone());
            }
        }
    }

    /// Takes each setting in which `after` differs from `before`.
    pub(super) fn take_changes(&mut self, before: &Self, after: &Self) {
        let changed = after
            .0
            .iter()
            .filter(|&(field, value)| !value.is_object() && before.0.get(field) != Some(value));
        self.0.extend(changed.map(|(field, value)| (field.clone(), value.clone())));
    }
}

fn edits(entry: &Value) -> u64 {
    entry.get(EDITS).and_then(Value::as_u64).unwrap_or(0)
}
