use oanquan_engine::Pack;
use oanquan_render::{Board, Quality, TimeOfDay};

use crate::play::{Day, Filed, Referee, RingReferee, RingSession, Session};
use crate::player::{KeptPack, Overrides, Preferences, Profile, Speed};
use crate::text::{Language, Name};

/// All that the game starts with: what was stored, and what the command line asks for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// The stored settings.
    pub profile: Profile,
    /// The current or last game for two.
    pub saved: Option<Session>,
    /// The other games under way: those that an [`Effect::ArchiveGame`](crate::Effect::ArchiveGame)
    /// gave unfinished.
    pub waiting: Vec<Session>,
    /// The games for three or four that an [`Effect::SaveRingGame`](crate::Effect::SaveRingGame) gave
    /// as under way.
    pub ring_games: Vec<RingSession>,
    /// The name of the person who plays in this run. One who is new here is added.
    pub player: Option<String>,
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
    /// The name of that pack's file, or nothing.
    pub(crate) pack_file_name: String,
    /// The packs that were opened before, and are stored.
    pub packs: Vec<KeptPack>,
    /// The date, for records and the daily puzzle.
    pub today: Option<Day>,
    /// What the player must be told first.
    pub notices: Vec<String>,
}

impl Launch {
    /// The stored settings, with those that are given for this run in their place.
    pub(crate) fn preferences(&self) -> Preferences {
        let Self { language, speed, board, time, quality, .. } = *self;
        let overrides = Overrides { language, speed, board, time, quality };
        let mut preferences =
            Preferences::new(&self.profile, self.system_language, overrides, self.seed);
        if let Some(name) = self.player.as_deref().and_then(Name::new) {
            let player = preferences.person_named(&name);
            let player = player.unwrap_or_else(|| preferences.add_person(&name));
            preferences.set_player(player);
        }
        preferences
    }

    /// What to say if the player who is named is new here.
    pub(crate) fn welcome(&self) -> Option<String> {
        let (name, preferences) = (Name::new(self.player.as_deref()?)?, self.preferences());
        let is_new = preferences.profile().people().len() > self.profile.people().len();
        is_new.then(|| {
            preferences.language.say_with("notice-added", [("name", name.as_str().into())])
        })
    }

    /// The referees, with the game to start on.
    pub(crate) fn referees(&self, preferences: &Preferences) -> (Referee, RingReferee) {
        let (player, people) = (preferences.player(), preferences.profile().people());
        let mut referee =
            Referee::new(self.saved.clone(), &self.waiting, preferences.usual(), self.seed);
        let mut ring = RingReferee::new(&self.ring_games, self.seed);
        referee.keep_pace(ring.keep_pace(referee.revision()));
        match self.start.clone() {
            Start::Saved => {}
            Start::New(session) => {
                referee.begin(session.unposted().adopted_by(player).named_after(&people))
            }
            Start::Opened(session) => referee.open(session, player),
            Start::NewRing(session) => {
                ring.begin(session.adopted_by(player).named_after(&people).dated(self.today))
            }
            Start::OpenedRing(session) => ring.open(session.adopted_by(player)),
        }
        referee.rename(&people);
        ring.rename(&people);
        (referee, ring)
    }

    /// Whether the game to start on is one for three or four.
    pub(crate) fn starts_in_ring(&self, ring: &RingReferee) -> bool {
        match self.start {
            Start::Saved => {
                let is_later = |saved| ring.session().is_later_than(saved);
                ring.is_under_way() && self.saved.as_ref().is_none_or(is_later)
            }
            Start::New(_) | Start::Opened(_) => false,
            Start::NewRing(_) | Start::OpenedRing(_) => true,
        }
    }
}

/// The game to start on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Start {
    /// The saved one, if there is one.
    #[default]
    Saved,
    /// A new one, which takes the saved one's place at once. An unfinished one waits.
    New(Session),
    /// One from a file, which takes the saved one's place only if it is played on.
    Opened(Session),
    /// A new one for three or four.
    NewRing(RingSession),
    /// One for three or four from a file, which is saved only if it is played on.
    OpenedRing(RingSession),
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
