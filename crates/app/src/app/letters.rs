//! Messages from a friend far away, and to one.

use std::sync::Arc;

use oanquan_rules::{MatchLength, Side};

use super::App;
use crate::play::post::{Letter, Receipt, Unreadable};
use crate::play::{Filed, PersonId, Session, link};
use crate::screens::Action;
use crate::screens::confirm::Confirm;
use crate::screens::new_game;

impl App {
    /// What the player sends to the friend in the current game.
    pub(super) fn letter(&self) -> Option<String> {
        Some(link::to_letter(self.address.as_deref(), &Letter::of(self.session())?.code()))
    }

    pub(super) fn refuse_letter(&mut self, fault: Unreadable) {
        let message = match fault {
            Unreadable::CutShort => "letter-cut-short",
            Unreadable::Altered => "letter-altered",
            Unreadable::Newer => "letter-newer",
        };
        self.tell(message, "");
    }

    fn receipt(&self, letter: &Letter, person: PersonId) -> Receipt {
        match self.navigator.game.referee.game_of(letter) {
            Some(ours) => letter.received_in(ours),
            None if self.preferences.profile().has_closed(letter.game()) => Receipt::Closed,
            None => letter.received_by(person),
        }
    }

    /// Only the answer that a game is waiting for changes anything without asking.
    pub(super) fn open_letter(&mut self, letter: Letter) {
        let player = self.preferences.player();
        match self.receipt(&letter, player) {
            Receipt::Answer(_) => self.take_letter(&letter, player),
            Receipt::Invitation(game) => self.ask_about(letter, &game, "letter-invitation", true),
            Receipt::OtherGame(game) => self.ask_about(letter, &game, "letter-other-game", false),
            Receipt::MovedForUs(game) => {
                self.ask_about(letter, &game, "letter-moved-for-you", false)
            }
            Receipt::Repeated => {
                // Whoever taps a link again is looking for its game.
                let id = self.navigator.game.referee.game_of(&letter).and_then(Session::id);
                self.act(id.map_or(Action::Resume, Action::TakeUp));
                self.tell("letter-repeated", "");
            }
            Receipt::Old => self.tell("letter-old", ""),
            Receipt::Own => self.tell("letter-own", ""),
            Receipt::Closed => self.tell("letter-closed", ""),
            Receipt::Conflicting => self.tell("letter-conflicting", ""),
        }
    }

    fn ask_about(&mut self, letter: Letter, game: &Session, message: &str, is_welcome: bool) {
        let (context, language, letter) = (self.context(), self.language(), Arc::new(letter));
        let mut people = self.preferences.people();
        people.sort_by_key(|person| person.id != self.preferences.player());
        let is_new = self.navigator.game.referee.game_of(&letter).is_none();
        let answers = people.iter().take(if is_new { people.len() } else { 1 }).map(|person| {
            let label = match (is_new, people.len()) {
                (false, _) => language.say("letter-accept"),
                (_, 1) => language.say("new-game-start"),
                _ => language.say_with("letter-play-as", [("name", person.label(language).into())]),
            };
            (label, Action::TakeLetter(letter.clone(), person.id))
        });
        let length = language.say(match game.agreement().length {
            None => "length-single",
            Some(MatchLength::Short) => "length-short",
            Some(_) => "length-long",
        });
        let rules = language.rules_spelt_out(game.game().rules());
        let (words, terms) =
            (game.say_of(Side::North, message, language), new_game::summary(game, context));
        let words = format!("{words}\n\n{length} · {terms}\n{rules}");
        let confirm = Confirm {
            title: language.say("friend"),
            words,
            answers: answers.collect(),
            is_welcome,
        };
        self.drop_question();
        self.act(confirm.open());
    }

    /// A question about an earlier message must not lie in wait beneath the one about a later.
    fn drop_question(&mut self) {
        if self.navigator.top_sheet_as::<Confirm>().is_some() {
            self.act(Action::CloseSheet);
        }
    }

    pub(super) fn take_letter(&mut self, letter: &Letter, person: PersonId) {
        let (Receipt::Answer(told)
        | Receipt::Invitation(told)
        | Receipt::OtherGame(told)
        | Receipt::MovedForUs(told)) = self.receipt(letter, person)
        else {
            return self.open_letter(letter.clone());
        };
        self.act(Action::Resume);
        let (told, game) = (
            told.dated(self.today).named_after(&self.preferences.profile().people()),
            &mut self.navigator.game,
        );
        let earlier = game.referee.game_of(letter);
        let rounds_seen =
            earlier.map_or(usize::MAX, |it| it.round_number() - usize::from(!it.is_over()));
        game.referee.take_letter(told, earlier.and_then(Session::id));
        game.show_news(rounds_seen);
    }
}
