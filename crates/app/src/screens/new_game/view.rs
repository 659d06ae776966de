//! The new-game sheet as it is laid out.

use oanquan_rules::{MatchLength, Preset, Side};

use super::seats::{SeatChooser, seat_option};
use super::terms::{FairTerms, summary};
use super::{Message, NewGame, ring};
use crate::play::{Agreement, Opponent, RingSession, Seat, Seats, Session};
use crate::screens::common::{
    Action, Context, Update, View, Widget, chevron, choice, entry, grid, heading, note, paper,
};
use crate::screens::rules::{RulesSheet, Tab, rule_options};
use crate::shell::Effect;
use crate::text::HowToPlay;
use crate::ui::theme::{GAP, MARGIN, RED, TIGHT};
use crate::ui::{Format, Id, Tone, icons, theme};

/// Any more of the household are under "Someone else".
const MOST_PEOPLE_SHOWN: usize = 3;

fn option(id: impl Into<Id>, label: String, chosen: bool, message: Message) -> Widget {
    Widget::option(id, label, None, chosen, NewGame::send(message))
}

fn label(message: &str, context: Context<'_>) -> Widget {
    Widget::text(context.say(message), theme::STRONG, theme::INK)
}

fn opponents(game: &Session, context: Context<'_>) -> Widget {
    let (seats, player) = (game.seats(), Seat::Person(context.player()));
    let people = context.preferences.people().into_iter().map(|person| Seat::Person(person.id));
    let people = people.filter(|&seat| seat != player).take(MOST_PEOPLE_SHOWN);
    let usual: Vec<Seat> =
        Opponent::plain().map(Opponent::seat).chain(people).chain([Seat::Friend]).collect();
    let options = usual.iter().map(|&seat| {
        let with = Seats([player, seat]);
        seat_option(seat, with == seats, NewGame::send(Message::Seats(with)), context)
    });
    let is_other = seats[Side::South] != player || !usual.contains(&seats[Side::North]);
    let [south, north] = Side::ALL.map(|side| game.listed_name(side, context.language));
    let other = match is_other {
        false => context.say("seats-other"),
        true if seats[Side::South] == player => north,
        true => format!("{south} – {north}"),
    };
    let portrait = game.figurine(Side::North).filter(|_| is_other);
    let choose = Action::open(move |_| SeatChooser::new(seats));
    let other = Widget::option("seats-other", other, portrait, is_other, choose);
    let about = match seats[Side::North] {
        Seat::Friend => Some("friend-about"),
        Seat::Computer(_) if game.opponent().is_animal() && game.rung_at_stake().is_none() => {
            Some("new-game-no-star")
        }
        Seat::Computer(_) => Some("new-game-fair"),
        _ => None,
    };
    // It keeps its room, so that nothing jumps when another opponent is chosen.
    let about = note(about.map(|it| context.say(it)).unwrap_or_default())
        .at_least(33.0 * context.text_scale());
    let options = grid(2, GAP - 2.0, options.chain([other]));
    let paste = seats
        .has_friend()
        .then(|| context.button("friend-paste", Some(icons::PASTE), Effect::Paste));
    Widget::column(
        TIGHT,
        [label("new-game-opponent", context), options, about].into_iter().chain(paste),
    )
}

fn lengths(agreement: Agreement, context: Context<'_>) -> Widget {
    let lengths = [
        (None, "length-single"),
        (Some(MatchLength::Short), "length-short"),
        (Some(MatchLength::Long), "length-long"),
    ];
    let options = lengths.map(|(length, message)| {
        option(message, context.say(message), length == agreement.length, Message::Length(length))
    });
    let about = agreement.length.map(|length| {
        let (fields, rounds) = (length.winning_lead() / 2, length.rounds());
        note(
            context
                .language
                .say_with("length-about", [("fields", fields.into()), ("rounds", rounds.into())]),
        )
    });
    Widget::column(TIGHT, [choice(context.say("length"), options)].into_iter().chain(about))
}

