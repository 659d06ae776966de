//! A match, round by round.

use oanquan_rules::{Side, Termination};

use super::common::{
    Action, CLOSE, Context, Sheet, View, Widget, chevron, entry, fields, note, page,
};
use super::review::ReviewScreen;
use crate::play::{Filed, Session};
use crate::ui::theme::GAP;

pub(crate) struct Rounds(Session);

impl Rounds {
    pub(crate) fn open(played: Session) -> Action {
        Action::open(move |_| Self(played.clone()))
    }

    fn row(&self, number: usize, context: Context<'_>) -> Option<Widget> {
        let (round, language) = (self.0.at_round(number), context.language);
        let verdict = round.verdict();
        let detail =
            match verdict.map(|it| (it.termination(), Side::ALL.map(|side| it.total(side)))) {
                None => context.say("match-round-open"),
                Some((Some(Termination::Resigned(_)), _)) => round.ending(language)?,
                Some((_, [south, north])) => language.say_with(
                    "match-round-score",
                    [
                        ("south", round.name(Side::South, language).into()),
                        ("own", south.into()),
                        ("north", round.name(Side::North, language).into()),
                        ("other", north.into()),
                    ],
                ),
            };
        let words = (round.round_in_words(language)?, Some(detail));
        // A round of a match by message is sealed until the whole match is over.
        let round = if self.0.is_finished() { round.relaxed() } else { round };
        let open = match verdict {
            None if round.id() == context.referee.session().id() => Action::Resume,
            _ => ReviewScreen::of(round),
        };
        Some(entry(("round", number), None, words, Some(chevron()), open))
    }
}

impl Sheet for Rounds {
    fn view(&self, context: Context<'_>) -> View {
        let rows = (1..=self.0.round_number()).filter_map(|number| self.row(number, context));
        let parts = [Widget::column(GAP - 2.0, rows), note(context.say("match-rules"))];
        let body = Widget::column(context.gap(), fields(&self.0, context).into_iter().chain(parts));
        let root = page(context, 480.0, context.say("match"), [Widget::scrolling("rounds", body)]);
        View { root, first_focus: CLOSE }
    }
}
