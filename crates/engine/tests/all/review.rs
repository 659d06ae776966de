//! `Engine::review_move` and `review`.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::common::{game, rows};
use oanquan_engine::{Bounds, Cancel, Engine, Level, Limit, MoveReview, Prospect, Reason, Slip};
use oanquan_rules::{Game, Move, Side, Step};
use rayon::prelude::*;

fn review(game: &Game, ply: usize, limit: Limit) -> Option<MoveReview> {
    Engine::new().review_move(game, ply, limit, &Cancel::default())
}

#[test]
fn grabbing_the_first_quan_is_a_proved_slip() {
    let game = game("standard", "start", "5R 3R");
    let grab = review(&game, 0, MoveReview::LIMIT).unwrap();
    let slip = grab.slip.unwrap();
    assert_eq!((slip.from, slip.to, slip.proved), (Prospect::Win, Prospect::Loss, true));
    assert_eq!(slip.reason, Reason::LeftQuanOpen { reply: game.moves()[1] });
    assert_eq!((grab.played.bounds.exact(), grab.best.bounds.exact()), (Some(-24), Some(12)));

    let answer = review(&game, 1, MoveReview::LIMIT).unwrap();
    assert_eq!((answer.side, answer.best, answer.slip), (Side::North, answer.played, None));
    assert_eq!(review(&game, 2, MoveReview::LIMIT), None);
    assert_eq!(review(&game, usize::MAX, MoveReview::LIMIT), None);
}

#[test]
fn a_review_sees_the_history_before_the_move() {
    let moves = "4R 3R 5L 4L 4R 3R 5L 4L";
    let game = game("standard", "0,0,0,1,0/0Q/0,0,1,0,0/0 s 21Q 27 0", moves);
    let margin = |ply| review(&game, ply, MoveReview::LIMIT).unwrap().played.bounds.exact();
    assert_eq!([margin(3), margin(7)], [Some(6), Some(-4)]);
}

#[test]
fn a_review_repeats_and_survives_a_cancel() {
    let game = game("folk", "start", "3R 1R 2L");
    assert_eq!(review(&game, 2, Limit::Nodes(20_000)), review(&game, 2, Limit::Nodes(20_000)));
    let cancel = Cancel::default();
    cancel.cancel();
    let hurried = Engine::new().review_move(&game, 2, Limit::Infinite, &cancel);
    assert_eq!(hurried.unwrap().played.mv, game.moves()[2]);
}

