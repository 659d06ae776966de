//! The title and the main menu.

mod next;

use next::{NextThing, lesson_to_take, next_thing, tallies};
use oanquan_rules::Side;

use super::common::{Action, Context, View, Widget, beside_table, flourish, grid, paper};
use super::ladder::Ladder;
use super::lessons::Lessons;
use super::new_game::NewGame;
use super::past_games::PastGames;
use super::people::{self, People};
use super::puzzles::Puzzles;
use super::rules::{Questions, RulesSheet, Tab};
use super::settings::Settings;
use super::under_way::UnderWay;
use crate::play::{Agreement, Opponent, Seats};
use crate::ui::theme::{GAP, TIGHT};
use crate::ui::{Format, Id, Tone, icons, theme};

/// Opens the list of people. Once the player has a name, it shows whose turn at the device it is.
fn who(has_label: bool, context: Context<'_>) -> Widget {
    let people = Action::open(|_| People);
    let is_alone = context.preferences.people().len() == 1;
    let player = context.preferences.person(context.player());
    let Some(player) = player.filter(|it| it.name.is_some() || !is_alone) else {
        return match has_label {
            true => context.button("people", Some(icons::PEOPLE), people),
            false => context.icon_button("people", icons::PEOPLE, people),
        };
    };
    let name = Widget::one_line(player.label(context.language), theme::STRONG, theme::INK);
    let parts = people::face(&player, 36.0).into_iter().chain(has_label.then_some(name));
    Widget::row(TIGHT, parts).padded(TIGHT, 0.0).control(
        "people",
        context.say("people"),
        Tone::Plain,
        people,
    )
}

fn primary(id: Id, thing: NextThing, context: Context<'_>) -> Widget {
    let name = context.say(thing.message);
    let detail =
        thing.detail.map(|words| Widget::one_line(words, theme::SMALL.centred(), theme::GOLD));
    let words = Widget::column(0.0, [Widget::text(&name, theme::LEAD.centred(), theme::CREAM)])
        .holding(detail)
        .centred();
    let parts = [Widget::icon(icons::PLAY, 18.0, theme::GOLD), words];
    Widget::row(GAP, parts).padded(GAP, TIGHT).control(id, name, Tone::Primary, thing.action)
}

/// Against the next animal, with nothing to choose.
fn first_game(context: Context<'_>) -> Action {
    let opponent = Opponent::Computer(context.progress.next_rung().level);
    let seats = Seats::of(context.player(), opponent);
    Action::begin_on(Agreement::new(seats, Side::South, context.usual.rules))
}

pub(crate) fn view(context: Context<'_>) -> View {
    let games = context.games_under_way();
    let (lesson, ladder) = (lesson_to_take(context), Action::open(|_| Ladder));
    let first_focus = Id::new("primary");
    let primary = primary(first_focus, next_thing(games.first().copied(), context), context);
    let others = [
        context.button("ladder", Some(icons::PATH), ladder),
        context.button("new-game", Some(icons::FROM_ABOVE), Action::open(NewGame::new)),
        context.button("lessons", Some(icons::SPROUT), Action::open(|_| Lessons)),
        context.button("puzzles", Some(icons::RIDDLE), Action::open(|_| Puzzles)),
    ];
    let lesser = [
        context.button("rules", Some(icons::BOOK), RulesSheet::open(Tab::HowToPlay)),
        context.button("past-games", Some(icons::CHART), Action::open(|_| PastGames::default())),
    ];
    let is_tall = context.size.y > 700.0 || context.format == Format::Wide;

    // One more way in, which is there only for whoever needs it.
    let beside = match (games.len(), lesson) {
        (2.., _) => {
            let label =
                context.language.say_with("under-way-count", [("count", games.len().into())]);
            let list = Action::open(|_| UnderWay);
            Some(Widget::button("under-way", label, Some(icons::LIST), Tone::Plain, list))
        }
        (_, Some(lesson)) if lesson.number() == 1 => {
            let ways = [
                context.button("home-climb", None, first_game(context)),
                context.button("questions", None, Questions::open(Action::open(NewGame::new))),
            ];
            Some(Widget::row(GAP - 2.0, ways.map(|way| way.growing().shrinking())))
        }
        _ => None,
    };
    let is_roomy = is_tall || context.text_scale() > 1.0;
    let face = (!is_roomy).then(|| who(false, context).width(52.0));
    let mut buttons =
        vec![Widget::row(GAP - 2.0, [primary.at_least(52.0).filling()]).holding(face)];
    buttons.extend(beside.into_iter().chain([grid(2, GAP - 2.0, others)]));
    if is_roomy {
        let settings = context.button("settings", Some(icons::GLOBE), Action::open(|_| Settings));
        buttons.push(grid(2, GAP - 2.0, lesser.into_iter().chain([who(true, context), settings])));
    } else {
        let settings = context.icon_button("settings", icons::GLOBE, Action::open(|_| Settings));
        buttons.push(Widget::shared_row(GAP - 2.0, lesser).holding([settings]));
    }
    let title = [
        Widget::one_line(context.say("title"), theme::TITLE.centred(), theme::RED).unscaled(),
        tallies(context).unwrap_or_else(|| {
            Widget::text(context.say("home-tagline"), theme::BODY.centred(), theme::FADED_INK)
        }),
    ];
    let parts = [Widget::column(0.0, title)].into_iter().chain(is_tall.then(flourish));
    let body = Widget::column(context.gap(), parts.chain([Widget::column(GAP - 2.0, buttons)]));
    let panel = paper(context, 422.0, [Widget::scrolling("home", body)]);
    View { root: beside_table(context, panel), first_focus }
}
