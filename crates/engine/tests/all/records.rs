//! `match --records`.

use std::fs;
use std::path::Path;

use oanquan_rules::Record;

use crate::common::{failure, lines, run};

fn play(directory: &Path, players: [&str; 2]) -> std::process::Output {
    let directory = directory.to_str().expect("a plain path");
    run(&["match", players[0], players[1], "--games=2", "--verbose", "--records", directory], b"")
}

#[test]
fn each_game_is_written_and_no_earlier_one_is_replaced() {
    let parent = tempfile::tempdir().unwrap();
    let directory = &parent.path().join("trận đấu/1");
    let reports = [["pig", "cat"], ["dog", "random"]].map(|it| lines(&play(directory, it)));
    let expected = [("pig", "cat"), ("cat", "pig"), ("dog", "random"), ("random", "dog")];
    for (index, (south, north)) in expected.into_iter().enumerate() {
        let file = fs::read(directory.join(format!("game-000{}.oaq", index + 1))).unwrap();
        let record = Record::from_bytes(&file).unwrap();
        assert_eq!([record.tag("South"), record.tag("North")], [Some(south), Some(north)]);
        let moves: Vec<_> = record.game().moves().iter().map(ToString::to_string).collect();
        let line = format!(": {}: {}", moves.join(" "), record.tag("Result").unwrap());
        assert!(record.game().is_over() && reports[index / 2][index % 2].ends_with(&line));
    }
    assert_eq!(fs::read_dir(directory).unwrap().count(), 4);
}

#[test]
fn a_file_is_no_directory() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert!(failure(&play(file.path(), ["pig", "cat"])).contains("as a directory of records"));
}
