//! Oẳn tù tì: rock, paper and scissors decide who begins.

use oanquan_render::Icon;
use oanquan_rules::Side;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use taffy::AlignItems;

use crate::play::{Agreement, Session};
use crate::screens::common::{Action, Context, Sheet, Update, View, Widget, note, page};
use crate::ui::theme::{GAP, INK, OLD_GOLD, RED, TIGHT};
use crate::ui::{Id, Tone, icons, theme};

/// Each beats the one before it.
const SIGNS: [(&str, Icon); 3] = [
    ("hands-rock", icons::FIST),
    ("hands-paper", icons::HAND),
    ("hands-scissors", icons::SCISSORS),
];

pub(super) struct Hands {
    agreement: Agreement,
    /// Each side's sign, by its place in [`SIGNS`]. They stay hidden until both are chosen.
    signs: [Option<usize>; 2],
    luck: Pcg32,
}

#[derive(Clone, Copy)]
pub(in crate::screens) enum Message {
    Show(usize),
    /// After a tie.
    Again,
}

impl Hands {
    pub(super) fn new(agreement: Agreement, luck: u64) -> Self {
        let mut hands = Self { agreement, signs: [None; 2], luck: Pcg32::seed_from_u64(luck) };
        hands.start();
        hands
    }

    /// The computer chooses first, and so cannot have looked.
    fn start(&mut self) {
        let seats = self.agreement.seats.0;
        self.signs = seats.map(|seat| seat.level().map(|_| self.luck.random_range(0..SIGNS.len())));
    }

    fn chooser(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.signs[side].is_none())
    }

    fn choosing(side: Side, game: &Session, context: Context<'_>) -> (Vec<Widget>, Id) {
        let is_alone = game.seats().lone_person().is_some();
        let words = match is_alone {
            true => context.say("hands-choose"),
            false => game.say_of(side, "hands-choose-named", context.language),
        };
        let signs = SIGNS.iter().enumerate().map(|(sign, &(message, icon))| {
            let label = Widget::text(context.say(message), theme::STRONG.centred(), INK);
            let face =
                Widget::column(TIGHT, [Widget::icon(icon, 56.0, RED), label]).padded(2.0, GAP);
            // Each side has ids of its own, so that the focus does not give the first one's sign away.
            face.control(
                ("sign", (side, sign)),
                context.say(message),
                Tone::Plain,
                Self::send(Message::Show(sign)),
            )
        });
        let words = Widget::text(words, theme::PROSE.centred(), INK).announced();
        let parts =
            vec![words, Widget::shared_row(GAP - 2.0, signs), note(context.say("hands-about"))];
        (parts, ("sign", (side, 1_usize)).into())
    }

    fn shown(&self, signs: [usize; 2], game: &Session, context: Context<'_>) -> (Vec<Widget>, Id) {
        let winner =
            Side::ALL.into_iter().find(|&side| signs[side] == (signs[side.opponent()] + 1) % 3);
        let hands = Side::ALL.map(|side| {
            let ((message, icon), is_beaten) =
                (SIGNS[signs[side]], winner == Some(side.opponent()));
            let parts = [
                Widget::one_line(game.name(side, context.language), theme::STRONG.centred(), INK),
                Widget::icon(icon, 76.0, if is_beaten { OLD_GOLD } else { RED }),
                Widget::text(context.say(message), theme::BODY.centred(), INK),
            ];
            Widget::column(TIGHT, parts).aligned(AlignItems::CENTER).read_together()
        });
        let (words, message, action) = match winner {
            None => (context.say("hands-tie"), "hands-again", Self::send(Message::Again)),
            Some(first) => {
                let begin = Action::begin_on(Agreement { first, ..self.agreement });
                let begin = Action::Several(vec![Action::SetUsual(self.agreement), begin]);
                (game.say_of(first, "hands-winner", context.language), "new-game-start", begin)
            }
        };
        let words = Widget::text(words, theme::LEAD.centred(), RED).announced();
        (
            vec![Widget::shared_row(GAP, hands), words, context.primary(message, action)],
            message.into(),
        )
    }
}

impl Update for Hands {
    type Message = Message;

    fn update(&mut self, message: Message) -> Option<Action> {
        match message {
            Message::Show(sign) => {
                let side = self.chooser()?;
                self.signs[side] = Some(sign);
            }
            Message::Again => self.start(),
        }
        None
    }
}

impl Sheet for Hands {
    fn view(&self, context: Context<'_>) -> View {
        let game = &context.named(Session::agreed(self.agreement));
        let (parts, first_focus) = match self.chooser() {
            Some(side) => Self::choosing(side, game, context),
            None => self.shown(self.signs.map(Option::unwrap_or_default), game, context),
        };
        let body = Widget::scrolling("hands", Widget::column(context.gap(), parts));
        View { root: page(context, 460.0, context.say("hands"), [body]), first_focus }
    }
}
