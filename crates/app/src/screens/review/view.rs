//! The review's slip of paper.

use oanquan_engine::Judgement;
use oanquan_rules::Side;

use super::{Line, Message, Page, Purpose, ReviewScreen, list, verdict};
use crate::play::{Opponent, after_moves};
use crate::screens::common::worth::{is_settled, outlook, sealed};
use crate::screens::common::{
    Action, Context, Panel, Update, View, Widget, copy_buttons, move_id, note, prose, step_buttons,
    subheading, sum, with_panel,
};
use crate::screens::opponents::Opponents;
use crate::table::Activity;
use crate::ui::theme::{INK, TIGHT};
use crate::ui::{Format, Graph, Tone, icons, theme};

impl ReviewScreen {
    /// Such as "Move 3, You: 5R".
    pub(super) fn name_of(&self, ply: usize, context: Context<'_>) -> String {
        let (language, game) = (context.language, self.whole.game());
        let name = self.whole.name(game.positions()[ply].turn(), language);
        let mv = language.notation(game.moves()[ply]);
        let parts = [("number", (ply + 1).into()), ("name", name.into()), ("move", mv.into())];
        language.say_with("review-move", parts)
    }

    pub(super) fn graph(&self, context: Context<'_>) -> Widget {
        let points = verdict::graph_points(&self.verdicts, self.moves().len());
        let names = Side::ALL.map(|side| self.whole.name(side, context.language));
        let height = if context.format == Format::Wide { 132.0 } else { 84.0 };
        let ids = (0..=self.moves().len()).map(move_id).collect();
        let graph = Graph { points, ids, cursor: self.ply, names };
        Widget::graph(graph, height, |ply| Self::send(Message::GoTo(ply)))
            .called(context.say("spoken-graph"))
    }

    /// What there is to say of the shown position.
    fn commentary(&self, context: Context<'_>) -> Vec<Widget> {
        let (language, timeline) = (context.language, &self.tabletop.timeline);
        let thinking = || note(context.say("review-thinking"));
        if let (Page::Watching(line), Some(verdict)) = (self.page, self.verdict()) {
            return self.line_commentary(line, verdict, context);
        }
        if let Some((verdict, headline)) = self.shown.verdict().zip(self.shown.headline(language)) {
            let count =
                (!timeline.is_playing()).then(|| [subheading(headline), sum(context, &verdict)]);
            return count.into_iter().flatten().collect();
        }
        // The board can be analysed where the game was ended off it.
        let is_at_end = self.ply == self.moves().len() && !self.is_aside();
        let ending = self.whole.ending(language).filter(|_| is_at_end).map(subheading);
        if self.wants_analysis() {
            let name = self.shown.name(self.player().side(), language);
            let whose = prose(language.say_with("review-to-move", [("name", name.into())]));
            let moves = self.analysis.as_ref().map(|moves| list::analysis(self, moves, context));
            return ending.into_iter().chain([whose, moves.unwrap_or_else(thinking)]).collect();
        }
        let name = self.next_move().map(|_| self.name_of(self.ply, context));
        let name = name.unwrap_or_else(|| context.say("review-latest"));
        let name = Widget::text(name, theme::STRONG, INK).announced();
        match self.verdict() {
            Some(verdict) => {
                let verdict = verdict::view(self.shown.game(), verdict, context).announced();
                if context.format == Format::Upright {
                    vec![verdict, name]
                } else {
                    vec![name, verdict]
                }
            }
            None if self.purpose == Purpose::Review => vec![name, thinking()],
            None => vec![name],
        }
    }

    fn line_commentary(
        &self,
        line: Line,
        verdict: &Judgement,
        context: Context<'_>,
    ) -> Vec<Widget> {
        let worth = if line == Line::Better { verdict.best } else { verdict.played };
        let words = match line {
            _ if line == Line::with_the_reason(verdict) => {
                verdict::reason(&after_moves(self.whole.game(), self.ply), verdict, context)
            }
            Line::Better => context.language.say_with(
                "review-better-is",
                [("move", context.language.notation(worth.mv).into())],
            ),
            Line::Played => self.name_of(self.ply, context),
        };
        let outlook = Widget::text(outlook(&worth, verdict.side, context), theme::SMALL, INK);
        vec![prose(words).announced(), sealed(is_settled(&worth), outlook, context)]
    }

