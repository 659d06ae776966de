//! Compares the tablebase and the prover with a plain search that knows only the rules.

use oanquan_rules::{
    Ending, Game, HeadStart, MatchLength, Pit, Position, Refill, Rules, Setup, Side, Standing,
    Stones, Terms,
};
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::budget::Budget;
use crate::goal::Goal;
use crate::key::{Key, stop_margin};
use crate::table::{Region, Tables, build_in_memory, table_rules};
use crate::{Bounds, Cancel, Engine, Level, Limit, Stakes, Table, analysis};

const DAN: u8 = 7;
const DEPTH: u8 = 9;
const RULE_SETS: [&str; 13] = [
    "standard",
    "folk",
    "quan-non,quan=5",
    "english",
    "direction=ccw,chains=off,rows=split",
    "dan=3,refill=end",
    "folk,refill=lose,quan-pits=owner",
    "bac-bo",
    "first-move=no-quan",
    "folk,quan-form=pile,quan=5,first-move=no-quan",
    "quan-form=stone-lift",
    "sold=s3",
    "folk,rows=split,sold=n5",
];

fn tables(rules: Rules) -> Tables {
    let region = Region { dan: DAN, sparse: 0 };
    let build =
        table_rules(rules).and_then(|rules| build_in_memory(rules, region, &Cancel::default()));
    Tables(
        build
            .map(|build| Table::from_bytes(build.to_bytes().into()).unwrap())
            .into_iter()
            .collect(),
    )
}

/// A few dân and the fewest quan that the game goes on with. Some are deep in debt.
fn sparse_game(rules: Rules, rng: &mut Pcg64Mcg) -> Game {
    loop {
        let all = rules.all_stones();
        let mut pits = [Stones::NONE; 12];
        let on_board = rng.random_range(2..=DAN);
        for _ in 0..on_board {
            pits[rng.random_range(0..12)].dan += 1;
        }
        let quan = u8::from(rules.switches().ending == Ending::QuanTaken);
        pits[Pit::quan_pit(Side::ALL[rng.random_range(0..2)])].quan = quan;
        let south = Stones {
            dan: rng.random_range(0..=all.dan - on_board),
            quan: rng.random_range(0..=all.quan - quan),
        };
        let north =
            Stones { dan: all.dan - on_board - south.dan, quan: all.quan - quan - south.quan };
        let mut setup =
            Setup { pits, turn: Side::ALL[rng.random_range(0..2)], piles: [south, north], debt: 0 };
        if rules.switches().refill == Refill::Borrow && rng.random_ratio(1, 4) {
            let kept = south.dan.min(rng.random_range(0..8));
            setup.piles = [
                Stones { dan: kept, ..south },
                Stones { dan: north.dan + south.dan - kept, ..north },
            ];
            setup.debt = rng.random_range(Rules::MAX_DEBT - 8..=Rules::MAX_DEBT);
        }
        let game = Game::from_position(Position::new(setup, rules).unwrap());
        if !game.is_over() {
            return game;
        }
    }
}

/// Whether `side` can force the game to end within so many plies, with at least this margin.
fn can_force(game: &mut Game, side: Side, margin: i32, depth: u8) -> bool {
    if let Some(outcome) = game.status().outcome() {
        return outcome.margin(side) >= margin;
    }
    let chooses = game.position().turn() == side;
    let mut moves = game.legal_moves();
    let mut works = |mv| {
        game.play(mv).unwrap();
        let works = can_force(game, side, margin, depth - 1);
        game.undo();
        works
    };
    depth > 0 && if chooses { moves.any(&mut works) } else { moves.all(&mut works) }
}

/// Fails if the plain search contradicts the bounds. Returns how many of the two it confirms.
fn confirmations(game: &mut Game, side: Side, bounds: Bounds) -> usize {
    let claims = [(side, bounds.lo()), (side.opponent(), (-bounds).lo())];
    let confirmed = claims.into_iter().filter(|&(side, margin)| {
        let Some(margin) = margin else { return false };
        assert!(
            !can_force(game, side.opponent(), 1 - margin, DEPTH),
            "{side} cannot force {margin}: {game:?}"
        );
        can_force(game, side, margin, DEPTH)
    });
    confirmed.count()
}

#[test]
fn tables_agree_with_a_plain_search() {
    for rules in RULE_SETS.map(|rules| rules.parse().unwrap()) {
        let (tables, mut rng) = (tables(rules), Pcg64Mcg::seed_from_u64(1));
        let confirmed = (0..150).map(|_| {
            let mut game = sparse_game(rules, &mut rng);
            let position = *game.position();
            confirmations(&mut game, position.turn(), tables.probe(&position))
        });
        assert_eq!(confirmed.sum::<usize>() >= 20, !tables.is_empty(), "{rules}");
    }
}

