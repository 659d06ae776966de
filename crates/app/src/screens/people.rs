//! The people who share this device, and whose turn at it it is.

use super::common::{Action, Context, Sheet, View, Widget, entry, note, page, subheading};
use super::naming::Naming;
use super::notice::Notice;
use super::person::PersonCard;
use crate::content::animals;
use crate::content::ladder::RUNGS;
use crate::play::{Person, PersonId};
use crate::player::{Change, PersonEdit};
use crate::text::Name;
use crate::ui::theme::{GAP, RED};
use crate::ui::{Backing, Tone, icons};

pub(crate) struct People;

pub(super) fn face(person: &Person, size: f32) -> Option<Widget> {
    animals::playing_as(person.face).map(|figurine| Widget::portrait(figurine, size))
}

/// Asks for the name of this person, or of a new one. It must be nobody else's.
pub(super) fn ask_name(person: Option<&Person>, context: Context<'_>) -> Action {
    let (id, refusal) = (person.map(|it| it.id), context.say("people-name-taken"));
    let others = context.preferences.people().into_iter().filter(|it| Some(it.id) != id);
    let taken: Vec<Name> = others.filter_map(|it| it.name).collect();
    let initial = person.and_then(|it| it.name.clone());
    Naming::open(context.say("people-name"), initial, move |name| match id {
        _ if taken.iter().any(|known| known.is_same(&name)) => Notice(refusal.clone()).open(),
        Some(id) => Change::Edit(id, PersonEdit::Name(name)).into(),
        None => Change::Add(name).into(),
    })
}

fn stars(person: PersonId, context: Context<'_>) -> String {
    let progress = context.preferences.profile().progress(person);
    let stars: u8 = RUNGS.iter().map(|&rung| progress.stars(rung)).sum();
    context.language.say_with("people-stars", [("count", stars.into())])
}

fn row(person: &Person, context: Context<'_>) -> Widget {
    let (id, name) = (person.id, person.label(context.language));
    let card = Action::open(move |_| PersonCard::new(id));
    let edit = Widget::icon_button(
        ("edit", id),
        context.say_of("people-edit", &name),
        icons::PENCIL,
        card,
    );
    let is_playing = id == context.player();
    let tick = is_playing
        .then(|| Widget::icon(icons::CHECK, 18.0, RED).called(context.say("people-playing")));
    let play = Action::from(Change::Play(id)).after_closing();
    let entry =
        entry(("person", id), face(person, 40.0), (name, Some(stars(id, context))), tick, play);
    let entry = if is_playing { entry.on(Backing::Control(Tone::Chosen)) } else { entry };
    Widget::row(GAP - 2.0, [entry.filling(), edit])
}

fn removed_row(person: &Person, context: Context<'_>) -> Widget {
    let words = (person.label(context.language), Some(context.say("people-bring-back")));
    let action = match context.preferences.has_room() {
        true => Change::Edit(person.id, PersonEdit::BringBack).into(),
        false => Notice(context.say("people-full")).open(),
    };
    let undo = Widget::icon(icons::UNDO, 18.0, RED);
    entry(("person", person.id), face(person, 40.0), words, Some(undo), action)
}

impl Sheet for People {
    fn view(&self, context: Context<'_>) -> View {
        let everyone = context.preferences.profile().people();
        let (removed, here): (Vec<&Person>, _) = everyone.iter().partition(|it| it.is_removed);
        let mut buttons: Vec<Widget> = here.iter().map(|person| row(person, context)).collect();
        let nameless = here.iter().find(|it| it.name.is_none() && it.id == context.player());
        buttons.extend(nameless.map(|person| {
            context.button("people-own-name", Some(icons::PENCIL), ask_name(Some(person), context))
        }));
        let add = match context.preferences.has_room() {
            true => ask_name(None, context),
            false => Notice(context.say("people-full")).open(),
        };
        buttons.push(context.button("people-add", Some(icons::PLUS), add));
        let mut parts = vec![Widget::column(GAP - 2.0, buttons), note(context.say("people-about"))];
        if !removed.is_empty() {
            parts.push(subheading(context.say("people-removed")));
            parts
                .push(Widget::column(GAP - 2.0, removed.iter().map(|it| removed_row(it, context))));
        }
        let body = Widget::scrolling("people", Widget::column(context.gap(), parts));
        let first_focus = ("person", context.player()).into();
        View { root: page(context, 460.0, context.say("people"), [body]), first_focus }
    }
}
