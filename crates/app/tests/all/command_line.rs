//! The real executable with no display: the terminal game, the files, and bad input.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

struct Run {
    succeeded: bool,
    out: String,
    errors: String,
}

fn run(data: &Path, arguments: &[&str], typed: &str) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_oanquan"))
        .args(["--lang", "en", "--seed", "1", "--data-dir"])
        .arg(data)
        .args(arguments)
        .env("OANQUAN_CACHE_DIR", data.join("cache"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the game starts");
    // A game that refuses its arguments does not read.
    child.stdin.take().expect("a pipe").write_all(typed.as_bytes()).ok();
    let output = child.wait_with_output().expect("the game ends");
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    assert!(!errors.contains("panicked"), "{errors}");
    Run { succeeded: output.status.success(), out, errors }
}

fn read(data: &Path, name: &str) -> String {
    fs::read_to_string(data.join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// A record without the tags by which it is kept among others.
pub(crate) fn unfiled(record: &str) -> String {
    let is_filing = |line: &&str| {
        ["[SavedParts ", "[GameId ", "[Revision "].iter().any(|tag| line.starts_with(tag))
    };
    record.split_inclusive('\n').filter(|line| !is_filing(line)).collect()
}

pub(crate) fn waiting(data: &Path) -> Vec<String> {
    let files = fs::read_dir(data.join("waiting")).into_iter().flatten();
    let read = |file: fs::DirEntry| fs::read_to_string(file.path()).expect("a record");
    files.map(|file| unfiled(&read(file.expect("an entry")))).collect()
}

#[test]
fn a_game_is_played_in_the_terminal_and_kept() {
    let data = tempfile::tempdir().unwrap();
    run(data.path(), &["--text", "--opponent", "human"], "1l\nundo\n5 p\r\n");
    let second = run(data.path(), &["--text"], "3R\n1R\n");
    assert!(second.succeeded && second.out.contains("Player 2 wins!"), "{}", second.out);
    assert!(second.errors.contains("The game is over"));
    let record = "[Rules \"standard\"]\n[Result \"over 22 46 quan-taken\"]\n\n1. 5R 3R\n";
    assert_eq!(
        ["game.oaq", "games/00001.oaq"].map(|it| unfiled(&read(data.path(), it))),
        [record; 2]
    );

    let third = run(data.path(), &["--text"], "new medium folk\n3R\nnew\n");
    assert!(third.out.contains("Computer: "), "{}", third.out);
    assert!(waiting(data.path())[0].contains("[Computer \"medium\"]\n\n1. 3R "));
}

#[test]
fn each_player_who_is_named_has_their_own_game_and_stars() {
    let data = tempfile::tempdir().unwrap();
    let lan = run(data.path(), &["--text", "--player", "Lân", "--opponent", "human"], "4R\n");
    assert!(
        lan.errors.contains("has been added: Lân") && lan.out.contains("Lân: 4R"),
        "{}",
        lan.out
    );
    let minh = run(data.path(), &["--text", "--player", "Minh"], "1L\n");
    assert!(minh.out.contains("Minh: 1L") && minh.out.contains("Computer: "), "{}", minh.out);

    let lan = run(data.path(), &["--text", "--player", " LA\u{302}N "], "2R\n");
    assert!(lan.errors.is_empty() && read(data.path(), "game.oaq").ends_with("1. 4R 2R\n"));
    let id = read(data.path(), "game.oaq")
        .lines()
        .find(|it| it.starts_with("[SouthPlayer"))
        .map(String::from);
    fs::write(
        data.path().join("game.oaq"),
        format!("{} [Computer chick] 1R 2R 4R 5L", id.unwrap()),
    )
    .unwrap();
    run(data.path(), &["--text", "--player", "Lân"], "4L\n");
    let profile: serde_json::Value =
        serde_json::from_str(&read(data.path(), "profile.json")).unwrap();
    let mut people = profile["people"].as_object().unwrap().values();
    assert!(people.all(|it| (it["ladder"]["chick"] == 2) == (it["who"]["name"]["is"] == "Lân")));
    assert!(
        profile["ladder"].is_null()
            && !run(data.path(), &["--text", "--player", " "], "").succeeded
    );
}

#[test]
fn a_match_and_a_game_with_the_swap_are_played_on_in_the_terminal() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("game.oaq"), "[Match short] 5R").unwrap();
    let played = run(data.path(), &["--text"], "next\n3R\nundo\nnext\n3R\nresign\n");
    for words in
        ["Fields bought by Player 2: 1", " 5* ", "Player 1 gave up.", "Player 2 wins the match!"]
    {
        assert!(played.out.contains(words), "{words}: {}", played.out);
    }
    assert_eq!(played.errors.lines().count(), 2, "neither the first next nor the undo was done");

    fs::write(data.path().join("game.oaq"), "[Swap yes] [Computer master]").unwrap();
    let swapped = run(data.path(), &["--text"], "4R\n");
    assert!(swapped.out.contains("Computer turned the board round."), "{}", swapped.out);
}

#[test]
fn four_play_in_the_terminal_and_are_ranked() {
    let data = tempfile::tempdir().unwrap();
    let typed = |moves: &str| moves.replace(' ', "\n") + "\n";
    let first = run(data.path(), &["--text"], "new human, human,human\n3L\n1L\nundo\n5L\nresign\n");
    assert!(first.out.contains("Player 3 to move") && first.errors.lines().count() == 1);
    let rest = "5L 1R 1R 3R 5L 1L 1R 3R 4L 5L 3R 5R 5L 4L 2R 4L 5R 3R 5R 1R 4L 1R";
    let second = run(data.path(), &["--text"], &typed(rest));
    for words in ["First place: Player 4, 48", "Fourth place: Player 1, 13", "Player 4 wins!"] {
        assert!(second.out.contains(words), "{words}: {}", second.out);
    }
    assert!(read(data.path(), "games/00001.oaq").contains("1. 3L 5L 5L 1R"));
}

#[test]
fn the_flags_seat_one_opponent_in_each_other_seat() {
    let data = tempfile::tempdir().unwrap();
    let play = |flags: &str| run(data.path(), &Vec::from_iter(flags.split(' ')), "hint\n3R\n");
    let three = play("--text --rules folk,players=3 --opponent cat --opponent human");
    assert!(three.out.contains("Cat: ") && three.out.contains("Player 2 to move"), "{}", three.out);
    assert!(waiting(data.path())[0].contains("[Rules \"folk,players=3\"]"));
    for (flags, cause) in [
        ("--text --rules players=4 --opponent cat", "one opponent for each other seat"),
        ("--text --rules players=3,refill=lose", "two players"),
        ("--text --rules players=5", "players"),
        ("--text --rules players=3 --position 5,5,5,5,5/0Q", "a position for three or four"),
    ] {
        let refused = play(flags);
        assert!(!refused.succeeded && refused.errors.contains(cause), "{}", refused.errors);
    }
}

#[test]
fn a_ladder_win_in_the_terminal_earns_its_star_and_a_record_from_elsewhere_does_not() {
    // With this saved, the chick has made all of its moves, and `4L` wins.
    let nearly_won = "[Computer chick] 1R 2R 4R 5L";
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("theirs.oaq");
    fs::write(&file, nearly_won).unwrap();
    let theirs = run(data.path(), &["--text", file.to_str().unwrap()], "4L\n");
    assert!(theirs.out.contains("You win!") && !theirs.out.contains("Stars"), "{}", theirs.out);
    assert!(!data.path().join("profile.json").exists());

    fs::write(&file, format!("{nearly_won} 4L")).unwrap();
    let won = run(data.path(), &["--text", file.to_str().unwrap()], "");
    assert!(won.out.contains("You win!") && !won.out.contains("Stars"), "{}", won.out);

    fs::write(data.path().join("game.oaq"), nearly_won).unwrap();
    let own = run(data.path(), &["--text"], "4L\n");
    assert!(own.out.contains("Stars: 2 of 3"), "{}", own.out);
    assert!(read(data.path(), "profile.json").contains("\"chick\": 2"));
}

#[test]
fn the_vietnamese_terminal_shows_the_letters_that_it_asks_for() {
    let data = tempfile::tempdir().unwrap();
    let run = run(data.path(), &["--text", "--lang", "vi", "--opponent", "human"], "3P\n1T\n");
    for words in ["← T    1", "5    P →", "← P    5", "1    T →", ": 3P\n", ": 1T\n"] {
        assert!(run.out.contains(words), "{words}: {}", run.out);
    }
    assert!(read(data.path(), "game.oaq").contains("1. 3R 1L"));
}

#[test]
fn a_hint_in_the_terminal_has_three_steps_and_counts_as_help() {
    let data = tempfile::tempdir().unwrap();
    let play = |tags: &str, typed: &str| {
        let game = format!("{tags} [Computer chick] 1R 2R 4R 5L");
        fs::write(data.path().join("game.oaq"), game).unwrap();
        run(data.path(), &["--text"], typed)
    };
    let first = play("", "hint\n");
    assert!(first.out.contains("end the game now") && !first.out.contains('['), "{}", first.out);
    assert!(read(data.path(), "game.oaq").contains("[Help "));

    let won = play("", "hint\nhint\nhint\n4L\nhint\n");
    for words in ["Try the marked pit.", "[", "to your left.", "(4L)", "Stars: 1 of 3"] {
        assert!(won.out.contains(words), "{words}: {}", won.out);
    }
    assert_eq!(won.errors, "That cannot be done now.\n");

    let strict = play("[NoHelp yes]", "hint\n");
    assert_eq!(strict.errors, "That cannot be done now.\n");
    assert!(!read(data.path(), "game.oaq").contains("[Help "));
}

#[test]
fn a_redo_in_the_terminal_plays_the_move_and_its_answer_again() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("game.oaq"), "[Computer chick] 1R 2R 4R 5L").unwrap();
    let once = run(data.path(), &["--text"], "redo\nundo\nundo\nredo\n");
    assert_eq!(once.errors, "That cannot be done now.\n");
    assert!(read(data.path(), "game.oaq").contains("\n1. 1R 2R\n"), "{}", once.out);
    assert!(!once.out.contains("4R"), "{}", once.out);
}

