//! The protocol and the subcommands, given rules for three or four.

use std::fs;

use oanquan_engine::{Cancel, Engine, Level};
use oanquan_rules::ring::{Game, Position, Seat};

use crate::common::{failure, lines, run, talk};

fn game(rules: &str, moves: &str) -> Game {
    let mut game = Game::new(rules.parse().expect("rules"));
    for mv in moves.split_whitespace() {
        game.play(mv.parse().expect("move")).expect("legal move");
    }
    game
}

fn shown(game: &Game) -> [String; 2] {
    [format!("position {}", game.position()), format!("status {}", game.status())]
}

#[test]
fn the_protocol_follows_a_game() {
    let start = "1,0,0,0,0/3Q/0,0,0,0,0/3Q/0,0,2,0,0/0Q 3 30 2 34 0,0,0";
    let answers = talk(&format!(
        "rules players=3\nposition {start}\nlegal\nsteps 3R\nposition {start} moves 3L 1R\nshow\nscore\n"
    ));
    assert_eq!(answers[0], "legal 3R 3L");
    assert!(answers[1].starts_with(r#"[{"step":"lift","pit":"3.3","dan":2},"#), "{answers:?}");
    let refilled = "position 0,1,0,0,0/3Q/1,1,1,1,1/3Q/1,1,0,0,0/0Q 2 30 0 31 0,3,-3";
    assert_eq!(answers[2..], [refilled, "status playing", "score 30 -3 34"]);
}

#[test]
fn perft_sums_the_scores_of_seat_one() {
    let mut leaves = vec![*game("players=4", "3R").position()];
    for _ in 0..4 {
        leaves = leaves.iter().flat_map(Position::successors).map(|(_, next)| next).collect();
    }
    let sum: i32 = leaves.iter().map(|leaf| leaf.score(Seat::FIRST)).sum();
    let answers = talk("rules players=4\nposition start moves 3R\nperft 4\n");
    assert_eq!(answers, [format!("perft {} {sum}", leaves.len())]);
}

#[test]
fn go_plays_as_the_library_does_and_claims_no_proof() {
    let (game, cancel) = (game("folk,players=4", "3R"), &Cancel::default());
    for level in [Level::Duck, Level::Hard, Level::Master] {
        let input =
            format!("rules folk,players=4\nposition start moves 3R\nlevel {level}\nseed 5\ngo\n");
        let mv = Engine::new().choose_in_ring(&game, level, 5, cancel).unwrap();
        assert_eq!(lines(&run(&[], input.as_bytes())), [format!("bestmove {mv}")]);
    }
    let limited = talk("rules players=3\ngo nodes 1\ngo movetime 1\ngo infinite\nstop\n");
    assert_eq!(limited.iter().filter(|line| line.starts_with("bestmove ")).count(), 3);
}

#[test]
fn a_refused_command_changes_nothing() {
    let answers = talk(
        "rules players=3\nposition start moves 4R\nanalyse\nprobe\nrules players=4,refill=lose\n\
         position 5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0\nshow\nrules players=2\nscore\n",
    );
    let cause = "is only for two players, and the rules are standard,players=3";
    assert_eq!(answers[..2], [format!("error analyse {cause}"), format!("error probe {cause}")]);
    assert!(answers[2].ends_with("refill=lose needs two players"), "{answers:?}");
    assert!(answers[3].starts_with("error "), "{answers:?}");
    assert_eq!(answers[4..6], shown(&game("players=3", "4R")));
    assert_eq!(answers[6], "score 0 0");
}

#[test]
fn a_record_is_replayed_but_not_reviewed() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("game.oaq");
    let read = |command, text| {
        fs::write(&path, text).unwrap();
        run(&[command, path.to_str().unwrap()], b"")
    };
    let text = "[Rules \"players=3\"] [Seat1 \"Lan\"] [Computer2 \"hard\"]\n1. 4R 1L 2L";
    assert_eq!(lines(&read("replay", text)), shown(&game("players=3", "4R 1L 2L")));
    assert!(failure(&read("review", text)).contains("review is only for two players"));
    assert!(failure(&read("replay", "[Rules players=4]\n4R 9L")).contains("line 2: 9L"));
}

#[test]
fn the_subcommands_for_two_say_so() {
    for command in
        ["solve", "table build --dan 4", "table stats", "table verify", "census", "cost", "reasons"]
    {
        let arguments = format!("{command} --rules folk,players=3");
        let message = failure(&run(&arguments.split(' ').collect::<Vec<_>>(), b""));
        assert!(message.contains("only for two players"), "{command}: {message}");
    }
}

#[test]
fn cost_compares_a_level_on_each_board() {
    let report = lines(&run(&["cost", "--level", "medium"], b""));
    assert_eq!(report.len(), 3);
    for (players, line) in (2..).zip(&report) {
        assert!(line.starts_with(&format!("{players} players: at most 10 nodes")), "{line}");
    }
}
