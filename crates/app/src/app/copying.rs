//! What goes to the clipboard, and what is shown when there is none.

use super::App;
use crate::play::post::Letter;
use crate::play::{link, saved};
use crate::screens::Copied;
use crate::screens::by_hand::ByHand;
use crate::shell::Effect;
use crate::text::Cause;

impl App {
    fn text_of(&self, what: Copied) -> Option<String> {
        let table = self.navigator.table();
        match what {
            Copied::Record => Some(table.record().to_string()),
            Copied::Link => Some(link::at(self.address.as_deref()?, &table.link()?)),
            Copied::Letter => self.letter(),
        }
    }

    pub(super) fn copy(&mut self, what: Copied) {
        let record = self.navigator.table().record();
        if let (Copied::Record, Err(cause)) = (what, saved::text(&record.to_string())) {
            return self.tell("notice-not-copied", &cause.in_words(self.language()));
        }
        let effect = if what == Copied::Letter { Effect::Share } else { Effect::Copy };
        self.effects.extend(self.text_of(what).map(effect));
        if what == Copied::Letter {
            self.navigator.game.referee.note_sent();
        }
        self.copied = Some(what);
    }

    pub(super) fn tell_of_no_clipboard(&mut self) {
        let shown = match self.copied.take() {
            Some(Copied::Letter) => {
                Letter::of(self.session()).map(|it| ("letter-by-hand", it.code_in_groups()))
            }
            Some(what) => self.text_of(what).map(|text| ("copy-by-hand", text)),
            None => None,
        };
        match shown {
            Some((message, text)) => self.act(ByHand { message, text }.open()),
            None => self.tell("notice-no-clipboard", ""),
        }
    }
}