#[test]
fn the_terminal_says_that_it_has_no_puzzles_whatever_a_pack_is_called() {
    let data = tempfile::tempdir().unwrap();
    let packs = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/puzzles")).unwrap();
    let mut packs = packs.map(|entry| entry.unwrap().path());
    let pack = packs.find(|it| it.extension() == Some("oaqz".as_ref())).unwrap();
    for name in ["pack.oaqz", "download"] {
        let file = data.path().join(name);
        fs::copy(&pack, &file).unwrap();
        let run = run(data.path(), &["--text", file.to_str().unwrap()], "");
        assert!(!run.succeeded && run.errors.contains("has no puzzles"), "{}", run.errors);
    }
}

#[test]
fn output_that_nobody_reads_is_no_panic() {
    let data = tempfile::tempdir().unwrap();
    for (argument, code) in
        [("--help", 0), ("--version", 0), ("--text", 0), ("--no-such-flag", 2), ("missing.oaq", 1)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = Command::new(env!("CARGO_BIN_EXE_oanquan"))
            .args(["--text", argument, "--data-dir"])
            .arg(data.path())
            .stdin(Stdio::null())
            .stdout(writer.try_clone().unwrap())
            .stderr(writer)
            .status();
        assert_eq!(status.unwrap().code(), Some(code), "{argument}");
    }
}

