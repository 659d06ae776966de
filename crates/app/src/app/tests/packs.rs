//! A pack that is opened stays, until it is removed.

use accesskit::Action as AccessAction;
use oanquan_engine::Pack;

use super::tour::Look;
use super::*;
use crate::content::puzzles::PACKS;
use crate::player::{KeptPack, KeptPacks};
use crate::screens::puzzle::{PuzzleScreen, Source};
use crate::screens::puzzles::Puzzles;
use crate::shell::Touch;
use crate::shell::store::Files;
use crate::text::Language;

const STORED: &str = include_str!("../../../tests/fixtures/v1/pack.json");
const REMOVE: &str = "Remove this pack";

/// Two puzzles. Another number, up to 399, gives another pack.
fn pack(number: usize) -> Pack {
    let puzzles = PACKS[number / 50].puzzles[number % 50 * 2..][..2].into();
    Pack::new(1, 1, puzzles).unwrap()
}

pub(super) fn file(name: &str, number: usize) -> Input {
    Input::OpenedFile { name: name.into(), bytes: pack(number).to_bytes() }
}

fn names(table: &Table) -> Vec<String> {
    table.app.packs.iter().map(|pack| pack.book().name(Language::default())).collect()
}

fn pack_files(disk: &Memory) -> Vec<String> {
    disk.list("packs").unwrap()
}

/// A device with one pack, and the game on it after a restart, at the list of puzzles.
fn with_a_pack() -> (Memory, Table) {
    let disk = Memory::default();
    Table::on_disk(&disk).send(file("Lớp 3A.oaqz", 0));
    let mut table = Table::on_disk(&disk);
    table.click("Puzzles");
    (disk, table)
}

fn backup_of(disk: &Memory) -> String {
    let mut table = Table::on_disk(disk);
    table.act(Action::SaveBackup);
    table.clipboard
}

/// The list, and the sheets of a pack with a usual name and of one with the widest.
pub(super) fn every_screen(table: &mut Table, look: Look<'_>) {
    let named = [("Lớp 3A", 0), (&"W".repeat(60), 1)];
    let packs =
        named.map(|(name, number)| KeptPack::opened(&pack(number), name, Language::default()));
    table.send(Input::Packs(packs.to_vec()));
    table.visit([Action::open(|_| Puzzles)], look);
    for number in 0..packs.len() {
        table.send(file("", number));
        look(table);
        let remove = table.app.action_of("pack-remove".into()).unwrap();
        table.visit([remove], look);
        table.app.act(Action::CloseSheet);
    }
    table.act(PuzzleScreen::start(Source::Book(packs[1].book(), 1)));
    look(table);
    assert!(table.shows("WWW…"), "the name leaves room for the puzzle's number");
    table.app.act(Action::Leave);
    table.send(Input::Packs(Vec::new()));
}

#[test]
fn a_pack_is_there_after_a_restart_and_its_stars_outlast_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut table = Table::in_folder(folder.path());
    table.send(file("Lớp 3A.OAQZ", 0));
    table.assert_shows("This pack stays");
    table.click("Puzzle 1");
    table.solve();

    let mut table = Table::in_folder(folder.path());
    table.click("Puzzles");
    table.assert_shows("1/2");
    table.clicks(["Lớp 3A", REMOVE, "Back"]);
    assert_eq!(names(&Table::in_folder(folder.path())), ["Lớp 3A"]);
    table.clicks([REMOVE, REMOVE]);
    assert!(table.shows("Practise a theme") && !table.shows("Your packs"));

    let mut table = Table::in_folder(folder.path());
    assert_eq!(names(&table), [""; 0]);
    table.send(file("again.oaqz", 0));
    table.click("Puzzle 1, solved with no help");
}

#[test]
fn a_pack_named_on_the_command_line_is_kept() {
    let disk = Memory::default();
    let (store, launch) = disk.open();
    let launch = Launch { pack: Some(pack(0)), pack_file_name: "week 1.oaqz".into(), ..launch };
    let mut table = Table::at("", WIDE);
    (table.app, table.memory) = (App::new(launch), Some(store));
    table.send(Input::Resize(WIDE, 1.0));
    table.assert_shows(REMOVE);
    assert_eq!(names(&Table::on_disk(&disk)), ["week 1"]);
}

