//! The program, run as a user would.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use tempfile::{TempDir, tempdir};

use crate::common::{SMALL_PACK, assert_refused, command, holding, run};

const SMALL: &str = "generate --out . --count 6 --seed 7";
const QUAN_PACK: &[u8] = include_bytes!("../fixtures/quan2-count-6-seed-7.oaqz");
const SHARD: &str = include_str!("../fixtures/part-2-of-3.v1.shard");

fn assert_holds_only(directory: &TempDir, bytes: &[u8]) {
    assert_eq!(fs::read_dir(directory).expect("a directory").count(), 1);
    assert!(fs::read(directory.path().join("standard-1.oaqz")).expect("the pack") == bytes);
}

#[test]
fn any_number_of_threads_gives_the_same_bytes() {
    for threads in [1, 3] {
        let directory = holding("standard-1.oaqz", b"an older pack");
        run(&directory, &format!("{SMALL} --threads {threads}")).unwrap();
        assert_holds_only(&directory, SMALL_PACK);
    }
}

#[test]
fn the_last_shard_merges_them_all_to_the_same_bytes() {
    let directory = tempdir().unwrap();
    assert_eq!(run(&directory, &format!("{SMALL} --shard 2/2")).unwrap(), "wrote shard 2/2 in .\n");
    assert!(!directory.path().join("standard-1.oaqz").exists());
    run(&directory, &format!("{SMALL} --shard 1/2")).unwrap();
    assert_holds_only(&directory, SMALL_PACK);
}

#[test]
fn shards_from_elsewhere_merge_once_all_are_there_and_whole() {
    let directory = holding("copied.shard", SHARD.as_bytes());
    assert_refused(&directory, "merge .", "shard 1/3 is missing");
    for part in ["3/3", "1/3"] {
        run(&directory, &format!("{SMALL} --shard {part}")).unwrap();
    }
    let copied = directory.path().join("copied.shard");
    for damaged in [&SHARD[..SHARD.len() / 2], &SHARD.replacen("| 7 |", "| 8 |", 1), ""] {
        fs::write(&copied, damaged).unwrap();
        assert_refused(
            &directory,
            "merge .",
            "copied.shard: this is not a shard, or it is damaged",
        );
    }
    fs::write(&copied, SHARD).unwrap();

    run(&directory, "generate --out . --count 6 --seed 8 --shard 1/1000").unwrap();
    assert_refused(&directory, "merge .", "differ in their seed, count or number of parts");
    fs::remove_file(directory.path().join("standard-count-6-seed-8-part-1-of-1000.shard")).unwrap();

    run(&directory, "merge .").unwrap();
    assert_holds_only(&directory, SMALL_PACK);
}

#[test]
fn a_narrowed_run_keeps_its_shards_and_its_pack_apart() {
    let directory = holding("standard-1.oaqz", SMALL_PACK);
    let path = |name| directory.path().join(name);
    fs::write(path("plain.shard"), SHARD).unwrap();
    for part in ["1/3", "3/3"] {
        run(&directory, &format!("{SMALL} --quan 2 --shard {part}")).unwrap();
    }
    // The plain shard has the same rules, seed and count, and is the part that is wanted.
    let narrowed_first = path("a.shard");
    fs::copy(path("standard-quan2-count-6-seed-7-part-1-of-3.shard"), &narrowed_first).unwrap();
    assert_refused(&directory, "merge .", "for standard-quan2: shard 2/3 is missing");
    fs::remove_file(narrowed_first).unwrap();

    run(&directory, &format!("{SMALL} --quan 2 --shard 2/3")).unwrap();
    assert!(fs::read(path("standard-quan2-1.oaqz")).unwrap() == QUAN_PACK);
    for name in ["standard-quan2-1.oaqz", "plain.shard"] {
        fs::remove_file(path(name)).unwrap();
    }
    assert_holds_only(&directory, SMALL_PACK);
}

#[test]
fn fewer_quan_can_be_asked_for() {
    for quan in [0, 1] {
        let directory = tempdir().unwrap();
        run(&directory, &format!("generate --out . --rules folk --count 2 --quan {quan}")).unwrap();
        let listed = run(&directory, &format!("list folk-quan{quan}-1.oaqz")).unwrap();
        let boards = listed.lines().map(|line| line.split(' ').nth(4).unwrap());
        assert_eq!(boards.map(|board| board.matches('Q').count()).collect::<Vec<_>>(), [quan; 2]);
    }
}

