//! What a view is made from.

use glam::Vec2;
use oanquan_engine::Forecast;
use oanquan_rules::Rules;

use super::{Copied, TableScreen};
use crate::play::coach::Teller;
use crate::play::{
    Agreement, AnySession, Day, PersonId, Referee, RingReferee, Session, latest_first,
};
use crate::player::{KeptPacks, Preferences, Progress};
use crate::text::{Language, Orientation};
use crate::ui::Format;
use crate::ui::theme::{GAP, MARGIN, ROOM};

/// What every view may depend on.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) language: Language,
    pub(crate) preferences: &'a Preferences,
    pub(crate) progress: Progress<'a>,
    pub(crate) packs: &'a KeptPacks,
    pub(crate) today: Option<Day>,
    pub(crate) is_usual_view: bool,
    pub(crate) at_home: bool,
    pub(crate) is_two_player_game: bool,
    /// What has just been copied.
    pub(crate) copied: Option<Copied>,
    /// Whether this is a page, which can be linked to.
    pub(crate) has_address: bool,
    pub(crate) format: Format,
    /// The window's, in points.
    pub(crate) size: Vec2,
    /// What a new game is set up with.
    pub(crate) usual: Agreement,
    /// Whether the new-game sheet is open, in front or beneath.
    pub(crate) is_choosing_a_game: bool,
    /// What is known of how games go under some rules.
    pub(crate) forecasts: &'a [(Rules, Forecast)],
    /// A number to draw lots by. It differs from one action to the next.
    pub(crate) luck: u64,
    /// How many of a win's stars are shown so far, with a fraction for the one on its way.
    pub(crate) stars_arrived: f32,
    /// The screen that has the table.
    pub(crate) table: &'a dyn TableScreen,
    /// That screen's game if it is for two, and otherwise the current game for two.
    pub(crate) session: &'a Session,
    /// They have the current game for two and the one for more, which may be waiting beneath.
    pub(crate) referee: &'a Referee,
    pub(crate) ring: &'a RingReferee,
}

impl Context<'_> {
    pub(in crate::screens) fn say(&self, message: &str) -> String {
        self.language.say(message)
    }

    /// A message with a name in it.
    pub(in crate::screens) fn say_of(&self, message: &str, name: impl Into<String>) -> String {
        self.language.say_with(message, [("name", name.into().into())])
    }

    pub(in crate::screens) const fn player(&self) -> PersonId {
        self.preferences.player()
    }

    /// The player's games under way, the one that was played last first.
    pub(in crate::screens) fn games_under_way(&self) -> Vec<AnySession<'_>> {
        latest_first(self.referee.games_of(self.player()), self.ring.games_of(self.player()))
    }

    /// A game with the names that its people have now.
    pub(in crate::screens) fn named(&self, session: Session) -> Session {
        session.named_after(&self.preferences.profile().people())
    }

    pub(in crate::screens) fn text_scale(&self) -> f32 {
        self.preferences.text_scale()
    }

    /// Whether the board stands upright with the player's row on the left.
    pub(crate) fn is_left_handed(&self) -> bool {
        self.preferences.left_handed && self.format == Format::Upright
    }

    /// What puts the engine's findings about the table's game into words.
    pub(in crate::screens) fn teller(&self) -> Teller<'_> {
        let orientation = match (self.format, self.is_left_handed()) {
            (Format::Upright, false) => Orientation::Up,
            (Format::Upright, true) => Orientation::Down,
            _ => Orientation::Right,
        };
        Teller { session: self.session, language: self.language, orientation }
    }

    /// Whether what is North's is turned to be read from across the table.
    pub(crate) const fn faces_north(&self) -> bool {
        self.preferences.face_north && self.is_two_player_game
    }

    /// Whether the window is low for the size of its text.
    pub(in crate::screens) fn is_cramped(&self) -> bool {
        self.size.y < 660.0 * self.text_scale()
    }

    /// The space between the parts of a sheet.
    pub(in crate::screens) fn gap(&self) -> f32 {
        if self.format == Format::Wide || self.size.y >= 700.0 { ROOM } else { GAP - 2.0 }
    }

    /// The space between a sheet's edge and its content, across and down.
    pub(in crate::screens) fn padding(&self) -> Vec2 {
        Vec2::from(match self.format {
            Format::Upright => (MARGIN, MARGIN),
            Format::Wide => (MARGIN + GAP, MARGIN + GAP),
            Format::Low => (MARGIN + GAP, MARGIN - 2.0),
        })
    }

    /// The width of the content of a sheet that may be this wide.
    pub(in crate::screens) fn room(&self, width: f32) -> f32 {
        width.min(self.size.x - 2.0 * GAP) - 2.0 * self.padding().x
    }

    /// How many columns of this width, at the normal text size, fit in such a sheet.
    pub(in crate::screens) fn columns(&self, width: f32, column: f32) -> usize {
        ((self.room(width) / (column * self.text_scale())) as usize).max(1)
    }
}