/// Plays on at random, and prefers positions that have stood before.
fn add_history(game: &mut Game, rng: &mut Pcg64Mcg) {
    for _ in 0..rng.random_range(0..24) {
        let position = *game.position();
        let going_on =
            position.successors().filter(|(_, next)| !next.is_over() && game.occurrences(next) < 2);
        let scores = |position: &Position| Side::ALL.map(|side| position.score(side));
        let weight = |next: &Position| {
            3 * game.occurrences(next) + 2 * u8::from(scores(next) == scores(&position))
        };
        let weighed = going_on.flat_map(|(mv, next)| vec![mv; usize::from(1 + 4 * weight(&next))]);
        let Some(mv) = weighed.choose(rng) else { return };
        game.play(mv).unwrap();
    }
}

#[test]
fn analysis_agrees_with_a_plain_search_whatever_the_history() {
    let mut with_repetition = 0;
    for rules in RULE_SETS.map(|rules| rules.parse().unwrap()) {
        let (tables, mut rng) = (tables(rules), Pcg64Mcg::seed_from_u64(2));
        let mut confirmed = 0;
        for _ in 0..50 {
            let mut game = sparse_game(rules, &mut rng);
            add_history(&mut game, &mut rng);
            with_repetition +=
                usize::from(game.positions().iter().any(|seen| game.occurrences(seen) == 2));
            let (mover, budget) = (
                game.position().turn(),
                &mut Budget::new(Limit::Nodes(20_000), &Cancel::default()),
            );
            for analysed in analysis::analyse(&game, Goal::PLAIN, &tables, 1, budget) {
                game.play(analysed.mv).unwrap();
                confirmed += confirmations(&mut game, mover, analysed.bounds);
                game.undo();
            }
        }
        assert!(confirmed >= 20, "{rules}: {confirmed}");
    }
    assert!(with_repetition >= 50, "{with_repetition}");
}

#[test]
fn the_prover_alone_agrees_with_the_table_on_one_thread_and_on_two() {
    let mut agreed = 0;
    for (rules, threads) in [("standard", 1), ("folk", 2), ("english", 1)] {
        let rules = rules.parse().unwrap();
        let (tables, mut rng) = (tables(rules), Pcg64Mcg::seed_from_u64(3));
        for _ in 0..20 {
            let game = sparse_game(rules, &mut rng);
            let budget = &mut Budget::new(Limit::Nodes(300_000), &Cancel::default());
            for analysed in
                analysis::analyse(&game, Goal::PLAIN, &Tables::default(), threads, budget)
            {
                let stored = -tables.probe(&game.position().play(analysed.mv).unwrap());
                let both = stored.and(analysed.bounds);
                assert!(both.lo <= both.hi, "{stored} against {analysed:?} in {game:?}");
                agreed += usize::from(stored.exact().is_some() && stored == analysed.bounds);
            }
        }
    }
    assert!(agreed >= 50, "{agreed}");
}

#[test]
fn the_same_board_from_the_other_side_shares_a_key_only_if_it_counts_the_same() {
    let mut rng = Pcg64Mcg::seed_from_u64(4);
    for (rules, is_shared) in [("standard", true), ("sold=n4", false)] {
        for _ in 0..50 {
            let game = sparse_game(rules.parse().unwrap(), &mut rng);
            let other = Position::new(game.turned().position().setup(), game.rules()).unwrap();
            assert_eq!(Key::of(game.position()) == Key::of(&other), is_shared);
            assert!(!is_shared || stop_margin(game.position()) == stop_margin(&other));
        }
    }
}

#[test]
fn the_master_keeps_the_best_result_that_its_stakes_allow() {
    let (mut rng, cancel, mut mattered) = (Pcg64Mcg::seed_from_u64(5), Cancel::default(), 0);
    for rules in ["standard", "folk", "sold=s3"].repeat(25) {
        let game = sparse_game(rules.parse().unwrap(), &mut rng);
        let analyses = Engine::new().analyse(&game, Limit::Nodes(20_000), &cancel);
        let margins = analyses.iter().map(|it| Some((it.mv, it.bounds.exact()? as i16)));
        let Some(margins) = margins.collect::<Option<Vec<_>>>() else { continue };
        let best = margins.iter().map(|&(_, margin)| margin).max().unwrap();

        // A head start puts the best margin just at one of the aims of a match.
        let mover = game.position().turn();
        let bonus = [-9, 0, 1, 10][rng.random_range(0..4)] - best;
        let side = if bonus < 0 { mover.opponent() } else { mover };
        let head_start = Some(HeadStart { side, points: bonus.unsigned_abs() as u8 });
        let standing = Some(Standing::new(MatchLength::Long));
        let goal = Goal::of(Stakes::new(Terms { swap: false, head_start }, standing));
        let limit = Some(Limit::Nodes(60_000));
        let decision = Engine::new().decide(&game, Level::Master, 0, goal, limit, &cancel).unwrap();
        assert!(margins.contains(&(decision.mv, best)), "{decision:?} {margins:?} in {game:?}");
        assert!((decision.bounds.lo..=decision.bounds.hi).contains(&best), "{game:?}");
        mattered += usize::from(margins.iter().any(|&(_, margin)| margin < best));
    }
    assert!(mattered >= 15, "{mattered}");
}
