//! What a control can ask of the games for three and four.

use std::sync::Arc;

use super::action::Make;
use super::{Action, Context};
use crate::play::{GameId, RingAgreement, RingSession};

#[derive(Clone)]
pub(crate) enum RingAction {
    /// Starts a game, which becomes the current one.
    Begin(Make<RingSession>),
    /// Goes on with a game under way. With no id, it is the current one.
    TakeUp(Option<GameId>),
    /// Returns to the current game, as it stood after so many moves.
    ResumeAt(usize),
    /// Moves a game under way to the past games.
    PutAway(Option<GameId>),
    /// Goes on with a game that was put away.
    BringBack(Arc<RingSession>),
    /// Remembers the choices for the next new game.
    SetUsual(RingAgreement),
}

impl RingAction {
    pub(crate) fn begin(
        make: impl Fn(Context<'_>) -> RingSession + Send + Sync + 'static,
    ) -> Action {
        Self::Begin(Arc::new(make)).into()
    }

    /// Starts the current game again from its first position.
    pub(crate) fn restart() -> Action {
        Self::begin(|context| context.ring.session().restarted())
    }

    /// Starts a game like this one, which the next seat begins.
    pub(crate) fn rematch(last: &RingSession) -> Action {
        let next = last.rematch();
        let remember = Self::SetUsual(next.agreement()).into();
        Action::Several(vec![remember, Self::begin(move |_| next.clone())])
    }
}

impl From<RingAction> for Action {
    fn from(action: RingAction) -> Self {
        Self::Ring(action)
    }
}
