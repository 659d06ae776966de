//! Matches between two players, who play each opening from both sides.

pub(crate) mod habits;
pub(crate) mod lengths;
pub(crate) mod openings;
pub(crate) mod player;
pub(crate) mod score;

use anyhow::Result;
use oanquan_rules::{Game, Move, Outcome, Rules, Side};
use rayon::prelude::*;

use crate::Engine;
use crate::progress::{Progress, StepCounter};
use habits::Habits;
use openings::{OPENING_PLIES, Openings, game_seed};
use player::Player;

pub(crate) struct Match<'a> {
    pub(crate) players: [&'a dyn Player; 2],
    pub(crate) rules: Rules,
    /// Rounded up to whole pairs. With none, each opening is played once from each side.
    pub(crate) games: Option<u32>,
    /// Decides the order of the openings and the players' choices.
    pub(crate) seed: u64,
    /// If the players' habits are wanted, the engine that reviews their moves.
    pub(crate) reviewer: Option<&'a Engine>,
}

/// One game of a match, played from the start position.
pub(crate) struct GameResult {
    /// The first player's side.
    pub(crate) side: Side,
    pub(crate) moves: Vec<Move>,
    pub(crate) outcome: Outcome,
    /// For each player, if the match has a reviewer.
    pub(crate) habits: Option<Box<[Habits; 2]>>,
}

impl GameResult {
    /// The first player's margin.
    pub(crate) fn margin(&self) -> i32 {
        self.outcome.margin(self.side)
    }
}

impl Match<'_> {
    /// Plays the games on rayon's threads. The two games of an opening follow each other in the
    /// result, which does not depend on the number of threads.
    pub(crate) fn play(&self, progress: Progress) -> Result<Vec<GameResult>> {
        let openings = Openings::new(self.rules, self.seed);
        let pairs = self.games.map_or(openings.count(), |games| games.div_ceil(2) as usize);
        let counter = StepCounter::new(2 * pairs, progress);
        let results = (0..2 * pairs).into_par_iter().with_max_len(1).map(|number| {
            let (game, side) = (openings.game(number / 2)?, Side::ALL[number % 2]);
            let result = self.play_game(game, side, game_seed(self.seed, number))?;
            counter.step();
            Ok(result)
        });
        results.collect()
    }

    /// Plays on to the end, with the first player on `side`.
    fn play_game(&self, mut game: Game, side: Side, seed: u64) -> Result<GameResult> {
        let [first, second] = self.players;
        let mut choosers = [first.start_game(seed)?, second.start_game(seed)?];
        let outcome = loop {
            if let Some(outcome) = game.status().outcome() {
                break outcome;
            }
            let choose = &mut choosers[usize::from(game.position().turn() != side)];
            let mv = choose(&game)?;
            game.play(mv)?;
        };
        let habits = self.reviewer.map(|engine| {
            let habits_of = |side| Habits::of(&game, side, OPENING_PLIES, &mut engine.clone());
            Box::new([side, side.opponent()].map(habits_of))
        });
        Ok(GameResult { side, moves: game.moves().to_vec(), outcome, habits })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use anyhow::Context;

    use super::player::MoveChooser;
    use super::*;

    /// Plays the legal move at this index, and fails where there is none.
    struct Nth(usize);

    impl Player for Nth {
        fn start_game(&self, _: u64) -> Result<MoveChooser<'_>> {
            Ok(Box::new(|game: &Game| game.legal_moves().nth(self.0).context("too few moves")))
        }
    }

    fn three_games(players: [&dyn Player; 2], progress: Progress) -> Result<Vec<GameResult>> {
        Match { players, rules: Rules::STANDARD, games: Some(3), seed: 0, reviewer: None }
            .play(progress)
    }

    #[test]
    fn any_player_plays_both_sides_and_each_game_is_reported() {
        let reports = Mutex::new(Vec::new());
        let report = |done, total| reports.lock().unwrap().push((done, total));
        let results = three_games([&Nth(0), &Nth(1)], &report).unwrap();
        let sides: Vec<_> = results.iter().map(|result| result.side).collect();
        assert_eq!(sides, Side::ALL.repeat(2));
        for result in results {
            let mut game = Game::new(Rules::STANDARD);
            for (ply, &mv) in result.moves.iter().enumerate() {
                let index = usize::from(game.position().turn() != result.side);
                assert!(ply < OPENING_PLIES || game.legal_moves().nth(index) == Some(mv));
                game.play(mv).unwrap();
            }
            assert_eq!(game.status().outcome(), Some(result.outcome));
        }
        let mut reports = reports.into_inner().unwrap();
        reports.sort_unstable();
        assert_eq!(reports, [(1, 4), (2, 4), (3, 4), (4, 4)]);
    }

    #[test]
    fn a_players_error_ends_the_match() {
        let error = three_games([&Nth(0), &Nth(10)], &|_, _| {}).err();
        assert_eq!(error.map(|error| error.to_string()).as_deref(), Some("too few moves"));
    }
}
