//! What a player calls a person, or a set of rules.

use std::fmt;

use super::letters::{composed, is_visible, letters, on_one_line};

/// A short line of text with something to see in it, in NFC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    /// A letter counts as one with all its marks.
    pub(crate) const MOST_LETTERS: usize = 20;
    /// On average, over a name of the greatest length.
    const BYTES_TO_A_LETTER: usize = 6;

    /// Any text, tidied and cut to length; none if nothing of it would be seen.
    pub(crate) fn new(text: &str) -> Option<Self> {
        Self::up_to(Self::MOST_LETTERS, text)
    }

    /// The same, for a name that may have another length.
    pub(crate) fn up_to(most_letters: usize, text: &str) -> Option<Self> {
        let line = on_one_line(text);
        let words = composed(&line.split_whitespace().collect::<Vec<_>>().join(" "));
        let kept = Self::first_letters(most_letters, &words).trim_end();
        kept.chars().any(is_visible).then(|| Self(kept.into()))
    }

    /// As many whole letters as a name has room for.
    pub(super) fn beginning_of(text: &str) -> &str {
        Self::first_letters(Self::MOST_LETTERS, text)
    }

    /// A text that is longer than a name, cut with an ellipsis.
    pub(crate) fn shortened(text: &str) -> String {
        match Self::beginning_of(text) {
            whole if whole == text => whole.into(),
            beginning => format!("{}…", beginning.trim_end()),
        }
    }

    fn first_letters(most: usize, text: &str) -> &str {
        let ends = letters(text).take(most).scan(0, |end, letter| {
            *end += letter.len();
            Some(*end)
        });
        &text[..ends.take_while(|&end| end <= most * Self::BYTES_TO_A_LETTER).last().unwrap_or(0)]
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Whether the two differ in nothing but case.
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        // Going both ways makes one of ß, ẞ and SS, and of the two small sigmas.
        let folded = |name: &Self| composed(&name.0.to_lowercase().to_uppercase());
        folded(self) == folded(other)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tidied(text: &str) -> Option<String> {
        let name = Name::new(text)?;
        assert_eq!(Name::new(name.as_str()).as_ref(), Some(&name), "tidying again changes nothing");
        Some(name.to_string())
    }

    #[test]
    fn a_name_is_composed_and_on_one_line() {
        for (text, name) in [
            ("Nguye\u{302}\u{303}n Thi\u{323}", "Nguyễn Thị"),
            ("Vie\u{302}\u{323}t", "Việt"),
            ("\u{1100}\u{1175}\u{11b7}", "김"),
            ("  Lan \r\n\t Anh\u{3000}", "Lan Anh"),
            ("a\u{202e}b\u{2066}c\0\u{1b}\u{feff} \u{200f} d", "abc d"),
            ("e\u{202d}\u{301}", "é"),
            ("علی\u{200c}رضا", "علی\u{200c}رضا"),
            ("👩\u{200d}🌾", "👩\u{200d}🌾"),
        ] {
            assert_eq!(tidied(text).as_deref(), Some(name));
        }
    }

    #[test]
    fn what_cannot_be_seen_is_no_name() {
        for text in ["", " \n", "\u{200d}\u{200b}", "\u{3164}", "\u{2800}", "\u{301}", "\u{202e}"] {
            assert_eq!(tidied(text), None, "{text:?}");
        }
    }

    #[test]
    fn a_long_name_is_cut_between_letters() {
        assert_eq!(tidied(&"e\u{302}\u{303}".repeat(30)), Some("ễ".repeat(20)));
        assert_eq!(tidied(&"น้ำ".repeat(30)), Some("น้ำ".repeat(13)));
        assert_eq!(tidied(&format!("{} b", "a".repeat(19))), Some("a".repeat(19)));
        assert_eq!(tidied(&format!("x{}", "\u{301}".repeat(100))), None);
    }

    #[test]
    fn case_makes_no_other_name_but_a_mark_does() {
        let is_same = |a, b| Name::new(a).unwrap().is_same(&Name::new(b).unwrap());
        assert!(is_same("ĐỨC", "đức") && is_same("Weiß", "WEISS") && is_same("Оля", "оля"));
        assert!(!is_same("Lan", "Lân"));
    }
}
