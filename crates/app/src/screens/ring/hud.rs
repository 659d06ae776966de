//! What stands round a triangle or a square: each seat's plate, the caption and the tools.

use taffy::AlignItems;

use super::{RingMoves, RingScreen};
use crate::play::SeatIndex;
use crate::play::ring::hint_words;
use crate::screens::common::{Action, BAR, Command, Context, Tools, Widget, plate};
use crate::screens::menu::Menu;
use crate::table::{Activity, Caption, RingRoom};
use crate::ui::icons;
use crate::ui::theme::{GAP, ROOM, TARGET, TIGHT};

/// Of a plate that has the board close by.
const LOW_PLATE: f32 = 44.0;

/// The parts, before they are arranged.
struct Hud<'a> {
    game: &'a RingScreen,
    context: Context<'a>,
    tools: Tools<'a>,
}

pub(super) fn view(game: &RingScreen, context: Context<'_>) -> Widget {
    let room = RingRoom::of(context.size);
    let width = match room {
        RingRoom::Upright => 54.0,
        RingRoom::Low => ((beside_board(context) - 2.0 * TIGHT) / 3.0).min(64.0),
        RingRoom::Ample => 64.0,
    };
    let hud = Hud { game, context, tools: Tools { context, width } };
    let root = match room {
        RingRoom::Upright => hud.upright(),
        RingRoom::Low => hud.low(),
        RingRoom::Ample => hud.ample(),
    };
    // The table is never mirrored for a language: each plate stays on its owner's side.
    root.mirrored(false)
}

/// The room on each side of a board that takes the window's height.
fn beside_board(context: Context<'_>) -> f32 {
    ((context.size.x - context.size.y * 1.06) / 2.0 - GAP).max(3.0 * TARGET + 2.0 * TIGHT)
}

