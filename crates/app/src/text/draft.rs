//! A name while it is being typed.

use super::Name;
use super::letters::{composed, letters, on_one_line, runs_leftwards};

/// One line with a caret, which is always between letters. It is never longer than a name, but
/// keeps its spaces as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    text: String,
    /// In bytes.
    caret: usize,
}

impl Draft {
    /// With the caret at its end.
    pub(crate) fn of(name: &Name) -> Self {
        Self { text: name.to_string(), caret: name.as_str().len() }
    }

    /// What lies before the caret.
    pub(crate) fn before(&self) -> &str {
        &self.text[..self.caret]
    }

    pub(crate) fn after(&self) -> &str {
        &self.text[self.caret..]
    }

    /// Replaces all the text, and says whether it fitted. What is too much is taken from before the
    /// caret, where it was typed.
    pub(crate) fn replace(&mut self, before: &str, after: &str) -> bool {
        let [before, after] = [before, after].map(|it| composed(&on_one_line(it)));
        let (mut kept, rest) = (Name::beginning_of(&before), Name::beginning_of(&after));
        self.text = loop {
            let text = composed(&[kept, rest].concat());
            match letters(kept).last() {
                Some(last) if Name::beginning_of(&text) != text => {
                    kept = &kept[..kept.len() - last.len()];
                }
                _ => break text,
            }
        };
        self.move_to(kept.len());
        kept == before && rest == after
    }

    /// Replaces what lies before the caret, and says whether it fitted.
    pub(crate) fn rewrite(&mut self, before: &str) -> bool {
        let after = self.after().to_owned();
        self.replace(before, &after)
    }

    /// Says whether all of it fitted.
    pub(crate) fn insert(&mut self, text: &str) -> bool {
        self.rewrite(&[self.before(), text].concat())
    }

    pub(crate) fn erase_before(&mut self) {
        if self.step_back() {
            self.erase_after();
        }
    }

    pub(crate) fn erase_after(&mut self) {
        let Self { text, caret } = self.clone();
        self.step_on();
        self.replace(&text[..caret], &text[self.caret..]);
    }

    /// Says whether there was a letter to pass.
    pub(crate) fn step_back(&mut self) -> bool {
        let passed = letters(self.before()).last().map_or(0, str::len);
        self.caret -= passed;
        passed > 0
    }

    pub(crate) fn step_on(&mut self) -> bool {
        let passed = letters(self.after()).next().map_or(0, str::len);
        self.caret += passed;
        passed > 0
    }

    /// Puts the caret at this byte, or else after the letter that the byte is in.
    pub(crate) fn move_to(&mut self, byte: usize) {
        self.caret = 0;
        while self.caret < byte && self.step_on() {}
    }

    /// Whether it is set from right to left, on a page that is or is not.
    pub(crate) fn is_right_to_left(&self, is_page_so: bool) -> bool {
        let mut ways = self.text.chars().filter_map(runs_leftwards);
        ways.next().map_or(is_page_so, |first| first || is_page_so && ways.any(|it| it))
    }
}
