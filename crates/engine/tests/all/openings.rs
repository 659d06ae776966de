//! The stored values of the first three plies.

use oanquan_engine::{Engine, MoveAnalysis};
use oanquan_rules::{Game, Move, Position, Preset, Rules, Side, Switch};
use rayon::prelude::*;

use crate::common::{game, rows};

/// South's margin at the start, where it is proved. As in `docs/solution.md`.
pub(crate) const STARTS: [(&str, Option<i32>); 23] = [
    ("standard", Some(12)),
    ("folk", Some(14)),
    ("quan-non", Some(6)),
    ("english", Some(12)),
    ("bac-bo", Some(5)),
    ("dan=3", Some(5)),
    ("dan=4", Some(5)),
    ("dan=6", Some(-4)),
    ("quan=5", Some(9)),
    ("quan-form=stone-lift", Some(-2)),
    ("direction=ccw", Some(12)),
    ("direction=cw", Some(12)),
    ("gap=small", Some(12)),
    ("chains=off", Some(8)),
    ("young-quan=off", Some(12)),
    ("young-quan=with-quan", Some(5)),
    ("young-quan=always", Some(5)),
    ("refill=end", Some(12)),
    ("refill=lose", Some(12)),
    ("ending=pits-empty", None),
    ("rows=split", Some(10)),
    ("quan-pits=owner", Some(12)),
    ("first-move=no-quan", Some(12)),
];

fn after(game: &Game, mv: Move) -> Game {
    let mut next = game.clone();
    next.play(mv).expect("a legal move");
    next
}

/// The games from this start that have at most two moves, and go on.
fn first_plies(game: Game) -> Vec<Game> {
    if game.is_over() || game.moves().len() > 2 {
        return Vec::new();
    }
    let later: Vec<_> = game.legal_moves().flat_map(|mv| first_plies(after(&game, mv))).collect();
    [vec![game], later].concat()
}

fn all_games(starter: Side) -> Vec<Game> {
    let starts =
        STARTS.map(|(rules, _)| Position::start_with(rules.parse().expect("rules"), starter));
    starts.into_iter().map(Game::from_position).flat_map(first_plies).collect()
}

fn values(game: &Game) -> Vec<MoveAnalysis> {
    Engine::new().opening_values(game).expect("an opening")
}

/// The lower bound, the estimate and the upper bound.
fn numbers(value: &MoveAnalysis) -> [i32; 3] {
    [value.bounds.lo().unwrap_or(-999), value.estimate, value.bounds.hi().unwrap_or(999)]
}

fn best(game: &Game) -> [i32; 3] {
    let values = values(game);
    [0, 1, 2].map(|at| values.iter().map(|value| numbers(value)[at]).max().expect("a move"))
}

#[test]
fn every_move_has_a_value_that_follows_from_those_after_it() {
    for game in Side::ALL.into_iter().flat_map(all_games) {
        let values = values(&game);
        assert!(values.iter().map(|value| value.mv).eq(game.legal_moves()), "{game:?}");
        for value in values {
            let next = after(&game, value.mv);
            assert!(numbers(&value).is_sorted(), "{value:?}");
            if let Some(outcome) = next.status().outcome() {
                assert_eq!(value.bounds.exact(), Some(outcome.margin(game.position().turn())));
            } else if next.moves().len() < 3 {
                let [lo, estimate, hi] = best(&next);
                assert_eq!(numbers(&value), [-hi, -estimate, -lo], "{:?}", next.moves());
            }
        }
    }
}

#[test]
fn every_preset_and_single_change_has_its_documented_margin() {
    let switches = Switch::ALL.iter().filter(|&&switch| switch != Switch::Sold);
    let changes = switches.flat_map(|&switch| {
        switch.values()[1..].iter().filter_map(move |it| Rules::STANDARD.with(switch, it).ok())
    });
    let all = Preset::ALL.iter().map(|preset| preset.rules()).chain(changes);
    assert!(all.eq(STARTS.map(|(rules, _)| rules.parse().unwrap())));
    for (rules, margin) in STARTS {
        let [lo, _, hi] = best(&game(rules, "start", ""));
        assert_eq!((lo == hi).then_some(lo), margin, "{rules}");
    }
}

#[test]
fn other_games_have_none() {
    for game in [
        game("standard", "start", "4R 1R 2R"),
        game("standard", "start", "5R 3R"),
        game("quan=5,dan=4", "start", ""),
        game("sold=s1", "start", ""),
        game("folk,sold=s1", "start", ""),
        game("standard", "5,5,5,5,4/1Q/5,5,5,5,5/0Q s 0 0 0", ""),
    ] {
        assert_eq!(Engine::new().opening_values(&game), None, "{game:?}");
    }
}

