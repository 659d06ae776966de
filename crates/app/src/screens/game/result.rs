//! The winner, the count, and what to do next.

use oanquan_rules::Outcome;

use super::quip::quip;
use crate::play::Opponent;
use crate::screens::common::{
    Action, Command, Context, View, Widget, beside_table, flourish, heading, paper, sum,
};
use crate::screens::ladder::Ladder;
use crate::screens::new_game::NewGame;
use crate::screens::review::ReviewScreen;
use crate::screens::rung::{self, RungCard};
use crate::ui::theme::{FADED_INK, GAP, INK};
use crate::ui::{Format, Id, Tone, icons, theme};

/// The two ways on, the likelier one last, and its id.
fn ways_on(context: Context<'_>) -> (Widget, Widget, Id) {
    let Context { language, session, .. } = context;
    let (again, ladder) = ("result-again", Action::open(|_| Ladder));
    let or_again = |other| (other, context.primary(again, Action::restart()), again.into());
    let plain_again = context.button(again, None, Action::restart());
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

pub(super) fn view(context: Context<'_>, outcome: &Outcome, uncounted: u8) -> View {
    let Context { language, session, .. } = context;
    let note = |words| Widget::text(words, theme::SMALL.centred(), FADED_INK);
    let stars = Some(session.stars()).filter(|&it| it > 0);
    let quip = quip(session, language);
    let quip = quip.map(|words| language.say_with("quoted", [("words", words.into())]));
    let body = [
        Some(note(language.ending(outcome))),
        stars.map(|stars| rung::stars(stars, 26.0, context).centred()),
        (context.format == Format::Wide && stars.is_none()).then(flourish),
        Some(sum(context, outcome, uncounted)),
        quip.map(|words| Widget::text(words, theme::BODY.centred(), INK)),
        session.lesson().map(|_| note(context.say("coach-done"))),
    ];
    let body = Widget::column(context.gap() / 2.0, body.into_iter().flatten());
    let (other, likely, first_focus) = ways_on(context);
    let lesser = [
        context.icon_button("home", icons::HOME, Action::GoHome),
        context.icon_button("undo", icons::UNDO, Command::Undo),
        context.button("review", Some(icons::CHART), ReviewScreen::of_the_table()).filling(),
    ];
    let ways = [other.growing().shrinking(), likely.growing().shrinking()];
    let buttons = [Widget::row(GAP - 2.0, lesser), Widget::row(GAP - 2.0, ways)];
    let parts = [
        heading(session.verdict(outcome, language)),
        Widget::scrolling("result", body),
        Widget::column(GAP - 2.0, buttons),
    ];
    View { root: beside_table(context, paper(context, 420.0, parts)), first_focus }
}
