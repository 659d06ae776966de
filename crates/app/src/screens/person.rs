//! One person: their name, their face, and how they have done against each other player.

use oanquan_engine::Level;

use super::common::{Action, CLOSE, Context, Sheet, View, Widget, grid, note, page, subheading};
use super::past_games::History;
use super::people::ask_name;
use crate::content::animals;
use crate::play::{Opponent, Person, PersonId};
use crate::player::{Change, PersonEdit};
use crate::shell::{Effect, Input};
use crate::ui::theme::{GAP, RED, TIGHT};
use crate::ui::{Format, Tone, icons};

const WIDTH: f32 = 460.0;

pub(crate) struct PersonCard {
    id: PersonId,
    history: History,
}

impl PersonCard {
    pub(crate) fn new(id: PersonId) -> Self {
        Self { id, history: History::default() }
    }
}

fn faces(person: &Person, context: Context<'_>) -> Widget {
    let faces = Level::ANIMALS.iter().map(|&animal| {
        let is_chosen = animal == person.face;
        let portrait = animals::playing_as(animal).map(|figurine| Widget::portrait(figurine, 50.0));
        let tick = is_chosen.then(|| Widget::icon(icons::CHECK, 13.0, RED).placed(TIGHT, TIGHT));
        Widget::row(0.0, portrait.into_iter().chain(tick)).control(
            ("face", animal),
            Opponent::Computer(animal).label(context.language),
            if is_chosen { Tone::Chosen } else { Tone::Plain },
            Change::Edit(person.id, PersonEdit::Face(animal)).into(),
        )
    });
    grid(if context.format == Format::Upright { 4 } else { 6 }, GAP - 2.0, faces)
}

impl Sheet for PersonCard {
    fn view(&self, context: Context<'_>) -> View {
        let person = context.preferences.person(self.id);
        let parts = person.iter().flat_map(|person| {
            let remove = Action::from(Change::Edit(self.id, PersonEdit::Remove)).after_closing();
            let may_go = context.preferences.people().len() > 1;
            [
                Some(context.button(
                    "people-rename",
                    Some(icons::PENCIL),
                    ask_name(Some(person), context),
                )),
                Some(subheading(context.say("people-face"))),
                Some(faces(person, context)),
                self.history.tally(self.id, context),
                may_go.then(|| context.button("people-remove", Some(icons::MINUS), remove)),
                may_go.then(|| note(context.say("people-remove-about"))),
            ]
        });
        let body = Widget::scrolling("person", Widget::column(context.gap(), parts.flatten()));
        let title = person.map(|it| it.label(context.language)).unwrap_or_default();
        View { root: page(context, WIDTH, title, [body]), first_focus: CLOSE }
    }

    fn first_effect(&self) -> Option<Effect> {
        Some(Effect::ListGames)
    }

    fn receive(&mut self, answer: &Input) {
        if let Input::PastGames(records) = answer {
            self.history = History::new(records);
        }
    }
}
