//! When the computer gives up.

use oanquan_rules::Game;

use crate::animal::Animal;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::key::stop_margin_for;
use crate::pace::Pace;
use crate::search::eval::POINT;
use crate::{Cancel, Engine, Level, Limit, Stakes};

const TRIAL_GAMES: u64 = 16;
/// A game that most often ends sooner than this is worth finishing.
const A_GOOD_WHILE: usize = 10;
const TRIAL_PLIES: usize = 60;
const NODES: u64 = 50_000;

impl Engine {
    /// Whether `level`, which is to move, gives up. It is quick, and the same every time.
    ///
    /// The computer resigns only a long game that would go on for a good while yet, and in which
    /// every stone on the board would not save it. Resigning counts as a loss by ten, so in a match
    /// it resigns only where no smaller loss that would serve it better is in reach either.
    ///
    /// ```
    /// use oanquan_engine::{Cancel, Engine, Level, Stakes};
    /// use oanquan_rules::{Game, Rules};
    ///
    /// let game = Game::new(Rules::STANDARD);
    /// assert!(!Engine::new().resigns(&game, Level::Pig, Stakes::default(), &Cancel::default()));
    /// ```
    pub fn resigns(&mut self, game: &Game, level: Level, stakes: Stakes, cancel: &Cancel) -> bool {
        let goal = Goal::of(stakes);
        let aim = goal.aims(game.position().turn()).lowest();
        if game.is_over() || Pace::of(game, goal) != Pace::Conceding {
            return false;
        }
        let sees_hope = || match Animal::of(level) {
            Some(animal) => {
                let budget = &mut Budget::new(Limit::Nodes(NODES), cancel);
                animal.outlook(game, goal, 0, budget) >= Some(i32::from(aim) * POINT)
            }
            None => self.can_force(game, aim.into(), NODES) == Some(true),
        };
        let budget = &mut Budget::new(Limit::Infinite, cancel);
        is_long_and_lost(game, goal, aim, budget) && !sees_hope() && !cancel.is_cancelled()
    }
}

/// Whether the mover stays short of its aim in every trial game, and most of them go on for long.
/// It plays them as `medium`, and its opponent as a beginner in half of them.
fn is_long_and_lost(game: &Game, goal: Goal, aim: i16, budget: &mut Budget) -> bool {
    let mover = game.position().turn();
    let mut long = 0;
    for seed in 0..TRIAL_GAMES {
        let opponent = if seed % 2 == 0 { Level::Easy } else { Level::Medium };
        let mut trial = game.clone();
        for level in [Level::Medium, opponent].into_iter().cycle().take(TRIAL_PLIES) {
            let pace = Pace::of(&trial, goal);
            let mv = Animal::of(level).and_then(|it| it.choose(&trial, goal, pace, seed, budget));
            if mv.is_none_or(|mv| trial.play(mv).is_err()) {
                break;
            }
        }
        if stop_margin_for(trial.position(), mover) >= aim {
            return false;
        }
        long += u64::from(trial.moves().len() - game.moves().len() >= A_GOOD_WHILE);
    }
    2 * long > TRIAL_GAMES
}
