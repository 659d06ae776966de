//! A player's own mistakes come back as puzzles.

use super::*;
use crate::play::PersonId;
use crate::play::coach::Mistake;

/// North's only winning answer to `5R` is `3R`.
const MISSED: &str = "[SouthComputer cat] [Date 2026-12-24] 5R 1R";
/// That mistake, in a profile.
pub(super) const KEPT: &str =
    r#""mistakes": {"standard | 6,6,6,6,0/1Q/6,6,6,6,0/0 s 0 1Q 0 | 3R": 1},"#;

fn day(day: u32) -> Day {
    Day::new(2027, 1, day).unwrap()
}

fn kept(table: &Table, person: PersonId) -> Vec<Mistake> {
    let open = table.app.preferences.profile().progress(person).mistakes(day(1));
    open.into_iter().map(|(mistake, _)| mistake).collect()
}

fn reviewed(record: &str) -> Table {
    let mut table = Table::on(Screen::Home, together::HOUSEHOLD);
    table.act(crate::screens::review::ReviewScreen::of(session(record)));
    table.think();
    table
}

#[test]
fn a_review_keeps_a_mistake_with_one_proved_best_move_for_whoever_made_it() {
    let table = reviewed(MISSED);
    table.assert_shows("look for the better moves later");
    let [mistake] = kept(&table.reopened(Screen::Home), PersonId::First)[..] else { panic!("one") };
    assert!(KEPT.contains(&format!("\"{mistake}\"")), "{mistake}");
    let cancel = &Cancel::default();
    let all = Engine::new().analyse(
        &Game::from_position(mistake.position),
        oanquan_engine::Limit::Nodes(300_000),
        cancel,
    );
    let best = all.iter().find(|it| it.mv == mistake.best).unwrap().bounds.lo().unwrap();
    assert!(all.iter().all(|it| it.mv == mistake.best || it.bounds.hi().unwrap() < best));

    let other: PersonId = "00000000bb".parse().unwrap();
    let table = reviewed(&format!("[NorthPlayer {other}] {MISSED}"));
    assert_eq!((kept(&table, other), kept(&table, PersonId::First)), (vec![mistake], vec![]));
}

#[test]
fn no_mistake_is_kept_from_a_game_that_was_opened_or_where_two_moves_are_best() {
    let mut table = Table::on(Screen::Home, "");
    table.send(Input::Opened(MISSED.into()));
    table.think();
    table.assert_shows("decided the game");
    assert!(kept(&table, PersonId::First).is_empty());
    assert!(kept(&reviewed("[Computer cat] [Date 2026-12-24] 5R 3R"), PersonId::First).is_empty());
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_solved_three_times_in_a_row() {
    let mut table = Table::on(Screen::Home, KEPT);
    let mut asked = Vec::new();
    for today in 1..=31 {
        table.profile = Some(table.app.preferences.profile().to_string());
        table = table.reopened(Screen::Home);
        table.send(Input::Today(day(today)));
        if table.app.locate("Practise a mistake").is_none() {
            continue;
        }
        asked.push(today);
        table.click("Practise a mistake");
        if asked.len() == 2 {
            table.play("4R");
            table.think();
            assert!(!table.shows("3R"), "the answer is not given away");
            table.click("Try again");
        }
        table.play("3R");
        table.think();
        table.assert_shows("That is the move!");
        table.assert_shows(
            ["in 3 days", "in 1 day", "in 3 days", "in 7 days", "will not come back"]
                [asked.len() - 1],
        );
        table.click("Done");
    }
    assert_eq!(asked, [1, 4, 5, 8, 15]);
}

#[test]
fn a_hint_is_no_solution_and_two_copies_keep_the_later_try() {
    let mut table = Table::on(Screen::Puzzles, KEPT);
    let untried = table.app.preferences.profile().clone();
    table.assert_shows("To try now: 1");
    table.clicks(["Your own mistakes", "Hint"]);
    table.play("3R");
    table.click("Done");
    table.send(Input::Progress(untried));
    table.assert_shows("The next comes back in 1 day.");
    table.click("Your own mistakes");
    table.assert_shows("three times with no slip");
}

#[test]
fn an_entry_that_cannot_be_read_is_kept_and_never_asked() {
    let entries = r#""mistakes": {"nonsense": 1, "standard | start | 9R": 1, "standard | start | 3R": 18446744073709551615,
        "standard | 0,5,5,5,10/0Q/5,5,5,5,5/0Q s 0 0 0 | 1R": 1},"#;
    let table = Table::on(Screen::Puzzles, entries);
    table.assert_shows("Review a game, and");
    assert!(table.app.preferences.profile().to_string().contains("nonsense"));
}
