//! The review's first page: where the game turned, why, and one thing done well.

use oanquan_rules::Turn;
use taffy::AlignItems;

use super::{Line, Message, ReviewScreen, verdict};
use crate::play::after_moves;
use crate::play::coach::{Highlight, Story};
use crate::screens::common::copy_buttons;
use crate::screens::common::worth::{outlook, seal};
use crate::screens::common::{
    Action, Context, Panel, Update, View, Widget, chevron, note, prose, subheading, with_panel,
};
use crate::text::paragraph_of;
use crate::ui::theme::{GAP, TIGHT};
use crate::ui::{Id, Tone, icons};

fn card_id(place: usize) -> Id {
    ("moment", place).into()
}

impl ReviewScreen {
    /// A moment's title, and what there is to say.
    fn tell(
        &self,
        (highlight, ply): (Highlight, usize),
        context: Context<'_>,
    ) -> Option<[String; 2]> {
        let language = context.language;
        if highlight == Highlight::StoppedTooSoon {
            let last = self.verdicts.get(ply.checked_sub(1)?)?;
            let words =
                [context.say("story-stopped-why"), outlook(&last.played, last.side, context)];
            return Some([context.say("story-stopped"), paragraph_of(words)]);
        }
        let (before, judged) = (after_moves(self.whole.game(), ply), self.verdicts.get(ply)?);
        let title = match highlight {
            Highlight::Turned => "story-turned",
            Highlight::Costliest => "story-costliest",
            Highlight::WellCounted => "story-counted",
            _ if judged.is_find => "story-find",
            _ => "story-well-played",
        };
        let words = match highlight {
            Highlight::WellCounted => {
                let points = Turn::of(before.position(), judged.played.mv)?.points();
                language.say_with("story-counted-why", [("points", points.into())])
            }
            Highlight::WellPlayed => {
                context.teller().merit(before.position(), judged.played.mv, judged.merit)
            }
            _ => verdict::reason(&before, judged, context),
        };
        Some([language.say_with(title, [("number", (ply + 1).into())]), words])
    }

    fn cards(&self, story: &Story, context: Context<'_>) -> Vec<Widget> {
        let cards = story.moments.iter().enumerate().filter_map(|(place, &moment)| {
            let [title, words] = self.tell(moment, context)?;
            let judged = self.verdicts.get(moment.1);
            let is_readers =
                judged.is_none_or(|it| Some(it.side) == self.whole.seats().lone_person());
            let is_guess =
                moment.0 == Highlight::Turned && !judged.is_some_and(verdict::is_change_proved);
            let mover = judged
                .filter(|_| !is_readers)
                .map(|it| note(self.whole.name(it.side, context.language)));
            let head =
                [Some(subheading(title.clone())), mover, is_guess.then(|| seal(false, context))];
            let head =
                Widget::row(GAP, head.into_iter().flatten()).wrapping().aligned(AlignItems::CENTER);
            let head = Widget::row(TIGHT, [head.filling(), chevron()]).aligned(AlignItems::CENTER);
            let card = Widget::column(2.0, [head, prose(words)]).padded(GAP, TIGHT + 2.0);
            let go = Self::send(Message::GoTo(moment.1));
            Some(card.control(card_id(place), title, Tone::Plain, go).aligned(AlignItems::STRETCH))
        });
        let from_the_start = story
            .won_from_the_start
            .map(|side| self.whole.say_of(side, "story-from-the-start", context.language));
        let has_fault = story
            .moments
            .iter()
            .any(|(it, _)| !matches!(it, Highlight::WellPlayed | Highlight::WellCounted));
        let clean = (!has_fault).then(|| context.say("story-clean"));
        let kept = self.has_kept_mistakes.then(|| note(context.say("story-kept")));
        from_the_start
            .into_iter()
            .chain(clean)
            .map(|words| prose(words).announced())
            .chain(cards)
            .chain(kept)
            .collect()
    }
}

pub(super) fn view(screen: &ReviewScreen, context: Context<'_>) -> View {
    let all_moves =
        context.button("moves", Some(icons::LIST), ReviewScreen::send(Message::GoTo(0)));
    let (mut buttons, mut first_focus) = (vec![all_moves.filling()], Id::new("moves"));
    let mut body = match &screen.story {
        Some(story) => screen.cards(story, context),
        None => {
            let counts =
                [("done", screen.verdicts.count().into()), ("all", screen.moves().len().into())];
            vec![prose(context.language.say_with("review-progress", counts))]
        }
    };
    if let Some(&(_, ply)) = screen.story.as_ref().and_then(|story| story.moments.first()) {
        let line = screen.verdicts.get(ply).map(Line::with_the_reason);
        let show = [Some(Message::GoTo(ply)), line.map(Message::WatchLine)].into_iter().flatten();
        buttons.push(
            context
                .primary("story-show", Action::Several(show.map(ReviewScreen::send).collect()))
                .filling(),
        );
        first_focus = card_id(0);
    }
    body.push(screen.graph(context));
    body.extend(screen.play_from_here(context).into_iter().chain(copy_buttons(context)));
    let panel = Panel {
        title: context.say("review"),
        subject: "story".into(),
        body,
        buttons,
        share: 0.5,
        leave: Action::Leave,
    };
    View { root: with_panel(screen, panel, context), first_focus }
}
