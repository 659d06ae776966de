//! What holds for three and four players under every combination of switches.

use oanquan_rules::ring::*;
use oanquan_rules::{Move, Stones};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::properties::{any_rules, shift};

const PLY_LIMIT: usize = 300;

/// Where the stones are, kept with none of the crate's rules.
#[derive(Debug, PartialEq)]
struct Table {
    pits: Vec<Stones>,
    piles: Vec<Stones>,
    debts: Vec<i32>,
    hand: Stones,
}

impl Table {
    fn of(position: &Position) -> Self {
        let players = position.players();
        Self {
            pits: players.pits().map(|pit| position.pit(pit)).collect(),
            piles: players.seats().map(|seat| position.pile(seat)).collect(),
            debts: players.seats().map(|seat| position.debt(seat)).collect(),
            hand: Stones::NONE,
        }
    }

    fn text(&self, turn: usize) -> String {
        let list = |stones: &[Stones], gap| {
            stones.iter().map(Stones::to_string).collect::<Vec<_>>().join(gap)
        };
        let sides =
            self.pits.chunks(6).map(|pits| format!("{}/{}", list(&pits[..5], ","), pits[5]));
        let debts: Vec<_> = self.debts.iter().map(i32::to_string).collect();
        let board = sides.collect::<Vec<_>>().join("/");
        format!("{board} {turn} {} {}", list(&self.piles, " "), debts.join(","))
    }

    fn lend(&mut self, from: Seat, to: Seat, dan: u8) {
        let [giver, taker] =
            self.piles.get_disjoint_mut([from.index(), to.index()]).expect("two seats");
        shift(giver, taker, Stones::dan(dan));
        self.debts[from.index()] -= i32::from(dan);
        self.debts[to.index()] += i32::from(dan);
    }

    fn apply(&mut self, step: Step, mover: Seat) {
        let Self { pits, piles, hand, .. } = self;
        match step {
            Step::Lift { pit, dan } | Step::Relay { pit, dan } => {
                assert!(hand.is_empty());
                shift(&mut pits[pit.index()], hand, Stones::dan(dan));
            }
            Step::Drop { pit } => shift(hand, &mut pits[pit.index()], Stones::dan(1)),
            Step::Capture { gap, pit, stones } => {
                assert_eq!((pits[gap.index()], pits[pit.index()]), (Stones::NONE, stones));
                shift(&mut pits[pit.index()], &mut piles[mover.index()], stones);
            }
            Step::Borrow { seat, lender, dan } => self.lend(lender, seat, dan),
            Step::Refill { seat } => {
                for pit in Pit::row(seat) {
                    shift(&mut piles[seat.index()], &mut pits[pit.index()], Stones::dan(1));
                }
            }
            _ => assert!(matches!(step, Step::Stop(_)) && hand.is_empty()),
        }
    }

    fn count(&mut self, step: CountStep) {
        match step {
            CountStep::Gather { pit, seat, stones } => {
                shift(&mut self.pits[pit.index()], &mut self.piles[seat.index()], stones);
            }
            CountStep::Repay { seat, creditor, dan } => {
                self.lend(seat, creditor, dan);
                assert!(self.debts[seat.index()] >= 0 && self.debts[creditor.index()] <= 0);
            }
            _ => panic!("unknown step {step}"),
        }
    }
}

