//! Matches between two players, who play each opening from both sides.

pub(crate) mod forfeit;
pub(crate) mod habits;
pub(crate) mod lengths;
pub(crate) mod openings;
pub(crate) mod outside;
pub(crate) mod player;
pub(crate) mod records;
pub(crate) mod ring;
pub(crate) mod score;

use anyhow::Result;
use oanquan_rules::{Game, Move, Outcome, Rules, Side};
use rayon::prelude::*;

use crate::Engine;
use crate::progress::{Progress, StepCounter};
use forfeit::{Forfeit, Offence};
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
    pub(crate) ending: Ending,
    /// For each player, if the match has a reviewer.
    pub(crate) habits: Option<Box<[Habits; 2]>>,
}

pub(crate) enum Ending {
    Counted(Outcome),
    Forfeited(Side, Box<Offence>),
}

impl GameResult {
    /// The first player's margin. A forfeit loses by one.
    pub(crate) fn margin(&self) -> i32 {
        match self.ending {
            Ending::Counted(outcome) => outcome.margin(self.side),
            Ending::Forfeited(side, _) => [-1, 1][self.player_on(side)],
        }
    }

    /// 0 if the first player has this side, and 1 if the second has.
    pub(crate) fn player_on(&self, side: Side) -> usize {
        usize::from(side != self.side)
    }
}

/// A game that has just ended, with what its result does not keep.
pub(crate) struct FinishedGame<'a> {
    /// Its place in the match, from 1.
    pub(crate) number: usize,
    pub(crate) game: &'a Game,
    pub(crate) result: &'a GameResult,
    /// After a forfeit, the last lines that the program wrote on standard error.
    pub(crate) last_errors: &'a [String],
}

impl Match<'_> {
    /// Plays the games on rayon's threads, and shows each to `observer` as it ends. The two games of
    /// an opening follow each other in the result, which does not depend on the number of threads.
    pub(crate) fn play(
        &self,
        progress: Progress,
        observer: impl Fn(&FinishedGame) -> Result<()> + Sync,
    ) -> Result<Vec<GameResult>> {
        let openings = Openings::new(self.rules, self.seed);
        let pairs = self.games.map_or(openings.count(), |games| games.div_ceil(2) as usize);
        let counter = StepCounter::new(2 * pairs, progress);
        let results = (0..2 * pairs).into_par_iter().with_max_len(1).map(|index| {
            let (game, side) = (&mut openings.game(index / 2)?, Side::ALL[index % 2]);
            let (ending, last_errors) = match self.play_out(game, side, game_seed(self.seed, index))
            {
                Ok(outcome) => (Ending::Counted(outcome), Vec::new()),
                Err((culprit, error)) => {
                    let Forfeit { offence, last_errors } = error.downcast()?;
                    (Ending::Forfeited(culprit, Box::new(offence)), last_errors)
                }
            };
            let habits = self.habits(game, side);
            let result = GameResult { side, moves: game.moves().to_vec(), ending, habits };
            let (number, last_errors) = (index + 1, &last_errors);
            observer(&FinishedGame { number, game, result: &result, last_errors })?;
            counter.step();
            Ok(result)
        });
        results.collect()
    }

    /// Plays on to the end, with the first player on `side`. An error comes with the side at fault.
    fn play_out(
        &self,
        game: &mut Game,
        side: Side,
        seed: u64,
    ) -> Result<Outcome, (Side, anyhow::Error)> {
        let start = |own: Side| {
            let player = self.players[usize::from(own != side)];
            player.start_game(self.rules, seed).map_err(|error| (own, error))
        };
        let mut choosers = [start(Side::South)?, start(Side::North)?];
        loop {
            if let Some(outcome) = game.status().outcome() {
                return Ok(outcome);
            }
            let mover = game.position().turn();
            let played = choosers[mover](game).and_then(|mv| Ok(game.play(mv)?));
            played.map_err(|error| (mover, error))?;
        }
    }

    fn habits(&self, game: &Game, side: Side) -> Option<Box<[Habits; 2]>> {
        let engine = self.reviewer?;
        let habits_of = |side| Habits::of(game, side, OPENING_PLIES, &mut engine.clone());
        Some(Box::new([side, side.opponent()].map(habits_of)))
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
        fn start_game(&self, _: Rules, _: u64) -> Result<MoveChooser<'_>> {
            Ok(Box::new(|game: &Game| game.legal_moves().nth(self.0).context("too few moves")))
        }
    }

    fn three_games(players: [&dyn Player; 2], progress: Progress) -> Result<Vec<GameResult>> {
        Match { players, rules: Rules::STANDARD, games: Some(3), seed: 0, reviewer: None }
            .play(progress, |_| Ok(()))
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
            assert_eq!(game.status().outcome().unwrap().margin(result.side), result.margin());
        }
        let mut reports = reports.into_inner().unwrap();
        reports.sort_unstable();
        assert_eq!(reports, [(0, 4), (1, 4), (2, 4), (3, 4), (4, 4)]);
    }

    #[test]
    fn a_players_error_ends_the_match() {
        let error = three_games([&Nth(0), &Nth(10)], &|_, _| {}).err();
        assert_eq!(error.map(|error| error.to_string()).as_deref(), Some("too few moves"));
    }
}
