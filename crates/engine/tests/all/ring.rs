//! The levels and animals on a board for three or four.

use oanquan_engine::{Cancel, Engine, Level};
use oanquan_rules::Move;
use oanquan_rules::ring::{Game, Players, Position, Rules};

fn choose(game: &Game, level: Level, seed: u64) -> Option<Move> {
    Engine::new().choose_in_ring(game, level, seed, &Cancel::default())
}

/// Plays to the end. The levels take the turns in order.
fn play_out(start: Position, levels: &[Level], seed: u64) -> Game {
    let mut game = Game::from_position(start);
    while let Some(mv) = choose(&game, levels[game.moves().len() % levels.len()], seed) {
        game.play(mv).expect("a legal move");
    }
    game
}

fn start(rules: &str) -> Position {
    Position::start(rules.parse().expect("rules"))
}

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).expect("a legal move");
    next
}

/// The game as it stood before each of its moves.
fn moments(game: &Game) -> impl Iterator<Item = Game> {
    game.moves().iter().scan(Game::from_position(*game.start()), |now, &mv| {
        let next = after(now, mv);
        Some(std::mem::replace(now, next))
    })
}

#[test]
fn the_animals_finish_a_game_under_each_preset() {
    let presets = ["standard", "folk", "quan-non", "english", "bac-bo"];
    for (seed, preset) in (0..).zip(presets) {
        for players in [3, 4] {
            let game =
                play_out(start(&format!("{preset},players={players}")), Level::ANIMALS, seed);
            assert!(game.is_over(), "{game:?}");
        }
    }
}

#[test]
fn the_master_and_the_turtle_play_as_the_saola() {
    for game in moments(&play_out(start("players=3"), &[Level::Medium], 1)).take(4) {
        let saola = choose(&game, Level::Saola, 2);
        assert_eq!([Level::Master, Level::Turtle].map(|it| choose(&game, it, 2)), [saola; 2]);
    }
}

#[test]
fn a_cancelled_search_gives_a_legal_move() {
    let (game, cancel) = (Game::from_position(start("players=4")), Cancel::default());
    cancel.cancel();
    let mv = Engine::new().choose_in_ring(&game, Level::Master, 0, &cancel);
    assert!(game.legal_moves().any(|legal| Some(legal) == mv));
}

/// So whichever seat a person has, it is treated as any other.
#[test]
fn no_seat_is_singled_out_by_its_number() {
    let levels = [Level::Hard, Level::Dog, Level::Douc, Level::Elephant, Level::Cat];
    for (seed, players) in (0..).zip(Players::ALL) {
        let from = |seat| Position::start_with(Rules::standard(players), seat);
        let games: Vec<_> =
            players.seats().map(|seat| play_out(from(seat), &levels, seed)).collect();
        assert!(games.iter().all(|game| game.moves() == games[0].moves()), "{games:?}");
    }
}

#[test]
fn a_seat_that_can_win_at_once_never_hands_the_game_to_another() {
    let mut chances = 0;
    for (seed, rules) in (0..60).zip(["players=3", "players=4"].iter().cycle()) {
        for game in moments(&play_out(start(rules), &[Level::Easy], seed)) {
            let wins = |mv| {
                let outcome = after(&game, mv).status().outcome();
                outcome.is_some_and(|outcome| outcome.place(game.position().turn()) == 1)
            };
            if game.legal_moves().any(wins) {
                let next = after(&game, choose(&game, Level::Toad, seed).unwrap());
                // The reply may be left to end it, if the mover expects to be first even so.
                let outcome = next.status().outcome();
                assert!(outcome.is_none_or(|it| it.place(game.position().turn()) == 1), "{game:?}");
                chances += usize::from(outcome.is_some());
            }
        }
    }
    assert!(chances >= 10, "{chances}");
}

#[test]
fn the_first_three_keep_a_young_game_going_if_they_can() {
    let text = "0,0,1,0,0/3Q/2,0,0,0,0/0/0,0,0,0,2/0 1 31 18Q 18Q 0,0,0";
    let game = Game::from_position(Position::parse(text, "players=3".parse().unwrap()).unwrap());
    let ends = |level, seed| after(&game, choose(&game, level, seed).unwrap()).is_over();
    for seed in 0..8 {
        assert!(ends(Level::Cat, seed));
        assert!(!Level::ANIMALS[..3].iter().any(|&level| ends(level, seed)));
    }
}

#[test]
fn seats_that_are_behind_do_not_put_the_end_off_for_ever() {
    let rounds =
        |seed| play_out(start("quan-non,players=4"), &[Level::Dog], seed).moves().len() / 4;
    let longest = (0..60).map(rounds).max().unwrap();
    assert!(longest < 60, "{longest}");
}
