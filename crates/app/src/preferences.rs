use oanquan_engine::Level;
use oanquan_rules::Side;

use crate::session::Terms;
use crate::{Effect, Language, Launch, Opponent, Profile};

/// How fast the stones move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Speed {
    /// To count along
    Slow,
    /// As at a real board
    Normal,
    /// For a player who knows the game
    Fast,
    /// With no animation
    Instant,
}

impl Speed {
    pub(crate) const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub(crate) const fn name(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    /// Seconds of animation in a second.
    pub(crate) const fn rate(self) -> f32 {
        [0.55, 1.0, 2.3, f32::INFINITY][self as usize]
    }

    pub(crate) const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// The settings in force. One overridden for this run is stored only if the player changes it.
pub(crate) struct Preferences {
    profile: Profile,
    pub(crate) language: Language,
    pub(crate) speed: Speed,
}

impl Preferences {
    pub(crate) fn new(launch: &Launch) -> Self {
        let profile = launch.profile.clone();
        let language = profile.text("language").and_then(Language::matching);
        let speed =
            Speed::ALL.into_iter().find(|speed| profile.text("speed") == Some(speed.name()));
        Self {
            language: launch.language.or(language).unwrap_or(launch.system_language),
            speed: launch.speed.or(speed).unwrap_or(Speed::Normal),
            profile,
        }
    }

    /// The terms of the last game that was begun from the new-game sheet.
    pub(crate) fn usual_terms(&self) -> Terms {
        Terms {
            opponent: self.profile.parsed("opponent").unwrap_or(Opponent::Computer(Level::Easy)),
            first: if self.profile.text("first") == Some("north") {
                Side::North
            } else {
                Side::South
            },
            rules: self.profile.parsed("rules").unwrap_or_default(),
        }
    }

    pub(crate) fn set_usual_terms(&mut self, terms: Terms) -> Effect {
        self.profile.set("opponent", terms.opponent.name());
        self.profile.set("first", ["south", "north"][terms.first]);
        self.profile.set("rules", terms.rules.to_string());
        self.save()
    }

    pub(crate) fn set_language(&mut self, language: Language) -> Effect {
        self.language = language;
        self.profile.set("language", language.to_string());
        self.save()
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) -> Effect {
        self.speed = speed;
        self.profile.set("speed", speed.name());
        self.save()
    }

    fn save(&self) -> Effect {
        Effect::SaveProfile(self.profile.to_string())
    }
}
