//! Starting, saving, undoing and coming back.

use oanquan_engine::Level;
use oanquan_rules::Preset;

use super::*;
use crate::play::{Opponent, Question};
use crate::player::Setting;
use crate::text::Language;

fn returning(saved: &str) -> Table {
    Table::launched(Launch { saved: Some(session(saved)), ..Launch::default() }, WIDE)
}

#[test]
fn a_whole_game_under_every_preset_is_saved_after_every_move() {
    for &preset in Preset::ALL {
        let mut table = Table::launched(Launch::default(), UPRIGHT);
        assert!(table.app.locate("Continue").is_none());
        for name in ["New game", "Computer", &Language::default().rules(preset.rules()), "Play"] {
            table.click(name);
        }
        assert_eq!(
            (table.app.session().game().rules(), table.turn()),
            (preset.rules(), Side::North)
        );
        table.settle();
        while let Some(mv) = table.app.session().game().legal_moves().last() {
            if table.requests.is_empty() {
                table.play(&mv.to_string())
            } else {
                table.answer()
            }
            assert_eq!(&session(table.saved.as_ref().unwrap()), table.app.session());
            table.keys([Key::Space]);
        }
        assert!(table.shows("Total"));
        assert_eq!(table.archive, [table.saved.unwrap()]);
    }
}

#[test]
fn the_saved_game_is_offered_again_and_the_computer_takes_up_its_turn() {
    let mut table = returning("[Computer \"medium\"] 3R");
    assert!(table.requests.is_empty() && table.saved.is_none());
    table.keys([Key::Enter]);
    assert_eq!(table.requests[0].question(), Question::Move(Level::Medium));
    table.answer();
    assert_eq!(table.moves().len(), 2);

    assert!(returning("5R 3R").app.locate("Continue").is_none(), "a finished game is not");
}

#[test]
fn an_unfinished_game_is_archived_before_another_takes_its_place() {
    let mut table = returning("3R 1R");
    for name in ["New game", "Play", "Menu", "Start again"] {
        table.click(name);
    }
    assert_eq!(table.archived(), [session("3R 1R")], "and one with no move is not");

    let start = Start::Opened(session("1L {kept}"));
    let mut table =
        Table::launched(Launch { saved: Some(session("3R")), start, ..Launch::default() }, WIDE);
    table.keys([Key::Character('h')]);
    assert!(table.saved.is_none() && table.archive.is_empty(), "only looking displaces nothing");
    table.play("2R");
    assert_eq!(table.archived(), [session("3R")]);
    assert!(table.saved.unwrap().contains("1. 1L {kept} 2R"));
}

#[test]
fn undo_goes_back_to_ones_own_move() {
    let mut table = Table::at("[Computer \"easy\"] 3R 1R 4R 1R", WIDE);
    table.click("Undo");
    assert_eq!(table.moves(), ["3R", "1R"]);
    assert!(table.requests.is_empty());

    let mut table = Table::at("[Result \"over 22 46 quan-taken\"] 5R 3R", WIDE);
    table.click("Undo");
    let saved = table.saved.unwrap();
    assert!(
        saved.ends_with("\n1. 5R\n") && !saved.contains("Result"),
        "one move, between two people"
    );
}

#[test]
fn the_first_released_formats_open_whole() {
    let saved = include_str!("../../../tests/fixtures/v1/game.oaq");
    let stored = include_bytes!("../../../tests/fixtures/v1/profile.json");
    let profile = Profile::from_bytes(stored).unwrap();
    let mut table =
        Table::launched(Launch { profile, saved: Some(session(saved)), ..Launch::default() }, WIDE);
    assert_eq!(table.app.session().opponent(), Opponent::Computer(Level::Hard));
    assert_eq!((table.app.session().to_string().as_str(), table.moves().len()), (saved, 3));
    let settings =
        ["language", "speed", "board", "time", "sound", "volume", "quality"].map(|name| {
            let setting = Setting::ALL.into_iter().find(|setting| setting.name() == name);
            table.app.preferences.describe(setting.unwrap())
        });
    assert_eq!(settings, ["Tiếng Việt", "Nhanh", "Nền cát", "Tối", "Tắt", "40%", "Thấp"]);

    table.click("Ván mới");
    table.click("Vào chơi");
    assert_eq!(table.app.session(), &session(saved).restarted());
    assert_eq!(Profile::from_bytes(table.profile.unwrap().as_bytes()), Profile::from_bytes(stored));
}

#[test]
fn an_override_is_not_stored_and_unknown_fields_are_kept() {
    let profile = Profile::from_bytes(br#"{"version": 1, "speed": "warp", "stars": [3]}"#).unwrap();
    let mut table =
        Table::launched(Launch { profile, speed: Some(Speed::Slow), ..Launch::default() }, WIDE);
    table.click("Settings");
    table.click("Language");
    table.click("Tiếng Việt");
    assert!(table.shows("Ngôn ngữ"));
    let expected = br#"{"version": 1, "speed": "warp", "stars": [3], "language": "vi"}"#;
    assert_eq!(
        Profile::from_bytes(table.profile.unwrap().as_bytes()),
        Profile::from_bytes(expected)
    );
}

#[test]
fn a_computer_that_fails_to_think_is_told_of_and_is_asked_again_when_the_game_goes_on() {
    let mut table = Table::at("[Computer chick]", WIDE);
    table.play("3R");
    assert!(table.requests.pop().is_some());
    table.send(Input::Failed(crate::shell::Failure::Thinking));
    assert!(table.shows("could not finish thinking") && table.requests.is_empty());
    table.click("OK");
    assert!(table.app.navigator.shows_home());
    table.act(Action::Resume);
    table.think();
    assert_eq!(table.moves().len(), 2);
}

#[test]
fn a_failed_save_is_told_once_and_play_goes_on() {
    let mut table = Table::at("", WIDE);
    table.send(Input::SaveFailed("the disk is full".into()));
    assert!(table.shows("the disk is full"));
    table.click("OK");
    table.send(Input::SaveFailed("the disk is full".into()));
    table.play("3R");
    assert_eq!(table.moves(), ["3R"]);
}

#[test]
fn a_newcomers_first_game_is_one_tap_away() {
    let mut table = Table::on_disk(&Memory::default());
    table.click("Play now");
    table.assert_shows("Chick");
    table.play("3R");
    assert_eq!((table.moves().len(), table.requests.len()), (1, 1));
}
