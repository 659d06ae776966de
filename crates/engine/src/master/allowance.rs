//! How many nodes the Master gives a move.

use oanquan_rules::{Ending, Rules, Stones};

use crate::table::Tables;

/// About a second on one core.
pub(crate) const NODES: u64 = 2_500_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Allowance {
    pub(crate) nodes: u64,
    /// What an endgame whose result is still open gets on top.
    pub(crate) overtime_nodes: u64,
}

impl Allowance {
    /// For rules where the prover settles nearly every endgame, so that few moves use it all.
    const FULL: Self = Self { nodes: NODES, overtime_nodes: 8_000_000 };
    /// For the others, where every move of a long game may use it all.
    const SPARING: Self = Self { nodes: 1_500_000, overtime_nodes: 0 };

    pub(crate) fn under(rules: Rules, tables: &Tables) -> Self {
        let switches = rules.switches();
        let proves_nearly_all = match switches.ending {
            _ if rules.with_lead(0).preset().is_some() => true,
            _ if switches.quan_form.gives_dan_back() => false,
            Ending::QuanTaken => true,
            // Where one dân makes an emptied pit safe again, even a table proves next to nothing.
            _ => !tables.is_empty() && !rules.protects(Stones::dan(1)),
        };
        if proves_nearly_all { Self::FULL } else { Self::SPARING }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_full_allowance_is_for_rules_where_it_pays() {
        let under = |text: &str| {
            let rules = text.parse().unwrap();
            Allowance::under(rules, &Tables::for_rules(rules, &[]))
        };
        let paying = ["standard", "bac-bo", "folk,sold=n2", "folk,quan=5", "young-quan=always"];
        assert_eq!(paying.map(under), [Allowance::FULL; 5]);
        let others = ["ending=pits-empty", "folk,young-quan=always", "folk,quan-form=heap"];
        assert_eq!(others.map(under), [Allowance::SPARING; 3]);
    }
}
