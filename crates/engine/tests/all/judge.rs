//! `Engine::judge` and its kin, `review --json` and `reasons`.

use oanquan_engine::{
    Cancel, Cause, Engine, EventKind, Grade, Judgement, Level, Line, Merit, MoveAnalysis, Prospect,
    Setup, Stakes,
};
use oanquan_rules::{Game, Move, Pit, Side, Terms};
use rayon::prelude::*;

use crate::common::{game, rows};

const ROUT: &str = "4L 5R 5L 1L 4L 4R 1R 1R 3L 5L 5L";

fn judge_for(game: &Game, head_start: &str) -> Vec<Judgement> {
    let stakes = Stakes::new(Terms { swap: false, head_start: head_start.parse().ok() }, None);
    Engine::new().judge_game(game, stakes, &Cancel::default())
}

fn judge(game: &Game) -> Vec<Judgement> {
    judge_for(game, "")
}

fn rank(game: &Game) -> Vec<MoveAnalysis> {
    Engine::new().rank_moves(game, Stakes::default(), &Cancel::default())
}

fn mv(text: &str) -> Move {
    text.parse().expect("a move")
}

/// At most the last so many moves of a seeded game of `easy` against itself.
fn ending(rules: &str, seed: u64, plies: usize) -> Game {
    let mut whole = game(rules, "start", "");
    while let Some(mv) = Engine::new().choose(&whole, Level::Easy, seed, &Cancel::default()) {
        whole.play(mv).expect("a legal move");
    }
    let first = whole.moves().len().saturating_sub(plies);
    let mut game = Game::from_position(whole.positions()[first]);
    for &mv in &whole.moves()[first..] {
        game.play(mv).expect("a legal move");
    }
    game
}

fn assert_consistent(judgements: &[Judgement]) {
    for pair in judgements.windows(2) {
        let (played, next) = (pair[0].played, pair[1].best);
        assert_eq!((played.bounds, played.estimate), (-next.bounds, -next.estimate));
    }
    for it in judgements {
        for (analysis, prospect) in [(it.best, it.from), (it.played, it.to)] {
            let MoveAnalysis { bounds, estimate, .. } = analysis;
            assert!(bounds.lo() <= Some(estimate) && bounds.hi().is_none_or(|hi| estimate <= hi));
            assert_eq!(prospect as i32 - 1, estimate.signum(), "{it:?}");
        }
        assert_eq!(i32::from(it.lost), it.best.estimate - it.played.estimate);
        assert_eq!(it.lost == 0, it.best.mv == it.played.mv, "{it:?}");
        assert_eq!(it.grade >= Grade::Mistake, it.lost >= 10 || it.to < it.from, "{it:?}");
    }
}

#[test]
fn the_loser_of_a_rout_is_told_the_move_that_lost_everything() {
    let judgements = judge(&game("standard", "start", ROUT));
    assert_consistent(&judgements);
    let last = judgements[9];
    assert_eq!((last.side, last.grade), (Side::North, Grade::Blunder));
    assert_eq!((last.from, last.played.bounds.exact()), (Prospect::Loss, Some(-70)));
    let Some(Cause::Allows { event, .. }) = last.cause else { panic!("{last:?}") };
    assert_eq!((event.kind, event.pit, event.later), (EventKind::EndsGame, Pit::WEST, 1));
    assert_eq!((event.side, &*last.line), (Side::South, &[mv("5L")][..]));

    let Some(Cause::Allows { event, setup }) = judgements[6].cause else { panic!("no cause") };
    assert_eq!((event.kind, event.pit, event.points), (EventKind::TakesQuan, Pit::WEST, 27));
    assert_eq!(setup, Some(Setup::Empties(Pit::row(Side::South)[0])));
}

#[test]
fn a_win_that_is_lost_by_two_points_has_a_reason() {
    let judgements = judge(&game("folk", "start", "2R 3L 5L"));
    assert!(judgements[2].grade >= Grade::Mistake && judgements[2].cause.is_some());
}

#[test]
fn reviews_that_contradicted_themselves_no_longer_do() {
    assert_consistent(&judge(&game("young-quan=with-quan", "start", "5R 3R 2L")));
    let judgements = judge(&game("standard", "start", "1R 2L 2L 4L"));
    assert_consistent(&judgements);
    assert_eq!((judgements[0].from, judgements[0].to), (Prospect::Win, Prospect::Draw));
    assert_eq!((judgements[2].best.mv, judgements[2].best.bounds.exact()), (mv("3L"), Some(0)));

    let by_north = judge(&game("standard", "5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0", "4R"))[0];
    assert_eq!((by_north.played.bounds.exact(), by_north.grade), (Some(12), Grade::Best));
    assert!(by_north.is_find && by_north.merit.is_some());
}

