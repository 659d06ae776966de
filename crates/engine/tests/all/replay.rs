//! `replay`, `--help` and `--version`.

use std::fs::{self, File};

use crate::common::{failure, lines, run};

#[test]
fn replay_prints_the_last_position_or_the_fault() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("game.oaq");
    let replay = || run(&["replay", path.to_str().unwrap()], b"");
    assert!(failure(&replay()).contains("game.oaq: "));

    fs::write(&path, "[Rules \"english\"]\n1. 5p, 3>").unwrap();
    let expected = ["position 0,0,8,1,2/2/8,8,0,9,0/0 s 1Q 11Q 0", "status over 24 46 quan-taken"];
    assert_eq!(lines(&replay()), expected);

    fs::write(&path, "3R 1R\n3R 3R").unwrap();
    assert!(failure(&replay()).contains("game.oaq: line 2: 3R: pit 3 is empty"));

    File::create(&path).unwrap().set_len(1 << 26).unwrap();
    assert!(failure(&replay()).contains("the limit is 1 MiB"));
}

#[test]
fn replay_and_review_read_the_terms_and_warn_of_a_tag_that_they_cannot() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("game.oaq");
    let read = |command, text| {
        fs::write(&path, text).unwrap();
        run(&[command, path.to_str().unwrap()], b"")
    };
    let agreed = read("replay", "[Termination Agreed] [HeadStart North 10] [Swap yes] 3R");
    let expected = ["status playing", "swap yes", "headstart north 10", "termination agreed"];
    assert_eq!(lines(&agreed)[1..], expected);

    let faulty = read("replay", "[Swap maybe] [HeadStart south 2] [Termination normal] 3R");
    assert_eq!(lines(&faulty)[1..], ["status playing", "headstart south 2"]);
    let warnings = String::from_utf8_lossy(&faulty.stderr);
    assert!(warnings.contains("\"maybe\"") && warnings.contains("\"normal\""), "{warnings}");

    let review = lines(&read("review", "[HeadStart south 30] 5R 3R"));
    assert_eq!(review[2], "  1. South 5R  +6 proved");
    assert!(review.contains(&"slips: South 0, North 0".into()), "{review:?}");
}

#[test]
fn a_file_with_no_tag_and_no_move_is_no_game() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("game.oaq");
    for command in ["replay", "review"] {
        let read = |bytes: &[u8]| {
            fs::write(&path, bytes).unwrap();
            run(&[command, path.to_str().unwrap()], b"")
        };
        for bytes in [&b""[..], b" \r\n", b"\xff\xfe", b"{\"version\": [1]}", b"1. *"] {
            assert!(failure(&read(bytes)).contains("game.oaq: there is no game"), "{bytes:?}");
        }
        assert!(lines(&read(b"[Rules \"standard\"]\n\n")).contains(&"status playing".into()));
    }
}

#[test]
fn the_program_describes_itself() {
    let version = format!("oanquan-engine {}", env!("CARGO_PKG_VERSION"));
    assert_eq!(lines(&run(&["--version"], b"")), [version]);
    assert!(lines(&run(&["--help"], b"")).iter().any(|line| line.contains("replay")));
    assert!(failure(&run(&["dance"], b"")).contains("dance"));
}
