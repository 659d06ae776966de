//! Typing a name, with any keyboard or with none.

mod keys;
mod view;

use std::sync::Arc;

use keys::Keys;

use super::common::{Action, Context, Sheet, Update, View};
use crate::content::keyboards::{self, Keyboard, Mark};
use crate::shell::Edit;
use crate::text::{Draft, Name};
use crate::ui::Id;

pub(crate) const FIELD: Id = Id::new("field");

pub(crate) struct Naming {
    title: String,
    done: Arc<dyn Fn(Name) -> Action + Send + Sync>,
    draft: Draft,
    /// What an input method shows at the caret, and the byte of its own caret in that.
    composing: (String, usize),
    refusal: Option<Refusal>,
    keyboard: &'static Keyboard,
    keys: Keys,
    /// Whether the next letter has the other case than it would by itself.
    is_case_switched: bool,
    /// Whether the clipboard has been asked for, as its text comes just as a dropped file does.
    pub(crate) awaits_paste: bool,
}

/// Why the last thing that the player tried was not done.
#[derive(Clone, Copy)]
enum Refusal {
    Empty,
    TooLong,
}

#[derive(Clone)]
pub(in crate::screens) enum Message {
    Write(String),
    Mark(&'static Mark),
    Erase,
    SwitchCase,
    Show(Keys),
    Choose(&'static Keyboard),
    Done,
}

impl Naming {
    /// Asks for a name. The sheet has closed by the time that `done`'s action is taken.
    pub(crate) fn open(
        title: String,
        initial: Option<Name>,
        done: impl Fn(Name) -> Action + Send + Sync + 'static,
    ) -> Action {
        let (draft, done) = (initial.map(|it| Draft::of(&it)).unwrap_or_default(), Arc::new(done));
        Action::open(move |context| Self {
            title: title.clone(),
            done: done.clone(),
            draft: draft.clone(),
            composing: Default::default(),
            refusal: None,
            keyboard: keyboards::for_language(context.language)[0],
            keys: Keys::Letters,
            is_case_switched: false,
            awaits_paste: false,
        })
    }

    /// What the Done button does.
    pub(crate) fn confirm() -> Action {
        Self::send(Message::Done)
    }

    pub(crate) fn edit(&mut self, edit: Edit) {
        let mut has_fitted = true;
        match edit {
            // An input method sends this before and after it commits, and has nothing new to say.
            Edit::Compose(text, _) if text.is_empty() => return self.composing = (text, 0),
            Edit::Compose(text, caret) => {
                let caret = text.floor_char_boundary(caret);
                self.composing = (text, caret);
            }
            Edit::Insert(text) => {
                self.composing = Default::default();
                has_fitted = self.draft.insert(&text);
            }
            Edit::Replace(before, after)
                if (self.draft.before(), self.draft.after()) == (&before, &after) =>
            {
                return;
            }
            Edit::Replace(before, after) => {
                self.composing = Default::default();
                has_fitted = self.draft.replace(&before, &after);
            }
            Edit::Backspace => self.draft.erase_before(),
            Edit::Delete => self.draft.erase_after(),
            Edit::Home => self.draft.move_to(0),
            Edit::End => self.draft.move_to(usize::MAX),
        }
        self.after_change(has_fitted);
    }

    fn after_change(&mut self, has_fitted: bool) {
        self.refusal = (!has_fitted).then_some(Refusal::TooLong);
        self.is_case_switched = false;
    }

    /// Replaces what lies before the caret.
    fn rewrite(&mut self, before: &str) {
        let has_fitted = self.draft.rewrite(before);
        self.after_change(has_fitted);
    }

    /// Moves the caret by one letter, and says whether it could.
    pub(crate) fn step(&mut self, is_onwards: bool) -> bool {
        if is_onwards { self.draft.step_on() } else { self.draft.step_back() }
    }

    /// Puts the caret at this byte, unless an input method has it.
    pub(crate) fn point_at(&mut self, byte: usize) {
        if self.composing.0.is_empty() {
            self.draft.move_to(byte);
        }
    }

    /// All that the field shows.
    fn shown(&self) -> String {
        [self.draft.before(), &self.composing.0, self.draft.after()].concat()
    }
}

impl Update for Naming {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Write(key) => {
                self.rewrite(&self.keyboard.write(self.draft.before(), &key));
                return matches!(self.keys, Keys::Group(_)).then(|| self.show(Keys::Letters));
            }
            Message::Mark(mark) => {
                self.rewrite(&self.keyboard.mark(self.draft.before(), mark, self.is_capital()).1);
            }
            Message::Erase => self.edit(Edit::Backspace),
            Message::SwitchCase => self.is_case_switched ^= true,
            Message::Show(keys) => return Some(self.show(keys)),
            Message::Choose(keyboard) => {
                self.keyboard = keyboard;
                return Some(self.show(Keys::Letters));
            }
            Message::Done => match Name::new(&self.shown()) {
                Some(name) => {
                    return Some(Action::Several(vec![Action::CloseSheet, (self.done)(name)]));
                }
                None => self.refusal = Some(Refusal::Empty),
            },
        }
        None
    }
}

impl Sheet for Naming {
    fn view(&self, context: Context<'_>) -> View {
        View { root: self.paper(context), first_focus: FIELD }
    }
}