impl Hud<'_> {
    /// The plates of the near, right, far and left seats. A triangle has no far one.
    fn plates(&self, own_width: f32, width: f32) -> (Widget, Widget, Option<Widget>, Widget) {
        let of = |place, width| plate(self.game, SeatIndex(place), width, self.context);
        let last = self.game.session().players().count() - 1;
        (of(0, own_width), of(1, width), (last > 2).then(|| of(2, width)), of(last, width))
    }

    /// Those that have nothing to do with a move.
    fn about_the_game(&self) -> [Widget; 5] {
        let Self { game, context, tools } = self;
        let again = tools.tool("again", icons::AGAIN, game.may_replay(), Command::Replay);
        [
            tools.tool("menu", icons::MENU, true, Action::open(|_| Menu)),
            tools.view(),
            tools.speed(),
            tools.tool("moves", icons::LIST, true, RingMoves::of_the_game()),
            again.named(context.say("again-turn")),
        ]
    }

    /// Redo's place stays, so that the other tools are where they always are.
    fn about_the_move(&self) -> [Widget; 4] {
        let Self { game, tools, .. } = self;
        let redo = match game.referee.next_undone() {
            Some(_) => tools.tool("redo", icons::REDO, true, Command::Redo),
            None => Widget::row(0.0, []).width(tools.width),
        };
        [
            redo,
            tools.tool("undo", icons::UNDO, game.session().undo_point().is_some(), Command::Undo),
            tools.tool("hint", icons::LAMP, game.is_open(), Command::Hint),
            tools.skip(*game),
        ]
    }

    fn upright(&self) -> Widget {
        let (size, [redo, undo, hint, skip]) = (self.context.size, self.about_the_move());
        let across = self.game.session().players().count() as f32 - 1.0;
        let width = ((size.x - 2.0 * GAP - (across - 1.0) * TIGHT) / across).min(166.0);
        let (own, right, far, left) = self.plates(166.0, width);
        // As in a game for two. The view is from above already, so its tool is only the way back.
        let [menu, view, speed, moves, again] = self.about_the_game();
        let spare = if self.context.is_usual_view { moves } else { view };
        let top = [again, redo, Widget::spacer(), spare, speed, menu];
        let plates = Widget::row(0.0, [left].into_iter().chain(far).chain([right])).spread();
        // On a short phone, a taller caption would make the pits too small to touch.
        let caption = match size.y < 700.0 {
            true => self.caption().view(40.0, 1.0).unscaled(),
            false => self.caption().view(40.0, self.context.text_scale()),
        };
        let caption = caption.up_to(440.0);
        let parts = [
            Widget::row(TIGHT, top).height(TARGET + TIGHT).padded(GAP, 0.0),
            Widget::row(0.0, [caption]).centred().padded(GAP, 0.0),
            plates.height(LOW_PLATE).padded(GAP, 0.0),
            Widget::stage(),
            Widget::row(TIGHT, [undo, hint, skip, Widget::spacer(), own])
                .height(TARGET + TIGHT)
                .padded(GAP, 0.0),
        ];
        Widget::column(TIGHT, parts).padded(0.0, GAP - 2.0)
    }

    fn low(&self) -> Widget {
        let side = beside_board(self.context);
        // The figurines stand between the plates and the board.
        let width = (side - self.context.size.y * 0.19).clamp(132.0, 208.0);
        let (own, right, far, left) = self.plates(width, width);
        let [menu, view, speed, moves, again] = self.about_the_game();
        let [redo, undo, hint, skip] = self.about_the_move();
        let bar = |tools: Vec<Widget>| Widget::row(TIGHT, tools).height(TARGET + TIGHT);
        let [own, right, left] = [own, right, left].map(|plate| plate.height(LOW_PLATE));
        let far = far.unwrap_or_else(|| Widget::row(0.0, [])).height(LOW_PLATE);
        let caption = self.caption().in_a_column().width(side.min(260.0));
        let left = [
            bar(vec![menu, view, speed]),
            bar(vec![moves, again, redo]),
            Widget::row(0.0, []).height(ROOM),
            left,
            Widget::spacer(),
            own,
        ];
        let right = [
            far,
            Widget::row(0.0, []).height(TARGET + 2.0 * ROOM),
            right,
            Widget::spacer(),
            caption,
            bar(vec![undo, hint, skip]),
        ];
        let [left, right] = [(left, AlignItems::START), (right, AlignItems::END)]
            .map(|(parts, align)| Widget::column(TIGHT, parts).aligned(align).width(side));
        let stage = Widget::column(0.0, [Widget::stage()]).filling().padded(2.0, 0.0);
        Widget::row(0.0, [left, stage, right]).padded(GAP, TIGHT)
    }

    fn ample(&self) -> Widget {
        let size = self.context.size;
        let width = (size.x * 0.16).clamp(168.0, 208.0);
        let (own, right, far, left) = self.plates(208.0, width);
        let caption = self.caption().view(BAR, self.context.text_scale()).up_to(440.0);
        let caption = Widget::row(0.0, [caption]).centred().filling();
        let bottom = Widget::row(GAP, [own, caption].into_iter().chain(self.about_the_move()));
        // Each plate is over its figurine's shoulder, where the board has narrowed.
        let (edge, high) = ((size.x / 2.0 - size.y * 0.95).max(ROOM), size.y * 0.15);
        let far = far.map(|plate| plate.height(BAR).placed(size.x / 2.0 + size.y * 0.11, ROOM));
        let [menu, view, speed, moves, again] = self.about_the_game();
        let top =
            Widget::row(GAP, [menu, view, speed, moves, again]).height(BAR).placed(ROOM, ROOM);
        let sides = [(left, edge), (right, size.x - edge - width)]
            .map(|(plate, x)| plate.height(BAR).placed(x, high));
        let parts = [top].into_iter().chain(sides).chain(far).chain([Widget::stage(), bottom]);
        Widget::column(TIGHT, parts).padded(ROOM, ROOM)
    }

    fn caption(&self) -> Caption {
        let (game, language) = (self.game, self.context.language);
        let caption = Caption::of(game, language);
        if caption.news.is_some() {
            return caption;
        }
        if let Some(hint) = hint_words(&game.hint, game.session(), language) {
            return Caption { account: None, news: Some(hint), ..caption };
        }
        let (played, turn) = (game.played(), game.tabletop.timeline.moment().turn);
        let prompt = turn.map(|place| match played.seat(place).is_here() {
            false => played.say_of(place, "prompt-pondering", language),
            true if game.session().seats().lone_person().is_some() => language.say("prompt-you"),
            true => played.say_of(place, "prompt-named", language),
        });
        Caption { news: prompt, ..caption }
    }
}
