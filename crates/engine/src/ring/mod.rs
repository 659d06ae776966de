//! The levels and animals on a board for three or four. Their styles and habits are those for two.

mod eval;
mod pace;
mod search;
pub(crate) mod turn;

use oanquan_rules::Move;
use oanquan_rules::ring::Game;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::animal::Animal;
use crate::animal::turn::AnyTurn;
use crate::budget::Budget;
use crate::key::mix;
use crate::pace::Pace;
use crate::search::Scored;
use crate::{Level, Limit};
use search::Search;
use turn::Turn;

/// The nodes of a level that looks so many plies ahead. Max-n prunes nothing, so it is held to about
/// the time that this depth takes for two, and sees less far where there are many moves.
const NODES_BY_DEPTH: [u64; 10] = [0, 0, 10, 120, 500, 1250, 2000, 5000, 10_000, 25_000];

/// The move that a level plays; none just when the game is over.
pub(crate) fn choose(game: &Game, level: Level, seed: u64, budget: &mut Budget) -> Option<Move> {
    let (position, animal) = (game.position(), animal_of(level)?);
    let style = animal.style;
    let (rng, pace) = (&mut rng_for(game, seed), pace::of(game));
    let moves = shuffled_moves(game, rng);
    let scored = Search::new(game).deepen(&moves, style.depth, pace != Pace::Usual, budget);
    let unchanged = eval::estimate(position, position.turn());
    let ranked = scored.into_iter().filter_map(|Scored { mv, value }| {
        let turn = Turn::of(position, mv)?;
        let value = style.misjudge(value, turn.drops(), unchanged, rng);
        Some((animal.rank(game, pace::plies_for_two(game), &turn, value, pace), mv))
    });
    ranked.max_by_key(|&(rank, _)| rank).map(|(_, mv)| mv)
}

/// A level's own limit for a move.
pub(crate) fn limit_of(level: Level) -> Limit {
    let depth = animal_of(level).map_or(0, |animal| usize::from(animal.style.depth));
    Limit::Nodes(NODES_BY_DEPTH[depth.min(NODES_BY_DEPTH.len() - 1)])
}

/// The Master's proofs and tables are for two, so the saola stands in for it.
fn animal_of(level: Level) -> Option<Animal> {
    Animal::of(level).or_else(|| Animal::of(Level::Saola))
}

/// One seed serves a whole game, as each turn draws from a stream of its own. The stream does not
/// depend on the seat's number, so a game is the same whichever seat starts it.
pub(crate) fn rng_for(game: &Game, seed: u64) -> Pcg64Mcg {
    let history = game.moves().iter().fold(mix(seed), |hash, mv| {
        mix(hash ^ (2 * u64::from(mv.number()) + mv.direction() as u64))
    });
    Pcg64Mcg::seed_from_u64(history)
}

pub(crate) fn shuffled_moves(game: &Game, rng: &mut Pcg64Mcg) -> Vec<Move> {
    let mut moves: Vec<_> = game.legal_moves().collect();
    moves.shuffle(rng);
    moves
}