#[test]
fn a_finger_a_remote_and_a_screen_reader_can_each_remove_it() {
    let by_touch = |table: &mut Table, name: &str| {
        let place = table.app.locate(name).unwrap().centre();
        [Touch::Down, Touch::Up].into_iter().for_each(|it| table.send(Input::Touch(1, it, place)));
    };
    let by_remote = |table: &mut Table, name: &str| {
        let mut arrows = [[Key::Up; 2], [Key::Down; 2], [Key::Down; 2]].into_iter().flatten();
        while table.focus() != name {
            table.keys([arrows.next().unwrap_or_else(|| panic!("no arrow leads to {name}"))]);
        }
        table.keys([Key::Enter]);
    };
    let by_reader = |table: &mut Table, name: &str| table.assist(AccessAction::Click, name);
    for press in [by_touch as fn(&mut Table, &str), by_remote, by_reader] {
        for size in [WIDE, UPRIGHT] {
            let (disk, mut table) = with_a_pack();
            table.send(Input::Resize(size, 1.0));
            press(&mut table, "Lớp 3A");
            press(&mut table, REMOVE);
            assert_eq!(table.focus(), "Back", "a second press of OK removes nothing");
            assert!(table.app.announcements().iter().any(|it| it.starts_with("Your stars stay")));
            press(&mut table, REMOVE);
            assert!(pack_files(&disk).is_empty() && !table.shows("Lớp 3A"));
        }
    }
}

#[test]
fn a_pack_is_kept_once_and_no_name_takes_the_place_of_another() {
    let (disk, mut table) = with_a_pack();
    table.send(file("Lớp 3A (1).oaqz", 0));
    table.assert_shows("Lớp 3A");
    assert_eq!(table.app.navigator.sheet_count(), 2);
    for (number, name) in (1..).zip([
        "Lo\u{31b}\u{301}p 3A.oaqz",
        "standard-1.oaqz",
        "../a\n\u{202e}b.c",
        ".oaqz",
        &"x".repeat(300),
        &"x".repeat(301),
    ]) {
        table.send(file(name, number));
    }
    let (long, longer) = ("x".repeat(40), "x".repeat(40) + " (2)");
    let expected = ["../a b.c", "Lớp 3A", "Lớp 3A (2)", "standard-1", &long, &longer, "Your pack"];
    assert_eq!(names(&Table::on_disk(&disk)), expected);
    table.clicks(["Back", "Win in one move"]);
    assert!(table.shows("100") && !table.shows(REMOVE));
}

#[test]
fn a_pack_that_is_removed_in_another_window_can_be_played_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let [mut playing, mut other] = [(); 2].map(|()| Table::in_folder(folder.path()));
    playing.send(file("mine.oaqz", 0));
    playing.click("Puzzle 1");
    other.refresh();
    other.clicks(["Puzzles", "mine", REMOVE, REMOVE]);
    playing.refresh();
    playing.solve();
    playing.clicks(["Next puzzle", "Close"]);
    assert!(playing.shows("mine") && !playing.shows(REMOVE));
    assert_eq!(names(&Table::in_folder(folder.path())), [""; 0]);
}

#[test]
fn a_pack_that_cannot_be_kept_says_so_each_time_and_can_be_played() {
    let (disk, mut table) = with_a_pack();
    disk.writes_left.set(Some(0));
    for _ in 0..2 {
        table.send(file("more.oaqz", 1));
        table.assert_shows("it could not be kept: memory: ");
        table.click("OK");
        assert!(table.shows("more") && !table.shows("This pack stays"));
    }
    table.click("Puzzle 2");
    assert_eq!(table.shown().start(), pack(1).puzzles()[1].position());
    assert_eq!(names(&table), ["Lớp 3A"]);
}

