//! A game as it is stored or linked to: its record, under a tag that shows if it was cut short.

use oanquan_rules::ring::{self, AnyRecord};
use oanquan_rules::{Position, RecordError, Rules};

use crate::text::{Cause, Language};

/// The first tag: how many tags, moves and comments follow. Unlike a checksum, it survives an editor
/// that changes the encoding or the line ends, and a move that is added by hand.
pub(super) const PARTS_TAG: &str = "SavedParts";

/// Why some bytes give no record.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unread {
    #[error("the file is empty")]
    Empty,
    /// It is only a title.
    #[error("it holds no game")]
    NoGame,
    #[error("its end is missing")]
    CutShort,
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl Cause for Unread {
    fn message(&self, language: Language) -> Option<String> {
        match self {
            Self::Empty => Some(language.say("error-empty-file")),
            Self::NoGame => Some(language.say("error-no-game")),
            Self::CutShort => Some(language.say("error-cut-short")),
            Self::Record(cause) => cause.message(language),
        }
    }
}

/// They are counted apart, as half a move can be read as a comment.
fn parts(record: &AnyRecord) -> [usize; 3] {
    let (setup, tags, moves, comments) = match record {
        AnyRecord::Two(record) => {
            let (game, rules) = (record.game(), record.game().rules());
            let setup = [rules != Rules::STANDARD, *game.start() != Position::start(rules)];
            (setup, record.tags().count(), game.moves(), record.comments().count())
        }
        AnyRecord::Ring(record) => {
            let game = record.game();
            let setup = [true, *game.start() != ring::Position::start(game.rules())];
            (setup, record.tags().count(), game.moves(), record.comments().count())
        }
    };
    [setup.into_iter().filter(|&is_unusual| is_unusual).count() + tags, moves.len(), comments]
}

/// Removes the tag, and returns its value.
fn take_parts_tag(record: &mut AnyRecord) -> Option<String> {
    let value;
    match record {
        AnyRecord::Two(record) => {
            value = record.tag(PARTS_TAG).map(String::from);
            record.remove_tag(PARTS_TAG);
        }
        AnyRecord::Ring(record) => {
            value = record.tag(PARTS_TAG).map(String::from);
            record.remove_tag(PARTS_TAG);
        }
    }
    value
}

/// The text to store for a record's text. It fails where that could not be read back.
pub(crate) fn text(record: &str) -> Result<String, Unread> {
    let mut record: AnyRecord = record.parse()?;
    take_parts_tag(&mut record);
    let mut text = record.to_string();
    let title = text.split_inclusive('\n').take_while(|line| !line.starts_with("[Rules \""));
    let first_tag = title.map(str::len).sum();
    let [tags, moves, comments] = parts(&record);
    text.insert_str(first_tag, &format!("[{PARTS_TAG} \"{tags} {moves} {comments}\"]\n"));
    read(text.as_bytes()).map(|_| text)
}

/// Reads what was stored, or a record from anywhere else.
pub(crate) fn read(bytes: &[u8]) -> Result<AnyRecord, Unread> {
    if bytes.is_empty() {
        return Err(Unread::Empty);
    }
    let mut record = AnyRecord::from_bytes(bytes)?;
    // Another program that writes the record again puts the rules first, and leaves the counts stale.
    let find = |word: &str| bytes.windows(word.len()).position(|it| it == word.as_bytes());
    let is_rewritten = find("[Rules ").is_some_and(|rules| find(PARTS_TAG) > Some(rules));
    let counts = take_parts_tag(&mut record).filter(|_| !is_rewritten).unwrap_or_default();
    let promised: Vec<usize> = counts.split(' ').map_while(|count| count.parse().ok()).collect();
    match parts(&record) {
        found if found.iter().zip(&promised).any(|(found, promised)| found < promised) => {
            Err(Unread::CutShort)
        }
        [0, 0, _] if !bytes.contains(&b']') => Err(Unread::NoGame),
        _ => Ok(record),
    }
}

#[cfg(test)]
mod tests {
    use oanquan_rules::Record;

    use super::*;

    const RECORDS: [&str; 7] = [
        "[Rules \"players=3\"]",
        "[Rules \"folk,players=4\"] [Seat2 \"Lân\"] [Computer3 cat] 2L 1L {hay} 2L 5L 2R",
        "[Rules standard]",
        "4R 5R 1R",
        "[Rules folk]",
        "Ván đầu\n[Rules folk] [South \"Lân\"] [Computer cat] {mở} 3R 1L {hay} 5L 5R 3L {hết}",
        "[Position \"1,0,1,0,0/0Q/0,0,0,0,0/3Q s 43 2 0\"]",
    ];

    #[test]
    fn a_text_that_is_cut_at_any_byte_is_refused_unless_it_is_the_same_record() {
        for record in RECORDS {
            let (whole, text) = (record.parse::<AnyRecord>().unwrap(), text(record).unwrap());
            assert_eq!(read(text.as_bytes()).unwrap(), whole);
            for length in 0..text.len() {
                let cut = read(&text.as_bytes()[..length]);
                assert!(cut.is_err() || cut.unwrap() == whole, "{text} at {length}");
            }
        }
    }

    #[test]
    fn an_editor_may_change_its_encoding_and_add_moves() {
        let edited = format!("\u{feff}{} 1R", text("4R 5R").unwrap().replace('\n', "\r\n"));
        let utf16: Vec<u8> = edited.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(&utf16).unwrap(), "4R 5R 1R".parse().unwrap());
    }

    #[test]
    fn another_program_may_take_a_move_back() {
        let mut record: Record = text("4R 5R").unwrap().parse().unwrap();
        record.set_game("4R".parse::<Record>().unwrap().game().clone());
        assert_eq!(read(record.to_string().as_bytes()).unwrap(), "4R".parse().unwrap());
    }

    #[test]
    fn what_would_be_too_long_to_read_is_not_written() {
        let record = format!("3R {{{}}}", "a".repeat(Record::MAX_BYTES - 10));
        assert!(record.parse::<Record>().is_ok() && text(&record).is_err());
    }
}
