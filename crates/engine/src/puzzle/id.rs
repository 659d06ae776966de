use std::fmt;
use std::str::FromStr;

use oanquan_rules::{Position, Rules, Side, Switch};

use crate::key::mix;

const DIGITS: usize = 16;
/// How many switches there were when the first ids were given out.
const ORIGINAL_SWITCHES: usize = 11;

/// A puzzle's lasting name: a hash of its position and rules. The text is 16 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId(u64);

impl PuzzleId {
    /// Players' progress is stored under these, so nothing here may change. The rules go in by
    /// their switches, because a new preset would change their text.
    pub(super) fn of(position: &Position) -> Self {
        let (switches, setup) =
            (switch_bytes(position.rules(), ORIGINAL_SWITCHES), position.setup());
        let stones = setup.pits.iter().chain(&setup.piles).flat_map(|at| [at.dan, at.quan]);
        let bytes = switches.chain(stones).chain([position.debt(Side::South) as u8]);
        Self(bytes.fold(0, |hash, byte| mix(hash ^ u64::from(byte))))
    }
}

/// A byte for each of the first `original` switches. A later switch adds its name and value, but
/// only if the value is not the standard one, so that adding a switch changes no existing id.
fn switch_bytes(rules: Rules, original: usize) -> impl Iterator<Item = u8> {
    let (original, later) = Switch::ALL.split_at(original);
    let value_byte = move |&switch: &Switch| match switch {
        Switch::Dan => rules.switches().dan.get(),
        Switch::Quan => rules.switches().quan.get(),
        _ => {
            switch.values().iter().take_while(|&&value| value != rules.value(switch)).count() as u8
        }
    };
    let changed =
        later.iter().filter(move |&&switch| rules.value(switch) != Rules::STANDARD.value(switch));
    let text = changed.flat_map(move |&switch| [",", switch.name(), "=", rules.value(switch)]);
    original.iter().map(value_byte).chain(text.flat_map(str::bytes))
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:0DIGITS$x}", self.0)
    }
}

impl FromStr for PuzzleId {
    type Err = ParsePuzzleIdError;

    fn from_str(text: &str) -> Result<Self, ParsePuzzleIdError> {
        let is_id = text.len() == DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(text, 16).ok().filter(|_| is_id).map(Self).ok_or(ParsePuzzleIdError)
    }
}

/// Some text is not a [`PuzzleId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's id is {DIGITS} hexadecimal digits")]
#[non_exhaustive]
pub struct ParsePuzzleIdError;

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use oanquan_rules::Preset;

    use super::*;

    fn bytes(rules: Rules, original: usize) -> Vec<u8> {
        switch_bytes(rules, original).collect()
    }

    #[test]
    fn the_original_switches_keep_their_bytes() {
        let of = |text: &str| bytes(text.parse().unwrap(), ORIGINAL_SWITCHES);
        assert_eq!(of("standard"), [5, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        assert_eq!(of("bac-bo,dan=3,quan=5,refill=lose"), [3, 5, 1, 1, 0, 0, 1, 2, 1, 1, 0]);
        let others = "english,direction=cw,chains=off,young-quan=always";
        assert_eq!(of(others), [5, 10, 0, 2, 1, 1, 3, 0, 0, 0, 1]);
    }

    #[test]
    fn a_later_switch_counts_only_when_it_is_changed() {
        // As if all but the first two switches had been added later.
        assert_eq!(bytes(Rules::STANDARD, 2), [5, 10]);
        let mut all_rules = HashSet::new();
        for &switch in Switch::ALL {
            let with = |value: &&str| Preset::Folk.rules().with(switch, value).ok();
            all_rules.extend(switch.values().iter().filter_map(with));
        }
        for original in [2, ORIGINAL_SWITCHES] {
            let distinct: HashSet<_> = all_rules.iter().map(|&it| bytes(it, original)).collect();
            assert_eq!(distinct.len(), all_rules.len());
        }
    }
}
