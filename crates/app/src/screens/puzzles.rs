//! The choice of puzzles.

use oanquan_render::Icon;

use super::book::BookSheet;
use super::book::IN_A_PAGE;
use super::common::{Context, Sheet, View, Widget, chevron, entry, grid, note, page, subheading};
use super::notice::Notice;
use super::practice::Practice;
use super::puzzle::{PuzzleScreen, Source};
use crate::content::puzzles::{Book, PACKS, THEMES};
use crate::player::KeptPack;
use crate::shell::Effect;
use crate::ui::theme::{FADED_INK, GAP, OLD_GOLD, RED};
use crate::ui::{Backing, icons, theme};

const WIDTH: f32 = 800.0;

const BAR: f32 = 52.0;

fn book_entry(book: &Book, context: Context<'_>) -> Widget {
    let (solved, all) = (context.progress.solved_in(book), book.puzzles.len());
    let count = Widget::text(format!("{solved}/{all}"), theme::SMALL, FADED_INK).unscaled();
    let filled =
        Widget::row(0.0, []).on(Backing::Patch(RED)).width(BAR * solved as f32 / all as f32);
    let bar =
        Widget::row(0.0, [filled]).on(Backing::Patch(OLD_GOLD.faded(0.3))).width(BAR).height(6.0);
    let tally = Widget::column(2.0, [count, bar]).centred().rigid();
    let page = context.progress.first_unsolved(book, 0).unwrap_or(0) / IN_A_PAGE;
    entry(
        ("book", &book.title),
        None,
        (book.name(context.language), None),
        Some(tally),
        BookSheet::open(book.clone(), page),
    )
}

/// With none due, it says when one will be, or how they come to be here.
fn practice(context: Context<'_>) -> Option<Widget> {
    let open = context.progress.mistakes(context.today?);
    let counted =
        |message, count: u64| context.language.say_with(message, [("count", count.into())]);
    let detail = match open.first() {
        None => context.say("practice-none"),
        Some((_, 0)) => {
            counted("practice-due", open.iter().filter(|(_, days)| *days == 0).count() as u64)
        }
        Some(&(_, days)) => counted("practice-waiting", days),
    };
    let action =
        Practice::next(context).unwrap_or_else(|| Notice(context.say("practice-about")).open());
    let icon = Widget::icon(icons::AGAIN, 26.0, RED);
    Some(entry(
        "practice",
        Some(icon),
        (context.say("practice"), Some(detail)),
        Some(chevron()),
        action,
    ))
}

pub(crate) struct Puzzles;

impl Sheet for Puzzles {
    fn view(&self, context: Context<'_>) -> View {
        let (language, progress) = (context.language, context.progress);
        let special = |icon: Icon, message: &'static str, detail, source| {
            let (icon, words) =
                (Widget::icon(icon, 26.0, RED), (context.say(message), Some(detail)));
            entry(message, Some(icon), words, Some(chevron()), PuzzleScreen::start(source))
        };
        let daily = context.today.map(|day| {
            let streak =
                language.say_with("puzzle-streak", [("count", progress.streak(day).into())]);
            let icon = if progress.has_solved_daily(day) { icons::CHECK } else { icons::SUN };
            special(icon, "puzzle-daily", streak, Source::Daily(day))
        });
        let rating =
            language.say_with("puzzle-your-rating", [("rating", progress.rating().into())]);
        let run = special(icons::CHART, "puzzle-run", rating, Source::Run);
        let practice = practice(context);
        let columns = context.columns(WIDTH, 230.0);
        let books =
            |books: &[Book]| books.iter().map(|book| book_entry(book, context)).collect::<Vec<_>>();
        let open = context.button("puzzle-open", Some(icons::FOLDER), Effect::ChooseFile);
        let own: Vec<Book> = context.packs.iter().map(KeptPack::book).collect();
        let own = (!own.is_empty()).then(|| {
            [subheading(context.say("packs-yours")), grid(columns.min(2), GAP - 2.0, books(&own))]
        });
        let top = [
            note(context.say("puzzles-about")),
            grid(columns.min(2), GAP - 2.0, daily.into_iter().chain([run]).chain(practice)),
        ];
        let shipped = [
            subheading(context.say("puzzles-packs")),
            grid(columns, GAP - 2.0, books(&PACKS).into_iter().chain([open])),
            subheading(context.say("puzzles-themes")),
            grid(columns, GAP - 2.0, books(&THEMES)),
        ];
        let body = top.into_iter().chain(own.into_iter().flatten()).chain(shipped);
        let body = Widget::scrolling("puzzles", Widget::column(GAP, body));
        let first = if context.today.is_some() { "puzzle-daily" } else { "puzzle-run" };
        View {
            root: page(context, WIDTH, context.say("puzzles"), [body]),
            first_focus: first.into(),
        }
    }
}