/// A judgement as JSON, with each of its moves, pits and sides mapped.
fn mapped(judgement: &Judgement, is_mirrored: bool, is_turned: bool) -> serde_json::Value {
    use serde_json::Value;

    fn walk(value: &mut Value, key: &str, (is_mirrored, is_turned): (bool, bool)) {
        let how = (is_mirrored, is_turned);
        match value {
            Value::Object(fields) => fields.iter_mut().for_each(|(key, it)| walk(it, key, how)),
            Value::Array(items) => items.iter_mut().for_each(|it| walk(it, key, how)),
            Value::Number(index) if ["pit", "Empties", "Feeds"].contains(&key) => {
                let pit = Pit::ALL[index.as_u64().expect("an index") as usize];
                let pit = if is_mirrored { pit.mirrored() } else { pit };
                *value = ((pit.index() + 6 * usize::from(is_turned)) % 12).into();
            }
            Value::String(side) if key == "side" && is_turned => {
                *side = if side == "south" { "north" } else { "south" }.into();
            }
            Value::String(text) if is_mirrored => {
                if let Ok(mv) = text.parse::<Move>() {
                    *text = mv.mirrored().to_string();
                }
            }
            _ => {}
        }
    }
    let mut value = serde_json::to_value(judgement).expect("JSON");
    walk(&mut value, "", (is_mirrored, is_turned));
    value
}

#[test]
fn a_game_gets_the_same_verdicts_turned_or_mirrored() {
    let games = [
        (game("folk", "start", "2R 5L"), "north 5", "south 5"),
        (game("quan=5", "start", "5R 3R"), "", ""),
        (ending("sold=s3", 1, 3), "south 7", "north 7"),
        (ending("english", 2, 3), "", ""),
    ];
    games.par_iter().for_each(|(game, head_start, turned_head_start)| {
        let judgements = judge_for(game, head_start);
        assert_consistent(&judgements);
        let assert_same = |others: Vec<Judgement>, is_mirrored, is_turned| {
            assert_eq!(others.len(), game.moves().len());
            for (own, other) in judgements.iter().zip(&others) {
                assert_eq!(mapped(own, is_mirrored, is_turned), mapped(other, false, false));
            }
        };
        assert_same(judge_for(&game.turned(), turned_head_start), false, true);
        if game.rules().is_symmetric() {
            let mut image = Game::from_position(game.start().mirrored());
            game.moves().iter().for_each(|mv| drop(image.play(mv.mirrored()).unwrap()));
            assert_same(judge_for(&image, head_start), true, false);
        }
    });
}

#[test]
fn a_ranking_is_the_value_that_a_judgement_starts_from() {
    let mut unfinished = ending("folk", 3, 5);
    unfinished.undo();
    unfinished.undo();
    let (ranking, judgements) = (rank(&unfinished), judge(&unfinished));
    let last = judgements[judgements.len() - 1].played;
    assert_eq!((last.bounds, last.estimate), (-ranking[0].bounds, -ranking[0].estimate));
    assert!(ranking.is_sorted_by_key(|it| -it.estimate));
    assert_eq!(ranking.len(), unfinished.legal_moves().count());

    let symmetric = rank(&game("standard", "1,0,2,0,1/3Q/0,1,0,1,0/3Q s 19 19 0", ""));
    for own in &symmetric {
        let twin = symmetric.iter().find(|it| it.mv == own.mv.mirrored()).unwrap();
        assert_eq!(own.estimate, twin.estimate);
    }
}

#[test]
fn the_opening_is_judged_by_the_stored_values() {
    let (mut before, judged) =
        (game("standard", "start", ""), game("standard", "start", "2R 3L 5L 1R"));
    for judgement in &judge_for(&judged, "north 10")[..3] {
        let stored = Engine::new().opening_values(&before).unwrap();
        let bonus = [-10, 10][judgement.side];
        for analysis in [judgement.played, judgement.best] {
            let stored = stored.iter().find(|it| it.mv == analysis.mv).unwrap();
            assert_eq!(analysis.estimate, stored.estimate + bonus);
        }
        before.play(judgement.played.mv).unwrap();
    }
}

