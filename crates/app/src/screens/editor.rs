//! Setting up a board by hand. Dân only ever move between the pits and the piles, so none is lost.

use oanquan_rules::{Game, IllegalMove, Move, Pit, Position, Rules, Setup, Side};

use super::common::{
    Action, Command, Context, Panel, TableScreen, Update, View, Widget, choice, note, stepper,
    with_panel,
};
use super::opponents::Opponents;
use super::review::ReviewScreen;
use crate::play::{AnySession, Opponent, SeatIndex, Session};
use crate::table::{Activity, BoardAction, Guidance, PitIndex, Tabletop, own_pit_id};
use crate::text::paragraph_of;
use crate::ui::icons;
use crate::ui::theme::{GAP, TIGHT};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Edit {
    /// Chooses a pit, or adds a dân to the chosen one.
    Press(Pit),
    /// So many more dân in the chosen pit.
    Dan(i8),
    /// So many dân from North's pile to South's.
    Pile(i8),
    /// South owes so much more.
    Debt(i8),
    /// Who has the chosen quan pit's quan, if it is taken.
    Quan(Option<Side>),
    Turn(Side),
    Clear,
    Reset,
}

pub(crate) struct Editor {
    rules: Rules,
    /// The rules for new games, which the starting board has.
    usual_rules: Rules,
    setup: Setup,
    /// The board before each change, the latest last.
    earlier: Vec<(Rules, Setup)>,
    is_unsaved: bool,
    /// Who has taken the quan on each side's right.
    takers: [Option<Side>; 2],
    chosen: Pit,
    /// The setup as a game.
    session: Session,
    tabletop: Tabletop,
}

/// Moves one dân, if there is one to move.
fn pass(from: &mut u8, to: &mut u8) {
    if *from > 0 {
        (*from, *to) = (*from - 1, *to + 1);
    }
}

/// Who has the quan on each side's right. Where each side has one, South has the first.
fn takers_in(setup: &Setup) -> [Option<Side>; 2] {
    let piles = Side::ALL.map(|side| std::iter::repeat_n(side, setup.piles[side].quan.into()));
    let mut holders = piles.into_iter().flatten();
    Side::ALL.map(|side| (setup.pits[Pit::quan_pit(side)].quan == 0).then(|| holders.next())?)
}

impl Editor {
    /// With the board that the player left, under the rules for new games if those can have it.
    pub(crate) fn new(context: Context<'_>) -> Self {
        let (rules, setup) = (context.usual.rules, Setup::start(context.usual.rules));
        let session = Session::new(Position::start(rules), Opponent::Human);
        let (tabletop, chosen) = (Tabletop::new(session.game()), Pit::row(Side::South)[0]);
        let (earlier, is_unsaved) = (Vec::new(), false);
        let mut editor = Self {
            rules,
            usual_rules: rules,
            setup,
            earlier,
            is_unsaved,
            takers: [None; 2],
            chosen,
            session,
            tabletop,
        };
        let left = context.preferences.edited_board();
        if let Some((own_rules, left)) = left.filter(|&(rules, left)| left != Setup::start(rules)) {
            _ = editor.set_up(rules, left) || editor.set_up(own_rules, left);
            editor.tabletop.timeline.skip();
        }
        editor
    }

    /// False if the rules cannot have such a board.
    fn set_up(&mut self, rules: Rules, setup: Setup) -> bool {
        let Ok(position) = Position::new(setup, rules) else { return false };
        if rules != self.rules {
            self.tabletop = Tabletop::new(&Game::from_position(position));
        }
        (self.rules, self.setup) = (rules, setup);
        self.takers = takers_in(&setup);
        self.session = Session::new(position, Opponent::Human);
        self.tabletop.timeline.arrange(&setup);
        true
    }

    /// The piles are kept level: the larger one gives, and the smaller one takes.
    fn change(setup: &mut Setup, pit: Pit, by: i8) {
        let [south, north] = &mut setup.piles;
        let (larger, smaller) =
            if south.dan >= north.dan { (south, north) } else { (north, south) };
        if by > 0 {
            pass(&mut larger.dan, &mut setup.pits[pit].dan)
        } else {
            pass(&mut setup.pits[pit].dan, &mut smaller.dan)
        }
    }

    fn edit(&mut self, edit: Edit) {
        let before = (self.rules, self.setup);
        let ((mut rules, mut setup), mut takers) = (before, self.takers);
        match edit {
            Edit::Press(pit) if pit != self.chosen => self.chosen = pit,
            Edit::Press(pit) => Self::change(&mut setup, pit, 1),
            Edit::Dan(by) => Self::change(&mut setup, self.chosen, by),
            Edit::Pile(by) => {
                let [south, north] = &mut setup.piles;
                if by > 0 {
                    pass(&mut north.dan, &mut south.dan)
                } else {
                    pass(&mut south.dan, &mut north.dan)
                }
            }
            Edit::Debt(by) => setup.debt += i32::from(by),
            Edit::Quan(taker) => takers[self.chosen.side()] = taker,
            Edit::Turn(side) => setup.turn = side,
            Edit::Clear => {
                for pit in Pit::ALL {
                    (0..setup.pits[pit].dan).for_each(|_| Self::change(&mut setup, pit, -1));
                }
            }
            Edit::Reset => (rules, setup) = (self.usual_rules, Setup::start(self.usual_rules)),
        }
        for side in Side::ALL.into_iter().filter(|_| matches!(edit, Edit::Quan(_))) {
            setup.pits[Pit::quan_pit(side)].quan = takers[side].is_none().into();
            setup.piles[side].quan = takers.iter().filter(|&&it| it == Some(side)).count() as u8;
        }
        // Only a debt past the ceiling is refused.
        if (rules, setup) != before && self.set_up(rules, setup) {
            self.earlier.push(before);
            self.is_unsaved = true;
            if edit != Edit::Reset {
                self.takers = takers;
            }
        }
    }

