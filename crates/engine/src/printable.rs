//! Text from outside, made fit to quote in a message: short, and with no control characters.

const EXCERPT_CHARS: usize = 32;

/// For a word of the input.
pub(crate) fn excerpt(text: &str) -> String {
    printable(text, EXCERPT_CHARS)
}

pub(crate) fn printable(text: &str, max_chars: usize) -> String {
    let shown = text.chars().take(max_chars).map(|c| match c {
        '\t' => ' ',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    });
    shown.chain(text.chars().nth(max_chars).map(|_| '…')).collect()
}
