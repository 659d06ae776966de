//! Keeps the starter's win under `standard` by construction. Where North starts, the board is
//! turned, so the starter is always South here.
//!
//! The Master proves each move afresh, and nothing says that its budget will always do. A *plan* is
//! a whole winning strategy: South's move in every position that any defence can reach. The Master
//! plays the move it chose only if it finds a plan from there. Otherwise it follows the last plan
//! that it found, which it gets back by repeating that search. So a plan is always in force, and as
//! every game ends, the last one wins it.

use oanquan_rules::{Game, Move, Position, Rules, Side};

use crate::budget::Budget;
use crate::prover::{Prover, Purpose, Strategy};
use crate::table::Tables;

/// Fixed, so that a search for a plan repeats exactly.
const NODES: u64 = 300_000;

/// The move that the last plan prescribes, if South must play it in place of `chosen`.
pub(super) fn override_move(game: &Game, chosen: Move, budget: &Budget) -> Option<Move> {
    if game.start().turn() == Side::North {
        return override_move(&game.turned(), chosen, budget);
    } else if *game.start() != Position::start(Rules::STANDARD)
        || game.position().turn() != Side::South
    {
        return None;
    }
    let mut origin = game.clone();
    origin.play(chosen).ok()?;
    let is_safe = match origin.status().outcome() {
        Some(outcome) => outcome.winner() == Some(Side::South),
        None => planned_moves(&origin, &[], budget).is_some(),
    };
    if is_safe {
        return None;
    }
    loop {
        origin.undo().and_then(|_| origin.undo())?;
        let since = origin.moves().len() + 1;
        let positions: Vec<_> = game.positions()[since..].iter().step_by(2).copied().collect();
        if let Some(mut planned) = planned_moves(&origin, &positions, budget) {
            // Someone else may have played South so far.
            let next = planned.pop()?;
            let played = game.moves()[since..].iter().step_by(2).map(|&mv| Some(mv));
            return next.filter(|&next| next != chosen && played.eq(planned));
        }
    }
}

/// What a plan found after South's last move in `origin` plays in these positions.
fn planned_moves(
    origin: &Game,
    positions: &[Position],
    budget: &Budget,
) -> Option<Vec<Option<Move>>> {
    let budget = &mut budget.overtime(NODES);
    // The embedded tables alone, as others may come and go during a game.
    let tables = Tables::for_rules(origin.rules(), &[]);
    let purpose = Purpose::Strategy(Side::South);
    let prover = Prover::new(origin, purpose, &tables, Prover::transpositions_for(budget), 1);
    let mut plan = Strategy::new(&prover, Side::South, 1);
    let wins = plan.extend(origin.position(), budget).ok()?;
    wins.then(|| positions.iter().map(|position| plan.move_at(position)).collect())
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;
    use rand_pcg::Pcg64Mcg;

    use super::*;
    use crate::master::book;
    use crate::{Cancel, Engine, Level, Limit};

    fn budget() -> Budget {
        Budget::new(Limit::Infinite, &Cancel::default())
    }

    fn opened() -> Vec<Game> {
        let start = Game::new(Rules::STANDARD);
        let opened = book::look_up(&start).unwrap().1.into_iter().map(|mv| {
            let mut game = start.clone();
            game.play(mv).unwrap();
            game
        });
        opened.collect()
    }

    #[test]
    fn each_opening_of_the_book_has_a_plan() {
        assert_eq!(opened().len(), 2);
        assert!(opened().iter().all(|game| planned_moves(game, &[], &budget()).is_some()));
    }

    #[test]
    fn south_wins_even_if_it_chooses_its_moves_at_random() {
        let mut overruled = 0;
        for (seed, mut game) in (0..16).zip(opened().into_iter().cycle()) {
            let mut rng = Pcg64Mcg::seed_from_u64(seed);
            while let Some(chosen) = game.legal_moves().choose(&mut rng) {
                let other = match game.position().turn() {
                    Side::South => {
                        override_move(&game, chosen, &budget()).inspect(|_| overruled += 1)
                    }
                    Side::North => {
                        Engine::new().choose(&game, Level::Hard, seed, &Cancel::default())
                    }
                };
                game.play(other.unwrap_or(chosen)).unwrap();
            }
            assert_eq!(game.status().outcome().unwrap().winner(), Some(Side::South), "{game:?}");
        }
        assert!(overruled > 16, "{overruled}");
    }
}
