//! One animal's card: its home, its habit, its stars, and the way to play it.

use oanquan_rules::Side;
use taffy::AlignItems;

use super::common::{
    Action, CLOSE, Context, Sheet, Update, View, Widget, chevron, choice, entry, note, page, prose,
    subheading,
};
use super::rules::{RulesSheet, Tab};
use crate::content::animals;
use crate::content::ladder::{MOST_STARS, Rung};
use crate::play::{Agreement, Opponent, Seats, Session};
use crate::ui::theme::{CREAM, FADED_INK, GAP, INK, MARGIN, OLD_GOLD, PAPER, RED};
use crate::ui::{Backing, Format, Id, icons, theme};

#[derive(Clone, Copy)]
pub(crate) struct RungCard {
    rung: Rung,
    first: Side,
}

impl RungCard {
    pub(crate) fn open(rung: Rung) -> Action {
        Action::open(move |_| Self { rung, first: Side::South })
    }
}

impl Update for RungCard {
    /// Who is to begin.
    type Message = Side;

    fn update(&mut self, first: Side) -> Option<Action> {
        self.first = first;
        Some(Action::Focus(("first", first).into()))
    }
}

fn star(is_earned: bool, size: f32) -> Widget {
    if is_earned {
        Widget::icon(icons::STAR, size, RED)
    } else {
        Widget::icon(icons::EMPTY_STAR, size, OLD_GOLD)
    }
}

pub(super) fn stars(earned: u8, size: f32, context: Context<'_>) -> Widget {
    let stars = Widget::row(1.0, (0..MOST_STARS).map(|place| star(place < earned, size)));
    stars.called(context.language.say_with("spoken-stars", [("count", earned.into())]))
}

/// The stars of a game that has just been won. Each swells into its place in turn.
pub(super) fn arriving_stars(earned: u8, size: f32, context: Context<'_>) -> Widget {
    let places = (0..MOST_STARS).map(|place| {
        let come = (context.stars_arrived.min(earned.into()) - f32::from(place)).clamp(0.0, 1.0);
        let grown = if come > 0.0 { come * (2.9 - 1.9 * come) } else { 1.0 };
        Widget::row(0.0, [star(come > 0.0, (size * grown).round())])
            .centred()
            .width(size * 1.15)
            .height(size * 1.15)
    });
    let name = context.language.say_with("spoken-stars", [("count", earned.into())]);
    Widget::row(0.0, places).called(name)
}

/// The animal in its home. One that cannot be played yet is veiled.
pub(super) fn vignette(rung: Rung, width: f32, is_open: bool) -> Widget {
    let (height, side) = (width / 1.5, width * 0.44);
    let figure = animals::playing_as(rung.level).map(|figurine| {
        Widget::portrait(figurine, side).placed(width * 0.02, height * 0.95 - side)
    });
    let veil = (!is_open).then(|| {
        let veil = Widget::row(0.0, []).on(Backing::Patch(PAPER.faded(0.5)));
        veil.width(width).height(height).placed(0.0, 0.0)
    });
    let home = animals::vignette(rung.id()).map(|painting| Widget::painting(painting, width));
    Widget::row(0.0, home.into_iter().chain(figure).chain(veil))
        .width(width)
        .height(height)
        .mirrored(false)
}

/// What each star asks for.
fn conditions(rung: Rung, context: Context<'_>) -> Widget {
    let third = match rung.margin {
        Some(margin) => context.language.say_with("star-margin", [("margin", margin.into())]),
        None => context.say("star-second"),
    };
    let lines = (0..).zip([context.say("star-win"), context.say("star-unaided"), third]);
    let lines = lines.map(|(place, words)| {
        let star = star(place < context.progress.stars(rung), 17.0);
        Widget::row(GAP, [star, Widget::text(words, theme::SMALL, INK).filling()])
            .aligned(AlignItems::CENTER)
    });
    Widget::column(2.0, lines).padded(GAP, GAP - 2.0).on(Backing::Patch(CREAM))
}

impl Sheet for RungCard {
    fn view(&self, context: Context<'_>) -> View {
        let (Self { rung, first }, language) = (*self, context.language);
        let (animal, opponent) = (rung.level, Opponent::Computer(rung.level));
        let agreement =
            Agreement::new(Seats::of(context.player(), opponent), first, context.usual.rules);
        let is_upright = context.format == Format::Upright;
        let width = if is_upright { 460.0 } else { 820.0 };
        let room = context.room(width);
        let picture = if is_upright {
            room.min(context.size.y * 0.42)
        } else {
            (room * 0.48).min(context.size.y * 0.62)
        };
        let home =
            Widget::text(language.of_animal(animal, "home"), theme::SMALL.centred(), FADED_INK);
        let picture = Widget::column(2.0, [vignette(rung, picture, true), home.width(picture)]);
        let habit =
            [subheading(context.say("ladder-habit")), prose(language.of_animal(animal, "habit"))];
        let mut words =
            vec![prose(language.of_animal(animal, "story")), Widget::column(0.0, habit)];
        let mut settings = vec![conditions(rung, context)];
        let (last, first_focus) = match rung.below().filter(|_| !context.progress.is_open(rung)) {
            Some(below) => {
                let name = Opponent::Computer(below.level).label(language);
                let why = note(language.say_with("ladder-locked", [("name", name.into())]));
                let lock = Widget::icon(icons::LOCK, 18.0, FADED_INK);
                (Widget::row(GAP, [lock, why]).centred().at_least(24.0), CLOSE)
            }
            None => {
                let game = context.named(Session::agreed(agreement));
                let sides = Side::ALL.map(|side| {
                    let label = game.name(side, language);
                    Widget::option(("first", side), label, None, side == first, Self::send(side))
                        .filling()
                });
                let rules = (
                    context.say("rules"),
                    Some(context.preferences.describe_rules(agreement.rules)),
                );
                words.push(choice(context.say("new-game-first"), sides));
                settings.push(entry(
                    "rules",
                    None,
                    rules,
                    Some(chevron()),
                    RulesSheet::open(Tab::Choose),
                ));
                let play =
                    context.primary("new-game-start", Action::begin_on(agreement)).up_to(360.0);
                (Widget::row(0.0, [play]).centred(), Id::new("new-game-start"))
            }
        };
        let words = Widget::column(context.gap(), words.into_iter().chain(settings));
        let body = if is_upright {
            Widget::column(context.gap(), [picture.aligned(AlignItems::CENTER), words])
        } else {
            Widget::column(0.0, [Widget::row(MARGIN, [picture, words.filling()])])
        };
        let parts = [Widget::scrolling(rung.id(), body), last];
        View { root: page(context, width, opponent.label(language), parts), first_focus }
    }
}
