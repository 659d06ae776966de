//! The result of a game for three or four: the places, each with its count, and what to do next.

use oanquan_rules::Tally;
use oanquan_rules::ring::{CountStep, Outcome, Position};
use taffy::AlignItems;

use super::RingMoves;
use crate::play::RingSession;
use crate::screens::common::{
    Action, Command, Context, RingAction, View, Widget, beside_table, heading, note, paper, signed,
};
use crate::screens::new_game::NewGame;
use crate::ui::theme::{CREAM, FADED_INK, GAP, INK, RED, TIGHT};
use crate::ui::{Backing, Format, icons, theme};

/// What a count is made of.
fn parts(tally: Tally, context: Context<'_>) -> Widget {
    let parts = [
        ("count-dan", tally.dan),
        ("count-quan", tally.quan),
        ("count-row", tally.row),
        ("count-quan-pit", tally.quan_pit),
    ];
    let parts = parts.into_iter().filter(|&(part, points)| points != 0 || part == "count-dan");
    let parts = parts.map(|(part, points)| format!("{}\u{a0}{points}", context.say(part)));
    let debt = if tally.due < 0 { "plate-owes" } else { "plate-due" };
    let debt = context.language.say_with(debt, [("dan", tally.due.abs().into())]);
    let parts = parts.chain((tally.due != 0).then_some(debt));
    Widget::row(
        0.0,
        parts.map(|part| {
            Widget::row(0.0, [note(part), Widget::row(0.0, []).width(GAP).rigid()]).shrinking()
        }),
    )
    .wrapping()
}

/// The dân that the count leaves on the board.
fn uncounted(outcome: &Outcome, end: &Position) -> u8 {
    let gathered = outcome.steps().into_iter().map(|step| match step {
        CountStep::Gather { stones, .. } => stones.dan,
        _ => 0,
    });
    end.players().pits().map(|pit| end.pit(pit).dan).sum::<u8>().saturating_sub(gathered.sum())
}

/// A line for each seat, from the first place down. None until the game is over.
pub(super) fn ranking(session: &RingSession, context: Context<'_>) -> Option<Widget> {
    let (language, outcome) = (context.language, session.outcome()?);
    // All the places come before how each count was made.
    let has_room = context.format != Format::Low && context.size.y > 600.0 * context.text_scale();
    let lines = session.ranking()?.into_iter().map(|(place, seat)| {
        let tally = outcome.tally(seat);
        let name = Widget::one_line(session.name(seat, language), theme::STRONG, INK);
        let words = Widget::column(0.0, [name]).holding(has_room.then(|| parts(tally, context)));
        let ink = if place == 1 { RED } else { FADED_INK };
        let line = [
            Some(
                Widget::text(place.to_string(), theme::LEAD, ink)
                    .called(language.place(place))
                    .unscaled()
                    .width(14.0)
                    .rigid(),
            ),
            session.figurine(seat).map(|figurine| Widget::portrait(figurine, 36.0)),
            Some(words.filling()),
            Some(Widget::text(signed(tally.total(), ""), theme::FIGURE, ink).unscaled().rigid()),
        ];
        let line = Widget::row(GAP, line.into_iter().flatten()).aligned(AlignItems::CENTER);
        let line = line.padded(GAP, TIGHT / 2.0).read_together();
        if place == 1 { line.on(Backing::Patch(CREAM)) } else { line }
    });
    let left = uncounted(&outcome, session.game().position());
    let left = (left > 0).then(|| language.say_with("count-uncounted", [("dan", left.into())]));
    let notes = session.ending(language).into_iter().chain(left);
    let notes = notes.map(|it| Widget::text(it, theme::SMALL.centred(), FADED_INK));
    Some(Widget::column(2.0, lines.chain(notes)))
}

pub(super) fn view(session: &RingSession, context: Context<'_>) -> View {
    let lesser = [
        Some(context.icon_button("home", icons::HOME, Action::GoHome)),
        session.undo_point().map(|_| context.icon_button("undo", icons::UNDO, Command::Undo)),
        Some(context.button("moves", Some(icons::LIST), RingMoves::of(session.clone())).filling()),
    ];
    let ways = [
        context.button("new-game", None, Action::open(NewGame::new)),
        context.primary("result-again", RingAction::rematch(session)),
    ];
    let buttons = [
        Widget::row(GAP - 2.0, lesser.into_iter().flatten()),
        Widget::row(GAP - 2.0, ways.map(|way| way.growing().shrinking())),
    ];
    let parts = [
        heading(session.headline(context.language).unwrap_or_default()),
        Widget::scrolling("ranking", Widget::column(0.0, ranking(session, context))),
        Widget::column(GAP - 2.0, buttons),
    ];
    View {
        root: beside_table(context, paper(context, 420.0, parts)),
        first_focus: "result-again".into(),
    }
}
