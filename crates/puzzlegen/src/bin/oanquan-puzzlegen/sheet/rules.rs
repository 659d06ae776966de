//! What a solver must be told of the rules, with no game at hand to ask.

use oanquan_rules::{Preset, Rules, Switch};

use super::Language;

/// These decide puzzles, and villages differ on them, so even their standard values are printed.
const ALWAYS_TOLD: [Switch; 5] =
    [Switch::Quan, Switch::YoungQuan, Switch::Refill, Switch::Ending, Switch::Rows];

/// The name of the rules, as in "Rules: Standard".
pub(super) fn title(rules: Rules, language: Language) -> String {
    let name = language.say(&format!("preset-{}", rules.preset().map_or("own", Preset::name)));
    language.say_with("rules-shown", [("rules", name.into())])
}

pub(super) fn sentences(rules: Rules, language: Language) -> impl Iterator<Item = String> {
    let is_told = move |switch: &Switch| match switch {
        // With no big stone on the board, this is only the size of a heap at the start.
        Switch::Quan if rules.all_stones().quan == 0 => false,
        _ => ALWAYS_TOLD.contains(switch) || rules.value(*switch) != Rules::STANDARD.value(*switch),
    };
    Switch::ALL.iter().copied().filter(is_told).map(move |switch| match switch {
        Switch::Sold => language.say("count-sold"),
        _ => language.say(&format!("switch-{}-{}", switch.name(), rules.value(switch))),
    })
}
