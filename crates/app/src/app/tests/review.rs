//! The review, the past games, and records that come and go.

use super::*;
use crate::shell::Failure;
use crate::ui::{Drawing, Graph, Piece};

fn graph(table: &Table) -> (oanquan_render::Rect, Graph) {
    let found = table.app.navigator.page.pieces.iter().find_map(|(rect, piece)| match piece {
        Piece::Drawing(Drawing::Graph(graph)) => Some((*rect, graph.clone())),
        _ => None,
    });
    found.expect("a graph")
}

fn reviewing(record: &str) -> Table {
    let (start, screen) = (Start::Opened(session(record)), Some(Screen::Review));
    let mut table = Table::launched(
        Launch { start, screen, speed: Some(Speed::Instant), ..Launch::default() },
        WIDE,
    );
    table.think();
    table
}

#[test]
fn a_lost_game_is_told_shown_better_and_tried_again() {
    let mut table = Table::at("[Computer cat] 5R 3R", WIDE);
    table.click("Review");
    table.assert_shows("0 of 2");
    table.think();
    let reason = "Cat can take the quan on the left right away. That turn gains 21 points in all. Then the game is over: You (22), Cat (46).";
    for words in [reason, "Move 1 made a good capture"] {
        table.assert_shows(words);
    }
    table.click("Move 1 decided the game");
    for words in ["Move 1: a big mistake", "Proved", "a win into a loss", "36 points", reason] {
        table.assert_shows(words);
    }
    let points: Vec<_> = graph(&table).1.points.into_iter().flatten().collect();
    assert!(points.iter().all(|point| point.is_proved));
    let points: Vec<_> = points.iter().map(|it| (it.margin, it.is_turning)).collect();
    assert_eq!(points, [(12, false), (-24, true), (-24, false)]);
    let guidance = table.app.board().guidance();
    let drawn: Vec<_> = guidance.line.moves().iter().map(|&(pit, _)| pit).collect();
    assert_eq!(drawn, [Pit::row(Side::South)[4], Pit::row(Side::North)[2]]);
    assert_eq!(guidance.target.unwrap(), Pit::WEST);

    table.click("What happens");
    table.settle();
    assert!(table.shown().is_over() && table.shows(reason));
    table.click("Better move");
    table.settle();
    let better = table.shown().moves()[0].to_string();
    assert!(["4R", "2L"].contains(&better.as_str()) && table.shows("You can win by 12."));
    table.click("Previous move");
    assert!(table.saved.is_none(), "looking changes nothing");
    table.keys([Key::Escape]);
    table.clicks(["Move 1 decided the game", "Try again from here"]);
    assert!(table.moves().is_empty() && table.app.session().was_helped());
    table.assert_shows("Cat");
}

#[test]
fn each_way_of_losing_is_told_on_the_first_screen_of_a_small_phone() {
    for (record, words) in [
        ("5R 3R", &["Move 1 decided the game", "take the bottom quan"][..]),
        ("3R 1R 2R 1L", &["Move 3 decided", "leaves pit 4 empty", "capture pit 5 right away"]),
        ("2L 1R 1L 2R 4L 5R", &["Move 3 decided", "A better move can take the bottom quan"]),
        ("2L 1R 1R 5L 4R 2R 5L 4L", &["Move 3 decided", "leaves pit 1 empty", "the bottom quan"]),
        ("4L 1R 5R 1L 1R 4R 5L 1L 2L 5L", &["Move 7 decided", "to refill right away"]),
        ("[Termination \"south-resigned\"] 4R 2R", &["given up too soon", "You can win by"]),
    ] {
        let mut table = reviewing(&format!("[Computer cat] {record}"));
        table.send(Input::Resize([360, 640], 1.0));
        let in_view = coach::in_view(&table);
        assert!(words.iter().all(|words| in_view.contains(words)), "{record}: {in_view}");
    }
}

#[test]
fn an_estimate_is_never_shown_as_proved() {
    let mut table = reviewing("[Rules \"folk,dan=6\"] 3R");
    table.click("Moves");
    assert!(table.shows("Estimate") && !table.shows("Proved"));
    assert!(graph(&table).1.points.iter().flatten().all(|point| !point.is_proved));
    table.click("Next move");
    table.think();
    table.assert_shows("To move: Player 2");
}

#[test]
fn the_graph_is_pressed_to_go_to_a_move() {
    let mut table = reviewing("5R 3R");
    table.tap(graph(&table).0.centre());
    table.assert_shows("Move 2 · Player 2: 3R");
}

#[test]
fn past_games_are_listed_tallied_and_opened() {
    let mut table = Table::on(Screen::Home, "");
    let north_begins = "[Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"]";
    table.archive = vec!["[Computer cat] 5R 3R".into(); 21];
    table.archive.extend([
        format!("[Computer cat] {north_begins} 5R 3R"),
        "[Computer hard] 1R".into(),
        "9R".into(),
        String::new(),
    ]);
    table.click("Past games");
    let texts = table.texts();
    assert!(texts.windows(4).any(|row| row == ["Cat", "1", "0", "21"]) && !texts.contains(&"Hard"));
    table.assert_shows("2 saved games could not be read");
    table.click("Cat: you won 46–22");
    assert_eq!(table.shown().position().turn(), Side::North);
    table.click("Close");
    table.click("Older");
    assert_eq!(table.texts().iter().filter(|&&it| it == "Cat: you lost 22–46").count(), 3);
}

#[test]
fn a_game_is_dated_copied_and_pasted_whole() {
    let mut table = Table::on(Screen::NewGame, "");
    table.click("Play");
    table.play("4R");
    table.keys([Key::Copy, Key::Paste]);
    assert!(table.clipboard.contains("[Date \"2026-12-25\"]"));
    assert_eq!(table.app.navigator.table().record().for_two().unwrap(), table.app.session());
    table.clipboard.clear();
    table.click("Copy the record");
    assert!(table.shows("Copied") && table.clipboard.contains("1. 4R"));
}

#[test]
fn what_is_opened_is_reviewed_or_its_fault_is_named() {
    let utf16: Vec<u8> =
        "\u{feff}1. 3p, 1P\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, words) in [
        (utf16, "0 of 2"),
        (b" 4,0,0,1,0/1Q/0,0,1,0,1/1Q s 20 21 0\n".into(), "Analysis"),
        (b"3R\n3R".into(), "line 2: 3R: pit 3 is empty"),
        (b"[Computer \"dragon\"]".into(), "\"dragon\""),
        (Vec::new(), "No game was found there"),
        (vec![0xff, 0xd8, 0xff, 0xe0, 0x80], "not UTF-8"),
        (vec![b' '; (1 << 20) + 1], "1 MiB"),
    ] {
        let mut table = Table::at("[Computer easy] 3R 1R", WIDE);
        table.send(Input::Opened(bytes));
        table.assert_shows(words);
        table.keys([Key::Escape]);
        assert!(table.moves().len() == 2 && table.saved.is_none() && table.shows("Your turn"));
    }
    let mut table = Table::on(Screen::Games, "");
    table.send(Input::Failed(Failure::NoFileChooser));
    table.assert_shows("Drag the file onto this window");
}
