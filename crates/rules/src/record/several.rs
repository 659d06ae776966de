//! Files of several games.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::decode::{decode, is_blank, with_plain_line_ends};
use super::{Record, RecordError, check_size, read, title};

impl Record {
    /// Reads a file that may hold several games, each begun by its tags or by move 1. Text
    /// with no tag and no move holds none.
    ///
    /// ```
    /// use oanquan_rules::Record;
    ///
    /// let records = Record::all_from_bytes(b"1. 3R 1R\n1. 5R 3R 0-1\n[Rules folk] 4R")?;
    /// let lengths: Vec<_> = records.iter().map(|record| record.game().moves().len()).collect();
    /// assert_eq!(lengths, [2, 2, 1]);
    /// # Ok::<(), oanquan_rules::RecordError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::from_bytes`], if any of the games is at fault. The limit is for the whole file.
    pub fn all_from_bytes(bytes: &[u8]) -> Result<Vec<Self>, RecordError> {
        check_size(bytes)?;
        let text = with_plain_line_ends(&decode(bytes)?);
        read_written(&text).map_or_else(|| read::read_all(&text), Ok)
    }

    /// Writes several games as one file, with an empty line between them.
    /// [`Self::all_from_bytes`] reads the same records back.
    ///
    /// ```
    /// # use oanquan_rules::*;
    /// let records: Vec<Record> = vec!["3R 1R".parse()?, "[Rules folk] 4R".parse()?];
    /// let file = Record::all_to_string(&records)?;
    /// assert_eq!(Record::all_from_bytes(file.as_bytes())?, records);
    /// # Ok::<(), RecordError>(())
    /// ```
    ///
    /// # Errors
    /// The file would be longer than [`Self::MAX_BYTES`], and so could not be read.
    pub fn all_to_string<'a>(
        records: impl IntoIterator<Item = &'a Self>,
    ) -> Result<String, RecordError> {
        let mut text = String::new();
        for record in records {
            if !text.is_empty() {
                text.push('\n');
            }
            text += &record.to_string();
            check_size(text.as_bytes())?;
        }
        Ok(text)
    }
}

/// The games of a text that is all in the written form. The reader of typed games would join a game
/// with no move to the next, and could take a later game's title for moves or a result.
fn read_written(mut text: &str) -> Option<Vec<Record>> {
    let mut records = Vec::new();
    while !text.trim_start_matches(is_blank).is_empty() {
        let (first, rest) = text.split_at(written_len(text)?);
        let record = read::read(first).ok()?;
        if !words(first).eq(words(&record.to_string())) {
            return None;
        }
        records.push(record);
        text = rest;
    }
    Some(records)
}

/// A written record is a title, tags, an empty line, and moves up to the next empty line.
fn written_len(text: &str) -> Option<usize> {
    let mut len = title::above_rules_tag(text)?;
    let (mut empty_lines, mut in_comment) = (0, false);
    for line in text[len..].split_inclusive('\n') {
        len += line.len();
        if !in_comment && line.chars().all(is_blank) {
            empty_lines += 1;
        } else if let Some(brace) = line.rfind(['{', '}']).filter(|_| empty_lines > 0) {
            in_comment = line[brace..].starts_with('{');
        }
        if empty_lines == 2 {
            break;
        }
    }
    Some(len)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_blank).filter(|word| !word.is_empty())
}
