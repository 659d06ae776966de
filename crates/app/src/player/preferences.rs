//! The settings in force, and the profile that they are kept in.

use oanquan_engine::Level;
use oanquan_render::{Board, Quality, TimeOfDay};
use oanquan_rules::{Rules, Side};

use super::settings::{
    BOARDS, ON_OR_OFF, QUALITIES, SPEEDS, TEXT_SIZES, TIMES, VOLUMES, name_of, named, step,
    step_within, stepped,
};
use super::{Profile, Progress, Setting, Speed};
use crate::play::{Achievement, Opponent, Seats, Terms};
use crate::text::Language;

/// The settings in force. One overridden for this run is stored only if the player changes it.
pub(crate) struct Preferences {
    profile: Profile,
    /// Whether the profile has changed since it was last handed over to be saved.
    is_unsaved: bool,
    pub(crate) language: Language,
    pub(crate) speed: Speed,
    pub(crate) board: Board,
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
    /// As stored, with `language` for a player who has not chosen one.
    pub(crate) fn new(profile: &Profile, language: Language) -> Self {
        let stored = |setting: Setting| profile.text(setting.name()).unwrap_or_default();
        Self {
            language: Language::matching(stored(Setting::Language)).unwrap_or(language),
            speed: named(SPEEDS, stored(Setting::Speed)).unwrap_or(Speed::Normal),
            board: named(BOARDS, stored(Setting::Board)).unwrap_or(Board::Wood),
            time: named(TIMES, stored(Setting::Time)).unwrap_or(TimeOfDay::Afternoon),
            quality: named(QUALITIES, stored(Setting::Quality)).flatten(),
            sound: named(ON_OR_OFF, stored(Setting::Sound)).unwrap_or(true),
            volume: named(VOLUMES, stored(Setting::Volume)).unwrap_or(80),
            counts: named(ON_OR_OFF, stored(Setting::Counts)).unwrap_or(true),
            preview: named(ON_OR_OFF, stored(Setting::Preview)).unwrap_or(false),
            reduced_motion: named(ON_OR_OFF, stored(Setting::ReducedMotion)).unwrap_or(false),
            high_contrast: named(ON_OR_OFF, stored(Setting::HighContrast)).unwrap_or(false),
            left_handed: named(ON_OR_OFF, stored(Setting::LeftHanded)).unwrap_or(false),
            face_north: named(ON_OR_OFF, stored(Setting::FaceNorth)).unwrap_or(false),
            text_size: named(TEXT_SIZES, stored(Setting::TextSize)).unwrap_or(100),
            profile: profile.clone(),
            is_unsaved: false,
        }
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
        self.profile.set(setting.name(), name);
        self.is_unsaved = true;
    }

    pub(crate) fn set_language(&mut self, language: Language) {
        self.language = language;
        self.adjust(Setting::Language, 0);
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

    /// The last choices on the new-game sheet, with the rules in force for new games.
    pub(crate) fn usual_terms(&self) -> Terms {
        Terms {
            seats: Seats::against(
                self.profile.parsed("opponent").unwrap_or(Opponent::Computer(Level::Easy)),
            ),
            first: if self.profile.text("first") == Some("north") {
                Side::North
            } else {
                Side::South
            },
            rules: self.profile.parsed("rules").unwrap_or_default(),
        }
    }

    pub(crate) fn set_usual_terms(&mut self, terms: Terms) {
        self.profile.set("opponent", terms.seats.opponent().name());
        self.profile.set("first", ["south", "north"][terms.first]);
        self.set_usual_rules(terms.rules);
    }

    pub(crate) fn set_usual_rules(&mut self, rules: Rules) {
        self.profile.set("rules", rules.to_string());
        self.is_unsaved = true;
    }

    pub(crate) const fn progress(&self) -> Progress<'_> {
        Progress(&self.profile)
    }

    pub(crate) fn record(&mut self, achievement: Achievement) {
        self.profile.record(achievement);
        self.is_unsaved = true;
    }

    /// Adds the progress in a profile that is already stored. False if it is too much to read back.
    pub(crate) fn merge(&mut self, other: &Profile) -> bool {
        let mut merged = self.profile.clone();
        merged.take_progress(other);
        // Room is left for what the player goes on to do.
        let fits = merged.to_string().len() < Profile::MAX_BYTES / 2;
        if fits {
            self.profile = merged;
        }
        fits
    }

    /// As [`Self::merge`], for a profile from elsewhere, whose progress must then be saved.
    pub(crate) fn import(&mut self, other: &Profile) -> bool {
        let fits = self.merge(other);
        self.is_unsaved |= fits;
        fits
    }

    pub(crate) const fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The profile, if it has changed since the last call.
    pub(crate) fn take_unsaved(&mut self) -> Option<&Profile> {
        std::mem::take(&mut self.is_unsaved).then_some(&self.profile)
    }
}
