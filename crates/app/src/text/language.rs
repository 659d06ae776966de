//! Every word that a player reads comes from `i18n/`, through here.

use std::borrow::Cow;
use std::fmt;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, langid, static_loader};

use unic_langid::CharacterDirection;

static_loader! {
    static MESSAGES = {
        locales: "../../i18n",
        fallback_language: "en",
        // Only right-to-left text needs the isolating marks, which some terminals show.
        customise: |bundle| bundle.set_use_isolating(bundle.locales.iter().any(is_right_to_left)),
    };
}

fn is_right_to_left(language: &LanguageIdentifier) -> bool {
    language.character_direction() == CharacterDirection::RTL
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

    /// The language for a code or a locale, such as `vi`, `pt-BR`, `zh-CN` or `vi_VN.UTF-8`.
    pub fn matching(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        Self::all().into_iter().find(|known| known.0.language.as_str().eq_ignore_ascii_case(code))
    }

    pub(crate) fn is_right_to_left(self) -> bool {
        is_right_to_left(self.0)
    }

    pub(crate) fn say(self, message: &str) -> String {
        self.say_with(message, [])
    }

    /// For content that need not have a name of its own.
    pub(crate) fn try_say(self, message: &str) -> Option<String> {
        MESSAGES.try_lookup(self.0, message)
    }

    pub(crate) fn say_with<const N: usize>(
        self,
        message: &str,
        variables: [(&'static str, FluentValue<'_>); N],
    ) -> String {
        let variables = variables.into_iter().map(|(name, value)| (Cow::Borrowed(name), value));
        let said = MESSAGES.try_lookup_with_args(self.0, message, &variables.collect());
        // The tests open every screen, and so find a message that is missing.
        debug_assert!(said.is_some(), "{message} is missing, or lacks a variable");
        said.unwrap_or_else(|| message.into())
    }
}

/// Whole sentences, one after another. A full-width stop has its own space after it.
pub(crate) fn paragraph_of(sentences: impl IntoIterator<Item = String>) -> String {
    let joined = sentences.into_iter().reduce(|text, next| {
        let space = if text.ends_with(['。', '！', '？']) { "" } else { " " };
        text + space + &next
    });
    joined.unwrap_or_default()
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
