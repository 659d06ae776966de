//! The opponents below the Master: a style, and for most of the ladder a habit on top.

pub(crate) mod habit;
pub(crate) mod turn;

use std::collections::HashMap;
use std::sync::LazyLock;

use oanquan_rules::{Game, Move, Turn};
use serde::Deserialize;

use crate::Level;
use crate::budget::Budget;
use crate::goal::Goal;
use crate::pace::{Pace, is_hopeless};
use crate::search::Scored;
use crate::search::eval::{POINT, WIN, is_win};
use crate::style::Style;
use habit::Habit;
use turn::AnyTurn;

/// An unhurried animal values a win in sight at its margin plus this.
const UNHURRIED_WIN_BONUS: i32 = 5 * POINT;

static ANIMALS: LazyLock<HashMap<Level, Animal>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/animals.toml")).expect("the tests read this file")
});

/// The fields are explained in the data file.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Animal {
    pub(crate) style: Style,
    habit: Option<Habit>,
    #[serde(default)]
    habit_weight: i32,
    #[serde(default)]
    gentle_plies: usize,
    #[serde(default)]
    unhurried: bool,
}

impl Animal {
    /// None for the Master and the turtle. A plain level is an animal with no habit.
    pub(crate) fn of(level: Level) -> Option<Self> {
        let style = match level {
            Level::Easy => Style::EASY,
            Level::Medium => Style::MEDIUM,
            Level::Hard => Style::HARD,
            _ => return ANIMALS.get(&level).copied(),
        };
        Some(Self { style, habit: None, habit_weight: 0, gentle_plies: 0, unhurried: false })
    }

    /// What its best move seems to be worth, whatever its habit.
    pub(crate) fn outlook(
        self,
        game: &Game,
        goal: Goal,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<i32> {
        self.style
            .judge(game, goal, Pace::Usual, seed, budget)
            .iter()
            .map(|judged| judged.value)
            .max()
    }

    /// The move after which the game seems most even.
    pub(crate) fn fairest_move(self, game: &Game, seed: u64, budget: &mut Budget) -> Option<Move> {
        let judged = self.style.judge(game, Goal::PLAIN, Pace::Usual, seed, budget).into_iter();
        let ranked = judged.filter_map(|judged| {
            let turn = Turn::of(game.position(), judged.mv)?;
            let goes_on = self.keeps_game_going(game, game.moves().len(), &turn);
            Some(((goes_on, -judged.value.abs()), judged.mv))
        });
        ranked.max_by_key(|&(rank, _)| rank).map(|(_, mv)| mv)
    }

    pub(crate) fn choose(
        self,
        game: &Game,
        goal: Goal,
        pace: Pace,
        seed: u64,
        budget: &mut Budget,
    ) -> Option<Move> {
        let position = game.position();
        let judged = self.style.judge(game, goal, pace, seed, budget);
        let aims = goal.aims(position.turn());
        let concedes =
            pace == Pace::Conceding && judged.iter().all(|it| is_hopeless(it.value, aims));
        let ranked = judged.into_iter().filter_map(|Scored { mv, value }| {
            let turn = Turn::of(position, mv)?;
            let rank = match concedes {
                true => (brings_end_nearer(game, &turn, value), value + self.liking(&turn)),
                false => self.rank(game, game.moves().len(), &turn, value, pace),
            };
            Some((rank, mv))
        });
        ranked.max_by_key(|&(rank, _)| rank).map(|(_, mv)| mv)
    }

    /// Orders the turns after so many plies of a game. The animal plays the highest.
    pub(crate) fn rank<T: AnyTurn>(
        self,
        game: &T::Game,
        plies: usize,
        turn: &T,
        value: i32,
        pace: Pace,
    ) -> ([bool; 2], i32) {
        (self.keeps_game_going(game, plies, turn), self.worth(value, pace) + self.liking(turn))
    }

    /// What it would pay to make this turn.
    fn liking(self, turn: &impl AnyTurn) -> i32 {
        self.habit.map_or(0, |habit| self.habit_weight * habit.measure(turn))
    }

    /// A move's value to this animal. Unless it is unhurried, a win in sight outweighs any habit.
    fn worth(self, value: i32, pace: Pace) -> i32 {
        let can_wait = self.unhurried && pace == Pace::Usual;
        if can_wait && is_win(value) { value - WIN + UNHURRIED_WIN_BONUS } else { value }
    }

    /// Whether the game goes on after the turn, and whether it does after every reply too. Past the
    /// animal's `gentle_plies`, both count as true.
    fn keeps_game_going<T: AnyTurn>(self, game: &T::Game, plies: usize, turn: &T) -> [bool; 2] {
        let may_end = |plies_ahead| plies + plies_ahead > self.gentle_plies;
        [
            may_end(1) || !turn.ends(game),
            may_end(2) || !turn.replies().any(|reply| reply.ends(game)),
        ]
    }
}

/// Whether a loser's turn ends the game, and whether the search saw that the winner can then end it.
fn brings_end_nearer(game: &Game, turn: &Turn, value: i32) -> [bool; 2] {
    [turn.ends(game), is_win(-value)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cancel, Engine, Limit};

    #[test]
    fn each_animal_shows_its_habit_more_than_the_others_in_the_same_positions() {
        for rules in ["standard", "folk", "bac-bo", "english,dan=4,refill=end"] {
            let mut games = Vec::new();
            for seed in 0.. {
                let mut game = Game::new(rules.parse().unwrap());
                while let Some(mv) =
                    Engine::new().choose(&game, Level::Medium, seed, &Cancel::default())
                {
                    games.extend((game.moves().len() < 20).then(|| game.clone()));
                    game.play(mv).unwrap();
                }
                if games.len() >= 150 {
                    break;
                }
            }
            let with_habits = Level::ANIMALS.iter().filter_map(|&level| {
                let animal = Animal { gentle_plies: 0, ..Animal::of(level)? };
                let budget = &mut Budget::new(Limit::Infinite, &Cancel::default());
                let moves = games.iter().zip(0..).filter_map(|(game, seed)| {
                    animal.choose(game, Goal::PLAIN, Pace::Usual, seed, budget)
                });
                Some((animal.habit?, moves.collect::<Vec<_>>()))
            });
            let with_habits: Vec<_> = with_habits.collect();
            assert_eq!(with_habits.len(), 10);
            for (habit, own) in &with_habits {
                let times = |moves: &[Move]| {
                    let turns = games.iter().zip(moves);
                    turns
                        .filter(|&(game, &mv)| {
                            habit.is_followed::<Turn>(game.position(), mv) == Some(true)
                        })
                        .count()
                };
                let others = with_habits.iter().filter(|(other, _)| other != habit);
                let (own, others) = (times(own), others.map(|(_, moves)| times(moves)));
                let others: Vec<_> = others.collect();
                let mean = others.iter().sum::<usize>() / others.len();
                assert!(4 * own > 5 * mean, "{habit:?} under {rules}: {own} {others:?}");
                assert!(rules != "standard" || others.iter().all(|&it| it < own), "{habit:?}");
            }
        }
    }
}
