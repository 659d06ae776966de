use crate::screens::{Sheet, game, new_game};
use crate::session::Terms;
use crate::{Language, Speed};

/// What a control does, however it was reached. It also identifies the control on its page.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Open(Sheet),
    CloseSheet,
    GoHome,
    Resume,
    /// Starts a game, and remembers the terms for the next new-game sheet.
    Begin(Terms),
    /// Starts the current game again from its first position.
    Restart,
    SetSpeed(Speed),
    NextSpeed,
    SetLanguage(Language),
    NewGame(new_game::Action),
    Game(game::Action),
}