#[test]
fn what_is_called_proved_agrees_with_known_margins() {
    let rows: Vec<_> = rows(include_str!("../vectors/margins.txt")).step_by(3).collect();
    let only_best = rows.par_iter().filter(|row| {
        let (before, margin) = (game(row[0], row[1], ""), row[2].parse::<i32>().unwrap());
        let ranking = rank(&before);
        let mut after = before.clone();
        after.play(ranking[ranking.len() - 1].mv).unwrap();
        let judgement = judge(&after)[0];
        for bounds in [ranking[0].bounds, judgement.best.bounds] {
            assert!(bounds.lo() <= Some(margin) && bounds.hi().is_none_or(|hi| margin <= hi));
        }
        assert!(!judgement.is_only_best || row[3] == judgement.best.mv.to_string(), "{row:?}");
        judgement.is_only_best
    });
    assert!(only_best.count() > 0);
}

#[test]
fn a_move_is_explained_by_what_it_gains_or_averts() {
    let explain = |moves, text| {
        let game = game("standard", "start", moves);
        Engine::new().explain(&game, mv(text), Stakes::default(), &Cancel::default())
    };
    let Some(Merit::Gains { event, line }) = explain("5R", "3R") else { panic!("no gain") };
    assert_eq!((event.kind, event.side, event.pit), (EventKind::EndsGame, Side::North, Pit::WEST));
    assert!(line.is_empty());
    let Some(Merit::Averts { event, instead, .. }) = explain("", "4R") else { panic!("no threat") };
    assert!([mv("1L"), mv("5R")].contains(&instead));
    assert_eq!((event.kind, event.side, event.later), (EventKind::EndsGame, Side::North, 1));
    assert_eq!((explain("3R", "3R"), explain("5R 3R", "1R")), (None, None));
}

#[test]
fn a_judgement_crosses_serde_and_yields_to_a_cancel() {
    let (game, config) = (game("standard", "start", "5R 3R"), bincode::config::standard());
    let judgements = judge(&game);
    let bytes = bincode::serde::encode_to_vec(&judgements, config).unwrap();
    let read = bincode::serde::decode_from_slice::<Vec<Judgement>, _>(&bytes, config);
    assert_eq!(read.unwrap().0, judgements);
    assert!(serde_json::from_value::<Line>(vec!["1R"; 13].into()).is_err());
    assert!(serde_json::from_str::<Setup>(r#"{"Feeds":12}"#).is_err());

    let (stakes, cancel) = (Stakes::default(), Cancel::default());
    let judge = |ply, next| Engine::new().judge(&game, ply, next, stakes, &cancel);
    assert_eq!(judge(0, None), Some(judgements[0]));
    assert_eq!(judge(0, Some(&judgements[0])), Some(judgements[0]), "that is not the next one");
    assert_eq!((judge(2, None), judge(usize::MAX, None)), (None, None));
    cancel.cancel();
    assert_eq!(judge(0, None), None);
    assert_eq!(Engine::new().judge_game(&game, stakes, &cancel), []);
}

#[test]
#[cfg(feature = "cli")]
fn the_program_prints_a_json_object_for_each_move() {
    use serde_json::{Value, json};

    use crate::common::{lines, run};

    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("game.oaq");
    std::fs::write(&path, "5R 3R").unwrap();
    let lines = lines(&run(&["review", "--json", path.to_str().unwrap()], b""));
    let objects: Vec<Value> =
        lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect();
    let fields = ["ply", "move", "best", "lost", "proved", "grade", "reason", "line"];
    let values: Vec<_> = objects.iter().map(|it| json!(fields.map(|name| &it[name]))).collect();
    let blunder = json!([1, "5R", "2L", 36, true, "blunder", "allows-ending", ["3R"]]);
    assert_eq!(values, [blunder, json!([2, "3R", "3R", 0, true, "best", null, []])]);
    assert_eq!(objects[0]["event"]["pit"], "W");
}

/// `reasons` fails on any reason that its line does not show.
#[test]
#[cfg(feature = "cli")]
fn every_reason_in_seeded_games_is_true_when_replayed() {
    use crate::common::{lines, run};

    for (rules, games) in [("standard", "4"), ("folk", "2")] {
        let lines =
            lines(&run(&["reasons", "--rules", rules, "--games", games, "--seed", "7"], b""));
        let count = |start| -> usize {
            let rest = lines.iter().find_map(|line| line.strip_prefix(start)).unwrap();
            rest.split(' ').next().unwrap().parse().unwrap()
        };
        assert!(count("with a reason: ") >= 5, "{lines:?}");
        assert!(count("reasons and merits replayed, all true: ") >= 15, "{lines:?}");
    }
}
