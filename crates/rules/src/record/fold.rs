//! Text reduced to one spelling: lower case, with no accents and no invisible marks.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use unicode_normalization::char::decompose_compatible;

use super::tag::QUOTES;

/// A range of bytes in a record's text.
pub(super) type Span = Range<usize>;

/// Part of a record, folded, with the way back to what was typed.
pub(super) struct Folded<'a> {
    pub(super) source: &'a str,
    pub(super) text: String,
    /// Where in `source` each byte of `text` comes from, and last, where the part ends.
    origins: Vec<usize>,
}

impl<'a> Folded<'a> {
    pub(super) fn new(source: &'a str, part: Span) -> Self {
        let (mut text, mut origins) = (String::new(), Vec::new());
        for (index, c) in source[part.clone()].char_indices() {
            push_folded(&mut text, c);
            origins.resize(text.len(), part.start + index);
        }
        origins.push(part.end);
        Self { source, text, origins }
    }

    /// Where in the source a tail of the folded text begins.
    pub(super) fn origin(&self, tail: &str) -> usize {
        self.origins[self.text.len() - tail.len()]
    }

    /// The tail of the folded text that begins at this place in the source.
    pub(super) fn tail_from(&self, origin: usize) -> &str {
        &self.text[self.origins.partition_point(|&earlier| earlier < origin)..]
    }

    pub(super) fn end(&self) -> usize {
        self.origin("")
    }
}

pub(super) fn fold(text: &str) -> String {
    let mut folded = String::new();
    text.chars().for_each(|c| push_folded(&mut folded, c));
    folded
}

fn push_folded(text: &mut String, c: char) {
    // Nothing here spells a move, and one ligature would become eighteen letters.
    if matches!(c, '\u{3200}'..='\u{fdff}') {
        return text.push(c);
    }
    decompose_compatible(c, |part| match part {
        // Accents, but not the strokes that cross a letter out.
        '\u{300}'..='\u{333}' => {}
        // Soft hyphens, zero widths, marks of direction, variation selectors and keycaps.
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
        '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
        'đ' | 'Đ' | 'Ð' => text.push('d'),
        '‐'..='―' | '−' | '➖' => text.push('-'),
        '⁄' => text.push('/'),
        '、' => text.push(','),
        '。' => text.push('.'),
        '【' => text.push('['),
        '】' => text.push(']'),
        '\t' => text.push('\t'),
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
        _ if part.is_whitespace() || part == '\u{1a}' => text.push(' '),
        _ if QUOTES.contains(&part) => text.push('"'),
        _ => text.push(part.to_ascii_lowercase()),
    });
}
