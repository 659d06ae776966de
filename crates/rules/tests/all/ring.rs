//! The rules for three and four that no game among the vectors reaches, and their notation.

use oanquan_rules::ring::*;
use oanquan_rules::{Direction, EndReason, IllegalMove, PositionError, RulesError};

fn position(rules: &str, text: &str) -> Position {
    Position::parse(text, rules.parse().expect("rules")).expect("position")
}

/// Seat 1 plays `1R`, which captures nothing, and seat 2 must then refill. `heap` is the dân that
/// the piles leave over. Returns the steps of the refill, and the position after it.
fn refill(rules: &str, heap: u8, piles_and_debts: &str) -> (Vec<String>, Position) {
    let board = format!("1,0,0,0,0/0Q/0,0,0,0,0/{heap}Q/0,0,0,0,1/0Q/0,0,0,0,1/0Q");
    let mut game = Game::from_position(position(rules, &format!("{board} 1 {piles_and_debts}")));
    let steps = game.play("1R".parse().expect("move")).expect("legal");
    let after_stop = steps.iter().skip_while(|step| !matches!(step, Step::Stop(_))).skip(1);
    (after_stop.map(Step::to_string).collect(), *game.position())
}

fn end_of(position: &Position) -> Option<EndReason> {
    position.status().outcome().map(|outcome| outcome.reason())
}

#[test]
fn a_seat_borrows_from_the_largest_pile_and_then_from_the_next() {
    let (steps, after) = refill("players=4", 91, "3 0 1 2 0,0,0,0");
    let lent = ["seat 2 borrows 3 from seat 1", "seat 2 borrows 2 from seat 4"];
    assert_eq!(steps, [lent[0], lent[1], "seat 2 refills its row"]);
    assert!(after.to_string().ends_with(" 2 0 0 1 0 -3,5,0,-2"), "{after}");
}

#[test]
fn between_equal_piles_the_seat_that_moves_sooner_lends_first() {
    let (steps, after) = refill("players=4", 91, "2 0 2 2 0,0,0,0");
    let lenders = steps[..3].iter().map(|step| step.trim_start_matches("seat 2 borrows "));
    assert!(lenders.eq(["2 from seat 3", "2 from seat 4", "1 from seat 1"]), "{steps:?}");
    assert!(after.to_string().ends_with(" 2 1 0 0 0 -1,5,-2,-2"), "{after}");
}

#[test]
fn the_game_ends_for_all_when_the_piles_together_are_too_small() {
    let (steps, after) = refill("players=4", 93, "1 1 1 1 0,0,0,0");
    assert_eq!((steps.len(), after.status().to_string()), (0, "over 2 1 2 2 no-refill".into()));
    assert_eq!(after.play("1R".parse().unwrap()), Err(IllegalMove::GameOver));
    assert_eq!(after.passed(), after);
    assert_eq!(end_of(&refill("players=4", 92, "1 1 1 2 0,0,0,0").1), None);
    let (_, unborrowed) = refill("refill=end,players=4", 63, "10 4 10 10 0,0,0,0");
    assert_eq!(end_of(&unborrowed), Some(EndReason::NoRefill));
}

#[test]
fn a_debt_may_reach_the_ceiling_but_not_pass_it() {
    let (_, at_ceiling) = refill("players=4", 75, "20 2 0 0 -147,47,50,50");
    assert!(at_ceiling.to_string().ends_with(" 2 17 0 0 0 -150,50,50,50"), "{at_ceiling}");
    assert_eq!((end_of(&at_ceiling), at_ceiling.score(Seat::FIRST)), (None, 167));

    let (steps, past) = refill("players=4", 75, "20 2 0 0 -148,48,50,50");
    assert_eq!(steps, [""; 0]);
    assert_eq!(past.status().to_string(), "over 169 -46 -49 -49 no-refill");
    let outcome = past.status().outcome().unwrap();
    assert!(Players::Four.seats().map(|seat| outcome.place(seat)).eq([1, 2, 3, 3]));
}

#[test]
fn one_pit_can_hold_and_sow_every_dan() {
    let empty = "0,0,0,0,0/0";
    let text = format!("0,0,0,0,159/0/{empty}/{empty}/0,0,0,0,0/1 1 0 0 0 0 0,0,0,0");
    let heaped = position("folk,dan=6,quan-form=pile,players=4", &text);
    assert_eq!((heaped.to_string(), heaped.legal_moves().len()), (text, 2));
    for mv in heaped.legal_moves() {
        let mut steps = Vec::new();
        let next = heaped.play_observed(mv, |step| steps.push(step)).unwrap();
        assert!(steps[1..=159].iter().all(|step| matches!(step, Step::Drop { .. })));
        assert_eq!(Position::parse(&next.to_string(), next.rules()), Ok(next));
    }
}

#[test]
fn a_third_occurrence_ends_the_game() {
    let text = "1,0,0,0,0/3Q/1,0,0,0,0/3Q/1,0,0,0,0/3Q 1 21 21 21 0,0,0";
    let mut game = Game::from_position(position("players=3", text));
    for mv in ["1R", "2L", "1R", "2L"].into_iter().flat_map(|mv| [mv; 3]) {
        game.play(mv.parse().unwrap()).unwrap();
    }
    assert_eq!(game.status().to_string(), "over 22 22 22 repetition");
    assert_eq!(game.play("1R".parse().unwrap()), Err(IllegalMove::GameOver));
    assert!(game.undo().is_some() && !game.is_over());
}

