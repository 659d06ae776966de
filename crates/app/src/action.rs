use crate::preferences::Setting;
use crate::screens::{Sheet, game, new_game};
use crate::session::Terms;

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
    /// Goes so many values on in a setting's list.
    Adjust(Setting, isize),
    /// Looks straight down, or goes back to the usual view from any other.
    ToggleView,
    NewGame(new_game::Action),
    Game(game::Action),
}
