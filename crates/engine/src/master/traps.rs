//! With nothing to lose, finds the move after which an opponent is most likely to go wrong.
//!
//! The opponent is imagined as a plain search of fixed depth. A trap is a line in which that
//! search's choice is proved to give the Master a better result than it has now.

use std::collections::HashMap;

use oanquan_rules::{Game, Move, Position};

use crate::Bounds;
use crate::budget::{Budget, Exhausted};
use crate::prover::{Inquiry, Prover};
use crate::search::{Search, Wanted};

/// How far the imagined opponents look, and how much each counts. A deeper trap is worth more.
const OPPONENTS: [(u8, f32); 3] = [(3, 1.0), (6, 1.0), (8, 3.0)];
const MAX_OWN_MOVES: u8 = 8;
/// A trap that is a move further off is less sure to be reached.
const DISCOUNT: f32 = 0.8;
/// A game that goes on past the horizon may still hold a trap.
const HOPE: f32 = 0.02;
const NODES_PER_VERDICT: u64 = 15_000;

/// What a position with the Master to move is worth, from 0 (no better than now) to 1 (won).
#[derive(Clone, Copy)]
enum Verdict {
    Gained(f32),
    /// No better as far as is proved, with this much hope that it is.
    NotYet(f32),
}

struct Trapper<'a> {
    prover: &'a Prover,
    /// What the Master has now.
    standing: Bounds,
    search: Search<'a>,
    replies: HashMap<(Position, u8), Vec<Position>>,
    verdicts: HashMap<Position, Verdict>,
}

/// The most troublesome of these moves. Of equal ones, the first.
pub(super) fn best(
    game: &Game,
    prover: &Prover,
    moves: &[Move],
    standing: Bounds,
    budget: &mut Budget,
) -> Option<Move> {
    let search = Search::plain(game, budget.expected_nodes());
    let mut trapper =
        Trapper { prover, standing, search, replies: HashMap::new(), verdicts: HashMap::new() };
    let mut best = *moves.first()?;
    for own_moves in 1..=MAX_OWN_MOVES {
        let mut most = -1.0;
        let mut leader = best;
        for &mv in moves {
            let Ok(chance) = trapper.weigh(&game.position().play(mv).ok()?, own_moves, budget)
            else {
                return Some(best);
            };
            if chance > most {
                (most, leader) = (chance, mv);
            }
        }
        best = leader;
    }
    Some(best)
}

impl Trapper<'_> {
    fn weigh(
        &mut self,
        position: &Position,
        own_moves: u8,
        budget: &mut Budget,
    ) -> Result<f32, Exhausted> {
        let weighed =
            |&(depth, weight)| Ok(weight * self.chance(position, depth, own_moves, budget)?);
        OPPONENTS.iter().map(weighed).sum()
    }

    /// The chance that an opponent of this depth, who is to move, goes wrong within so many moves.
    fn chance(
        &mut self,
        position: &Position,
        depth: u8,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<f32, Exhausted> {
        if self.prover.ends_game(position) {
            return Ok(0.0);
        }
        budget.spend()?;
        let replies = self.replies(position, depth, budget)?;
        let mut sum = 0.0;
        for next in &replies {
            sum += match self.verdict(next, budget)? {
                Verdict::Gained(worth) => worth,
                Verdict::NotYet(hope) if moves == 1 || self.prover.ends_game(next) => hope,
                Verdict::NotYet(_) => {
                    let mut most = 0.0_f32;
                    for (_, position) in next.successors() {
                        // A draw in hand is not to be staked on a later trap.
                        if self.standing.lo < 0 || self.prover.known(&position).lo <= 0 {
                            most = most.max(self.chance(&position, depth, moves - 1, budget)?);
                        }
                    }
                    DISCOUNT * most
                }
            };
        }
        Ok(sum / replies.len() as f32)
    }

    /// Where the moves lead that an opponent of this depth likes best.
    fn replies(
        &mut self,
        position: &Position,
        depth: u8,
        budget: &mut Budget,
    ) -> Result<Vec<Position>, Exhausted> {
        if let Some(replies) = self.replies.get(&(*position, depth)) {
            return Ok(replies.clone());
        }
        let moves: Vec<_> = position.legal_moves().collect();
        let scored = self.search.deepen(position, &moves, depth, Wanted::Ties, budget);
        budget.check()?;
        let liked = scored.iter().take_while(|it| it.value == scored[0].value);
        let replies: Vec<_> = liked.filter_map(|it| position.play(it.mv).ok()).collect();
        self.replies.insert((*position, depth), replies.clone());
        Ok(replies)
    }

    fn verdict(&mut self, position: &Position, budget: &mut Budget) -> Result<Verdict, Exhausted> {
        if let Some(&verdict) = self.verdicts.get(position) {
            return Ok(verdict);
        }
        let is_lost = self.standing.hi < 0;
        let mut inquiry =
            Inquiry::new(*position, self.prover.known(position), if is_lost { -1 } else { 0 });
        let better = i16::from(!is_lost);
        for aim in better..=1 {
            if budget
                .with_nodes(NODES_PER_VERDICT, |budget| inquiry.ask(aim, self.prover, budget))
                .is_err()
            {
                break;
            }
        }
        budget.check()?;
        let verdict = match inquiry.bounds {
            Bounds { lo: 1.., .. } => Verdict::Gained(1.0),
            Bounds { lo: 0, .. } if is_lost => Verdict::Gained(0.5),
            Bounds { hi, .. } if hi >= better => Verdict::NotYet(10.0 * HOPE),
            _ if self.prover.ends_game(position) || self.standing.exact().is_some() => {
                Verdict::NotYet(0.0)
            }
            _ => Verdict::NotYet(HOPE),
        };
        self.verdicts.insert(*position, verdict);
        Ok(verdict)
    }
}
