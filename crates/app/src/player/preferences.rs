//! The settings in force, and the profile that they are kept in.

use oanquan_render::{Board, Quality, TimeOfDay};

use super::people::PLAYER;
use super::settings::{
    BOARDS, ON_OR_OFF, QUALITIES, SPEEDS, TEXT_SIZES, TIMES, VOLUMES, name_of, named, step,
    step_within, stepped,
};
use super::{Backup, Profile, Progress, Setting, Speed};
use crate::content::ladder::{RUNGS, Rung};
use crate::play::{Achievement, PersonId, Serial};
use crate::text::Language;

/// The settings that are given for this run. Each holds until a player changes it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overrides {
    pub(crate) language: Option<Language>,
    pub(crate) speed: Option<Speed>,
    pub(crate) board: Option<Board>,
    pub(crate) time: Option<TimeOfDay>,
    pub(crate) quality: Option<Quality>,
}

/// Who is playing, and the settings in force.
pub(crate) struct Preferences {
    profile: Profile,
    /// Who has the device.
    player: PersonId,
    /// Whose settings are in force: the player's, or in a game those of whoever began it.
    setter: PersonId,
    overrides: Overrides,
    /// For a person who has not chosen one.
    system_language: Language,
    system_reduces_motion: bool,
    /// What new people's ids are drawn from.
    seed: u64,
    /// Whether the profile has changed since it was last handed over to be saved.
    is_unsaved: bool,
    pub(crate) language: Language,
    pub(crate) speed: Speed,
    pub(crate) board: Board,
    /// The animal at whose home every game is played. With none, each is at its opponent's.
    pub(crate) place: Option<Rung>,
    pub(crate) time: TimeOfDay,
    /// None leaves it to the game.
    pub(crate) quality: Option<Quality>,
    /// Whether each pit shows its number of dân.
    pub(crate) counts: bool,
    /// Whether a picked pit shows where its sowings end.
    pub(crate) preview: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) high_contrast: bool,
    /// Whether an upright board has the player's row on the left.
    pub(crate) left_handed: bool,
    /// Whether, between two people, North's score and prompts are turned to face North.
    pub(crate) face_north: bool,
    /// In percent.
    text_size: u8,
    sound: bool,
    volume: u8,
}

impl Preferences {
    /// As stored, for whoever played last.
    pub(crate) fn new(
        profile: &Profile,
        system_language: Language,
        overrides: Overrides,
        seed: u64,
    ) -> Self {
        let player = profile.player(profile.first.parsed(PLAYER));
        let mut preferences = Self {
            profile: profile.clone(),
            player,
            setter: player,
            overrides,
            system_language,
            system_reduces_motion: false,
            seed,
            is_unsaved: false,
            language: system_language,
            speed: Speed::Normal,
            board: Board::Wood,
            place: None,
            time: TimeOfDay::Afternoon,
            quality: None,
            counts: true,
            preview: false,
            reduced_motion: false,
            high_contrast: false,
            left_handed: false,
            face_north: false,
            text_size: 100,
            sound: true,
            volume: 80,
        };
        preferences.read_settings();
        preferences
    }

    fn owner_of(&self, setting: Setting) -> PersonId {
        if setting.is_the_devices() { PersonId::First } else { self.setter }
    }