/// The solution's plies and the themes of each puzzle of a pack that verifies.
fn composed(flags: &str, pack: &str) -> Vec<(usize, String)> {
    let directory = tempdir().expect("a directory");
    run(&directory, &format!("generate --out . {flags}")).expect(flags);
    run(&directory, &format!("verify {pack}")).expect(pack);
    let listed = run(&directory, &format!("list {pack}")).expect(pack);
    let fields = listed.lines().map(|line| line.split(" | ").collect::<Vec<_>>());
    fields.map(|fields| (fields[3].split(' ').count(), fields[4].to_owned())).collect()
}

#[test]
fn a_depth_or_a_theme_can_be_asked_for() {
    let plies = |flags, pack| composed(flags, pack).into_iter().map(|puzzle| puzzle.0).collect();
    let wins_in_one: Vec<_> = plies("--depth 1 --count 5", "standard-depth1-1.oaqz");
    assert_eq!(wins_in_one, [1; 5]);
    // The two depths take turns, and the pack is in order of rating.
    assert_eq!(plies("--depth 2-3 --count 2", "standard-depth2to3-1.oaqz"), [3, 5]);

    let chains = composed("--theme chain --depth 2 --count 3", "standard-depth2-chain-1.oaqz");
    assert_eq!(chains.len(), 3);
    assert!(chains.iter().all(|(plies, themes)| *plies == 3 && themes.contains("chain")));
}

#[test]
fn one_guess_does_not_answer_much_of_a_worksheet() {
    let directory = tempdir().unwrap();
    run(&directory, "generate --out . --depth 1 --count 14").unwrap();
    let listed = run(&directory, "list .").unwrap();
    let answers: Vec<_> = listed.lines().map(|line| line.split(" | ").nth(3).unwrap()).collect();
    let uses = |answer| answers.iter().filter(|other| *other == answer).count();
    assert!(answers.iter().map(uses).max() <= Some(3), "{answers:?}");
}

#[test]
fn shards_of_a_depth_and_a_theme_merge_to_the_same_bytes() {
    let flags = "generate --out . --count 5 --depth 1-2 --theme chain --quan 1";
    let [whole, shared] = [&[""][..], &[" --shard 1/2", " --shard 2/2"]].map(|runs| {
        let directory = tempdir().unwrap();
        for part in runs {
            run(&directory, &format!("{flags}{part}")).unwrap();
        }
        fs::read(directory.path().join("standard-quan1-depth1to2-chain-1.oaqz")).unwrap()
    });
    assert!(whole == shared);
}

#[test]
fn a_kind_that_is_too_rare_is_given_up_early_with_the_number_found() {
    let directory = holding("standard-1.oaqz", SMALL_PACK);
    // The order would run 50,000 trials even if it went well.
    let flags = "generate --out . --depth 1 --theme full-lap";
    assert_refused(&directory, flags, "2250 trials gave 0 of the 200 wanted");
    assert_holds_only(&directory, SMALL_PACK);
}

#[test]
fn progress_shows_before_slow_trials_end() {
    let directory = tempdir().unwrap();
    let flags = "generate --out . --count 1 --threads 1 --rules ending=pits-empty";
    let mut child = command(directory.path(), flags).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    let first = first.unwrap().unwrap();
    assert!(first.starts_with("standard,ending=pits-empty: ") && first.ends_with(" trials"));
}

#[test]
fn a_killed_run_leaves_the_old_pack_whole() {
    let directory = holding("standard-1.oaqz", SMALL_PACK);
    for milliseconds in [0, 20, 400] {
        let mut command = command(directory.path(), "generate --out . --threads 1");
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(milliseconds));
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success());
        assert!(fs::read(directory.path().join("standard-1.oaqz")).unwrap() == SMALL_PACK);
        assert_eq!(run(&directory, "list .").unwrap().lines().count(), 6);
    }
}

#[test]
fn other_rules_give_a_pack_that_verifies() {
    let directory = tempdir().unwrap();
    let wrote =
        run(&directory, "generate --out new/packs --rules english,quan=5 --count 2").unwrap();
    assert!(wrote.ends_with("english,quan=5-1.oaqz\n"), "{wrote}");
    assert_eq!(run(&directory, "verify new/packs").unwrap(), "verified 2 puzzles in 1 pack\n");
}

