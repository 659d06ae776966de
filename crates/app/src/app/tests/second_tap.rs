//! A second tap, or a second OK, lands on nothing new.

use super::*;
use crate::content::lessons;
use crate::screens::lesson::LessonScreen;
use crate::screens::puzzle::{PuzzleScreen, Source};

/// How a screen is set up, and the control to press there.
type Case = (fn() -> Table, &'static str);

fn at(table: &mut Table, milliseconds: u64) {
    table.send(Input::Clock(Duration::from_millis(milliseconds)));
}

fn place_of(table: &mut Table, name: &str) -> Vec2 {
    let target = table.app.targets.iter().find(|it| it.name == name).expect(name).clone();
    table.app.navigator.top_page_mut().reveal(&target);
    table.app.focus.id = Some(target.id);
    table.send(Input::Tick(Duration::ZERO));
    table.app.locate(name).unwrap().centre()
}

/// What is shown and stored after a control is pressed at each of these times.
fn pressed(mut table: Table, name: &str, by_key: bool, times: &[u64]) -> String {
    let place = place_of(&mut table, name);
    for &time in times {
        at(&mut table, time);
        if by_key { table.keys([Key::Enter]) } else { table.tap(place) }
    }
    format!("{:?} {:?} {:?} {:?}", table.texts(), table.app.picked(), table.profile, table.saved)
}

fn sized(mut table: Table, size: [u32; 2]) -> Table {
    table.send(Input::Resize(size, 1.0));
    table
}

#[test]
fn pressing_twice_does_what_pressing_once_does() {
    let cases: [Case; 5] = [
        (|| Table::at("5R 3R", WIDE), "Play again"),
        (
            || {
                let mut table = Table::on(Screen::Home, "");
                table.act(PuzzleScreen::start(Source::Run));
                let puzzle = table.app.preferences.progress().next_in_run();
                puzzle.solution().iter().step_by(2).for_each(|&mv| table.sow(mv));
                table
            },
            "Next puzzle",
        ),
        (
            || {
                let mut table = Table::at("5R", WIDE);
                table.play("3R");
                table
            },
            "Skip",
        ),
        (
            || {
                let mut table = Table::on(Screen::Home, "");
                table.act(LessonScreen::start(&lessons::ALL[0]));
                table
            },
            "Next",
        ),
        (
            || {
                let mut table = Table::at("[Computer cat] 4R 2R", WIDE);
                table.click("Menu");
                table
            },
            "Give up",
        ),
    ];
    for (set_up, name) in cases {
        let mut lands_later = false;
        for size in [WIDE, UPRIGHT, [360, 640], [844, 390]] {
            for by_key in [false, true] {
                let after = |times: &[u64]| pressed(sized(set_up(), size), name, by_key, times);
                assert_eq!(after(&[1000, 1150, 1300]), after(&[1000]), "{name} {size:?} {by_key}");
                lands_later |= after(&[1000, 1400]) != after(&[1000]);
            }
        }
        assert!(lands_later, "{name}: a later press counts");
    }
}

#[test]
fn what_is_meant_to_be_pressed_again_and_again_can_be() {
    let cases: [Case; 3] = [
        (|| Table::at("4R 2R 1R", WIDE), "Undo"),
        (|| Table::on(Screen::Editor, ""), "Pit 1: one fewer"),
        (
            || {
                let mut table = Table::on(Screen::Home, "");
                table.send(Input::Opened(b"4R 2R 1R 1R".into()));
                table.keys([Key::Character('r')]);
                table
            },
            "Next move",
        ),
    ];
    for ((set_up, name), by_key) in cases.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let after = |times: &[u64]| pressed(set_up(), name, by_key, times);
        assert_eq!(after(&[0, 100]), after(&[0, 1000]), "{name}");
        assert_ne!(after(&[0, 100]), after(&[0]), "{name}");
    }
}

#[test]
fn a_quick_tap_elsewhere_or_after_an_arrow_key_counts() {
    let mut table = Table::on(Screen::Home, "");
    at(&mut table, 0);
    table.clicks(["New game", "Play", "Menu"]);
    table.keys([Key::Escape, Key::Enter, Key::Right]);
    assert_eq!(table.moves().len(), 1);
}

#[test]
fn an_arrow_where_the_last_one_was_counts_once_another_pit_is_picked() {
    let mut table = sized(Table::on(Screen::Home, ""), [800, 480]);
    table.begin("[Computer easy]");
    at(&mut table, 0);
    table.play_all("2R 5L 3L");
    assert_eq!(table.moves(), ["2R", "5L", "3L"]);
}

#[test]
fn a_double_tap_deletes_one_game() {
    let disk = Memory::default();
    let mut table = Table::on_disk(&disk);
    for _ in 0..3 {
        table.begin("[Computer cat]");
        table.play_all("5R 3R");
    }
    let mut table = sized(Table::on_disk(&disk), UPRIGHT);
    table.click("Past games");
    let shown = pressed(table, "Delete: Cat: you lost 22–46", false, &[0, 120]);
    assert_eq!(shown.matches("you lost").count(), 2);
}

#[test]
fn a_second_enter_after_a_name_opens_nothing() {
    let mut table = Table::on(Screen::Home, "");
    table.act(Action::open(|_| crate::screens::people::People));
    table.app.activate("people-add".into());
    table.send(Input::Edit(crate::shell::Edit::Insert("Lan".into())));
    at(&mut table, 0);
    table.keys([Key::Enter]);
    let once = format!("{:?}", table.texts());
    table.keys([Key::Enter]);
    assert!(once.contains("Lan") && format!("{:?}", table.texts()) == once);
}
