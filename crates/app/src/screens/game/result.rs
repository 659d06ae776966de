//! The winner, the count, and what to do next.

use oanquan_rules::{Termination, Verdict};

use super::quip::quip;
use super::{GameScreen, Message, friend};
use crate::play::Opponent;
use crate::screens::common::{
    Action, Command, Context, Update, View, Widget, beside_table, fields, flourish, heading, paper,
    sum,
};
use crate::screens::ladder::Ladder;
use crate::screens::new_game::NewGame;
use crate::screens::review::ReviewScreen;
use crate::screens::rounds::Rounds;
use crate::screens::rung::{self, RungCard};
use crate::ui::theme::{FADED_INK, GAP, INK};
use crate::ui::{Format, Id, Tone, icons, theme};

/// The two ways on, the likelier one last, and its id.
fn ways_on(context: Context<'_>) -> (Option<Widget>, Widget, Id) {
    let (message, action) = match context.session.is_finished() {
        true => ("result-again", Action::rematch()),
        false => ("match-next", GameScreen::send(Message::NextRound)),
    };
    if context.session.has_news_for_friend() {
        return (Some(context.button(message, None, action)), friend::send(context), friend::SEND);
    }
    if !context.session.is_finished() {
        return (None, context.primary(message, action), message.into());
    }
    let (other, likely, id) = games_to_come(context);
    (Some(other), likely, id)
}

fn games_to_come(context: Context<'_>) -> (Widget, Widget, Id) {
    let Context { language, session, .. } = context;
    let (again, ladder) = ("result-again", Action::open(|_| Ladder));
    let or_again = |other| (other, context.primary(again, Action::rematch()), again.into());
    let plain_again = context.button(again, None, Action::rematch());
    if session.lesson().is_some() {
        return (plain_again, context.primary("ladder", ladder), "ladder".into());
    }
    let Some(rung) = session.rung_at_stake() else {
        return or_again(context.button("new-game", None, Action::open(NewGame::new)));
    };
    let Some(next) = rung.above().filter(|_| session.stars() > 0) else {
        return or_again(context.button("ladder", Some(icons::PATH), ladder));
    };
    let (id, name) = ("result-next", Opponent::Computer(next.level).label(language));
    let label = language.say_with(id, [("name", name.into())]);
    (plain_again, Widget::button(id, label, None, Tone::Primary, RungCard::open(next)), id.into())
}

/// At the end of a match it names the match's winner, and otherwise the game's or the round's.
fn headline(context: Context<'_>) -> String {
    let Context { language, session, .. } = context;
    match session.standing().is_some() && session.is_finished() {
        true => session.match_in_words(language),
        false => session.headline(language).unwrap_or_default(),
    }
}

pub(super) fn view(context: Context<'_>, verdict: &Verdict) -> View {
    let Context { language, session, .. } = context;
    let note = |words| Widget::text(words, theme::SMALL.centred(), FADED_INK);
    let stars = Some(session.stars()).filter(|&it| it > 0);
    let quip = quip(session, language);
    let quip = quip.map(|words| language.say_with("quoted", [("words", words.into())]));
    let is_counted = !matches!(verdict.termination(), Some(Termination::Resigned(_)));
    // A screen reader hears of an end on the board with the last turn, but of no other, nor of a match's.
    let is_untold = verdict.termination().is_some() || session.standing().is_some();
    let told = |words: Widget| if is_untold { words.announced() } else { words };
    let is_plain = stars.is_none() && session.standing().is_none();
    let count = is_counted.then(|| sum(context, verdict));
    let is_count_first = context.is_cramped() && context.text_scale() > 1.0;
    let (first, later) = if is_count_first { (count, None) } else { (None, count) };
    let star_size = if context.is_cramped() { 23.0 } else { 36.0 };
    let body = [
        first,
        stars.map(|stars| rung::arriving_stars(stars, star_size, context).centred()),
        friend::advice(context)
            .map(|words| Widget::text(words, theme::BODY.centred(), INK).announced()),
        fields(session, context).map(Widget::announced),
        session.ending(language).map(note).map(told),
        (context.format == Format::Wide && is_plain).then(flourish),
        later,
        quip.map(|words| Widget::text(words, theme::BODY.centred(), INK)),
        session.lesson().map(|_| note(context.say("coach-done"))),
    ];
    let body = Widget::column(context.gap() / 2.0, body.into_iter().flatten());
    let (other, likely, first_focus) = ways_on(context);
    let look_back = match session.standing() {
        Some(_) => context.button("match-rounds", Some(icons::LIST), Rounds::open(session.clone())),
        None => context.button("review", Some(icons::CHART), ReviewScreen::of_the_table()),
    };
    let lesser = [
        Some(context.icon_button("home", icons::HOME, Action::GoHome)),
        session.undo_point().map(|_| context.icon_button("undo", icons::UNDO, Command::Undo)),
        Some(look_back.filling()),
    ];
    let ways = other.into_iter().chain([likely]).map(|way| way.growing().shrinking());
    let buttons =
        [Widget::row(GAP - 2.0, lesser.into_iter().flatten()), Widget::row(GAP - 2.0, ways)];
    let parts = [
        told(heading(headline(context))),
        Widget::scrolling("result", body),
        Widget::column(GAP - 2.0, buttons),
    ];
    View { root: beside_table(context, paper(context, 420.0, parts)), first_focus }
}
