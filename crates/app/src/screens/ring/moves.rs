//! A game for three or four to step through. Nothing is proved of such games, so no move is judged.

use oanquan_rules::{IllegalMove, Move};

use super::ranking::ranking;
use crate::play::{AnySession, RingSession, SeatIndex, link};
use crate::screens::common::{
    Action, Command, Context, Panel, RingAction, TableScreen, Update, View, Widget, copy_buttons,
    grid, listed_moves, move_chip, note, step_buttons, subheading, with_panel,
};
use crate::table::{Activity, BoardAction, Guidance, Mood, PitIndex, Tabletop, Timeline};
use crate::ui::theme::{GAP, INK, TIGHT};
use crate::ui::{Tone, theme};

pub(crate) struct RingMoves {
    whole: RingSession,
    /// As far as it is on the table.
    shown: RingSession,
    /// For the current game: how many moves stand. The rest were undone.
    standing: Option<usize>,
    tabletop: Tabletop,
}

impl RingMoves {
    fn new(whole: RingSession, standing: Option<usize>) -> Self {
        let shown = whole.after_moves(standing.unwrap_or(0));
        Self { tabletop: Tabletop::showing(Timeline::of_ring(&shown)), whole, shown, standing }
    }

    /// Steps through any game, from its first move.
    pub(crate) fn of(whole: RingSession) -> Action {
        Action::visit(move |_| Self::new(whole.clone(), None))
    }

    /// Lists the current game's moves.
    pub(crate) fn of_the_game() -> Action {
        Action::visit(|context| {
            let played = context.ring.session().game().moves().len();
            Self::new(context.ring.with_undone_moves(), Some(played))
        })
    }

    fn ply(&self) -> usize {
        self.shown.game().moves().len()
    }

    fn next_move(&self) -> Option<Move> {
        self.whole.game().moves().get(self.ply()).copied()
    }

    fn go_to(&mut self, ply: usize) {
        self.shown = self.whole.after_moves(ply);
        self.tabletop.timeline.jump_in_ring(&self.shown, None);
    }

    /// Such as "Move 3 · Lan: 5R".
    fn name_of(&self, ply: usize, context: Context<'_>) -> String {
        let (language, game) = (context.language, self.whole.game());
        let name = self.whole.name(game.positions()[ply].turn(), language);
        let mv = language.notation(game.moves()[ply]);
        let parts = [("number", (ply + 1).into()), ("name", name.into()), ("move", mv.into())];
        language.say_with("review-move", parts)
    }

    fn commentary(&self, context: Context<'_>) -> Vec<Widget> {
        if let Some(headline) = self.shown.headline(context.language) {
            let count = [subheading(headline)].into_iter().chain(ranking(&self.shown, context));
            return count.filter(|_| !self.tabletop.timeline.is_playing()).collect();
        }
        let name = self.next_move().map(|_| self.name_of(self.ply(), context));
        let name = name.unwrap_or_else(|| context.say("review-latest"));
        vec![Widget::text(name, theme::STRONG, INK).announced()]
    }

    /// Each seat's moves stand in a column of their own.
    fn list(&self, context: Context<'_>) -> Widget {
        let chips = listed_moves(self.whole.game().moves(), self.ply()).map(|(ply, mv)| {
            let tone = match self.standing {
                _ if ply == self.ply() => Tone::Chosen,
                Some(standing) if ply >= standing => Tone::Locked,
                _ => Tone::Plain,
            };
            let label = Widget::one_line(context.language.notation(mv), theme::STRONG, tone.ink());
            move_chip(ply, label, self.name_of(ply, context), tone, Self::send(ply))
        });
        let (players, first) = (self.whole.players(), self.whole.game().start().turn());
        let movers = std::iter::successors(Some(first), |&seat| Some(players.after(seat)));
        let faces = movers.take(players.count()).map(|seat| {
            let face = self.whole.figurine(seat).map(|figurine| Widget::portrait(figurine, 28.0));
            Widget::row(0.0, face).centred()
        });
        let chips = grid(players.count(), TIGHT, faces.chain(chips));
        Widget::column(GAP, [chips, note(context.say("review-legend"))])
    }

    /// A game from elsewhere, or a past one, goes on as a new game and is itself left as it is.
    fn play_from_here(&self, context: Context<'_>) -> Widget {
        let shown = self.shown.clone();
        let (message, action) = match self.standing {
            _ if shown.game().is_over() => ("back", Action::Leave),
            Some(_) => ("play-from-here", RingAction::ResumeAt(self.ply()).into()),
            None => ("play-from-here", RingAction::begin(move |_| shown.clone())),
        };
        context.lead_button(message, action)
    }
}

impl Activity for RingMoves {
    fn played(&self) -> AnySession<'_> {
        AnySession::Ring(&self.shown)
    }

    fn tabletop(&self) -> &Tabletop {
        &self.tabletop
    }

    fn tabletop_mut(&mut self) -> &mut Tabletop {
        &mut self.tabletop
    }

    fn is_open(&self) -> bool {
        false
    }

    fn play(&mut self, _: Move) -> Result<(), IllegalMove> {
        Err(IllegalMove::GameOver)
    }

    fn pit_action(&self, _: PitIndex) -> Option<BoardAction> {
        None
    }

    fn guidance(&self) -> Guidance {
        let turn = self.played().turn();
        let played = self.next_move().map(|mv| (PitIndex::lifted(mv, turn), mv.direction()));
        Guidance { played, ..Guidance::default() }
    }

    /// The words beside the board are about the next move.
    fn recalls_last_turn(&self) -> bool {
        false
    }

    fn mood(&self, _: SeatIndex) -> Mood {
        Mood::Calm
    }
}

impl TableScreen for RingMoves {
    fn view(&self, context: Context<'_>) -> View {
        let mut body = self.commentary(context);
        body.extend((!self.whole.game().moves().is_empty()).then(|| self.list(context)));
        body.extend(copy_buttons(context));
        let panel = Panel {
            title: context.say("moves"),
            subject: self.shown.game().is_over().to_string(),
            body,
            buttons: vec![step_buttons(context), self.play_from_here(context).filling()],
            share: 0.3,
            leave: Action::Leave,
        };
        let first_focus = if self.standing.is_some() { "review-previous" } else { "review-next" };
        View { root: with_panel(self, panel, context), first_focus: first_focus.into() }
    }

    fn command(&mut self, command: Command) {
        let ply = self.ply();
        match command {
            Command::Undo => self.go_to(ply.saturating_sub(1)),
            Command::Redo if self.next_move().is_some() => {
                self.shown = self.whole.after_moves(ply + 1);
                self.tabletop.timeline.skip();
                self.tabletop.timeline.add_ring_turns(&self.shown, ply, false);
            }
            Command::Redo | Command::Hint | Command::Replay => {}
        }
    }

    fn record(&self) -> AnySession<'_> {
        AnySession::Ring(&self.whole)
    }

    fn link(&self) -> Option<String> {
        link::to_game(&self.whole.to_string())
    }
}

impl Update for RingMoves {
    /// How many moves to show.
    type Message = usize;

    fn update(&mut self, ply: usize) -> Option<Action> {
        self.go_to(ply);
        None
    }
}