    fn has_quan(&self) -> bool {
        self.rules.all_stones().quan > 0
    }

    fn controls(&self, context: Context<'_>) -> Vec<Widget> {
        let language = context.language;
        let name = |side| self.session.name(side, language);
        let named = |message, side| language.say_with(message, [("name", name(side).into())]);
        let counter = |name: String, value: i32, edit: fn(i8) -> Edit| {
            let buttons = [("editor-fewer", icons::MINUS, -1), ("editor-more", icons::PLUS, 1)];
            let buttons = buttons.map(|(message, icon, by)| {
                let name = language.say_with(message, [("what", name.as_str().into())]);
                Widget::icon_button(("edit", edit(by)), name, icon, Self::send(edit(by)))
            });
            stepper(name, value.to_string().replace('-', "−"), buttons, 44.0)
        };
        let option = |label, chosen, edit: Edit| {
            Widget::option(("edit", edit), label, None, chosen, Self::send(edit))
        };
        let Setup { pits, piles, debt, turn } = self.setup;
        let quan = (self.chosen.is_quan_pit() && self.has_quan()).then(|| {
            let options = [None, Some(Side::South), Some(Side::North)].map(|taker| {
                let label = taker.map_or_else(
                    || context.say("editor-in-its-pit"),
                    |side| named("editor-taken-by", side),
                );
                option(label, taker == self.takers[self.chosen.side()], Edit::Quan(taker))
            });
            choice(context.say("count-quan"), options)
        });
        let caveat = match piles.map(|pile| pile.dan) {
            _ if self.session.game().is_over() => Some("editor-over"),
            [0, 0] => Some("editor-all-on-board"),
            _ => None,
        };
        let help = ["editor-help"].into_iter().chain(caveat).map(|message| context.say(message));
        let turns =
            Side::ALL.map(|side| option(name(side), side == turn, Edit::Turn(side)).filling());
        let wholesale = [("editor-clear", Edit::Clear), ("editor-reset", Edit::Reset)];
        let wholesale =
            wholesale.map(|(message, edit)| context.button(message, None, Self::send(edit)));
        let pit = counter(
            language.pit(self.chosen, Side::South),
            pits[self.chosen].dan.into(),
            Edit::Dan,
        );
        let others = [
            Widget::shared_row(GAP - 2.0, wholesale),
            Widget::column(
                TIGHT,
                [
                    counter(
                        named("editor-pile", Side::South),
                        piles[Side::South].dan.into(),
                        Edit::Pile,
                    ),
                    counter(named("editor-debt", Side::South), debt, Edit::Debt),
                ],
            ),
            choice(context.say("editor-to-move"), turns),
            note(language.say_with(
                "rules-shown",
                [("rules", context.preferences.describe_rules(self.rules).into())],
            )),
        ];
        [pit, note(paragraph_of(help))].into_iter().chain(quan).chain(others).collect()
    }
}

impl Activity for Editor {
    fn played(&self) -> AnySession<'_> {
        AnySession::Two(&self.session)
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

    fn guidance(&self) -> Guidance {
        Guidance { pits: vec![self.chosen.into()], ..Guidance::default() }
    }

    fn player(&self) -> SeatIndex {
        Side::South.into()
    }

    fn pit_action(&self, pit: PitIndex) -> Option<BoardAction> {
        Some(BoardAction::Press(pit))
    }

    fn press_pit(&mut self, pit: PitIndex) {
        self.edit(Edit::Press(pit.pit()));
    }
}

impl TableScreen for Editor {
    fn view(&self, context: Context<'_>) -> View {
        let play = Action::open(|_| Opponents);
        let buttons = vec![
            context.icon_button("undo", icons::UNDO, Command::Undo),
            context.button("editor-analyse", None, ReviewScreen::of_the_table()).filling(),
            context.primary("new-game-start", play).filling(),
        ];
        let panel = Panel {
            title: context.say("editor"),
            subject: String::new(),
            body: self.controls(context),
            buttons,
            share: 0.33,
            leave: Action::Leave,
        };
        let first_focus = own_pit_id(1);
        View { root: with_panel(self, panel, context), first_focus }
    }

    fn command(&mut self, command: Command) {
        if let Some((rules, setup)) = self.earlier.pop_if(|_| command == Command::Undo) {
            self.is_unsaved |= self.set_up(rules, setup);
        }
    }

    fn take_edited_board(&mut self) -> Option<(Rules, Setup)> {
        std::mem::take(&mut self.is_unsaved).then_some((self.rules, self.setup))
    }
}

impl Update for Editor {
    type Message = Edit;

    fn update(&mut self, edit: Edit) -> Option<Action> {
        self.edit(edit);
        None
    }
}
