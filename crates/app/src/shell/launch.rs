use oanquan_engine::Pack;
use oanquan_render::{Board, Quality, TimeOfDay};

use crate::play::{Day, Referee, Session};
use crate::player::{Preferences, Profile, Speed};
use crate::text::Language;

/// All that the game starts with: what was stored, and what the command line asks for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The stored settings.
    pub profile: Profile,
    /// The current or last game.
    pub saved: Option<Session>,
    /// The game to start on.
    pub start: Start,
    /// The screen to start on. By default it is the home screen, or the game if one is given.
    pub screen: Option<Screen>,
    /// The language to use until the player chooses one.
    pub system_language: Language,
    /// The language for this run, whatever the profile says.
    pub language: Option<Language>,
    /// The speed for this run, whatever the profile says.
    pub speed: Option<Speed>,
    /// The board for this run, whatever the profile says.
    pub board: Option<Board>,
    /// The time of day for this run, whatever the profile says.
    pub time: Option<TimeOfDay>,
    /// The quality for this run, whatever the profile says.
    pub quality: Option<Quality>,
    /// What the computer's choices are varied by.
    pub seed: u64,
    /// The address of the page, without a fragment, where games and puzzles can be linked to.
    pub address: Option<String>,
    /// A puzzle pack to open.
    pub pack: Option<Pack>,
    /// The date, for records and the daily puzzle.
    pub today: Option<Day>,
    /// What the player must be told first.
    pub notices: Vec<String>,
}

impl Launch {
    /// The stored settings, with those that are given for this run in their place.
    pub(crate) fn preferences(&self) -> Preferences {
        let mut preferences = Preferences::new(&self.profile, self.system_language);
        preferences.language = self.language.unwrap_or(preferences.language);
        preferences.speed = self.speed.unwrap_or(preferences.speed);
        preferences.board = self.board.unwrap_or(preferences.board);
        preferences.time = self.time.unwrap_or(preferences.time);
        preferences.quality = self.quality.or(preferences.quality);
        preferences
    }

    /// A referee with the game to start on.
    pub(crate) fn referee(&self) -> Referee {
        let mut referee = Referee::new(self.saved.clone(), self.preferences().usual_terms());
        match &self.start {
            Start::Saved => {}
            Start::New(session) => referee.begin(session.clone()),
            Start::Opened(session) => referee.open(session.clone()),
        }
        referee
    }
}

/// The game to start on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Start {
    /// The saved one, if there is one.
    #[default]
    Saved,
    /// A new one, which takes the saved one's place at once.
    New(Session),
    /// One from a file, which takes the saved one's place only if it is played on.
    Opened(Session),
}

/// A screen to start on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Screen {
    /// The title and the main menu
    Home,
    /// The choice of opponent and rules
    NewGame,
    /// The board
    Game,
    /// How to play, and the choice of rules
    Rules,
    /// Language, board, sound and the other settings
    Settings,
    /// The twelve figurines
    Animals,
    /// The twelve opponents along the village path
    Ladder,
    /// The ten lessons
    Lessons,
    /// The review of the record, or of the saved game
    Review,
    /// The past games
    Games,
    /// The position editor
    Editor,
    /// The thế cờ puzzles
    Puzzles,
}
