//! Files of several games.

use oanquan_rules::{Game, Record, RecordErrorKind, Rules};

/// Records that the reader of typed games would run together, or refuse.
fn awkward_records() -> Vec<Record> {
    let typed = [
        "[Rules \"folk\"]\n\n",
        "[Rules \"folk\"]\n[South \"{\"]\n\n1. 3R {one\n\n[Rules \"english\"]\n\n1. 4R {two} 1R",
        "Lan opens 5R {\nNorth wins 46-1\n[Rules \"standard\"]\n[Result \"1-0\"]\n\n1. 5R 3R",
        "[Rules \"standard\"]\n\n{only a comment}",
        "[Position \"5,5,5,5,5/0Q/5,5,5,5,5/0Q n 0 0 0\"] 2L",
        "Ván 2\n[Rules \"bac-bo\"]\n\n",
    ];
    typed.map(|text| text.parse().expect("a record")).into()
}

#[test]
fn written_games_come_back_in_any_order() {
    let records = awkward_records();
    for first in &records {
        for second in &records {
            let file = Record::all_to_string([first, second]).unwrap();
            let read = Record::all_from_bytes(file.as_bytes());
            assert_eq!(read, Ok(vec![first.clone(), second.clone()]), "{file}");
        }
    }
}

#[test]
fn written_games_survive_being_saved_by_an_editor() {
    let records = awkward_records();
    let file = Record::all_to_string(&records).unwrap();
    let for_windows = format!("\u{feff}{}\r\n", file.replace('\n', "\r\n"));
    let utf16: Vec<u8> = for_windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Record::all_from_bytes(for_windows.as_bytes()).as_ref(), Ok(&records));
    assert_eq!(Record::all_from_bytes(&utf16), Ok(records));
}

#[test]
fn files_can_be_joined_end_to_end() {
    let records: Vec<Record> =
        ["5R 3R {over}", "[Rules folk] 3R"].map(|text| text.parse().unwrap()).into();
    let file: String = records.iter().map(Record::to_string).collect();
    assert_eq!(Record::all_from_bytes(file.as_bytes()), Ok(records));
}

#[test]
fn a_fault_in_a_later_game_has_its_line_in_the_file() {
    let file = "[Rules \"folk\"]\n\n1. 3R\n\n[Rules \"folk\"]\n\n1. 3R 1R\n2. 3R 3R\n";
    let error = Record::all_from_bytes(file.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "line 8: 3R: pit 3 is empty");
}

#[test]
fn a_file_that_could_not_be_read_is_not_written() {
    let record = Record::new(Game::new(Rules::STANDARD));
    let error = Record::all_to_string(std::iter::repeat(&record)).unwrap_err();
    assert_eq!(error.kind(), &RecordErrorKind::TooLarge);
    assert_eq!(Record::all_to_string([]).as_deref(), Ok(""));
}
