//! Whether games drag under some rules, and the nearest rules under which they do not.

use std::collections::HashSet;

use oanquan_rules::{Preset, Rules, Switch};

use super::playout::Playout;
use crate::Cancel;
use crate::budget::Exhausted;

const GAMES: usize = 80;
/// Three times the length of an ordinary game.
const LONG_PLIES: usize = 70;
/// Rules drag if so many of the games are longer than that. Better players drag them out more.
const TOO_MANY: usize = GAMES / 5;
/// Where one change is not enough it is most often because `ending` must change with `quan-form`.
const MAX_CHANGES: usize = 2;

pub(super) fn drags(rules: Rules, cancel: &Cancel) -> Result<bool, Exhausted> {
    Ok(long_games(rules, TOO_MANY, cancel)? == TOO_MANY)
}

pub(super) fn remedy(rules: Rules, cancel: &Cancel) -> Result<Option<Rules>, Exhausted> {
    let mut candidates = vec![rules];
    for _ in 0..MAX_CHANGES {
        candidates = one_change_further(rules, &candidates);
        candidates.sort_by_key(|&candidate| changes_from_a_preset(candidate));
        let (mut fewest, mut best) = (TOO_MANY, None);
        for &candidate in &candidates {
            let long = long_games(candidate, fewest, cancel)?;
            if long < fewest {
                (fewest, best) = (long, Some(candidate));
                if changes_from_a_preset(candidate) == 0 {
                    break;
                }
            }
        }
        if best.is_some() {
            return Ok(best);
        }
    }
    Ok(None)
}

/// How many of the games are long, counting no further than `enough`.
fn long_games(rules: Rules, enough: usize, cancel: &Cancel) -> Result<usize, Exhausted> {
    let mut long = 0;
    for number in 0..GAMES {
        if long == enough {
            break;
        }
        long +=
            usize::from(Playout::play(rules, number, LONG_PLIES + 1, cancel)?.plies > LONG_PLIES);
    }
    Ok(long)
}

/// The switches that a player chooses. `sold` is a match's to set.
fn switches() -> impl Iterator<Item = Switch> {
    Switch::ALL.iter().copied().filter(|&switch| switch != Switch::Sold)
}

/// The valid rule sets that differ from `origin` in one switch more than one of `near` does.
fn one_change_further(origin: Rules, near: &[Rules]) -> Vec<Rules> {
    let mut seen: HashSet<_> = near.iter().copied().collect();
    let mut further = Vec::new();
    for &rules in near {
        for switch in switches().filter(|&switch| rules.value(switch) == origin.value(switch)) {
            let changed = switch.values().iter().filter_map(|value| rules.with(switch, value).ok());
            further.extend(changed.filter(|&new| seen.insert(new)));
        }
    }
    further
}

fn changes_from_a_preset(rules: Rules) -> usize {
    let changes = |preset: &Preset| {
        switches().filter(|&switch| rules.value(switch) != preset.rules().value(switch)).count()
    };
    Preset::ALL.iter().map(changes).min().unwrap_or(0)
}
