//! One file holds everything, and loading it only adds.

use super::*;
use crate::player::Backup;
use crate::shell::store::Files;

fn saved_from(disk: &Memory) -> String {
    let mut table = Table::on_disk(disk);
    table.clicks(["Settings", "Save progress to a file"]);
    table.clipboard
}

fn loaded_into(disk: &Memory, backup: &str) -> Table {
    let mut table = Table::on_disk(disk);
    table.click("Settings");
    table.send(Input::Opened(backup.into()));
    table
}

fn under_way(disk: &Memory) -> Vec<String> {
    let games = Table::on_disk(disk).app.navigator.game.referee.all_under_way();
    let mut moves: Vec<_> = games.iter().map(|it| format!("{:?}", it.game().moves())).collect();
    moves.sort();
    moves
}

fn go_on(disk: &Memory, moves: &str) {
    let mut table = Table::on_disk(disk);
    table.click("Continue");
    table.play_all(moves);
}

fn with_a_game() -> Memory {
    let disk = Memory::default();
    let mut table = Table::on_disk(&disk);
    table.clicks(["New game", "Two players", "Play"]);
    table.play("5R");
    disk
}

#[test]
fn the_first_backup_opens_whole_on_a_new_device_and_adds_nothing_a_second_time() {
    let (disk, backup) =
        (Memory::default(), include_str!("../../../tests/fixtures/v1/backup.json"));
    loaded_into(&disk, backup).assert_shows("Games added: 4.");
    let files = disk.files.borrow().clone();
    loaded_into(&disk, backup).assert_shows("nothing was added");
    assert_eq!(*disk.files.borrow(), files);

    let mut table = Table::on_disk(&disk);
    let preferences = &table.app.preferences;
    assert_eq!((table.stars()[0], preferences.board), (2, oanquan_render::Board::Sand));
    assert!(preferences.edited_board().is_some() && preferences.earlier_rules().len() == 1);
    assert_eq!(preferences.progress().mistakes(table.app.today.unwrap()).len(), 1);
    table.click("Past games");
    assert_eq!(table.texts().iter().filter(|it| it.contains("you lost")).count(), 2);
    table.clicks([
        "Deleted games",
        "Bring back: Ridgeback: you lost 22–46",
        "Back",
        "Back",
        "Continue",
        "Redo",
    ]);
    assert_eq!(table.moves(), ["4R", "2R"]);
}

#[test]
fn each_persons_games_stay_theirs_on_a_device_with_other_people() {
    let [phone, desk] = [("Lan", "00000000aa"), ("Minh", "00000000bb")].map(|(name, id)| {
        let (disk, who) =
            (Memory::default(), format!(r#"{{"name": {{"is": "{name}", "edits": 1}}}}"#));
        disk.write("profile.json", &format!(r#"{{"version": 1, "id": "{id}", "who": {who}}}"#))
            .unwrap();
        disk
    });
    let mut table = Table::on_disk(&phone);
    table.clicks(["New game", "Play"]);
    table.play_all("4R 2R");
    phone.write("games/00001.oaq", "[Computer cat] 5R 3R").unwrap();
    loaded_into(&desk, &saved_from(&phone)).assert_shows("Games added: 2.");

    let mut table = Table::on_disk(&desk);
    table.click("Past games");
    assert!(
        !table.shows("you lost")
            && table.app.navigator.game.referee.games_of(Default::default()).count() == 0
    );
    let lan = table.app.preferences.person_named(&crate::text::Name::new("Lan").unwrap()).unwrap();
    table.act(crate::player::Change::Play(lan));
    assert!(table.shows("you lost") && table.app.navigator.game.referee.games_of(lan).count() == 1);
    loaded_into(&phone, &saved_from(&desk));
    assert_eq!((under_way(&phone).len(), phone.list("games").unwrap().len()), (1, 1));
}

#[test]
fn a_game_on_two_devices_keeps_its_furthest_state_or_both_of_its_ways() {
    let (phone, desk) = (with_a_game(), Memory::default());
    let old = saved_from(&phone);
    loaded_into(&desk, &old);
    go_on(&desk, "1R");
    let table = loaded_into(&phone, &saved_from(&desk));
    assert_eq!(table.moves(), ["5R", "1R"]);
    loaded_into(&phone, &old).assert_shows("nothing was added");
    assert_eq!(under_way(&phone), ["[5R, 1R]"]);

    let [one, other] =
        [0, 1].map(|place| session("5R 1R").game().legal_moves().nth(place).unwrap());
    go_on(&phone, &one.to_string());
    go_on(&desk, &other.to_string());
    for _ in 0..2 {
        loaded_into(&phone, &saved_from(&desk));
        loaded_into(&desk, &saved_from(&phone));
        assert!(under_way(&phone).len() == 2 && under_way(&phone) == under_way(&desk));
    }
    let next = *Table::on_disk(&desk).app.session().game().position();
    go_on(&desk, &next.legal_moves().next().unwrap().to_string());
    loaded_into(&phone, &saved_from(&desk));
    assert_eq!(under_way(&phone), under_way(&desk));
}

#[test]
fn a_game_that_was_finished_elsewhere_is_no_longer_under_way() {
    let (phone, desk) = (with_a_game(), Memory::default());
    loaded_into(&desk, &saved_from(&phone));
    go_on(&desk, "3R");
    // Each of these saves raises the number of the phone's copy.
    Table::on_disk(&phone).clicks(["Continue", "Undo", "Redo", "Undo", "Redo"]);
    assert!(loaded_into(&phone, &saved_from(&desk)).app.session().is_over());
    assert!(under_way(&phone).is_empty() && phone.list("games").unwrap().len() == 1);
}

#[test]
fn twenty_thousand_long_games_fit_and_a_full_device_says_how_many_did_not() {
    let record =
        format!("{}{}", "[Tag \"twenty letters, or so\"]\n".repeat(16), "99. 3R 1R\n".repeat(60));
    let games = Some(vec![record; 20_000]);
    assert!(Backup { profile: Profile::default(), games, packs: Vec::new() }.into_text().is_some());

    let games = Some((10..=30).map(|day| format!("[Date 2026-01-{day}] 5R 3R")).collect());
    let (disk, backup) =
        (Memory::default(), Backup { profile: Profile::default(), games, packs: Vec::new() });
    let backup = backup.into_text().unwrap();
    // The profile and its copy take two of these, and one game in ten gives its room back.
    disk.writes_left.set(Some(12));
    let table = loaded_into(&disk, &backup);
    table.assert_shows("Games added: 9. Games that could not be stored on this device: 12.");
    disk.writes_left.set(None);
    loaded_into(&disk, &backup).assert_shows("Games added: 12.");
}

#[test]
fn what_is_no_backup_is_said_to_be_none() {
    let many = format!(r#"{{"version": 1, "games": [{}""]}}"#, r#""","#.repeat(Backup::MOST_GAMES));
    let whole = saved_from(&with_a_game());
    for (bytes, words) in [
        (&b""[..], "not a file of progress"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a file of progress"),
        (br#"{"version": 1, "name": "a package"}"#, "nothing was added"),
        (br#"{"version": 1, "games": 3}"#, "damaged"),
        (&whole.as_bytes()[..whole.len() - 3], "damaged"),
        (many.as_bytes(), "too much"),
    ] {
        let mut table = Table::on(Screen::Settings, "");
        table.send(Input::Opened(bytes.into()));
        table.assert_shows(words);
    }
}