fn starters(sheet: &NewGame, game: &Session, context: Context<'_>) -> Widget {
    let first = Some(sheet.chosen.first).filter(|_| !sheet.plays_for_start());
    let sides = Side::ALL.map(|side| {
        let name = game.name(side, context.language);
        option(("first", side), name, Some(side) == first, Message::First(Some(side)))
    });
    let hands = option("hands", context.say("hands"), first.is_none(), Message::First(None));
    let hands = (!game.seats().has_friend()).then_some(hands);
    choice(context.say("new-game-first"), sides.into_iter().chain(hands))
}

fn rules(agreement: Agreement, is_ring: bool, context: Context<'_>) -> Widget {
    let mut options =
        rule_options(agreement.rules, |it| NewGame::send(Message::Rules(it)), context);
    let more =
        if context.preferences.own_rules().is_some() { "rules-change" } else { "preset-own" };
    let choose =
        if is_ring { RulesSheet::choose_for_ring() } else { RulesSheet::open(Tab::Choose) };
    options.push(Widget::option("rules-change", context.say(more), None, false, choose));
    let about = match agreement.rules.preset() {
        // Their own words speak of both quan.
        Some(Preset::Standard | Preset::Folk) if is_ring => {
            HowToPlay::end_in_ring(agreement.rules, context.language)
        }
        preset => context.say(&format!("about-{}", preset.map_or("own", Preset::name))),
    };
    let per_row = if context.text_scale() > 1.3 || context.size.x < 380.0 { 2 } else { 3 };
    // The description keeps its room, so that nothing jumps when another preset is chosen.
    let about = note(about).at_least(50.0 * context.text_scale());
    Widget::column(GAP - 2.0, [label("rules", context), grid(per_row, GAP - 2.0, options), about])
}

/// Who plays, who begins, and what else there is to agree.
fn choices_for_two(sheet: &NewGame, context: Context<'_>) -> (Vec<Widget>, Widget, Option<Widget>) {
    let agreement = sheet.agreement(context);
    let game = &context.named(Session::agreed(agreement));
    let chosen = Agreement { rules: agreement.rules, ..sheet.chosen };
    let terms = entry(
        "terms",
        Some(Widget::icon(icons::SCALES, 22.0, RED)),
        (context.say("terms"), Some(summary(game, context))),
        Some(chevron()),
        Action::open(move |_| FairTerms(chosen)),
    );
    let who = vec![opponents(game, context), lengths(agreement, context)];
    (who, starters(sheet, game, context), Some(terms))
}

pub(super) fn view(sheet: &NewGame, context: Context<'_>) -> View {
    let agreement = sheet.agreement(context);
    let (who, first, more) = match sheet.ring {
        None => choices_for_two(sheet, context),
        Some(chosen) => {
            let people = context.preferences.profile().people();
            let game = &RingSession::agreed(chosen, agreement.rules).named_after(&people);
            let changed = ring::changed_rule(agreement.rules, context);
            (vec![ring::seats(game, context)], ring::starters(game, context), changed)
        }
    };
    let who = [ring::how_many(sheet.ring, context)].into_iter().chain(who);
    let rules = rules(agreement, sheet.ring.is_some(), context);
    let start = "new-game-start";
    let play = Widget::button(
        start,
        context.say(start),
        Some(icons::PLAY),
        Tone::Primary,
        sheet.begin(context),
    );
    let buttons = Widget::shared_row(GAP, [context.button("back", None, Action::CloseSheet), play]);
    let heading = heading(context.say("new-game"));
    let root = if context.format == Format::Upright {
        let body = Widget::column(context.gap(), who.chain([first, rules]).chain(more));
        paper(context, 480.0, [heading, Widget::scrolling("new-game", body), buttons])
    } else {
        let left = Widget::column(TIGHT, [heading].into_iter().chain(who));
        let right = Widget::column(GAP, [rules, first]).holding(more);
        let body = Widget::column(0.0, [Widget::shared_row(MARGIN, [left, right])]);
        paper(context, 820.0, [Widget::scrolling("new-game", body), buttons])
    };
    View { root, first_focus: start.into() }
}
