//! The line protocol, through the real program.

use std::io::{BufRead, BufReader, Write};

use crate::common::{lines, program, rows, run, talk};

const START: [&str; 2] = ["position 5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0", "status playing"];

#[test]
fn show_follows_position_and_rules() {
    let answers = talk("rules english\nposition start moves 5R 3R\nshow\nrules standard\nshow");
    let over = ["position 0,0,8,1,2/2/8,8,0,9,0/0 s 1Q 11Q 0", "status over 24 46 quan-taken"];
    assert_eq!(answers, [over, START].concat());
}

#[test]
fn perft_gives_the_known_counts() {
    let shallow = rows(include_str!("../vectors/perft.txt")).filter(|row| row[1] != "9");
    let (input, expected): (String, Vec<_>) = shallow
        .map(|row| {
            (
                format!("rules {}\nperft {}\n", row[0], row[1]),
                format!("perft {} {}", row[2], row[3]),
            )
        })
        .unzip();
    assert_eq!(expected.len(), 24);
    assert_eq!(talk(&input), expected);
}

#[test]
fn a_bad_line_names_its_cause_and_changes_nothing() {
    let long = "x".repeat((1 << 20) + 1);
    for (line, cause) in [
        ("dance", "no command is called \"dance\""),
        ("rules chess", "no preset is called \"chess\""),
        ("rules", "needs a rule set"),
        ("position", "a position needs a board"),
        ("position start moves 3R 1R 3R 3R", "move 4: 3R: pit 3 is empty"),
        ("position start moves 3R 9L", "move 2: 9L: there is no pit 9"),
        ("position 5,5,5,5,5/0Q/5,5,5,5,4/0Q s 0 0 0", "49 dân"),
        ("level god", "the levels are easy, medium, hard, master"),
        ("seed -1", "the seed must be a whole number"),
        ("threads 0", "from 1 to 256"),
        ("perft 31", "from 0 to 30"),
        ("go depth 3", "is no limit"),
        ("analyse nodes many", "nodes must be a whole number"),
        ("legal 3R", "takes nothing"),
        ("steps", "needs one move"),
        ("steps 3R 1L", "needs one move"),
        ("steps 9L", "9L: there is no pit 9"),
        ("show me", "takes nothing"),
        (&long, "the limit is 1 MiB"),
    ] {
        let answers = talk(&format!("{line}\nshow\n"));
        assert!(answers[0].starts_with("error ") && answers[0].contains(cause), "{answers:?}");
        assert_eq!(answers[1..], START);
    }
    let answers = lines(&run(&[], b"\xff\n\r\nisready\r\n"));
    assert_eq!(answers, ["error the line is not UTF-8 text", "readyok"]);
}

#[test]
fn a_finished_game_has_no_move() {
    let answers = talk("position start moves 5R 3R\ngo\nanalyse\n");
    assert_eq!(answers, ["error the game is over", "done"]);
}

#[test]
fn legal_and_steps_follow_the_rules_and_see_repetition() {
    let answers = talk("position start moves 3R\nlegal\nsteps 3L\nrules bac-bo\nlegal\n");
    let after_3r = ["legal 1R 1L 2R 2L 4R 4L 5R 5L", "error 3L: pit 3 is empty"];
    assert_eq!(answers, [&after_3r[..], &["legal 1R 2R 3R 4R 5R"]].concat());

    let repeated = "position 1,0,0,0,0/3Q/1,0,0,0,0/3Q s 21 21 0 moves 1R 1R 2L 2L 1R 1R 2L";
    let answers = talk(&format!("{repeated}\nsteps 2L\nlegal\n{repeated} 2L\nlegal\nsteps 1R\n"));
    assert_eq!(answers[1..], ["legal 2R 2L", "legal", "error 1R: the game is over"]);
}

#[test]
fn steps_are_one_line_of_json_and_change_nothing() {
    let position = "position 1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0";
    let answers = talk(&format!("{position}\nsteps 1R\nshow\n{position} moves 1R\nscore\n"));
    let steps = [
        r#"{"step":"lift","pit":"S1","dan":1}"#,
        r#"{"step":"drop","pit":"S2"}"#,
        r#"{"step":"relay","pit":"S3","dan":1}"#,
        r#"{"step":"drop","pit":"S4"}"#,
        r#"{"step":"capture","gap":"S5","pit":"E","stones":{"dan":0,"quan":1}}"#,
        r#"{"step":"stop","reason":"two-empty","pits":["N1","N2"]}"#,
        r#"{"step":"borrow","side":"north","dan":3}"#,
        r#"{"step":"refill","side":"north"}"#,
    ];
    let steps = format!("[{}]", steps.join(","));
    assert_eq!(answers, [&steps, position, "status playing", "score 53 -3"]);
}

#[test]
fn commands_after_a_search_wait_for_it() {
    let answers = talk("position start moves 5R\ngo nodes 5000\nposition start\nshow\n");
    assert_eq!(answers[0], "bestmove 3R");
    assert_eq!(answers[1..], START);
}

#[test]
fn analyse_gives_a_line_for_each_move() {
    let answers = talk("position start moves 5R\nanalyse nodes 5000\n");
    assert_eq!(answers.len(), 9);
    assert!(answers.contains(&"move 3R lo 24 hi 24 estimate 24".into()), "{answers:?}");
    assert_eq!(answers[8], "done");
}

#[test]
fn a_search_limited_by_nodes_repeats() {
    let answers = talk(&format!("threads 1\nrules folk\n{}", "analyse nodes 30000\n".repeat(2)));
    assert_eq!(answers[..11], answers[11..]);
}

#[test]
fn an_endless_search_answers_isready_and_ends_on_stop() {
    let cache = tempfile::tempdir().unwrap();
    let mut child = program(cache.path()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut output = output.filter(|line| !line.starts_with("info "));
    for rules in ["standard", "quan-non,dan=6"] {
        write!(input, "rules {rules}\ngo infinite\nisready\n").unwrap();
        assert_eq!(output.next().unwrap(), "readyok");
        input.write_all(b"stop\n").unwrap();
        assert!(output.next().unwrap().starts_with("bestmove "));
    }
    input.write_all(b"perft 30\nquit\n").unwrap();
    assert_eq!(output.next().unwrap(), "error perft stopped");
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_end_of_input_ends_an_endless_search() {
    assert!(talk("rules quan-non,dan=6\ngo infinite")[0].starts_with("bestmove "));
}
