//! What stands round the board in a game: each side's plate, the caption and the tools.

use oanquan_rules::Side;
use taffy::AlignItems;

use super::GameScreen;
use super::quip::quip;
use crate::play::{Seat, SeatIndex};
use crate::screens::common::{Action, BAR, Command, Context, Tools, Widget, plate};
use crate::screens::menu::Menu;
use crate::screens::review::ReviewScreen;
use crate::table::{Activity, Caption};
use crate::ui::theme::{GAP, INK, ROOM, TARGET, TIGHT};
use crate::ui::{Backing, Format, icons, theme};

const SIDE: f32 = 94.0;

pub(super) fn view(game: &GameScreen, context: Context<'_>) -> Widget {
    // The table is never mirrored for a language: each plate stays on its owner's side.
    arranged(game, context).mirrored(context.is_left_handed())
}

fn arranged(game: &GameScreen, context: Context<'_>) -> Widget {
    let format = context.format;
    let (plate_width, width) = match format {
        Format::Upright => (166.0, 54.0),
        Format::Wide => (208.0, 64.0),
        Format::Low => (SIDE, 64.0),
    };
    let [south, north] = Side::ALL.map(|side| plate(game, side, plate_width, context));
    let tools = Tools { context, width };
    let menu = tools.tool("menu", icons::MENU, true, Action::open(|_| Menu));
    let moves = tools.tool("moves", icons::LIST, true, ReviewScreen::of_the_moves());
    let hint = tools.tool("hint", icons::LAMP, game.is_open(), Command::Hint);
    let undo =
        tools.tool("undo", icons::UNDO, game.session().undo_point().is_some(), Command::Undo);
    // Their places stay, so that the other tools are where they always are.
    let [hint, undo] = [hint, undo].map(|tool| {
        if game.session().is_strict() { Widget::row(0.0, []).width(width) } else { tool }
    });
    let redo =
        game.referee.next_undone().map(|_| tools.tool("redo", icons::REDO, true, Command::Redo));
    let (view, speed, skip) = (tools.view(), tools.speed(), tools.skip(game));
    let replay = |tools: Tools<'_>| {
        let tool = tools.tool("again", icons::AGAIN, game.may_replay(), Command::Replay);
        tool.named(context.say("again-turn"))
    };
    let is_at_rest = !game.tabletop.timeline.is_playing();
    let quip = quip(game.session(), context.language).filter(|_| is_at_rest);
    let caption = caption(game, quip.clone().filter(|_| format != Format::Wide), context);
    let is_for_north =
        context.faces_north() && game.tabletop.timeline.moment().turn == Some(Side::North.into());
    let caption = |height, width| {
        caption.view(height, context.text_scale()).up_to(width).upside_down(is_for_north)
    };
    let has_picked_north =
        game.tabletop.picked().is_some_and(|pit| pit.seat() != Side::South.into());
    let bar = |gap: f32, parts: Vec<Widget>| Widget::row(gap, parts).height(BAR);
    match format {
        // South's row is on the right, with its tray at the bottom; North's is opposite.
        Format::Upright => {
            // This view is nearly from above already, so its tool is needed only as the way back.
            let spare = if context.is_usual_view { moves } else { view };
            let top = bar(TIGHT, vec![north, Widget::spacer(), spare, speed, menu]);
            let bottom = bar(TIGHT, vec![undo, hint, skip, Widget::spacer(), south]);
            let caption = Widget::row(0.0, [caption(TARGET, 440.0)]).centred();
            // The bars are full, so these lie on the table, and make way for the arrows of a picked pit.
            let replay = (!game.game().moves().is_empty()).then(|| replay(tools));
            let corner = [redo, replay].map(|tool| match tool.filter(|_| !has_picked_north) {
                Some(tool) => tool.height(BAR),
                None => Widget::row(0.0, []).height(BAR),
            });
            let corner = Widget::column(TIGHT, corner).aligned(AlignItems::START);
            let corner = corner.placed(GAP, context.size.y - GAP - 2.0 * TIGHT - 3.0 * BAR);
            Widget::column(
                TIGHT,
                [top, caption, Widget::stage(), corner.width(context.size.x - 2.0 * GAP), bottom],
            )
            .padded(GAP, GAP)
        }
        Format::Wide => {
            let slot = |caption| {
                Widget::row(0.0, caption)
                    .centred()
                    .filling()
                    .height(BAR.max(40.0 * context.text_scale()))
            };
            let caption = Some(caption(BAR, 440.0));
            let (above, below) = if is_for_north { (caption, None) } else { (None, caption) };
            let above =
                if context.faces_north() { slot(above) } else { Widget::spacer().height(BAR) };
            let top = Widget::row(GAP, [menu, view, speed, moves, replay(tools), above, north]);
            let redo = redo.unwrap_or_else(|| Widget::row(0.0, []).width(width));
            let bottom = Widget::row(GAP, [south, slot(below), redo, undo, hint, skip]);
            let table = Widget::column(TIGHT, [top, Widget::stage(), bottom]).padded(ROOM, ROOM);
            table.holding(quip.map(|words| bubble(words, context)))
        }
        Format::Low => {
            let side = |align, parts: Vec<_>| Widget::column(GAP, parts).aligned(align).width(SIDE);
            let [view, speed, moves, undo, hint, skip] =
                [view, speed, moves, undo, hint, skip].map(|tool| tool.height(BAR));
            let narrow = Tools { context, width: TARGET };
            let menu = narrow.tool("menu", icons::MENU, true, Action::open(|_| Menu));
            let menu = Widget::row(TIGHT, [menu, replay(narrow)]).height(BAR);
            let left =
                side(AlignItems::START, vec![menu, view, speed, moves, Widget::spacer(), south]);
            let redo = redo.map(|tool| tool.height(BAR));
            let right = [north, Widget::spacer()].into_iter().chain(redo).chain([undo, hint, skip]);
            // It keeps to the edge where the arrows are not.
            let caption = Widget::row(0.0, [caption(TARGET, 330.0)]).floating();
            let height = TARGET.max(40.0 * context.text_scale());
            let caption = match has_picked_north {
                true => caption.placed(0.0, context.size.y - 2.0 * GAP - height).width(330.0),
                false => caption,
            };
            let middle = Widget::column(0.0, [Widget::stage(), caption]).filling();
            Widget::row(0.0, [left, middle, side(AlignItems::END, right.collect())])
                .padded(GAP, GAP)
        }
    }
}

