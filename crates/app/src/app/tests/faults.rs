//! Faults that other mancala programs have shipped.

use oanquan_rules::Direction;

use super::*;
use crate::ui::Piece;

const AGAINST_EASY: &str = "[Computer \"easy\"]";
const COMPUTER_BEGINS: &str =
    "[Computer \"easy\"] [Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"]";

#[test]
fn the_computer_still_moves_after_an_undo_during_its_thinking() {
    let mut table = Table::at(AGAINST_EASY, WIDE);
    table.play("3R");
    table.keys([Key::Character('u')]);
    assert_eq!((table.stops, table.moves().len()), (1, 0));
    table.settle();
    table.play("1L");

    table.answer();
    assert_eq!(table.moves(), ["1L"], "the answer to 3R is stale");
    table.answer();
    assert_eq!((table.moves().len(), table.turn()), (2, Side::South));
    assert!(table.requests.is_empty());
}

#[test]
fn the_computer_still_begins_after_a_restart_during_its_thinking() {
    let mut table = Table::at(COMPUTER_BEGINS, WIDE);
    table.click("Menu");
    table.click("Start again");
    assert_eq!((table.stops, table.requests.len()), (1, 2));
    table.answer();
    assert!(table.moves().is_empty(), "that answer was for the game before");
    table.answer();
    assert_eq!(table.moves().len(), 1);

    table.keys([Key::Character('U')]);
    assert_eq!(table.moves().len(), 1, "the player has no move to take back");
}

#[test]
fn the_winner_is_named_only_after_the_rows_are_counted() {
    // South leads 31 to 29 when the last quan falls, and North's row then turns it round.
    let mut table = Table::at("[Position \"0,0,1,0,0/0Q/9,0,0,0,0/0 s 21 19Q 0\"]", WIDE);
    table.play("3R");
    let mut scores = Vec::new();
    table.watch(|table| {
        let stage = table.app.navigator.game.tabletop.timeline.counted();
        scores.push(Side::ALL.map(|side| stage.score(side)));
        assert!(!table.shows("wins") || scores.last() == Some(&[32, 38]));
    });
    assert!(scores.contains(&[31, 29]));
    assert!(table.shows("Player 2 wins!") && table.shows("32") && table.shows("38"));
}

#[test]
fn what_is_counted_leaves_the_board() {
    for (rules, left) in [("standard", 2), ("english", 0)] {
        let mut table = Table::at(&format!("[Rules {rules}] 5R"), WIDE);
        table.play("3R");
        table.settle();
        let stones = table.app.frame().scene.stones;
        let on_board = stones.iter().filter(|stone| stone.pose.position.z.abs() < 1.0);
        assert_eq!((stones.len(), on_board.count()), (52, left));
        assert_eq!(table.shows("2 dân left on the board count for nobody"), left == 2);
    }
}

#[test]
fn each_score_and_pile_is_on_its_owners_side() {
    for size in [WIDE, UPRIGHT, [844, 390]] {
        let mut table = Table::at("3R 1R", size);
        let [south_row, north_row] = Side::ALL.map(|side| table.pit(Pit::row(side)[2]));
        let across = if size == UPRIGHT { Vec2::X } else { Vec2::Y };
        assert!(
            (south_row - north_row).dot(across) > 0.0,
            "South is at the bottom, or on the right"
        );
        let side_of = |place: Vec2| {
            if (place - south_row.midpoint(north_row)).dot(across) > 0.0 {
                Side::South
            } else {
                Side::North
            }
        };
        let scale = table.app.viewport.pixels_per_point;
        for (wanted, side) in [
            ("Player 1", Side::South),
            ("6", Side::South),
            ("Player 2", Side::North),
            ("21", Side::North),
        ] {
            let mut pieces = table.app.navigator.page.pieces.iter();
            let found = pieces
                .find(|(_, piece)| matches!(piece, Piece::Text { words, .. } if words == wanted));
            assert_eq!(side_of(found.unwrap().0.centre() * scale), side, "{wanted} at {size:?}");
        }
        let scene = table.app.frame().scene;
        let taken = scene.stones.iter().filter(|stone| stone.pose.position.z.abs() > 1.0);
        let sides: Vec<Side> =
            taken.map(|stone| side_of(scene.camera.project(stone.pose.position) * scale)).collect();
        assert_eq!(Side::ALL.map(|side| sides.iter().filter(|&&s| s == side).count()), [6, 12]);
    }
}

