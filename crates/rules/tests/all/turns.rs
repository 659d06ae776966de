//! The summary of a turn, in positions small enough to follow by eye.

use oanquan_rules::{EndReason, Pit, Position, Rules, Side, Stones, StopReason, Turn};

fn turn(rules: &str, position: &str, mv: &str) -> Option<Turn> {
    let position = Position::parse(position, rules.parse().expect("rules")).expect("position");
    Turn::of(&position, mv.parse().expect("move"))
}

#[test]
fn a_relay_takes_the_quan_and_forces_borrowing() {
    let turn = turn("standard", "1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0", "1R").unwrap();
    let ([.., fourth, _], north) = (Pit::row(Side::South), Pit::row(Side::North));
    assert_eq!((turn.mover(), turn.drops(), turn.relays()), (Side::South, 2, 1));
    assert_eq!(turn.landing(), Some(fourth));
    assert_eq!((turn.captures(), turn.taken(), turn.points()), (1, Stones { dan: 0, quan: 1 }, 10));
    assert_eq!(turn.stop(), Some(StopReason::TwoEmpty(north[0], north[1])));
    assert!(turn.takes_quan() && turn.forces_refill() && turn.forces_borrowing());
    assert_eq!(turn.after().to_string(), "0,1,0,1,0/0/1,1,1,1,1/3Q n 40Q 0 -3");
    assert_eq!((turn.outcome(), turn.wins()), (None, false));
}

#[test]
fn a_chain_counts_the_opponents_row_apart() {
    let turn = turn("folk", "1,0,0,4,0/2/0,3,1,0,1/0Q s 19Q 19 0", "1R").unwrap();
    assert_eq!((turn.captures(), turn.points(), turn.dan_from_opponent()), (3, 9, 3));
    assert!(turn.takes_quan_pit() && !turn.takes_quan() && !turn.forces_refill());
}

#[test]
fn a_refill_that_ends_the_game_is_not_a_refill() {
    let turn = turn("refill=end", "1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0", "1R").unwrap();
    assert_eq!(turn.outcome().map(|outcome| outcome.reason()), Some(EndReason::NoRefill));
    assert!(turn.wins() && !turn.forces_refill() && !turn.forces_borrowing());
}

#[test]
fn an_illegal_move_makes_no_turn() {
    assert_eq!(turn("bac-bo", "start", "3L"), None);
    assert_eq!(turn("standard", "1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0", "2R"), None);
    let over = Position::parse("0,0,8,1,2/2/8,8,0,9,0/0 s 1Q 11Q 0", Rules::STANDARD).unwrap();
    assert_eq!(Turn::all(&over).count(), 0);
}