#[test]
fn mirror_images_have_the_same_values_where_the_rules_are_symmetric() {
    for game in all_games(Side::South).iter().filter(|game| game.rules().is_symmetric()) {
        let start = Game::new(game.rules());
        let mirror = values(&game.moves().iter().fold(start, |at, mv| after(&at, mv.mirrored())));
        for value in values(game) {
            let twin = mirror.iter().find(|twin| twin.mv == value.mv.mirrored()).unwrap();
            assert_eq!(numbers(twin), numbers(&value));
        }
    }
}

#[test]
fn the_book_says_nothing_else() {
    for row in rows(include_str!("../../data/book.txt")) {
        let game = game(row[0], "start", row[1].trim_start_matches("start"));
        let bound = |at| row[2].split(' ').nth(at).unwrap().parse().unwrap_or(999);
        let [lo, _, hi] = best(&game);
        assert!(lo >= bound(1) && hi <= bound(3), "{row:?}: {lo} to {hi}");
        for mv in row[3].split(' ') {
            let value = values(&game).into_iter().find(|it| it.mv.to_string() == mv).unwrap();
            assert!(numbers(&value)[0] >= bound(1), "{row:?}: {value:?}");
        }
    }
}

/// As in `docs/solution.md`.
#[test]
fn the_first_moves_have_their_documented_margins() {
    for (rules, margins) in [
        ("standard", "0 -24 2 12 1 1 12 2 -24 0"),
        ("folk", "-2 -12 2 14 -2 -2 14 2 -12 -2"),
        ("quan-non", "6 -10 2 4 2 2 4 2 -10 6"),
        ("english", "-2 -26 2 12 0 2 12 4 -22 0"),
        ("bac-bo", "-7 2 5 -15 -6"),
    ] {
        let text = |[lo, _, hi]: [i32; 3]| match lo == hi {
            true => lo.to_string(),
            false => format!("{lo}..{hi}"),
        };
        let found: Vec<_> =
            values(&game(rules, "start", "")).iter().map(numbers).map(text).collect();
        assert_eq!(found.join(" "), margins, "{rules}");
    }
}

/// As in `docs/solution.md`: those that are exact, that settle the result, and the rest.
#[test]
fn so_many_values_are_proved() {
    let count = |preset: &Preset| {
        let mut counts = [0; 3];
        for game in first_plies(Game::new(preset.rules())) {
            for value in values(&game) {
                let [lo, _, hi] = numbers(&value);
                let is_open = lo.signum() != hi.signum();
                assert!(!is_open || game.moves().len() == 2, "{game:?}");
                counts[usize::from(lo != hi) + usize::from(is_open)] += 1;
            }
        }
        counts
    };
    let counts: Vec<_> = Preset::ALL.iter().map(count).collect();
    assert_eq!(counts, [[722, 20, 0], [416, 258, 80], [308, 260, 190], [731, 11, 0], [94, 0, 0]]);
}

/// North starts here, and South did when the values were made.
#[test]
fn a_fresh_search_proves_bounds_again_and_refutes_none() {
    let games = all_games(Side::North);
    let moves = games.iter().flat_map(|game| values(game).into_iter().map(move |it| (game, it)));
    let sample: Vec<_> = moves.step_by(127).collect();
    let confirmed = sample.par_iter().map(|(game, value)| {
        let next = after(game, value.mv);
        let reply_forces = |margin| Engine::new().can_force(&next, margin, 5_000);
        let lo_holds = value.bounds.lo().and_then(|lo| reply_forces(1 - lo)).map(|forces| !forces);
        let answers = [lo_holds, value.bounds.hi().and_then(|hi| reply_forces(-hi))];
        assert!(!answers.contains(&Some(false)), "{} {:?}", next.rules(), next.moves());
        usize::from(!next.is_over()) * answers.into_iter().flatten().count()
    });
    let confirmed: usize = confirmed.sum();
    assert!(confirmed >= 30, "{confirmed}");
}

#[cfg(feature = "cli")]
#[test]
fn a_short_run_agrees_with_the_shipped_values() {
    let directory = tempfile::tempdir().unwrap();
    let out = directory.path().join("openings.txt");
    let arguments = ["openings", "--out", out.to_str().unwrap(), "--nodes", "20000"];
    crate::common::lines(&crate::common::run(&arguments, b""));
    let made = std::fs::read_to_string(out).unwrap();
    assert_eq!(made.lines().count(), include_str!("../../data/openings.txt").lines().count());
    for row in rows(&made) {
        for (text, shipped) in row[2].split(' ').zip(values(&game(row[0], "start", row[1]))) {
            let [lo, _, hi] = numbers(&shipped);
            let exact = text.parse().ok();
            assert!(exact.is_none_or(|margin| (lo..=hi).contains(&margin)), "{row:?}");
        }
    }
}
