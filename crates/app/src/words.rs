//! Every word that a player reads comes from `i18n/`, through here.

use std::borrow::Cow;
use std::fmt;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, langid, static_loader};
use oanquan_rules::{Outcome, Rules, Side};

use crate::{Opponent, Session};

static_loader! {
    static MESSAGES = {
        locales: "../../i18n",
        fallback_language: "en",
        // Terminals show the isolating marks, and no language here is written right to left.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

static ENGLISH: LanguageIdentifier = langid!("en");

/// A language that the game speaks. Its text is its code, such as `vi`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(&'static LanguageIdentifier);

impl Language {
    /// Every language, by code.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = MESSAGES.locales().map(Self).collect();
        all.sort();
        all
    }

    /// The language for a code or a locale, such as `vi`, `en-GB` or `vi_VN.UTF-8`.
    pub fn matching(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::all().into_iter().find(|known| known.0.language.as_str().eq_ignore_ascii_case(code))
    }

    pub(crate) fn say(self, message: &str) -> String {
        MESSAGES.lookup(self.0, message)
    }

    pub(crate) fn say_with<const N: usize>(
        self,
        message: &str,
        variables: [(&'static str, FluentValue<'_>); N],
    ) -> String {
        let variables = variables.into_iter().map(|(name, value)| (Cow::Borrowed(name), value));
        MESSAGES.lookup_with_args(self.0, message, &variables.collect())
    }

    pub(crate) fn opponent(self, opponent: Opponent) -> String {
        self.say(&format!("opponent-{}", opponent.name()))
    }

    /// The preset's name, or the notation of rules that are no preset.
    pub(crate) fn rules(self, rules: Rules) -> String {
        let named = rules.preset().map(|preset| self.say(&format!("preset-{}", preset.name())));
        named.unwrap_or_else(|| rules.to_string())
    }

    /// What a side is called when the record does not say.
    pub(crate) fn seat(self, opponent: Opponent, side: Side) -> String {
        match opponent {
            Opponent::Computer(_) => self.say(["player-you", "player-computer"][side]),
            Opponent::Human => self.say(["player-one", "player-two"][side]),
        }
    }

    /// A side's name: short, and on one line, whatever the record holds.
    pub(crate) fn player(self, session: &Session, side: Side) -> String {
        const MOST_CHARACTERS: usize = 16;
        let Some(name) = session.recorded_name(side) else {
            return self.seat(session.opponent(), side);
        };
        let plain = |c: char| if c.is_control() || c.is_whitespace() { ' ' } else { c };
        let short: String = name.trim().chars().take(MOST_CHARACTERS).map(plain).collect();
        short.trim_end().into()
    }

    pub(crate) fn verdict(self, session: &Session, outcome: &Outcome) -> String {
        match (outcome.winner(), session.opponent()) {
            (None, _) => self.say("verdict-draw"),
            (Some(side), Opponent::Computer(_)) => self.say(["verdict-won", "verdict-lost"][side]),
            (Some(side), Opponent::Human) => {
                self.say_with("verdict-named", [("name", self.player(session, side).into())])
            }
        }
    }

    pub(crate) fn ending(self, outcome: &Outcome) -> String {
        self.say(&format!("ending-{}", outcome.reason()))
    }

    /// The parts of the count, each with both sides' points. One that plays no part is left out.
    pub(crate) fn count(self, outcome: &Outcome) -> Vec<(String, [i32; 2])> {
        let [south, north] = Side::ALL.map(|side| outcome.tally(side));
        let parts = [
            ("count-dan", [south.dan, north.dan]),
            ("count-quan", [south.quan, north.quan]),
            ("count-row", [south.row, north.row]),
            ("count-quan-pit", [south.quan_pit, north.quan_pit]),
            ("count-debt", [south.due, north.due]),
            ("count-forfeit", [south.forfeit, north.forfeit]),
        ];
        let shown =
            parts.into_iter().filter(|&(part, points)| part == "count-dan" || points != [0; 2]);
        shown.map(|(part, points)| (self.say(part), points)).collect()
    }
}

impl Default for Language {
    fn default() -> Self {
        Self(&ENGLISH)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
