//! How to play: a few small pictures that play, and the small print for whoever asks.

use oanquan_rules::Rules;
use taffy::AlignItems;

use super::WIDTH;
use crate::content::how_to_play::picture;
use crate::screens::common::{Action, Context, Reel, Widget, grid, note, prose, subheading};
use crate::text::HowToPlay;
use crate::ui::theme::{GAP, RED, TIGHT};
use crate::ui::{Drawing, Tone, icons};

/// A part of a sheet, which hands it its messages and the passing time.
pub(in crate::screens) struct Pictures {
    rules: Rules,
    /// Whether the words are for three or four players.
    pub(in crate::screens) is_ring: bool,
    pub(in crate::screens) reel: Reel,
    shows_details: bool,
}

#[derive(Clone, Copy)]
pub(in crate::screens) enum PicturesMessage {
    Play(usize),
    ToggleDetails,
}

impl Pictures {
    pub(in crate::screens) fn new(rules: Rules, is_still: bool) -> Self {
        let reel = Reel::new(HowToPlay::TOPICS.map(|topic| picture(topic, rules)), is_still);
        Self { rules, is_ring: false, reel, shows_details: false }
    }

    pub(in crate::screens) fn update(&mut self, message: PicturesMessage) {
        match message {
            PicturesMessage::Play(place) => self.reel.play_only(place),
            PicturesMessage::ToggleDetails => self.shows_details ^= true,
        }
    }

    /// `more` follows the small print.
    pub(in crate::screens) fn view(
        &self,
        more: Option<Widget>,
        send: impl Fn(PicturesMessage) -> Action,
        context: Context<'_>,
    ) -> Widget {
        let words = if self.is_ring { HowToPlay::in_ring } else { HowToPlay::of };
        let HowToPlay { topics, details } = words(self.rules, context.language);
        let per_row = context.columns(WIDTH, 250.0);
        let width = (context.room(WIDTH) + GAP) / per_row as f32 - 3.0 * GAP;
        let height = (width * 0.27).min(context.size.y * 0.2);
        let cards = topics.into_iter().zip(self.reel.scenes()).enumerate();
        let cards = cards.map(|(place, (topic, (game, timeline)))| {
            let play = (!game.moves().is_empty()).then(|| Widget::icon(icons::AGAIN, 16.0, RED));
            let title = Widget::row(GAP, [subheading(topic.title.clone()).filling()]).holding(play);
            let diagram = Widget::drawing(Drawing::Diagram(timeline.diagram()), height);
            let parts = [title.aligned(AlignItems::CENTER), diagram, prose(topic.words).growing()];
            let action = send(PicturesMessage::Play(place));
            let card = Widget::column(TIGHT, parts).padded(GAP, GAP);
            card.control(("picture", place), topic.title, Tone::Plain, action)
                .aligned(AlignItems::STRETCH)
        });
        let name = context.preferences.describe_rules(self.rules);
        let which = note(context.language.say_with("rules-shown", [("rules", name.into())]));
        let icon = if self.shows_details { icons::MINUS } else { icons::PLUS };
        let toggle =
            context.button("howto-details", Some(icon), send(PicturesMessage::ToggleDetails));
        let details = self.shows_details.then(|| {
            let details = details
                .into_iter()
                .chain((!self.is_ring).then(|| context.say("match-rules")))
                .map(prose);
            Widget::column(GAP, details.chain(more))
        });
        let ring = self.is_ring.then(|| prose(context.say("ring-howto-pictures")));
        let parts = [which].into_iter().chain(ring).chain([grid(per_row, GAP, cards), toggle]);
        Widget::column(context.gap(), parts).holding(details)
    }
}
