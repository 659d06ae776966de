//! Why something could not be read or kept, in the player's language.

use std::io::{self, ErrorKind};

use oanquan_engine::PackError;
use oanquan_rules::{
    IllegalMove, ParseMoveError, Position, PositionError, Preset, RecordError, RecordErrorKind,
    Rules, RulesError, Switch, ring,
};

use super::Language;

/// An error that a player may have to read.
pub(crate) trait Cause: std::fmt::Display {
    /// None for a kind that has no message, which is then given in its own words.
    fn message(&self, language: Language) -> Option<String>;

    fn in_words(&self, language: Language) -> String {
        self.message(language).unwrap_or_else(|| self.to_string())
    }
}

/// A message about a word, with the names that it could have been.
pub(crate) fn naming<'a>(
    language: Language,
    message: &str,
    word: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> String {
    let names = names.into_iter().collect::<Vec<_>>().join(", ");
    language.say_with(message, [("word", word.into()), ("names", names.into())])
}

impl Cause for RecordError {
    fn message(&self, language: Language) -> Option<String> {
        let cause = match self.kind() {
            RecordErrorKind::TooLarge => language.say("error-too-large"),
            RecordErrorKind::Encoding => language.say("error-encoding"),
            RecordErrorKind::MalformedTag => language.say("error-malformed-tag"),
            RecordErrorKind::ConflictingTag => language.say("error-conflicting-tag"),
            RecordErrorKind::TagAfterMoves => language.say("error-tag-after-moves"),
            RecordErrorKind::UnclosedComment => language.say("error-unclosed-comment"),
            RecordErrorKind::SecondGame => language.say("error-second-game"),
            RecordErrorKind::OutOfTurn => language.say("error-out-of-turn"),
            RecordErrorKind::WrongResult => language.say("error-wrong-result"),
            RecordErrorKind::UnclearRules => language.say("error-unclear-rules"),
            RecordErrorKind::Rules(cause) => cause.message(language)?,
            RecordErrorKind::Position(cause) => cause.message(language)?,
            RecordErrorKind::NotAMove(ParseMoveError::NoSuchPit(pit)) => {
                naming(language, "error-no-such-pit", pit, [])
            }
            RecordErrorKind::NotAMove(ParseMoveError::NoDirection) => {
                language.say("error-no-direction")
            }
            RecordErrorKind::NotAMove(_) => language.say("error-not-a-move"),
            RecordErrorKind::Illegal(IllegalMove::GameOver) => language.say("error-game-over"),
            RecordErrorKind::Illegal(IllegalMove::EmptyPit(pit)) => {
                language.say_with("error-empty-pit", [("pit", pit.into())])
            }
            RecordErrorKind::Illegal(IllegalMove::WrongDirection(_)) => {
                language.say("error-wrong-direction")
            }
            _ => return None,
        };
        let Some(line) = self.line() else { return Some(cause) };
        let message = if self.word().is_some() { "error-at-word" } else { "error-in-line" };
        let word = self.word().unwrap_or_default();
        Some(language.say_with(
            message,
            [("line", line.into()), ("word", word.into()), ("cause", cause.into())],
        ))
    }
}

impl Cause for RulesError {
    fn message(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::UnknownPreset(word) => naming(
                language,
                "error-unknown-preset",
                word,
                Preset::ALL.iter().map(|it| it.name()),
            ),
            Self::PresetNotFirst(preset) => {
                naming(language, "error-preset-not-first", preset.name(), [])
            }
            Self::UnknownSwitch(word) => naming(
                language,
                "error-unknown-switch",
                word,
                Switch::ALL.iter().map(|it| it.name()),
            ),
            Self::UnknownValue { switch, value, allowed } => {
                let parts = [
                    ("switch", (*switch).into()),
                    ("word", value.into()),
                    ("names", allowed.join(", ").into()),
                ];
                language.say_with("error-unknown-value", parts)
            }
            Self::HeapWithQuanTaken | Self::PileWithQuanTaken => {
                let form = if *self == Self::HeapWithQuanTaken { "heap" } else { "pile" };
                language.say_with("error-heap-with-quan-taken", [("form", form.into())])
            }
            Self::MorePlayers(_) => language.say("ring-not-for-two"),
            Self::NeedsTwoPlayers { switch, value } => {
                naming(language, "ring-needs-two", &format!("{}={value}", switch.name()), [])
            }
            _ => return None,
        })
    }
}

impl Cause for PositionError {
    fn message(&self, language: Language) -> Option<String> {
        let counted = |message, found: &u32, expected: &u8| {
            language.say_with(message, [("found", found.into()), ("expected", expected.into())])
        };
        Some(match self {
            Self::MissingPart | Self::BoardShape => {
                let example = Position::start(Rules::STANDARD).to_string();
                language.say_with("error-position-shape", [("example", example.into())])
            }
            &Self::RingParts(players) | &Self::RingBoardShape(players) => {
                let example =
                    ring::Position::start(ring::Rules::new(Rules::STANDARD, players).ok()?);
                language.say_with("ring-bad-position", [("example", example.to_string().into())])
            }
            Self::BadSeat(word, _) => naming(language, "ring-bad-seat", word, []),
            Self::BadDebts(..) | Self::UnbalancedDebts => language.say("ring-bad-debts"),
            Self::BadStones(word) => naming(language, "error-bad-stones", word, []),
            Self::BadTurn(word) => naming(language, "error-bad-turn", word, []),
            Self::BadDebt(word) => naming(language, "error-bad-debt", word, []),
            Self::DebtTooLarge(debt) => naming(language, "error-bad-debt", &debt.to_string(), []),
            Self::QuanInSmallPit(_) | Self::RingQuanInSmallPit(_) | Self::TwoQuanInOnePit => {
                language.say("error-misplaced-quan")
            }
            Self::DanCount { found, expected } => counted("error-dan-count", found, expected),
            Self::QuanCount { found, expected } => counted("error-quan-count", found, expected),
            _ => return None,
        })
    }
}

impl Cause for io::Error {
    fn message(&self, language: Language) -> Option<String> {
        Some(language.say(match self.kind() {
            ErrorKind::NotFound => "error-not-found",
            ErrorKind::PermissionDenied => "error-not-allowed",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "error-disk-full",
            ErrorKind::ReadOnlyFilesystem => "error-read-only",
            ErrorKind::IsADirectory | ErrorKind::InvalidInput => "error-not-a-file",
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "error-not-a-folder",
            _ => return None,
        }))
    }
}

impl Cause for PackError {
    fn message(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::NotAPack => language.say("error-not-a-pack"),
            Self::Newer { version } => {
                language.say_with("error-newer", [("version", version.into())])
            }
            Self::TooLarge => language.say("error-too-large"),
            _ => language.say("error-damaged"),
        })
    }
}