/// Beside the figurine's head.
fn bubble(words: String, context: Context<'_>) -> Widget {
    let words = Widget::text(words, theme::BODY.centred(), INK).in_lines(2).announced();
    let bubble = Widget::row(0.0, [words]).padded(ROOM, GAP - 2.0).on(Backing::Bubble);
    Widget::row(0.0, [bubble])
        .width(270.0)
        .placed(context.size.x / 2.0 + 72.0, context.size.y * 0.27)
}

fn caption(game: &GameScreen, quip: Option<String>, context: Context<'_>) -> Caption {
    let (language, session) = (context.language, game.session());
    let Caption { account, news, is_at_rest, must_be_told } = Caption::of(game, language);
    if !is_at_rest && news.is_some() {
        return Caption { account, news, is_at_rest, must_be_told };
    }
    if let (None, Some(hint)) = (&news, game.hint(context)) {
        return Caption { account: None, news: Some(hint), is_at_rest, must_be_told };
    }
    let name = |side| [("name", session.name(side, language).into())];
    let shown_turn = game.tabletop.timeline.moment().turn.map(SeatIndex::side);
    let prompt = || match shown_turn.map(|side| (side, session.seats()[side])) {
        Some((side, seat)) if seat.animal().is_some() => {
            language.say_with("prompt-pondering", name(side))
        }
        Some((_, Seat::Computer(_))) => context.say("prompt-thinking"),
        _ if session.seats().lone_person().is_none() => {
            language.say_with("prompt-named", name(game.player().side()))
        }
        _ => context.say("prompt-you"),
    };
    let quip = quip.map(|words| language.say_with("quoted", [("words", words.into())]));
    let round = session.round_in_words(language).filter(|_| session.game().moves().is_empty());
    // Why a capture happened is not given up for a remark on it, which then stands for the prompt.
    let (account, quip) = match must_be_told {
        true => (account, quip.filter(|_| context.text_scale() == 1.0)),
        false => (round.or(quip).or(account), None),
    };
    Caption { account, news: Some(news.or(quip).unwrap_or_else(prompt)), is_at_rest, must_be_told }
}
