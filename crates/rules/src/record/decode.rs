//! From a file's bytes to text.

use alloc::string::String;

use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::tag::WRITTEN_RULES;
use super::{RecordError, RecordErrorKind};

/// A zero byte among the first so many shows UTF-16 that has no byte-order mark.
const SNIFFED_BYTES: usize = 16;

/// A byte-order mark stays in the text, where it counts as blank.
pub(super) fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    let encoding = encoding_of(bytes).ok_or_else(|| encoding_error(""))?;
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let capacity = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(capacity.unwrap_or_default());
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        (DecoderResult::InputEmpty, _) => Ok(text),
        _ => Err(encoding_error(&text)),
    }
}

/// None for UTF-32, which would otherwise pass for UTF-16.
fn encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    // The title of a record that was written here may hold any character.
    if bytes.windows(WRITTEN_RULES.len()).any(|part| part == WRITTEN_RULES.as_bytes()) {
        return Some(UTF_8);
    }
    let first_zero = bytes.iter().take(SNIFFED_BYTES).position(|&byte| byte == 0);
    match (bytes, first_zero) {
        ([0xff, 0xfe, 0, 0, ..] | [0, 0, ..], _) => None,
        ([0xff, 0xfe, ..], _) => Some(UTF_16LE),
        ([0xfe, 0xff, ..], _) => Some(UTF_16BE),
        (_, Some(index)) if index % 2 == 1 => Some(UTF_16LE),
        (_, Some(_)) => Some(UTF_16BE),
        (_, None) => Some(UTF_8),
    }
}

fn encoding_error(text_before: &str) -> RecordError {
    let line = with_plain_line_ends(text_before).matches('\n').count() + 1;
    RecordError::in_line(line, RecordErrorKind::Encoding)
}

pub(super) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// White space, and the invisible marks that editors leave behind.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
}
