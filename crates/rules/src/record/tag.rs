//! `[Name "value"]`.

use alloc::string::String;
use core::fmt::{self, Write};

use unicode_normalization::UnicodeNormalization;

use super::decode::is_blank;

pub(super) const RULES: &str = "Rules";
pub(super) const POSITION: &str = "Position";
/// How the first tag of every written record begins.
pub(super) const WRITTEN_RULES: &str = "[Rules \"";

pub(super) const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Tag {
    pub(super) name: String,
    pub(super) value: String,
}

pub(super) fn is_name_char(c: char) -> bool {
    !(is_blank(c) || c.is_control() || QUOTES.contains(&c) || matches!(c, '[' | ']' | ':' | '='))
}

impl Tag {
    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

/// Whether a tag's value is in quotes. Without them it may be no tag at all, as in `[Hình ảnh]`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quoting {
    Quoted,
    Bare,
}

/// Reads the tags of one line, from left to right.
#[derive(Default)]
pub(super) struct TagReader {
    /// No straight quote closes a value in the rest of the line, so none is looked for again.
    lacks_straight_close: bool,
}

impl TagReader {
    /// The tag that `line` begins with, and the rest of the line.
    pub(super) fn read<'a>(&mut self, line: &'a str) -> Option<(Tag, Quoting, &'a str)> {
        let mut chars = line.chars();
        if chars.next()? == '[' {
            return self.read_inside(chars.as_str());
        }
        // Any other bracket is from a keyboard that types full-width forms.
        let (inside, rest) = chars.as_str().split_once([']', '］', '】'])?;
        let narrow: String = inside.nfkc().chain([']']).collect();
        let (tag, quoting, _) = Self::default().read_inside(&narrow)?;
        Some((tag, quoting, rest))
    }

    fn read_inside<'a>(&mut self, inside: &'a str) -> Option<(Tag, Quoting, &'a str)> {
        let inside = inside.trim_start_matches(is_blank);
        let (name, rest) = inside.split_at(inside.find(|c| !is_name_char(c))?);
        let rest = rest.trim_start_matches(|c| is_blank(c) || c == ':' || c == '=');
        let (quoting, (value, rest)) = if let Some(quoted) = rest.strip_prefix(QUOTES) {
            // Curly quotes inside straight ones are text, unless nothing else closes the value.
            let straight = if rest.starts_with('"') { self.straight_value(quoted) } else { None };
            (Quoting::Quoted, straight.or_else(|| parse_value(quoted, &QUOTES))?)
        } else {
            let (bare, rest) = rest.split_once(']')?;
            (Quoting::Bare, (bare.trim_end_matches(is_blank).into(), rest))
        };
        (!name.is_empty()).then(|| (Tag { name: name.into(), value }, quoting, rest))
    }

    fn straight_value<'a>(&mut self, text: &'a str) -> Option<(String, &'a str)> {
        let value = if self.lacks_straight_close { None } else { parse_value(text, &['"']) };
        self.lacks_straight_close = value.is_none();
        value
    }
}

/// Unescapes up to one of `quotes` that is followed by `]`.
fn parse_value<'a>(text: &'a str, quotes: &[char]) -> Option<(String, &'a str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    loop {
        let c = chars.next()?;
        if quotes.contains(&c)
            && let Some(rest) = chars.as_str().trim_start_matches(is_blank).strip_prefix(']')
        {
            return Some((value, rest));
        }
        match (c, chars.clone().next()) {
            ('\\', Some(escaped @ ('n' | '"' | '\\'))) => {
                value.push(if escaped == 'n' { '\n' } else { escaped });
                chars.next();
            }
            _ => value.push(c),
        }
    }
}

pub(super) fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &str) -> fmt::Result {
    write!(f, "[{name} \"")?;
    for c in value.chars() {
        match c {
            '\n' => f.write_str("\\n")?,
            '"' | '\\' => write!(f, "\\{c}")?,
            _ => f.write_char(c)?,
        }
    }
    f.write_str("\"]\n")
}