#[test]
fn two_computers_play_to_the_end_in_the_terminal() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("both.oaq");
    fs::write(&file, "[SouthComputer pig] [Computer chick]").unwrap();
    let run = run(data.path(), &["--text", file.to_str().unwrap()], "");
    assert!(run.succeeded && read(data.path(), "games/00001.oaq").contains("[Result \"over "));
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_what_to_install_and_plays_in_the_terminal() {
    let data = tempfile::tempdir().unwrap();
    let run = run(data.path(), &[], "3R\n");
    assert!(run.errors.contains("DISPLAY") && run.errors.contains("apt install"), "{}", run.errors);
    assert!(run.succeeded && read(data.path(), "game.oaq").contains("1. 3R "));
}

#[test]
fn a_wrong_line_names_its_cause_and_changes_nothing() {
    let data = tempfile::tempdir().unwrap();
    let long = "3R".repeat(5000);
    let typed = format!("undo\n7R\n3\nhello\nnew harder\nnew easy fok\n{long}\n3R\n3R\n");
    let run = run(data.path(), &["--text", "--opponent", "human"], &typed);
    let causes = [
        "no move of yours",
        "no pit 7",
        "a direction",
        "\"hello\"",
        "\"harder\"",
        "\"fok\"",
        "too long",
        "is empty",
    ];
    assert_eq!(run.errors.lines().count(), causes.len(), "{}", run.errors);
    for (line, cause) in run.errors.lines().zip(causes) {
        assert!(line.contains(cause), "{line}");
    }
    assert!(read(data.path(), "game.oaq").ends_with("\n1. 3R\n"));
}

