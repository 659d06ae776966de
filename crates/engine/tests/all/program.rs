//! What every subcommand must bear: a reader that goes away, and too little memory.

use std::path::Path;
use std::process::Stdio;
use std::{fs, io};

use crate::common::{failure, lines, program, run};

const TABLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/english.4.v1.oaqt");

/// The exit status of a run in `directory` whose output and errors nobody reads.
fn unread<'a>(directory: &Path, arguments: impl IntoIterator<Item = &'a str>) -> Option<i32> {
    let (reader, writer) = io::pipe().expect("a pipe");
    drop(reader);
    let mut command = program(directory);
    command.current_dir(directory).args(arguments).stdin(Stdio::null());
    command.stdout(writer.try_clone().expect("a pipe")).stderr(writer);
    command.status().expect("the program runs").code()
}

#[test]
fn an_unread_solve_saves_its_checkpoint_and_its_proof() {
    let directory = tempfile::tempdir().unwrap();
    let solve = "solve --moves 5R --nodes 100000 --memory 8 --threads 1 --checkpoint F --proof P";
    let proof = directory.path().join("P");
    // The second run resumes.
    for _ in 0..2 {
        assert_eq!(unread(directory.path(), solve.split(' ')), Some(0));
        assert!(directory.path().join("F").exists());
        let verified = lines(&run(&["verify", proof.to_str().unwrap()], b""));
        assert!(verified[0].contains("North forces a margin of at least 24"));
        fs::remove_file(&proof).unwrap();
    }
}

#[test]
fn an_unread_run_has_its_usual_exit_status() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("game.oaq"), "[Swap maybe] 5R 3R").unwrap();
    // This is the cache directory too, so every engine warns of the table.
    fs::write(directory.path().join("bad.oaqt"), "no table").unwrap();
    fs::copy(TABLE, directory.path().join("good")).unwrap();
    for (arguments, status) in [
        ("", 0),
        ("--help", 0),
        ("dance", 2),
        ("replay game.oaq", 0),
        ("review game.oaq", 0),
        ("replay missing.oaq", 1),
        ("table verify --quick good", 0),
        ("table verify --quick good bad.oaqt", 1),
    ] {
        assert_eq!(
            unread(directory.path(), arguments.split_whitespace()),
            Some(status),
            "{arguments}"
        );
    }
}

#[test]
fn more_memory_than_the_machine_has_is_refused() {
    let message = failure(&run(&["solve", "--memory", "4000000000"], b""));
    assert!(message.contains("needs 4000000000 MiB of memory"), "{message}");
}

#[cfg(target_os = "linux")]
#[test]
fn more_memory_than_the_process_may_have_is_refused() {
    let directory = tempfile::tempdir().unwrap();
    for job in ["solve --memory 2000", "table build --dan 24"] {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 1000000 && exec \"$0\" {job} --threads 1")]);
        shell.arg(env!("CARGO_BIN_EXE_oanquan-engine")).env("OANQUAN_CACHE_DIR", directory.path());
        let message = failure(&shell.output().unwrap());
        assert!(message.contains("MiB of memory"), "{message}");
    }
}
