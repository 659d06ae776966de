//! The list of lessons, and of what comes after them.

use super::common::{
    CLOSE, Context, Sheet, View, Widget, chevron, entry, grid, note, page, subheading,
};
use super::lesson::LessonScreen;
use super::openings::Openings;
use crate::content::lessons::{self, Lesson};
use crate::ui::theme::{GAP, RED};
use crate::ui::{icons, theme};

const WIDTH: f32 = 720.0;

pub(crate) struct Lessons;

fn list(course: &'static [Lesson], context: Context<'_>) -> impl Iterator<Item = Widget> {
    course.iter().map(move |lesson| {
        let number = Widget::text(lesson.number().to_string(), theme::LEAD.centred(), RED);
        let tick = context
            .progress
            .has_learnt(lesson)
            .then(|| Widget::icon(icons::CHECK, 18.0, RED).called(context.say("spoken-done")));
        entry(
            ("lesson", lesson.id),
            Some(number.unscaled().width(24.0)),
            (context.say(&lesson.message(&[])), None),
            tick,
            LessonScreen::start(lesson),
        )
    })
}

impl Sheet for Lessons {
    fn view(&self, context: Context<'_>) -> View {
        let columns = context.columns(WIDTH, 300.0);
        let words = (context.say("openings"), Some(context.say("openings-about")));
        let icon = Widget::icon(icons::CHART, 24.0, RED);
        let openings = entry("openings", Some(icon), words, Some(chevron()), Openings::open());
        let body = [
            grid(columns, GAP - 2.0, list(&lessons::ALL, context)),
            note(context.say("lessons-about")),
            subheading(context.say("studies")),
            note(context.say("studies-about")),
            grid(columns, GAP - 2.0, list(&lessons::STUDIES, context).chain([openings])),
        ];
        let body = Widget::scrolling("lessons", Widget::column(context.gap(), body));
        let next = context.progress.next_lesson().or(context.progress.next_study());
        View {
            root: page(context, WIDTH, context.say("lessons"), [body]),
            first_focus: next.map_or(CLOSE, |lesson| ("lesson", lesson.id).into()),
        }
    }
}
