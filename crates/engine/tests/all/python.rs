//! The Python client's own tests, with this build of the program.

use std::process::Command;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../python");

#[test]
#[ignore = "needs Python 3.10 or later"]
fn the_python_client_and_its_bot_pass_their_tests() {
    let cache = tempfile::tempdir().unwrap();
    let output = Command::new(if cfg!(windows) { "python" } else { "python3" })
        .args(["-m", "unittest"])
        .current_dir(FOLDER)
        .env("OANQUAN_ENGINE", env!("CARGO_BIN_EXE_oanquan-engine"))
        .env("OANQUAN_CACHE_DIR", cache.path())
        .output()
        .expect("Python is installed");
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && !report.contains("Ran 0 tests"), "{report}");
}