    fn read_settings(&mut self) {
        let texts = Setting::ALL.map(|setting| {
            let text = self.profile.of(self.owner_of(setting)).text(setting.name());
            (setting, text.unwrap_or_default().trim().to_owned())
        });
        let stored =
            |wanted| texts.iter().find(|(it, _)| *it == wanted).map_or("", |(_, text)| text);
        let is_on = |setting| named(ON_OR_OFF, stored(setting));
        let Overrides { language, speed, board, time, quality } = self.overrides;
        let language = language.or(Language::matching(stored(Setting::Language)));
        self.language = language.unwrap_or(self.system_language);
        self.speed = speed.or(named(SPEEDS, stored(Setting::Speed))).unwrap_or(Speed::Normal);
        self.board = board.or(named(BOARDS, stored(Setting::Board))).unwrap_or(Board::Wood);
        let is_stored = |rung: &Rung| rung.id().eq_ignore_ascii_case(stored(Setting::Place));
        self.place = self.places().into_iter().flatten().find(is_stored);
        self.time = time.or(named(TIMES, stored(Setting::Time))).unwrap_or(TimeOfDay::Afternoon);
        self.quality = quality.or(named(QUALITIES, stored(Setting::Quality)).flatten());
        self.sound = is_on(Setting::Sound).unwrap_or(true);
        self.volume = named(VOLUMES, stored(Setting::Volume)).unwrap_or(80);
        self.counts = is_on(Setting::Counts).unwrap_or(true);
        self.preview = is_on(Setting::Preview).unwrap_or(false);
        self.reduced_motion = is_on(Setting::ReducedMotion).unwrap_or(self.system_reduces_motion);
        self.high_contrast = is_on(Setting::HighContrast).unwrap_or(false);
        self.left_handed = is_on(Setting::LeftHanded).unwrap_or(false);
        self.face_north = is_on(Setting::FaceNorth).unwrap_or(false);
        self.text_size = named(TEXT_SIZES, stored(Setting::TextSize)).unwrap_or(100);
    }

    pub(crate) fn follow_system_motion(&mut self, is_reduced: bool) {
        self.system_reduces_motion = is_reduced;
        self.read_settings();
    }

    pub(crate) const fn player(&self) -> PersonId {
        self.player
    }

    /// Hands the device to a person for this run, unless they are removed.
    pub(crate) fn set_player(&mut self, person: PersonId) {
        self.player = self.profile.player(Some(person));
        self.use_settings_of(self.player);
    }

    pub(crate) fn use_settings_of(&mut self, person: PersonId) {
        if person != self.setter {
            self.setter = person;
            self.read_settings();
        }
    }

    pub(super) const fn seed(&self) -> u64 {
        self.seed
    }

    /// What the size of text is multiplied by.
    pub(crate) fn text_scale(&self) -> f32 {
        f32::from(self.text_size) / 100.0
    }

    /// What samples are multiplied by; none while the sound is off.
    pub(crate) fn gain(&self) -> Option<f32> {
        self.sound.then(|| (f32::from(self.volume) / 100.0).powi(2))
    }

    /// Moves a setting so many values on, and returns the value's name.
    fn step(&mut self, setting: Setting, steps: isize) -> String {
        match setting {
            Setting::Language => {
                let all = Language::all();
                self.language = all[stepped(
                    all.iter().position(|&known| known == self.language),
                    steps,
                    all.len(),
                )];
                self.language.to_string()
            }
            Setting::Speed => step(SPEEDS, &mut self.speed, steps),
            Setting::Board => step(BOARDS, &mut self.board, steps),
            Setting::Place => {
                let all = self.places();
                self.place =
                    all[stepped(all.iter().position(|&it| it == self.place), steps, all.len())];
                self.place.map_or("opponent", Rung::id).into()
            }
            Setting::Time => step(TIMES, &mut self.time, steps),
            Setting::Sound => step(ON_OR_OFF, &mut self.sound, steps),
            Setting::Volume => step_within(VOLUMES, &mut self.volume, steps),
            Setting::Quality => step(QUALITIES, &mut self.quality, steps),
            Setting::Counts => step(ON_OR_OFF, &mut self.counts, steps),
            Setting::Preview => step(ON_OR_OFF, &mut self.preview, steps),
            Setting::ReducedMotion => step(ON_OR_OFF, &mut self.reduced_motion, steps),
            Setting::HighContrast => step(ON_OR_OFF, &mut self.high_contrast, steps),
            Setting::LeftHanded => step(ON_OR_OFF, &mut self.left_handed, steps),
            Setting::FaceNorth => step(ON_OR_OFF, &mut self.face_north, steps),
            Setting::TextSize => step_within(TEXT_SIZES, &mut self.text_size, steps),
        }
    }

    pub(crate) fn adjust(&mut self, setting: Setting, steps: isize) {
        let name = self.step(setting, steps);
        let owner = self.owner_of(setting);
        self.profile_mut().of_mut(owner).set(setting.name(), name);
        match setting {
            Setting::Language => self.overrides.language = None,
            Setting::Speed => self.overrides.speed = None,
            Setting::Board => self.overrides.board = None,
            Setting::Time => self.overrides.time = None,
            Setting::Quality => self.overrides.quality = None,
            _ => {}
        }
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        self.language = language;
        self.adjust(Setting::Language, 0);
    }

