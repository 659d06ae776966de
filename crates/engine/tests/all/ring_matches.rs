//! `match` for three and four, and what it shows of the levels.

use std::fs;

use oanquan_rules::ring::Record;

use crate::common::{failure, lines, run};

fn report(arguments: &str) -> Vec<String> {
    lines(&run(&format!("match {arguments}").split(' ').collect::<Vec<_>>(), b""))
}

fn percent_after(line: &str, name: &str) -> f64 {
    let rest = line.split_once(&format!("{name} ")).expect("the name").1;
    rest.split('%').next().expect("a share").parse().expect("a number")
}

/// The first player's score.
fn score(arguments: &str) -> f64 {
    percent_after(&report(arguments)[2], "score")
}

#[test]
fn the_levels_stay_in_order() {
    for players in [3, 4] {
        for pair in ["easy random", "medium easy", "hard medium"] {
            let score = score(&format!("{pair} --rules players={players} --games 84"));
            assert!(score > 55.0, "{pair} for {players}: {score}");
        }
    }
}

#[test]
fn a_player_does_no_worse_for_being_alone_among_stronger_ones() {
    let alone = score("easy medium medium medium --rules players=4 --games 1200");
    let in_company = 100.0 - score("medium easy easy easy --rules players=4 --games 1200");
    assert!(alone > in_company - 5.0, "{alone} {in_company}");
}

#[test]
fn each_animal_keeps_its_habit() {
    let animals = "chick duck pig toad cat dog buffalo crane douc elephant".split(' ');
    let habits = "pecks relays grabs sits stalks guards hoards chains baits starves".split(' ');
    for (animal, habit) in animals.zip(habits) {
        for players in [3, 4] {
            let flags = format!("--rules players={players} --games 14 --nodes 120 --habits");
            let report = report(&format!("{animal} medium {flags}"));
            let [.., own, plain] = report.as_slice() else { panic!("{report:?}") };
            let [own, plain] = [own, plain].map(|line| percent_after(line, habit));
            assert!(own > plain + 10.0, "{animal} for {players}: {own} {plain}");
        }
    }
}

#[test]
fn a_match_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        report(&format!("dog pig random --rules players=3 --games 7 --verbose --threads {threads}"))
    };
    let on_one = on(1);
    assert_eq!(on_one, on(2));
    assert_eq!(
        on_one[12..14],
        ["dog against pig against random under standard,players=3", "games 12"]
    );
    let names = on_one[14..].iter().filter_map(|line| line.split(':').next());
    assert!(names.eq(["dog", "pig", "random", "turn 1", "turn 2", "turn 3"]), "{on_one:?}");
}

#[test]
fn the_records_name_each_seat_and_the_starter_rotates() {
    let directory = tempfile::tempdir().unwrap();
    let flags =
        ["--rules=players=3", "--games=18", "--records", directory.path().to_str().unwrap()];
    lines(&run(&[&["match", "cat", "pig", "duck"][..], &flags].concat(), b""));
    for (game, starter) in [(1, 1), (7, 2), (13, 3)] {
        let bytes = fs::read(directory.path().join(format!("game-{game:04}.oaq"))).unwrap();
        let record = Record::from_bytes(&bytes).unwrap();
        assert!(record.game().is_over());
        assert_eq!(record.game().start().turn().number(), starter);
        assert_eq!(record.tag(&format!("Seat{starter}")), Some("cat"));
    }
}

#[test]
fn players_that_do_not_suit_the_rules_are_refused() {
    for (arguments, cause) in [
        ("cat pig duck", "need players=3 or players=4"),
        ("cat pig --opening 2", "--opening needs players=3"),
        ("cat pig duck dog --rules players=3", "has only 3 seats"),
        ("cat baseline:2 --rules players=4", "baseline:2 is only for two players"),
    ] {
        let message =
            failure(&run(&format!("match {arguments}").split(' ').collect::<Vec<_>>(), b""));
        assert!(message.contains(cause), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn an_outside_program_plays_from_any_seat_and_its_forfeit_ends_the_match() {
    let play = |on_go: &str| {
        let script = format!(
            "while read word rest; do case $word in rules) rules=$rest;; position) position=$rest;; \
             isready) echo readyok;; go) {on_go};; esac; done"
        );
        let player = format!("cmd:sh -c '{script}'");
        let flags = ["--rules=players=3", "--games=12", "--movetime=600000"];
        run(&[&["match", &player, "pig", "cat"][..], &flags].concat(), b"")
    };
    let relay =
        r#"printf "rules $rules\nposition $position\nlevel medium\ngo\n" | "$OANQUAN_ENGINE""#;
    assert_eq!(lines(&play(relay))[1], "games 12");

    let message = failure(&play("echo sorry >&2; echo bestmove 9R"));
    assert!(
        message.contains("which ends the match: its bestmove \"9R\" is not a move"),
        "{message}"
    );
    assert!(message.contains("\n  | sorry"), "{message}");
}
