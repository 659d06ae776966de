//! What holds under every combination of switches.

use oanquan_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Far more plies than any game between random movers takes.
const PLY_LIMIT: usize = 20_000;

pub(crate) fn any_rules() -> impl Strategy<Value = Rules> {
    let stones = (select(DanPerPit::ALL), select(QuanWorth::ALL), select(QuanForm::ALL));
    let turn =
        (select(Directions::ALL), select(Gap::ALL), select(Chains::ALL), select(YoungQuan::ALL));
    let end = (select(Refill::ALL), select(Ending::ALL), select(Rows::ALL), select(QuanPits::ALL));
    let house = (select(FirstMove::ALL), prop_oneof![Just(Sold::None), select(Sold::ALL)]);
    (stones, turn, end, house).prop_filter_map("no quan to take", |(stones, turn, end, house)| {
        let mut switches = Rules::STANDARD.switches();
        (switches.dan, switches.quan, switches.quan_form) = stones;
        (switches.direction, switches.gap, switches.chains, switches.young_quan) = turn;
        (switches.refill, switches.ending, switches.rows, switches.quan_pits) = end;
        (switches.first_move, switches.sold) = house;
        Rules::new(switches).ok()
    })
}

/// Stones scattered over a few places, so that sparse boards, heaps and debts are all common.
fn scattered(rules: Rules) -> impl Strategy<Value = Position> {
    let places = prop::collection::vec(0..14_usize, 1..14);
    let picks = prop::collection::vec(any::<Index>(), usize::from(rules.all_stones().dan));
    let quan_takers = prop::array::uniform2(prop::option::weighted(0.3, select(&Side::ALL[..])));
    (places, picks, quan_takers, select(&Side::ALL[..]), -50..=50).prop_map(
        move |(places, picks, takers, turn, debt)| {
            let mut setup =
                Setup { pits: [Stones::NONE; 12], turn, piles: [Stones::NONE; 2], debt };
            for pick in picks {
                match *pick.get(&places) {
                    pit @ 0..12 => setup.pits[pit].dan += 1,
                    pile => setup.piles[pile - 12].dan += 1,
                }
            }
            for side in Side::ALL.into_iter().take(rules.all_stones().quan.into()) {
                match takers[side] {
                    Some(taker) => setup.piles[taker].quan += 1,
                    None => setup.pits[Pit::quan_pit(side)].quan = 1,
                }
            }
            Position::new(setup, rules).expect("every stone is placed")
        },
    )
}

/// A game played to its end, or to `PLY_LIMIT`, by going round a list of random choices.
fn any_game() -> impl Strategy<Value = Game> {
    let start = any_rules()
        .prop_flat_map(|rules| prop_oneof![Just(Position::start(rules)), scattered(rules)]);
    (start, prop::collection::vec(any::<Index>(), 1..60)).prop_map(|(start, choices)| {
        let mut game = Game::from_position(start);
        for choice in choices.iter().cycle().take(PLY_LIMIT) {
            let moves: Vec<Move> = game.legal_moves().collect();
            if moves.is_empty() {
                break;
            }
            game.play(*choice.get(&moves)).expect("a listed move is legal");
        }
        game
    })
}

pub(crate) fn shift(from: &mut Stones, to: &mut Stones, stones: Stones) {
    *from = Stones { dan: from.dan - stones.dan, quan: from.quan - stones.quan };
    *to = Stones { dan: to.dan + stones.dan, quan: to.quan + stones.quan };
}

fn pay(setup: &mut Setup, payer: Side, stones: Stones) {
    let [south, north] = &mut setup.piles;
    match payer {
        Side::South => shift(south, north, stones),
        Side::North => shift(north, south, stones),
    }
    setup.debt -= [1, -1][payer] * i32::from(stones.dan);
}

