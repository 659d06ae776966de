//! A game for four in a real window.

use std::fs;
use std::path::Path;

use oanquan::{RingSession, Start};
use oanquan_rules::Direction;
use oanquan_rules::ring::Record;

use super::Twin;
use super::desk::{Desk, wait_for};

const SIZE: [u32; 2] = [844, 390];

/// The stored game, once it has so many moves and is over or awaits a person.
fn stored(data: &Path, moves: usize) -> Record {
    wait_for("a person's turn", || {
        let folders = ["games", "waiting"].into_iter().flat_map(|it| fs::read_dir(data.join(it)));
        let mut files = folders.flatten().flatten().map(|file| file.path());
        let file = files.find(|file| file.extension().is_some_and(|it| it == "oaq"))?;
        let record = Record::from_bytes(&fs::read(file).ok()?).expect("a whole record");
        let game = record.game();
        let is_persons = record.tag(&format!("Computer{}", game.position().turn())).is_none();
        (game.moves().len() >= moves && (is_persons || game.is_over())).then_some(record)
    })
}

/// Clicks the move that scores most, and returns the game when it next stands still.
fn play_a_turn(desk: &Desk, data: &Path, record: &Record) -> Record {
    let (position, played) = (record.game().position(), record.game().moves().len());
    let greediest = position.successors().max_by_key(|(_, next)| next.score(position.turn()));
    let (mv, _) = greediest.expect("a legal move");
    let game = RingSession::from_record(record.clone()).expect("known levels");
    let mut twin = Twin::new(Start::OpenedRing(game), SIZE);
    let way = if mv.direction() == Direction::Right { "right" } else { "left" };
    for name in [format!("Pit {}", mv.number()), format!("Sow to the {way}")] {
        desk.point(twin.press(&name), "click");
    }
    let record = stored(data, played + 1);
    assert_eq!(record.game().moves()[played], mv);
    record
}

#[test]
#[ignore = "needs Xvfb, xdotool and a graphics driver; `cargo xtask test` runs it"]
fn two_people_and_two_animals_finish_a_game_that_is_killed_on_the_way() {
    let (desk, folder) = (Desk::new(), tempfile::tempdir().unwrap());
    let data = folder.path();
    let start = |flags: &str| {
        let quick = ["--speed", "instant", "--quality", "low"];
        desk.start(desk.game(data, SIZE).args(quick).args(flags.split(' ')))
    };
    let first = start("--rules players=4 --opponent cat --opponent human --opponent dog");
    let mut record = stored(data, 0);
    for _ in 0..2 {
        record = play_a_turn(&desk, data, &record);
    }
    drop(first);

    let _second = start("--screen game");
    while !record.game().is_over() {
        record = play_a_turn(&desk, data, &record);
    }
    assert_eq!(record.tag("Result"), Some(record.game().status().to_string().as_str()));
    assert!(data.join("games/00001.oaq").exists());
}
