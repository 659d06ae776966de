//! Help during a game: the last turn, and the coach who sits in.

use super::*;
use crate::ui::Piece;

fn timeline(table: &Table) -> &crate::table::Timeline {
    &table.app.navigator.table().tabletop().timeline
}

#[test]
fn the_last_turn_stays_on_the_board_and_says_why_it_captured() {
    for size in [WIDE, UPRIGHT] {
        let table = Table::at("[Computer pig] 3R 1R", size);
        let (moment, game) = (timeline(&table).moment(), table.shown());
        let turn = oanquan_rules::Turn::of(&game.positions()[1], game.moves()[1]).unwrap();
        assert_eq!(moment.last_move.unwrap().0, Pit::row(Side::North)[0]);
        assert_eq!(moment.landing.unwrap(), turn.landing().unwrap());
        let gap = turn.landing().unwrap().next(turn.mv().direction());
        let capture = moment.captures[0];
        let taken = moment.captures.iter().map(|it| game.rules().points(it.stones));
        assert_eq!(taken.sum::<i32>(), turn.points());
        assert!(capture.gap == gap && capture.pit == gap.next(turn.mv().direction()));
        table.assert_shows("Empty pit next: Pig took a quan!");
    }
}

#[test]
fn one_tap_shows_the_last_turn_again_even_at_instant_speed_and_changes_nothing() {
    for size in [WIDE, UPRIGHT, [844, 390]] {
        let mut table = Table::on(Screen::Home, "");
        table.send(Input::Resize(size, 1.0));
        table.begin("[Computer pig] 4R 2R");
        let (saved, at_rest) = (table.saved.clone(), timeline(&table).moment().clone());
        table.click("Show the last turn again");
        assert_ne!(timeline(&table).counted(), &at_rest.stage);
        table.send(Input::Tick(Duration::from_millis(900)));
        let under_way = timeline(&table).moment().clone();
        table.click("Show the last turn again");
        assert_eq!(timeline(&table).moment(), &under_way, "a second tap does not start it over");
        assert!(table.settle() > Duration::from_millis(500));
        assert!(*timeline(&table).moment() == at_rest && table.saved == saved);
        table.play("2R");
        assert!(!timeline(&table).is_playing(), "the next move is instant again");
    }
}

#[test]
fn the_coach_sits_in_on_request_and_the_game_counts_as_helped() {
    let mut table = Table::on(Screen::Home, "");
    table.begin("[Computer chick]");
    table.clicks(["Menu", "Coach"]);
    table.assert_shows("earns only one star");
    table.clicks(["Back", "Back to the game"]);
    assert!(!table.app.session().was_helped());
    table.clicks(["Menu", "Coach", "Call the coach"]);
    let mut table = table.reopened(Screen::Game);
    table.play("5R");
    table.assert_shows("can now end the game and win");
    assert!(table.requests.is_empty(), "the chick waits");
    table.clicks(["Menu", "Stop coach"]);
    assert!(table.requests.len() == 1 && !table.shows("Wait!") && table.app.session().was_helped());
    table.clicks(["Menu", "Start again"]);
    assert!(!table.app.session().was_helped() && !table.app.session().has_coach());
}

#[test]
fn the_coach_comes_only_to_a_game_against_the_computer_that_allows_help() {
    for (record, may_come) in [
        ("[Computer master]", true),
        ("[Computer dog] [Match short]", true),
        ("[SouthComputer dog] 3R", true),
        ("[Coach yes]", false),
        ("[Computer dog] [NoHelp yes] [Coach yes]", false),
    ] {
        let mut table = Table::at(record, WIDE);
        assert!(!table.shows("A game with a coach"), "{record}");
        table.click("Menu");
        assert_eq!(table.app.locate("Coach").is_some(), may_come, "{record}");
    }
}

#[test]
fn home_shows_how_far_the_player_has_come_and_one_thing_to_do() {
    let all =
        |ids: Vec<&str>| ids.iter().map(|id| format!("\"{id}\": 1")).collect::<Vec<_>>().join(",");
    let lessons = all(crate::content::lessons::ALL.iter().map(|it| it.id).collect());
    let studies = all(crate::content::lessons::STUDIES.iter().map(|it| it.id).collect());
    let ladder = all(crate::content::ladder::RUNGS.iter().map(|it| it.id()).collect());
    for (fields, next, shown) in [
        (String::new(), "New here? Lesson 1", "The Vietnamese game"),
        (r#""lessons": {"sowing": 1},"#.into(), "Next lesson", "1/10"),
        (format!(r#""lessons": {{{lessons}}},"#), "Play now", "Chick"),
        (
            format!(r#""lessons": {{{lessons}}}, "ladder": {{"chick": 2}},"#),
            "Learn a secret",
            "2/36",
        ),
        (
            format!(r#""lessons": {{{lessons}, "glance": 1}}, "ladder": {{"chick": 2}},"#),
            "Play now",
            "Duck",
        ),
        (
            format!(r#""lessons": {{{lessons}, {studies}}}, "ladder": {{{ladder}}},"#),
            "Today’s puzzle",
            "7/7",
        ),
        (practice::KEPT.into(), "Practise a mistake", "The Vietnamese game"),
    ] {
        let table = Table::on(Screen::Home, &fields);
        assert_eq!(table.focus(), next);
        table.assert_shows(shown);
    }
}

/// What lies wholly in view, without scrolling.
pub(super) fn in_view(table: &Table) -> String {
    let page = table.app.navigator.top_page();
    let window = page.scroll.as_ref().expect("a panel").window.grown(1.0);
    let words = page.pieces.iter().filter_map(|(rect, piece)| match piece {
        Piece::Text { words, .. } if window.contains(rect.min) && window.contains(rect.max) => {
            Some(words.as_str())
        }
        _ => None,
    });
    words.collect::<Vec<_>>().join(" ")
}