#[test]
fn there_is_room_for_so_many_packs_and_so_many_bytes() {
    let (disk, mut table) = with_a_pack();
    (1..=KeptPacks::MOST).for_each(|number| table.send(file("Lớp 3A.oaqz", number)));
    table.assert_shows("there is no room to keep it");
    assert_eq!(pack_files(&disk).len(), KeptPacks::MOST);
    table.clicks(["OK", "Back", "Lớp 3A (7)", REMOVE, REMOVE]);
    table.send(file("last.oaqz", KeptPacks::MOST));
    table.assert_shows("This pack stays");

    let all: Vec<_> = crate::content::puzzles::standard().cloned().collect();
    let (mut kept, mut bytes) = (KeptPacks::default(), 0);
    for left_out in 0..25 {
        let large = Pack::new(1, 1, all[left_out..].into()).unwrap();
        bytes += large.to_bytes().len();
        let added = kept.add(&KeptPack::opened(&large, "large", Language::default()));
        assert_eq!(added.is_some(), bytes <= 1 << 20);
    }
    assert!(bytes > 1 << 20);
}

#[test]
fn a_backup_brings_its_packs_once_and_counts_those_that_it_cannot() {
    let (disk, mut table) = with_a_pack();
    table.send(file("second.oaqz", 1));
    let backup = backup_of(&disk);
    let load = |disk: &Memory, backup: &str| {
        let mut table = Table::on_disk(disk);
        table.send(Input::Opened(backup.into()));
        assert_eq!(table.app.navigator.sheet_count(), 1, "one notice tells all");
        table
    };

    let other = Memory::default();
    Table::on_disk(&other).send(file("second.oaqz", 2));
    load(&other, &backup).assert_shows("Puzzle packs added: 2.");
    assert_eq!(names(&Table::on_disk(&other)), ["Lớp 3A", "second", "second (2)"]);
    load(&other, &backup).assert_shows("nothing was added");
    assert!(!other.files.borrow().get("profile.json").is_some_and(|it| it.contains("packs")));

    let full = Memory::default();
    // There is room for the profile, its copy and one pack.
    full.writes_left.set(Some(3));
    let partly = "Puzzle packs added: 1. Puzzle packs that could not be added: 1.";
    load(&full, &backup).assert_shows(partly);
    load(&Memory::default(), &backup.replacen("T0FRW", "T0FRX", 1)).assert_shows(partly);
}

#[test]
fn the_first_stored_pack_opens_however_an_editor_saves_it() {
    let released = include_bytes!("../../../tests/fixtures/d03b35d/pack.oaqz");
    let backup = include_str!("../../../tests/fixtures/v1/backup-with-pack.json");
    let disk = Memory::default();
    Table::on_disk(&disk).send(Input::Opened(backup.into()));
    assert_eq!(disk.files.borrow()[&format!("packs/{}", pack_files(&disk)[0])], STORED);

    disk.write("packs/a copy.json", &format!("\u{feff}{}", STORED.replace('\n', "\r\n"))).unwrap();
    disk.write("packs/._a copy.json", "\0").unwrap();
    let mut table = Table::on_disk(&disk);
    assert_eq!(names(&table), ["Lớp 3A"]);
    let kept = table.app.packs.iter().next().unwrap().book();
    assert_eq!(*kept.puzzles, *Pack::from_bytes(released).unwrap().puzzles());
    table.clicks(["Puzzles", "Lớp 3A", REMOVE, REMOVE]);
    assert_eq!(pack_files(&disk), ["._a copy.json"]);
}

#[test]
fn a_damaged_pack_is_set_aside_and_a_newer_one_is_left_alone() {
    let (disk, _) = with_a_pack();
    let name = format!("packs/{}", pack_files(&disk)[0]);
    let whole = disk.files.borrow()[&name].clone();

    let newer = whole.replace(r#""version": 1"#, r#""version": 2"#);
    disk.write(&name, &newer).unwrap();
    let mut table = Table::on_disk(&disk);
    table.assert_shows(&name);
    table.send(file("Lớp 3A.oaqz", 0));
    table.assert_shows("it could not be kept");
    assert_eq!(disk.files.borrow()[&name], newer);

    disk.write(&name, &whole[..whole.len() / 2]).unwrap();
    let mut table = Table::on_disk(&disk);
    table.assert_shows("damaged-1-");
    table.send(file("Lớp 3A.oaqz", 0));
    assert_eq!(disk.files.borrow()[&name], whole);
}
