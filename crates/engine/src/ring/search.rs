//! Max-n with iterative deepening: each seat is expected to play what is best for itself.

use oanquan_rules::ring::{Game, Position, Seat};
use oanquan_rules::{Move, Rules};

use super::eval::{BySeat, by_seat, estimate, final_value};
use super::pace::aim;
use crate::budget::{Budget, Exhausted};
use crate::search::Scored;
use crate::search::eval::is_win;

pub(super) struct Search<'a> {
    game: &'a Game,
    aims: BySeat,
    /// Whether some position has stood twice. In most games none has, which saves looking.
    may_repeat: bool,
}

/// The position at the end of a line.
#[derive(Clone, Copy)]
struct Leaf {
    position: Position,
    is_final: bool,
}

impl<'a> Search<'a> {
    pub(super) fn new(game: &'a Game) -> Self {
        let aims = by_seat(game.rules().players(), |seat| aim(game, seat));
        let may_repeat = game.positions().iter().any(|seen| would_repeat(game, seen));
        Self { game, aims, may_repeat }
    }

    /// The values of these legal moves, from the deepest search that the budget lets it finish.
    /// The first ply is searched whatever the budget.
    pub(super) fn deepen(
        &self,
        moves: &[Move],
        max_depth: u8,
        until_win: bool,
        budget: &mut Budget,
    ) -> Vec<Scored> {
        let (root, mut scored) = (self.game.position(), Vec::new());
        for depth in 0..max_depth {
            let children = moves.iter().filter_map(|&mv| Some((mv, root.play(mv).ok()?)));
            let deeper = children.map(|(mv, child)| {
                let leaf = self.follow(child, depth, budget)?;
                Ok(Scored { mv, value: self.value(&leaf, root.turn()) })
            });
            let Ok(deeper) = deeper.collect::<Result<Vec<_>, Exhausted>>() else { break };
            scored = deeper;
            if until_win && scored.iter().any(|it| is_win(it.value)) {
                break;
            }
        }
        scored
    }

    /// Where play leads from here in so many plies.
    fn follow(
        &self,
        position: Position,
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Leaf, Exhausted> {
        let is_final = position.is_over() || self.may_repeat && would_repeat(self.game, &position);
        let mut best = (i32::MIN, Leaf { position, is_final });
        if is_final || depth == 0 {
            return Ok(best.1);
        }
        budget.spend()?;
        for (_, child) in position.successors() {
            let leaf = self.follow(child, depth - 1, budget)?;
            let value = self.value(&leaf, position.turn());
            if value > best.0 {
                best = (value, leaf);
            }
        }
        Ok(best.1)
    }

    fn value(&self, leaf: &Leaf, seat: Seat) -> i32 {
        match leaf.is_final {
            true => final_value(&leaf.position, seat, self.aims[seat.index()]),
            false => estimate(&leaf.position, seat),
        }
    }
}

/// Whether reaching this position once more would end the game.
fn would_repeat(game: &Game, position: &Position) -> bool {
    game.occurrences(position) + 1 >= Rules::REPETITION_LIMIT
}
