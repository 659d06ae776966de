//! Typing a name: with keys, with an input method, and on the sheet's own keyboards.

use super::*;
use crate::screens::naming::Naming;
use crate::shell::Edit;
use crate::text::Name;

/// The name that is given goes to the clipboard, where a test can see it.
fn sheet(title: String, initial: &str) -> Action {
    Naming::open(title, Name::new(initial), |name| Effect::Copy(name.to_string()).into())
}

fn asking(initial: &str) -> Table {
    let mut table = Table::on(Screen::Home, "");
    table.act(sheet("Who are you?".into(), initial));
    table
}

impl Table {
    /// Replaces the text of the field that is open, and confirms it.
    #[track_caller]
    pub(super) fn type_name(&mut self, text: &str) {
        assert!(self.app.field().is_some(), "no field among {:?}", self.texts());
        self.edits([Edit::End]);
        self.edits(std::iter::repeat_n(Edit::Backspace, Name::MOST_LETTERS));
        self.edits([Edit::Insert(text.into())]);
        self.keys([Key::Enter]);
    }

    fn edits(&mut self, edits: impl IntoIterator<Item = Edit>) {
        for edit in edits {
            self.send(Input::Edit(edit));
        }
    }

    /// The field's text, with a bar for the caret.
    fn typed(&mut self) -> String {
        let field = self.app.field().expect("a field");
        format!("{}|{}", field.before, field.after)
    }
}

#[test]
fn done_closes_the_sheet_and_gives_the_name() {
    let mut table = asking("Lan");
    assert_eq!(table.typed(), "Lan|");
    table.type_name(" Nguye\u{302}\u{303}n  An ");
    assert_eq!(table.clipboard, "Nguyễn An");
    assert!(!table.app.navigator.has_sheet() && table.app.field().is_none());
}

#[test]
fn an_empty_name_is_refused_and_going_back_gives_none() {
    for back in [Input::Key(Key::Escape), Input::Back] {
        let mut table = asking("Lan");
        table.type_name("  ");
        table.assert_shows("Type a name first");
        table.keys([Key::Character('A')]);
        assert!(!table.shows("Type a name first"));
        table.send(back);
        assert!(table.clipboard.is_empty() && !table.app.navigator.has_sheet());
    }
}