/// Stones scattered over a few places, so that sparse boards, heaps and debts are all common.
fn scattered(rules: Rules) -> impl Strategy<Value = Position> {
    let (seats, all) = (rules.players().count(), rules.all_stones());
    let places = prop::collection::vec(0..7 * seats, 1..14);
    let picks = prop::collection::vec(any::<Index>(), usize::from(all.dan));
    let takers =
        prop::collection::vec(prop::option::weighted(0.4, 0..seats), usize::from(all.quan));
    let debts = prop::collection::vec(-16..=50, seats - 1);
    (places, picks, takers, debts, 1..=seats).prop_map(
        move |(places, picks, takers, debts, turn)| {
            let mut pits = vec![Stones::NONE; 7 * seats];
            for pick in picks {
                pits[*pick.get(&places)].dan += 1;
            }
            for (seat, taker) in takers.into_iter().enumerate() {
                pits[taker.map_or(6 * seat + 5, |taker| 6 * seats + taker)].quan += 1;
            }
            let piles = pits.split_off(6 * seats);
            let debts = [vec![-debts.iter().sum::<i32>()], debts].concat();
            let text = Table { pits, piles, debts, hand: Stones::NONE }.text(turn);
            Position::parse(&text, rules).expect("every stone is placed")
        },
    )
}

/// A game played to its end, or to `PLY_LIMIT`, by going round a list of random choices.
fn any_game() -> impl Strategy<Value = Game> {
    let rules = (any_rules(), select(&Players::ALL[..]))
        .prop_map(|(base, players)| Rules::new(base.with_lead(0), players))
        .prop_filter_map("refill=lose needs two", Result::ok);
    let start = rules.prop_flat_map(|it| prop_oneof![Just(Position::start(it)), scattered(it)]);
    (start, prop::collection::vec(any::<Index>(), 1..60)).prop_map(|(start, choices)| {
        let mut game = Game::from_position(start);
        let mut choices = choices.iter().cycle().take(PLY_LIMIT);
        while let Some(choice) = choices.next().filter(|_| !game.is_over()) {
            let moves: Vec<Move> = game.legal_moves().collect();
            game.play(*choice.get(&moves)).expect("a listed move is legal");
        }
        game
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn the_stones_are_all_there_and_the_debts_balance(game in any_game()) {
        for table in game.positions().iter().map(Table::of) {
            let places = || table.pits.iter().chain(&table.piles);
            let (dan, quan) = (places().map(|it| it.dan).sum(), places().map(|it| it.quan).sum());
            prop_assert_eq!(Stones { dan, quan }, game.rules().all_stones());
            prop_assert_eq!(table.debts.iter().sum::<i32>(), 0);
            prop_assert!(table.debts.iter().all(|&debt| debt <= 50));
        }
    }

    #[test]
    fn the_steps_of_a_turn_give_the_next_position(game in any_game()) {
        for (pair, &mv) in game.positions().windows(2).zip(game.moves()) {
            let mut table = Table::of(&pair[0]);
            pair[0].play_observed(mv, |step| table.apply(step, pair[0].turn()))?;
            prop_assert_eq!(table, Table::of(&pair[1]));
            prop_assert!(pair[0].successors().any(|it| it == (mv, pair[1])));
            prop_assert_eq!(pair[1].legal_moves().is_empty(), pair[1].is_over());
        }
    }

    #[test]
    fn the_steps_of_the_count_give_the_tallies(game in any_game()) {
        let Some(outcome) = game.status().outcome() else { return Ok(()) };
        let mut table = Table::of(game.position());
        for step in outcome.steps() {
            table.count(step);
        }
        for seat in outcome.players().seats() {
            let (pile, debt) = (table.piles[seat.index()], table.debts[seat.index()]);
            prop_assert_eq!(game.rules().base().points(pile) - debt, outcome.tally(seat).total());
            prop_assert!(debt <= 0 || pile.dan == 0, "seat {} could repay more", seat);
        }
    }

    #[test]
    fn every_text_reads_back(game in any_game()) {
        let rules = game.rules();
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
        for position in game.positions() {
            prop_assert_eq!(Position::parse(&position.to_string(), rules), Ok(*position));
        }
        let mut record = Record::new(game);
        let status = record.game().status().to_string();
        record.set_tag("Result", &status)?;
        prop_assert_eq!(record.to_string().parse(), Ok(AnyRecord::Ring(record.clone())));

        // The result is checked once the record is no longer in the written form.
        let typed = record.to_string().replace("[Rules", "[rules");
        prop_assert_eq!(typed.parse(), Ok(record));
    }
}
