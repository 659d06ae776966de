//! Settles aims that depend on which side repeats a position first.
//!
//! A cycle through a refill can hold positions where one side is content and positions where the
//! other is. The prover proves nothing from such a cycle, because its outcome depends on where
//! play enters it. This search plays the cycles out by the repetition rule, remembers no result,
//! and asks the prover about every way out.
//!
//! The prover does not know the line that led to a position, and need not: if its winner's
//! strategy could pass a position of that line, that side had already won there.

use std::collections::HashMap;

use oanquan_rules::{Game, Move, Position, Rules, Side};

use super::worker::weakest_bounds;
use super::{Inquiry, Prover};
use crate::budget::{Budget, Exhausted};
use crate::goal::Aims;
use crate::key::{Key, stop_margin};

const MAX_PLIES: usize = 200;
/// For each position, the prover gets the search's nodes divided by this.
const NODES_DIVISOR: u64 = 128;

struct CycleSearch<'a> {
    prover: &'a Prover,
    game: &'a Game,
    nodes_per_question: u64,
    /// The positions since the game's current one.
    line: Vec<(Key, Side)>,
    /// Whether the prover found that the mover reaches its aim.
    answers: HashMap<(Key, Side), Option<bool>>,
}

impl Inquiry {
    /// Asks for each aim, in about so many nodes each. The position is the current one
    /// of `game`, and the prover is for true bounds.
    pub(crate) fn ask_result_through_cycles(
        &mut self,
        game: &Game,
        aims: Aims,
        prover: &Prover,
        nodes: u64,
        budget: &mut Budget,
    ) {
        for aim in aims.iter().rev() {
            let (line, answers) = (Vec::new(), HashMap::new());
            let mut cycles = CycleSearch {
                prover,
                game,
                nodes_per_question: nodes / NODES_DIVISOR,
                line,
                answers,
            };
            let search = |budget: &mut Budget| cycles.winning_move(game.position(), aim, budget);
            if self.is_open(aim)
                && let Ok(mv) = budget.with_nodes(nodes, search)
            {
                self.mv = mv.or(self.mv);
                self.bounds = self.bounds.and(weakest_bounds(aim, mv.is_some()));
            }
        }
    }
}

impl CycleSearch<'_> {
    fn winning_move(
        &mut self,
        position: &Position,
        aim: i16,
        budget: &mut Budget,
    ) -> Result<Option<Move>, Exhausted> {
        budget.spend()?;
        let mut open = Vec::new();
        for (mv, next) in position.successors() {
            match self.reaches(&next, 1 - aim, budget) {
                Some(false) => return Ok(Some(mv)),
                Some(true) => {}
                None => open.push((mv, next)),
            }
        }
        for (mv, next) in open {
            if self.line.len() >= MAX_PLIES {
                return Err(Exhausted);
            }
            self.line.push((Key::of(&next), next.turn()));
            let reply = self.winning_move(&next, 1 - aim, budget)?;
            self.line.pop();
            if reply.is_none() {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    /// Whether the mover reaches its aim in a position that the line is about to enter.
    fn reaches(&mut self, position: &Position, aim: i16, budget: &mut Budget) -> Option<bool> {
        let key = (Key::of(position), position.turn());
        let in_line = self.line.iter().filter(|&&earlier| earlier == key).count();
        let occurrences = usize::from(self.game.occurrences(position)) + in_line + 1;
        if position.is_over() || occurrences >= Rules::REPETITION_LIMIT.into() {
            return Some(stop_margin(position) >= aim);
        }
        *self.answers.entry(key).or_insert_with(|| {
            let mut inquiry = Inquiry::new(*position, self.prover.known(position), 0);
            let asked = budget.with_nodes(self.nodes_per_question, |budget| {
                inquiry.ask(aim, self.prover, budget)
            });
            asked.ok().map(|()| inquiry.bounds.lo >= aim)
        })
    }
}
