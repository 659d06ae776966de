//! A lesson's slip of paper.

use glam::Vec2;
use taffy::AlignItems;

use super::explain::explain;
use super::{LessonScreen, Message, Phase};
use crate::content::lessons::{Course, Goal};
use crate::screens::common::{
    Action, Command, Context, Panel, Update, View, Widget, paragraph, sum, with_panel,
};
use crate::table::own_pit_id;
use crate::ui::theme::{OLD_GOLD, RED, TIGHT};
use crate::ui::{Backing, Format, Id, icons, theme};

/// A pebble for each step, the present one long.
fn pebbles(screen: &LessonScreen, context: Context<'_>) -> Widget {
    let pebbles = (0..screen.lesson.steps.len()).map(|place| {
        let color = if place <= screen.place { RED } else { OLD_GOLD.faded(0.5) };
        let width = if place == screen.place { 22.0 } else { 9.0 };
        Widget::row(0.0, []).on(Backing::Patch(color)).width(width).height(9.0)
    });
    let step = [("number", (screen.place + 1).into()), ("all", screen.lesson.steps.len().into())];
    let row = Widget::row(TIGHT, pebbles).aligned(AlignItems::CENTER);
    row.called(context.language.say_with("spoken-step", step))
}

/// What comes after the step.
fn way_on(screen: &LessonScreen) -> (&'static str, Action) {
    match (screen.is_last_step(), screen.lesson.coached_game, screen.lesson.next()) {
        (false, ..) => ("lesson-next-step", LessonScreen::send(Message::NextStep)),
        (_, Some(level), _) => ("lesson-play", LessonScreen::coached_game(screen.lesson, level)),
        (_, _, Some(next)) if next.course == Course::Studies => {
            ("study-next", LessonScreen::start(next))
        }
        (_, _, Some(next)) => ("lesson-next", LessonScreen::start(next)),
        _ => ("done", Action::Leave),
    }
}

pub(super) fn view(screen: &LessonScreen, context: Context<'_>) -> View {
    let (language, lesson, step) = (context.language, screen.lesson, screen.step());
    let words = |parts: &[&str]| context.say(&lesson.message(parts));
    let task = || vec![words(&[&step.id])];
    let pit = own_pit_id(3);
    let primary = |(message, action): (&'static str, Action)| {
        (Some(context.primary(message, action)), Id::new(message))
    };
    // The verdict waits until the stones have shown it.
    let is_moving = screen.tabletop.timeline.is_playing() && step.goal.is_some();
    let (paragraphs, (button, first_focus)) = match (&screen.phase, step.goal) {
        (Phase::Right | Phase::Wrong(..), _) if is_moving => (task(), (None, pit)),
        (Phase::Asking { .. }, Some(Goal::Move(_))) => (task(), (None, pit)),
        (Phase::Asking { .. }, _) => {
            (task(), (Some(context.button("hint", Some(icons::LAMP), Command::Hint)), pit))
        }
        (Phase::Wrong(.., Some(why)), _) => {
            (vec![why.words(context)], primary(("try-again", Command::Undo.into())))
        }
        (Phase::Wrong(turn, ..), Some(goal)) => {
            (explain(turn, goal, language).into(), primary(("try-again", Command::Undo.into())))
        }
        (Phase::Right, _) => (vec![words(&[&step.id, "done"])], primary(way_on(screen))),
        _ => (task(), primary(way_on(screen))),
    };
    let subject = paragraphs.concat();
    let mut body: Vec<_> = paragraphs.into_iter().map(|words| paragraph(words, context)).collect();
    let went_the_other_way = matches!((&screen.phase, step.goal), (Phase::Wrong(turn, ..), Some(Goal::Move(wanted))) if turn.mv().number() == wanted.0.number());
    if context.format == Format::Upright && (lesson.names_sides || went_the_other_way) {
        let message =
            if context.is_left_handed() { "upright-right-is-down" } else { "upright-right-is-up" };
        body.insert(0, Widget::text(context.say(message), theme::SMALL, RED));
    }
    let timeline = &screen.tabletop.timeline;
    let verdict = screen.session.verdict().filter(|_| !timeline.is_playing());
    body.extend(verdict.as_ref().map(|verdict| sum(context, verdict)));
    let title = [("number", lesson.number().into()), ("title", words(&[]).into())];
    let back = (screen.place > 0).then(|| {
        let chevron = icons::CHEVRON.pointing(Vec2::NEG_X);
        context.icon_button("lesson-previous", chevron, LessonScreen::send(Message::PreviousStep))
    });
    let panel = Panel {
        title: language.say_with("lesson-title", title),
        subject,
        body,
        buttons: back
            .into_iter()
            .chain([pebbles(screen, context)])
            .chain(button.map(Widget::filling))
            .collect(),
        share: if verdict.is_some() { 0.5 } else { 0.255 },
        leave: Action::Leave,
    };
    View { root: with_panel(screen, panel, context), first_focus }
}
