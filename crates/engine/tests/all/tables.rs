//! The `table` subcommands, and tables in the cache directory.

use std::fs;
use std::path::Path;
use std::time::Duration;

use crate::common::{failure, lines, program, run, run_in};
use oanquan_engine::Engine;

const SAMPLE: &[u8] = include_bytes!("../fixtures/english.4.v1.oaqt");
const PROBE: &[u8] = b"rules english\nposition 0,1,0,0,0/0/0,0,0,1,0/1Q s 23Q 24 0\nprobe\n";

fn table(cache: &Path, arguments: &str) -> std::process::Output {
    run_in(cache, &["table"].into_iter().chain(arguments.split(' ')).collect::<Vec<_>>(), b"")
}

#[test]
fn a_built_table_is_used_checked_and_described() {
    let cache = tempfile::tempdir().unwrap();
    let cache = cache.path();
    assert_eq!(lines(&run_in(cache, &[], PROBE)), ["probe lo ? hi ?"]);
    let path = lines(&table(cache, "build --rules english --dan 6")).remove(0);
    assert!(!lines(&run_in(cache, &[], PROBE))[0].contains('?'));
    assert_eq!(
        lines(&table(cache, "verify --rules english")),
        [format!("{path}: every entry is right")]
    );
    let stats = lines(&table(cache, "stats --rules english"));
    // One dân in the mover's row, and the quan on either side.
    assert!(stats[3].split_whitespace().take(2).eq(["1", "10"]) && stats.len() == 9, "{stats:?}");
    assert_eq!(fs::read_dir(cache).unwrap().count(), 1);
}

#[test]
fn a_cut_is_checked_against_its_source() {
    let cache = tempfile::tempdir().unwrap();
    let source = lines(&table(cache.path(), "build --rules folk --dan 8")).remove(0);
    let part = cache.path().join("part").display().to_string();
    let cut = |dan| run(&["table", "cut", &source, "--dan", dan, "--out", &part], b"");
    assert!(failure(&cut("9")).contains("larger than the table"));
    lines(&cut("5"));
    assert!(lines(&run(&["table", "verify", &part], b""))[0].ends_with("every entry is right"));
    assert!(
        failure(&run(&["table", "verify", &part, "--rules", "standard"], b""))
            .contains("other rules: folk")
    );
}

#[test]
fn a_table_of_version_one_is_still_read() {
    let cache = tempfile::tempdir().unwrap();
    fs::write(cache.path().join("english.4.oaqt"), SAMPLE).unwrap();
    assert!(
        lines(&table(cache.path(), "verify --rules english"))[0].ends_with("every entry is right")
    );
}

#[test]
fn a_faulty_table_is_reported_and_left_unused() {
    let changed = |index: usize| {
        let mut bytes = SAMPLE.to_vec();
        bytes[index] ^= 2;
        bytes
    };
    for (name, bytes, cause) in [
        ("english.4.oaqt", changed(SAMPLE.len() / 2), "checksum is wrong"),
        ("english.4.oaqt", SAMPLE[..SAMPLE.len() - 1].to_vec(), "checksum is wrong"),
        ("english.4.oaqt", SAMPLE[..7].to_vec(), "damaged"),
        ("english.4.oaqt", changed(4), "format version 3"),
        ("english.4.oaqt", Vec::new(), "another kind of file"),
        ("folk.4.oaqt", SAMPLE.to_vec(), "for the rules english"),
    ] {
        let cache = tempfile::tempdir().unwrap();
        let path = cache.path().join(name);
        fs::write(&path, bytes).unwrap();
        let output = run_in(cache.path(), &[], PROBE);
        assert_eq!(lines(&output), ["probe lo ? hi ?"]);
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        assert!(failure(&table(cache.path(), "verify --rules english")).contains(cause));
        let errors = Engine::new().load_tables(cache.path());
        assert!(errors.len() == 1 && errors[0].path() == path, "{errors:?}");
    }
}

#[test]
fn a_killed_build_resumes_to_the_same_bytes() {
    let [killed, whole] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let arguments = "build --dan 11";
    let mut child = program(killed.path()).arg("table").args(arguments.split(' ')).spawn().unwrap();
    let checkpoint = killed.path().join("standard.11.partial");
    while !checkpoint.exists() {
        assert!(child.try_wait().unwrap().is_none(), "the build left no checkpoint");
        std::thread::sleep(Duration::from_millis(2));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!killed.path().join("standard.11.oaqt").exists());
    assert!(
        failure(&run(&["table", "stats", checkpoint.to_str().unwrap()], b""))
            .contains("not finished")
    );

    let resumed = table(killed.path(), arguments);
    assert!(String::from_utf8_lossy(&resumed.stderr).contains("resuming"));
    let paths = [resumed, table(whole.path(), &format!("{arguments} --threads 1"))]
        .map(|it| lines(&it).remove(0));
    assert!(fs::read(&paths[0]).unwrap() == fs::read(&paths[1]).unwrap());
    assert!(!checkpoint.exists());
}

#[test]
fn what_cannot_be_built_is_refused() {
    let cache = tempfile::tempdir().unwrap();
    for (arguments, cause) in [
        ("build --rules english --dan 31 --sparse 31", "MiB of memory"),
        ("build --dan 32", "1..=31"),
        ("build --rules bac-bo --dan 5", "no table can be built under quan-form=heap"),
        ("build --rules quan-form=stone-lift --dan 5", "quan-form=stone-lift"),
        ("build --rules sold=n1 --dan 5", "sold=n1"),
        ("stats --rules bac-bo", "no table"),
    ] {
        assert!(failure(&table(cache.path(), arguments)).contains(cause), "{arguments}");
    }
    assert_eq!(fs::read_dir(cache.path()).unwrap().count(), 0);
}

#[test]
fn the_embedded_tables_fit_in_three_megabytes() {
    assert!(
        include_bytes!("../../data/standard.oaqt").len()
            + include_bytes!("../../data/folk.oaqt").len()
            <= 3_000_000
    );
}

#[test]
fn every_group_of_the_embedded_tables_agrees_with_the_others() {
    assert_eq!(lines(&run(&["table", "verify", "--quick"], b"")).len(), 2);
}
