//! Playing for a match, with a head start, with the swap, and from North's start.

use oanquan_engine::{Cancel, Engine, Level, Limit, MoveReview, Prospect, Stakes};
use oanquan_rules::{Game, MatchLength, Move, Position, Rules, Side, Standing, Terms};

use crate::common::game;

const SWAP: Stakes = Stakes::new(Terms { swap: true, head_start: None }, None);

/// The next round of a short match, in which South has had these margins.
fn round_after(south_margins: &[i32]) -> Stakes {
    let play = |standing: Standing, &margin| standing.after_margin(Side::South, margin);
    let standing = south_margins.iter().fold(Standing::new(MatchLength::Short), play);
    Stakes::new(Terms::default(), Some(standing))
}

fn head_start(text: &str) -> Stakes {
    Stakes::new(Terms { swap: false, head_start: Some(text.parse().expect("head start")) }, None)
}

fn choose(game: &Game, level: Level, seed: u64, stakes: Stakes) -> Move {
    Engine::new().choose_for(game, level, seed, stakes, &Cancel::default()).expect("a move")
}

/// The mover's margin on the board, if the level's move ends the game.
fn ending(game: &Game, level: Level, seed: u64, stakes: Stakes) -> Option<i32> {
    let next = game.position().play(choose(game, level, seed, stakes)).expect("a legal move");
    Some(next.status().outcome()?.margin(game.position().turn()))
}

fn below_the_master() -> impl Iterator<Item = Level> {
    let levels = Level::ALL.iter().chain(Level::ANIMALS).copied();
    levels.filter(|level| !matches!(level, Level::Master | Level::Turtle))
}

fn looking_ahead() -> impl Iterator<Item = Level> {
    below_the_master().filter(|level| !matches!(level, Level::Chick | Level::Duck))
}

#[test]
fn in_a_match_no_level_ends_a_round_for_less_than_it_could() {
    // South can end this with a win by 8 or by 13, and North the other with a loss by 6 or by 11.
    let won = game("standard", "start", "4R 1R 2R 5L 5L 3R 4R 2R 3R 1L");
    let lost = game("standard", "start", "3L 4R 1R 4L 3L 5R 1L 4R 3L 3R 5L");
    for (game, worse) in [(&won, Some(8)), (&lost, Some(-11))] {
        let errs = |level, stakes| (0..12).any(|seed| ending(game, level, seed, stakes) == worse);
        assert!(below_the_master().any(|level| errs(level, Stakes::default())), "{game:?}");
        for level in below_the_master() {
            assert!(!errs(level, round_after(&[])), "{level}");
        }
    }
    assert_eq!(ending(&won, Level::Master, 0, round_after(&[])), Some(13));
}

#[test]
fn in_a_match_a_level_takes_a_small_loss_where_playing_on_risks_a_whole_field() {
    let game = game("standard", "start", "3R 2R 1R 5R 3R 5L 4L 1L 2L 1R");
    for level in looking_ahead() {
        assert_eq!(ending(&game, level, 0, Stakes::default()), None, "{level}");
        assert_eq!(ending(&game, level, 0, round_after(&[])), Some(-2), "{level}");
        // Three halves behind, any loss is the end of the match.
        assert_eq!(ending(&game, level, 0, round_after(&[-10, -1])), None, "{level}");
    }
    assert_eq!(ending(&game, Level::Master, 0, round_after(&[])), Some(-2));
}

#[test]
fn a_level_passes_up_a_small_win_unless_that_wins_the_match() {
    let game = game("folk", "start", "5R 3L 4R 4R 3L 5L 3R 1R 1R 4L 4L 2L");
    for level in [Level::Easy, Level::Medium, Level::Pig, Level::Cat, Level::Dog, Level::Crane] {
        assert_eq!(ending(&game, level, 0, Stakes::default()), Some(4), "{level}");
        assert_eq!(ending(&game, level, 0, round_after(&[])), None, "{level}");
        assert_eq!(ending(&game, level, 0, round_after(&[10, 1])), Some(4), "{level}");
    }
}

#[test]
fn with_ten_given_away_no_level_ends_the_game_four_ahead() {
    let game = game("folk", "start", "2L 5L 5L 5L 1L 3R 3R 4L 5L 2L 2L");
    for level in looking_ahead() {
        assert_eq!(ending(&game, level, 0, Stakes::default()), Some(4), "{level}");
        assert_eq!(ending(&game, level, 0, head_start("south 10")), None, "{level}");
    }
}

