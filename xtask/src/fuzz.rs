//! Runs cargo-fuzz on each reader, from samples of what it reads.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::system::has_program;

const RECORD: &str = "Title\n[Rules \"folk,quan=5\"]\n[South \"Lan \\\"1\\\"\"]\n[Computer \"cat\"]\n1. 3R 1p {a comment} 2. 5<";
const RING_RECORD: &str = "[rules players=3]\nSeat 1: 4R\nSeat 2: 1L\nResult: 0-1-0";
const RING_POSITION: &str = "1,0,0,0,0/3Q/0,0,0,0,0/3/0,0,2,0,0/0Q 1 62Q 2 2 -3,4,-1";

/// Each target, and its samples: a text, or after `@` the files of a folder with an extension.
const TARGETS: [(&str, &[&str]); 12] = [
    ("rules", &["bac-bo,dan=3,young-quan=with-quan,refill=lose", "folk,players=4"]),
    (
        "position",
        &[
            "1,0,1,0,0/0Q/0,0,0,0,0/3 s 43 2Q -3",
            "0,0,0,1,0/6/0,0,4,1,0/9 n 24 25 0",
            RING_POSITION,
        ],
    ),
    ("record", &[RECORD, RING_RECORD, "@crates/app/tests/fixtures/v1 oaq"]),
    ("profile", &["@crates/app/tests/fixtures/v1 json"]),
    (
        "link",
        &[
            "https://example.org/#game=%5BSouth%20%22Lan%22%5D%203R",
            "#puzzle=5a3fe12b0ac4376d",
            "@crates/app/tests/fixtures/v1 txt",
            "@crates/app/tests/fixtures/v1 oaq",
        ],
    ),
    // An id, flags, no head start, a face, no switches, a name, and four moves.
    ("message", &["12345\x03\0\x01\0\x03Lan\x62\x00"]),
    ("backup", &["@crates/app/tests/fixtures/v1 json"]),
    ("pack", &["@crates/engine/tests/fixtures oaqz"]),
    ("window", &[r#"{"size":[900,500],"screen":[1366,768],"maximized":true,"full-screen":false}"#]),
    ("table", &["@crates/engine/tests/fixtures oaqt"]),
    ("proof", &["@crates/engine/tests/fixtures oaqp"]),
    (
        "protocol",
        &[
            "rules folk\nposition start moves 3R 1R\nshow\nprobe\nlevel cat\ngo movetime 5\nperft 2",
            "rules players=3\nposition start moves 4R\nsteps 1L\nscore",
        ],
    ),
];

fn sow_corpus(sh: &Shell, target: &str, samples: &[&str]) -> Result<()> {
    let corpus = sh.create_dir(format!("fuzz/corpus/{target}"))?;
    for (number, sample) in samples.iter().enumerate() {
        let Some((folder, extension)) = sample.strip_prefix('@').and_then(|it| it.split_once(' '))
        else {
            sh.write_file(corpus.join(format!("sample-{number}")), sample)?;
            continue;
        };
        for file in
            sh.read_dir(folder)?.iter().filter(|it| it.extension() == Some(extension.as_ref()))
        {
            sh.copy_file(file, &corpus)?;
        }
    }
    Ok(())
}

pub(crate) fn run(sh: &Shell, seconds: u32, only: &[String]) -> Result<()> {
    ensure!(has_program("cargo-fuzz"), "fuzzing needs cargo-fuzz: run `cargo install cargo-fuzz`");
    sh.copy_file("Cargo.lock", "fuzz")?;
    for (target, samples) in
        TARGETS.into_iter().filter(|it| only.is_empty() || only.contains(&it.0.into()))
    {
        sow_corpus(sh, target, samples)?;
        let time = format!("-max_total_time={seconds}");
        let limits = ["-timeout=10", "-malloc_limit_mb=128", "-print_final_stats=1"];
        // With no sanitizer it needs no nightly compiler, and the readers have no unsafe code.
        cmd!(sh, "cargo fuzz run --sanitizer none {target} -- {time} {limits...}").run()?;
    }
    Ok(())
}
