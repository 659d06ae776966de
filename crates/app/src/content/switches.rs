//! An example for each value of each switch. The rules crate lists the switches themselves.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use oanquan_rules::{Game, Position, Record, Rules, Switch};
use serde::Deserialize;

use super::built_in;

/// By the switch's name.
static EXAMPLES: LazyLock<BTreeMap<String, Example>> = LazyLock::new(|| {
    built_in("switches' examples", toml::from_str(include_str!("../../../../assets/switches.toml")))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Example {
    with: Option<String>,
    position: String,
    moves: String,
    #[serde(default)]
    order: Vec<String>,
    /// By the value's name.
    #[serde(default)]
    under: BTreeMap<String, Change>,
}

/// What differs in the example under one value.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Change {
    position: Option<String>,
    moves: Option<String>,
}

/// The switches that a player chooses. A match sets `sold`.
pub(crate) fn offered() -> impl Iterator<Item = Switch> {
    Switch::ALL.iter().copied().filter(|&switch| switch != Switch::Sold)
}

fn example_of(switch: Switch) -> &'static Example {
    built_in(switch.name(), EXAMPLES.get(switch.name()).ok_or("it has no example"))
}

/// A switch's values, in the order in which they are shown.
pub(crate) fn shown_values(switch: Switch) -> Vec<&'static str> {
    let (mut values, order) = (switch.values().to_vec(), &example_of(switch).order);
    values.sort_by_key(|value| order.iter().position(|listed| listed == value));
    values
}

pub(crate) fn example(switch: Switch, value: &str) -> Game {
    let (name, example) = (switch.name(), example_of(switch));
    let change = example.under.get(value);
    let base: Rules = built_in(name, example.with.as_deref().unwrap_or("standard").parse());
    let rules = built_in(name, base.with(switch, value));
    let position = change.and_then(|it| it.position.as_ref()).unwrap_or(&example.position);
    let position = built_in(name, Position::parse(position, rules));
    let moves = change.and_then(|it| it.moves.as_ref()).unwrap_or(&example.moves);
    let record = format!("[Rules \"{rules}\"] [Position \"{position}\"] {moves}");
    built_in::<Record>(name, record.parse()).game().clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_examples_name_only_switches_and_values_that_exist() {
        assert_eq!(EXAMPLES.len(), offered().count());
        for switch in offered() {
            let example = example_of(switch);
            for value in example.under.keys().chain(&example.order) {
                assert!(switch.values().contains(&value.as_str()), "{} {value}", switch.name());
            }
        }
    }
}
