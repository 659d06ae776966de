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
    /// The winner's moves in the lines that have been played out, the earliest last.
    choices: Vec<(Position, Move)>,
}

/// What playing the cycles out has found for one aim.
pub(crate) struct PlayedOut {
    /// A move that reaches the aim, if the mover has one.
    pub(crate) mv: Option<Move>,
    /// The winner's move in each position that the prover left open. Where a line passes a
    /// position twice, the move of its first visit comes later in this list.
    #[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only proof files need them"))]
    pub(crate) choices: Vec<(Position, Move)>,
}

impl Prover {
    /// Settles an aim in the current position of `game`, in at most so many nodes. The prover is
    /// for true bounds.
    pub(crate) fn settle_through_cycles(
        &self,
        game: &Game,
        aim: i16,
        nodes: u64,
        budget: &mut Budget,
    ) -> Result<PlayedOut, Exhausted> {
        let mut search = CycleSearch {
            prover: self,
            game,
            nodes_per_question: nodes / NODES_DIVISOR,
            line: Vec::new(),
            answers: HashMap::new(),
            choices: Vec::new(),
        };
        let mv =
            budget.with_nodes(nodes, |budget| search.winning_move(game.position(), aim, budget))?;
        Ok(PlayedOut { mv, choices: search.choices })
    }
}

/// In these, the position is the current one of `game`, and each aim gets so many nodes.
impl Inquiry {
    pub(crate) fn ask_result_through_cycles(
        &mut self,
        game: &Game,
        aims: Aims,
        prover: &Prover,
        nodes: u64,
        budget: &mut Budget,
    ) {
        for aim in aims.iter().rev() {
            self.ask_through_cycles(game, aim, prover, nodes, budget).ok();
        }
    }

    /// Closes bounds that are near each other, from both ends, until an aim takes too long.
    #[cfg(feature = "cli")]
    pub(crate) fn close_through_cycles(
        &mut self,
        game: &Game,
        prover: &Prover,
        nodes: u64,
        budget: &mut Budget,
    ) {
        /// A cycle in which a refill is captured swings the count by this much. Bounds that are
        /// further apart mostly wait for a longer search.
        const MAX_GAP: i16 = 2 * Rules::REFILL_DAN as i16;
        let next_aims: [fn(crate::Bounds) -> i16; 2] = [|it| it.lo + 1, |it| it.hi];
        let mut too_long = None;
        for next_aim in next_aims {
            while (1..=MAX_GAP).contains(&(self.bounds.hi - self.bounds.lo)) {
                let aim = next_aim(self.bounds);
                if too_long == Some(aim)
                    || self.ask_through_cycles(game, aim, prover, nodes, budget).is_err()
                {
                    too_long = Some(aim);
                    break;
                }
            }
        }
    }

    fn ask_through_cycles(
        &mut self,
        game: &Game,
        aim: i16,
        prover: &Prover,
        nodes: u64,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        if self.is_open(aim) {
            let mv = prover.settle_through_cycles(game, aim, nodes, budget)?.mv;
            self.mv = mv.or(self.mv);
            self.bounds = self.bounds.and(weakest_bounds(aim, mv.is_some()));
        }
        Ok(())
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
                Some(false) => {
                    self.choices.push((*position, mv));
                    return Ok(Some(mv));
                }
                Some(true) => {}
                None => open.push((mv, next)),
            }
        }
        let first_choice = self.choices.len();
        for (mv, next) in open {
            if self.line.len() >= MAX_PLIES {
                return Err(Exhausted);
            }
            let refutations = first_choice..self.choices.len();
            self.line.push((Key::of(&next), next.turn()));
            let reply = self.winning_move(&next, 1 - aim, budget)?;
            self.line.pop();
            if reply.is_none() {
                // The opponent's answers to the other moves no longer matter.
                self.choices.drain(refutations);
                self.choices.push((*position, mv));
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prover::Purpose;
    use crate::table::Tables;
    use crate::{Cancel, Limit};

    /// Under `folk`, `2R` leads from the first to the second and `4L` back. South counts 10 ahead in
    /// the first, and 20 in the second.
    const CYCLE: [&str; 2] =
        ["1,1,1,1,1/0/2,0,2,0,1/4 s 13QQ 23 0", "1,0,2,0,2/0/1,1,1,1,1/4 n 18QQ 18 0"];

    fn entered_at(index: usize) -> Game {
        Game::from_position(Position::parse(CYCLE[index], "folk".parse().unwrap()).unwrap())
    }

    fn south_forces_fourteen(game: &Game) -> bool {
        const NODES: u64 = 1 << 20;
        let budget = &mut Budget::new(Limit::Nodes(NODES), &Cancel::default());
        let tables = Tables::for_rules(game.rules(), &[]);
        let transpositions = Prover::transpositions_for(budget);
        let prover = Prover::new(game, Purpose::Bounds, &tables, transpositions, 1);
        let is_south = game.position().turn() == Side::South;
        let aim = if is_south { 14 } else { -13 };
        let played = prover.settle_through_cycles(game, aim, NODES, budget).unwrap();
        played.mv.is_some() == is_south
    }

    #[test]
    fn a_cycle_is_counted_where_the_game_entered_it() {
        let mut game = entered_at(0);
        assert!(!south_forces_fourteen(&game));
        game.play("2R".parse().unwrap()).unwrap();
        assert_eq!(game.position(), entered_at(1).position());
        assert!(!south_forces_fourteen(&game));
        assert!(south_forces_fourteen(&entered_at(1)));
    }
}
