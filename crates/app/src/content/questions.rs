//! The questions that find the rules which somebody learnt as a child.

use std::sync::LazyLock;

use oanquan_rules::{Preset, Rules, Setup};
use serde::Deserialize;

use super::{Parsed, built_in};

pub(crate) static ALL: LazyLock<Vec<RuleQuestion>> = LazyLock::new(|| {
    let file = toml::from_str::<File>(include_str!("../../../../assets/questions.toml"));
    built_in("list of questions", file).question
});

/// The rules of someone who remembers nothing in particular.
pub(crate) const FIRST_GUESS: Rules = Preset::Folk.rules();

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    question: Vec<RuleQuestion>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleQuestion {
    pub(crate) id: String,
    /// It is asked only if the rules so far have one of these values.
    #[serde(default)]
    when: Vec<String>,
    pub(crate) picture: Option<Parsed<Setup>>,
    /// The pit of the near row, from 1, in which the last stone has fallen.
    pub(crate) fell: Option<u8>,
    /// The pits that it is about, by their place round the board from 0.
    #[serde(default)]
    pub(crate) lit: Vec<usize>,
    pub(crate) answers: Vec<RuleAnswer>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleAnswer {
    pub(crate) id: String,
    /// The switches that it sets, in the rules notation.
    sets: String,
    pub(crate) picture: Option<Parsed<Setup>>,
}

fn changed(rules: Rules, switches: &str) -> Option<Rules> {
    format!("{rules},{switches}").parse().ok()
}

impl RuleQuestion {
    pub(crate) fn is_asked_under(&self, rules: Rules) -> bool {
        self.when.is_empty() || self.when.iter().any(|value| changed(rules, value) == Some(rules))
    }
}

impl RuleAnswer {
    pub(crate) fn applied_to(&self, rules: Rules) -> Rules {
        built_in(&self.id, changed(rules, &self.sets).ok_or("it makes no valid rules"))
    }
}
