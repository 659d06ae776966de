//! What a proof proves.

use std::fmt;

use oanquan_rules::{Position, Side};
use serde::{Deserialize, Serialize};

use crate::Bounds;

/// A claim that a side can force a final margin from a position with no history.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Claim {
    pub(crate) position: Position,
    pub(crate) side: Side,
    pub(crate) margin: i16,
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { position, side, margin } = self;
        write!(
            f,
            "{side} forces a margin of at least {margin} from {position} under {}",
            position.rules()
        )
    }
}

impl Claim {
    /// The best win or draw that these bounds on the mover's margin show, for either side.
    pub(crate) fn strongest(position: Position, bounds: Bounds) -> Option<Self> {
        let forced = [(position.turn(), bounds.lo), (position.turn().opponent(), -bounds.hi)];
        let (side, margin) = forced.into_iter().find(|&(_, margin)| margin >= 0)?;
        Some(Self { position, side, margin })
    }
}