fn replay(mut setup: Setup, steps: &[Step]) -> Setup {
    let mut hand = Stones::NONE;
    for &step in steps {
        match step {
            Step::Lift { pit, dan } | Step::Relay { pit, dan } => {
                assert!(hand.is_empty());
                shift(&mut setup.pits[pit], &mut hand, Stones::dan(dan));
            }
            Step::Drop { pit } => shift(&mut hand, &mut setup.pits[pit], Stones::dan(1)),
            Step::Capture { gap, pit, stones } => {
                assert!(setup.pits[gap].is_empty());
                shift(&mut setup.pits[pit], &mut setup.piles[setup.turn], stones);
            }
            Step::Stop(_) => setup.turn = setup.turn.opponent(),
            Step::Borrow { side, dan } => pay(&mut setup, side.opponent(), Stones::dan(dan)),
            Step::Refill { side } => {
                for pit in Pit::row(side) {
                    shift(&mut setup.piles[side], &mut setup.pits[pit], Stones::dan(1));
                }
            }
            _ => panic!("{step:?} is not replayed"),
        }
    }
    assert!(hand.is_empty());
    setup
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1940),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn no_stone_appears_or_vanishes(game in any_game()) {
        for position in game.positions() {
            let setup = position.setup();
            let places = || setup.pits.iter().chain(&setup.piles);
            let total = Stones { dan: places().map(|s| s.dan).sum(), quan: places().map(|s| s.quan).sum() };
            prop_assert_eq!(total, game.rules().all_stones());
        }
    }

    #[test]
    fn the_steps_lead_to_the_next_position(game in any_game()) {
        let mut again = Game::from_position(*game.start());
        for &mv in game.moves() {
            let before = *again.position();
            let steps = again.play(mv)?;
            prop_assert_eq!(replay(before.setup(), &steps), again.position().setup());
            prop_assert!(before.successors().any(|successor| successor == (mv, *again.position())));
        }
    }

    #[test]
    fn a_turn_sums_up_its_steps(game in any_game()) {
        for (before, &mv) in game.positions().iter().zip(game.moves()) {
            prop_assert!(Turn::all(before).map(|turn| (turn.mv(), turn.after())).eq(before.successors()));
            let turn = Turn::of(before, mv).expect("a move of the game is legal");
            let (mut drops, mut handfuls, mut captures, mut others) = (vec![], vec![], vec![], vec![]);
            before.play_observed(mv, |step| match step {
                Step::Drop { pit } => drops.push(pit),
                Step::Lift { dan, .. } | Step::Relay { dan, .. } => handfuls.push(dan),
                Step::Capture { pit, stones, .. } => captures.push((pit, stones)),
                other => others.push(other),
            })?;
            let (mover, opponent) = (before.turn(), before.turn().opponent());
            let in_row = captures.iter().filter(|(pit, _)| Pit::row(opponent).contains(pit));
            prop_assert_eq!(turn.mover(), mover);
            prop_assert_eq!((turn.drops() as usize, turn.landing()), (drops.len(), drops.last().copied()));
            prop_assert_eq!(turn.relays() as usize + 1, handfuls.len());
            prop_assert_eq!(Some(turn.largest_handful()), handfuls.iter().copied().max());
            prop_assert_eq!(turn.captures() as usize, captures.len());
            prop_assert_eq!(turn.points(), turn.after().score(mover) - before.score(mover));
            prop_assert_eq!(turn.dan_from_opponent(), in_row.map(|(_, stones)| stones.dan).sum::<u8>());
            prop_assert_eq!(turn.takes_quan_pit(), captures.iter().any(|(pit, _)| pit.is_quan_pit()));
            prop_assert_eq!(turn.stop().map(Step::Stop), others.first().copied());
            prop_assert_eq!(turn.forces_refill(), others.contains(&Step::Refill { side: opponent }));
            prop_assert_eq!(turn.forces_borrowing(), turn.after().debt(mover) != before.debt(mover));
        }
    }

    #[test]
    fn the_counting_steps_lead_to_the_count(game in any_game()) {
        let outcome = game.status().outcome().expect("the game ended");
        let mut setup = game.position().setup();
        for step in outcome.steps() {
            match step {
                CountStep::Gather { pit, side, stones } => shift(&mut setup.pits[pit], &mut setup.piles[side], stones),
                CountStep::Repay { side, dan } => pay(&mut setup, side, Stones::dan(dan)),
                CountStep::Surrender { side, stones } => pay(&mut setup, side, stones),
                _ => panic!("{step:?} is not replayed"),
            }
        }
        let unpaid = if outcome.reason() == EndReason::Forfeit { 0 } else { setup.debt };
        for side in Side::ALL {
            let held = game.rules().points(setup.piles[side]) - [unpaid, -unpaid][side];
            prop_assert_eq!(held, outcome.tally(side).total());
        }
    }

    #[test]
    fn mirror_images_agree_under_symmetric_rules(game in any_game()) {
        let mut switches = game.rules().switches();
        (switches.direction, switches.quan_pits, switches.sold) = (Directions::Free, QuanPits::Uncounted, Sold::None);
        let rules = Rules::new(switches)?;
        prop_assert!(rules.is_symmetric());
        prop_assert_eq!(game.rules().is_symmetric(), game.rules() == rules);
        for position in game.positions() {
            let position = Position::new(position.setup(), rules)?;
            for (mv, next) in position.successors() {
                let mirrored = position.mirrored().play(mv.mirrored())?;
                prop_assert_eq!(mirrored, next.mirrored());
                prop_assert_eq!(mirrored.status().to_string(), next.status().to_string());
            }
        }
    }

    #[test]
    fn a_turned_game_is_the_same_game_with_the_sides_exchanged(game in any_game()) {
        let turned = game.turned();
        let mut again = Game::from_position(Position::new(turned.start().setup(), turned.rules())?);
        for &mv in game.moves() {
            again.play(mv)?;
        }
        prop_assert_eq!(&again, &turned);
        prop_assert_eq!(&turned.turned(), &game);
        for side in Side::ALL {
            prop_assert_eq!(turned.position().tally(side), game.position().tally(side.opponent()));
        }
    }

    #[test]
    fn a_game_that_is_not_over_has_a_move_and_every_game_ends(mut game in any_game()) {
        prop_assert!(game.is_over());
        prop_assert!(game.legal_moves().is_empty());
        while game.undo().is_some() {
            prop_assert_eq!(game.status(), Status::Playing);
            prop_assert!(!game.legal_moves().is_empty());
        }
        prop_assert_eq!(&game, &Game::from_position(*game.start()));
    }

    #[test]
    fn text_round_trips(game in any_game(), name in "[\"\\\\\\]\\[\n{}“”n â\0]{0,12}") {
        prop_assert_eq!(game.rules().to_string().parse(), Ok(game.rules()));
        for position in game.positions() {
            prop_assert_eq!(Position::parse(&position.to_string(), game.rules()), Ok(*position));
        }
        let mut record = Record::new(game);
        record.set_tag("South", &name)?;
        prop_assert_eq!(Record::from_bytes(record.to_string().as_bytes()), Ok(record));
    }

    #[test]
    fn any_comment_stays_a_comment(game in any_game(), place: Index, text in "([{}｛｝\\[\\]\"\r\n\0 ]|3R|1-0|\\[Rules \"folk\"\\]){1,8}") {
        let moves = place.index(game.moves().len() + 1);
        let mut record = Record::new(game);
        record.set_comment(moves, "replaced")?;
        record.set_comment(moves, &text)?;
        prop_assert_eq!(record.comments().map(|(moves, _)| moves).collect::<Vec<_>>(), [moves]);
        prop_assert_eq!(Record::from_bytes(record.to_string().as_bytes()), Ok(record.clone()));
        let twice = [record.clone(), record.clone()];
        prop_assert_eq!(Record::all_from_bytes(Record::all_to_string(&twice)?.as_bytes())?, twice);
        record.set_comment(moves, "")?;
        prop_assert_eq!(record.comments().count(), 0);
    }

    #[test]
    fn whatever_is_read_is_written_back_whole(words in prop::collection::vec(select(&[
        "[", "]", "\"", "“", "\\", "{", "}", "\n", "\r", " ", "Rules", "folk", "3R", "1", "l", ".", "é", "[A \"b\"]",
    ][..]), 0..12)) {
        match words.concat().parse::<Record>() {
            Ok(record) => prop_assert_eq!(record.to_string().parse(), Ok(record)),
            Err(error) => prop_assert!(error.line().is_some() && error.word().is_some()),
        }
    }

    #[cfg(feature = "serde")]
    #[test]
    fn serde_round_trips(game in any_game()) {
        prop_assert_eq!(&serde_json::from_str::<Game>(&serde_json::to_string(&game)?)?, &game);
        let position = game.position();
        prop_assert_eq!(&serde_json::from_str::<Position>(&serde_json::to_string(position)?)?, position);
    }

    #[cfg(feature = "serde")]
    #[test]
    fn deserialising_refuses_a_stone_too_many(game in any_game(), pit in select(&Pit::ALL[..]), quan: bool) {
        let mut setup = game.position().setup();
        *(if quan { &mut setup.pits[pit].quan } else { &mut setup.pits[pit].dan }) += 1;
        let stored = serde_json::json!({ "rules": game.rules(), "setup": setup.to_string() });
        let error = serde_json::from_value::<Position>(stored).unwrap_err().to_string();
        prop_assert!(error.contains(if quan { "quan" } else { "dân" }), "{}", error);
    }
}
