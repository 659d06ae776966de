//! `[Name "value"]`.

use alloc::string::String;
use core::fmt::{self, Write};

use super::decode::is_blank;

pub(super) const RULES: &str = "Rules";
pub(super) const POSITION: &str = "Position";

const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '\'', '‘', '’'];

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

    /// Reads the tag that `line` begins with, and returns it with the rest of the line.
    pub(super) fn parse(line: &str) -> Option<(Self, &str)> {
        let inside = line.strip_prefix('[')?.trim_start_matches(is_blank);
        let (name, rest) = inside.split_at(inside.find(|c| !is_name_char(c))?);
        let rest = rest.trim_start_matches(|c| is_blank(c) || c == ':' || c == '=');
        let (value, rest) = if let Some(quoted) = rest.strip_prefix('"') {
            // Curly quotes inside straight ones are text, unless nothing else closes the value.
            parse_value(quoted, &['"']).or_else(|| parse_value(quoted, &QUOTES))?
        } else if let Some(quoted) = rest.strip_prefix(QUOTES) {
            parse_value(quoted, &QUOTES)?
        } else {
            let (bare, rest) = rest.split_once(']')?;
            (bare.trim_end_matches(is_blank).into(), rest)
        };
        (!name.is_empty()).then(|| (Self { name: name.into(), value }, rest))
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
