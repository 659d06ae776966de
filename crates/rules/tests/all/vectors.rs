//! Known answers from a separate implementation of the rules.

use std::ops::RangeInclusive;

use oanquan_rules::{Game, Position, Rules, Side, ring};

fn rows(file: &str) -> impl Iterator<Item = Vec<&str>> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(" | ").collect())
}

fn assert_game(row: &[&str], [rules, start, moves, position, status]: [&str; 5]) {
    let rules = rules.parse().expect("rules");
    let mut game = Game::from_position(Position::parse(start, rules).expect("position"));
    for mv in moves.split(' ') {
        game.play(mv.parse().expect("move"))
            .unwrap_or_else(|cause| panic!("{row:?}: {mv}: {cause}"));
    }
    assert_eq!(game.position().to_string(), position, "{row:?}");
    assert_eq!(game.status().to_string(), status, "{row:?}");
}

#[test]
fn every_case_holds() {
    let checked = rows(include_str!("../vectors/cases.txt"))
        .map(|row| assert_game(&row, [row[1], row[2], row[3], row[4], row[5]]));
    assert_eq!(checked.count(), 34);
}

#[test]
fn every_game_holds() {
    let checked = rows(include_str!("../vectors/games.txt"))
        .map(|row| assert_game(&row, [row[0], "start", row[1], row[2], row[3]]));
    assert_eq!(checked.count(), 175);
}

#[test]
fn every_game_under_house_rules_holds() {
    let checked = rows(include_str!("../vectors/house-games.txt"))
        .map(|row| assert_game(&row, [row[0], "start", row[1], row[2], row[3]]));
    assert_eq!(checked.count(), 105);
}

#[test]
fn every_game_for_three_and_four_holds() {
    let checked = rows(include_str!("../vectors/ring-games.txt")).map(|row| {
        let mut game = ring::Game::new(row[0].parse().expect("rules"));
        for mv in row[1].split(' ') {
            game.play(mv.parse().expect("move")).expect(row[1]);
        }
        assert_eq!([game.position().to_string(), game.status().to_string()], row[2..], "{row:?}");
    });
    assert_eq!(checked.count(), 86);
}

fn perft(position: &Position, depth: u32) -> (i64, i64) {
    if depth == 0 {
        return (1, position.score(Side::South).into());
    }
    let counts = position.successors().map(|(_, next)| perft(&next, depth - 1));
    counts.fold((0, 0), |(leaves, sum), count| (leaves + count.0, sum + count.1))
}

fn assert_perft(depths: RangeInclusive<u32>, expected_rows: usize) {
    let depth = |row: &[&str]| row[1].parse().expect("depth");
    let chosen =
        rows(include_str!("../vectors/perft.txt")).filter(|row| depths.contains(&depth(row)));
    let check = |row: &Vec<&str>| {
        let rules: Rules = row[0].parse().expect("rules");
        let (leaves, sum) = perft(&Position::start(rules), depth(row));
        assert_eq!([leaves.to_string(), sum.to_string()], row[2..], "{row:?}");
    };
    let chosen: Vec<_> = chosen.collect();
    assert_eq!(chosen.len(), expected_rows);
    std::thread::scope(|threads| {
        for row in &chosen {
            threads.spawn(|| check(row));
        }
    });
}

#[test]
fn perft_holds_to_depth_six() {
    assert_perft(1..=6, 24);
}

#[test]
#[ignore = "plays 500 million moves; `cargo xtask test` runs it"]
fn perft_holds_at_depth_nine() {
    assert_perft(9..=9, 8);
}
