//! The list of lessons.

use super::common::{CLOSE, Context, Sheet, View, Widget, entry, grid, note, page};
use super::lesson::LessonScreen;
use crate::content::lessons;
use crate::ui::theme::{GAP, RED};
use crate::ui::{icons, theme};

const WIDTH: f32 = 720.0;

pub(crate) struct Lessons;

impl Sheet for Lessons {
    fn view(&self, context: Context<'_>) -> View {
        let entries = lessons::ALL.iter().map(|lesson| {
            let number = Widget::text(lesson.number().to_string(), theme::LEAD.centred(), RED);
            let tick = context
                .progress
                .has_learnt(lesson)
                .then(|| Widget::icon(icons::CHECK, 18.0, RED).called(context.say("spoken-done")));
            let title = context.say(&format!("lesson-{}", lesson.id));
            entry(
                ("lesson", lesson.id),
                Some(number.unscaled().width(24.0)),
                (title, None),
                tick,
                LessonScreen::start(lesson),
            )
        });
        let list = grid(context.columns(WIDTH, 300.0), GAP - 2.0, entries);
        let body = Widget::column(context.gap(), [list, note(context.say("lessons-about"))]);
        let next = context.progress.next_lesson();
        View {
            root: page(
                context,
                WIDTH,
                context.say("lessons"),
                [Widget::scrolling("lessons", body)],
            ),
            first_focus: next.map_or(CLOSE, |lesson| ("lesson", lesson.id).into()),
        }
    }
}
