//! Outside programs in a match.

use crate::common::{failure, lines, run};

#[test]
fn the_engine_plays_as_an_outside_program() {
    let engine = format!("cmd:'{}'", env!("CARGO_BIN_EXE_oanquan-engine"));
    let report = lines(&run(
        &["match", "random", &engine, "--games=2", "--rules=bac-bo", "--movetime=600000"],
        b"",
    ));
    assert_eq!(report[1], "games 2: won 0, drawn 0, lost 2");
    assert_eq!(report.len(), 4, "{report:?}");
}

#[test]
fn a_command_that_cannot_run_ends_the_match() {
    for (player, cause) in [
        ("cmd:", "needs a program"),
        ("cmd:Cargo.toml", "put a script's interpreter before it"),
        ("cmd:python3 'bot.py", "a quote is left open"),
        ("cmd:'no such\u{1b}program' x", "cannot start \"no such\u{fffd}program\""),
    ] {
        let message = failure(&run(&["match", player, "chick"], b""));
        assert!(message.contains(cause), "{message}");
    }
    assert!(failure(&run(&["match", "pig", "cat", "--movetime=0"], b"")).contains("--movetime"));
}
