//! Picking and sowing, by pointer and by key.

use glam::vec2;

use super::*;

const SOUTH: [Pit; 5] = Pit::row(Side::South);

#[test]
fn no_single_tap_moves_a_stone() {
    let mut table = Table::at("", UPRIGHT);
    for (x, y) in (0..13).flat_map(|x| (4..26).map(move |y| (x, y))) {
        let place = vec2(x as f32, y as f32) * 30.0;
        table.send(Input::Press(place));
        table.send(Input::Release(place + vec2(6.0, 18.0)));
        table.tap(Vec2::ZERO);
    }
    assert!(table.moves().is_empty());
}

#[test]
fn a_pick_can_be_changed_or_let_go() {
    let mut table = Table::at("", WIDE);
    table.tap(table.pit(SOUTH[0]));
    table.tap(table.pit(SOUTH[1]));
    assert_eq!(table.app.picked(), Some(SOUTH[1].into()));
    table.tap(table.pit(SOUTH[1]));
    assert_eq!(table.app.picked(), None);
    for key in [Key::Escape, Key::Enter, Key::Up] {
        table.keys([Key::Character('4'), key]);
        assert!(table.shows("pick a pit") && table.moves().is_empty(), "{key:?}");
    }

    table.send(Input::Press(table.pit(SOUTH[2])));
    table.send(Input::Leave);
    table.send(Input::Release(table.pit(SOUTH[4])));
    assert!(table.moves().is_empty(), "a cancelled touch sows nothing");
}

#[test]
fn a_wrong_try_is_explained() {
    let mut table =
        Table::at("[Rules bac-bo] [Position \"0,10,5,5,5/10/5,5,5,5,5/10 s 0 0 0\"]", WIDE);
    table.tap(table.pit(Pit::row(Side::North)[0]));
    assert!(table.shows("on your side"));
    table.keys([Key::Character('1')]);
    assert!(table.shows("That pit is empty"));
    table.keys([Key::Character('2'), Key::Left]);
    assert!(table.shows("only the other way") && table.app.locate("Sow to the left").is_none());
    table.keys([Key::Right]);
    assert_eq!(table.moves(), ["2R"]);
}

#[test]
fn nobody_moves_for_the_computer_or_ahead_of_the_picture() {
    let mut table = Table::at("[Computer \"easy\"] [Rules folk]", WIDE);
    table.play("3R");
    table.keys([Key::Space, Key::Character('1'), Key::Right]);
    assert_eq!(table.moves().len(), 1);
    assert!(table.shows("thinking"));
    table.answer();
    table.keys(('1'..='5').flat_map(|digit| [Key::Character(digit), Key::Right]));
    assert_eq!(table.moves().len(), 2);
}

#[test]
fn the_cursor_runs_along_the_row() {
    for (size, record, key, names) in [
        (WIDE, "", Key::Right, ["Pit 4", "Pit 5"]),
        (WIDE, "3R", Key::Right, ["Pit 2", "Pit 1"]),
        (UPRIGHT, "", Key::Up, ["Pit 4", "Pit 5"]),
        (UPRIGHT, "3R", Key::Down, ["Pit 4", "Pit 5"]),
    ] {
        let mut table = Table::at(record, size);
        for name in names {
            table.keys([key]);
            assert_eq!(table.focus(), name);
        }
    }
}