#[test]
fn a_review_crosses_serde_whole_and_false_bounds_do_not() {
    let config = bincode::config::standard();
    let game = game("standard", "start", "3R 1R 5R");
    for (ply, nodes) in [(0, 0), (1, 0), (1, 20_000), (2, 20_000)] {
        let review = review(&game, ply, Limit::Nodes(nodes)).unwrap();
        let bytes = bincode::serde::encode_to_vec(review, config).unwrap();
        assert_eq!(
            bincode::serde::decode_from_slice(&bytes, config).unwrap(),
            (review, bytes.len())
        );
    }
    let read = |json| serde_json::from_str::<Bounds>(json).map_err(|error| error.to_string());
    assert_eq!(read(r#"{"lo":-200,"hi":null}"#).unwrap().to_string(), "lo -200 hi ?");
    assert!(read(r#"{"lo":3,"hi":2}"#).unwrap_err().contains("above the upper bound"));
    assert!(read(r#"{"lo":-32768,"hi":2}"#).unwrap_err().contains("no game has a margin"));
}

/// The last turn of a line, as the rules tell it.
struct Played {
    game: Game,
    steps: Vec<Step>,
}

impl Played {
    fn after(game: &Game, mv: Move) -> Self {
        let mut game = game.clone();
        let steps = game.play(mv).expect("a legal move");
        Self { game, steps }
    }

    fn points(&self) -> i32 {
        let points = |step: &Step| match *step {
            Step::Capture { stones, .. } => self.game.rules().points(stones),
            _ => 0,
        };
        self.steps.iter().map(points).sum()
    }

    fn takes_quan(&self) -> bool {
        self.steps
            .iter()
            .any(|step| matches!(step, Step::Capture { stones, .. } if stones.quan > 0))
    }

    fn result(&self, side: Side) -> Option<i32> {
        Some(self.game.status().outcome()?.margin(side).signum())
    }
}

fn is_true(before: &Game, review: &MoveReview, slip: Slip) -> bool {
    let (side, [from, to]) = (review.side, [slip.from, slip.to].map(|it| it as i32 - 1));
    let [played, best] = [review.played, review.best].map(|it| Played::after(before, it.mv));
    let answer = |reply| Played::after(&played.game, reply);
    match slip.reason {
        Reason::EndedTooSoon => played.result(side) == Some(to) && to <= 0,
        Reason::MissedFinish => best.result(side) == Some(from),
        Reason::LeftQuanOpen { reply } => answer(reply).takes_quan(),
        Reason::AllowedFinish { reply } => answer(reply).result(side).is_some_and(|it| it < from),
        Reason::AllowedCapture { reply, points } => {
            answer(reply).points() == i32::from(points) && played.points() < i32::from(points)
        }
        Reason::MissedQuan => best.takes_quan() && !played.takes_quan(),
        Reason::MissedCapture { points } => {
            best.points() == i32::from(points) && played.points() < i32::from(points)
        }
        Reason::EmptiedRow => played
            .game
            .legal_moves()
            .any(|reply| answer(reply).steps.contains(&Step::Refill { side })),
        Reason::Deep { reply } => reply.is_none_or(|it| played.game.legal_moves().contains(it)),
        _ => false,
    }
}

/// A proved slip's reply must not hand back what the slip lost.
fn assert_reply_holds(before: &Game, review: &MoveReview, slip: Slip) {
    let (Reason::LeftQuanOpen { reply }
    | Reason::AllowedFinish { reply }
    | Reason::AllowedCapture { reply, .. }
    | Reason::Deep { reply: Some(reply) }) = slip.reason
    else {
        return;
    };
    let after = Played::after(before, review.played.mv).game;
    let replies = Engine::new().analyse(&after, Limit::Nodes(3_000), &Cancel::default());
    let most = replies.iter().find(|it| it.mv == reply).expect("a legal reply").bounds.hi();
    assert!(most.is_none_or(|most| -most.signum() < slip.to as i32), "{review:?} in {before:?}");
}

/// Reviews every move that could be played in this game's position.
fn checked_slips(before: &Game) -> Vec<Slip> {
    let mut slips = Vec::new();
    for mv in before.legal_moves() {
        let game = Played::after(before, mv).game;
        let review = review(&game, before.moves().len(), Limit::Nodes(3_000)).expect("a review");
        assert!(review.best == review.played || review.best.estimate > review.played.estimate);
        let Some(slip) = review.slip else { continue };
        assert!(slip.to < slip.from && is_true(before, &review, slip), "{review:?} in {before:?}");
        if slip.proved {
            let ends = [review.best.bounds, review.played.bounds];
            let signs =
                ends.map(|it| [it.lo().unwrap_or(-1), it.hi().unwrap_or(1)].map(i32::signum));
            assert_eq!(signs, [slip.from, slip.to].map(|it| [it as i32 - 1; 2]), "{review:?}");
            assert_reply_holds(before, &review, slip);
        }
        slips.push(slip);
    }
    slips
}

/// Each stage of a seeded game.
fn stages(rules: &str, seed: u64) -> Vec<Game> {
    let (mut game, mut stages) = (game(rules, "start", ""), Vec::new());
    let level = [Level::Easy, Level::Medium][seed as usize % 2];
    while let Some(mv) = Engine::new().choose(&game, level, seed, &Cancel::default()) {
        stages.push(game.clone());
        game.play(mv).expect("a legal move");
    }
    stages
}

#[test]
fn every_reason_is_true_when_replayed() {
    let rule_sets = ["standard", "folk", "quan-non", "english", "bac-bo", "dan=3,refill=lose"];
    let played = (0..36).flat_map(|seed| stages(rule_sets[seed as usize / 6], seed));
    let endgames = rows(include_str!("../vectors/margins.txt")).map(|row| game(row[0], row[1], ""));
    let games: Vec<_> = played.chain(endgames).collect();
    let slips: Vec<_> = games.par_iter().flat_map(checked_slips).collect();
    let kinds: HashSet<_> = slips.iter().map(|slip| discriminant(&slip.reason)).collect();
    assert_eq!(kinds.len(), 9, "only these kinds are met: {kinds:?}");
    assert!(slips.iter().any(|slip| slip.proved) && slips.iter().any(|slip| !slip.proved));
}

#[test]
#[cfg(feature = "cli")]
fn the_program_reviews_a_record_or_names_its_fault() {
    use crate::common::{failure, lines, run};

    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("game.oaq");
    let review = |record| {
        std::fs::write(&path, record).unwrap();
        run(&["review", path.to_str().unwrap()], b"")
    };
    let expected = [
        "rules standard; margins are South's, with best play from there on",
        "  1. South 5R  -24 proved",
        "     proved slip, from a win to a loss: this left the quan open to 3R",
        "     better was 2L: +12 proved",
        "     blunder, 36 points worse than 2L: \
         with 5R 3R North takes the west pit, for 21 points, and that ends the game",
        "  2. North 3R  -24 proved",
        "slips: South 1, North 0",
        "status over 22 46 quan-taken",
    ];
    assert_eq!(lines(&review("1. 5R 3R")), expected);
    assert!(lines(&review("[Rules \"ending=pits-empty\"] 2R"))[1].contains(" estimated"));
    assert_eq!(
        lines(&review("[Rules standard]"))[1..],
        ["slips: South 0, North 0", "status playing"]
    );
    assert!(failure(&review("3R 1R\n3R 3R")).contains("game.oaq: line 2: 3R: pit 3 is empty"));
}
