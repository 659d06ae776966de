//! `match`, `census` and `bench`, and the strength of the levels.

use crate::common::{failure, lines, run};

fn words(arguments: &str) -> std::process::Output {
    run(&arguments.split(' ').collect::<Vec<_>>(), b"")
}

fn score(players: &str) -> f64 {
    let report = lines(&words(&format!("match {players}")));
    report[3].split([' ', '%']).nth(1).expect("a score").parse().expect("a number")
}

#[test]
fn the_levels_are_as_strong_as_promised() {
    for (players, range) in [
        ("easy random", 60.0..85.0),
        ("easy baseline:1", 0.0..45.0),
        ("medium baseline:2", 40.0..60.0),
        ("hard baseline:6", 40.0..60.0),
    ] {
        let score = score(&format!("{players} --games 400"));
        assert!(range.contains(&score), "{players}: {score}");
    }
}

#[test]
#[ignore = "plays every two-ply opening from both sides, which takes about half a minute"]
fn with_a_tenth_of_its_budget_the_master_beats_the_baseline() {
    assert!(score("master baseline:8 --nodes 250000") >= 55.0);
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads() {
    let report = |threads| {
        lines(&words(&format!(
            "match hard random --rules folk --games 19 --verbose --threads {threads}"
        )))
    };
    let on_one = report(1);
    assert_eq!(on_one, report(2));
    assert!(
        on_one[21].starts_with("games 20: ") && on_one[23].contains("95% interval"),
        "{on_one:?}"
    );
    let opening = |line: &str| line.split(' ').skip(3).take(2).collect::<String>();
    assert_eq!(opening(&on_one[0]), opening(&on_one[1]));
}

#[test]
fn a_wrong_player_is_named() {
    assert!(failure(&words("match easy god")).contains("master, random, baseline:DEPTH"));
    assert!(failure(&words("match baseline:0 easy")).contains("depth is 1 to 20"));
}

#[test]
fn the_census_counts_endgames() {
    let report = lines(&words("census --games 2")).remove(0);
    let proved: u32 = report.split(' ').nth(1).unwrap().parse().unwrap();
    assert!(proved > 0 && report.contains("endgames"), "{report}");
}

#[test]
fn neighbouring_animals_finish_their_games_of_folk() {
    let report = lines(&words("match crane buffalo --rules folk --games 100 --lengths"));
    let longest = report[4].strip_prefix("plies: median ").unwrap().rsplit(' ').next().unwrap();
    assert!(longest.parse::<u32>().unwrap() <= 100, "{report:?}");
}

#[test]
fn the_census_can_take_a_part_of_the_endgames() {
    let report = lines(&words("census --rules sold=n2 --games 3 --endgames 4"));
    assert_eq!(report, ["proved 4 of 4 endgames (100.00%)"]);
}

#[test]
#[ignore = "searches six million nodes"]
fn cost_compares_the_longest_move_with_both_searches() {
    let report = lines(&words("cost --endgames 2"));
    assert!(report[0].starts_with("longest of 2 moves: "), "{report:?}");
    assert!(report[1].starts_with("go nodes ") && report[2].starts_with("analyse nodes "));
}

#[test]
#[ignore = "runs the whole benchmark"]
fn the_proof_that_south_wins_is_small() {
    let report = lines(&words("bench"));
    let proof =
        report.iter().find_map(|line| line.strip_prefix("proof that South wins, without tables: "));
    assert!(proof.unwrap().split(' ').next().unwrap().parse::<u32>().unwrap() < 300_000);
}