#[test]
fn a_side_with_no_move_does_not_hang_the_game() {
    for (refill, plays_on, shown) in [
        ("borrow", true, "debt: 3"),
        ("end", false, "too few dân to refill a row"),
        ("lose", false, "that side scores 0"),
    ] {
        let record = format!(
            "{AGAINST_EASY} [Rules \"refill={refill}\"] [Position \"1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0\"]"
        );
        let mut table = Table::at(&record, WIDE);
        table.play("1R");
        table.settle();
        assert!(table.shows(shown), "{:?}", table.texts());
        assert_eq!(table.requests.len(), usize::from(plays_on));
    }
}

#[test]
fn repetition_is_forgotten_in_the_next_game() {
    let mut table = Table::at("[Position \"1,0,0,0,0/3Q/1,0,0,0,0/3Q s 21 21 0\"]", WIDE);
    for _ in 0..2 {
        for mv in "1R 1R 2L 2L 1R 1R 2L 2L".split(' ') {
            assert!(!table.shows("three times"));
            table.play(mv);
            table.settle();
        }
        assert!(table.shows("The same board came up three times."));
        table.click("Play again");
        table.settle();
    }
}

#[test]
fn the_keyboard_keeps_its_place_through_an_animation() {
    let mut table = Table::at("[Computer \"easy\"] [Rules folk]", WIDE);
    table.keys([Key::Left, Key::Enter, Key::Right]);
    table.answer();
    table.watch(|table| assert_eq!(table.focus(), "Pit 2"));
    table.keys([Key::Right]);
    assert_eq!(table.focus(), "Pit 3");

    table.keys([Key::Escape, Key::Down, Key::Escape]);
    assert_eq!(table.focus(), "Pit 3", "and through a menu");
}

/// Where the first stone of the move just made lands, from the pit that it left, on the screen.
fn first_hop(table: &mut Table, from: Pit) -> Vec2 {
    let before =
        Pit::ALL.map(|pit| table.app.navigator.game.tabletop.timeline.counted().pit(pit).dan);
    let mut first = None;
    table.watch(|table| {
        let stage = table.app.navigator.game.tabletop.timeline.counted();
        first = first.or(Pit::ALL.into_iter().find(|&pit| stage.pit(pit).dan > before[pit]));
    });
    (table.pit(first.expect("a move was made")) - table.pit(from)).normalize()
}

#[test]
fn keys_arrows_and_drags_sow_the_way_they_point() {
    let layouts = [(WIDE, [Key::Left, Key::Right]), (UPRIGHT, [Key::Up, Key::Down])];
    for ((size, keys), (side, turn)) in layouts
        .into_iter()
        .flat_map(|layout| [(Side::South, "s"), (Side::North, "n")].map(|mover| (layout, mover)))
    {
        let start =
            || Table::at(&format!("[Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q {turn} 0 0 0\"]"), size);
        for (digit, pit) in ('1'..).zip(Pit::row(side)).step_by(2) {
            for key in keys {
                let heading = key.heading().unwrap();
                let mut table = start();
                table.keys([Key::Character(digit), key]);
                assert!(first_hop(&mut table, pit).dot(heading) > 0.8, "{pit:?} {key:?}");

                let mut table = start();
                table.send(Input::Press(table.pit(pit)));
                table.send(Input::Release(table.pit(pit) + heading * 70.0));
                assert!(first_hop(&mut table, pit).dot(heading) > 0.8, "{pit:?} dragged {key:?}");
            }
            for (direction, name) in
                Direction::ALL.into_iter().zip(["Sow to the right", "Sow to the left"])
            {
                let mut table = start();
                table.tap(table.pit(pit));
                let drawn = table.app.board().heading(side.into(), direction);
                let both = ["Sow to the right", "Sow to the left"]
                    .map(|name| table.app.locate(name).unwrap().centre());
                assert!(
                    (both[direction as usize] - both[1 - direction as usize]).dot(drawn) > 44.0
                );
                table.click(name);
                assert!(first_hop(&mut table, pit).dot(drawn) > 0.8, "{pit:?} {name}");
            }
        }
    }
}
