//! Which boards a table holds, and under which rules.

use oanquan_rules::{
    Ending, FirstMove, Pit, Position, QuanForm, QuanWorth, Rules, Setup, Side, Stones, Switch,
    YoungQuan,
};
use serde::{Deserialize, Serialize};

use super::rank::MAX_SMALL;
use crate::packed::{QUAN_BIT, Ring};

/// In a sparse board, a quan pit that has lost its quan holds at most this many dân.
const MAX_BARE: u8 = 9;

/// A set of boards with the fewest quan that a game can go on with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Region {
    /// Every board with up to so many dân.
    pub(crate) dan: u8,
    /// Also the boards with up to so many dân in the small pits, and any number beside a quan.
    pub(crate) sparse: u8,
}

impl Region {
    pub(super) const fn is_valid(self) -> bool {
        self.dan <= MAX_SMALL && self.sparse <= MAX_SMALL
    }

    pub(super) const fn contains(self, other: Self) -> bool {
        self.dan >= other.dan && self.sparse >= other.sparse
    }

    /// The most dân that the small pits hold beside these quan pits.
    pub(super) fn max_small(self, quan_pits: [u8; 2], rules: Rules) -> u8 {
        let in_pits = dan_in(quan_pits);
        let is_sparse = quan_pits.iter().all(|&pit| pit >= QUAN_BIT || pit <= MAX_BARE);
        let most = self.dan.saturating_sub(in_pits).max(if is_sparse { self.sparse } else { 0 });
        most.min(rules.all_stones().dan.saturating_sub(in_pits))
    }
}

pub(super) const fn dan_in([right, left]: [u8; 2]) -> u8 {
    right % QUAN_BIT + left % QUAN_BIT
}

/// How many quan a table's boards hold.
pub(crate) const fn quan_on_board(rules: Rules) -> u8 {
    matches!(rules.switches().ending, Ending::QuanTaken) as u8
}

/// The switches for which a table is known to be right with any value. Every other switch must have
/// its standard value, so a new switch gets no table until it is added here.
///
/// `sold` is left out because an entry serves both sides, and sold fields tell them apart.
const SUPPORTED_SWITCHES: [Switch; 11] = [
    Switch::Dan,
    Switch::Quan,
    Switch::Direction,
    Switch::Gap,
    Switch::Chains,
    Switch::YoungQuan,
    Switch::Refill,
    Switch::Ending,
    Switch::Rows,
    Switch::QuanPits,
    Switch::FirstMove,
];

/// The first switch whose value in these rules prevents a table.
pub(super) fn unsupported_switch(rules: Rules) -> Option<Switch> {
    Switch::ALL.iter().copied().find(|&switch| match switch {
        // A build needs moves to lead one way, so a quan pit must not give dân back.
        Switch::QuanForm => !matches!(rules.switches().quan_form, QuanForm::Stone | QuanForm::Pile),
        _ => {
            !SUPPORTED_SWITCHES.contains(&switch)
                && rules.value(switch) != Rules::STANDARD.value(switch)
        }
    })
}

/// The rules whose table serves these; none if no table can be built.
pub(crate) fn table_rules(rules: Rules) -> Option<Rules> {
    if unsupported_switch(rules).is_some() {
        return None;
    }
    let mut switches = rules.switches();
    let has_quan = rules.all_stones().quan > 0;
    // The first move is made with both quan on the board, and no board of a table leads back there.
    if has_quan {
        switches.first_move = FirstMove::Free;
    }
    // With no quan on the board, when one is protected changes nothing. Nor does its worth, unless
    // that is the number of dân in a pile.
    if quan_on_board(rules) == 0 {
        if has_quan {
            switches.quan = QuanWorth::Ten;
        }
        switches.young_quan = match switches.young_quan {
            YoungQuan::WithQuan => YoungQuan::Off,
            YoungQuan::Always => YoungQuan::Bare,
            other => other,
        };
    }
    Rules::new(switches).ok()
}

/// A position with this board and South to move, far from the ceiling on debt.
#[inline]
pub(super) fn position_of(ring: Ring, rules: Rules) -> Option<Position> {
    let bytes = ring.0.map(u64::to_le_bytes);
    let pits = Pit::ALL.map(|pit| {
        let byte = bytes[pit.side()][pit.index() % 6];
        Stones { dan: byte % QUAN_BIT, quan: byte / QUAN_BIT }
    });
    let [own, other] = ring.rows();
    let all = rules.all_stones();
    let dan = all.dan.checked_sub(own.dan() + other.dan() + dan_in(ring.quan_pits()))?;
    let piles = [
        Stones { dan: dan / 2, quan: all.quan - quan_on_board(rules) },
        Stones::dan(dan - dan / 2),
    ];
    Position::new(Setup { pits, turn: Side::South, piles, debt: 0 }, rules).ok()
}

#[cfg(test)]
mod tests {
    use oanquan_rules::Preset;

    use super::*;

    #[test]
    fn a_switch_that_is_not_listed_prevents_a_table_unless_it_is_standard() {
        let mut refused = Vec::new();
        for &switch in Switch::ALL {
            for value in switch.values() {
                if table_rules(Preset::Folk.rules().with(switch, value).unwrap()).is_none() {
                    refused.push(format!("{}={value}", switch.name()));
                }
            }
        }
        let sold = Switch::Sold.values()[1..].iter().map(|value| format!("sold={value}"));
        let lifts = ["quan-form=heap", "quan-form=stone-lift"].map(String::from);
        assert_eq!(refused, lifts.into_iter().chain(sold).collect::<Vec<_>>());
    }
}
