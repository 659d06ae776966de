//! One question for the prover, for programs that ask very many.

use oanquan_rules::Game;

use crate::bounds::INFINITE;
use crate::budget::Budget;
use crate::key::stop_margin;
use crate::prover::{Inquiry, Prover, Purpose};
use crate::{Bounds, Cancel, Engine, Limit};

impl Engine {
    /// Whether the side to move can force a final margin of at least `margin`, in this game with
    /// its history: 1 asks for a win, 0 for a draw. None if so many nodes prove neither answer.
    ///
    /// It works on one thread and repeats exactly. Its memory grows with `nodes`, so many easy
    /// questions are best asked with a small limit first.
    ///
    /// ```
    /// use oanquan_engine::Engine;
    /// use oanquan_rules::{Game, Rules};
    ///
    /// let game = Game::new(Rules::STANDARD);
    /// assert_eq!(Engine::new().can_force(&game, 1, 100_000), Some(true));
    /// assert_eq!(Engine::new().can_force(&game, 1, 10), None);
    /// ```
    pub fn can_force(&self, game: &Game, margin: i32, nodes: u64) -> Option<bool> {
        let position = game.position();
        let aim = margin.clamp((1 - INFINITE).into(), INFINITE.into()) as i16;
        if game.is_over() {
            return Some(stop_margin(position) >= aim);
        }
        let budget = &mut Budget::new(Limit::Nodes(nodes), &Cancel::default());
        let tables = self.tables_for(game.rules());
        let prover =
            Prover::new(game, Purpose::Bounds, &tables, Prover::transpositions_for(budget), 1);
        // To the prover, a position that has stood twice is one where the game ends.
        let is_new = game.occurrences(position) == 1;
        let known = if is_new { prover.known(position) } else { Bounds::UNKNOWN };
        let mut inquiry = Inquiry::new(*position, known, 0);
        inquiry.ask(aim, &prover, budget).ok()?;
        Some(inquiry.bounds.lo >= aim)
    }
}
