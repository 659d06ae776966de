//! The packs that ship with the game, and ways to run the program.

use std::fs;
use std::path::Path;
use std::process::Command;

use oanquan_engine::Pack;
use oanquan_puzzlegen::{Narrowing, Order};
use oanquan_rules::Rules;
use tempfile::{TempDir, tempdir};

/// If a change makes the program compose something else, the shipped packs are out of date too.
pub(crate) const SMALL_PACK: &[u8] = include_bytes!("../fixtures/count-6-seed-7.oaqz");

/// The six packs under `standard`, the one under `folk`, and the two with both quan.
pub(crate) fn shipped() -> Vec<Pack> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/puzzles");
    let read = |name| fs::read(directory.join(name)).expect("the pack is there");
    let mut orders = Order::shipped(Order::DEFAULT_SEED);
    let both_quan = Narrowing::default().with_quan(2);
    orders.extend(Order::narrowed(Rules::STANDARD, Order::DEFAULT_SEED, None, both_quan));
    let files = orders.iter().flat_map(Order::file_names).map(read);
    files.map(|bytes| Pack::from_bytes(&bytes).expect("the pack reads")).collect()
}

pub(crate) fn command(directory: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oanquan-puzzlegen"));
    command.current_dir(directory).args(arguments.split(' '));
    command
}

/// What it prints, or its complaint.
pub(crate) fn run(directory: &TempDir, arguments: &str) -> Result<String, String> {
    let output = command(directory.path(), arguments).output().expect("the program starts");
    let text = |bytes| String::from_utf8(bytes).expect("text");
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

pub(crate) fn assert_refused(directory: &TempDir, arguments: &str, cause: &str) {
    let complaint = run(directory, arguments).expect_err(arguments);
    assert!(complaint.contains(cause) && !complaint.contains("panicked"), "{complaint}");
}

pub(crate) fn holding(name: &str, bytes: &[u8]) -> TempDir {
    let directory = tempdir().expect("a directory");
    fs::write(directory.path().join(name), bytes).expect("a file");
    directory
}
