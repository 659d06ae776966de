//! Outside programs that go wrong. They are shell scripts.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Output};

use oanquan_rules::{Record, Side, Termination};
use tempfile::TempDir;

use crate::common::{lines, program};

/// Starts a match of two games, in a directory of its own, between a script and the chick.
fn start(script: &str, player: &str, flags: &[&str]) -> (TempDir, Child) {
    let directory = tempfile::tempdir().expect("a directory");
    fs::write(directory.path().join("bot"), script).expect("the script is written");
    let made = Command::new("mkfifo").arg(directory.path().join("alive")).status();
    assert!(made.expect("mkfifo runs").success());
    let mut command = program(directory.path());
    command.current_dir(&directory).args(["match", player, "chick", "--games=2"]).args(flags);
    (directory, command.spawn().expect("the program starts"))
}

fn play(script: &str, flags: &[&str]) -> Output {
    let (_directory, child) = start(script, "cmd:sh bot", flags);
    child.wait_with_output().expect("the program ends")
}

/// A bot that is sound until it is told to `go`.
fn on_go(action: &str) -> String {
    format!(
        "while read word rest; do case $word in isready) echo readyok;; go) {action};; esac; done"
    )
}

fn assert_forfeits(output: &Output, cause: &str) {
    let report = lines(output);
    assert_eq!(report[1], "games 2: won 0, drawn 0, lost 2");
    assert!(report[4].starts_with("forfeits by cmd:sh bot: 2; "), "{report:?}");
    assert!(report[4].contains(cause), "{report:?}");
}

#[test]
fn each_offence_loses_the_game_and_is_named() {
    for (script, cause) in [
        ("exit 0".into(), "it exited before it answered readyok"),
        ("exec yes".into(), "flooded its output"),
        (on_go("exit 3"), "it crashed (exit status: 3) before it answered bestmove"),
        (on_go("kill -9 $$"), "it crashed (signal: 9"),
        (on_go("sleep 600 & exit 1"), "it crashed (exit status: 1)"),
        (on_go("exec sleep 600 >&-"), "it closed its output"),
        (on_go("yes info"), "flooded its output"),
        (on_go("cat /dev/zero"), "flooded its output"),
        (on_go("echo bestmove 1L"), "illegal move 1L: these rules allow no sowing to the left"),
        (on_go("echo bestmove 9R"), "\"9R\" is not a move: there is no pit 9"),
        (on_go("echo bestmove"), "\"\" is not a move"),
        (on_go(r"printf 'error \033[2J\377\n'"), "it answered \"error \u{fffd}[2J\u{fffd}\""),
    ] {
        assert_forfeits(&play(&script, &["--rules=direction=ccw", "--movetime=600000"]), cause);
    }
}

#[test]
fn a_program_that_gives_no_move_runs_out_of_time() {
    for action in ["sleep 600", "yes >&2", "while :; do echo info; sleep 0.1; done"] {
        assert_forfeits(&play(&on_go(action), &["--movetime=300"]), "within 300 ms");
    }
}

#[test]
fn a_crash_shows_the_programs_last_words_once() {
    let errors = play("seq 1000 >&2; exit 1", &[]).stderr;
    let errors = String::from_utf8(errors).unwrap();
    assert!(errors.contains("game 2: cmd:sh bot forfeits as North: it crashed"), "{errors}");
    assert_eq!(errors.matches("| 1000\n").count(), 1, "{errors}");
    assert!(!errors.contains("| 1\n"), "{errors}");
}

#[test]
fn chatter_and_windows_line_ends_are_no_offence() {
    let script = r#"tee -a heard | "$OANQUAN_ENGINE" | while read line; do
        printf 'thinking\n\n  %s \r\n' "$line"; case $line in best*) echo bestmove 7R;; esac; done"#;
    let flags = ["--rules=bac-bo", "--threads=1", "--movetime=600000"];
    let (directory, child) = start(script, "cmd:sh bot", &flags);
    let report = lines(&child.wait_with_output().unwrap());
    assert_eq!(report.len(), 4, "{report:?}");
    let heard = fs::read_to_string(directory.path().join("heard")).unwrap();
    let words: Vec<_> = heard.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(words[..6], ["rules", "seed", "isready", "position", "isready", "go"]);
}

#[test]
fn arguments_and_names_stay_text() {
    let player = r#"cmd:sh bot '} "]' $HOME;* ../.."#;
    let script = on_go(r#"echo "error $1|$2|$3""#);
    let (directory, child) = start(&script, player, &["--records=games"]);
    assert!(child.wait_with_output().unwrap().status.success());
    let file = fs::read(directory.path().join("games/game-0002.oaq")).unwrap();
    let record = Record::from_bytes(&file).unwrap();
    assert_eq!(record.tag("North"), Some(player));
    assert_eq!(record.termination(), Ok(Some(Termination::Resigned(Side::North))));
    let comment = r#"North forfeits: it answered "error ) "]|$HOME;*|../..""#;
    assert_eq!(record.comments().collect::<Vec<_>>(), [(3, comment)]);
}

/// The script and a child that ignores signals both hold the pipe `alive` open. Its reader sees the
/// end only when neither is left.
const WITH_A_CHILD: &str = "trap '' HUP INT TERM; exec 3>alive; sleep 600 & echo started >&3\n";

fn await_start(directory: &Path) -> BufReader<File> {
    let mut alive = BufReader::new(File::open(directory.join("alive")).expect("the pipe opens"));
    assert_eq!(alive.read_line(&mut String::new()).ok(), Some("started\n".len()));
    alive
}

/// Fails if the pipe is still held long after the match has ended.
fn assert_none_is_left(mut alive: BufReader<File>) {
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(alive.read_to_end(&mut Vec::new()).is_ok()));
    assert_eq!(ended.recv_timeout(std::time::Duration::from_secs(60)), Ok(true));
}

#[test]
fn no_process_outlives_its_game() {
    for (rest, flags) in [
        (on_go("wait"), "--movetime=100"),
        (on_go("exit 1"), "--movetime=600000"),
        ("\"$OANQUAN_ENGINE\"; wait".into(), "--rules=bac-bo"),
    ] {
        let (directory, child) = start(&format!("{WITH_A_CHILD}{rest}"), "cmd:sh bot", &[flags]);
        let alive = await_start(directory.path());
        assert!(child.wait_with_output().unwrap().status.success());
        assert_none_is_left(alive);
    }
}

#[test]
fn no_process_outlives_an_interrupted_match() {
    for signal in [2, 15] {
        let script = format!("{WITH_A_CHILD}{}", on_go("wait"));
        let (directory, child) = start(&script, "cmd:sh bot", &["--movetime=600000"]);
        let alive = await_start(directory.path());
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(signal));
        assert!(!String::from_utf8_lossy(&output.stderr).contains("forfeits"), "{output:?}");
        assert_none_is_left(alive);
    }
}
