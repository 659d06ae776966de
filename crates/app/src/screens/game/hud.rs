//! What stands round the board: each side's plate, the caption and the tools.

use oanquan_render::Icon;
use oanquan_rules::{IllegalMove, Side};
use taffy::AlignItems;

use super::{Action, GameScreen, Refusal};
use crate::Opponent;
use crate::action::Action as AppAction;
use crate::preferences::Setting;
use crate::screens::{Context, Sheet};
use crate::ui::theme::{self, CREAM, GAP, GOLD, ROOM, TIGHT};
use crate::ui::{Backing, Tone, Widget, icons};
use crate::viewport::Format;

const BAR: f32 = 52.0;
const SIDE: f32 = 94.0;

pub(super) fn view(game: &GameScreen, context: Context<'_>) -> Widget {
    let [south, north] = Side::ALL.map(|side| plate(game, side, context));
    let [menu, view, undo, speed, skip] = tools(game, context);
    let caption = caption(game, context);
    let bar = |gap: f32, parts: Vec<Widget>| Widget::row(gap, parts).height(BAR);
    match context.format {
        // South's row is on the right, with its tray at the bottom; North's is opposite.
        Format::Upright => {
            let top = bar(GAP, vec![north, Widget::spacer(), view, menu]);
            let bottom = bar(TIGHT, vec![undo, speed, skip, Widget::spacer(), south]);
            let caption = Widget::row(0.0, [caption.up_to(440.0)]).centred();
            Widget::column(TIGHT, [top, caption, Widget::stage(), bottom]).padded(GAP, GAP)
        }
        Format::Wide => {
            let caption = Widget::row(0.0, [caption.up_to(440.0)]).centred().filling();
            let top = bar(GAP, vec![menu, view, Widget::spacer(), north]);
            let bottom = bar(GAP, vec![south, caption, undo, speed, skip]);
            Widget::column(TIGHT, [top, Widget::stage(), bottom]).padded(ROOM, ROOM)
        }
        Format::Low => {
            let side = |align, parts| Widget::column(GAP, parts).aligned(align).width(SIDE);
            let left = side(
                AlignItems::START,
                vec![menu.height(BAR), view.height(BAR), Widget::spacer(), south],
            );
            let tools = [undo, speed, skip].map(|tool| tool.height(BAR));
            let right =
                side(AlignItems::END, [north, Widget::spacer()].into_iter().chain(tools).collect());
            let caption = Widget::row(0.0, [caption.up_to(330.0)]).floating();
            let middle = Widget::column(0.0, [Widget::stage(), caption]).filling();
            Widget::row(0.0, [left, middle, right]).padded(GAP, GAP)
        }
    }
}

fn plate(game: &GameScreen, side: Side, context: Context<'_>) -> Widget {
    let Context { language, session, .. } = context;
    let stage = game.timeline.counted();
    let to_move = game.timeline.moment().turn == Some(side);
    let debt = stage.debt(side);
    let note = match session.computer(side) {
        _ if debt > 0 => Some(language.say_with("plate-owes", [("dan", debt.into())])),
        _ if debt < 0 => Some(language.say_with("plate-due", [("dan", (-debt).into())])),
        level => level.map(|level| language.opponent(Opponent::Computer(level))),
    };
    let pointer = to_move.then(|| Widget::icon(icons::POINTER, 12.0, GOLD));
    let name = Widget::one_line(language.player(session, side), theme::STRONG, CREAM);
    let name = Widget::row(2.0, pointer.into_iter().chain([name])).aligned(AlignItems::CENTER);
    let note = note.map(|note| Widget::one_line(note, theme::SMALL, GOLD));
    let score = stage.score(side).to_string().replace('-', "−");
    let score = Widget::text(score, theme::FIGURE, GOLD);
    let plate = match context.format {
        Format::Low => {
            let parts = [name.centred().up_to(SIDE), score].into_iter().chain(note);
            Widget::column(0.0, parts).centred().padded(2.0, 0.0).width(SIDE).height(88.0)
        }
        format => {
            let words = Widget::column(0.0, [name].into_iter().chain(note)).filling();
            let plate = Widget::row(TIGHT, [words, score]).centred().padded(ROOM - 2.0, 0.0);
            plate.width(if format == Format::Wide { 208.0 } else { 168.0 })
        }
    };
    plate.on(if to_move { Backing::LitLacquer } else { Backing::Lacquer })
}

fn tools(game: &GameScreen, context: Context<'_>) -> [Widget; 5] {
    // A tool with nothing to do is dimmed, but stays, so that it cannot lose the focus.
    let tool = |name: &str, label: Option<String>, icon: Icon, useful: bool, action: AppAction| {
        let ink = CREAM.faded(if useful { 1.0 } else { 0.4 });
        let label = Widget::text(label.unwrap_or_else(|| context.say(name)), theme::TINY, ink);
        let face = Widget::column(2.0, [Widget::icon(icon, 22.0, ink), label]);
        let width = if context.format == Format::Upright { 54.0 } else { 64.0 };
        face.control(context.say(name), Tone::Tool, action).width(width)
    };
    let (view, view_icon) = if context.is_usual_view {
        ("view-top", icons::FROM_ABOVE)
    } else {
        ("view-reset", icons::FROM_THE_SIDE)
    };
    let speed = Some(context.preferences.describe(Setting::Speed));
    let gauge = icons::SPEEDS[context.preferences.speed as usize];
    [
        tool("menu", None, icons::MENU, true, AppAction::Open(Sheet::Menu)),
        tool(view, None, view_icon, true, AppAction::ToggleView),
        tool("undo", None, icons::UNDO, context.session.can_undo(), Action::Undo.into()),
        tool("settings-speed", speed, gauge, true, AppAction::Adjust(Setting::Speed, 1)),
        tool("skip", None, icons::SKIP, game.timeline.is_playing(), Action::Skip.into()),
    ]
}

fn caption(game: &GameScreen, context: Context<'_>) -> Widget {
    let language = context.language;
    let moment = game.timeline.moment();
    let [deed, reason] =
        [moment.deed, moment.reason].map(|remark| Some(remark?.text(language, context.session)));
    let (account, news) = match (game.timeline.is_playing(), reason) {
        (true, None) => (None, deed.unwrap_or_else(|| context.say("remark-sowing"))),
        (true, Some(reason)) => (deed, reason),
        (false, reason) => (deed.or(reason), prompt(game, context)),
    };
    let account = account.map(|account| Widget::one_line(account, theme::BODY.centred(), GOLD));
    let lines = account.into_iter().chain([Widget::one_line(news, theme::BODY.centred(), CREAM)]);
    let height = if context.format == Format::Wide { BAR } else { 44.0 };
    Widget::column(0.0, lines).centred().padded(TIGHT, 0.0).height(height).on(Backing::Lacquer)
}

fn prompt(game: &GameScreen, context: Context<'_>) -> String {
    let Context { language, session, .. } = context;
    match game.refusal {
        Some(Refusal::NotYourPit) => context.say("refused-not-your-pit"),
        Some(Refusal::Illegal(IllegalMove::WrongDirection(_))) => context.say("refused-direction"),
        Some(Refusal::Illegal(_)) => context.say("refused-empty"),
        None if game.picked.is_some() => context.say("prompt-direction"),
        None if session.computer_to_move().is_some() => context.say("prompt-thinking"),
        None if session.opponent() == Opponent::Human => language
            .say_with("prompt-named", [("name", language.player(session, game.player()).into())]),
        None => context.say("prompt-you"),
    }
}
