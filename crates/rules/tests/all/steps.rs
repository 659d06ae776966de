//! What a turn reports.

use oanquan_rules::{Game, Pit, Position, Side, Step, Stones, StopReason};

const S: [Pit; 5] = Pit::row(Side::South);
const N: [Pit; 5] = Pit::row(Side::North);

fn steps(rules: &str, position: &str, mv: &str) -> Vec<Step> {
    let position = Position::parse(position, rules.parse().expect("rules")).expect("position");
    Game::from_position(position).play(mv.parse().expect("move")).expect("legal")
}

#[test]
fn a_turn_with_every_kind_of_step() {
    assert_eq!(
        steps("standard", "1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0", "1R"),
        [
            Step::Lift { pit: S[0], dan: 1 },
            Step::Drop { pit: S[1] },
            Step::Relay { pit: S[2], dan: 1 },
            Step::Drop { pit: S[3] },
            Step::Capture { gap: S[4], pit: Pit::EAST, stones: Stones { dan: 0, quan: 1 } },
            Step::Stop(StopReason::TwoEmpty(N[0], N[1])),
            Step::Borrow { side: Side::North, dan: 3 },
            Step::Refill { side: Side::North },
        ]
    );
}

#[test]
fn every_kind_of_step_prints() {
    let steps = steps("standard", "1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0", "1R");
    assert_eq!(
        steps.iter().map(Step::to_string).collect::<Vec<_>>(),
        [
            "lift 1 from S1",
            "drop in S2",
            "relay 1 from S3",
            "drop in S4",
            "capture 0Q from E, beyond S5",
            "stop: N1 and N2 are empty",
            "North borrows 3",
            "North refills its row",
        ]
    );
}

#[test]
fn each_way_to_stop_is_named() {
    for (rules, position, mv, reason) in [
        ("standard", "0,0,0,1,0/0Q/3,0,0,0,1/0Q s 22 23 0", "4R", StopReason::QuanPit(Pit::EAST)),
        ("standard", "0,0,1,0,0/4/0,3,0,0,0/0Q s 21Q 21 0", "3R", StopReason::Protected(Pit::EAST)),
        (
            "gap=small",
            "0,0,0,1,0/0/7,1,0,0,0/0Q s 20Q 21 0",
            "4R",
            StopReason::QuanPitAsGap(Pit::EAST),
        ),
        ("standard", "1,0,0,4,1/0Q/3,0,0,0,1/0Q s 20 20 0", "1R", StopReason::NoGap(S[4])),
        ("chains=off", "1,0,0,4,0/2Q/0,3,1,0,1/0Q s 19 19 0", "1R", StopReason::OneCapture),
    ] {
        assert_eq!(steps(rules, position, mv).last(), Some(&Step::Stop(reason)));
    }
}