    /// Those that can be chosen: the opponent's home, and each that has been reached on the ladder.
    pub(crate) fn places(&self) -> Vec<Option<Rung>> {
        let progress = self.profile.progress(self.setter);
        let reached = RUNGS.iter().copied().filter(|&rung| progress.is_open(rung));
        [None].into_iter().chain(reached.map(Some)).collect()
    }

    pub(crate) fn set_place(&mut self, place: Option<Rung>) {
        self.place = place;
        self.adjust(Setting::Place, 0);
    }

    pub(crate) fn describe_place(&self, place: Option<Rung>) -> String {
        match place {
            Some(rung) => self.language.of_animal(rung.level, "home"),
            None => self.language.say("value-place-opponent"),
        }
    }

    /// A setting's value, in the player's words.
    pub(crate) fn describe(&self, setting: Setting) -> String {
        let say =
            |value| self.language.say(&format!("value-{}", [setting.name(), value].join("-")));
        let switched = |on| self.language.say(if on { "value-on" } else { "value-off" });
        let percent = |n: u8| self.language.say_with("value-percent", [("percent", n.into())]);
        match setting {
            Setting::Language => self.language.say("language-name"),
            Setting::Speed => say(name_of(SPEEDS, &self.speed)),
            Setting::Board => say(name_of(BOARDS, &self.board)),
            Setting::Place => self.describe_place(self.place),
            Setting::Time => say(name_of(TIMES, &self.time)),
            Setting::Sound => switched(self.sound),
            Setting::Counts => switched(self.counts),
            Setting::Preview => switched(self.preview),
            Setting::ReducedMotion => switched(self.reduced_motion),
            Setting::HighContrast => switched(self.high_contrast),
            Setting::LeftHanded => switched(self.left_handed),
            Setting::FaceNorth => switched(self.face_north),
            Setting::Volume => percent(self.volume),
            Setting::TextSize => percent(self.text_size),
            Setting::Quality => say(name_of(QUALITIES, &self.quality)),
        }
    }

    /// The player's.
    pub(crate) fn progress(&self) -> Progress<'_> {
        self.profile.progress(self.player)
    }

    pub(crate) fn record(&mut self, person: PersonId, achievement: Achievement) {
        self.profile_mut().of_mut(person).record(achievement);
    }

    /// Remembers that a game by message is over or put away, so that its messages are not taken for a new game.
    pub(crate) fn close(&mut self, game: Serial) {
        if !self.profile.has_closed(game) {
            self.profile_mut().close(game);
        }
    }

    /// Adds what another window has stored.
    pub(crate) fn merge(&mut self, other: &Profile) {
        self.grow(|profile| profile.take_progress(other));
    }

    /// Adds a backup's profile. False if that would be too much to read back.
    pub(crate) fn import(&mut self, backup: &Backup) -> bool {
        let (player, seed, before) = (self.player, self.seed, self.profile.clone());
        let fits = self.grow(|profile| {
            profile.import(&backup.profile, player, seed);
            // A file of progress alone leaves every setting as it is.
            if backup.games.is_some() {
                profile.take_choices(&backup.profile, &before, player);
            }
        });
        self.is_unsaved |= fits;
        self.read_settings();
        fits
    }

    fn grow(&mut self, add: impl FnOnce(&mut Profile)) -> bool {
        let mut grown = self.profile.clone();
        add(&mut grown);
        // Room is left for what the players go on to do.
        let fits = grown.to_string().len() < Profile::MAX_BYTES / 2;
        if fits {
            self.profile = grown;
            self.player = self.profile.player(Some(self.player));
        }
        fits
    }

    pub(crate) const fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The profile, which will then be saved.
    pub(super) const fn profile_mut(&mut self) -> &mut Profile {
        self.is_unsaved = true;
        &mut self.profile
    }

    /// The profile, if it has changed since the last call.
    pub(crate) fn take_unsaved(&mut self) -> Option<&Profile> {
        std::mem::take(&mut self.is_unsaved).then_some(&self.profile)
    }
}
