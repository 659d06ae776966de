//! The worksheet that `sheet` writes.

use std::fs;
use std::path::Path;

use oanquan_engine::Pack;
use tempfile::TempDir;

use crate::common::{SMALL_PACK, assert_refused, command, holding, run};

/// The part for the class, and the answers.
fn sheet(directory: &TempDir, flags: &str) -> [String; 2] {
    run(directory, format!("sheet mine.oaqz --out sheet.html {flags}").trim()).expect(flags);
    let page = fs::read_to_string(directory.path().join("sheet.html")).expect("the sheet");
    let (questions, answers) = page.split_once(r#"<section id="answers">"#).expect("answers");
    [questions, answers].map(String::from)
}

#[test]
fn the_class_sees_each_board_in_order_and_only_the_teacher_the_answers() {
    let [questions, answers] = sheet(&holding("mine.oaqz", SMALL_PACK), "");
    let boards: Vec<_> = questions.split("<article>").skip(1).collect();
    let pack = Pack::from_bytes(SMALL_PACK).unwrap();
    assert_eq!(boards.len(), 6);
    for (board, puzzle) in boards.iter().zip(pack.puzzles()) {
        assert!(board.contains(&puzzle.position().diagram().svg().to_string()));
        assert!(board.contains(r#"<span class="pit"></span>"#) && !board.contains("circled"));
    }
    assert!(boards[1].contains("Look 2 moves ahead") && !questions.contains("Sacrifice"));

    let second = answers.split("<tr>").nth(2).unwrap();
    for part in [r#""pit">3<"#, "sow-right circled", "3R (4L) 5L", "You win 38–32", "Sacrifice"] {
        assert!(second.contains(part), "no {part} in {second}");
    }
    assert_eq!(answers.matches("circled").count(), 6);
}

#[test]
fn a_count_takes_the_easiest_and_no_more_than_there_are() {
    let directory = holding("mine.oaqz", SMALL_PACK);
    for (count, printed) in [(1, 1), (5, 5), (7, 6)] {
        let [questions, answers] = sheet(&directory, &format!("--count {count}"));
        assert_eq!(
            [questions.matches("<svg").count(), answers.matches("<tr>").count()],
            [printed; 2]
        );
        assert!(questions.contains("Win with this move"));
    }
}

#[test]
fn every_language_has_its_own_words_and_a_font_for_them() {
    let directory = holding("mine.oaqz", SMALL_PACK);
    for folder in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../i18n")).unwrap() {
        let code = folder.unwrap().file_name().into_string().unwrap();
        let page = sheet(&directory, &format!("--lang {code}")).concat();
        let direction = if code == "ar" { "rtl" } else { "ltr" };
        assert!(page.contains(&format!(r#"<html lang="{code}" dir="{direction}">"#)), "{code}");
        assert_eq!(page.contains("only one move wins"), code == "en");
        // A message that is missing is printed as its name.
        assert!(!["sheet-", "switch-", "theme-"].iter().any(|it| page.contains(it)), "{code}");
        let is_latin = |letter| matches!(letter, ..'\u{370}' | '\u{1e00}'..'\u{1f00}');
        let has_script = page.chars().any(|letter| letter.is_alphabetic() && !is_latin(letter));
        assert_eq!(page.contains("font-family: Script;"), has_script, "{code}");
    }
    assert!(sheet(&directory, "--lang vi_VN.UTF-8")[1].contains("3P (4T) 5T"));
}

#[test]
fn house_rules_are_told_with_what_sets_them_apart() {
    let directory = holding("mine.oaqz", SMALL_PACK);
    let [standard, _] = sheet(&directory, "");
    let rules = "folk,quan-form=pile,gap=small,sold=n1";
    run(&directory, &format!("generate --out . --count 1 --depth 1 --rules {rules}")).unwrap();
    let path = |name: &str| directory.path().join(name);
    fs::rename(path(&format!("{rules}-depth1-1.oaqz")), path("mine.oaqz")).unwrap();
    let [house, _] = sheet(&directory, "");
    for words in ["Rules: Standard", "worth ten dân", "when both quan are taken"] {
        assert!(standard.contains(words) && !house.contains(words), "{words}");
    }
    for words in ["Rules: Your own", "a heap of dân", "is a small one", "the buyer of a field"] {
        assert!(house.contains(words) && !standard.contains(words), "{words}");
    }
}

#[test]
fn the_name_of_a_pack_stays_text() {
    // Windows allows no angle brackets in a file's name.
    let (name, written) = match cfg!(windows) {
        true => ("Lớp &amp; 3A", "Lớp &amp;amp; 3A"),
        false => ("Lớp <script>&amp;", "Lớp &lt;script&gt;&amp;amp;"),
    };
    let file = format!("{name}.oaqz");
    let directory = holding(&file, SMALL_PACK);
    assert!(
        command(directory.path(), "sheet --out a.html")
            .arg(file)
            .output()
            .unwrap()
            .status
            .success()
    );
    let page = fs::read_to_string(directory.path().join("a.html")).unwrap();
    assert_eq!([page.matches(written).count(), page.matches(name).count()], [3, 0]);
}

#[test]
fn bad_input_gets_its_cause_and_changes_no_file() {
    let directory = holding("mine.oaqz", SMALL_PACK);
    let path = |name| directory.path().join(name);
    fs::write(path("download"), SMALL_PACK).unwrap();
    fs::write(path("cut.oaqz"), &SMALL_PACK[..100]).unwrap();
    fs::write(path("old.html"), "last week's").unwrap();
    for (arguments, cause) in [
        ("cut.oaqz --out old.html", "cut.oaqz: the pack is damaged"),
        ("old.html --out new.html", "old.html: this is not a puzzle pack"),
        (". --out old.html", "it is not a file"),
        ("mine.oaqz --out old.html --count 0", "'--count <N>': 0 is not in 1.."),
        ("mine.oaqz --out old.html --lang nl", "the languages are ar, de, en,"),
        ("mine.oaqz --out mine.oaqz", "is a pack's name"),
        ("download --out download", "is a pack's name"),
        ("mine.oaqz --out class.PDF", "write it to class.html"),
        ("mine.oaqz --out .", "it is a directory"),
        ("mine.oaqz --out nowhere/new.html", "cannot write nowhere/new.html"),
    ] {
        assert_refused(&directory, &format!("sheet {arguments}"), cause);
    }
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 4);
    assert_eq!(fs::read_to_string(path("old.html")).unwrap(), "last week's");
    assert!(
        ["mine.oaqz", "download"].iter().all(|name| fs::read(path(name)).unwrap() == SMALL_PACK)
    );
}
