//! From a file's bytes to text.

use alloc::borrow::Cow;
use alloc::string::String;

use super::{RecordError, RecordErrorKind};

/// How far to look for the zero bytes that give away UTF-16 with no byte-order mark.
const SNIFFED_BYTES: usize = 16;

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, RecordError> {
    let first_zero = bytes.iter().take(SNIFFED_BYTES).position(|&byte| byte == 0);
    let unit_from_bytes = match (bytes, first_zero) {
        ([0xff, 0xfe, 0, 0, ..] | [0, 0, ..], _) => return Err(encoding_error("")),
        ([0xff, 0xfe, ..], _) => u16::from_le_bytes,
        ([0xfe, 0xff, ..], _) => u16::from_be_bytes,
        (_, Some(place)) if place % 2 == 1 => u16::from_le_bytes,
        (_, Some(_)) => u16::from_be_bytes,
        (_, None) => return decode_utf8(bytes).map(Cow::Borrowed),
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for decoded in char::decode_utf16(pairs.iter().map(|&pair| unit_from_bytes(pair))) {
        text.push(decoded.map_err(|_| encoding_error(&text))?);
    }
    if !odd_byte.is_empty() {
        return Err(encoding_error(&text));
    }
    Ok(Cow::Owned(text))
}

fn decode_utf8(bytes: &[u8]) -> Result<&str, RecordError> {
    match bytes.utf8_chunks().next() {
        None => Ok(""),
        Some(chunk) if chunk.invalid().is_empty() => Ok(chunk.valid()),
        Some(chunk) => Err(encoding_error(chunk.valid())),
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
