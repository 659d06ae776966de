//! The picture follows the game: stone by stone, and to the same end.

use oanquan_render::Board;
use oanquan_rules::{Game, Preset};
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg32;

use super::*;
use crate::table::Timeline;

#[test]
fn relays_captures_and_loans_are_each_shown_in_turn() {
    let mut table = Table::at("[Position \"1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0\"]", WIDE);
    table.play("1R");
    let mut captions = Vec::new();
    table.watch(|table| {
        captions.extend(table.app.texts().filter(|text| text.len() > 12).last().map(String::from))
    });
    captions.dedup();
    assert_eq!(
        captions,
        [
            "Sowing, one dân to each pit…",
            "The next pit has dân: lift and sow on.",
            "An empty pit: take the one after it!",
            "Player 1 captured 1 quan!",
            "Two empty pits in a row end the turn.",
            "Borrowing 3 dân to fill the empty row.",
        ]
    );
    assert!(table.shows("debt: 3") && table.shows("lent: 3"));
}

#[test]
fn stones_travel_without_leaping_and_come_to_rest_where_a_reload_puts_them() {
    let mut random = Pcg32::seed_from_u64(2);
    for rules in Preset::ALL
        .iter()
        .map(|preset| preset.name())
        .chain(["folk,refill=lose,dan=3", "bac-bo,dan=6"])
    {
        let board = *Board::ALL.iter().choose(&mut random).unwrap();
        let mut game = Game::new(rules.parse().unwrap());
        let mut timeline = Timeline::new(&game);
        let mut stones = timeline.stones(board);
        while let Some(mv) = game.legal_moves().choose(&mut random) {
            let steps = game.play(mv).unwrap();
            timeline.add_turn(&game, mv, &steps, false);
            while timeline.is_playing() {
                timeline.advance(0.02, board);
                let next = timeline.stones(board);
                for (was, is) in stones.iter().zip(&next) {
                    assert_eq!(was.look, is.look);
                    assert!(was.pose.position.distance(is.pose.position) < 0.9, "{rules} {mv}");
                }
                stones = next;
            }
            assert_eq!(stones, Timeline::new(&game).stones(board));
            let (stage, position) = (timeline.counted(), game.position());
            let Some(outcome) = game.status().outcome() else {
                assert_eq!(
                    Pit::ALL.map(|pit| stage.pit(pit)),
                    Pit::ALL.map(|pit| position.pit(pit))
                );
                assert_eq!(
                    Side::ALL.map(|side| stage.score(side)),
                    Side::ALL.map(|side| position.score(side))
                );
                continue;
            };
            assert_eq!(
                Side::ALL.map(|side| stage.score(side)),
                Side::ALL.map(|side| outcome.tally(side).total())
            );
        }
    }
}

#[test]
fn each_speed_is_faster_than_the_last_and_skip_is_at_once() {
    let lengths = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant].map(|speed| {
        let launch =
            Launch { start: Start::Opened(session("")), speed: Some(speed), ..Launch::default() };
        let mut table = Table::launched(launch, WIDE);
        table.play("3R");
        table.settle()
    });
    assert!(lengths.is_sorted_by(|slower, faster| slower > faster) && lengths[3].is_zero());

    let mut table = Table::at("", WIDE);
    table.play("3R");
    table.click("Skip");
    assert!(!table.app.is_animating() && table.shows("Player 2: pick a pit."));
}

#[test]
fn a_long_turn_gathers_pace() {
    let mut table = Table::at("[Position \"48,0,0,0,0/0Q/1,1,0,0,0/0Q s 0 0 0\"]", WIDE);
    table.play("1R");
    let mut on_board = Vec::new();
    table.watch(|table| {
        on_board.push(table.app.navigator.game.tabletop.timeline.counted().dan_on_board())
    });
    let frames_for =
        |drops: std::ops::Range<u8>| on_board.iter().filter(|dan| drops.contains(dan)).count();
    assert!(frames_for(3..13) > 2 * frames_for(33..43));
}

#[test]
fn turning_the_window_mid_move_loses_nothing() {
    let [mut turned, mut still] = [0; 2].map(|_| Table::at("", WIDE));
    for table in [&mut turned, &mut still] {
        table.play("3R");
        table.send(Input::Tick(Duration::from_secs(1)));
    }
    for (size, scale) in [([0, 0], 1.0), ([1, 5000], 0.0), (UPRIGHT, 3.0)] {
        turned.send(Input::Resize(size, scale));
        assert_eq!(turned.app.frame().scene.stones, still.app.frame().scene.stones);
    }
    assert_eq!(turned.settle(), still.settle());
}
