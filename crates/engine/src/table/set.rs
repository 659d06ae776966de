//! The tables that serve one rule set.

use std::sync::LazyLock;

use oanquan_rules::{Position, Rules};

use super::{Table, table_rules};
use crate::Bounds;
use crate::key::stop_margin;
use crate::packed::Ring;

static EMBEDDED: LazyLock<Vec<Table>> = LazyLock::new(|| {
    let files: [&[u8]; 2] =
        [include_bytes!("../../data/standard.oaqt"), include_bytes!("../../data/folk.oaqt")];
    files.into_iter().filter_map(|bytes| Table::from_bytes(bytes.into()).ok()).collect()
});

#[derive(Clone, Debug, Default)]
pub(crate) struct Tables(pub(crate) Vec<Table>);

impl Tables {
    /// Those of the embedded tables and of `added` that serve these rules.
    pub(crate) fn for_rules(rules: Rules, added: &[Table]) -> Self {
        let wanted = table_rules(rules);
        let serving = EMBEDDED.iter().chain(added).filter(|table| Some(table.rules()) == wanted);
        Self(serving.cloned().collect())
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Bounds on the mover's final margin, if the position had no history.
    #[inline]
    pub(crate) fn probe(&self, position: &Position) -> Bounds {
        if position.is_over() {
            return Bounds::exactly(stop_margin(position));
        }
        self.probe_board(Ring::of(position), || stop_margin(position))
    }

    #[inline]
    pub(crate) fn probe_board(&self, ring: Ring, stop_margin: impl Fn() -> i16) -> Bounds {
        #[cfg(test)]
        super::hits::record(ring);
        self.0
            .iter()
            .fold(Bounds::UNKNOWN, |known, table| known.and(table.probe(ring, &stop_margin)))
    }
}