    /// Where a move has a fault, its two lines can be watched in turn.
    fn line_buttons(&self, context: Context<'_>) -> Option<Widget> {
        self.verdict().filter(|verdict| verdict::is_faulted(verdict))?;
        let buttons = [
            (Line::Played, "review-watch-played", Tone::Primary),
            (Line::Better, "review-watch-better", Tone::Gold),
        ];
        let buttons = buttons.map(|(line, message, tone)| {
            let words =
                Widget::text(context.say(message), theme::STRONG.centred(), tone.ink()).in_lines(2);
            Widget::row(0.0, [words]).unscaled().padded(TIGHT, 0.0).control(
                message,
                context.say(message),
                tone,
                Self::send(Message::WatchLine(line)),
            )
        });
        Some(Widget::shared_row(TIGHT, buttons))
    }

    pub(super) fn play_from_here(&self, context: Context<'_>) -> Option<Widget> {
        let action = match self.whole.opponent() {
            Opponent::Human => Action::open(|_| Opponents),
            Opponent::Computer(_) => {
                Action::play_on(self.whole.clone().adopted_by(context.player()).seats())
            }
        };
        let message = if self.moves().is_empty() { "play-from-here" } else { "review-try-again" };
        self.is_open().then(|| context.button(message, Some(icons::UNDO), action))
    }

    /// What stands beside the two arrows.
    fn main_button(&self, context: Context<'_>) -> Widget {
        let small = |words| Widget::text(words, theme::SMALL.centred(), INK).in_lines(3).unscaled();
        let lead = |message, action| context.lead_button(message, action);
        let (done, all) = (self.verdicts.count(), self.moves().len());
        let state = match self.purpose {
            Purpose::Moves(_) if !self.whole.allows_undo() => return lead("back", Action::Leave),
            Purpose::Moves(_) => return lead("play-from-here", Action::ResumeAt(self.ply)),
            _ if self.is_aside() => return lead("review-return", Self::send(Message::Return)),
            _ if self.mistakes().next().is_some() => {
                return lead("review-next-mistake", Self::send(Message::NextMistake));
            }
            _ if done < all => context
                .language
                .say_with("review-progress", [("done", done.into()), ("all", all.into())]),
            _ if all > 0 => context.say("story-clean"),
            _ => context.say("review-explore"),
        };
        Widget::row(0.0, [small(state)]).centred()
    }
}

pub(super) fn view(screen: &ReviewScreen, context: Context<'_>) -> View {
    let (has_moves, is_review) = (!screen.moves().is_empty(), screen.purpose == Purpose::Review);
    let graph = (has_moves && is_review).then(|| screen.graph(context));
    // Where both cannot be in view, the words come first.
    let is_cramped =
        context.format == Format::Upright && context.size.y < 500.0 + 240.0 * context.text_scale();
    let (above, below) = if is_cramped { (None, graph) } else { (graph, None) };
    let (commentary, play) = (screen.commentary(context), screen.play_from_here(context));
    let (before, after) = if screen.wants_analysis() { (play, None) } else { (None, play) };
    let mut body: Vec<_> =
        above.into_iter().chain(before).chain(commentary).chain(below).chain(after).collect();
    let lines = screen.line_buttons(context);
    let has_more = lines.is_some() && screen.mistakes().any(|ply| ply != screen.ply);
    body.extend(has_more.then(|| {
        context.button("review-next-mistake", None, ReviewScreen::send(Message::NextMistake))
    }));
    body.extend(has_moves.then(|| list::moves(screen, context)));
    body.extend(copy_buttons(context));
    let title = match (is_review, has_moves) {
        (false, _) => "moves",
        (true, true) => "review",
        (true, false) => "analysis",
    };
    let graded =
        screen.verdict().filter(|_| screen.page != Page::Watching(Line::Better)).map(|verdict| {
            let grade = context.say(verdict::grade(verdict).0);
            context.language.say_with(
                "review-graded",
                [("number", (screen.ply + 1).into()), ("grade", grade.into())],
            )
        });
    let title =
        if screen.page == Page::Watching(Line::Better) { "review-watch-better" } else { title };
    let panel = Panel {
        title: graded.unwrap_or_else(|| context.say(title)),
        subject: if is_review {
            format!("{} {}", screen.ply, screen.shown.game().position())
        } else {
            String::new()
        },
        body,
        buttons: vec![
            step_buttons(context),
            lines.unwrap_or_else(|| screen.main_button(context)).filling(),
        ],
        share: if is_review { 0.39 } else { 0.3 },
        leave: Action::Leave,
    };
    let first_focus = if is_review { "review-next" } else { "review-previous" };
    View { root: with_panel(screen, panel, context), first_focus: first_focus.into() }
}
