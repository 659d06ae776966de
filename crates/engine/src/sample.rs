//! The endgames of ordinary games, on which the Master is measured.

use anyhow::Result;
use oanquan_rules::{Game, Move, Position, Rules};
use rayon::prelude::*;

use crate::arena::lengths::Lengths;
use crate::arena::openings::{Openings, game_seed};
use crate::master::is_endgame;
use crate::progress::{Progress, StepCounter};
use crate::{Cancel, Engine, Level};

pub(crate) struct Sample {
    start: Position,
    games: Vec<Vec<Move>>,
    /// For each endgame, the index of its game and the plies before it.
    endgames: Vec<(usize, usize)>,
}

impl Sample {
    /// Plays so many games between `medium` and `hard`, and takes every endgame in them.
    pub(crate) fn play(rules: Rules, games: usize, seed: u64, progress: Progress) -> Result<Self> {
        let (openings, counter) = (Openings::new(rules, seed), StepCounter::new(games, progress));
        let played = (0..games).into_par_iter().with_max_len(1).map(|number| {
            let levels = [number % 2, number / 2 % 2].map(|bit| [Level::Medium, Level::Hard][bit]);
            let (mut game, seed) = (openings.game(number)?, game_seed(seed, number));
            let (mut engine, cancel, mut plies) = (Engine::new(), Cancel::default(), Vec::new());
            while let Some(mv) =
                engine.choose_patiently(&game, levels[game.position().turn()], seed, &cancel)
            {
                plies.extend(is_endgame(game.position()).then_some((number, game.moves().len())));
                game.play(mv)?;
            }
            counter.step();
            Ok((game.moves().to_vec(), plies))
        });
        let (games, endgames): (_, Vec<_>) = played.collect::<Result<_>>()?;
        Ok(Self { start: Position::start(rules), games, endgames: endgames.concat() })
    }

    /// Keeps at most so many endgames, evenly spaced.
    pub(crate) fn thin_to(&mut self, most: usize) {
        let all = self.len();
        if all > most {
            let middles = (0..most).map(|part| (2 * part + 1) * all / (2 * most));
            self.endgames = middles.map(|index| self.endgames[index]).collect();
        }
    }

    pub(crate) const fn len(&self) -> usize {
        self.endgames.len()
    }

    /// An endgame with its history.
    pub(crate) fn endgame(&self, index: usize) -> Game {
        let (number, plies) = self.endgames[index];
        let mut game = Game::from_position(self.start);
        for &mv in &self.games[number][..plies] {
            game.play(mv).expect("these moves were played before");
        }
        game
    }

    pub(crate) fn lengths(&self) -> Lengths {
        self.games.iter().map(Vec::len).collect()
    }
}
