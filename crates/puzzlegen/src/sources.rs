//! Where positions come from. Each numbered trial has a random stream of its own, so that trials
//! can run in any order, on any thread or machine.

use oanquan_engine::{Cancel, Engine, Level, Theme};
use oanquan_rules::{Ending, Game, Move, Pit, Position, Rules, Setup, Side, Stones};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::Order;
use crate::boards::from_south;
use crate::depth::lead;
use crate::narrowing::quan_on_board;

const RANDOM_PLIES: usize = 2;
/// Earlier positions are too hard to prove, and too much alike.
const OPENING_PLIES: usize = 4;
const MAX_GAME_PLIES: usize = 60;
/// A game with take-backs stops after so many moves, those taken back included.
const TAKE_BACK_GAME_MOVES: usize = 40;
/// The capture, the move that allowed it, and at times more, as every move there may allow one.
const TAKEN_BACK_PLIES: std::ops::RangeInclusive<usize> = 2..=3;
const SHORTAGE_GAMES: usize = 5;
/// With so many dân in the quan pits, a side with next to no pile can still hope to win.
const RICH_QUAN_PITS: u8 = 14;
const STUDY_DAN: std::ops::RangeInclusive<u8> = 7..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// Every position of one game.
    Game,
    /// One sparse board.
    Study,
    /// Some games' boards, with North made short of dân. Close games seldom come to borrowing.
    Shortage,
    /// Every position of a game in which the loss of a quan is taken back. Casual games lose one
    /// within a few plies, long before they come to a puzzle.
    TakeBacks,
}

impl Source {
    pub(crate) fn of(order: &Order, trial: u64) -> Self {
        if order.narrowing.wants_both_quan() {
            return Self::TakeBacks;
        }
        if order.narrowing.theme() == Some(Theme::ForcedBorrowing) {
            return Self::Shortage;
        }
        [Self::Game, Self::Study, Self::Game, Self::Shortage, Self::Game][(trial % 5) as usize]
    }
}

/// The positions of one trial that suit the order, with South to move. A pack takes at most one.
pub(crate) fn positions(order: &Order, trial: u64) -> Vec<Position> {
    let (rules, rng) = (order.rules, &mut trial_rng(order, trial));
    let mut positions = match Source::of(order, trial) {
        Source::Game => played(rules, rng),
        Source::TakeBacks => played_with_take_backs(rules, rng),
        Source::Study => study(rules, rng).into_iter().collect(),
        Source::Shortage => {
            let games: Vec<_> = (0..SHORTAGE_GAMES).flat_map(|_| played(rules, rng)).collect();
            games.iter().filter_map(|position| with_shortage(position, rng)).collect()
        }
    };
    positions.retain(|position| order.narrowing.admits(position));
    positions
}

/// Orders of different names play different games.
fn trial_rng(order: &Order, trial: u64) -> Pcg64 {
    let salt = u64::from(crc32fast::hash(order.name().as_bytes())) << 32;
    let base: u64 = Pcg64::seed_from_u64(order.seed).random();
    Pcg64::seed_from_u64(base ^ salt ^ trial)
}

/// The positions of a casual game.
fn played(rules: Rules, rng: &mut Pcg64) -> Vec<Position> {
    let seed = rng.random();
    let mut game = Game::new(rules);
    for _ in 0..MAX_GAME_PLIES {
        if casual_move(&game, seed, rng).is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    let later = game.positions().iter().skip(OPENING_PLIES);
    later.filter_map(|position| Position::new(from_south(position), rules).ok()).collect()
}

/// The positions of a casual game that keeps both quan on the board, the abandoned lines included.
fn played_with_take_backs(rules: Rules, rng: &mut Pcg64) -> Vec<Position> {
    let (mut game, mut positions) = (Game::new(rules), Vec::new());
    let (seed, mut is_retry) = (rng.random(), false);
    for _ in 0..TAKE_BACK_GAME_MOVES {
        // A level would only make the same move again.
        let mv =
            if is_retry { game.legal_moves().choose(rng) } else { casual_move(&game, seed, rng) };
        if mv.is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
        is_retry = quan_on_board(game.position()) < rules.all_stones().quan;
        if is_retry {
            for _ in 0..rng.random_range(TAKEN_BACK_PLIES) {
                game.undo();
            }
        } else if game.moves().len() >= OPENING_PLIES {
            let position = Position::new(from_south(game.position()), rules).ok();
            positions.extend(position.filter(|position| !positions.contains(position)));
        }
    }
    positions
}

/// Mostly the move of `medium`, sometimes that of `easy`, and now and then a slip.
fn casual_move(game: &Game, seed: u64, rng: &mut Pcg64) -> Option<Move> {
    let level = match if game.moves().len() < RANDOM_PLIES { 0 } else { rng.random_range(0..8) } {
        0 => return game.legal_moves().choose(rng),
        1 | 2 => Level::Easy,
        _ => Level::Medium,
    };
    Engine::new().choose_patiently(game, level, seed, &Cancel::default())
}

/// If North's row is nearly bare, the position with too few dân in North's pile to refill it.
fn with_shortage(position: &Position, rng: &mut Pcg64) -> Option<Position> {
    let filled = Pit::row(Side::North).into_iter().filter(|&pit| !position.pit(pit).is_empty());
    let at_stake = position.pit(Pit::EAST).dan + position.pit(Pit::WEST).dan;
    if filled.count() > 1 || at_stake < RICH_QUAN_PITS {
        return None;
    }
    let mut setup = position.setup();
    let moved = setup.piles[Side::North].dan.saturating_sub(rng.random_range(0..Rules::REFILL_DAN));
    setup.piles[Side::North].dan -= moved;
    setup.piles[Side::South].dan += moved;
    Position::new(setup, position.rules()).ok()
}

/// A sparse board of the kind that the tablebase holds, with the scores set so that best play only
/// just wins. Where no table knows the board, the count is level.
fn study(rules: Rules, rng: &mut Pcg64) -> Option<Position> {
    let all = rules.all_stones();
    let mut setup = Setup { pits: [Stones::NONE; 12], ..Setup::start(rules) };
    let on_board = rng.random_range(STUDY_DAN);
    let quan_stays = all.quan > 0 && rules.switches().ending == Ending::QuanTaken;
    // So late in a game, a pit that still has its quan has been sown into.
    let quan_pit = if quan_stays { Stones { dan: 2, quan: 1 } } else { Stones::NONE };
    setup.pits[if rng.random() { Pit::EAST } else { Pit::WEST }] = quan_pit;
    for _ in quan_pit.dan..on_board {
        setup.pits[rng.random_range(0..Pit::ALL.len())].dan += 1;
    }
    for _ in quan_pit.quan..all.quan {
        setup.piles[if rng.random() { Side::South } else { Side::North }].quan += 1;
    }
    let in_piles = all.dan - on_board;
    let with_share = |south: u8| {
        let mut setup = setup;
        (setup.piles[Side::South].dan, setup.piles[Side::North].dan) = (south, in_piles - south);
        Position::new(setup, rules).ok()
    };
    let engine = Engine::new();
    let wins = |position: &Position| {
        engine.probe(position).lo().unwrap_or_else(|| lead(position, Side::South)) > 0
    };
    (0..=in_piles).filter_map(with_share).find(wins)
}
