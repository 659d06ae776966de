//! How far the player has come, and one good thing to do next.

use taffy::AlignItems;

use crate::content::ladder::{MOST_STARS, RUNGS};
use crate::content::lessons::{self, Lesson};
use crate::play::{AnySession, Opponent};
use crate::screens::common::{Action, Context, Widget};
use crate::screens::lesson::LessonScreen;
use crate::screens::practice::Practice;
use crate::screens::puzzle::{PuzzleScreen, Source};
use crate::screens::rung::RungCard;
use crate::screens::under_way;
use crate::ui::theme::{INK, RED, ROOM, TIGHT};
use crate::ui::{icons, theme};

/// A secret is suggested after each so many animals that are beaten.
const ANIMALS_TO_A_STUDY: usize = 2;

pub(super) struct NextThing {
    pub(super) message: &'static str,
    /// Which lesson, which animal.
    pub(super) detail: Option<String>,
    pub(super) action: Action,
}

/// Someone who went straight to playing is not sent back to the lessons.
pub(super) fn lesson_to_take(context: Context<'_>) -> Option<&'static Lesson> {
    let (referee, player) = (context.referee, context.player());
    let has_played = !context.games_under_way().is_empty()
        || context.ring.has_game() && context.ring.session().belongs_to(player)
        || referee.has_game() && referee.session().belongs_to(player);
    let is_learning = lessons::ALL.iter().any(|lesson| context.progress.has_learnt(lesson));
    context.progress.next_lesson().filter(|_| !has_played || is_learning && stars(context) == 0)
}

fn stars(context: Context<'_>) -> usize {
    RUNGS.iter().map(|&rung| usize::from(context.progress.stars(rung))).sum()
}

fn learnt(course: &[Lesson], context: Context<'_>) -> usize {
    course.iter().filter(|lesson| context.progress.has_learnt(lesson)).count()
}

pub(super) fn next_thing(under_way: Option<AnySession<'_>>, context: Context<'_>) -> NextThing {
    let progress = context.progress;
    let thing = |message, detail, action| NextThing { message, detail, action };
    let take = |message, lesson: &'static Lesson| {
        thing(message, Some(context.say(&lesson.message(&[]))), LessonScreen::start(lesson))
    };
    let beaten = RUNGS.iter().filter(|&&rung| progress.stars(rung) > 0).count();
    let is_at_top = beaten == RUNGS.len();
    let is_time_to_study =
        is_at_top || learnt(&lessons::STUDIES, context) < beaten.div_ceil(ANIMALS_TO_A_STUDY);
    let study =
        progress.next_study().filter(|_| progress.next_lesson().is_none() && is_time_to_study);
    if let Some(game) = under_way {
        thing("home-continue", None, under_way::go_on_with(game, context))
    } else if let Some(practice) = Practice::next(context) {
        thing("home-practise", None, practice)
    } else if let Some(lesson) = lesson_to_take(context) {
        match lesson.number() {
            1 => thing("home-learn", None, LessonScreen::start(lesson)),
            _ => take("lesson-next", lesson),
        }
    } else if let Some(study) = study {
        take("home-study", study)
    } else if !is_at_top {
        let rung = progress.next_rung();
        thing(
            "home-climb",
            Some(Opponent::Computer(rung.level).label(context.language)),
            RungCard::open(rung),
        )
    } else if let Some(day) = context.today.filter(|&day| !progress.has_solved_daily(day)) {
        thing("puzzle-daily", None, PuzzleScreen::start(Source::Daily(day)))
    } else {
        thing("puzzle-run", None, PuzzleScreen::start(Source::Run))
    }
}

/// Each tally wears the icon of the button that it belongs to. A newcomer has none.
pub(super) fn tallies(context: Context<'_>) -> Option<Widget> {
    let lessons =
        [&lessons::ALL, &lessons::STUDIES].map(|course| (learnt(course, context), course.len()));
    // The secrets are counted once the lessons are done.
    let is_graduate = lessons[0].0 == lessons[0].1;
    let (learning, (done, all)) =
        if is_graduate { ("home-studies", lessons[1]) } else { ("home-lessons", lessons[0]) };
    let (stars, solved) = (stars(context), context.progress.puzzles_solved());
    let tallies = [
        (icons::SPROUT, learning, done, Some(all)),
        (icons::STAR, "home-stars", stars, Some(RUNGS.len() * usize::from(MOST_STARS))),
        (icons::RIDDLE, "home-puzzles", solved, None),
    ];
    let tallies = tallies.map(|(icon, message, done, all)| {
        let figure = all.map_or_else(|| done.to_string(), |all| format!("{done}/{all}"));
        let figure = [Widget::icon(icon, 14.0, RED), Widget::one_line(figure, theme::STRONG, INK)];
        let figure = Widget::row(TIGHT, figure).aligned(AlignItems::CENTER);
        let name = Widget::one_line(context.say(message), theme::TINY, theme::FADED_INK);
        Widget::column(0.0, [figure, name]).centred().read_together()
    });
    let has_begun = lessons[0].0 + lessons[1].0 + stars + solved > 0;
    has_begun.then(|| Widget::shared_row(ROOM, tallies))
}
