//! Setting up a board.

use super::*;

#[test]
fn a_board_is_set_up_then_analysed_and_played() {
    let mut table = Table::on(Screen::Games, "");
    table.click("Set up a board");
    table.click("Pit 1: one more");
    table.assert_shows("Every dân is on the board");
    for name in ["Empty the pits", "Pit 3", "Pit 3", "Pit 2 across the board"] {
        table.click(name);
    }
    for by in ["more", "more", "more", "fewer"] {
        table.click(&format!("Pit 2 across the board: one {by}"));
    }
    for name in [
        "Left quan pit",
        "Taken by: Player 2",
        "Player 1: captured dân: one more",
        "Player 1: debt: one more",
    ] {
        table.click(name);
    }
    let position = "0,0,1,0,0/0Q/0,2,0,0,0/0 s 24 23Q 1";
    assert_eq!(table.shown().position().to_string(), position);
    assert_eq!(table.app.frame().scene.stones.len(), 52);

    table.click("Analyse");
    table.think();
    table.assert_shows("Proved");
    table.click("3R");
    table.assert_shows("Player 1 wins!");
    for name in ["Close", "Play", "Hard"] {
        table.click(name);
    }
    assert!(
        table.saved.unwrap().contains(&format!("[Position \"{position}\"]\n[Computer \"hard\"]"))
    );
}

#[test]
fn an_empty_row_is_shown_as_it_is_and_the_debt_stops_at_its_ceiling() {
    let mut table = Table::on(Screen::Editor, r#""rules": "bac-bo","#);
    table.click("Empty the pits");
    assert_eq!(table.app.navigator.table().tabletop().timeline.counted().dan_on_board(), 0);
    table.assert_shows("already over");
    table.click("Starting board");
    (0..60).for_each(|_| table.click("Player 1: debt: one fewer"));
    assert_eq!(table.shown().position().debt(Side::North), 50);
}