#[test]
fn analysis_and_review_include_the_head_start() {
    let (mut engine, cancel) = (Engine::new(), Cancel::default());
    let mut game = game("standard", "start", "4R 1R 2R 5L 5L 3R 4R 2R 3R 1L");
    let mut margins = |game: &Game, stakes| -> Vec<_> {
        let analyses = engine.analyse_for(game, Limit::Nodes(200_000), stakes, &cancel);
        analyses.iter().map(|it| it.bounds.exact().filter(|&n| n == it.estimate).unwrap()).collect()
    };
    let even = margins(&game, Stakes::default());
    for (given, shift) in [("north 10", -10), ("south 255", 255)] {
        let shifted: Vec<_> = even.iter().map(|margin| margin + shift).collect();
        assert_eq!(margins(&game, head_start(given)), shifted);
    }

    game.play("1L".parse().unwrap()).unwrap();
    let mut review = |stakes| engine.review_move_for(&game, 10, MoveReview::LIMIT, stakes, &cancel);
    assert_eq!(review(Stakes::default()).unwrap().slip, None);
    let MoveReview { played, slip, .. } = review(head_start("north 10")).unwrap();
    assert_eq!(played.bounds.exact(), Some(-2));
    assert_eq!(
        slip.map(|it| (it.from, it.to, it.proved)),
        Some((Prospect::Win, Prospect::Loss, true))
    );
}

#[test]
fn with_the_swap_the_master_opens_for_a_draw_and_takes_only_a_better_place() {
    let opening = choose(&Game::new(Rules::STANDARD), Level::Master, 0, SWAP).to_string();
    assert!(["1R", "5L"].contains(&opening.as_str()), "{opening}");
    let takes = |moves, stakes| {
        let game = game("standard", "start", moves);
        Engine::new().takes_swap(&game, Level::Master, 0, stakes, &Cancel::default())
    };
    let taken = ["1R", "2R", "3R", "4R", "5R"].map(|opening| takes(opening, SWAP));
    assert_eq!(taken, [false, true, true, true, false]);
    // The head start goes with the person, so the opener's place is still the better one.
    let ahead = Terms { swap: true, ..head_start("north 30").terms };
    assert!(takes("4R", Stakes::new(ahead, None)));
    assert!(!takes("4R", Stakes::default()) && !takes("", SWAP) && !takes("5R 1R", SWAP));
}

#[test]
fn with_the_swap_a_level_that_looks_ahead_opens_modestly() {
    let start = Game::new(Rules::STANDARD);
    let greedy = |mv: Move| ["5R", "1L"].contains(&mv.to_string().as_str());
    assert!((0..8).any(|seed| greedy(choose(&start, Level::Easy, seed, Stakes::default()))));
    for level in [Level::Pig, Level::Medium, Level::Dog, Level::Hard] {
        assert!((0..8).all(|seed| !greedy(choose(&start, level, seed, SWAP))), "{level}");
    }
    // Seeing the reply, it keeps the place that wins at once.
    let lost_for_opener = game("standard", "start", "5R");
    assert!(!Engine::new().takes_swap(&lost_for_opener, Level::Dog, 0, SWAP, &Cancel::default()));
}

#[test]
fn the_master_plays_norths_start_as_it_plays_souths() {
    let mut south = Game::new(Rules::STANDARD);
    let mut north = Game::from_position(Position::start_with(Rules::STANDARD, Side::North));
    for level in [Level::Master, Level::Dog].repeat(2) {
        let mv = choose(&south, level, 3, Stakes::default());
        assert_eq!(choose(&north, level, 3, Stakes::default()), mv);
        south.play(mv).unwrap();
        north.play(mv).unwrap();
    }
    let review = Engine::new().review_move(&north, 0, Limit::Nodes(1000), &Cancel::default());
    assert_eq!(review.unwrap().played.bounds.exact(), Some(12));
}

#[test]
fn the_master_wins_a_round_that_it_starts_with_fields_sold_or_bought() {
    for south_margins in [&[-10, -1][..], &[10]] {
        let stakes = round_after(south_margins);
        let rules = stakes.standing.unwrap().rules(Rules::STANDARD);
        let mut game = Game::from_position(Position::start_with(rules, Side::South));
        while !game.is_over() {
            let level = [Level::Master, Level::Hard][game.position().turn()];
            game.play(choose(&game, level, 1, stakes)).unwrap();
        }
        assert_eq!(game.status().outcome().unwrap().winner(), Some(Side::South), "{game:?}");
    }
}
