//! Rules, moves, positions and records as people type them, and the messages for wrong ones.

use oanquan_rules::{Game, Move, Position, Preset, Record, RecordErrorKind, Rules};

const CLEAN: &str = "[Rules \"folk\"]\n[South \"Lan\"]\n[North \"Trâu\"]\n\n1. 3R 1R\n2. 5L\n";

#[track_caller]
fn assert_names(error: impl std::fmt::Display, cause: &str) {
    let message = error.to_string();
    assert!(message.contains(cause), "{message:?} does not mention {cause:?}");
}

#[test]
fn presets_are_their_listed_changes() {
    let changes = [
        "",
        "young-quan=off,ending=pits-empty",
        "young-quan=with-quan,ending=pits-empty",
        "gap=small,young-quan=off,quan-pits=owner",
        "quan-form=heap,direction=ccw,young-quan=off,ending=pits-empty,rows=split",
    ];
    for (&preset, changes) in Preset::ALL.iter().zip(changes) {
        let rules: Rules = changes.parse().unwrap();
        assert_eq!(rules.preset(), Some(preset));
        assert_eq!(rules.to_string(), preset.name());
    }
    assert_eq!(" Folk , QUAN = 5 ".parse::<Rules>().unwrap().to_string(), "folk,quan=5");
}

#[test]
fn wrong_rules_name_the_cause() {
    for (text, cause) in [
        ("fok", "no preset is called \"fok\"; the presets are standard, folk"),
        ("folk,quan=7", "quan cannot be \"7\"; its values are 10, 5"),
        ("chains", "chains cannot be \"\"; its values are on, off"),
        ("stones=4", "no switch is called \"stones\""),
        ("quan=5,folk", "\"folk\" must come first"),
        ("quan-form=heap", "needs ending=pits-empty"),
    ] {
        assert_names(text.parse::<Rules>().unwrap_err(), cause);
    }
}

#[test]
fn wrong_moves_name_the_cause() {
    for (text, cause) in [
        ("6R", "no pit 6"),
        ("0L", "no pit 0"),
        ("999R", "no pit 999"),
        ("3", "direction"),
        ("3é", "direction"),
        ("", "as in 3R"),
    ] {
        assert_names(text.parse::<Move>().unwrap_err(), cause);
    }
    let mut game = Game::new(Preset::BacBo.rules());
    assert_names(game.play("3L".parse().unwrap()).unwrap_err(), "no sowing to the left");
    assert_eq!(game, Game::new(Preset::BacBo.rules()));
}

#[test]
fn wrong_positions_name_the_cause() {
    for (text, cause) in [
        ("5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0", "needs a board"),
        ("5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0", "five pits"),
        ("5,5,5,5,5/0Q/5,5,5,5,5/0Q e 0 0 0", "s or n, not \"e\""),
        ("5,5,5,5,5/0Q/5,5,5,5,5/0Q s 1 0 0", "51 dân, but these rules have 50"),
        ("5,5,5,5,5/0Q/5,5,5,5,5/0 s 0 0 0", "1 quan, but these rules have 2"),
        ("5,5Q,5,5,5/0Q/5,5,5,5,5/0 s 0 0 0", "South's pit 2 holds a quan"),
        ("5,5,5,5,5/0QQ/5,5,5,5,5/0 s 0 0 0", "only one quan"),
        ("255,51,0,0,0/0Q/0,0,0,0,0/0Q s 0 0 0", "306 dân"),
        ("261,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0", "\"261\""),
        ("-5,15,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 0", "\"-5\""),
        ("5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 51", "ceiling of 50"),
        ("5,5,5,5,5/0Q/5,5,5,5,5/0Q s 0 0 -2147483648", "ceiling of 50"),
    ] {
        assert_names(Position::parse(text, Rules::STANDARD).unwrap_err(), cause);
    }
}

#[test]
fn a_position_is_refilled_as_it_is_read() {
    let position =
        Position::parse("0, 0, 0, 0, 0 / Q / 1,0,0,0,0 / 3q S 2 44 0", Rules::STANDARD).unwrap();
    assert_eq!(position.to_string(), "1,1,1,1,1/0Q/1,0,0,0,0/3Q s 0 41 3");
}

#[test]
fn typed_records_give_the_same_game() {
    let clean: Record = CLEAN.parse().unwrap();
    for text in [
        "[rules \"FOLK\"]\n3r 1r 5l",
        "[Rules “folk”]\n3P, 1p; 5T",
        "[Rules \"folk”]\r3>\r1>\r5<\r",
        "[Rules 'folk'] 1.3R 1...1R 2)5L *",
        "[ Rules: folk ]\n3 R\t1 r\u{a0}5L!?",
        "\u{feff}\r\n\r\nVán 1, 2026\r\n\r\n[Rules \"folk\"]\r\n\r\n1. 3R {a\r\n[b]} 1R\r\n2. 5L.\r\n",
        "{first}[Position \"start\"][Rules \"folk\"]3R{x}1R 5L",
    ] {
        assert_eq!(
            text.parse::<Record>().map(|record| record.game().clone()),
            Ok(clean.game().clone()),
            "{text:?}"
        );
    }
    let untagged: Record = "Lan và Trâu, ván 2\n3R 1R".parse().unwrap();
    assert_eq!(untagged.game().moves().len(), 2);
}