#[test]
fn rules_with_too_few_puzzles_stop_and_write_nothing() {
    let directory = holding("standard-1.oaqz", SMALL_PACK);
    let rules = "folk,dan=3,direction=cw,gap=small,chains=off,young-quan=always,rows=split";
    let cause = format!("too few puzzles turn up under {rules}");
    assert_refused(&directory, &format!("generate --out . --rules {rules} --count 20"), &cause);
    assert_holds_only(&directory, SMALL_PACK);
}

#[test]
fn list_prints_a_line_for_each_puzzle() {
    let directory = holding("mine.oaqz", SMALL_PACK);
    let listed = run(&directory, "list .").unwrap();
    let expected = "725d78ab74fea6ce | standard | 0,1,2,0,2/6/0,0,0,2,3/10Q s 13 11Q 0 | 3R 4L 5L \
                    | sacrifice,quiet-move,take-the-quan | 1102";
    assert_eq!(listed.lines().nth(1), Some(expected));
    assert_eq!(run(&directory, "list mine.oaqz"), Ok(listed));
}

#[test]
fn verify_names_the_file_of_a_fault() {
    let directory = holding("a.oaqz", SMALL_PACK);
    fs::write(directory.path().join("b.oaqz"), SMALL_PACK).unwrap();
    assert_refused(&directory, "verify .", "b.oaqz: puzzle 725d78ab74fea6ce: it shares a board");
}

#[test]
fn bad_input_gets_its_cause() {
    let directory = holding("cut.oaqz", &SMALL_PACK[..100]);
    fs::create_dir_all(directory.path().join("empty")).unwrap();
    fs::create_dir_all(directory.path().join("blocked/standard-1.oaqz")).unwrap();
    for (arguments, cause) in [
        ("verify .", "cut.oaqz: the pack is damaged"),
        ("list .", "cut.oaqz: the pack is damaged"),
        ("verify empty", "holds no .oaqz file"),
        ("list blocked", "it is not a file"),
        ("list nowhere", "cannot read nowhere"),
        ("merge empty", "holds no .shard file"),
        ("generate --out . --count 0", "the count must be from 1 to 3000"),
        ("generate --out . --count 3001", "the count must be from 1 to 3000"),
        ("generate --out . --quan 3", "'--quan <N>': 3 is not in 0..=2"),
        ("generate --out . --quan -1", "'--quan <N>': -1 is not in 0..=2"),
        ("generate --out . --quan both", "invalid value 'both' for '--quan <N>'"),
        ("generate --out . --quan 0", "a puzzle has from 1 to 2 quan on the board, not 0"),
        ("generate --out . --quan 2 --rules folk,quan-form=pile", "there are no quan to count"),
        ("generate --out . --quan 2 --count 0", "the count must be from 1 to 3000"),
        ("generate --out . --depth 0", "depths go from 1 to 6"),
        ("generate --out . --depth 2-7", "depths go from 1 to 6"),
        ("generate --out . --depth 3-2", "the lower first"),
        ("generate --out . --depth -1", "a depth is a number from 1 to 6, or a range"),
        ("generate --out . --depth 2-", "a depth is a number from 1 to 6, or a range"),
        ("generate --out . --depth easy", "a depth is a number from 1 to 6, or a range"),
        ("generate --out . --theme fork", "possible values: take-the-quan, chain"),
        ("generate --out . --theme sacrifice --depth 1", "the first move ends it"),
        ("generate --out . --theme chain --rules chains=off", "one capture a turn"),
        ("generate --out . --theme take-the-quan --rules folk --quan 0", "there is no quan"),
        ("generate --out . --theme forced-borrowing --rules refill=end", "no borrowing"),
        ("generate --out . --theme protected-pit --rules folk", "protect no pit"),
        ("generate --out . --rules chess", "chess"),
        ("generate --out . --rules players=3", "puzzles are only for two players"),
        ("generate --out . --shard 0/2", "I from 1 to N"),
        ("generate --out . --shard 3/2", "I from 1 to N"),
        ("generate --out . --threads 0", "--threads"),
        ("generate --out cut.oaqz", "cannot create cut.oaqz"),
        ("generate --out blocked", "it is a directory"),
    ] {
        assert_refused(&directory, arguments, cause);
    }
}

#[test]
fn puzzles_are_composed_and_verified_under_house_rules() {
    for rules in ["first-move=no-quan,sold=n3", "quan-form=stone-lift"] {
        let directory = tempdir().unwrap();
        run(&directory, &format!("generate --out . --count 1 --rules {rules}")).unwrap();
        run(&directory, "verify .").unwrap();
        assert!(run(&directory, "list .").unwrap().contains(&format!(" | standard,{rules} | ")));
    }
}
