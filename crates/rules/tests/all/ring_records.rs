//! Records of games for three and four, as people type them and as the game writes them.

use oanquan_rules::ring::{AnyRecord, Players, Record};
use oanquan_rules::{Move, RecordErrorKind, RulesError};

use crate::records::rows;

const FOR_THREE: &str = "[Rules \"folk,players=3\"]";
/// This game ends 25, 18 and 62.
const END: &str = "4R 3R 5R 2R 4R 1L 2R 1L 1L 2L 2L 4L 1R 4L 2L 3R 2R 2R 1L 3L 3L";

fn expanded(text: &str) -> String {
    text.replace("@3", FOR_THREE).replace("@4", "[Rules \"folk,players=4\"]").replace("END", END)
}

#[test]
fn typed_records_give_their_game_or_name_the_fault() {
    let mut wrong = Vec::new();
    for (text, fields) in rows(include_str!("../vectors/ring-records.txt")) {
        let text = expanded(&text);
        let read = text.parse::<Record>();
        let is_right = match &read {
            Err(error) => fields[0] == "refused" && error.to_string().contains(fields[1]),
            Ok(record) => {
                assert_eq!(record.to_string().parse().as_ref(), Ok(record), "{text:?}");
                let moves: Vec<_> = record.game().moves().iter().map(Move::to_string).collect();
                record.game().rules().to_string() == fields[0]
                    && moves.join(" ") == expanded(fields[1])
            }
        };
        let any = text.parse::<AnyRecord>();
        if !is_right || any != read.clone().map(AnyRecord::Ring) {
            wrong.push(format!("{text:?} gives {:?}", read.map(|it| it.to_string())));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_written_record_has_a_line_for_each_round_and_keeps_all_that_was_said() {
    let text = expanded("Tết\n@3 [Computer2 hard]\n4R (5R) 3R 5R {hay} 2R 0-1-0\nLan: thôi");
    let written = "Tết\n@3\n[Computer2 \"hard\"]\n\n1. 4R {(5R)} 3R 5R {hay}\n\
                   2. 2R {0-1-0} {Lan: thôi}\n";
    assert_eq!(text.parse::<Record>().unwrap().to_string(), expanded(written));
}

#[test]
fn each_kind_of_record_refuses_the_other_by_its_rules() {
    let more = RecordErrorKind::Rules(RulesError::MorePlayers(Players::Three));
    for text in ["\n@3 4R", "\n@3 END 25-18-6", "\n@3\nSeat 1 4R oops"].map(expanded) {
        let error = text.parse::<oanquan_rules::Record>().unwrap_err();
        assert_eq!((error.line(), error.kind()), (Some(2), &more), "{text}");
        assert_eq!(oanquan_rules::Record::all_from_bytes(text.as_bytes()), Err(error));
    }
    for text in ["3R", "[Rules \"folk,players=2\"] 3R"] {
        assert!(text.parse::<oanquan_rules::Record>().is_ok());
        let error = text.parse::<Record>().unwrap_err();
        assert_eq!(error.kind(), &RecordErrorKind::Rules(RulesError::TwoPlayers));
    }
}

#[test]
fn utf_16_is_read_and_an_oversized_file_is_refused() {
    let text = expanded("\u{feff}@3 [Seat1 “Trâu”] END");
    let record = text.parse::<Record>().unwrap();
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_eq!(AnyRecord::from_bytes(&bytes), Ok(AnyRecord::Ring(record.clone())));
    }
    let large = text + &" ".repeat(Record::MAX_BYTES);
    for read in [large.parse(), Record::from_bytes(large.as_bytes())] {
        assert_eq!(read.unwrap_err().kind(), &RecordErrorKind::TooLarge);
    }
}
