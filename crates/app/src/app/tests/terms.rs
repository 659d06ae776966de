//! The swap, the head start, no help, and ending a game off the board.

use super::ladder::WIN;
use super::*;
use crate::play::Question;

fn agreeing<const N: usize>(opponent: &str, terms: [&str; N]) -> Table {
    let mut table = Table::on(Screen::NewGame, "");
    table.clicks(["Someone else…", opponent, "Make it fair"]);
    table.clicks(terms);
    table.clicks(["Done", "Play"]);
    table
}

#[test]
fn playing_again_alternates_the_starter_and_starting_again_does_not() {
    let mut table = Table::at("5R 3R", WIDE);
    for first in [Side::North, Side::South] {
        table.click("Play again");
        table.clicks(["Menu", "Start again"]);
        assert_eq!(table.turn(), first);
        for mv in ["5R", "3R"] {
            table.settle();
            table.play(mv);
        }
        table.settle();
    }
}

#[test]
fn a_head_start_is_counted_and_earns_no_star() {
    // Without one, this is won by 22.
    let mut table = agreeing(
        "Chick",
        ["Chick", "Extra points: next", "Extra points: next", "Extra points: next"],
    );
    table.assert_shows("extra: 25");
    table.click("Hint");
    assert_eq!(table.requests.pop().unwrap().stakes().terms.bonus(Side::North), 25);
    table.play_all(WIN);
    assert!(
        table.shows("Chick wins!")
            && table.texts().windows(3).any(|row| row == ["Head start", "+0", "+25"])
    );
    assert!(table.saved.as_ref().unwrap().contains("[HeadStart \"north 25\"]"));

    let mut table = agreeing("Chick", ["You"]);
    table.play_all(WIN);
    assert!(table.shows("You win!") && table.stars() == [0; 12]);
}

#[test]
fn the_master_takes_over_a_winning_opening_and_undo_gives_it_back() {
    let mut table = agreeing("Master", ["Swap sides: On"]);
    table.play("4R");
    let opened = table.shown().clone();
    table.answer();
    assert!(*table.shown() == opened.turned() && table.shows("Computer turned the board round."));
    assert!(table.requests.is_empty() && table.app.locate("Swap").is_none(), "only once");

    let mut table = table.reopened(Screen::Game);
    table.click("Undo");
    assert_eq!((table.shown().position(), table.app.locate("Redo")), (opened.start(), None));
    table.play("4R");
    table.answer();
    table.clicks(["Menu", "Give up", "Yes, I give up", "Play again"]);
    assert_eq!(table.turn(), Side::North, "the other side opens next, whoever swapped");
}

#[test]
fn a_person_takes_the_swap_or_declines_it() {
    for (answer, turn) in [("Swap", Side::South), ("No, thanks", Side::North)] {
        let mut table = Table::at("[Swap yes]", WIDE);
        table.play("4R");
        table.settle();
        table.assert_shows("Player 2: swap?");
        table.click(answer);
        table.settle();
        assert!(table.turn() == turn && table.shows("pick a pit"));
        table.play("1R");
        assert_eq!(table.moves(), ["4R", "1R"]);
    }
}

#[test]
fn a_strict_game_gives_no_help_by_any_way_until_it_is_over() {
    let mut table = agreeing("Chick", ["No hints or undo: On"]);
    table.play_all("1R 2R");
    let mut table = table.reopened(Screen::Review);
    assert!(table.requests.is_empty() && !table.shows("Review"));
    table.keys([Key::Character('u'), Key::Character('u')]);
    table.click("Back");
    table.act(Action::ResumeAt(0));
    table.keys(['h', 'u'].map(Key::Character));
    table.keys([Key::Copy, Key::Paste]);
    assert!(table.requests.is_empty() && table.moves().len() == 2);
    table.click("Close");
    assert!(table.app.locate("Hint").or(table.app.locate("Undo")).is_none());

    table.play_all("4R 5L 4L");
    assert_eq!(table.stars()[0], 2);
    table.click("Review");
    assert!(matches!(table.requests[0].question(), Question::Review { .. }));
}

#[test]
fn whoever_resigns_loses_and_two_people_can_count_now() {
    let mut table = Table::on(Screen::NewGame, "");
    table.clicks(["Two players", "Play"]);
    table.play("3R");
    table.clicks(["Menu", "Give up", "Back", "Count now", "Back"]);
    assert!(!table.app.session().is_over(), "backing out changes nothing");
    table.clicks(["Give up", "Player 1 gives up"]);
    assert!(
        table.shows("Player 2 wins!") && table.shows("Player 1 gave up.") && !table.shows("Total")
    );
    assert!(table.app.announcements().contains(&"Player 1 gave up.".into()));
    assert!(table.archive[0].contains("[Termination \"south-resigned\"]"));

    table.clicks(["Undo"]);
    table.play("3R");
    table.clicks(["Menu", "Count now", "We both agree"]);
    let table = table.reopened(Screen::Game);
    assert!(
        table.texts().windows(3).any(|row| row == ["Total", "24", "24"]) && table.shows("A draw")
    );
}

#[test]
fn the_computers_resignation_is_a_win_with_the_margin_that_stands() {
    let mut table = Table::on(Screen::Ladder, r#""ladder": {"elephant": 1},"#);
    table.clicks(["Saola", "Play"]);
    table.play("3R");
    table.click("Menu");
    assert!(table.app.locate("Count now").is_none());
    table.click("Back to the game");
    table.hear(Answer::Resignation);
    assert!(table.shows("You win!") && table.shows("Saola gave up."));
    assert_eq!(table.stars()[10], 2, "the count would be level, so there is no third star");
}

#[test]
fn a_tag_that_cannot_be_read_is_named_and_the_record_still_opens() {
    for (tag, name) in [
        ("[HeadStart lots]", "HeadStart"),
        ("[Swap maybe]", "Swap"),
        ("[Termination rain]", "Termination"),
    ] {
        let mut table = Table::on(Screen::Home, "");
        table.send(Input::Opened(format!("{tag} 3R").into()));
        table.assert_shows(&format!("“{name}”"));
        table.click("OK");
        table.assert_shows("Review");
    }
}
