//! What a control can ask of the app.

use std::any::Any;
use std::sync::Arc;

use oanquan_rules::Rules;

use super::{Context, RingAction, Sheet, TableScreen};
use crate::content::ladder::Rung;
use crate::play::post::Letter;
use crate::play::{Agreement, GameId, PersonId, Seats, Session};
use crate::player::{Change, Setting};
use crate::shell::Effect;
use crate::table::BoardAction;
use crate::text::Language;
use crate::ui::Id;

/// Makes a screen or a game at the moment when it is asked for.
pub(super) type Make<T> = Arc<dyn Fn(Context<'_>) -> T + Send + Sync>;
/// Hands a message to the screen that it is for, and returns the screen's answer.
type Deliver = Arc<dyn Fn(&mut dyn Any) -> Option<Action> + Send + Sync>;

/// What a control does, however it was reached. What concerns one screen alone is a message of that
/// screen's, and not a variant here.
#[derive(Clone)]
pub(crate) enum Action {
    /// A message for the screen in front. [`Update::send`] makes one.
    Send(Deliver),
    Several(Vec<Action>),
    Focus(Id),

    Open(Make<Box<dyn Sheet>>),
    CloseSheet,
    /// Gives the table to another screen, while the current game waits.
    Visit(Make<Box<dyn TableScreen>>),
    /// The same, but the next lesson or puzzle takes the place of the one before.
    GoOnTo(Make<Box<dyn TableScreen>>),
    /// Closes what is being visited, for whatever it was opened from.
    Leave,
    GoHome,
    /// Returns to the current game for two. The next six are for two as well.
    Resume,
    /// Returns to the current game, as it stood after so many moves.
    ResumeAt(usize),
    /// Starts a game, which becomes the current one.
    Begin(Make<Session>),
    /// Goes on with a waiting game, which becomes the current one.
    TakeUp(GameId),
    /// Moves a game under way to the past games. With no id, it is the current one.
    PutAway(Option<GameId>),
    /// Goes on with a game that was put away.
    BringBack(Arc<Session>),
    /// Takes a friend's message as it is, for this person if its game is new here.
    TakeLetter(Arc<Letter>, PersonId),
    Ring(RingAction),

    Board(BoardAction),
    Command(Command),
    /// The player agrees that the current game counts as helped.
    AcceptHelp,
    /// Looks straight down, or goes back to the usual view from any other.
    ToggleView,

    /// Goes so many values on in a setting's list.
    Adjust(Setting, isize),
    SetLanguage(Language),
    /// With none, each game is at its opponent's home.
    SetPlace(Option<Rung>),
    /// Chooses the rules for new games.
    SetRules(Rules),
    /// Remembers the choices for the next new game.
    SetUsual(Agreement),
    Change(Change),

    Copy(Copied),
    SaveBackup,
    Effect(Effect),
}

/// What a key or its button asks of whichever screen has the table. A screen may ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Hint,
    Undo,
    Redo,
    /// Shows the last turn again.
    Replay,
}

/// What can be put on the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Copied {
    Record,
    Link,
    /// The message for a friend far away, which may go through the share sheet instead.
    Letter,
}

impl Action {
    pub(crate) fn open<S: Sheet>(make: impl Fn(Context<'_>) -> S + Send + Sync + 'static) -> Self {
        Self::Open(Arc::new(move |context| Box::new(make(context))))
    }

    pub(crate) fn visit<S: TableScreen>(
        make: impl Fn(Context<'_>) -> S + Send + Sync + 'static,
    ) -> Self {
        Self::Visit(Arc::new(move |context| Box::new(make(context))))
    }

    pub(crate) fn go_on_to<S: TableScreen>(
        make: impl Fn(Context<'_>) -> S + Send + Sync + 'static,
    ) -> Self {
        Self::GoOnTo(Arc::new(move |context| Box::new(make(context))))
    }

    pub(crate) fn begin(make: impl Fn(Context<'_>) -> Session + Send + Sync + 'static) -> Self {
        Self::Begin(Arc::new(make))
    }

    pub(crate) fn begin_on(agreement: Agreement) -> Self {
        Self::begin(move |context| Session::agreed(agreement).begun_by(context.player()))
    }

    /// Starts the current game again from its first position.
    pub(crate) fn restart() -> Self {
        Self::begin(|context| again(Session::restarted, context))
    }

    /// Starts a game like the current one, which the other side begins.
    pub(crate) fn rematch() -> Self {
        Self::begin(|context| again(Session::rematch, context))
    }

    /// Starts a game from what is on the table.
    pub(crate) fn play_on(seats: Seats) -> Self {
        Self::begin(move |context| {
            let sequel = context.table.sequel().unwrap_or_else(|| context.session.clone());
            let is_same_opponent = sequel.opponent() == seats.opponent();
            let game = sequel.apart().retried().with_seats(seats).begun_by(context.player());
            if is_same_opponent { game } else { in_ladder_order(game.made_up(), context) }
        })
    }

    /// Closes the top sheet, and then does this.
    pub(crate) fn after_closing(self) -> Self {
        Self::Several(vec![Self::CloseSheet, self])
    }
}

/// A game against an animal that is not open yet is played for no star.
fn in_ladder_order(mut game: Session, context: Context<'_>) -> Session {
    if game.rung_at_stake().is_some_and(|rung| !context.progress.is_open(rung)) {
        game.make_friendly();
    }
    game
}

/// Somebody else's game must not be a way up the ladder.
fn again(start: fn(&Session) -> Session, context: Context<'_>) -> Session {
    let last = context.referee.session();
    if last.is_imported() { in_ladder_order(start(last), context) } else { start(last) }
}

impl From<BoardAction> for Action {
    fn from(action: BoardAction) -> Self {
        Self::Board(action)
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Change(change)
    }
}

impl From<Effect> for Action {
    fn from(effect: Effect) -> Self {
        Self::Effect(effect)
    }
}
