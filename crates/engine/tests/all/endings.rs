//! A lost computer lets the game end, and now and then resigns.

use oanquan_engine::{Cancel, Engine, Level, Stakes};
use oanquan_rules::{Game, MatchLength, Move, Standing, Terms};

use crate::common::game;

fn play(rules: &str, seed: u64, mut choose: impl FnMut(&Game, Level) -> Option<Move>) -> Game {
    let mut game = game(rules, "start", "");
    let levels = [Level::Buffalo, Level::Crane];
    // The chick opens, so that the games differ.
    let level = |ply: usize| if ply < 2 { Level::Chick } else { levels[(ply + seed as usize) % 2] };
    while let Some(mv) = choose(&game, level(game.moves().len())) {
        game.play(mv).expect("a legal move");
    }
    game
}

#[test]
fn games_that_patient_levels_drag_out_end_soon_with_the_same_winner() {
    let (mut engine, cancel, mut dragged) = (Engine::new(), Cancel::default(), 0);
    for seed in 0..40 {
        let patient =
            play("folk", seed, |game, it| engine.choose_patiently(game, it, seed, &cancel));
        let brisk = play("folk", seed, |game, it| engine.choose(game, it, seed, &cancel));
        assert!(brisk.moves().len() <= 80, "{brisk:?}");
        if patient.moves().len() > 80 {
            let winner = |game: &Game| game.status().outcome().unwrap().winner();
            assert_eq!(winner(&brisk), winner(&patient));
            dragged += 1;
        }
    }
    assert!(dragged >= 2, "{dragged}");
}

/// The game as it stood when a side would first have resigned it, and that side's final margin.
fn resignation(rules: &str, seed: u64, stakes: Stakes) -> Option<(Game, i32)> {
    let (mut engine, cancel, mut resigned) = (Engine::new(), Cancel::default(), None);
    let end = play(rules, seed, |game, level| {
        if resigned.is_none() && engine.resigns(game, level, stakes, &cancel) {
            resigned = Some(game.clone());
        }
        engine.choose_for(game, level, seed, stakes, &cancel)
    });
    assert!(!engine.resigns(&end, Level::Crane, stakes, &cancel));
    let margin = |game: &Game| end.status().outcome().map(|it| it.margin(game.position().turn()));
    resigned.and_then(|game| margin(&game).map(|margin| (game, margin)))
}

#[test]
fn ordinary_games_are_finished_on_the_board() {
    assert!((0..40).all(|seed| resignation("standard", seed, Stakes::default()).is_none()));
}

#[test]
fn a_long_and_hopeless_game_is_resigned_where_that_costs_nothing() {
    let in_match = Stakes::new(Terms::default(), Some(Standing::new(MatchLength::Short)));
    let resigned = (0..12).filter_map(|seed| resignation("ending=pits-empty", seed, in_match));
    let resigned: Vec<_> = resigned.collect();
    assert!(resigned.len() >= 2, "{}", resigned.len());
    for (game, final_margin) in resigned {
        assert!(final_margin <= -10, "{game:?}");
        // A head start that leaves it five behind on the count keeps it playing.
        let (position, side) = (game.position(), game.position().turn());
        let [own, other] = [side, side.opponent()].map(|it| position.tally(it).total());
        let head_start = format!("{side} {}", other - own - 5);
        let terms = Terms { swap: false, head_start: head_start.parse().ok() };
        let resigns =
            |stakes| Engine::new().resigns(&game, Level::Master, stakes, &Cancel::default());
        assert!(resigns(in_match) && !resigns(Stakes::new(terms, in_match.standing)));
    }
}
