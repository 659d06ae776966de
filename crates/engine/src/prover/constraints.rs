//! What the game's history, and the purpose of a proof, allow the proof to use.
//!
//! A side that can force a margin can do so without ever coming back to a position where it is not
//! content. So a position that has stood once spoils no proof; only one that has stood twice does,
//! because the game ends on reaching it.

use oanquan_rules::{Game, Pit, Position, Side, Stones};

use super::transposition::Slot;
use crate::Bounds;
use crate::key::{Key, stop_margin, would_end_by_repetition};
use crate::packed::Ring;
use crate::table::Tables;

/// What a proof must show beyond the margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Nothing: bounds are true for both sides.
    Bounds,
    /// That the side to move in the game makes progress. It returns to no earlier position where
    /// it is not content, and relies on the tablebase only after stones have changed hands or rows.
    /// Only what is proved for that side is true.
    Progress,
    /// Every move of this side, with no help from the tablebase.
    Strategy(Side),
}

/// A position of the game that can still come again.
struct Seen {
    key: Key,
    mover: Side,
    stop_margin: i16,
    has_stood_twice: bool,
    /// What the tablebase says of it.
    hint: Bounds,
}

pub(super) struct Constraints {
    root: Position,
    purpose: Purpose,
    /// The earlier positions that matter for the purpose, sorted for a binary search.
    seen: Vec<Seen>,
    root_is_new: bool,
    /// Whether a position and its mirror image can share an entry.
    mirrors: bool,
}

impl Constraints {
    pub(super) fn new(game: &Game, purpose: Purpose, tables: &Tables) -> Self {
        let root = *game.position();
        let reachable = game.positions().iter().filter(|seen| held_quan(seen) == held_quan(&root));
        let mut seen: Vec<_> = reachable
            .map(|seen| Seen {
                key: Key::of(seen),
                mover: seen.turn(),
                stop_margin: stop_margin(seen),
                has_stood_twice: would_end_by_repetition(game, seen),
                hint: tables.probe(seen),
            })
            .filter(|seen| seen.has_stood_twice || purpose == Purpose::Progress)
            .collect();
        seen.sort_by_key(|seen| (seen.key, seen.mover));
        let mirrors = root.rules().is_symmetric() && seen.is_empty();
        Self { root, purpose, seen, root_is_new: game.occurrences(&root) == 1, mirrors }
    }

    /// With no constraints, both sides are treated alike, and the tablebase always holds.
    #[inline]
    pub(super) fn are_empty(&self) -> bool {
        self.purpose == Purpose::Bounds && self.seen.is_empty()
    }

    #[inline]
    pub(super) fn slot(&self, position: &Position, ring: Ring) -> Slot {
        let key = Key::with_ring(position, if self.mirrors { ring.canonical() } else { ring });
        let is_marked = !self.are_empty() && position.turn() == Side::North;
        Slot::new(key, if is_marked { 0x5851_f42d_4c95_7f2d } else { 0 })
    }

    /// Whether an aim that is denied to the side to move in the game is really beyond it. A
    /// strategy never needs to come back to the position that it starts from.
    pub(super) fn upper_bounds_hold(&self) -> bool {
        self.seen.iter().filter(|seen| !seen.has_stood_twice).count()
            <= usize::from(self.root_is_new)
    }

    pub(super) fn ends_game(&self, position: &Position) -> bool {
        position.is_over() || self.find(position).is_some_and(|seen| seen.has_stood_twice)
    }

    #[inline]
    fn find(&self, position: &Position) -> Option<&Seen> {
        // Most searches have no history, or soon leave it behind.
        if self.seen.is_empty() || held_quan(position) != held_quan(&self.root) {
            return None;
        }
        let wanted = (Key::of(position), position.turn());
        self.seen.get(self.seen.binary_search_by_key(&wanted, |seen| (seen.key, seen.mover)).ok()?)
    }

    /// Whether play stops on reaching this position, where the mover has this aim.
    #[inline]
    pub(super) fn stops_at(&self, position: &Position, aim: i16) -> bool {
        position.is_over()
            || self.find(position).is_some_and(|seen| {
                let root_side_is_content =
                    (seen.stop_margin >= aim) == (seen.mover == self.root.turn());
                seen.has_stood_twice || !root_side_is_content
            })
    }

    /// Whether to believe the tablebase that `side` can force `margin` from this position.
    pub(super) fn trusts_table(&self, position: &Position, side: Side, margin: i16) -> bool {
        let is_allowed = match self.purpose {
            Purpose::Bounds => true,
            Purpose::Progress => {
                side != self.root.turn()
                    || scores_and_quan_pits(position) != scores_and_quan_pits(&self.root)
            }
            Purpose::Strategy(prover) => side != prover,
        };
        let may_spoil = |seen: &Seen| {
            let own = |bounds: Bounds| if seen.mover == side { bounds } else { -bounds };
            // The table's strategy passes only positions from which the margin can be forced.
            seen.has_stood_twice
                && own(Bounds::exactly(seen.stop_margin)).lo < margin
                && own(seen.hint).hi >= margin
        };
        is_allowed
            && (held_quan(position) != held_quan(&self.root) || !self.seen.iter().any(may_spoil))
    }
}

/// The quan pits that still hold their quan. They only fill until they are taken, so no position
/// can come again once they have changed. Where they give dân back, that holds of the quan alone.
fn held_quan(position: &Position) -> [Option<Stones>; 2] {
    let only_fill = !position.rules().switches().quan_form.gives_dan_back();
    let lasting = |stones: Stones| if only_fill { stones } else { Stones { dan: 0, ..stones } };
    [Pit::EAST, Pit::WEST].map(|pit| Some(lasting(position.pit(pit))).filter(|it| it.quan > 0))
}

/// What a quiet move leaves as it is.
fn scores_and_quan_pits(position: &Position) -> [(i32, Stones); 2] {
    Side::ALL.map(|side| (position.score(side), position.pit(Pit::quan_pit(side))))
}
