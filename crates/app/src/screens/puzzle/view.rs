//! A puzzle's slip of paper.

use oanquan_rules::{Ending, Side};

use super::{MASTER, Phase, PuzzleScreen, Refuted, Source};
use crate::content::puzzles::Title;
use crate::play::coach::Hint;
use crate::play::{Remark, Seats};
use crate::screens::common::{
    Action, Command, Context, Panel, View, Widget, note, paragraph, subheading, sum, with_panel,
};
use crate::screens::game_rules::GameRules;
use crate::screens::review::ReviewScreen;
use crate::table::own_pit_id;
use crate::text::{Name, paragraph_of};
use crate::ui::theme::GAP;
use crate::ui::{Id, icons};

impl PuzzleScreen {
    fn title(&self, context: Context<'_>) -> String {
        let language = context.language;
        match &self.source {
            Source::Book(book, place) => {
                let name = match &book.title {
                    // The number must fit on the same line.
                    Title::Own(_, name) => Name::shortened(name),
                    _ => book.name(language),
                };
                let parts = [("book", name.into()), ("number", (place + 1).into())];
                language.say_with("puzzle-title", parts)
            }
            Source::Daily(_) => context.say("puzzle-daily"),
            Source::Run => context.say("puzzle-run"),
        }
    }

    /// The message for what a hint would cost now.
    fn cost_of_hint(&self, context: Context<'_>) -> Option<&'static str> {
        match self.source {
            _ if self.has_stumbled => None,
            Source::Run => Some("hint-costs-level"),
            _ => context.progress.solved(&self.puzzle).is_none().then_some("hint-costs-star"),
        }
    }

    /// The goal and the score, or the hint.
    fn task(&self, hint: &Hint, context: Context<'_>) -> Vec<Widget> {
        let (language, position) = (context.language, &self.session.game().positions()[self.ply]);
        let left = (self.puzzle.solution().len() - self.ply).div_ceil(2);
        let words = hint.words(position, context.teller()).unwrap_or_else(|| {
            let message = if self.ply == 0 { "puzzle-goal" } else { "puzzle-go-on" };
            language.say_with(message, [("count", left.into())])
        });
        let [own, other] = Side::ALL.map(|side| position.score(side).to_string().replace('-', "−"));
        let score =
            language.say_with("puzzle-score", [("own", own.into()), ("other", other.into())]);
        let ending = match position.rules().switches().ending {
            Ending::QuanTaken => "switch-ending-quan-taken",
            _ => "switch-ending-pits-empty",
        };
        vec![
            paragraph(words, context),
            Widget::column(0.0, [note(score), note(context.say(ending))]),
        ]
    }

    fn refuted(&self, refuted: &Refuted, context: Context<'_>) -> Vec<Widget> {
        let refutation = refuted.refutation;
        let message = match (self.session.game().status().outcome(), refutation.loses) {
            (Some(outcome), _) if outcome.winner().is_none() => "puzzle-wrong-drawn",
            (Some(_), _) if refutation.reply.is_none() => "puzzle-wrong-too-soon",
            (Some(_), _) => "puzzle-wrong-lost",
            (None, true) => "puzzle-wrong-losing",
            (None, false) => "puzzle-wrong-no-win",
        };
        let reply = refutation.reply.map(|mv| context.language.notation(mv)).unwrap_or_default();
        let deed = refutation.reply.zip(refuted.merit);
        let deed =
            deed.map(|(reply, merit)| context.teller().refutation(&refuted.game, reply, merit));
        let verdict = context.language.say_with(message, [("move", reply.into())]);
        let words = paragraph(paragraph_of([verdict].into_iter().chain(deed)), context);
        [words]
            .into_iter()
            .chain(refutation.reply.map(|_| note(context.say("review-legend"))))
            .collect()
    }

    fn solved(&self, context: Context<'_>) -> Vec<Widget> {
        let (language, progress) = (context.language, context.progress);
        let is_over = self.session.game().is_over();
        let verdict = context.say(if is_over { "puzzle-solved" } else { "puzzle-solved-ahead" });
        let standing = match self.source {
            Source::Book(..) => None,
            Source::Daily(day) => {
                Some(language.say_with("puzzle-streak", [("count", progress.streak(day).into())]))
            }
            Source::Run => {
                let ratings =
                    [("before", self.rating_before.into()), ("after", progress.rating().into())];
                Some(language.say_with("puzzle-rating-change", ratings))
            }
        };
        let ways = [
            context.button(
                "puzzle-play-on",
                None,
                Action::play_on(Seats::of(context.player(), MASTER)),
            ),
            context.button("analysis", None, ReviewScreen::of_the_table()),
        ];
        let themes = self.puzzle.themes().map(|theme| {
            let [name, about] = ["", "-about"]
                .map(|part| context.say(&format!("theme-{}", theme.name().to_owned() + part)));
            Widget::column(0.0, [subheading(name), note(about)])
        });
        let rating =
            note(language.say_with("puzzle-rating", [("rating", self.puzzle.rating().into())]));
        let first = [paragraph(verdict, context)].into_iter().chain(standing.map(subheading));
        first
            .chain([Widget::row(GAP - 2.0, ways.map(|way| way.growing().shrinking())).wrapping()])
            .chain(themes)
            .chain([rating])
            .collect()
    }

    fn next(&self, context: Context<'_>) -> (&'static str, Action) {
        match &self.source {
            Source::Book(book, place) if book.puzzles.len() > 1 => {
                let after = (place + 1) % book.puzzles.len();
                let next = context.progress.first_unsolved(book, after).unwrap_or(after);
                ("puzzle-next", PuzzleScreen::start(Source::Book(book.clone(), next)))
            }
            Source::Run => ("puzzle-next", PuzzleScreen::start(Source::Run)),
            _ => ("done", Action::Leave),
        }
    }
}

pub(super) fn view(screen: &PuzzleScreen, context: Context<'_>) -> View {
    let timeline = &screen.tabletop.timeline;
    let rules = context.icon_button("how-to-play", icons::BOOK, GameRules::open());
    let primary = |(message, action): (&'static str, Action)| {
        (context.primary(message, action), Id::new(message))
    };
    let hint = || (context.hint_button(screen.cost_of_hint(context)), own_pit_id(3));
    let is_moving = timeline.is_playing() && timeline.moment().event != Some(Remark::Undone);
    let (mut body, (button, first_focus)) = match &screen.phase {
        // The verdict waits until the stones have shown it.
        _ if is_moving => (vec![paragraph(context.say("puzzle-watch"), context)], hint()),
        Phase::Asking(asked) => (screen.task(asked, context), hint()),
        Phase::Wrong(refuted) => {
            (screen.refuted(refuted, context), primary(("try-again", Command::Undo.into())))
        }
        Phase::Solved => (screen.solved(context), primary(screen.next(context))),
    };
    if let (Phase::Wrong(_), Some(verdict), false) =
        (&screen.phase, screen.session.verdict(), is_moving)
    {
        body.push(sum(context, &verdict));
    }
    body.extend(context.copies_link().filter(|_| screen.phase == Phase::Solved && !is_moving));
    let panel = Panel {
        title: screen.title(context),
        subject: format!("{:?} {}", std::mem::discriminant(&screen.phase), screen.ply),
        body,
        buttons: vec![rules, button.filling()],
        share: 0.27,
        leave: Action::Leave,
    };
    View { root: with_panel(screen, panel, context), first_focus }
}
