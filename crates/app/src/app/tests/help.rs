//! Hints, the preview, the move list and redo.

use oanquan_rules::Direction;

use super::*;
use crate::play::Question;
use crate::player::Setting;
use crate::ui::Interaction;

fn pit(number: usize) -> PitIndex {
    Pit::row(Side::South)[number - 1].into()
}

#[test]
fn a_hint_gives_the_idea_then_the_pit_then_the_direction() {
    let mut table =
        Table::at("[Computer easy] [Position \"0,3,0,6,1/2/0,2,1,2,0/0Q s 16 17Q 0\"]", WIDE);
    table.keys([Key::Character('h'); 2]);
    table.assert_shows("Let me see");
    assert_eq!((table.requests.len(), table.requests[0].question()), (1, Question::Hint));
    table.reply("5L".parse().unwrap());
    table.assert_shows("You can end the game now");
    assert!(table.moves().is_empty() && table.app.board().guidance().pits.is_empty());
    table.click("Hint");
    let guidance = table.app.board().guidance();
    assert_eq!((guidance.pits, guidance.way), (vec![pit(5)], None));
    table.keys([Key::Character('H')]);
    table.assert_shows("Sow the marked pit to your left.");
    assert_eq!(table.app.board().guidance().way, Some((pit(5), Direction::Left)));
}

#[test]
fn a_late_hint_is_never_taken_for_the_computers_move() {
    let mut table = Table::at("[Computer easy]", WIDE);
    table.keys([Key::Character('h')]);
    table.play("2R");
    table.answer();
    assert_eq!(table.moves(), ["2R"]);
    table.keys([Key::Character('h')]);
    table.answer();
    assert_eq!(table.moves().len(), 2, "and there is no hint on the computer's turn");
}

#[test]
fn the_preview_shows_where_each_way_ends_only_when_asked_for() {
    let mut table = Table::on(Screen::Game, "");
    assert!(!table.is_changed_by(Setting::Preview), "there is nothing to show before a pick");
    table.keys([Key::Character('3')]);
    assert!(table.is_changed_by(Setting::Preview));
    let landings = table.app.board().landings(Interaction::default());
    assert_eq!(landings, [(Direction::Right, pit(2)), (Direction::Left, pit(4))]);
}

#[test]
fn redo_replays_both_moves_until_another_is_made() {
    let mut table = Table::at("[Computer easy] 3R 1R 4R 1R", WIDE);
    assert!(table.app.locate("Redo").is_none());
    table.keys([Key::Character('u'); 2]);
    table.click("Redo");
    assert!(table.moves() == ["3R", "1R"] && table.requests.is_empty());
    table.settle();
    table.play("1L");
    assert!(table.app.locate("Redo").is_none());
}

#[test]
fn the_move_list_steps_through_the_game_and_changes_it_only_when_asked() {
    let mut table = Table::at("[Computer easy] 3R 1R 4R 1R", UPRIGHT);
    table.click("Moves");
    table.click("Previous move");
    table.click("Move 2 · Computer: 1R");
    assert_eq!(table.shown().moves().len(), 1);
    table.click("Next move");
    assert!(table.moves().len() == 4 && table.saved.is_none() && table.requests.is_empty());
    assert!(!table.shows("Proved") && !table.shows("Thinking"), "it gives nothing away");
    table.click("Play from here");
    assert_eq!(table.moves(), ["3R", "1R"]);

    table.keys([Key::Character('l')]);
    table.click("Next move");
    table.click("Next move");
    table.click("Play from here");
    assert_eq!(table.moves().len(), 4, "what was undone is listed too");
}

#[test]
fn a_hint_says_why_and_on_an_upright_board_which_way_on_the_screen() {
    for (position, mv, words) in [
        (
            "0,3,0,6,1/2/0,2,1,2,0/0Q s 16 17Q 0",
            "5L",
            "downwards. It ends the game at a good moment.",
        ),
        (
            "2,0,0,0,3/2/3,1,0,0,0/0Q s 24 15Q 0",
            "1L",
            "downwards. It stops the other player from ending",
        ),
    ] {
        let mut table = Table::at(&format!("[Computer easy] [Position \"{position}\"]"), UPRIGHT);
        table.click("Hint");
        table.reply(mv.parse().unwrap());
        table.think();
        table.clicks(["Hint", "Hint"]);
        table.assert_shows(words);
    }
}
