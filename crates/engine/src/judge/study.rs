//! The searches of one position, which share what they learn.

use oanquan_rules::{Game, Move, Position, Rules};

use crate::Bounds;
use crate::budget::Budget;
use crate::goal::Aims;
use crate::prover::{Inquiry, Prover, Purpose, transposition::TranspositionTable};
use crate::search::Search;
use crate::table::Tables;

/// Sizes the transposition tables.
const EXPECTED_NODES: u64 = 1 << 18;

/// A position in its canonical form, so South is to move.
pub(super) struct Study<'a> {
    pub(super) game: &'a Game,
    pub(super) tables: &'a Tables,
    /// What the head start adds to the mover's margin.
    pub(super) bonus: i16,
    /// The margins on the board at which the opponent's result improves.
    pub(super) reply_aims: Aims,
    pub(super) prover: Prover,
    pub(super) search: Search<'a>,
    pub(super) budget: &'a mut Budget,
}

impl<'a> Study<'a> {
    pub(super) fn new(
        game: &'a Game,
        tables: &'a Tables,
        (bonus, reply_aims): (i16, Aims),
        budget: &'a mut Budget,
    ) -> Self {
        let search = Search::with_tables(game, tables, EXPECTED_NODES).for_margin();
        Self { game, tables, bonus, reply_aims, prover: prover(game, tables), search, budget }
    }

    /// Whether the move that leads to `next` is proved, in so many nodes, to force this margin on
    /// the board, or proved not to.
    pub(super) fn forces(&mut self, next: &Position, margin: i16, nodes: u64) -> Option<bool> {
        let mut reply = Inquiry::new(*next, self.prover.known(next), 0);
        self.budget.with_nodes(nodes, |budget| reply.ask(1 - margin, &self.prover, budget)).ok()?;
        Some(-reply.bounds.hi >= margin)
    }

    /// Whether `mv` is proved to be better than every other move, if the position had no history.
    /// The bounds are the move's, with the head start. They only say what to ask.
    pub(super) fn is_only_best(&mut self, mv: Move, bounds: Bounds, nodes: u64) -> bool {
        if bounds.lo().is_none() {
            return false;
        }
        let position = *self.game.position();
        let margin = bounds.lo - self.bonus;
        // The prover heeds no other history.
        if self.has_repeated() {
            self.prover = prover(&Game::from_position(position), self.tables);
        }
        let end = self.budget.spent() + nodes;
        position.successors().all(|(other, next)| {
            let nodes = end.saturating_sub(self.budget.spent());
            self.forces(&next, margin, nodes) == Some(other == mv)
        })
    }

    /// Whether each move is worth just what its mirror image is.
    pub(super) fn is_symmetric(&self) -> bool {
        let position = self.game.position();
        position.rules().is_symmetric() && position.mirrored() == *position && !self.has_repeated()
    }

    fn has_repeated(&self) -> bool {
        let has_stood_twice = |seen| self.game.occurrences(seen) + 1 >= Rules::REPETITION_LIMIT;
        self.game.positions().iter().any(has_stood_twice)
    }
}

fn prover(game: &Game, tables: &Tables) -> Prover {
    Prover::new(game, Purpose::Bounds, tables, TranspositionTable::new(EXPECTED_NODES), 1)
}
