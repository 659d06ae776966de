//! The keyboards that the game shows itself, from `assets/keyboards`, and what their keys write.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::read_all;
use crate::text::{Language, hangul, letters};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../assets/keyboards");

pub(crate) static ALL: LazyLock<Vec<Keyboard>> = LazyLock::new(|| {
    read_all(&FILES, |_, text| toml::from_str(text)).into_iter().map(|(_, it)| it).collect()
});

/// On a key, a mark stands on this in place of a letter.
const PLACEHOLDER: char = '◌';

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Keyboard {
    /// Its own name for itself.
    pub(crate) label: String,
    /// It comes first in these.
    languages: Vec<String>,
    pub(crate) is_right_to_left: bool,
    /// A row holds whole sets of so many keys.
    pub(crate) rows_of: Option<usize>,
    /// A key for each letter. Spaces are only for the reader of the file.
    keys: String,
    /// Keys that each open a page of other keys.
    groups: BTreeMap<String, String>,
    pub(crate) marks: Vec<Mark>,
    /// Whether a mark goes on any letter of the word that takes it, and not only on the last.
    marks_reach_back: bool,
    /// What Korean letters may join into.
    syllables: String,
}

/// A key that changes a letter of `from` into the one at the same place in `to`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Mark {
    from: String,
    to: String,
}

/// Every keyboard, with the language's own first.
pub(crate) fn for_language(language: Language) -> Vec<&'static Keyboard> {
    let (mut all, code): (Vec<_>, _) = (ALL.iter().collect(), language.to_string());
    all.sort_by_key(|keyboard| !keyboard.languages.contains(&code));
    all
}

fn translated(letter: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|pair| pair.0 == letter).map(|pair| pair.1)
}

/// The letter as a capital, if that is asked for and is one letter too.
pub(crate) fn cased(letter: &str, is_capital: bool) -> String {
    let capital = Some(letter.to_uppercase()).filter(|it| is_capital && letters(it).count() == 1);
    capital.unwrap_or_else(|| letter.into())
}

impl Keyboard {
    pub(crate) fn groups(&self) -> impl Iterator<Item = &str> {
        self.groups.keys().map(String::as_str)
    }

    /// The keys that write, in one of its groups or outside them.
    pub(crate) fn keys(&self, group: Option<&str>) -> impl Iterator<Item = &str> {
        let keys = group.and_then(|group| self.groups.get(group)).unwrap_or(&self.keys);
        keys.split_whitespace().flat_map(letters)
    }

    pub(crate) fn has_capitals(&self) -> bool {
        self.keys.contains(char::is_lowercase)
    }

    /// What `text` becomes when this key is pressed after it.
    pub(crate) fn write(&self, text: &str, key: &str) -> String {
        let mut start = text.chars();
        let joined = start.next_back().zip(key.chars().next());
        let joined = joined.and_then(|(before, letter)| hangul::joined(before, letter));
        // A consonant that would make a rare syllable waits for a vowel, so all can be drawn.
        match joined.filter(|joined| joined.chars().all(|it| self.syllables.contains(it))) {
            Some(joined) => [start.as_str(), &joined].concat(),
            None => [text, key.trim_start_matches(PLACEHOLDER)].concat(),
        }
    }

    /// The letter that a mark's key makes when it is pressed after `text`, and what the text becomes.
    /// It replaces another mark, and takes its own off. With no letter to go on, it brings one.
    pub(crate) fn mark(&self, text: &str, mark: &Mark, is_capital: bool) -> (String, String) {
        let reach = if self.marks_reach_back { usize::MAX } else { 1 };
        let word = text.char_indices().rev().take(reach).take_while(|it| it.1.is_alphabetic());
        let mut changes = word.filter_map(|(place, letter)| {
            let small = letter.to_lowercase().next()?;
            let bare = self.marks.iter().find_map(|it| translated(small, &it.to, &it.from));
            let bare = bare.unwrap_or(small);
            let marked = translated(bare, &mark.from, &mark.to)?;
            let made = if marked == small { bare } else { marked };
            Some((place..place + letter.len_utf8(), cased(&made.to_string(), letter != small)))
        });
        let (place, made) = changes.next().unwrap_or_else(|| {
            (text.len()..text.len(), cased(letters(&mark.to).next().unwrap_or(""), is_capital))
        });
        let changed = [&text[..place.start], &made, &text[place.end..]].concat();
        (made, changed)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::content::fonts::can_show;

    fn own(code: &str) -> &'static Keyboard {
        for_language(Language::matching(code).unwrap())[0]
    }

    #[test]
    fn each_language_has_a_keyboard_of_its_own_first() {
        for code in Language::all().iter().map(Language::to_string) {
            assert!(own(&code).languages.contains(&code), "{code}");
        }
    }

    #[test]
    fn all_that_a_keyboard_shows_or_writes_can_be_drawn() {
        for keyboard in ALL.iter() {
            let pages = keyboard.groups().map(Some).chain([None]);
            let keys = pages.flat_map(|group| keyboard.keys(group));
            let marked = keyboard.marks.iter().flat_map(|mark| letters(&mark.to));
            let joined = letters(&keyboard.syllables).filter(|it| !it.trim().is_empty());
            let all = keys.chain(marked).chain(joined).chain([keyboard.label.as_str()]);
            let both_cases = all.flat_map(|it| [cased(it, false), cased(it, true)]);
            let lacking: String = both_cases.filter(|it| !can_show(it)).collect();
            assert_eq!(lacking, "", "run `cargo xtask fonts`");
            for mark in &keyboard.marks {
                assert_eq!(mark.from.chars().count(), mark.to.chars().count(), "{mark:?}");
            }
        }
    }

    #[test]
    fn korean_letters_join_into_syllables() {
        let korean = own("ko");
        for (keys, text) in [
            ("ㄱㅣㅁㅁㅣㄴㅈㅜㄴ", "김민준"),
            ("ㅎㅏㄴㅏ", "하나"),
            ("ㅊㅗㅣㅇㅖㅊㅏㄴ", "최예찬"),
            ("ㅂㅏㄹㄱㅇㅡㅁ", "밝음"),
            ("ㅅㅡㄹㄱㅣ", "슬기"),
            ("ㅇㅖㅊ", "예ㅊ"),
            ("ㅏㅏㄱㄱ", "ㅏㅏㄱㄱ"),
        ] {
            assert_eq!(letters(keys).fold(String::new(), |so, key| korean.write(&so, key)), text);
        }
    }

    #[test]
    fn every_listed_korean_syllable_can_be_written() {
        let korean = own("ko");
        let mut written = BTreeSet::from([String::new()]);
        for _ in 0..4 {
            let next =
                written.iter().flat_map(|so| korean.keys(None).map(|it| korean.write(so, it)));
            written.extend(next.filter(|it| it.chars().count() == 1).collect::<Vec<_>>());
        }
        let listed = korean.syllables.split_whitespace().flat_map(letters);
        assert_eq!(listed.filter(|it| !written.contains(*it)).collect::<String>(), "");
    }

    #[test]
    fn a_tone_goes_on_the_last_vowel_of_the_word() {
        let vietnamese = own("vi");
        let tilde = |text| vietnamese.mark(text, &vietnamese.marks[3], false).1;
        for (text, marked) in
            [("Nguyên", "Nguyễn"), ("Ề", "Ễ"), ("Mỹ", "My"), ("Lê V", "Lê Vã"), ("", "ã")]
        {
            assert_eq!(tilde(text), marked);
        }
    }
}
