//! What the shipped packs promise, checked with the rules alone.

use std::collections::HashSet;

use oanquan_engine::{Pack, Puzzle, Theme};
use oanquan_puzzlegen::{GENERATOR_VERSION, Order};
use oanquan_rules::{Game, Move, Pit, Position, Side};

use crate::common::shipped;

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).expect("a legal move");
    next
}

/// Whether `side` ends the game with at least this margin within so many plies, whatever the
/// other does. It shares nothing with the generator or the engine.
fn forces(game: &mut Game, side: Side, margin: i32, plies: usize) -> bool {
    if let Some(outcome) = game.status().outcome() {
        return outcome.margin(side) >= margin;
    }
    let (mut moves, is_own) = (game.legal_moves(), game.position().turn() == side);
    let holds = |mv| {
        game.play(mv).expect("a legal move");
        let holds = forces(game, side, margin, plies - 1);
        game.undo();
        holds
    };
    plies > 0 && if is_own { moves.any(holds) } else { moves.all(holds) }
}

#[test]
fn there_are_six_rising_packs_one_for_folk_and_two_more() {
    let packs = shipped();
    let rules: Vec<_> = packs.iter().map(|pack| pack.rules().to_string()).collect();
    assert_eq!(rules, [&["standard"; 6][..], &["folk"], &["standard"; 2]].concat());
    for pack in &packs {
        let stamp = (pack.puzzles().len(), pack.seed(), pack.generator_version());
        assert_eq!(stamp, (100, Order::DEFAULT_SEED, GENERATOR_VERSION));
        assert!(pack.puzzles().iter().all(|puzzle| (400..=2400).contains(&puzzle.rating())));
    }
    for place in [0, 50, 99] {
        let rating = |pack: &Pack| pack.puzzles()[place].rating();
        assert!(packs[..6].windows(2).all(|pair| rating(&pair[0]) < rating(&pair[1])), "{place}");
    }
    for &theme in Theme::ALL {
        let puzzles = packs[..6].iter().flat_map(Pack::puzzles);
        let count = puzzles.filter(|puzzle| puzzle.themes().any(|shown| shown == theme)).count();
        assert!(count >= 15, "{count} of {theme}");
    }
}

#[test]
fn the_last_two_packs_start_with_both_quan_and_rise_throughout() {
    let packs = shipped();
    let puzzles: Vec<_> = packs[7..].iter().flat_map(Pack::puzzles).collect();
    assert!(puzzles.len() == 200 && puzzles.is_sorted_by_key(|puzzle| puzzle.rating()));
    for puzzle in puzzles {
        assert_eq!([Pit::EAST, Pit::WEST].map(|pit| puzzle.position().pit(pit).quan), [1, 1]);
    }
}

#[test]
fn there_is_a_choice_and_past_the_first_pack_greed_fails() {
    for (index, pack) in shipped().iter().enumerate() {
        for puzzle in pack.puzzles() {
            let position = puzzle.position();
            assert!(position.legal_moves().len() >= 4 && puzzle.themes().next().is_some());
            let score = |mv| position.play(mv).unwrap().score(Side::South);
            let key = score(puzzle.solution()[0]);
            assert!(index == 0 || position.legal_moves().any(|mv| score(mv) > key), "{position}");
        }
    }
}

#[test]
fn no_puzzle_begins_on_a_board_of_another() {
    let views = |position: &Position| {
        [*position, position.mirrored()].map(|view| {
            let mut pits = Pit::ALL.map(|pit| view.pit(pit));
            pits.rotate_left(if view.turn() == Side::North { 6 } else { 0 });
            pits
        })
    };
    let packs = shipped();
    let puzzles: Vec<_> = packs.iter().flat_map(Pack::puzzles).collect();
    let starts: HashSet<_> = puzzles.iter().map(|puzzle| views(puzzle.position())[0]).collect();
    assert_eq!(starts.len(), puzzles.len());
    for puzzle in puzzles {
        let own = views(puzzle.position())[0];
        let start = Game::from_position(*puzzle.position());
        let line = puzzle.solution().iter().fold(start, |game, &mv| after(&game, mv));
        let mut boards = line.positions().iter().flat_map(views);
        assert!(boards.all(|board| board == own || !starts.contains(&board)), "{}", puzzle.id());
    }
}

#[test]
fn a_plain_search_finds_each_packs_depth_and_no_longer_defence() {
    for (pack, depth) in shipped()[..6].iter().zip(1..) {
        for puzzle in pack.puzzles().iter().step_by([1, 1, 1, 5, 20, 20][depth - 1]) {
            let mut game = Game::from_position(*puzzle.position());
            for (&mv, ply) in puzzle.solution().iter().zip(0..) {
                // Each defence leaves the solver all of the moves that the pack's depth allows.
                if ply % 2 == 0 && (depth <= 5 || ply == 0) {
                    let plies = 2 * depth - ply;
                    assert!(!forces(&mut game, Side::South, 1, plies - 2), "{}", puzzle.id());
                    let mut next = after(&game, mv);
                    let wins = depth > 5 || forces(&mut next, Side::South, 1, plies - 1);
                    assert!(wins, "{}", puzzle.id());
                }
                game.play(mv).unwrap();
            }
        }
    }
}

/// How many of a puzzle's refutations a short search confirms. It must contradict none.
fn confirmed_refutations(puzzle: &Puzzle) -> usize {
    const PLIES: usize = 5;
    let mut game = Game::from_position(*puzzle.position());
    let mut confirmed = 0;
    for (ply, &right) in puzzle.solution().iter().enumerate() {
        for wrong in game.legal_moves() {
            let Some(refutation) = puzzle.refutation(ply, wrong) else { continue };
            let next = after(&game, wrong);
            let mut end = refutation.reply.map_or(next.clone(), |reply| after(&next, reply));
            let denied = i32::from(!refutation.loses);
            assert!(!forces(&mut end, Side::South, denied, PLIES), "{} {wrong}", puzzle.id());
            confirmed += usize::from(forces(&mut end, Side::North, 1 - denied, PLIES));
        }
        game = after(&game, right);
    }
    confirmed
}

#[test]
fn a_plain_search_agrees_with_the_refutations() {
    let packs = shipped();
    let sample = packs.iter().flat_map(Pack::puzzles).step_by(4);
    let confirmed: usize = sample.map(confirmed_refutations).sum();
    assert!(confirmed > 500, "{confirmed}");
}