#[test]
fn passing_refills_the_next_seat() {
    let before = position("players=3", "1,0,0,0,0/0Q/0,0,0,0,0/0Q/1,0,0,0,0/0Q 1 30 13 30 0,0,0");
    let after = "1,0,0,0,0/0Q/1,1,1,1,1/0Q/1,0,0,0,0/0Q 2 30 8 30 0,0,0";
    assert_eq!(before.passed().to_string(), after);
}

#[test]
fn a_board_for_three_has_nothing_at_seat_four() {
    let (rules, fourth) = ("rows=split,players=3".parse().unwrap(), Seat::new(3).unwrap());
    let start = Position::start_with(rules, fourth);
    assert_eq!(start, Position::start(rules));
    assert!(start.pit(Pit::quan_pit(fourth)).is_empty());
    assert_eq!((start.score(fourth), start.tally(fourth).total()), (0, 0));
}

#[test]
fn the_two_directions_undo_each_other() {
    for players in Players::ALL {
        for pit in players.pits() {
            assert_eq!(pit.next(Direction::Right, players).next(Direction::Left, players), pit);
        }
    }
}

#[test]
fn each_kind_of_rules_refuses_the_other() {
    assert_eq!("folk, Players = 2".parse::<oanquan_rules::Rules>(), "folk".parse());
    let error = "players=4".parse::<oanquan_rules::Rules>().unwrap_err();
    assert_eq!(error, RulesError::MorePlayers(Players::Four));
    assert!(error.to_string().contains("ring::Rules"));
    for (text, message) in [
        ("folk", "these rules are for two players; add players=3 or players=4"),
        ("players=3,refill=lose", "refill=lose needs two players"),
        ("sold=s2,players=4", "sold=s2 needs two players"),
        ("players=5", "players cannot be \"5\"; its values are 2, 3, 4"),
        ("players", "players cannot be \"\"; its values are 2, 3, 4"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_position_is_checked_and_its_fault_is_named() {
    let (three, rules) = (Players::Three, Rules::standard(Players::Three));
    let start = Position::start(rules).to_string();
    let spaced = start.replace(',', ", ").replace('/', " / ").to_lowercase();
    assert_eq!(Position::parse(&spaced, rules), Ok(Position::start(rules)));
    for (old, new, error) in [
        (" 1 0 0 0 0,0,0", "", PositionError::RingParts(three)),
        (" 1 0", " 1", PositionError::RingParts(three)),
        ("5,5,5,5,5/0Q/", "", PositionError::RingBoardShape(three)),
        (" 1 ", " 4 ", PositionError::BadSeat("4".into(), three)),
        ("0Q", "256", PositionError::BadStones("256".into())),
        ("5,", "5Q,", PositionError::RingQuanInSmallPit(Pit::row(Seat::FIRST)[0])),
        ("0Q", "0QQ", PositionError::TwoQuanInOnePit),
        ("0Q", "0", PositionError::QuanCount { found: 2, expected: 3 }),
        ("0Q", "255Q", PositionError::DanCount { found: 330, expected: 75 }),
        ("0,0,0", "0,0", PositionError::BadDebts("0,0".into(), three)),
        ("0,0,0", "0,x,0", PositionError::BadDebts("0,x,0".into(), three)),
        ("0,0,0", "1,0,0", PositionError::UnbalancedDebts),
        ("0,0,0", "-2147483648,-2147483648,0", PositionError::UnbalancedDebts),
        ("0,0,0", "51,-50,-1", PositionError::DebtTooLarge(51)),
    ] {
        assert_eq!(Position::parse(&start.replacen(old, new, 1), rules), Err(error));
    }
}

#[cfg(feature = "serde")]
#[test]
fn games_and_steps_are_serialised_in_their_notation() {
    use serde_json::{from_value, json, to_value};

    let mut game = Game::new(Rules::standard(Players::Three));
    let steps = game.play("5R".parse().unwrap()).unwrap();
    assert_eq!(to_value(steps[1]).unwrap(), json!({"step": "drop", "pit": "1.Q"}));
    let stop = Step::Stop(StopReason::Protected(Pit::quan_pit(Seat::FIRST)));
    let named = json!({"step": "stop", "reason": "protected", "pits": ["1.Q"]});
    assert_eq!(to_value(stop).unwrap(), named);
    let refill = to_value(Step::Refill { seat: Seat::FIRST }).unwrap();
    assert_eq!(refill, json!({"step": "refill", "seat": 1}));

    let mut stored = to_value(&game).unwrap();
    assert_eq!(stored["start"]["rules"], "standard,players=3");
    assert_eq!(from_value::<Game>(stored.clone()).unwrap(), game);
    stored["start"]["rules"] = json!("players=4");
    assert!(from_value::<Game>(stored).is_err());
    assert!(from_value::<Seat>(json!(0)).is_err());
}
