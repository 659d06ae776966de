//! Links, and progress that goes from one device to another.

use super::*;
use crate::content::puzzles::PACKS;
use crate::screens::puzzle::{PuzzleScreen, Source};

fn page() -> Table {
    let (address, speed) = (Some("https://example.org/game/".into()), Some(Speed::Instant));
    Table::launched(Launch { address, speed, ..Launch::default() }, WIDE)
}

#[test]
fn a_link_carries_a_game_whose_names_stay_text() {
    let record = "[South \"<b>Lan</b> \\\"#game=\\\" [1] 100%\\nhai\"] [Rules folk] 3R {ờ & ư} 1R";
    let mut table = page();
    table.send(Input::Opened(record.into()));
    table.click("Copy a link");
    let (address, fragment) = table.clipboard.split_once('#').unwrap();
    assert!(
        address == "https://example.org/game/"
            && fragment.chars().all(|c| c.is_ascii_alphanumeric() || "%=".contains(c))
    );
    for link in [table.clipboard.clone(), format!("#{fragment}\n")] {
        let mut desktop = Table::on(Screen::Home, "");
        desktop.send(Input::Opened(link.into()));
        assert_eq!(desktop.app.navigator.table().record().for_two().unwrap(), &session(record));
        assert!(desktop.shows("<b>Lan</b>") && !desktop.shows("Copy a link"));
    }
}

#[test]
fn a_link_leads_to_a_puzzle_or_is_said_to_be_broken() {
    let (mut table, puzzle) = (page(), &PACKS[0].puzzles[41]);
    table.act(PuzzleScreen::start(Source::Book(PACKS[0].clone(), 41)));
    table.play(&puzzle.solution()[0].to_string());
    table.click("Copy a link");
    let (link, mut friend) = (table.clipboard, page());
    friend.send(Input::Opened(link.clone().into()));
    assert!(friend.shown().position() == puzzle.position() && friend.shows("Win in one move · 42"));
    for broken in [
        link[..link.len() - 3].into(),
        "#puzzle=0000000000000000".into(),
        format!("#game={}", "%20".repeat(30_000)),
    ] {
        let mut friend = page();
        friend.send(Input::Opened(broken.into()));
        friend.assert_shows("that link");
    }
}

#[test]
fn imported_progress_is_added_and_the_settings_stay() {
    let mut phone =
        Table::on(Screen::Settings, r#""ladder": {"chick": 1, "duck": 3}, "board": "sand","#);
    phone.click("Save progress to a file");
    let mut desktop = Table::on(Screen::Settings, r#""ladder": {"chick": 2},"#);
    desktop
        .send(Input::Opened(format!("\u{feff}{}", phone.clipboard.replace('\n', "\r\n")).into()));
    desktop.assert_shows("has been added");
    let both = br#"{"version": 1, "ladder": {"chick": 2, "duck": 3}}"#;
    assert_eq!(
        Profile::from_bytes(desktop.profile.take().unwrap().as_bytes()),
        Profile::from_bytes(both)
    );

    for (bytes, words) in [
        (r#"{"version": 7}"#, "version 7"),
        (&phone.clipboard[..30], "damaged"),
        ("{a comment} 3R", "Review"),
    ] {
        desktop.send(Input::Opened(bytes.into()));
        assert!(desktop.shows(words) && desktop.profile.is_none(), "{:?}", desktop.texts());
    }
}

#[test]
fn back_leads_out_a_step_at_a_time() {
    let mut table = Table::at("5R 3R", WIDE);
    table.click("Review");
    table.click("Try again from here");
    for words in ["Review", "Player 2 wins!", "The Vietnamese game"] {
        assert!(table.app.can_go_back());
        table.send(Input::Back);
        table.assert_shows(words);
    }
    assert!(!table.app.can_go_back());
}
