//! Fair terms: a head start, the swap, and no hints or undo.

use oanquan_rules::{HeadStart, Side};

use super::NewGame;
use crate::play::{Agreement, Session};
use crate::screens::common::{
    Action, Context, Sheet, Update, View, Widget, choice, note, page, stepper,
};
use crate::ui::icons;
use crate::ui::theme::TIGHT;

const POINTS_A_STEP: u8 = 5;
const FIRST_POINTS: u8 = 10;
const MOST_POINTS: u8 = 40;

/// A copy of what has been agreed, which goes back to the new-game sheet only by Done.
pub(super) struct FairTerms(pub(super) Agreement);

#[derive(Clone, Copy)]
pub(in crate::screens) enum Message {
    HeadStart(Option<HeadStart>),
    Swap(bool),
    Strict(bool),
}

impl Update for FairTerms {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::HeadStart(head_start) => self.0.terms.head_start = head_start,
            Message::Swap(swap) => self.0.terms.swap = swap,
            Message::Strict(is_strict) => self.0.is_strict = is_strict,
        }
        None
    }
}

/// A game's terms, in a line.
pub(crate) fn summary(game: &Session, context: Context<'_>) -> String {
    let head_start = game.terms().head_start.map(|HeadStart { side, points }| {
        let name = game.name(side, context.language);
        context
            .language
            .say_with("head-start-for", [("name", name.into()), ("points", points.into())])
    });
    let others = [(game.terms().swap, "swap"), (game.is_strict(), "strict")];
    let others =
        others.into_iter().filter(|&(is_on, _)| is_on).map(|(_, message)| context.say(message));
    let parts = head_start.into_iter().chain(others).reduce(|all, next| format!("{all} · {next}"));
    parts.unwrap_or_else(|| context.say("terms-none"))
}

fn switch(
    name: &'static str,
    about: &str,
    is_on: bool,
    set: fn(bool) -> Message,
    context: Context<'_>,
) -> Widget {
    let options = [(false, "value-off"), (true, "value-on")].map(|(value, message)| {
        let (label, action) = (context.say(message), FairTerms::send(set(value)));
        let spoken = format!("{}: {label}", context.say(name));
        Widget::option((name, value), label, None, value == is_on, action).named(spoken)
    });
    Widget::column(TIGHT, [choice(context.say(name), options), note(context.say(about))])
}

impl FairTerms {
    fn head_start(&self, context: Context<'_>) -> Widget {
        let (given, game) = (self.0.terms.head_start, context.named(Session::agreed(self.0)));
        let points = given.map_or(FIRST_POINTS, |it| it.points);
        let options = [None, Some(Side::South), Some(Side::North)].map(|side| {
            let label = side.map_or_else(
                || context.say("head-start-none"),
                |it| game.name(it, context.language),
            );
            let choose =
                Self::send(Message::HeadStart(side.map(|side| HeadStart { side, points })));
            Widget::option(("ahead", side), label, None, side == given.map(|it| it.side), choose)
        });
        let stepper = given.map(|given| {
            let name = context.say("head-start-points");
            let steps = [
                ("settings-previous", icons::MINUS, (points - POINTS_A_STEP).max(POINTS_A_STEP)),
                ("settings-next", icons::PLUS, (points + POINTS_A_STEP).min(MOST_POINTS)),
            ];
            let buttons = steps.map(|(message, icon, points)| {
                let label = context.language.say_with(message, [("setting", name.as_str().into())]);
                let choose = Self::send(Message::HeadStart(Some(HeadStart { points, ..given })));
                Widget::icon_button(message, label, icon, choose).called(given.points.to_string())
            });
            stepper(name, points.to_string(), buttons, 44.0)
        });
        let (choice, about) =
            (choice(context.say("head-start"), options), note(context.say("head-start-about")));
        Widget::column(TIGHT, [Some(choice), stepper, Some(about)].into_iter().flatten())
    }
}

impl Sheet for FairTerms {
    fn view(&self, context: Context<'_>) -> View {
        let Agreement { seats, length, terms, is_strict, .. } = self.0;
        let mut parts = match length {
            Some(_) => vec![note(context.say("terms-match"))],
            None => vec![
                self.head_start(context),
                switch("swap", "swap-about", terms.swap, Message::Swap, context),
            ],
        };
        parts.push(match seats.has_friend() {
            true => note(context.say("terms-friend")),
            false => switch("strict", "strict-about", is_strict, Message::Strict, context),
        });
        let done = NewGame::send(super::Message::Terms { terms, is_strict }).after_closing();
        let done = Widget::row(0.0, [context.primary("done", done).up_to(360.0)]).centred();
        let body = Widget::scrolling("terms", Widget::column(context.gap(), parts));
        View {
            root: page(context, 520.0, context.say("terms"), [body, done]),
            first_focus: "done".into(),
        }
    }
}
