//! The puzzles of a pack or a theme, by number.

use super::common::{Action, Context, Sheet, Update, View, Widget, grid, note, page};
use super::confirm::Confirm;
use super::puzzle::{PuzzleScreen, Source};
use crate::content::puzzles::{Book, Title};
use crate::play::Solved;
use crate::shell::Effect;
use crate::ui::theme::{GAP, RED, TIGHT};
use crate::ui::{Tone, icons, theme};

const WIDTH: f32 = 800.0;
pub(super) const IN_A_PAGE: usize = 100;

pub(crate) struct BookSheet {
    book: Book,
    page: usize,
}

impl BookSheet {
    pub(crate) fn open(book: Book, page: usize) -> Action {
        Action::open(move |_| Self { book: book.clone(), page })
    }

    /// What the puzzles are and, for a pack that is kept, the way to remove it. That is at the top,
    /// as a remote would have to cross every puzzle to reach the bottom.
    fn preface(&self, context: Context<'_>) -> Widget {
        let language = context.language;
        let rules = [("rules", language.rules(self.book.rules()).into())];
        let rules = note(language.say_with("rules-shown", rules));
        match &self.book.title {
            Title::Theme(theme) => note(context.say(&format!("theme-{theme}-about"))),
            Title::Own(id, name) if let Some(pack) = context.packs.get(*id) => {
                let remove = Action::from(Effect::RemovePack(pack.clone())).after_closing();
                let question = Confirm {
                    title: name.clone(),
                    words: context.say("pack-remove-about"),
                    answers: vec![(context.say("pack-remove"), remove)],
                    is_welcome: false,
                };
                let parts = [
                    Widget::column(0.0, [rules, note(context.say("pack-kept"))]),
                    context.button("pack-remove", Some(icons::BIN), question.open()),
                ];
                grid(context.columns(WIDTH, 300.0).min(2), GAP, parts)
            }
            _ => rules,
        }
    }
}

impl Update for BookSheet {
    /// The page to turn to.
    type Message = usize;

    fn update(&mut self, page: usize) -> Option<Action> {
        self.page = page;
        Some(Action::Focus(("page", page).into()))
    }
}

impl Sheet for BookSheet {
    fn view(&self, context: Context<'_>) -> View {
        let (book, number) = (&self.book, self.page);
        let (language, first) = (context.language, number * IN_A_PAGE);
        let open = |place| PuzzleScreen::start(Source::Book(book.clone(), place));
        let next =
            context.progress.first_unsolved(book, first).filter(|next| next / IN_A_PAGE == number);
        let cells =
            book.puzzles.iter().enumerate().skip(first).take(IN_A_PAGE).map(|(place, puzzle)| {
                let (tone, mark, message) = match context.progress.solved(puzzle) {
                    Some(Solved::Cleanly) => (Tone::Chosen, Some(icons::STAR), "puzzle-cell-clean"),
                    Some(Solved::WithHelp) => {
                        (Tone::Chosen, Some(icons::CHECK), "puzzle-cell-solved")
                    }
                    _ => (Tone::Plain, None, "puzzle-cell"),
                };
                let label = Widget::one_line((place + 1).to_string(), theme::STRONG, tone.ink());
                let parts =
                    [label].into_iter().chain(mark.map(|icon| Widget::icon(icon, 12.0, RED)));
                Widget::column(0.0, parts).control(
                    ("puzzle", place),
                    language.say_with(message, [("number", (place + 1).into())]),
                    tone,
                    open(place),
                )
            });
        let pages = book.puzzles.len().div_ceil(IN_A_PAGE);
        let tabs = (0..pages).filter(|_| pages > 1).map(|other| {
            let label = format!(
                "{}–{}",
                other * IN_A_PAGE + 1,
                ((other + 1) * IN_A_PAGE).min(book.puzzles.len())
            );
            Widget::option(("page", other), label, None, other == number, Self::send(other))
                .growing()
        });
        let tabs = (pages > 1).then(|| Widget::row(TIGHT, tabs).wrapping());
        let cells = grid(if context.room(WIDTH) > 500.0 { 10 } else { 5 }, TIGHT, cells);
        let body = [self.preface(context)]
            .into_iter()
            .chain(tabs)
            .chain([cells, note(context.say("puzzles-legend"))]);
        let body = Widget::scrolling(number.to_string(), Widget::column(GAP, body));
        View {
            root: page(context, WIDTH, book.name(context.language), [body]),
            first_focus: ("puzzle", next.unwrap_or(first)).into(),
        }
    }
}
