//! The worksheet's words, which come from the game's own messages in `i18n/`.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, static_loader};
use oanquan_rules::{Direction, Move};
use unic_langid::CharacterDirection;

static_loader! {
    static MESSAGES = {
        locales: "../../i18n",
        fallback_language: "en",
        // Only right-to-left text needs the isolating marks, and they spoil a search of the page.
        customise: |bundle| bundle.set_use_isolating(bundle.locales.iter().any(is_right_to_left)),
    };
}

fn is_right_to_left(language: &LanguageIdentifier) -> bool {
    language.character_direction() == CharacterDirection::RTL
}

/// One of the game's languages. Its text is its code.
#[derive(Clone, Copy)]
pub(super) struct Language(&'static LanguageIdentifier);

impl Language {
    /// The code without a script or a region.
    pub(super) fn primary(self) -> &'static str {
        self.0.language.as_str()
    }

    /// The value of HTML's `dir`.
    pub(super) fn direction(self) -> &'static str {
        if is_right_to_left(self.0) { "rtl" } else { "ltr" }
    }

    pub(super) fn say(self, message: &str) -> String {
        self.say_with(message, [])
    }

    pub(super) fn say_with<const N: usize>(
        self,
        message: &str,
        variables: [(&'static str, FluentValue<'_>); N],
    ) -> String {
        let variables = variables.into_iter().map(|(name, value)| (Cow::Borrowed(name), value));
        let said = MESSAGES.try_lookup_with_args(self.0, message, &variables.collect());
        said.unwrap_or_else(|| message.into())
    }

    /// A move in short, such as `3R`.
    pub(super) fn notation(self, mv: Move) -> String {
        self.notation_of(mv.number(), mv.direction())
    }

    pub(super) fn notation_of(self, pit: u8, direction: Direction) -> String {
        let message = if direction == Direction::Right { "move-right" } else { "move-left" };
        self.say_with(message, [("pit", pit.into())])
    }
}

/// Reads a code or a locale, such as `vi`, `pt-BR` or `vi_VN.UTF-8`, as the game's `--lang` does.
impl FromStr for Language {
    type Err = String;

    fn from_str(locale: &str) -> Result<Self, String> {
        let code = locale.split(['-', '_', '.', '@']).next().unwrap_or(locale);
        let all = || MESSAGES.locales().map(Self);
        all().find(|known| known.primary().eq_ignore_ascii_case(code)).ok_or_else(|| {
            let mut codes: Vec<_> = all().map(|known| known.to_string()).collect();
            codes.sort();
            format!("the languages are {}", codes.join(", "))
        })
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