#[test]
fn wrong_arguments_name_their_cause_and_touch_nothing() {
    let data = tempfile::tempdir().unwrap();
    let file = |name: &str, content: &str| {
        fs::write(data.path().join(name), content).unwrap();
        data.path().join(name).to_str().unwrap().to_owned()
    };
    file("game.oaq", "damaged, and not to be moved by a run that fails");
    let (illegal, huge) = (file("a.oaq", "3R\n3R"), file("b.oaq", &" ".repeat(2 << 20)));
    let unknown = file("c.oaq", "[Computer \"dragon\"]");
    for (arguments, cause) in [
        (&["--rules", "folk,quan=7"][..], "quan cannot be \"7\""),
        (
            &["--rules", "dan=3", "--position", "5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0"],
            "these rules have 30",
        ),
        (&["--opponent", "harder"], "easy, medium, hard, master"),
        (&["--lang", "xx"], "the languages are ar, de, en"),
        (&["--size", "0x10"], "a width and a height"),
        (&["--speed", "warp"], "slow, normal, fast, instant"),
        (&[&illegal], "a.oaq: line 2: 3R: pit 3 is empty"),
        (&[&huge], "1 MiB"),
        (&[&file("d.oaq", "")], "the file is empty"),
        (&[&unknown], "\"dragon\""),
        (&["missing.oaq"], "missing.oaq: "),
    ] {
        let run = run(data.path(), arguments, "");
        assert!(!run.succeeded && run.errors.contains(cause), "{arguments:?}: {}", run.errors);
    }
    assert!(read(data.path(), "game.oaq").starts_with("damaged"));
}

#[test]
fn a_wrong_file_is_explained_in_the_players_language() {
    let data = tempfile::tempdir().unwrap();
    for (name, content, cause) in [
        ("a.oaq", "3R\n3R", "dòng 2: 3R: ô số 3 đang trống"),
        ("b.oaqz", "3R", "không phải bộ thế cờ"),
    ] {
        let file = data.path().join(name);
        fs::write(&file, content).unwrap();
        let run = run(data.path(), &["--lang", "vi", file.to_str().unwrap()], "");
        assert!(!run.succeeded && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn an_unreadable_file_is_never_written_over() {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("game.oaq"), "3R 3R").unwrap();
    fs::write(data.path().join("profile.json"), "{\"version\": 2}").unwrap();
    let run = run(data.path(), &["--text"], "1L\n");
    assert!(
        run.errors.contains("version 2") && run.errors.contains("pit 3 is empty"),
        "{}",
        run.errors
    );
    assert_eq!(read(data.path(), "damaged-1-game.oaq"), "3R 3R");
    assert_eq!(read(data.path(), "profile.json"), "{\"version\": 2}");
    assert!(read(data.path(), "game.oaq").contains("1. 1L"));
}

#[test]
fn a_folder_that_cannot_be_written_is_told_of_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let run = run(file.path(), &["--text", "--opponent", "human"], "5R\n3R\n");
    assert!(run.succeeded && run.out.contains("Player 2 wins!"));
    assert_eq!(run.errors.matches("could not be saved").count(), 1, "{}", run.errors);
}

#[test]
fn a_damaged_table_is_reported_and_the_master_plays_on() {
    let data = tempfile::tempdir().unwrap();
    fs::create_dir(data.path().join("cache")).unwrap();
    fs::write(data.path().join("cache/standard.14.oaqt"), "not a table").unwrap();
    let run = run(data.path(), &["--text", "--opponent", "master"], "5R\n");
    assert!(run.errors.contains("standard.14.oaqt"), "{}", run.errors);
    assert!(
        run.out.contains("\nComputer: ") && read(data.path(), "game.oaq").contains("1. 5R "),
        "{}",
        run.out
    );
}

#[test]
#[ignore = "needs a graphics driver; `cargo xtask test` runs it"]
fn every_screen_can_be_drawn_to_a_file_and_nothing_else_is_saved() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("picture.png");
    let sizes = [[200, 120], [1, 1], [120, 200], [8192, 3], [201, 121], [64, 64]];
    let screens =
        "home new-game game rules settings animals ladder lessons puzzles review games editor";
    for (screen, size) in screens.split(' ').zip(sizes.into_iter().cycle()) {
        let asked = format!("{}x{}", size[0], size[1]);
        let flags = ["--opponent", "hard", "--board", "sand", "--quality", "low", "--size", &asked];
        let run = run(
            data.path(),
            &[&flags[..], &["--screen", screen, "--screenshot", file.to_str().unwrap()]].concat(),
            "",
        );
        assert!(run.succeeded, "{screen}: {}", run.errors);
        let picture =
            png::Decoder::new(std::io::Cursor::new(fs::read(&file).unwrap())).read_info().unwrap();
        assert_eq!([picture.info().width, picture.info().height], size);
    }
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 1);
}
