//! `solve` and `verify`.

use std::fs;

use rayon::prelude::*;

use crate::common::{failure, game, lines, run};
use crate::openings::STARTS;

const PROOFS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/data/proofs");
const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

fn verified(path: &str) -> String {
    lines(&run(&["verify", path], b"")).remove(0)
}

#[test]
fn the_shipped_proofs_hold_and_pin_the_margin_of_each_start() {
    let has_files = |rules: &&str| !["quan-non", "ending=pits-empty"].contains(rules);
    let all: Vec<_> = STARTS.iter().filter(|(rules, _)| has_files(rules)).collect();
    assert_eq!(fs::read_dir(PROOFS).unwrap().count(), 2 * all.len());
    all.par_iter().for_each(|(rules, margin)| {
        let (start, margin) = (game(rules, "start", ""), margin.unwrap());
        for (side, margin) in [("South", margin), ("North", -margin)] {
            let name = format!("{}-{}", rules.replace('=', "-"), side.to_lowercase());
            let expected = format!(
                "verified: {side} forces a margin of at least {margin} from {} under {} (",
                start.position(),
                start.rules()
            );
            let found = verified(&format!("{PROOFS}/{name}.oaqp"));
            assert!(found.starts_with(&expected), "{found}");
        }
    });
}

/// The margin of `folk` hangs on this cycle, in which South is content only where play enters it.
#[test]
fn a_claim_that_hangs_on_who_repeats_first_gets_a_proof() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("proof.oaqp").display().to_string();
    let position = ["--rules", "folk", "--position", "1,0,2,0,2/0/1,1,1,1,1/4 n 18QQ 18 0"];
    let claim = ["--side", "south", "--margin", "14", "--nodes", "20000000", "--proof", &path];
    lines(&run(&[&["solve", "--memory", "16"], &position[..], &claim].concat(), b""));
    assert!(verified(&path).contains("South forces a margin of at least 14 "));
}

#[test]
fn solve_finds_the_margin_of_every_opening() {
    let mut found = lines(&run(&["solve", "--memory", "64", "--nodes", "20000000"], b""));
    assert!(found.pop().unwrap().starts_with("margin lo 12 hi 12 nodes "));
    let margins = [
        ("1R", 0),
        ("1L", -24),
        ("2R", 2),
        ("2L", 12),
        ("3R", 1),
        ("3L", 1),
        ("4R", 12),
        ("4L", 2),
        ("5R", -24),
        ("5L", 0),
    ];
    assert_eq!(found, margins.map(|(mv, margin)| format!("move {mv} lo {margin} hi {margin}")));
}

#[test]
fn the_rules_alone_confirm_the_margin_of_every_opening() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("proof.oaqp").display().to_string();
    for (mv, margin) in [("1R", 0), ("2R", 2), ("3R", 1), ("4R", 12), ("5R", -24)] {
        for (side, margin) in [("South", margin), ("North", -margin)] {
            let claim = ["--moves", mv, "--side", side, "--margin", &margin.to_string()];
            lines(&run(
                &[&["solve", "--memory", "64", "--proof", &path], &claim[..]].concat(),
                b"",
            ));
            assert!(
                verified(&path).contains(&format!("{side} forces a margin of at least {margin} "))
            );
        }
    }
}

#[test]
fn a_true_claim_gets_a_proof_and_a_false_one_does_not() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("proof.oaqp").display().to_string();
    let prove =
        |more: &[&str]| run(&[&["solve", "--memory", "16", "--proof", &path], more].concat(), b"");
    assert!(
        failure(&prove(&["--side", "south", "--margin", "13"])).contains("it is false that South")
    );
    assert!(
        failure(&prove(&["--side", "south", "--margin", "12", "--nodes", "99"]))
            .contains("limit was reached")
    );
    assert!(failure(&prove(&["--moves", "5R 3R"])).contains("the game is over"));
    assert!(failure(&prove(&["--moves", "3R 9R"])).contains("9R: there is no pit 9"));
    assert!(failure(&run(&["verify", &path], b"")).contains("proof.oaqp"));

    lines(&prove(&["--moves", "5R", "--nodes", "100000"]));
    assert!(verified(&path).contains("North forces a margin of at least 24"));
    let mut bytes = fs::read(&path).unwrap();
    bytes[20] ^= 1;
    fs::write(&path, bytes).unwrap();
    assert!(failure(&run(&["verify", &path], b"")).contains("checksum is wrong"));
}

#[test]
fn a_solve_resumes_from_its_checkpoint() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("solve.oaqs").display().to_string();
    let solve = |more: &[&str]| {
        run(
            &[&["solve", "--memory", "8", "--threads", "1", "--checkpoint", &path], more].concat(),
            b"",
        )
    };
    let first = lines(&solve(&["--nodes", "300000"]));
    assert!(first[10].starts_with("margin lo 12 "), "{first:?}");
    assert_eq!(lines(&solve(&["--nodes", "0"]))[..10], first[..10]);
    assert!(failure(&solve(&["--rules", "folk"])).contains("of another solve"));

    fs::write(&path, "notes").unwrap();
    assert!(failure(&solve(&[])).contains("another kind of file"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "notes");
}

#[test]
fn files_of_version_one_are_still_read() {
    assert!(verified(&format!("{FIXTURES}/bac-bo.v1.oaqp")).contains("at least 5"));
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("solve.oaqs").display().to_string();
    fs::copy(format!("{FIXTURES}/after-5R.v1.oaqs"), &path).unwrap();
    let found =
        lines(&run(&["solve", "--moves", "5R", "--nodes", "0", "--checkpoint", &path], b""));
    assert!(found.contains(&"move 3R lo 24 hi 24".into()), "{found:?}");
}

#[test]
fn what_solve_proves_under_house_rules_passes_the_checker() {
    let directory = tempfile::tempdir().unwrap();
    let proof = directory.path().join("proof.oaqp");
    let proof = proof.to_str().unwrap();
    for rules in ["sold=s3", "sold=n4", "quan-form=stone-lift", "first-move=no-quan"] {
        let position = "2,0,1,1,0/8Q/0,1,2,2,1/1 n 18 13Q 0";
        let flags = ["--memory", "16", "--nodes", "300000", "--threads", "1", "--proof", proof];
        lines(&run(
            &[&["solve", "--rules", rules, "--position", position], &flags[..]].concat(),
            b"",
        ));
        assert!(verified(proof).contains(&format!("under standard,{rules} (")), "{rules}");
        fs::remove_file(proof).unwrap();
    }
}
