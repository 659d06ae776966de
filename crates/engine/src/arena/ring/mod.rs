//! Matches on a board for three or four, in which the players take the seats in every way.

pub(crate) mod standing;

use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use oanquan_rules::Move;
use oanquan_rules::ring::{Game, Outcome, Position, Record, Rules, Seat};
use rayon::prelude::*;

use super::forfeit::Forfeit;
use super::openings::game_seed;
use super::outside::OutsidePlayer;
use super::player::{Entrant, PlayerKind};
use crate::budget::Budget;
use crate::progress::{Progress, StepCounter};
use crate::ring::{self, rng_for, shuffled_moves};
use crate::{Cancel, Limit};

type Chooser = Box<dyn FnMut(&Game) -> Result<Move>>;

pub(crate) struct RingMatch<'a> {
    /// Two or more, and no more than there are seats.
    pub(crate) players: &'a [Entrant],
    pub(crate) rules: Rules,
    /// Rounded up, so that each seating is played equally often.
    pub(crate) games: u32,
    /// So many plies at the start of each game are random.
    pub(crate) opening_plies: usize,
    pub(crate) seed: u64,
    /// The limit for each move of a level, in place of its own budget.
    pub(crate) limit: Option<Limit>,
    /// The time for each move of an outside program.
    pub(crate) move_time: Duration,
}

pub(crate) struct RingResult {
    pub(crate) game: Game,
    pub(crate) outcome: Outcome,
    /// The seats in the order of their first turns, each with the number of its player, from 0.
    pub(crate) seating: Vec<(Seat, usize)>,
}

impl RingResult {
    pub(crate) fn seats_of(&self, player: usize) -> impl Iterator<Item = Seat> {
        self.seating.iter().filter(move |&&(_, it)| it == player).map(|&(seat, _)| seat)
    }

    pub(crate) fn record(&self, names: &[String]) -> Result<Record> {
        let (mut record, mut seating) = (Record::new(self.game.clone()), self.seating.clone());
        seating.sort_unstable();
        for (seat, player) in seating {
            record.set_tag(&format!("Seat{seat}"), &names[player])?;
        }
        record.set_tag("Result", &self.game.status().to_string())?;
        Ok(record)
    }
}

impl RingMatch<'_> {
    /// Plays the games on rayon's threads, and shows each to `observer` with its number from 1. The
    /// result does not depend on the number of threads.
    pub(crate) fn play(
        &self,
        progress: Progress,
        observer: impl Fn(usize, &RingResult) -> Result<()> + Sync,
    ) -> Result<Vec<RingResult>> {
        let seats: Vec<_> = self.rules.players().seats().collect();
        let seatings = seatings(self.players.len(), seats.len());
        ensure!(!seatings.is_empty(), "{} has only {} seats", self.rules, seats.len());
        let games = (self.games as usize).next_multiple_of(seatings.len());
        let counter = StepCounter::new(games, progress);
        let results = (0..games).into_par_iter().with_max_len(1).map(|index| {
            // The starter moves on by one seat after each pass through the seatings.
            let in_turn = seats.iter().copied().cycle().skip(index / seatings.len() % seats.len());
            let seating = in_turn.zip(seatings[index % seatings.len()].iter().copied()).collect();
            let result = self.play_out(seating, game_seed(self.seed, index))?;
            observer(index + 1, &result)?;
            counter.step();
            Ok(result)
        });
        results.collect()
    }

    fn play_out(&self, seating: Vec<(Seat, usize)>, seed: u64) -> Result<RingResult> {
        let mut game = Game::from_position(Position::start_with(self.rules, seating[0].0));
        let blame = |(seat, player): (Seat, usize)| {
            move |error| explain(error, &self.players[player], seat)
        };
        let start = |&it: &(_, usize)| self.chooser(&self.players[it.1], seed).map_err(blame(it));
        let mut choosers = seating.iter().map(start).collect::<Result<Vec<_>>>()?;
        loop {
            if let Some(outcome) = game.status().outcome() {
                return Ok(RingResult { game, outcome, seating });
            }
            let turn = game.moves().len() % seating.len();
            let mv = match game.moves().len() < self.opening_plies {
                true => random_move(&game, seed),
                false => choosers[turn](&game),
            };
            game.play(mv.map_err(blame(seating[turn]))?)?;
        }
    }

    /// What gives one seat's moves in one game.
    fn chooser(&self, player: &Entrant, seed: u64) -> Result<Chooser> {
        Ok(match player {
            &Entrant::BuiltIn(PlayerKind::Level(level)) => {
                let limit = self.limit.unwrap_or_else(|| ring::limit_of(level));
                Box::new(move |game| {
                    let budget = &mut Budget::new(limit, &Cancel::default());
                    ring::choose(game, level, seed, budget).context("a player found no move")
                })
            }
            Entrant::BuiltIn(PlayerKind::Random) => Box::new(move |game| random_move(game, seed)),
            Entrant::BuiltIn(PlayerKind::Baseline(_)) => bail!("{player} is only for two players"),
            Entrant::Outside(command) => {
                let program = OutsidePlayer { command, move_time: self.move_time };
                Box::new(program.start_ring_game(self.rules, seed)?)
            }
        })
    }
}

fn random_move(game: &Game, seed: u64) -> Result<Move> {
    shuffled_moves(game, &mut rng_for(game, seed)).first().copied().context("the game is over")
}

/// A forfeit ends the match, as it leaves no fair way to rank the other seats.
fn explain(error: Error, player: &Entrant, seat: Seat) -> Error {
    let Some(Forfeit { offence, last_errors }) = error.downcast_ref() else { return error };
    let mut message = format!("{player} forfeits as seat {seat}, which ends the match: {offence}");
    if !last_errors.is_empty() {
        message += &format!("\n  its standard error ended:\n  | {}", last_errors.join("\n  | "));
    }
    Error::msg(message)
}

/// Every way to give each seat to a player so that no player is left out.
fn seatings(players: usize, seats: usize) -> Vec<Vec<usize>> {
    let digits = |number: usize| -> Vec<_> {
        (0..seats as u32).rev().map(|place| number / players.pow(place) % players).collect()
    };
    let all = (0..players.pow(seats as u32)).map(digits);
    all.filter(|seating| (0..players).all(|player| seating.contains(&player))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_player_has_each_turn_equally_often() {
        for (players, seats, count) in [(2, 3, 6), (3, 3, 6), (2, 4, 14), (3, 4, 36), (4, 4, 24)] {
            let all = seatings(players, seats);
            assert_eq!(all.len(), count);
            for (player, turn) in (0..players).flat_map(|it| (0..seats).map(move |turn| (it, turn)))
            {
                assert_eq!(all.iter().filter(|it| it[turn] == player).count(), count / players);
            }
        }
        assert!(seatings(4, 3).is_empty());
    }
}