#[test]
fn every_encoding_gives_the_same_record() {
    let clean: Record = CLEAN.parse().unwrap();
    for text in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        assert_eq!(Record::from_bytes(text.as_bytes()).as_ref(), Ok(&clean));
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(Record::from_bytes(&bytes).as_ref(), Ok(&clean));
        }
    }
    assert_names(
        Record::from_bytes(b"\n[North \"Tr\xe2u\"]").unwrap_err(),
        "line 2: this is not UTF-8",
    );
}

#[test]
fn damaged_text_is_refused_at_its_line() {
    let error_line = |bytes: &[u8]| {
        let error = Record::from_bytes(bytes).unwrap_err();
        assert_eq!(error.kind(), &RecordErrorKind::Encoding, "{bytes:?}");
        error.line()
    };
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let with_tail = |tail: &[u16]| -> Vec<u8> {
            "3R\r\n1R\r{".encode_utf16().chain(tail.iter().copied()).flat_map(to_bytes).collect()
        };
        let whole = Record::from_bytes(&with_tail(&[0xd83d, 0xdc03, '}' as u16])).unwrap();
        assert_eq!(whole.comments().collect::<Vec<_>>(), [(2, "🐃")]);
        for half_a_pair in [&[0xd83d][..], &[0xd83d, '\n' as u16], &[0xdc03, '\n' as u16]] {
            assert_eq!(error_line(&with_tail(half_a_pair)), Some(3));
        }
        assert_eq!(error_line(&[with_tail(&[]), vec![b'}']].concat()), Some(3));
    }
    assert_eq!(error_line(b"3R\n1R {\xe1\xbb"), Some(2));
    for utf32 in [b"\xff\xfe\0\0\n\0\0\0", b"\0\0\xfe\xff\0\0\0\n"] {
        assert_eq!(error_line(utf32), Some(1));
    }
}

#[test]
fn wrong_records_name_the_line_the_word_and_the_cause() {
    for (text, message) in [
        ("[South \"Lan\"]\r\n1. 3R 1R\r\n2. 4R 1R 3. 1L", "line 3: 1L: pit 1 is empty"),
        ("5R 3R\n{\n}3R", "line 3: 3R: the game is over"),
        ("Title\n3R 7L", "line 2: 7L: there is no pit 7"),
        ("R3\n1R", "line 1: R3: a move is"),
        ("hello there", "line 1: hello: a move is"),
        ("Rules \"folk\"]\n[South \"Lan\"]\n3R", "line 1: Rules \"folk\"]: a tag is"),
        ("\n[Rules \"fok\"]", "line 2: Rules: no preset is called \"fok\""),
        ("[Position \"5,5\"]", "line 1: Position: a position needs"),
        ("[Rules \"folk\"]\n[rules \"english\"]", "line 2: Rules: this tag is given twice"),
        ("[South \"Lan\n3R", "line 1: [South \"Lan: a tag is"),
        ("3R\n[Rules \"folk\"]", "line 2: [Rules \"folk\"]: tags belong above the moves"),
        ("3R {oops\n1R", "line 1: {oops: this comment is never closed"),
    ] {
        assert_names(text.parse::<Record>().unwrap_err(), message);
    }
}

#[test]
fn the_size_limit_is_one_mebibyte() {
    let mut text = " ".repeat(Record::MAX_BYTES);
    assert!(text.parse::<Record>().is_ok());
    text.push(' ');
    assert_eq!(Record::from_bytes(text.as_bytes()).unwrap_err().kind(), &RecordErrorKind::TooLarge);
}

#[test]
fn titles_unknown_tags_and_comments_are_kept() {
    let text = "Chung kết\n[Rules \"standard\"]\n[Sân \"a \\\"b\\\" \\\\ c\\nd\"]\n\n{before}\n1. 3R {good} 1R {bad}\n";
    let mut record: Record = text.parse().unwrap();
    assert_eq!(record.tag("sân"), Some("a \"b\" \\ c\nd"));
    assert_eq!(record.to_string(), text);

    let mut game = record.game().clone();
    game.undo();
    record.set_game(game);
    assert_eq!(record.comments().collect::<Vec<_>>(), [(0, "before"), (1, "good")]);
    for name in ["rules", "Position", "", "two words", "a]"] {
        assert!(record.set_tag(name, "x").is_err(), "{name}");
    }
}
